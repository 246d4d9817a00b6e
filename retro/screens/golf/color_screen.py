"""The colour screen. Each change is saved at once, and Esc puts the old colours back."""

from functools import partial
from typing import Any

from retro.engine.cards import Card
from retro.screens.app import App
from retro.screens.canvas import Canvas
from retro.screens.golf.card_colors import Part, card_look, color_name, stepped, stepped_mono
from retro.screens.golf.cards import paint_card
from retro.screens.golf.layout import CARD_HEIGHT, CARD_WIDTH
from retro.screens.golf.title import PROGRAM
from retro.screens.layer import Binding
from retro.screens.screen import Screen
from retro.screens.widgets.bars import paint_title_bar
from retro.screens.widgets.keys import paint_key_bar
from retro.storage.settings import Setting, Settings, factory_settings
from retro.textmode.events import NAMED_KEYS, alt, key_for, shift
from retro.textmode.geometry import REST, Rect

_SAMPLES = ("AS", "2H", "5C", "7D", "9S", "TH", "JC", "QD", "KS")
_BORDER = ("Border Foreground Color", "Border Background Color")
_LABELS = (*_BORDER, "Pattern Color", *_BORDER, "Face Color")


class ColorScreen(Screen):
    help_topic = "Card Colors"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._has_color = app.display.adapter.has_color
        self._setting: Setting[Any] = (
            Settings.card_colors if self._has_color else Settings.mono_card_colors
        )
        self._on_arrival = self.settings
        self._last: Part | None = None

    def bindings(self) -> list[Binding]:
        steps = []
        for part in Part:
            keys = (NAMED_KEYS[part], key_for(part + 1))
            steps.append(Binding(keys, partial(self._step, part, 1)))
            steps.append(Binding(tuple(map(shift, keys)), partial(self._step, part, -1)))
        defaults = partial(self._go_back_to, factory_settings())
        discard = self.after_closing(partial(self._go_back_to, self._on_arrival))
        return [
            *steps,
            Binding(
                (), partial(self._step, self._last or Part.BACK_LINE, -1), "Shift", "Step Back"
            ),
            Binding((alt("D"), "DELETE"), defaults, "Alt-D", "Default Colors"),
            Binding(("ENTER", "F10"), self.close, "Enter", "Keep"),
            Binding("ESC", discard, "Esc", "Discard"),
            self.help_key(),
        ]

    def _go_back_to(self, settings: Settings) -> None:
        self.app.preferences.change(self._setting, settings[self._setting])

    def _step(self, part: Part, step: int) -> None:
        self._last = part
        colors = self.settings[self._setting]
        following = (stepped if self._has_color else stepped_mono)(colors, part, step)
        self.app.preferences.change(self._setting, following)

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, "table")
        paint_title_bar(canvas, PROGRAM, "Change Card Colors")
        room = paint_key_bar(canvas, self.bindings()).below(2)
        backs, faces, *panels = room.split_rows(CARD_HEIGHT + 1, CARD_HEIGHT + 1, 5, 5)
        look, pitch = card_look(self.settings, self._has_color), CARD_WIDTH + 1
        for i, name in enumerate(_SAMPLES):
            for row, card in ((backs, None), (faces, Card.parse(name))):
                first = row.centered(pitch * len(_SAMPLES)).sized(CARD_WIDTH, CARD_HEIGHT)
                paint_card(canvas, first.moved(pitch * i), card, look)
        insides = [
            canvas.window(panel.centered(62), title).inset(1)
            for panel, title in zip(panels, ("Card Back", "Card Face"), strict=True)
        ]
        for part in Part:
            self._paint_choice(canvas, insides[part // 3].row(part % 3), part)

    def _paint_choice(self, canvas: Canvas, line: Rect, part: Part) -> None:
        name = color_name(self.settings, self._has_color, part)
        key, label, stepper, _, swatch = line.split(4, REST, 19, 2, 5)
        canvas.text(key, f"F{part + 1}", "panel key")
        canvas.text(label, _LABELS[part], "panel")
        canvas.text(stepper, f"◄{' ' * (stepper.width - 2)}►", "panel key")
        chosen = part == self._last
        canvas.centered(stepper, name.center(15), "panel choice" if chosen else "panel value")
        if self._has_color:
            canvas.text(swatch, " ■■■ ", self.settings.card_colors[part] or 0x70)
        canvas.target(line, partial(self._step, part, 1))
        canvas.target(line, partial(self._step, part, -1), right_button=True)
        canvas.target(stepper.moved(-3).sized(6), partial(self._step, part, -1))
        if chosen:
            canvas.announcement = f"{_LABELS[part]}: {name}"
