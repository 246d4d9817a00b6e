"""How the painter's screen is drawn: the enlarged back, the characters and the colours."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial
from typing import NamedTuple

from retro.screens.cards.backs import painted_cell
from retro.screens.cards.colors import worked_out
from retro.screens.cards.faces import paint_card
from retro.screens.cards.sizes import CARD_HEIGHT, CARD_WIDTH, INSIDE_HEIGHT, INSIDE_WIDTH
from retro.screens.cards.studio.lines import color_name
from retro.screens.cards.studio.painting import CELLS, Mirror, cell_at
from retro.screens.cards.studio.palette import paint_palette
from retro.screens.cards.studio.stage import paint_button
from retro.screens.framework.canvas import Canvas, Ink
from retro.screens.framework.layer import Binding
from retro.screens.framework.theme import BRIGHT, NORMAL
from retro.screens.widgets.buttons import button_height
from retro.storage.look import Look
from retro.textmode import cp437
from retro.textmode.adapters import CGA
from retro.textmode.geometry import REST, Rect

# A character's 8x8 dots, with a half block for each.
_ZOOMED_WIDTH, _ZOOMED_HEIGHT = 8, 4
_HALVES = " ▄▀█"
# A finger's room for each cell and each character, and for the part with the characters.
_KEY_WIDTH, _TRAY_WIDTH = 5, 40
_PAGE = 32
_COLORS_HEIGHT = 7


class Tray(Enum):
    """What large buttons have room to show, one at a time."""

    CHARACTER, INK, PAPER = "Character", "Foreground", "Background"


class Brush:
    def __init__(self, ink: int, paper: int) -> None:
        self.code, self.ink, self.paper = cp437.encode("♦")[0], ink, paper
        self.x = self.y = 0
        self.mirror, self.tray = Mirror.OFF, Tray.CHARACTER
        # Whether the arrows are choosing a character.
        self.picking = False

    @property
    def attribute(self) -> int:
        return self.paper << 4 | self.ink

    def take(self, tray: Tray, value: int) -> None:
        self.picking = False
        if tray is Tray.CHARACTER:
            self.code = value
        elif tray is Tray.INK:
            self.ink = value
        else:
            self.paper = value

    def open(self, tray: Tray) -> None:
        """Opening the characters again turns their page."""
        if tray is self.tray is Tray.CHARACTER:
            self.code = (self.code + _PAGE) % 256
        self.tray, self.picking = tray, False


def picker_width(large: bool) -> int:
    return _TRAY_WIDTH // _KEY_WIDTH if large else _PAGE


def grid_in(room: Rect, large: bool) -> Rect:
    """Where the enlarged back lies, within its frame."""
    if large:
        corner = room.moved(2, 1 if room.narrow else 5)
        return corner.sized(INSIDE_WIDTH * _KEY_WIDTH, INSIDE_HEIGHT * button_height(room))
    width, height = INSIDE_WIDTH * _ZOOMED_WIDTH, INSIDE_HEIGHT * _ZOOMED_HEIGHT
    return room.split_rows(REST, _COLORS_HEIGHT)[0].centered(76, height).sized(width, height)


def _zoomed(character: str) -> list[str]:
    glyph = CGA.font[cp437.encode(character)[0]]
    return [
        "".join(_HALVES[(upper >> bit & 1) * 2 + (lower >> bit & 1)] for bit in reversed(range(8)))
        for upper, lower in zip(glyph[::2], glyph[1::2], strict=True)
    ]


class Easel(NamedTuple):
    """`click` takes a cell's column and row, and whether it is to be grabbed instead of painted."""

    canvas: Canvas
    look: Look
    brush: Brush
    click: Callable[[int, int, bool], object]
    # The keys that are listed beside what they change, by their labels.
    keys: Mapping[str, Binding]
    large: bool

    def paint_wide(self, room: Rect) -> Rect:
        """Returns the place for a message."""
        canvas, brush = self.canvas, self.brush
        upper, lower = room.split_rows(REST, _COLORS_HEIGHT)
        _, right = upper.centered(78, INSIDE_HEIGHT * _ZOOMED_HEIGHT + 2).split(44, REST)
        self._paint_cells(grid_in(room, large=False))
        picker, rule, notes = canvas.window(right, "Characters").split_rows(256 // _PAGE, 1, REST)
        self._paint_characters(picker.sized(1), range(256))
        canvas.rule(rule)
        self._paint_notes(notes.inset(1))
        card, colors = lower.split(12, REST)
        self._paint_card(card)
        inside = canvas.window(colors.sized(colors.width - 1, colors.height), "Colors").inset(1)
        for tray, row in ((Tray.INK, 0), (Tray.PAPER, 3))[: 1 + canvas.has_color]:
            label, choices = inside.below(row).sized(inside.width, 2).split(15, REST)
            self._paint_key(label, tray.value[0])
            self._paint_colors(choices, tray)
            if canvas.has_color:
                color = brush.ink if tray is Tray.INK else brush.paper
                canvas.text(label.row(1).after(2), color_name(color), "panel value")
        return colors.row(-1).inset(2)

    def paint_large(self, room: Rect) -> Rect:
        """The tray is below the back, or sideways beside it. Returns the place for a message."""
        canvas, brush = self.canvas, self.brush
        grid, height = grid_in(room, large=True), button_height(room)
        lower = room.below(grid.height + 2) if room.narrow else room.after(_TRAY_WIDTH)
        self._paint_cells(grid)
        right = grid.inset(-2, -1).sized(_TRAY_WIDTH, grid.height + 2).after(grid.width + 3)
        card, _, mirror = right.split_rows(CARD_HEIGHT + 1, 0, 2)
        self._paint_card(card.below(1))
        if brush.mirror is not Mirror.OFF:
            canvas.centered(mirror, "Mirror", "table text")
            canvas.centered(mirror.row(1), brush.mirror.value, "table text")
        canvas.fill(lower, "panel")
        row_height = 1 if canvas.bounds.short else height
        tabs, choices, message = lower.split_rows(height, 4 * row_height, REST)
        trays = list(Tray)[: 2 + canvas.has_color]
        for tray, place in zip(trays, tabs.after(1).grid(len(trays), height), strict=True):
            is_open = tray is brush.tray
            more = is_open and tray is Tray.CHARACTER
            text = f"More {brush.code // _PAGE + 1}/{256 // _PAGE}" if more else tray.value
            ink: Ink = "panel choice" if is_open else "button"
            paint_button(canvas, place, text, partial(brush.open, tray), ink)
        if brush.tray is Tray.CHARACTER:
            first = brush.code - brush.code % _PAGE
            self._paint_characters(
                choices.sized(_KEY_WIDTH, row_height), range(first, first + _PAGE)
            )
        else:
            self._paint_colors(choices.inset(0, row_height - 1), brush.tray)
        return message

    def _paint_card(self, area: Rect) -> None:
        place = area.centered(CARD_WIDTH, CARD_HEIGHT)
        paint_card(self.canvas, place, None, worked_out(self.look, self.canvas.has_color))

    def _paint_cells(self, grid: Rect) -> None:
        """Enlarged, with arrows in the frame that point at the brush's cell."""
        canvas, brush = self.canvas, self.brush
        canvas.window(grid.inset(-1, -1), "")
        first = grid.sized(grid.width // INSIDE_WIDTH, grid.height // INSIDE_HEIGHT)
        for x, y in CELLS:
            place = first.moved(x * first.width, y * first.height)
            character, ink = painted_cell(*cell_at(self.look.painted_back, x, y), canvas.has_color)
            if first.width == _ZOOMED_WIDTH and character not in "░▒▓":
                for row, dots in enumerate(_zoomed(character)):
                    canvas.text(place.row(row), dots, ink)
            elif character in "░▒▓█":
                canvas.fill(place, ink, character)
            else:
                canvas.fill(place, ink)
                canvas.centered(place.row(-1), character, ink)
            canvas.target(place, partial(self.click, x, y, False))
            canvas.target(place, partial(self.click, x, y, True), right_button=True)
        cell = first.moved(brush.x * first.width, brush.y * first.height)
        for y, arrow in ((grid.y - 1, "▼"), (grid.bottom, "▲")):
            canvas.draw(cell.x, y, arrow * cell.width, "panel key")
        for x, arrow in ((grid.x - 1, "►"), (grid.right, "◄")):
            canvas.fill(Rect(x, cell.y, 1, cell.height), "panel key", arrow)
        if not brush.picking:
            for row, (left, right) in ((0, "┌┐"), (-1, "└┘")):
                canvas.text(cell.row(row), left, "hint")
                canvas.right_aligned(cell.row(row), right, "hint")
        canvas.announcement = f"Row {brush.y + 1}, column {brush.x + 1}. "

    def _paint_characters(self, first: Rect, codes: range) -> None:
        canvas, across = self.canvas, picker_width(self.large)
        for at, code in enumerate(codes):
            place = first.moved(at % across * first.width, at // across * first.height)
            character, chosen = cp437.decode(bytes((code,))), code == self.brush.code
            take = partial(self.brush.take, Tray.CHARACTER, code)
            if first.height > 1:
                paint_button(canvas, place, character, take, "panel choice" if chosen else "panel")
            else:
                canvas.text(place, character, "hint" if chosen else "panel")
                canvas.target(place, take)
            if chosen and self.brush.picking:
                canvas.cells.cursor = place.x + (place.width - 1) // 2, place.bottom - 1

    def _paint_notes(self, area: Rect) -> None:
        canvas, brush = self.canvas, self.brush
        character, ink = painted_cell(brush.code, brush.attribute, canvas.has_color)
        canvas.text(area.after(14), f" {character} ", ink)
        canvas.text(area.row(1).after(14), brush.mirror.value, "panel value")
        self._paint_key(area.row(0), "C")
        self._paint_key(area.row(1), "M")
        for label, place in zip("GAT", area.row(2).split(9, 9, REST), strict=True):
            self._paint_key(place, label)

    def _paint_key(self, area: Rect, label: str) -> None:
        key = self.keys[label]
        rest = self.canvas.text(area, label, "panel faint" if self.brush.picking else "panel key")
        self.canvas.text(rest.after(1), key.text, "panel")
        self.canvas.target(area, key.action)

    def _paint_colors(self, area: Rect, tray: Tray) -> None:
        canvas, brush, take = self.canvas, self.brush, partial(self.brush.take, tray)
        if canvas.has_color:
            paint_palette(canvas, area, brush.ink if tray is Tray.INK else brush.paper, take)
            return
        places = area.centered(24, button_height(canvas.bounds)).split(12, 12)
        for place, name, shade in zip(places, ("Normal", "Bright"), (NORMAL, BRIGHT), strict=True):
            ink: Ink = "panel choice" if shade == brush.ink else shade
            paint_button(canvas, place, name, partial(take, shade), ink)
