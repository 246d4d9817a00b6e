from functools import cache
from itertools import permutations
from random import Random

import pytest

from retro.engine.accordion import DEAL, Card, Position, Rules, deal, solve
from retro.engine.accordion.rules import Pile
from retro.engine.accordion.solver import TABLE_LIMIT, search, verdict
from retro.engine.cards import PACK
from retro.engine.history import History
from retro.engine.slices import finish

each_scoring = pytest.mark.parametrize(
    "rules", [Rules(), Rules(advanced=True)], ids=["standard", "advanced"]
)


def plain_best(start):
    """The best score, by trying every legal move in every position."""

    @cache
    def best(position):
        return max([position.score, *(best(position.play(m)) for m in position.legal_moves())])

    return best(start)


def late_position(chance, count, rules):
    """This many cards on top of the piles or in the deck, and the rest of the pack under them."""
    cards = chance.sample(PACK, count)
    dealt = chance.choice([1, 3, count - 2, count, count])
    under = chance.choices(range(dealt), k=52 - count)
    piles = tuple(Pile(cards[place], 1 + under.count(place)) for place in range(dealt))
    return Position(piles, tuple(cards[dealt:]), rules)


def check_line(start, solution):
    """The line is legal, and it reaches the score with its last move and no sooner."""
    *earlier, last = History(start, solution.moves).positions
    assert last.score == solution.best
    assert all(position.score < solution.best for position in earlier)


@each_scoring
def test_late_answers_equal_a_plain_search(rules):
    chance, verdicts = Random(1989), set()
    for _ in range(60):
        position = late_position(chance, chance.randrange(4, 12), rules)
        best, solution = plain_best(position), solve(position)
        assert (solution.winnable, solution.best, solution.proven) == (best == 520, best, True)
        assert finish(verdict(position)) == solution.winnable
        check_line(position, solution)
        verdicts.add(solution.winnable)
    assert verdicts == {True, False}


def test_the_solver_matches_exactly_the_cards_that_the_rules_do():
    for left, right in permutations(PACK, 2):
        position = Position((Pile(left, 51), Pile(right)), ())
        assert finish(verdict(position)) == (not position.stuck), (left, right)


@each_scoring
def test_new_deals_are_won(rules):
    for number in range(1, 7):
        start = deal(number, rules)
        solution = finish(search(start, TABLE_LIMIT))
        assert (solution.winnable, solution.best, solution.proven) == (True, 520, True)
        check_line(start, solution)


@each_scoring
def test_following_one_hint_at_a_time_reaches_the_best_score(rules):
    chance = Random(7)
    for _ in range(10):
        position = late_position(chance, 10, rules)
        best = plain_best(position)
        while moves := solve(position).moves:
            position = position.play(moves[0])
        assert position.score == best


def test_a_card_is_dealt_only_when_it_is_needed():
    five, six = Card(5, "H"), Card(6, "H")
    position = Position((Pile(five, 49), Pile(six)), (Card(9, "C"), Card(2, "S")))
    assert solve(position) == (False, 500, ((six, five),), True)
    advanced = position._replace(rules=Rules(advanced=True))
    assert solve(advanced) == (False, 508, ((six, five), DEAL, DEAL), True)


def test_a_finished_game_needs_no_moves():
    assert solve(Position((Pile(Card(5, "H"), 52),), ())) == (True, 520, (), True)
    stuck = Position((Pile(Card(5, "H"), 30), Pile(Card(6, "C"), 22)), ())
    assert solve(stuck) == (False, 300, (), True)


def test_a_search_that_reaches_its_limit_says_that_it_does_not_know():
    assert finish(verdict(deal(1), 100)) is None
    solution = finish(search(deal(1), 100))
    assert (solution.winnable, solution.proven) == (None, False)
    check_line(deal(1), solution)


@each_scoring
def test_no_limit_makes_a_search_claim_what_is_false(rules):
    chance = Random(3)
    for _ in range(12):
        position = late_position(chance, 10, rules)
        best = plain_best(position)
        for limit in (0, 5, 50, 500):
            solution = finish(search(position, limit))
            assert solution.winnable in (None, best == 520)
            assert solution.best == best or not solution.proven
            check_line(position, solution)


def test_searches_advanced_in_turn_keep_their_own_answers():
    running = {number: search(deal(number)) for number in (1, 2)}
    solutions, rounds = {}, 0
    while running:
        rounds += 1
        for number, work in list(running.items()):
            try:
                next(work)
            except StopIteration as stop:
                solutions[number] = stop.value
                del running[number]
    assert solutions == {number: solve(deal(number)) for number in (1, 2)}
    assert rounds > 50
