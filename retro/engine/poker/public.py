"""The caddie's public face. Its workings load at the first call, which keeps the start quick."""

from retro.engine.poker.rules import Move, Position
from retro.engine.slices import finish


def caddie(position: Position) -> dict[Move, float]:
    """Each legal move's expected final score, judged without the cards to come; the best first."""
    from retro.engine.poker.fair import ask_caddie

    choices = finish(ask_caddie(position))
    return {move: expected for move, expected, _ in choices if move is not None}
