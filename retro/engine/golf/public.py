"""The caddie's public face. Its workings load at the first call, which keeps the start quick."""

from retro.engine.golf.rules import Move, Position
from retro.engine.slices import finish


def caddie(position: Position) -> dict[Move | None, float]:
    """Each choice's expected final score, judged without the deck's order; the best comes first.

    The keys are the legal moves, and None for stopping: under Advanced scoring, or with no move.
    """
    from retro.engine.golf.fair import ask_caddie

    return {choice.move: choice.expected for choice in finish(ask_caddie(position))}
