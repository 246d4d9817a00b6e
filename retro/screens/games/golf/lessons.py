"""The caddie's words in a review: why a move was a mistake, as the player can check."""

from collections.abc import Callable, Sequence

from retro.engine.cards import RANK_NAMES, RANKS, Card
from retro.engine.golf.rules import DEAL, Move, Position
from retro.engine.verdicts import Verdict
from retro.prose import counted


def _longest_run(position: Position, move: Move) -> list[str]:
    """The most cards that can be played one after another, beginning with this one."""
    seen: dict[tuple[object, ...], list[str]] = {}

    def run_from(at: Position, move: Move) -> list[str]:
        after = at.play(move)
        key = (after.base, *map(len, after.columns))
        if key not in seen:
            runs = (run_from(after, m) for m in after.legal_moves() if m != DEAL)
            seen[key] = [after.base.name, *max(runs, key=len, default=[])]
        return seen[key]

    return run_from(position, move)


def reason(verdict: Verdict[Position, Move]) -> str:
    """What a player could have seen on the table, where there is something simple to see."""
    position, played, preferred = (
        verdict.decision.position,
        verdict.decision.played,
        verdict.preferred,
    )
    if preferred is None:
        return "With ADVANCED scoring, every two cards that you deal add a stroke."
    if played is None:
        if preferred == DEAL:
            return f"The deck still had {counted(len(position.deck), 'card')} to start a run with."
        return f"You could still have played {position.columns[preferred - 1][-1].name}."
    if preferred == DEAL:
        card = position.columns[played - 1][-1].name
        return f"Deal, and keep {card}. It is worth more in a later run than it is now."
    theirs = _longest_run(position, preferred)
    run = " ".join(theirs[:5]) + (" and more" if len(theirs) > 5 else "")
    if played == DEAL:
        return f"Before dealing, you could have played {run}."
    own = _longest_run(position, played)
    if _points_the_way(verdict, lambda move: len(_longest_run(position, move))):
        return f"{run} is a run of {len(theirs)}. From your {own[0]}, the longest is {len(own)}."
    return _better_card(verdict, position.columns[preferred - 1], position.columns[played - 1])


def _points_the_way(verdict: Verdict[Position, Move], merit: Callable[[Move], int]) -> bool:
    """Whether a rule of thumb is true here.

    It must favour the caddie's card over the player's, and so much favour none that was worse.
    """
    played, expected = verdict.decision.played, {c.move: c.expected for c in verdict.choices}
    assert played and verdict.preferred
    needed = merit(verdict.preferred)
    rivals = (move for move in expected if move and expected[move] >= expected[played])
    return all(merit(move) < needed for move in rivals)


def _better_card(
    verdict: Verdict[Position, Move], theirs: Sequence[Card], yours: Sequence[Card]
) -> str:
    """Why the top of one column goes before another's, when its run doesn't tell."""
    position, name = verdict.decision.position, theirs[-1].name
    fits, columns = position.rules.fits, position.columns

    def takers(card: Card) -> int:
        return sum(fits(card.rank, other.rank) for other in position.deck)

    if _points_the_way(verdict, lambda move: -takers(columns[move - 1][-1])):
        ranks = (rank for rank in RANKS if fits(theirs[-1].rank, rank))
        needed = " or ".join(
            f"{RANK_NAMES[rank].split()[1].replace('Six', 'Sixe')}s" for rank in ranks
        )
        left = takers(theirs[-1])
        count = (
            f"No {needed} are"
            if not left
            else f"Of the {needed}, only {left} {'is' if left == 1 else 'are'}"
        )
        return f"{count} left in the deck, so take {name} now."
    if _points_the_way(verdict, lambda move: len(columns[move - 1])):
        heights = f"{name} is on a column of {len(theirs)}, and yours on one of {len(yours)}"
        return f"{heights}. Clear tall columns first."
    tops = [cards[-1] for cards in columns if cards and cards != theirs]
    for under in theirs[-2:-1]:
        for top in tops:
            if fits(under.rank, top.rank) or fits(top.rank, under.rank):
                return f"Taking {name} uncovers {under.name}, which makes a run with {top.name}."
    return f"{name} did better when the caddie tried the deck in many orders."
