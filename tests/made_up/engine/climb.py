"""Climb: play each card that outranks the last, or deal past it. It has no solver."""

from typing import NamedTuple

from retro.engine.cards import Card, shuffled_pack
from retro.engine.errors import IllegalMoveError


class Position(NamedTuple):
    deck: tuple[Card, ...]
    pile: tuple[Card, ...] = ()

    @property
    def score(self):
        return 10 * len(self.pile)

    @property
    def won(self):
        return len(self.pile) == 2

    @property
    def stuck(self):
        return not self.deck

    def legal_moves(self):
        return [move for move in "P" if self.refusal(move) is None]

    def refusal(self, move):
        if not self.deck:
            return "The deck is empty"
        too_low = move == "P" and self.pile and self.deck[0].rank <= self.pile[-1].rank
        return "That card is too low" if too_low else None

    def play(self, move):
        if reason := self.refusal(move):
            raise IllegalMoveError(reason)
        return Position(self.deck[1:], self.pile + self.deck[:1] if move == "P" else self.pile)


def deal(number):
    return Position(tuple(shuffled_pack(number)))


def format_layout(position):
    return " ".join(map(str, position.deck)) + "\n"


parse_move = format_move = str
