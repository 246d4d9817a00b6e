"""The screen that a card game opens on."""

from collections.abc import Callable
from functools import partial
from typing import Any

from retro.screens.cardgame.decor import Decor
from retro.screens.cardgame.game import CardGame
from retro.screens.cardgame.guided import GuidedTable
from retro.screens.cardgame.table import Table
from retro.screens.cardgame.title import Title
from retro.screens.framework.app import App
from retro.screens.framework.open_request import OpenRequest
from retro.screens.framework.screen import Screen


def open_table(card_game: CardGame[Any, Any], app: App, request: OpenRequest) -> Screen:
    decor = Decor(card_game)
    return open_table_with(lambda: decor, app, request)


def open_table_with(decor: Callable[[], Decor], app: App, request: OpenRequest) -> Screen:
    """`decor` gives the one that the settings and the screen's width now call for."""
    if request.mode == "guide":
        return GuidedTable(app, decor().for_review)
    table = partial(Table, app, decor, request)
    return Title(app, decor().for_review, table) if request == OpenRequest() else table()
