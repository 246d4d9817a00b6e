"""The end of a game in which nothing is left to decide."""

from functools import lru_cache

from retro.engine.solitude.rules import HOME_AREAS, MONTHS, Position, SendHome


@lru_cache(maxsize=1)
def way_home(position: Position) -> list[SendHome] | None:
    """Moves that send every tile home with no other move, if there are any.

    This is asked after every move, so it works on counts, and not through `Position.play`.
    """
    stacks = position.stacks
    heights = [len(stack) for stack in stacks]
    left = [sum(stack.count(month) for stack in stacks) for month in range(len(MONTHS))]
    dead_ends: set[tuple[int, ...]] = set()

    def search(housed: frozenset[int]) -> list[SendHome] | None:
        if tuple(heights) in dead_ends:
            return None
        tops = [(at, stacks[at][height - 1]) for at, height in enumerate(heights) if height]
        if not tops:
            return []
        # Joining a month that is already home can never do harm, so that is not a choice.
        joining = [top for top in tops if top[1] in housed]
        for at, month in joining[:1] or (tops if len(housed) < HOME_AREAS else []):
            heights[at] -= 1
            left[month] -= 1
            rest = search(housed | {month} if left[month] else housed - {month})
            heights[at] += 1
            left[month] += 1
            if rest is not None:
                return [SendHome(at, heights[at] - 1), *rest]
        dead_ends.add(tuple(heights))
        return None

    return search(frozenset(home[0] for home in position.homes if home))
