"""The end of a game in which nothing is left to decide."""

from retro.engine.solitude.rules import Position, SendHome


def way_home(position: Position) -> list[SendHome] | None:
    """Moves that send every tile home with no other move, if there are any."""
    dead_ends: set[tuple[int, ...]] = set()

    def search(at: Position) -> list[SendHome] | None:
        heights = tuple(map(len, at.stacks))
        if at.won or heights in dead_ends:
            return [] if at.won else None
        tops = (SendHome(stack, height - 1) for stack, height in enumerate(heights))
        moves = [move for move in tops if at.refusal(move) is None]
        # Joining a month that is already home can never do harm, so that is not a choice.
        joining = [m for m in moves if any(at.stacks[m.stack][-1] in home for home in at.homes)]
        for move in joining[:1] or moves:
            if (rest := search(at.play(move))) is not None:
                return [move, *rest]
        dead_ends.add(heights)
        return None

    return search(position)
