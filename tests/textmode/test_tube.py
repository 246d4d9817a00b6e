"""The picture at any size, measured from its pixels."""

from itertools import pairwise, product
from statistics import mean

import pytest
from PIL import Image, ImageChops, ImageStat

from retro.textmode.adapters import CGA
from retro.textmode.cells import Cells
from retro.textmode.fit import View
from retro.textmode.geometry import Rect
from retro.textmode.video import photograph
from tests.textmode.colors import CGA_COLORS
from tests.textmode.monitor import Monitor, as_image, filled, find

FORTY = Rect(0, 0, 40, 25)
SIZES = [
    (400, 250),
    (768, 576),
    (1100, 825),
    (1280, 720),
    (1280, 800),
    (1366, 768),
    (1440, 1080),
    (1920, 1080),
    (390, 700),
]
BEZEL = (0x20, 0x22, 0x24)
each_size = pytest.mark.parametrize("size", SIZES, ids=str)
each_adapter = pytest.mark.parametrize("display", ["cga", "amber"])
each_monitor = pytest.mark.parametrize("tube", [True, False], ids=["tube", "flat"])


def showing(page, display, view):
    monitor = Monitor(display, view=view, area=page.area)
    monitor.settle(page)
    return monitor


def lit_box(image):
    return image.point(lambda level: 255 * (level > 64)).getbbox()


def changed_box(first, second):
    return ImageChops.difference(first, second).getbbox()


def profile(image, across):
    """The mean brightness of each column, or of each row."""
    size = (image.width, 1) if across else (1, image.height)
    return list(image.convert("L").resize(size, Image.Resampling.BOX).tobytes())


@each_size
@each_adapter
def test_a_tube_is_4_to_3_and_fills_its_room_one_way(size, display):
    image = showing(filled(" ", 0x70), display, View(*size, tube=True)).image
    left, top, right, bottom = changed_box(image, Image.new("RGB", size, BEZEL))
    assert right - left == size[0] or bottom - top == size[1]
    assert (right - left) / (bottom - top) == pytest.approx(4 / 3, rel=0.04)
    text = lit_box(image)
    assert left < text[0] < text[2] < right
    assert top <= text[1] < text[3] <= bottom
    assert text[2] - text[0] >= 0.8 * (right - left)
    assert text[3] - text[1] >= 0.85 * (bottom - top)


@each_adapter
@pytest.mark.parametrize(
    "size, text", [((1280, 720), (960, 700)), ((1920, 1080), (1440, 1050))], ids=str
)
def test_in_a_wide_window_the_text_is_as_wide_as_a_4_to_3_picture_can_be(size, text, display):
    image = showing(filled(" ", 0x70), display, View(*size, tube=True)).image
    left, top, right, bottom = lit_box(image)
    assert (right - left, bottom - top) == text
    corners = [(x, y) for x in (left, right - 1) for y in (top, bottom - 1)]
    assert all(sum(image.getpixel(corner)) > 200 for corner in corners)


@each_size
@pytest.mark.parametrize("display, shape", [("cga", 640 / 400), ("amber", 720 / 350)])
def test_the_flat_picture_keeps_its_shape_and_could_not_be_a_pixel_a_cell_larger(
    size, display, shape
):
    left, top, right, bottom = lit_box(showing(filled(" ", 0x70), display, View(*size)).image)
    assert size[0] - (right - left) < 80 or size[1] - (bottom - top) < 25
    assert (right - left) / (bottom - top) == pytest.approx(shape, rel=0.2)


def test_at_a_whole_scale_the_flat_picture_is_the_signal_enlarged():
    page = find(bytes(range(256)), bytes(range(256)))
    for display in ("cga", "green"):
        signal = showing(page, display, View(720, 400)).image
        doubled = showing(page, display, View(1440, 800)).image
        assert doubled == signal.resize((1440, 800), Image.Resampling.NEAREST)


