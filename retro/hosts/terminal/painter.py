"""Brings a terminal up to date with video memory, in as few bytes as it can."""

from functools import cache
from textwrap import wrap

from retro.hosts.terminal.colors import Colors, Pen
from retro.hosts.terminal.glyphs import MAY_BE_WIDE
from retro.textmode.cells import EIGHTY_COLUMNS, FORTY_COLUMNS, Cells
from retro.textmode.geometry import Rect
from retro.textmode.memory import VideoMemory

SHOW_CURSOR, HIDE_CURSOR = "\x1b[?25h", "\x1b[?25l"
SMALLEST = Rect(0, 0, FORTY_COLUMNS.width, 23)
_CLEAR = "\x1b[2J"


def room_in(size: Rect) -> Rect:
    """The largest text mode that fits a terminal, or else the smallest that there is."""
    mode = EIGHTY_COLUMNS if size.width >= EIGHTY_COLUMNS.width else FORTY_COLUMNS
    return mode.sized(mode.width, max(SMALLEST.height, min(size.height, mode.height)))


def fits(picture: Rect, size: Rect) -> bool:
    return picture.width <= size.width and picture.height <= size.height


def centered(picture: Rect, size: Rect) -> Rect:
    left, top = (size.width - picture.width) // 2, (size.height - picture.height) // 2
    return Rect(left, top, picture.width, picture.height)


def _move_to(x: int, y: int) -> str:
    return f"\x1b[{y + 1};{x + 1}H"


class TerminalPainter:
    """It remembers what the terminal shows. Make a new one when that is no longer known."""

    def __init__(self, size: Rect, colors: Colors, glyphs: str) -> None:
        self.size, self._glyphs = size, glyphs
        self._pen_for = cache(colors.pen)
        self._setting: object = None
        self._painted = Cells()
        self._shown: dict[int, tuple[str, Pen]] = {}
        self._pen: Pen | None = None
        self._at: tuple[int, int] | None = None
        self._cursor_shows = False

    def paint(self, memory: VideoMemory) -> str:
        cells = memory.cells
        if not fits(cells.area, self.size):
            return self._ask_for_room()
        picture, text = centered(cells.area, self.size), ""
        setting = (memory.display, picture, cells.border)
        if setting != self._setting:
            border = cells.border << 4 if memory.display.adapter.has_color else 0
            self._setting, self._shown, self._pen, self._at = setting, {}, None, None
            text = self._take(self._pen_for(memory.display, border, False).for_a_space) + _CLEAR
        afresh = text or cells.blink != self._painted.blink
        stale = range(len(cells.codes)) if afresh else cells.differences(self._painted)
        if stale:
            self._painted = cells.copy()
        text += "".join([self._cell(memory, cell, picture) for cell in stale])
        if self._cursor_shows and (text or not cells.cursor):
            text, self._cursor_shows = HIDE_CURSOR + text, False
        if cells.cursor:
            text += self._go(picture.x + cells.cursor[0], picture.y + cells.cursor[1])
            text += "" if self._cursor_shows else SHOW_CURSOR
            self._cursor_shows = True
        elif cells.focus:
            text += self._go(picture.x + cells.focus[0], picture.y + cells.focus[1])
        return text

    def _cell(self, memory: VideoMemory, cell: int, picture: Rect) -> str:
        pen = self._pen_for(memory.display, memory.cells.attributes[cell], memory.cells.blink)
        glyph = self._glyphs[memory.cells.codes[cell]]
        if pen.invisible and not pen.foreground:
            glyph = " "
        if glyph == " ":
            pen = pen.for_a_space
        if self._shown.get(cell) == (glyph, pen):
            return ""
        self._shown[cell] = glyph, pen
        x, y = picture.x + cell % picture.width, picture.y + cell // picture.width
        text = self._go(x, y) + self._take(pen) + glyph
        # Terminals disagree about where the cursor is after these.
        self._at = None if glyph in MAY_BE_WIDE or x + 1 == self.size.width else (x + 1, y)
        return text

    def _go(self, x: int, y: int) -> str:
        at, self._at = self._at, (x, y)
        if at == (x, y):
            return ""
        return f"\x1b[{x - at[0]}C" if at and at[1] == y and at[0] < x else _move_to(x, y)

    def _take(self, pen: Pen) -> str:
        text, self._pen = pen.after(self._pen)
        return text

    def _ask_for_room(self) -> str:
        if self._setting == "too small":
            return ""
        self._setting, self._cursor_shows = "too small", False
        width, height = self.size.width, self.size.height
        message = (
            f"Too small: {width}x{height}. Make the terminal {SMALLEST.width}x{SMALLEST.height} "
            "or larger to play on. Ctrl-C quits."
        )
        lines = wrap(message, width)[:height]
        top = (height - len(lines)) // 2
        return f"{HIDE_CURSOR}\x1b[0m{_CLEAR}" + "".join(
            _move_to((width - len(line)) // 2, top + row) + line for row, line in enumerate(lines)
        )
