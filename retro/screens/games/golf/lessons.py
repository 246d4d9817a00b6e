"""The caddie's words in a review: why a move was a mistake, and the whole hole summed up."""

from collections.abc import Sequence

from retro.engine.cards import Card
from retro.engine.golf.review import summarise
from retro.engine.golf.rules import DEAL, Move, Position
from retro.engine.slices import Sliced
from retro.engine.verdicts import Verdict


def strokes(amount: float) -> str:
    return f"{abs(amount):.1f} strokes"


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
    run = " ".join(theirs[:5]) + " and more" * (len(theirs) > 5)
    if played == DEAL:
        return (
            f"You passed up the run {run}."
            if theirs[1:]
            else "A card was playable, and it was not one worth saving."
        )
    if len(theirs) > len(own := _longest_run(position, played)):
        return f"Look for the longer run: {run}, against your {len(own)}."
    return _better_card(position, position.columns[preferred - 1], position.columns[played - 1])


def _better_card(position: Position, theirs: Sequence[Card], yours: Sequence[Card]) -> str:
    """Why the top of one column goes before another's, when its run is no longer."""
    fits, name = position.rules.fits, theirs[-1].name

    def takers(card: Card) -> int:
        return sum(fits(card.rank, other.rank) for other in position.deck)

    if (few := takers(theirs[-1])) < (many := takers(yours[-1])):
        return (
            f"Clear hard cards first: {few or 'none'} to come could take {name}, "
            f"and {many} your {yours[-1].name}."
        )
    if len(theirs) > len(yours):
        return "Dig into the taller column: it hides more cards."
    tops = [cards[-1] for cards in position.columns if cards and cards != theirs]
    for under in theirs[-2:-1]:
        for top in tops:
            if fits(under.rank, top.rank) or fits(top.rank, under.rank):
                return f"Look under a card: {under.name} would link with {top.name}."
    return f"Taking {name} leaves a layout that suits more of the cards to come."


def summary(
    start: Position, score: int, verdicts: Sequence[Verdict[Position, Move]]
) -> Sliced[str]:
    summary = yield from summarise(start, score, verdicts)
    gave = f"gave away {strokes(summary.given_away)}" if summary.given_away else "gave nothing away"
    luck = "bad luck cost" if summary.luck > 0 else "good luck saved"
    return (
        f"You made {summary.score}; the caddie expected {summary.expected:.1f}. "
        f"You {gave}, and {luck} {abs(summary.luck):.1f}."
    )
