"""FreeCell's solver: the search, and then its steps made into a line that a person might play."""

from retro.engine.cards import Card
from retro.engine.columns import HOME, Transfer, automatic_moves, home_rank
from retro.engine.freecell.rules import Move, Position
from retro.engine.freecell.search import Found, Search, Step
from retro.engine.slices import Sliced, finish
from retro.engine.solution import Solution

# Positions. Each takes about 400 bytes, with the moves that it queues.
LIMIT, TABLE_LIMIT = 1_000_000, 120_000
_SHORT_TRIES = (*[500] * 4, *[1500] * 4, *[5000] * 3)


def solve(position: Position) -> Solution[Move]:
    """A win, though not the shortest, or else the line that gets the most cards home."""
    return finish(search(position, LIMIT))


def search(start: Position, limit: int) -> Sliced[Solution[Move]]:
    found = yield from _settle(start, limit)
    steps = yield from _shortened(start, found.steps)
    position, moves = start, list[Move]()
    for card, onto in steps:
        if card.rank > home_rank(position.homes, card.suit):
            move = move_for(position, (card, onto))
            assert move
            moves.append(move)
            position = position.play(move)
            # In the table's order, so that following hints stays on the line.
            for move in automatic_moves(position):
                moves.append(move)
                position = position.play(move)
            yield
    return Solution(found.winnable, position.score, tuple(moves), found.winnable is False)


def verdict(position: Position, limit: int) -> Sliced[bool | None]:
    return (yield from _settle(position, limit)).winnable


def _settle(start: Position, limit: int) -> Sliced[Found]:
    """A search that goes astray stays astray for long, so several short ones come first."""
    for seed, positions in enumerate(_SHORT_TRIES):
        found = yield from Search(start, seed).run(min(limit, positions))
        if found.winnable is not None:
            return found
    return (yield from Search(start).run(limit))


def move_for(position: Position, step: Step) -> Move | None:
    card, onto = step
    if isinstance(onto, str):
        return Transfer(card, onto)
    # A card that it was to go on may have gone home by itself. Then so can this one.
    if isinstance(onto, Card) and onto.rank <= home_rank(position.homes, onto.suit):
        return Transfer(card, HOME)
    end = (onto,) if onto else ()
    ends = (at for at, column in enumerate(position.columns, 1) if column[-1:] == end)
    return next((Transfer(card, at) for at in ends), None)


def _positions(position: Position, steps: list[Step]) -> list[Position] | None:
    """The position after each step, or None if one is refused."""
    positions = []
    for step in steps:
        move = move_for(position, step)
        if move is None or position.refusal(move):
            return None
        positions.append(position := position.play(move))
    return positions


def _shortened(start: Position, steps: list[Step]) -> Sliced[list[Step]]:
    """Where a card moves twice, let it wait and move once, or go to its second place at once."""
    position, at = start, 0
    while at < len(steps):
        card = steps[at][0]
        again = next((later for later in range(at + 1, len(steps)) if steps[later][0] == card), 0)
        between = steps[at + 1 : again]
        for fewer in ([*between, steps[again]], [steps[again], *between]) if again else ():
            if _positions(position, fewer):
                steps = [*steps[:at], *fewer, *steps[again + 1 :]]
                break
        else:
            positions = _positions(position, steps[at : at + 1])
            assert positions
            position, at = positions[0], at + 1
        yield
    return steps
