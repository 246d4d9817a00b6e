"""Painting a back, cell by cell. easel.py draws this screen."""

from functools import partial

from retro.screens.cards.sizes import INSIDE_HEIGHT, INSIDE_WIDTH
from retro.screens.cards.studio.easel import Brush, Easel, Tray, grid_in, picker_width
from retro.screens.cards.studio.edits import LookEdits
from retro.screens.cards.studio.painting import CELLS, cell_at, cells_crossed, traced, with_stroke
from retro.screens.cards.studio.stage import StudioScreen
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.theme import BRIGHT, NORMAL
from retro.storage.settings import PAINTED
from retro.textmode import cp437
from retro.textmode.events import Click, Drag, Key, NamedKey, shift
from retro.textmode.geometry import Rect

_ARROWS: dict[NamedKey, tuple[int, int]] = {
    "LEFT": (-1, 0),
    "RIGHT": (1, 0),
    "UP": (0, -1),
    "DOWN": (0, 1),
}
_BLANK = ord(" ")
# Unless they are large buttons, these keys are listed beside what they change.
_IN_PANELS = frozenset("CFBMGAT")


class Painter(StudioScreen):
    """It opens on the player's painting, or else on a tracing of the present back."""

    def __init__(self, app: App, edits: LookEdits) -> None:
        super().__init__(app, edits)
        self._changes_before = edits.changes
        self._tracing = traced(edits.look, self.has_color)
        colors = edits.look.card_colors
        ink, paper = (colors.back_line, colors.back_behind) if self.has_color else (BRIGHT, 0)
        self._brush = Brush(ink, paper)
        # Whether the next cell that is tapped is to be grabbed instead of painted.
        self._grabbing = False
        # How many changes came before the stroke that a drag would carry on, if there is one.
        self._stroke_began: int | None = None
        self._dragged_to: Click | None = None
        edits.put_painting_in_gallery()

    @property
    def _painting(self) -> bytes:
        return self.settings.painted_back or self._tracing

    def bindings(self) -> list[Binding]:
        if not self._brush.picking:
            return self._painting_keys()
        take = Binding(("ENTER", "SPACE", "TAB", "C", "ESC"), self._pick_by_keys, "Enter", "Take")
        capital_c = Binding(shift("C"), partial(self._choose_character, "C"))
        return [*self._arrow_keys(), capital_c, take, self.help_key()]

    def ask_before_back(self) -> bool:
        if self.edits.changes > self._changes_before:
            self.ask_to_keep(self._accept, self._discard)
        return self.covered

    def before_input(self) -> None:
        super().before_input()
        self._stroke_began = self._dragged_to = None

    def on_other_key(self, key: Key) -> None:
        if self._brush.picking and key.text:
            self._choose_character(key.text)

    def _choose_character(self, character: str) -> None:
        if cp437.is_typable(character):
            self._brush.code = cp437.encode(character)[0]
        else:
            self.feedback.refuse("That is none of the 256 characters")

    def _arrow_keys(self) -> list[Binding]:
        return [Binding(key, partial(self._move, *to), repeats=True) for key, to in _ARROWS.items()]

    def _painting_keys(self) -> list[Binding]:
        if_wide, erase = self.if_wide, partial(self._paint_cell, _BLANK)
        backgrounds = [
            Binding("B", partial(self._step_color, Tray.PAPER, 1), if_wide("B"), "Background"),
            Binding(shift("B"), partial(self._step_color, Tray.PAPER, -1)),
        ]
        return [
            *self._arrow_keys(),
            Binding("SPACE", self._paint_cell, if_wide("Space"), "Paint"),
            Binding(("C", "TAB"), self._pick_by_keys, if_wide("C"), "Character"),
            Binding("F", partial(self._step_color, Tray.INK, 1), if_wide("F"), "Foreground"),
            Binding(shift("F"), partial(self._step_color, Tray.INK, -1)),
            *(backgrounds if self.has_color else ()),
            Binding("M", self._step_mirror, "M", "Mirror"),
            Binding("G", self._begin_grab, "G", "Grab"),
            Binding(("DELETE", "BACKSPACE"), erase, if_wide("Del"), "Erase"),
            Binding("A", self._fill, "A", "Fill"),
            Binding("T", partial(self._paint_over, self._tracing), "T", "Start Over"),
            Binding(("U", "UNDO"), partial(self.edits.undo, self._changes_before), "U", "Undo"),
            Binding(("ENTER", "F10"), self._accept, "Enter", "Accept"),
            Binding("ESC", self._discard, "Esc", "Discard", costly=True),
            self.help_key(),
        ]

    def _move(self, columns: int, rows: int) -> None:
        brush = self._brush
        if brush.picking:
            brush.code = (brush.code + columns + rows * picker_width(self.large)) % 256
        else:
            brush.x, brush.y = (brush.x + columns) % INSIDE_WIDTH, (brush.y + rows) % INSIDE_HEIGHT

    def _pick_by_keys(self) -> None:
        self._brush.picking = not self._brush.picking
        self._brush.tray = Tray.CHARACTER

    def _step_color(self, tray: Tray, step: int) -> None:
        brush = self._brush
        brush.tray = tray
        if tray is Tray.PAPER:
            brush.paper = (brush.paper + step) % 16
        elif self.has_color:
            brush.ink = (brush.ink + step) % 16
        else:
            brush.ink = NORMAL if brush.ink == BRIGHT else BRIGHT

    def _step_mirror(self) -> None:
        self._brush.mirror = self._brush.mirror.following()

    def _begin_grab(self) -> None:
        """A finger has no arrows and no right button to reach a cell with, so Grab waits for it."""
        if not self.app.tapping:
            self._grab()
        elif not self.app.guards.doubled:
            self._grabbing = not self._grabbing

    def _grab(self) -> None:
        brush, self._grabbing = self._brush, False
        brush.code, attribute = cell_at(self._painting, brush.x, brush.y)
        if self.has_color:
            brush.paper, brush.ink = divmod(attribute, 16)
        self.feedback.say("The brush is now like this cell.")

    def _wear(self, painting: bytes) -> None:
        self.edits.retouch(self.edits.look._replace(back_design=PAINTED, painted_back=painting))

    def _paint_over(self, painting: bytes) -> None:
        if self.edits.saved_painting not in (b"", painting):
            self.edits.put_painting_in_gallery()
            self.feedback.say("The old painting is in the Gallery.")
        self._wear(painting)

    def _paint_cell(self, code: int | None = None) -> None:
        brush = self._brush
        code = brush.code if code is None else code
        self._wear(
            with_stroke(self._painting, brush.x, brush.y, code, brush.attribute, brush.mirror)
        )

    def _click_cell(self, x: int, y: int, grabbing: bool) -> None:
        self._brush.x, self._brush.y, self._brush.picking = x, y, False
        if grabbing or self._grabbing:
            self._grab()
        else:
            self._stroke_began = self.edits.changes
            self._paint_cell()

    @property
    def _grid(self) -> Rect:
        return grid_in(self.room_above(self._bar_keys()), self.large)

    def can_drag(self, click: Click) -> bool:
        return self._grid.contains(click.column, click.row)

    def on_drag(self, drag: Drag) -> None:
        grid, start = self._grid, drag.start
        if self._dragged_to is None:
            for x, y in cells_crossed(grid, start, start):
                self._click_cell(x, y, grabbing=False)
        # A drag that is cancelled jumps back to its start, and crosses nothing on the way.
        cancelled = drag.done and drag.end == start
        if self._stroke_began is not None and not cancelled:
            for cell in cells_crossed(grid, self._dragged_to or start, drag.end):
                self._brush.x, self._brush.y = cell
                self._paint_cell()
            self.edits.join_changes_after(self._stroke_began)
        self._dragged_to = drag.end
        if drag.done:
            self._stroke_began = self._dragged_to = None

    def _fill(self) -> None:
        self._paint_over(bytes((self._brush.code, self._brush.attribute)) * len(CELLS))

    def _accept(self) -> None:
        if self.settings.painted_back:
            self._wear(self._painting)
            self.edits.put_painting_in_gallery()
        self.close()

    def _discard(self) -> None:
        painting = self.edits.saved_painting
        self.edits.discard(self._changes_before)
        if painting != self.edits.saved_painting:
            self.feedback.say("What you painted is in the Gallery, if you want it after all.")
        self.close()

    def _remark(self) -> str:
        brush = self._brush
        if brush.picking:
            return "Type a character, or use the arrows."
        if self._grabbing:
            return "Tap the cell to grab."
        if brush.ink == brush.paper:
            return "With both colors alike, nothing shows."
        if self.app.pointing:
            return "Choose a brush, then drag to paint."
        return "The arrows move, and Space paints."

    def _bar_keys(self) -> list[Binding]:
        return [key for key in self.live_keys() if self.large or key.label not in _IN_PANELS]

    def paint(self, canvas: Canvas) -> None:
        room = self.paint_surroundings(canvas, "Paint a Back", self.settings, self._bar_keys())
        keys = {key.label: key for key in self._painting_keys()}
        look = self.edits.look._replace(back_design=PAINTED, painted_back=self._painting)
        easel = Easel(canvas, look, self._brush, self._click_cell, keys, self.large)
        message = easel.paint_large(room) if self.large else easel.paint_wide(room)
        self.paint_remark(canvas, message, self._remark())
