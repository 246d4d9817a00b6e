"""Painting a back, cell by cell. easel.py draws this screen."""

from functools import partial

from retro.screens.cards.faces import INSIDE_HEIGHT, INSIDE_WIDTH
from retro.screens.cards.studio.easel import Brush, Easel, Tray, picker_width
from retro.screens.cards.studio.edits import LookEdits
from retro.screens.cards.studio.painting import CELLS, cell_at, traced, with_stroke
from retro.screens.cards.studio.stage import StudioScreen
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.theme import BRIGHT, NORMAL
from retro.storage.settings import PAINTED
from retro.textmode.events import NamedKey, shift

_ARROWS: dict[NamedKey, tuple[int, int]] = {
    "LEFT": (-1, 0),
    "RIGHT": (1, 0),
    "UP": (0, -1),
    "DOWN": (0, 1),
}
_BLANK = ord(" ")
# In eighty columns these keys are listed beside what they change.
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

    @property
    def _painting(self) -> bytes:
        return self.settings.painted_back or self._tracing

    def bindings(self) -> list[Binding]:
        if not self._brush.picking:
            return self._painting_keys()
        take = Binding(("ENTER", "SPACE", "TAB", "C", "ESC"), self._pick_by_keys, "Enter", "Take")
        return [*self._arrow_keys(), take, self.help_key()]

    def _arrow_keys(self) -> list[Binding]:
        return [Binding(key, partial(self._move, *to), repeats=True) for key, to in _ARROWS.items()]

    def _painting_keys(self) -> list[Binding]:
        wide, erase = not self.narrow, partial(self._paint_cell, _BLANK)
        backgrounds = [
            Binding("B", partial(self._step_color, Tray.PAPER, 1), "B" * wide, "Background"),
            Binding(shift("B"), partial(self._step_color, Tray.PAPER, -1)),
        ]
        return [
            *self._arrow_keys(),
            Binding("SPACE", self._paint_cell, "Space" * wide, "Paint"),
            Binding(("C", "TAB"), self._pick_by_keys, "C" * wide, "Character"),
            Binding("F", partial(self._step_color, Tray.INK, 1), "F" * wide, "Foreground"),
            Binding(shift("F"), partial(self._step_color, Tray.INK, -1)),
            *backgrounds * self.has_color,
            Binding("M", self._step_mirror, "M", "Mirror"),
            Binding("G", self._grab, "G", "Grab"),
            Binding(("DELETE", "BACKSPACE"), erase, "Del" * wide, "Erase"),
            Binding("A", self._fill, "A", "Fill"),
            Binding("T", partial(self._wear, self._tracing), "T" * wide, "Start Over"),
            Binding("U", partial(self.edits.undo, self._changes_before), "U", "Undo"),
            Binding(("ENTER", "F10"), self._keep, "Enter", "Keep"),
            Binding("ESC", self._discard, "Esc", "Discard"),
            self.help_key(),
        ]

    def _move(self, columns: int, rows: int) -> None:
        brush = self._brush
        if brush.picking:
            brush.code = (brush.code + columns + rows * picker_width(self.app.bounds)) % 256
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

    def _grab(self) -> None:
        brush = self._brush
        brush.code, attribute = cell_at(self._painting, brush.x, brush.y)
        if self.has_color:
            brush.paper, brush.ink = divmod(attribute, 16)
        self.feedback.say("The brush is now like this cell.")

    def _wear(self, painting: bytes) -> None:
        self.edits.wear(self.edits.look._replace(back_design=PAINTED, painted_back=painting))

    def _paint_cell(self, code: int | None = None) -> None:
        brush = self._brush
        code = brush.code if code is None else code
        self._wear(
            with_stroke(self._painting, brush.x, brush.y, code, brush.attribute, brush.mirror)
        )

    def _click_cell(self, x: int, y: int, grabbing: bool) -> None:
        self._brush.x, self._brush.y, self._brush.picking = x, y, False
        if grabbing:
            self._grab()
        else:
            self._paint_cell()

    def _fill(self) -> None:
        self._wear(bytes((self._brush.code, self._brush.attribute)) * len(CELLS))

    def _keep(self) -> None:
        if self.settings.painted_back:
            self._wear(self._painting)
        self.close()

    def _discard(self) -> None:
        self.edits.go_back_to(self._changes_before)
        self.close()

    def _remark(self) -> str:
        brush = self._brush
        if brush.picking:
            return "The arrows choose a character."
        if brush.ink == brush.paper:
            return "With both colors alike, nothing shows."
        if self.app.pointing:
            return "Choose a brush, then a cell to paint."
        return "The arrows move, and Space paints."

    def paint(self, canvas: Canvas) -> None:
        in_bar = [key for key in self.live_keys() if self.narrow or key.label not in _IN_PANELS]
        room = self.paint_surroundings(canvas, "Paint a Back", self.settings, in_bar)
        keys = {key.label: key for key in self._painting_keys()}
        look = self.edits.look._replace(back_design=PAINTED, painted_back=self._painting)
        easel = Easel(canvas, look, self._brush, self._click_cell, keys)
        message = easel.paint_narrow(room) if self.narrow else easel.paint_wide(room)
        self.paint_remark(canvas, message, self._remark())
