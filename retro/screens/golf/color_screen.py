"""The colour screen. Each change is saved at once, and Esc puts the old colours back."""

from functools import partial

from retro.engine.golf.cards import Card
from retro.screens.app import App
from retro.screens.canvas import Canvas
from retro.screens.golf.card_colors import card_look, color_name, setting_name, stepped
from retro.screens.golf.cards import CARD_WIDTH, paint_card
from retro.screens.golf.title import PROGRAM
from retro.screens.screen import Binding, Screen
from retro.screens.widgets.bars import paint_title_bar
from retro.screens.widgets.keys import paint_key_bar
from retro.storage.settings import factory_settings
from retro.textmode.cells import WHOLE_SCREEN, Rect

_SAMPLES = ("AS", "2H", "5C", "7D", "9S", "TH", "JC", "QD", "KS")
_BORDER = ("Border Foreground Color", "Border Background Color")
_LABELS = (*_BORDER, "Pattern Color", *_BORDER, "Face Color")
_PANELS = (("Card Back", Rect(9, 14, 62, 5)), ("Card Face", Rect(9, 19, 62, 5)))


class ColorScreen(Screen):
    help_topic = "Card Colors"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._has_color = app.display.adapter.has_color
        self._setting = setting_name(self._has_color)
        self._on_arrival = self._colors
        self._last_choice: int | None = None

    @property
    def _colors(self) -> tuple[int, ...]:
        colors: tuple[int, ...] = getattr(self.settings, self._setting)
        return colors

    def bindings(self) -> list[Binding]:
        steps = [
            Binding(f"{shift}F{choice + 1} {shift}{choice + 1}", partial(self._step, choice, step))
            for shift, step in (("", 1), ("SHIFT-", -1))
            for choice in range(len(_LABELS))
        ]
        defaults = partial(self._set, getattr(factory_settings(), self._setting))
        discard = self.after_closing(partial(self._set, self._on_arrival))
        return [
            *steps,
            Binding("", lambda: self._step(self._last_choice or 0, -1), "Shift", "Step Back"),
            Binding("ALT-D DELETE", defaults, "Alt-D", "Default Colors"),
            Binding("ENTER F10", self.close, "Enter", "Keep"),
            Binding("ESC", discard, "Esc", "Discard"),
            self.help_key(),
        ]

    def _set(self, colors: tuple[int, ...]) -> None:
        self.app.preferences.change(**{self._setting: colors})

    def _step(self, choice: int, step: int) -> None:
        self._last_choice = choice
        self._set(stepped(self._colors, self._has_color, choice, step))

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(WHOLE_SCREEN, "table")
        paint_title_bar(canvas, PROGRAM, "Change Card Colors")
        look = card_look(self.settings, self._has_color)
        for i, name in enumerate(_SAMPLES):
            x = 4 + i * (CARD_WIDTH + 1)
            paint_card(canvas, (x, 2), None, look)
            paint_card(canvas, (x, 8), Card.parse(name), look)
        for title, area in _PANELS:
            canvas.window(area, title)
        for choice in range(len(_LABELS)):
            area = _PANELS[choice // 3][1]
            self._paint_choice(canvas, choice, area.x + 2, area.y + 1 + choice % 3)
        paint_key_bar(canvas, self.bindings())

    def _paint_choice(self, canvas: Canvas, choice: int, x: int, y: int) -> None:
        name = color_name(self._colors, self._has_color, choice)
        canvas.text(x, y, f"F{choice + 1}", "panel key")
        canvas.text(x + 4, y, _LABELS[choice], "panel")
        canvas.text(x + 32, y, f"◄{' ' * 17}►", "panel key")
        role = "panel choice" if choice == self._last_choice else "panel value"
        canvas.text(x + 34, y, name.center(15), role)
        if self._has_color:
            canvas.text(x + 53, y, " ■■■ ", self._colors[choice] or 0x70)
        canvas.target(Rect(x, y, 58), partial(self._step, choice, 1))
        canvas.target(Rect(x, y, 58), partial(self._step, choice, -1), right_button=True)
        canvas.target(Rect(x + 29, y, 6), partial(self._step, choice, -1))
        if choice == self._last_choice:
            canvas.announcement = f"{_LABELS[choice]}: {name}"
