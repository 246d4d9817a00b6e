"""Opening a game of the list."""

from importlib import import_module

from retro.games import Game
from retro.screens.framework.app import App
from retro.screens.framework.open_request import OpenRequest


def open_game(app: App, game: Game, request: OpenRequest | None = None) -> None:
    """Its module's `first_screen` makes the screen that it opens on."""
    module = import_module(f"retro.screens.games.{game.name}")
    app.push(module.first_screen(app, request or OpenRequest()))
