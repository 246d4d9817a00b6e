"""The colour screen. Each change is saved at once, and Esc puts the old look back."""

from collections.abc import Callable
from functools import partial
from typing import Any

from retro.screens.cards.colors import Part
from retro.screens.cards.studio.edits import LookEdits, for_this_display
from retro.screens.cards.studio.gallery import Gallery
from retro.screens.cards.studio.line_panel import LinePanel
from retro.screens.cards.studio.lines import Line, lines_for
from retro.screens.cards.studio.painter import Painter
from retro.screens.cards.studio.palette import BARRED
from retro.screens.cards.studio.share import Share
from retro.screens.cards.studio.shelves import KeptLooks, Presets
from retro.screens.cards.studio.stage import (
    StudioScreen,
    paint_samples,
)
from retro.screens.cards.studio.surprise import surprise
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action, Canvas
from retro.screens.framework.layer import Binding
from retro.screens.widgets.feedback import Feedback
from retro.screens.widgets.keys import paint_panel
from retro.storage.look import Look, look_in
from retro.storage.settings import Setting, Settings, factory_settings
from retro.textmode.events import NAMED_KEYS, alt, key_for, shift
from retro.textmode.geometry import REST, Rect

_TOOLS_WIDTH, _TOOLS_HEIGHT = 22, 12


