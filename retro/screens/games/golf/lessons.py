"""The caddie's words in a review: why a move was a mistake, and the whole hole summed up."""

from collections.abc import Callable, Sequence

from retro.engine.cards import Card
from retro.engine.golf.review import summarise
from retro.engine.golf.rules import DEAL, Move, Position
from retro.engine.golf.solver import search
from retro.engine.slices import Sliced
from retro.engine.verdicts import Verdict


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
        return "Each two cards dealt add a stroke."
    if played is None:
        return "Don't stop while the layout can still get smaller."
    if preferred == DEAL:
        return "This time, save the card: it can link a longer run later."
    theirs = _longest_run(position, preferred)
    run = " ".join(theirs[:5]) + (" and more" if len(theirs) > 5 else "")
    if played == DEAL:
        return (
            f"You passed up the run {run}."
            if theirs[1:]
            else "A card was playable, and it was not one worth saving."
        )
    own = _longest_run(position, played)
    if _points_the_way(verdict, lambda move: len(_longest_run(position, move))):
        return f"Look for the longer run: {run}, against your {len(own)}."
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
        return (
            f"Clear hard cards first: {takers(theirs[-1]) or 'none'} to come could take {name}, "
            f"and {takers(yours[-1])} your {yours[-1].name}."
        )
    if _points_the_way(verdict, lambda move: len(columns[move - 1])):
        return "Dig into the taller column: it hides more cards."
    tops = [cards[-1] for cards in columns if cards and cards != theirs]
    for under in theirs[-2:-1]:
        for top in tops:
            if fits(under.rank, top.rank) or fits(top.rank, under.rank):
                return f"Look under a card: {under.name} would link with {top.name}."
    return f"Taking {name} leaves a layout that suits more of the cards to come."


def summary(
    start: Position, end: Position, verdicts: Sequence[Verdict[Position, Move]]
) -> Sliced[str]:
    """It says which figure was known when, since luck can put them in any order."""
    score, expected, given_away, luck = yield from summarise(start, end.score, verdicts)
    best = (yield from search(start)).best
    causes = f"mistakes cost {given_away:.1f}" if given_away else "no mistakes"
    if round(luck, 1):
        causes += f", {'bad luck cost' if luck > 0 else 'good luck saved'} {abs(luck):.1f}"
    return (
        f"With the deck unseen, the caddie expected {expected:.1f}. "
        f"As it lay, {best} was possible. You made {score}: {causes}."
    )
