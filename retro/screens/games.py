"""The list of games. The menu, the prompt, links, the files and the command line all read it.

A game's screens are imported only when it is opened, which keeps the start quick.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

from retro.engine.golf.rules import LAST_DEAL
from retro.engine.solitude.rules import LAST_GAME
from retro.screens.app import App
from retro.screens.screen import Screen
from retro.screens.wish import Wish
from retro.storage.files import Files
from retro.storage.formats import Format
from retro.storage.golf_games import CHOSEN_DEAL, ORDINARY_GAME
from retro.storage.golf_records import GOLF_RECORDS
from retro.storage.high_scores import HIGH_SCORE_FILES
from retro.storage.settings import Setting, Settings
from retro.storage.solitude_games import SOLITUDE_GAME, unfinished_game
from retro.storage.solitude_records import SOLITUDE_RECORDS

Opener: TypeAlias = Callable[[App, Wish], Screen]


class Game(NamedTuple):
    title: str
    remark: str
    load: Callable[[], Opener]
    files: tuple[Format[Any], ...]
    # What a numbered game is called, which is also its flag, and how far the numbers go.
    noun: str
    last_number: int
    # What to open on a reload, in place of the number in the address.
    resumed: Callable[[Files], Wish | None]
    # The modes that a link can name. The first goes without saying.
    modes: tuple[str, ...] = ()
    # Flags that name a mode, each with its help and the setting that it turns on for the run.
    mode_flags: Mapping[str, tuple[str, Setting[bool]]] = {}

    @property
    def name(self) -> str:
        return self.title.lower()

    def open(self, app: App, wish: Wish | None = None) -> None:
        app.push(self.load()(app, wish or Wish()))


def _load_golf() -> Opener:
    from retro.screens.golf.main import open_golf

    return open_golf


def _load_solitude() -> Opener:
    from retro.screens.solitude.main import Solitude

    return Solitude


def _golf_resumed(files: Files) -> Wish | None:
    chosen = files.load(CHOSEN_DEAL)
    return None if chosen is None else Wish(None if chosen.over else chosen.hole.deal)


def _solitude_resumed(files: Files) -> Wish | None:
    saved = unfinished_game(files)
    return Wish(saved.number, saved.mode.value) if saved else None


GAMES = {
    game.name: game
    for game in (
        Game(
            "Golf",
            "Seven columns, nine holes. 1989",
            _load_golf,
            (ORDINARY_GAME, CHOSEN_DEAL, GOLF_RECORDS, *HIGH_SCORE_FILES.values()),
            "deal",
            LAST_DEAL,
            _golf_resumed,
        ),
        Game(
            "Solitude",
            "48 tiles, 60,000 games. 1995",
            _load_solitude,
            (SOLITUDE_GAME, SOLITUDE_RECORDS),
            "game",
            LAST_GAME,
            _solitude_resumed,
            modes=("normal", "hard"),
            mode_flags={"hard": ("Hard, with no flips", Settings.hard)},
        ),
    )
}


def load_every_game() -> None:
    """For a quiet moment after the start, so that no key has to wait for an import."""
    for game in GAMES.values():
        game.load()