class ColorScreen(StudioScreen):
    """An `offered` look is on show from the start, and is saved only if accepted or changed.

    `sound` is the Sound option of the game that opens it.
    """

    def __init__(
        self, app: App, offered: Look | None = None, sound: Setting[bool] = Settings.card_sound
    ) -> None:
        super().__init__(app, LookEdits(app, Feedback(app, sound)))
        self._at, self._offered = 0, offered
        if offered:
            told = self.side_effects(offered) or ["Accept it, or discard it for your own."]
            self.feedback.say(" ".join(["This is the link's look.", *told]))
            self.edits.try_on(offered)

    @property
    def _lines(self) -> list[Line]:
        return lines_for(self.edits.look, self.has_color, self.settings.painted_back)

    def update(self) -> None:
        """Another window may have changed to a monochrome display, which has fewer lines."""
        self._at = min(self._at, len(self._lines) - 1)

    def bindings(self) -> list[Binding]:
        return [*self._tools(), *self._keys_of_1989()]

    def _tools(self) -> list[Binding]:
        def opening(screen: Callable[[App, LookEdits], StudioScreen]) -> Action:
            return lambda: self.app.push(screen(self.app, self.edits))

        wide, if_wide = not self.large, self.if_wide
        return [
            Binding("UP", lambda: self._go_to(self._at - 1), if_wide("↑"), repeats=True),
            Binding("DOWN", lambda: self._go_to(self._at + 1), if_wide("↓"), "Choose Line", True),
            Binding("LEFT", partial(self._step, self._at, -1), if_wide("←"), repeats=True),
            Binding("RIGHT", partial(self._step, self._at, 1), if_wide("→"), "Change It", True),
            Binding("P", opening(Presets), "P", "Presets", place="apart"),
            Binding("S", self._surprise, "S", "Surprise"),
            Binding("B", opening(Painter), "B", "Paint a Back" if wide else "Paint"),
            Binding(("U", "UNDO"), self.edits.undo, "U", "Undo"),
            Binding("K", opening(KeptLooks), "K", "Keep by Name" if wide else "Kept"),
            Binding("C", opening(Share), "C", "Share a Code" if wide else "Share"),
            Binding("G", self._open_gallery, "G", "Gallery"),
        ]

    def _keys_of_1989(self) -> list[Binding]:
        steps = []
        for part in Part:
            keys = (NAMED_KEYS[part], key_for(part + 1))
            steps.append(Binding(keys, partial(self._step_part, part, 1)))
            steps.append(Binding(tuple(map(shift, keys)), partial(self._step_part, part, -1)))
        defaults = Binding((alt("D"), "DELETE"), self._restore_defaults, "Alt-D", "Default Colors")
        accept = Binding(("ENTER", "F10"), self.after_closing(self.edits.accept), "Enter", "Accept")
        discard = Binding(
            "ESC", self.after_closing(self.edits.discard), "Esc", "Discard", costly=True
        )
        if self.large:
            return [
                *steps,
                self.help_key(),
                defaults._replace(label="Del", text="Defaults"),
                accept,
                discard,
            ]
        step_back = Binding((), partial(self._step, self._at, -1), "Shift", "Step Back")
        return [*steps, step_back, defaults, accept, discard, self.help_key()]

    def _open_gallery(self) -> None:
        self.edits.put_painting_in_gallery()
        gallery = Gallery(self.app, self.edits)
        if gallery.items:
            self.app.push(gallery)
        else:
            self.feedback.refuse("The Gallery is empty until you paint a back")

    def ask_before_back(self) -> bool:
        if self.edits.changes:
            self.ask_to_keep(*map(self.after_closing, (self.edits.accept, self.edits.discard)))
        return self.covered

    def on_cleared(self) -> None:
        if self._offered and self.edits.changes == 1:  # It was only tried on.
            self.edits.discard()

    def _go_to(self, at: int) -> None:
        self._at = at % len(self._lines)

    def _step(self, at: int, step: int) -> None:
        self._at = at
        self.edits.wear(self._lines[at].stepped(step))

    def _step_part(self, part: Part, step: int) -> None:
        self._step([line.part for line in self._lines].index(part), step)

    def _pick(self, value: Any) -> None:
        line = self._lines[self._at]
        if value in line.barred:
            self.feedback.refuse(f"{line.name_of(value)} would hide {line.hidden}")
        else:
            self.edits.wear(line.look_with(value))

    def _wear_here(self, look: Look) -> None:
        self.edits.wear(for_this_display(look, self.edits.look, self.has_color))

    def _restore_defaults(self) -> None:
        """Four-Color Suits belongs to the Setup Menu, and stays as it is."""
        four_colors = self.settings.four_color_suits
        self._wear_here(look_in(factory_settings())._replace(four_color_suits=four_colors))

    def _surprise(self) -> None:
        self._wear_here(surprise(self.app.outside.chance, self.edits.look))
        self.feedback.say("Surprise gives another look each time, and Undo goes back.")

    def paint(self, canvas: Canvas) -> None:
        keys = self.live_keys() if self.large else list(map(self.shown, self._keys_of_1989()))
        stage = self.paint_stage(canvas, "Change Card Colors", self.settings, keys)
        lines, prefix = self._lines, None if self.app.tapping else self.app.key_or("F", "")
        panel = LinePanel(lines, self._at, self._step, self._go_to, self._pick, prefix)
        if self.large:
            paint_samples(canvas, stage.cards, self.settings)
            panel.paint_large(canvas, stage.panel)
        else:
            cards, tools, _ = stage.cards.split(REST, _TOOLS_WIDTH, 1)
            paint_samples(canvas, cards, self.settings)
            self._paint_tools(canvas, tools)
            panel.paint_wide(canvas, stage.panel)
        line = lines[self._at]
        canvas.announcement = f"{line.label}: {line.shown}. "
        marked = f"A color marked {BARRED} would hide {line.hidden}." if line.barred else ""
        self.paint_remark(canvas, stage.message, line.remark or marked)

    def _paint_tools(self, canvas: Canvas, area: Rect) -> None:
        keys = self._tools()
        if area.height < _TOOLS_HEIGHT:  # The rule goes, and the frame may pass behind the panel.
            area = area._replace(height=_TOOLS_HEIGHT - 1)
            keys = [key._replace(place="below") for key in keys]
        paint_panel(canvas, area.below(max(0, area.height - _TOOLS_HEIGHT)), "Studio", keys)
