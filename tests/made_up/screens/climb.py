"""Climb at the card table: only what every game must supply."""

from functools import partial

from retro.games import GAMES
from retro.screens.cardgame.game import DECK, CardGame, Pick, Words
from retro.screens.cardgame.layout import Areas, Spot, usual_panels
from retro.screens.cardgame.opening import open_table
from retro.screens.cards.flight import Lying
from retro.textmode.geometry import Rect

_DECK, _NEXT, _PILE = (Rect(x, 3, 7, 5) for x in (2, 11, 20))


class Climb(CardGame):
    entry = GAMES["climb"]
    original, goal, emblem = "nobody's game", "Play two cards that climb.", "2S 4H"
    scores = {"S": range(0, 21, 10)}

    def areas(self, bounds):
        return Areas(usual_panels(bounds), Spot.of_card(_DECK))

    def place(self, position, view):
        deck = [Lying(card, _DECK, face_up=False) for card in position.deck[1:]]
        showing = [Lying(card, _NEXT) for card in position.deck[:1]]
        return deck + showing + [Lying(card, _PILE) for card in position.pile]

    def spots(self, position, bounds):
        return {0: Spot.of_card(_NEXT)}

    def pick(self, position, spot, held):
        return Pick(moves=("P",))

    def deal_move(self, position):
        return "D"

    def spots_of(self, position, move):
        return [0 if move == "P" else DECK]

    def words(self, position, move):
        return Words("play it", "played it") if move == "P" else Words("deal", "dealt")


CARD_GAME = Climb()
first_screen = partial(open_table, CARD_GAME)
