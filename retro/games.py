"""The list of games. The menu, the prompt, links, the files and the command line all read it.

A game's screens are imported only when it is opened, which keeps the start quick.
"""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, NamedTuple, TypeAlias

from retro.engine.cards import LAST_DEAL
from retro.engine.solitude.rules import LAST_GAME
from retro.screens.framework.app import App
from retro.screens.framework.open_request import OpenRequest
from retro.screens.framework.screen import Screen
from retro.storage.book import Book
from retro.storage.files import Files
from retro.storage.formats import Format
from retro.storage.golf_book import GolfBook
from retro.storage.high_scores import HIGH_SCORE_FILES
from retro.storage.pages import Standing
from retro.storage.settings import Setting, Settings
from retro.storage.solitude_book import SolitudeBook

Opener: TypeAlias = Callable[[App, OpenRequest], Screen]


class Game(NamedTuple):
    title: str
    remark: str
    load: Callable[[], Opener]
    book: type[Book[Any]]
    # What a numbered game is called, which is also its flag, and how far the numbers go.
    noun: str
    last_number: int
    # For a link that names no game.
    examples: str
    # The modes that a link can name before a number. The first goes without saying.
    modes: tuple[str, ...]
    # What each day has one of.
    daily: str = "game"
    # The words that a link can have after its number.
    options: tuple[str, ...] = ()
    # Flags that name a mode and take its number, each with its help.
    number_flags: Mapping[str, str] = {}
    # Flags that name a mode, each with its help and the setting that it turns on for the run.
    mode_flags: Mapping[str, tuple[str, Setting[bool]]] = {}
    other_files: tuple[Format[Any], ...] = ()

    @property
    def name(self) -> str:
        return self.title.lower()

    @property
    def files(self) -> tuple[Format[Any], ...]:
        return self.book.FRONT, self.book.SHELF, *self.book.OLD_FILES, *self.other_files

    def resumed(self, files: Files) -> OpenRequest | None:
        """What a reload asks for in place of the number in its address: the game played last."""
        return OpenRequest(reloaded=True) if self.book(files).front.pages else None

    def waiting(self, files: Files, today: date) -> tuple[str, str]:
        """Words on the unfinished games, if there are any, and on today's."""
        book = self.book(files)
        begun = [page for page in book.front.pages if page.standing == Standing.BEGUN]
        game = book.read(begun[0]) if begun else None
        more = f" and {len(begun) - 1} more" * (len(begun) > 1)
        daily = f"Daily {self.daily}: {'done' if book.day_result(today) else 'to play'}"
        return f"Waiting: {game.summary().title}{more}" if game else "", daily

    def open(self, app: App, request: OpenRequest | None = None) -> None:
        app.push(self.load()(app, request or OpenRequest()))


def _load_golf() -> Opener:
    from retro.screens.games.golf.main import open_golf

    return open_golf


def _load_solitude() -> Opener:
    from retro.screens.games.solitude.main import Solitude

    return Solitude


GAMES = {
    game.name: game
    for game in (
        Game(
            "Golf",
            "Seven columns, one base card. 1989",
            _load_golf,
            GolfBook,
            "deal",
            LAST_DEAL,
            f"#golf/617 (1 to {LAST_DEAL}), #golf/course/9, #golf/today",
            modes=("deal", "course", "day"),
            daily="round",
            options=("standard", "advanced", "queens"),
            number_flags={"course": "play this course of nine holes"},
            other_files=tuple(HIGH_SCORE_FILES.values()),
        ),
        Game(
            "Solitude",
            "48 tiles, 60,000 games. 1995",
            _load_solitude,
            SolitudeBook,
            "game",
            LAST_GAME,
            f"#solitude/hard/17 (normal or hard, 1 to {LAST_GAME}), #solitude/today",
            modes=("normal", "hard"),
            mode_flags={"hard": ("Hard, with no flips", Settings.hard)},
        ),
    )
}
