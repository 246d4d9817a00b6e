"""The Setup Menu."""

from collections.abc import Callable
from functools import partial
from typing import Any

from retro.screens.cardgame.game import CardGame
from retro.screens.cardgame.setup_entries import (
    CARD_COLORS,
    CARD_SPEED,
    LAMP,
    SHARED,
    SetupEntry,
    level_entry,
)
from retro.screens.cardgame.speed_bar import SpeedBar
from retro.screens.cards.studio.color_screen import ColorScreen
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_backdrop, paint_sheet, paint_words
from retro.screens.widgets.buttons import button_height, paint_list_button
from retro.screens.widgets.list_cursor import ListCursor
from retro.screens.widgets.switches import Switch
from retro.storage.settings import Settings
from retro.textmode.geometry import REST, Rect

# The entries go in the order of their keys. Those up to A were there in 1989.
_OF_1989, _ADDED = "1234567890A", "BCDEFGHIJ"
_OPENS: dict[SetupEntry, Callable[[App], Screen]] = {CARD_SPEED: SpeedBar, CARD_COLORS: ColorScreen}
# The rows for large buttons. Sideways they hold every entry, and upright a page.
_LIST_ROWS, _NARROW_PAGE = 18, 9


def _explained(entry: SetupEntry, settings: Settings) -> str:
    """Each value of an entry that has two, or else the one that it has now."""
    switch = entry.switch
    assert isinstance(switch, Switch)
    values = (
        switch.setting.values if len(switch.setting.values) == 2 else [settings[switch.setting]]
    )
    shown = (switch.shown(settings.under({switch.setting: value})) for value in values)
    meanings = (f"{name}: {entry.remark(value)}" for name, value in zip(shown, values, strict=True))
    return f"- {{{entry.key}}} {switch.label}. {' '.join(meanings)}"


class Setup(Screen):
    help_topic = "Setup"

    def __init__(self, app: App, card_game: CardGame[Any, Any], in_game: bool) -> None:
        super().__init__(app)
        self._in_game, self._card_game = in_game, card_game
        entries = [*SHARED, *card_game.setup_entries, *([LAMP] if card_game.solver else ())]
        if card_game.entry.levels:
            entries.append(level_entry(card_game.entry.levels.setting))
        self._entries = sorted(entries, key=lambda entry: (_OF_1989 + _ADDED).index(entry.key))
        self._cursor = ListCursor(len(entries))

    def bindings(self) -> list[Binding]:
        at = self._cursor.at
        return [
            *(
                Binding(entry.key, partial(self._pick, at))
                for at, entry in enumerate(self._entries)
            ),
            *self._cursor.bindings("Choose"),
            Binding("LEFT", partial(self._step, -1), "←"),
            Binding("RIGHT", partial(self._step, 1), "→"),
            Binding("SPACE", partial(self._pick, at), "Space", "Change", button=""),
            *self._page_key(),
            Binding(("F10", "ENTER", "ESC"), self.close, "F10", "Leave", spare="ESC"),
            self.help_key(),
        ]

    def help_notes(self) -> list[str]:
        notes = [_explained(entry, self.settings) for entry in self._card_game.setup_entries]
        return ["", f"# {self._card_game.entry.title}'s own", *notes] if notes else []

    def _page_key(self) -> list[Binding]:
        other = partial(self._cursor.go_to, _NARROW_PAGE if self._cursor.at < _NARROW_PAGE else 0)
        return [Binding(("PGDN", "PGUP"), other, "PgDn", "More")] if self.app.bounds.narrow else []

    def _pick(self, at: int) -> None:
        self._cursor.go_to(at)
        if opens := _OPENS.get(self._entries[at]):
            self.app.push(opens(self.app))
        else:
            self._step(1)

    def _step(self, step: int) -> None:
        switch = self._entries[self._cursor.at].switch
        if isinstance(switch, Switch):
            self.app.preferences.step(switch.setting, step)
        else:
            self._pick(self._cursor.at)

    def _remark(self) -> str:
        entry = self._entries[self._cursor.at]
        value = self.settings[entry.switch.setting] if isinstance(entry.switch, Switch) else None
        later = self._in_game and entry.fixed_for_a_game
        remark = entry.remark(value)
        return f"{remark} From the next game." if later else remark

    def paint(self, canvas: Canvas) -> None:
        room = paint_backdrop(
            canvas, self.program, self.live_keys(), "Setup Menu" if self.large else ""
        )
        if self.large:
            self._paint_large(canvas, room)
            return
        inside = paint_sheet(canvas, room.centered(64, len(self._entries) + 5), "Setup Menu")
        original = sum(entry.key in _OF_1989 for entry in self._entries)
        # A short screen may have no room for the rules.
        ruled = inside.height > len(self._entries) + 2
        for at in range(len(self._entries)):
            self._paint_entry(canvas, inside.row(at + (ruled and at >= original)), at)
        if ruled:
            canvas.rule(inside.row(original))
        if inside.height > len(self._entries) + 1:
            canvas.rule(inside.row(-2))
        canvas.centered(inside.row(-1), self._remark(), "panel good")
        canvas.announcement += self._remark()

    def _words(self, at: int) -> tuple[str, str]:
        switch = self._entries[at].switch
        return (
            (switch, "") if isinstance(switch, str) else (switch.label, switch.shown(self.settings))
        )

    def _paint_large(self, canvas: Canvas, room: Rect) -> None:
        entries, remark = room.split_rows(_LIST_ROWS, REST)
        places = entries.centered(78).grid(1 if room.narrow else 3, button_height(room))
        for place, at in zip(places, self._cursor.page(len(places)), strict=False):
            name, shown = self._words(at)
            key = "" if self.app.tapping else f"{self._entries[at].key} "
            paint_list_button(canvas, place, key + name, shown, at == self._cursor.at)
            canvas.target(place, partial(self._pick, at))
        canvas.fill(remark, "panel")
        paint_words(canvas, remark, self._remark(), "panel good", centered=True)
        canvas.announcement = "{} {}. {}".format(*self._words(self._cursor.at), self._remark())

    def _paint_entry(self, canvas: Canvas, line: Rect, at: int) -> None:
        entry, (name, shown) = self._entries[at], self._words(at)
        mark, key, label, value = line.centered(52).split(2, 3, REST, 9)
        canvas.text(key, entry.key, "panel key")
        leader = canvas.text(label, name, "panel").inset(1)
        if shown:
            canvas.fill(leader, "panel faint", "·")
            canvas.text(value, shown, "panel" if shown == "Off" else "panel value")
        canvas.target(line, partial(self._pick, at))
        if at == self._cursor.at:
            canvas.text(mark, "►", "panel value")
            canvas.text(label, name, "panel value")
            canvas.announcement = f"{name} {shown}. "
