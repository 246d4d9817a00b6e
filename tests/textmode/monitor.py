"""A video card whose picture is read back by the hardware's geometry, not by the program's."""

from random import Random

from PIL import Image

from retro.textmode.adapters import display_named
from retro.textmode.cells import EIGHTY_COLUMNS, Cells
from retro.textmode.fit import SIGNAL
from retro.textmode.memory import VideoMemory
from retro.textmode.video import Video


def as_image(video):
    image = Image.frombytes("P", video.view[:2], bytes(video.picture))
    image.putpalette(b"".join(color.to_bytes(3) for color in video.palette))
    return image.convert("RGB")


def filled(character, attribute, area=EIGHTY_COLUMNS):
    page = Cells(area)
    for y in range(25):
        page.put(0, y, character * 80, attribute)
    return page


def find(codes, attributes, blink=False):
    """A page that begins with these cells."""
    page = Cells()
    page.codes[: len(codes)], page.attributes[: len(attributes)] = codes, attributes
    page.blink = blink
    return page


class Monitor:
    def __init__(self, display="cga", seed=1989, view=SIGNAL, area=EIGHTY_COLUMNS):
        self.memory = VideoMemory(display_named(display), area)
        self.video = Video(self.memory, Random(seed), view)
        self.color = display == "cga"

    def connect(self, display):
        self.memory.connect(display_named(display), EIGHTY_COLUMNS)

    def frame(self, page, snow_removal=False, urgent=()):
        self.memory.next_frame()
        self.memory.write(page, snow_removal, urgent)
        self.changed = self.video.scan()
        return bytes(self.video.picture)

    def settle(self, page):
        """The picture once the snow of writing the page is gone."""
        self.frame(page)
        return self.frame(page)

    @property
    def image(self):
        return as_image(self.video)

    def cell(self, number):
        """The rows of pixels of a cell, counted along the rows from the top left."""
        row, column = divmod(number, 80)
        left, top, width, height = (40, 0, 8, 16) if self.color else (0, 25, 9, 14)
        corner = (top + row * height) * 720 + left + column * width
        starts = range(corner, corner + height * 720, 720)
        return [tuple(self.video.picture[start : start + width]) for start in starts]

    def shades(self, number):
        return {pixel for row in self.cell(number) for pixel in row}
