"""Shows the look's code, and takes a friend's."""

from contextlib import suppress

from retro.screens.cards.studio.edits import LookEdits
from retro.screens.cards.studio.stage import (
    StudioScreen,
    paint_samples,
)
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.outside import CopyLink
from retro.screens.widgets.text_field import TextField
from retro.screens.widgets.touch_keys import TOUCH_ROWS, paint_touch_keys
from retro.storage.look import Look, settings_for
from retro.storage.look_codes import LINK, CodeError, code_for, look_from
from retro.textmode.events import Key
from retro.textmode.geometry import Rect

# Room for a whole link, with the longest code at its end.
_LONGEST_TEXT = 400


class Share(StudioScreen):
    """The code is copied only when asked for, since the clipboard may hold a code to paste."""

    takes_text = joins_lines = True

    def __init__(self, app: App, edits: LookEdits) -> None:
        super().__init__(app, edits)
        self._field = TextField(_LONGEST_TEXT)
        self._touch_keys = False

    def bindings(self) -> list[Binding]:
        keys = [*self._field.bindings(), *self._field.dial_bindings()]
        abilities = self.app.outside.abilities
        if abilities.copies_links:
            words = "Copy Link" if abilities.has_address else "Copy Code"
            keys.append(Binding(("TAB", "F2"), self._copy, "Tab", words))
        use = Binding("ENTER", self._submit, "Enter" if self._field.text.strip() else "", "Use")
        return [*keys, use, self.cancel_key()]

    def on_other_key(self, key: Key) -> None:
        self._field.type(key)

    def _copy(self) -> None:
        self.app.request(CopyLink(LINK + code_for(self.edits.look)))

    def _submit(self) -> None:
        if not self._field.text.strip():
            self.close()
            return
        try:
            self.use(look_from(self._field.text), "This is the look in that code.")
        except CodeError as error:
            self.feedback.refuse(str(error).rstrip("."))

    def _show_touch_keys(self) -> None:
        self._touch_keys = not (self._touch_keys or self.app.outside.abilities.offers_keyboard)

    def _typed_look(self) -> Look | None:
        with suppress(CodeError):
            return look_from(self._field.text)
        return None

    def paint(self, canvas: Canvas) -> None:
        typed = self._typed_look()
        settings = self.settings.under(settings_for(typed)) if typed else self.settings
        stage = self.paint_stage(canvas, "Share", settings, self.live_keys())
        paint_samples(canvas, stage.cards, settings)
        inside = stage.panel if self.large else canvas.window(stage.panel, "Share")
        _, heading, own, _, prompt, field = inside.inset(2).split_rows(1, 1, 3, 1, 1, 1)
        code = code_for(self.edits.look)
        canvas.centered(heading, "Your look's code:", "panel")
        width = 30 if canvas.bounds.narrow else 45  # Whole groups, each with its dash.
        for row, start in enumerate(range(0, len(code), width)):
            canvas.centered(own.row(row), code[start : start + width], "panel key")
        canvas.centered(prompt, "Type or paste a friend's code:", "panel")
        self._paint_field(canvas, field)
        canvas.announcement = f"Your look's code is {code}. "
        self.paint_remark(
            canvas, stage.message, "The cards show the look in that code." if typed else ""
        )
        if self._touch_keys:
            keys = stage.cards._replace(height=max(stage.cards.height, TOUCH_ROWS + 1))
            canvas.fill(keys, "status")
            paint_touch_keys(canvas, keys.centered(keys.width, TOUCH_ROWS + 1), self.app.press)

    def _paint_field(self, canvas: Canvas, line: Rect) -> None:
        """A long text slides along, to keep the cursor in sight."""
        start = max(0, self._field.at - line.width + 1)
        canvas.text(line, self._field.text[start : start + line.width].ljust(line.width), "field")
        canvas.cells.cursor = (line.x + self._field.at - start, line.y)
        canvas.target(line.inset(0, -1), self._show_touch_keys)
