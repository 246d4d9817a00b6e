"""What is Golf's own: its columns, its holes, its scorecard and its caddie's lessons."""

from retro.screens.cardgame.decor import Decor
from retro.screens.cardgame.opening import open_table_with
from retro.screens.framework.app import App
from retro.screens.framework.open_request import OpenRequest
from retro.screens.framework.screen import Screen
from retro.screens.games.golf.decor import GolfDecor
from retro.screens.games.golf.game import Golf
from retro.screens.games.golf.table_1989 import Decor1989, Golf1989

CARD_GAME = Golf()


def first_screen(app: App, request: OpenRequest) -> Screen:
    modern = GolfDecor(CARD_GAME)
    of_1989 = Decor1989(Golf1989(), modern)

    def decor() -> Decor:
        return of_1989 if app.settings.table == "1989" and not app.bounds.narrow else modern

    return open_table_with(decor, app, request)
