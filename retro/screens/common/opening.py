"""Opening a game of the list."""

from datetime import date
from functools import partial
from importlib import import_module
from types import ModuleType

from retro.engine.daily import latest_day
from retro.games import Game
from retro.prose import counted
from retro.screens.framework.app import App
from retro.screens.framework.open_request import OpenRequest
from retro.screens.widgets.dialogs import Alert


def screens_of(game: Game) -> ModuleType:
    """Its `first_screen` makes the screen that it opens on. A card game also has `CARD_GAME`."""
    return import_module(f"retro.screens.games.{game.name}")


def open_game(app: App, game: Game, request: OpenRequest | None = None) -> None:
    request, today = request or OpenRequest(), app.today
    if (day := request.day(today)) and day > latest_day(today):
        _say_when_it_comes(app, game, day, today)
    else:
        app.push(screens_of(game).first_screen(app, request))


def open_guide(app: App, game: Game) -> None:
    app.push(screens_of(game).first_screen(app, OpenRequest(mode="guide")))


def _say_when_it_comes(app: App, game: Game, day: date, today: date) -> None:
    wait = counted((day - today).days, "day")
    words = f"That daily {game.daily} comes on {day:%A} {day.day} {day:%B %Y}, in {wait}."
    play_today = partial(open_game, app, game, OpenRequest(mode="today"))
    app.push(Alert(app, f"Daily {game.title}", words, ("Play Today's", play_today)))
