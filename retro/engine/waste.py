"""A deck that is dealt to a waste, which can be turned over any number of times."""

from collections.abc import Sequence

from retro.engine.cards import Card


def why_no_redeal(deck: Sequence[Card], waste: Sequence[Card]) -> str | None:
    if deck:
        return "The deck still has cards to deal"
    return None if waste else "The deck and the waste are both empty"
