"""Turns the search's steps into moves that a person might make."""

from itertools import accumulate

from retro.engine.columns import HOME, automatic_moves, find
from retro.engine.klondike.outline import BITS, CARDS, Deal, Outline, Step
from retro.engine.klondike.rules import Move, Position
from retro.engine.slices import Sliced


def line_of(position: Position, deal: Deal, steps: list[Step]) -> Sliced[list[Move]]:
    """Whatever can be done now is done before any more cards are dealt."""
    steps = yield from _shortened(deal, steps)
    outline, moves = deal.start, list[Move]()
    while steps:
        at = _next_step(position, deal, outline, steps)
        if at is not None and (move := _move_for(position, steps[at])):
            outline = deal.after(outline, steps.pop(at))
            moves.append(move)
        elif steps[0][0] & outline.stock:
            moves.append(position.deal_move)
        else:
            moves.append(_crossing(position, steps[0]))
        position = position.play(moves[-1])
        yield
    return moves


def _after(deal: Deal, outline: Outline, steps: list[Step]) -> Outline | None:
    """None if a step is refused."""
    for step in steps:
        if not deal.allows(outline, step):
            return None
        outline = deal.after(outline, step)
    return outline


def _shortened(deal: Deal, steps: list[Step]) -> Sliced[list[Step]]:
    """Where a card moves twice, let it move once or not at all. The search makes many such detours,
    since it sends a card home whenever it could come back.
    """
    last_seen: dict[int, int] = {}
    outlines, kept = [deal.start], list[Step]()
    for step in steps:
        goal, first = deal.after(outlines[-1], step), last_seen.get(step[0], len(kept))
        between, ending = kept[first + 1 :], [*kept[first:], step]
        for fewer in (between, [step, *between], [*between, step]) if first < len(kept) else ():
            if _after(deal, outlines[first], fewer) == goal:
                ending = fewer
                break
        kept[first:], outlines[first:] = (
            ending,
            accumulate(ending, deal.after, initial=outlines[first]),
        )
        last_seen = {card: at for at, (card, _) in enumerate(kept)}
        yield
    return kept


def _next_step(position: Position, deal: Deal, outline: Outline, steps: list[Step]) -> int | None:
    """The first that can be taken now and spoils none before it. The table's own moves lead."""
    automatic = [(BITS[move.card], True) for move in automatic_moves(position)[:1]]
    top = BITS[position.waste[-1]] if position.waste else 0
    # Under Draw Three, the stock's cards must be taken in their order.
    first_of_stock = next((step for step in steps if step[0] & outline.stock), None)
    for at in sorted(range(len(steps)), key=lambda at: steps[at] not in automatic):
        step = steps[at]
        if step[0] & outline.stock and (
            step[0] != top or (deal.draw > 1 and step != first_of_stock)
        ):
            continue
        is_next_of_its_card = all(card != step[0] for card, _ in steps[:at])
        can_be_made = (
            deal.allows(outline, step) and is_next_of_its_card and _move_for(position, step)
        )
        if can_be_made and _after(deal, outline, [step, *steps[:at]]):
            return at
    return None


def _move_for(position: Position, step: Step) -> Move | None:
    moves = (move for move in position.moves_of(CARDS[step[0]]) if (move.to == HOME) == step[1])
    return next((move for move in moves if position.refusal(move) is None), None)


def _crossing(position: Position, step: Step) -> Move:
    """The run that lies on a card goes to that card's twin, so that it can go home."""
    run = find(position.columns, CARDS[step[0]])[1]
    return next(move for move in position.moves_of(run[1]) if move.to != HOME)