@pytest.mark.parametrize("size", SIZES[1:-1], ids=str)
@each_adapter
@each_monitor
def test_shades_have_no_stripes(size, display, tube):
    for shade, share in (("░", 0.25), ("▒", 0.5), ("▓", 0.75)):
        monitor = showing(filled(shade, 0x0F), display, View(*size, tube))
        if monitor.video.fit.exact:
            continue  # That is the signal, where monochrome's ninth column is blank.
        text = monitor.video.fit.text
        patch = monitor.image.crop((text.x, text.y, text.right, text.bottom))
        columns, rows = profile(patch, across=True), profile(patch, across=False)
        # An even weave repeats exactly, within the four dots of the font's pattern.
        assert any(columns[n:] == columns[:-n] for n in range(1, 4 * text.width // 640 + 3))
        bands = [mean(rows[y : y + 16]) for y in range(len(rows) - 16)]
        assert max(bands) - min(bands) < 0.06 * mean(bands)
        assert mean(columns) / max(patch.convert("L").tobytes()) == pytest.approx(share, abs=0.14)


@pytest.mark.parametrize(
    "display, height, scanlines",
    [
        ("cga", 576, 200),
        ("cga", 810, 200),
        ("cga", 1080, 200),
        ("amber", 1440, 350),
        ("cga", 400, 0),
    ],
)
def test_scanlines_show_where_there_are_pixels_enough(display, height, scanlines):
    image = showing(filled(" ", 0x70), display, View(2 * height, height, tube=True)).image
    rows = profile(image.crop(lit_box(image)), across=False)
    slopes = [after > before for before, after in pairwise(rows) if after != before]
    assert sum(a and not b for a, b in pairwise(slopes)) == pytest.approx(scanlines, abs=1)
    assert min(rows) > 0.6 * max(rows)


@each_monitor
def test_only_a_cga_shows_its_border_and_a_change_of_it(tube):
    for display, expected in (("cga", (170, 0, 0)), ("white", None)):
        monitor, page = showing(Cells(), display, View(1440, 800, tube)), Cells()
        edge = (monitor.video.fit.text.x - 8, 390, monitor.video.fit.text.x - 7, 410)
        before, page.border = monitor.image, 4
        monitor.frame(page)
        if expected:
            assert max(color for _, color in monitor.image.crop(edge).getcolors()) == expected
        else:
            assert monitor.image == before


def test_monochrome_glows_round_a_letter():
    page = Cells()
    page.put(0, 0, "·", 0x0F)

    def area_lit(tube):
        view = View(1920, 1440, tube)
        box = changed_box(*(showing(each, "green", view).image for each in (page, Cells())))
        return (box[2] - box[0]) * (box[3] - box[1])

    assert area_lit(tube=True) > 3 * area_lit(tube=False)


@pytest.mark.parametrize(
    "display, view, lingers",
    [
        ("amber", View(800, 600, tube=True), True),
        ("amber", View(800, 600, tube=True, trail=False), False),
        ("amber", View(800, 600), False),
        ("cga", View(800, 600, tube=True), False),
    ],
)
def test_only_a_monochrome_tube_leaves_a_trail_and_it_fades_away(display, view, lingers):
    monitor, blank = showing(filled("█", 0x07), display, view), showing(Cells(), display, view)
    light = [sum(ImageStat.Stat(monitor.image).mean)]
    for _ in range(15):
        monitor.frame(Cells(), snow_removal=display != "cga")
        light.append(sum(ImageStat.Stat(monitor.image).mean))
    assert light == sorted(light, reverse=True)
    assert (light[2] > light[-1]) == lingers
    assert light[1] < 0.6 * light[0]
    assert (monitor.image, monitor.changed) == (blank.image, False)


def test_each_step_of_a_trail_is_known_a_frame_ahead():
    monitor = showing(filled("█", 0x07), "amber", View(800, 600, tube=True))
    monitor.frame(Cells())
    foreseen, drawn = [], []
    for _ in range(15):
        foreseen.append(monitor.video.fades_next)
        monitor.frame(Cells())
        drawn.append(monitor.changed)
    assert foreseen == drawn
    assert 2 < sum(drawn) < 6


def test_a_trail_never_dims_what_is_drawn_over_it():
    view = View(800, 600, tube=True)
    monitor = showing(filled("X", 0x0F), "green", view)
    monitor.frame(filled("o", 0x07))
    alone = showing(filled("o", 0x07), "green", view).image
    assert monitor.image != alone
    assert ImageChops.lighter(monitor.image, alone) == monitor.image


@pytest.mark.parametrize("area, width", [(Rect(0, 0, 80, 25), 16), (FORTY, 33)], ids=["80", "40"])
def test_a_speck_on_the_tube_is_one_scanline_of_an_even_column(area, width):
    monitor, page = showing(Cells(area), "cga", View(1370, 1030, tube=True)), Cells(area)
    margin = (1370 - width * area.width) // 2
    for x in range(20):
        page.put(x, 0, "█", 0x00)  # It shows nothing, but its code, DB, makes a magenta speck.
        before = monitor.image
        monitor.frame(page)
        left, top, right, bottom = changed_box(before, monitor.image)
        assert ((left - margin) % (2 * width), right - left) == (0, width)
        assert ((top - 15) % 5, bottom - top) == (0, 5)
        monitor.frame(page)
        assert monitor.image == before


@each_adapter
def test_forty_columns_have_dots_twice_as_wide(display):
    wide, narrow = Cells(FORTY), Cells()
    for page in (wide, narrow):
        page.put(0, 3, "Golf ♥ ╔═╗ ▒", 0x70)
        page.cursor = (20, 3)
    images = [showing(page, display, View(720, 400)).image for page in (wide, narrow)]
    left = 40 if display == "cga" else 0
    half = images[1].crop((left, 0, 360, 400))
    stretched = half.resize((2 * half.width, 400), Image.Resampling.NEAREST)
    assert images[0].crop((left, 0, 720 - left, 400)) == stretched


@each_adapter
@each_monitor
@pytest.mark.parametrize("area", [Rect(0, 0, 80, 25), FORTY], ids=["80", "40"])
def test_the_pointer_is_drawn_where_a_click_lands(display, tube, area):
    for cell in ((0, 0), (area.width - 1, 24)):
        monitor = showing(Cells(area), display, View(1100, 700, tube))
        before, monitor.video.mouse = monitor.image, cell
        monitor.frame(Cells(area))
        left, top, right, bottom = changed_box(before, monitor.image)
        cell_at = monitor.video.cell_at
        assert cell_at(left, top) == cell_at(right - 1, bottom - 1) == cell
        assert cell not in (cell_at(left - 1, top), cell_at(right, top), cell_at(left, bottom))


@each_adapter
def test_the_pointer_stands_out_on_shades_and_blocks(display):
    for character, attribute in product("░▒▓█ ", (0x00, 0x07, 0x0F, 0x70)):
        page = filled(character, attribute)
        monitor = showing(page, display, View(720, 400))
        monitor.video.mouse = (1, 0)
        monitor.frame(page)
        pointer, beside = (
            mean(sum(monitor.video.palette[dot].to_bytes(3)) for row in rows for dot in row)
            for rows in (monitor.cell(1), monitor.cell(2))
        )
        assert abs(pointer - beside) > 40, (character, attribute)


def test_a_stretched_picture_takes_an_upright_screens_height():
    image = showing(filled(" ", 0x70, FORTY), "cga", View(780, 1400, True, stretched=True)).image
    left, top, right, bottom = lit_box(image)
    assert min((right - left) / 780, (bottom - top) / 1400) > 0.88


@each_monitor
def test_every_pair_of_colours_fits_the_palette_and_keeps_its_letters_brightness(tube):
    page = find(b"R" * 256, bytes(range(256)))
    monitor = showing(page, "cga", View(1100, 825, tube))
    assert len(monitor.video.palette) <= 256
    image, inked = monitor.image, int.from_bytes(CGA.font[ord("R")]).bit_count() / 64
    for attribute in range(256):
        cell = monitor.video.fit.pixels_of(attribute % 80, attribute // 80)
        shown = ImageStat.Stat(image.crop((cell.x, cell.y, cell.right, cell.bottom))).mean
        ink, paper = (bytes.fromhex(CGA_COLORS[n]) for n in (attribute & 15, attribute >> 4))
        light = [a * inked + b * (1 - inked) for a, b in zip(ink, paper, strict=True)]
        # The gaps between scanlines take about a seventh.
        assert shown == pytest.approx([each * (0.85 if tube else 1) for each in light], abs=20)


@each_adapter
def test_copying_only_the_reported_changes_keeps_a_second_picture_the_same(display):
    monitor, page = Monitor(display, view=View(800, 600, tube=True)), Cells()
    copy = Image.new("RGB", (800, 600))
    for frame in range(40):
        if frame < 25:
            page.put(3 * frame, frame, "Snow ▒", 0x1F + frame)
        page.cursor, page.border, monitor.video.mouse = (1, 1), frame // 15, (frame, 2)
        monitor.frame(page)
        image = monitor.image
        for x, y, width, height in monitor.video.changes:
            copy.paste(image.crop((x, y, x + width, y + height)), (x, y))
        assert copy == image


def test_a_photograph_takes_nothing_from_the_hosts_picture():
    monitor, page = showing(Cells(), "cga", View(720, 400)), filled("A", 0x1F)
    monitor.memory.write(page, snow_removal=False)
    assert as_image(photograph(monitor.memory)).size == (1440, 1080)
    assert monitor.settle(page) == Monitor().settle(page)
