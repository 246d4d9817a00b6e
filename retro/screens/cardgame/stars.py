"""The marks that earn a day's stars. Each is a result that was really made with those cards."""

from collections.abc import Sequence
from random import Random
from typing import Any, Literal, NamedTuple

from retro.engine.attempts import play_carelessly
from retro.engine.history import History
from retro.engine.slices import Sliced
from retro.screens.cardgame.game import CardGame

_PLAYS = 5


class Marks(NamedTuple):
    """Scores, or piles in a game that counts them."""

    one: int
    two: int
    # None until a slow caddie has played the cards.
    three: int | Literal["win"] | None
    low_wins: bool

    def stars(self, made: int, won: bool) -> int:
        assert self.three is not None
        sign = -1 if self.low_wins else 1
        if won if self.three == "win" else sign * made >= sign * self.three:
            return 3
        return (sign * made >= sign * self.one) + (sign * made >= sign * self.two)


def measure(card_game: CardGame[Any, Any], position: Any) -> int:
    return (
        len(position.piles) + len(position.deck) if card_game.counts_piles else int(position.score)
    )


def marks_of(
    card_game: CardGame[Any, Any], starts: Sequence[Any], caddie: int | None
) -> Sliced[Marks]:
    """One star is for par, the worst of a few careless games. Two lie half way from there to three.

    `caddie` is its total on these deals. Without that, the best of the other games stands in.
    """
    engine, chance = card_game.entry.engine, Random(0).random
    low_wins = card_game.entry.book_type.low_wins or card_game.counts_piles
    sign, three = -1 if low_wins else 1, caddie
    # From here on, higher is better.
    careless, others = list[int](), list[int]()
    for _ in range(_PLAYS):
        ends = []
        for start in starts:
            ends.append((yield from play_carelessly(engine, start, chance)))
        careless.append(sign * sum(measure(card_game, end) for end in ends))
    if card_game.caddie:
        player = card_game.entry.fair_player
        for _ in range(4 * _PLAYS):
            ends = [History(start, player.play(start, chance).moves).position for start in starts]
            others.append(sign * sum(measure(card_game, end) for end in ends))
            yield
    elif card_game.solver:
        solution = yield from card_game.solver.search(starts[0])
        others = [
            sign * measure(card_game, at) for at in History(starts[0], solution.moves).positions
        ]
        three = None if solution.winnable else sign * others[-1]
    top = sign * three if three is not None else max(others, default=max(careless) + 1)
    at_start = sign * sum(measure(card_game, start) for start in starts)
    between = sorted({each for each in (*careless, *others) if at_start < each < top}) or [top]
    one = max(min(careless), between[0])
    if one not in between[:-1]:  # Careless play did so well that it would leave no room above it.
        one = between[(len(between) - 1) // 2]
    half_way = (one + (top if three is not None else between[-1])) / 2
    two = min(
        (each for each in between if each > one), key=lambda each: abs(each - half_way), default=one
    )
    needs_win = three is None and not card_game.caddie
    return Marks(sign * one, sign * two, "win" if needs_win else three, low_wins)


def marks_in_words(card_game: CardGame[Any, Any], marks: Marks) -> str:
    one, two, three, low_wins = marks
    less = " piles or fewer" if card_game.counts_piles else " or less" if low_wins else ""
    if card_game.caddie:
        top = "matching the caddie" if three is None else f"the caddie's {three}"
    else:
        top = "a win" if three == "win" else str(three)
    return f"One star for {one}{less}, two for {two}, and three for {top}."


def marks_in_short(marks: Marks, gap: str = "   ") -> str:
    three = ".." if marks.three is None else marks.three
    return gap.join((f"☼ {marks.one}", f"☼☼ {marks.two}", f"☼☼☼ {three}"))
