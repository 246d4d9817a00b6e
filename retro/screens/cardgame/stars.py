"""The marks that earn a day's stars. Each is a result that was really made with those cards."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from random import Random
from typing import Any, Literal, NamedTuple

from retro.engine.attempts import play_carelessly
from retro.engine.history import History
from retro.engine.slices import Sliced
from retro.screens.cardgame.game import CardGame

_CARELESS_PLAYS, _SENSIBLE_PLAYS = 5, 20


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


def _results(
    card_game: CardGame[Any, Any],
    starts: Sequence[Any],
    plays: int,
    play: Callable[[Any], Sliced[Any]],
) -> Sliced[list[int]]:
    """Where a win earns three stars, only the games that fell short of one."""
    results = []
    for _ in range(plays):
        ends = []
        for start in starts:
            ends.append((yield from play(start)))
        if card_game.caddie or not ends[-1].won:
            results.append(sum(measure(card_game, end) for end in ends))
    return results


def marks_of(
    card_game: CardGame[Any, Any], starts: Sequence[Any], caddie: int | None
) -> Sliced[Marks]:
    """One star is for par, the worst of a few careless games. Two lie half way from there to the
    `caddie`'s total, or without that to the best of a sensible player's games.
    """
    entry, chance = card_game.entry, Random(0).random
    low_wins = entry.book_type.low_wins or card_game.counts_piles

    def sensibly(start: Any) -> Sliced[Any]:
        yield
        return History(start, entry.fair_player.play(start, chance).moves).position

    carelessly = partial(play_carelessly, entry.engine, chance=chance)
    careless = yield from _results(card_game, starts, _CARELESS_PLAYS, carelessly)
    plays = _SENSIBLE_PLAYS if entry.levels or card_game.caddie else 0
    sensible = yield from _results(card_game, starts, plays, sensibly)
    three: int | Literal["win"] | None = caddie
    top, on_the_way = caddie, list[int]()
    if card_game.solver and not card_game.caddie:
        solution = yield from card_game.solver.search(starts[0])
        positions = History(starts[0], solution.moves).positions
        *on_the_way, top = (measure(card_game, at) for at in positions)
        three = "win" if solution.winnable else top

    # From here on, higher is better.
    sign = -1 if low_wins else 1
    least = sign * sum(measure(card_game, start) for start in starts)
    most = inf if top is None else sign * top

    def ranked(*results: int) -> list[int]:
        return sorted({sign * each for each in results if least < sign * each < most})

    between = ranked(*careless, *sensible)
    if len(between) < 2 or not plays:  # Then the scores on the solver's way must serve as well.
        between = ranked(*careless, *sensible, *on_the_way) or [sign * (top or 0)]
    one = max(min((sign * each for each in careless), default=least), between[0])
    if one not in between[:-1]:  # Careless play did so well that it would leave no room above it.
        one = between[(len(between) - 1) // 2]
    half_way = (one + (between[-1] if caddie is None else most)) / 2
    two = min(
        (each for each in between if each > one), key=lambda each: abs(each - half_way), default=one
    )
    return Marks(sign * one, sign * two, three, low_wins)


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
