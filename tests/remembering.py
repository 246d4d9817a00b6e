"""Tests of the screens play the same few deals again and again, so each search is run only once."""

from functools import cache
from pkgutil import resolve_name

# Each is pure, and is named where its callers look it up.
SEARCHES = (
    "retro.engine.golf.fair.weigh",
    "retro.screens.games.golf.game.search",
    "retro.engine.poker.fair.weigh",
    "retro.screens.games.solitude.assistance.search",
    "retro.screens.games.solitude.main.search",
)


def remembering(search):
    """A repeat takes as many slices as the search did, so its answer comes in the same frame."""
    finished = {}

    def remembered(*arguments):
        key = tuple(tuple(each) if isinstance(each, list) else each for each in arguments)
        if key in finished:
            slices, answer = finished[key]
            yield from [None] * slices
            return answer
        work, slices = search(*arguments), 0
        while True:
            try:
                next(work)
            except StopIteration as stop:
                finished[key] = slices, stop.value
                return stop.value
            slices += 1
            yield

    return remembered


@cache
def remembering_searches():
    return {name: remembering(resolve_name(name)) for name in SEARCHES}
