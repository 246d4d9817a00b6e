"""The start menu, where a day begins and ends: the games, what waits, and today's."""

from functools import partial

from retro.games import GAMES, Game
from retro.prose import counted
from retro.screens.common.invitations import open_pasted
from retro.screens.common.opening import open_game
from retro.screens.daily.today import TodayWatcher
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.open_request import OpenRequest
from retro.screens.framework.outside import CopyLink
from retro.screens.framework.screen import Screen
from retro.screens.start.menu_picture import Listed, paint_menu
from retro.screens.widgets.keys import paint_key_bar
from retro.screens.widgets.list_cursor import ListCursor
from retro.storage.book.saved_games import Status
from retro.textmode.events import key_for

# The key of each game's daily, in the order of the list.
_DAILY_KEYS = dict(zip(GAMES, "5678901234", strict=False))


class StartMenu(Screen):
    route_name = "menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = list(GAMES.values())
        self._cursor = ListCursor(len(self._games))
        self._watcher = TodayWatcher(app.files)
        self.on_paste = partial(open_pasted, app)
        for book in self._watcher.books.values():
            if not book.recent.saved_games:  # The only file that the menu reads may have been lost.
                book.repair()
        self._read_books()

    # These are whole screens, and the menu shows sooner without them.

    def _open_prompt(self) -> None:
        from retro.screens.dos.prompt import Prompt

        self.app.push(Prompt(self.app, StartMenu))

    def _open_studio(self) -> None:
        from retro.screens.cards.studio.color_screen import ColorScreen

        self.app.push(ColorScreen(self.app))

    def open_today(self) -> None:
        from retro.screens.daily.today_screen import TodayScreen

        self.app.push(TodayScreen(self.app, self._watcher))

    def _copy(self) -> None:
        from retro.screens.daily.today_screen import results_in_words

        today = self.app.today
        self.app.request(CopyLink("", results_in_words(self._watcher, today, today)))

    def update(self) -> None:
        self._read_books()

    def follow(self) -> bool:
        before = self._today, self._waiting
        if not self.covered:
            self._read_books()
        if (self._today, self._waiting) != before:
            self.app.repaint()
        return False

    def _read_books(self) -> None:
        """It reads only each book's small file of recent games."""
        self._today = self._watcher.on(self.app.today)
        # By game: how many are unfinished, and the title of the latest.
        self._waiting: dict[str, tuple[int, str]] = {}
        for game in self._games:
            book = self._watcher.books[game.name]
            begun = [saved for saved in book.recent.saved_games if saved.status == Status.BEGUN]
            if begun and (latest := book.read(begun[0])):
                self._waiting[game.name] = len(begun), book.summary(latest).title

    def _play(self, game: Game, request: OpenRequest | None = None) -> None:
        self._cursor.go_to(self._games.index(game))
        open_game(self.app, game, request)

    def _play_daily(self, game: Game) -> None:
        self._play(game, OpenRequest(mode="today"))

    def bindings(self) -> list[Binding]:
        keys = [Binding(key_for(game.key), partial(self._play, game)) for game in self._games]
        for name, key in _DAILY_KEYS.items():
            keys.append(Binding(key_for(key), partial(self._play_daily, GAMES[name])))
        for game in self._today.to_play[:1]:
            keys.append(Binding("T", partial(self._play_daily, game)))
        prompt = self._open_prompt
        keys += [
            Binding(("UP", "LEFT"), partial(self._cursor.move, -1), repeats=True),
            Binding(("DOWN", "RIGHT"), partial(self._cursor.move, 1), repeats=True),
            Binding("ENTER", partial(self._play, self._games[self._cursor.at])),
            Binding("Y", self.open_today, "Y", "Today"),
        ]
        if self._today.done and self.app.outside.abilities.copies_links:
            keys.append(Binding("R", self._copy, "R", "Copy Results", button="Copy"))
        keys += [
            Binding("C", self._open_studio, "C", "Card Studio", button="Cards"),
            Binding("M", self.app.show_help, "M", "Manual"),
            Binding("D", prompt, "D", "DOS Prompt", button="DOS"),
        ]
        if self.app.outside.abilities.quits:
            return [*keys, Binding(("F10", "ESC"), self.close, "F10", "Quit", spare="Q")]
        return [*keys, Binding(("F10", "ESC"), prompt)]

    def paint(self, canvas: Canvas) -> None:
        room = paint_key_bar(canvas, self.shown_keys())
        listed = [
            Listed(
                game,
                *self._waiting.get(game.name, (0, "")),
                daily_key=_DAILY_KEYS.get(game.name, ""),
                daily_is_done=game in self._today.done,
                play=partial(self._play, game),
                play_daily=partial(self._play_daily, game),
            )
            for game in self._games
        ]
        paint_menu(canvas, room, listed, self._cursor.at, self._streak_words, self.app.tapping)
        canvas.announcement = f"Start menu: {self._games[self._cursor.at].title}"

    @property
    def _streak_words(self) -> str:
        """There are none until there is a streak to keep."""
        today = self._today
        done = f"{len(today.done)} of {len(self._games)} today"
        return f"Streak: {counted(today.streak, 'day')}, {done}" if today.streak else ""
