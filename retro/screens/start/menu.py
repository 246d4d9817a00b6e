"""The start menu."""

from datetime import date
from functools import partial
from typing import NamedTuple

from retro.games import GAMES, Game
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action, Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import Role
from retro.screens.framework.screen import Screen
from retro.screens.games.opening import open_game
from retro.screens.widgets.big_letters import paint_big
from retro.screens.widgets.buttons import paint_slab
from retro.screens.widgets.keys import paint_key_bar
from retro.screens.widgets.list_cursor import ListCursor
from retro.storage.book.pages import Stage
from retro.storage.files import Files
from retro.textmode.events import key_for
from retro.textmode.geometry import REST, Rect

# Each suit's distance from the middle of the screen.
_SUITS: tuple[tuple[int, str, Role], ...] = (
    (-26, "♠", "title"),
    (-22, "♥", "title flag"),
    (21, "♦", "title flag"),
    (25, "♣", "title"),
)


class Entry(NamedTuple):
    """Its key is its name's first letter."""

    name: str
    remark: str
    start: Action


def _waiting(game: Game, files: Files, today: date) -> tuple[str, str]:
    """Words on the unfinished games, if there are any, and on today's."""
    book = game.book(files)
    begun = [page for page in book.recent.pages if page.stage == Stage.BEGUN]
    first = book.read(begun[0]) if begun else None
    more = f" and {len(begun) - 1} more" if len(begun) > 1 else ""
    daily = f"Daily {game.daily}: {'done' if book.latest_days()(today) else 'to play'}"
    return f"Waiting: {book.summary(first).title}{more}" if first else "", daily


class StartMenu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._entries = (
            *(
                Entry(game.title, game.remark, partial(open_game, app, game))
                for game in GAMES.values()
            ),
            Entry("Manual", "The rules and the keys", app.show_help),
            Entry("DOS Prompt", "Your scores and logs", self._open_prompt),
        )
        self._cursor = ListCursor(len(self._entries))
        self._waiting: dict[str, tuple[str, str]] = {}

    def _open_prompt(self) -> None:
        from retro.screens.dos.prompt import Prompt  # Left until now, for a quick start.

        self.app.push(Prompt(self.app, StartMenu))

    def update(self) -> None:
        files, today = self.app.files, self.app.outside.now().date()
        self._waiting = {game.title: _waiting(game, files, today) for game in GAMES.values()}

    def bindings(self) -> list[Binding]:
        leave = self.close if self.app.outside.abilities.quits else partial(self._start, -1)
        return [
            *(
                Binding((key_for(entry.name[0]), key_for(at + 1)), partial(self._start, at))
                for at, entry in enumerate(self._entries)
            ),
            *self._cursor.bindings("Choose"),
            Binding("ENTER", partial(self._start, self._cursor.at), "Enter", "Start", button=""),
            self.help_key(),
            Binding(("F10", "ESC"), leave, "F10", "Quit", spare="Q"),
        ]

    def _start(self, at: int) -> None:
        self._cursor.go_to(at)
        self._entries[at].start()

    def paint(self, canvas: Canvas) -> None:
        canvas.announcement = f"Start menu: {self._entries[self._cursor.at].name}"
        room = paint_key_bar(canvas, self.live_keys())
        (self._paint_narrow if room.narrow else self._paint_wide)(canvas, room)

    def _paint_narrow(self, canvas: Canvas, room: Rect) -> None:
        paint_big(canvas, room.below(1), "RETRO", "title letters", "title letters low")
        canvas.centered(room.row(5), "♠  S O L I T A I R E  ♦", "title bright")
        for at, entry in enumerate(self._entries):
            place = room.below(7 + 4 * at).split_rows(3)[0].inset(1)
            ink: Role = "panel choice" if at == self._cursor.at else "touch key"
            face = paint_slab(canvas, place, ink).inset(1)
            canvas.text(face, "► " * (at == self._cursor.at) + entry.name.upper(), ink)
            waiting, daily = self._waiting.get(entry.name, ("", ""))
            canvas.right_aligned(face, daily, ink)
            canvas.text(face.row(1), entry.remark, ink)
            canvas.text(face.row(2), waiting[: face.width], ink)
            canvas.target(place, partial(self._start, at))

    def _paint_wide(self, canvas: Canvas, room: Rect) -> None:
        banner, rest = room.split_rows(9, REST)
        paint_big(canvas, banner.below(1), "RETRO", "title letters", "title letters low")
        paint_big(canvas, banner.below(5), "SOLITAIRE", "title bright", "title")
        for offset, suit, role in _SUITS:
            canvas.draw(banner.width // 2 + offset, 2, suit, role)
        # A game has a second line, for what is waiting.
        heights = [2 + (entry.name in self._waiting) for entry in self._entries]
        inside = canvas.window(rest.centered(72, sum(heights) + 3), "").inset(2).below(1)
        for at, place in enumerate(inside.split_rows(*heights)):
            self._paint_entry(canvas, place.row(0), at)

    def _paint_entry(self, canvas: Canvas, line: Rect, at: int) -> None:
        entry = self._entries[at]
        chosen: Role | None = "panel choice" if at == self._cursor.at else None
        _, key, name, remark = line.split(2, 3, 15, REST)
        canvas.fill(line, chosen or "panel")
        canvas.text(key, entry.name[0], chosen or "panel key")
        canvas.text(name, entry.name, chosen or "panel value")
        canvas.text(remark, entry.remark, chosen or "panel")
        waiting, daily = self._waiting.get(entry.name, ("", ""))
        rest = canvas.text(line.moved(0, 1).after(5), waiting, "panel good")
        canvas.right_aligned(rest.inset(1), daily, "panel faint")
        canvas.target(line._replace(height=2), partial(self._start, at))
