from fractions import Fraction
from functools import cache
from random import Random
from statistics import fmean

import pytest

from retro.engine.golf import DEAL, Scoring, caddie, deal, solve
from retro.engine.golf.exact import is_short
from retro.engine.golf.fair import ask_caddie, play_deal
from retro.engine.golf.foresight import worth_of_choices
from retro.engine.golf.layout_rating import LayoutRating, rarity_table
from retro.engine.golf.layouts import Layouts, step_of
from retro.engine.golf.sight import cards_to_come, sight_of
from retro.engine.golf.trials import play_trials
from retro.engine.history import History
from retro.engine.slices import finish
from tests.engine.examples import ALL_RULES
from tests.engine.fair_table import ROWS

each_rule_set = pytest.mark.parametrize(
    "rules", ALL_RULES, ids=["standard", "advanced", "standard-queens", "advanced-queens"]
)


def played_until(number, rules, deck_left):
    """Random play that takes a card whenever it can, until the deck is this short."""
    position, chance = deal(number, rules), Random(number)
    while len(position.deck) > deck_left and not position.cleared:
        position = position.play(chance.choice(position.legal_moves()[:-1] or [DEAL]))
    return position


def plain_expectations(position):
    """Each choice's expected score, by trying every move and every card that could come."""
    rules = position.rules

    def stop(columns, deck):
        left = sum(map(len, columns))
        if rules.scoring is Scoring.STANDARD:
            return left
        return left + (16 - len(deck)) // 2 - (0 if left else len(deck))

    @cache
    def values(columns, base, deck):
        found = {None: stop(columns, deck)}
        for i, column in enumerate(columns if base < 13 or rules.queens_on_kings else ()):
            if column and abs(column[-1] - base) == 1:
                after = (*columns[:i], column[:-1], *columns[i + 1 :])
                found[i + 1] = min(values(after, column[-1], deck).values())
        if deck and any(columns):
            draws = [values(columns, rank, deck[:i] + deck[i + 1 :]) for i, rank in enumerate(deck)]
            found[DEAL] = Fraction(sum(min(draw.values()) for draw in draws), len(deck))
        return found

    columns = tuple(tuple(card.rank for card in column) for column in position.columns)
    return values(columns, position.base.rank, tuple(sorted(card.rank for card in position.deck)))


@each_rule_set
def test_reordering_the_deck_never_changes_the_advice(rules):
    chance = Random(16)
    for number, deck_left in ((1, 15), (2, 11), (3, 8), (4, 4)):
        position = played_until(number, rules, deck_left)
        reordered = position._replace(deck=tuple(chance.sample(position.deck, deck_left)))
        assert reordered != position
        assert sight_of(reordered) == sight_of(position)
        assert list(caddie(reordered).items()) == list(caddie(position).items())


@each_rule_set
def test_late_positions_agree_with_a_plain_exact_calculation(rules):
    for number in range(1, 31):
        position = played_until(number, rules, number % 5)
        advice, exact = caddie(position), plain_expectations(position)
        assert advice == {choice: float(exact[choice]) for choice in advice}, number
        assert exact[next(iter(advice))] == min(exact.values()), number


@each_rule_set
def test_the_keys_are_the_legal_moves_best_first_and_stopping_where_it_could_be_right(rules):
    for number in range(40, 50):
        position = played_until(number, rules, number - 39)
        advice = caddie(position)
        stopping = {None} if rules.scoring is Scoring.ADVANCED else set()
        assert set(advice) == {*position.legal_moves(), *stopping}
        assert list(advice.values()) == sorted(advice.values())
        assert advice.get(None, position.score) == position.score


@each_rule_set
def test_a_finished_hole_leaves_only_stopping(rules):
    cleared = History(deal(2, rules), solve(deal(2)).moves).position
    stuck = History(deal(1, rules), [DEAL] * 16).position
    while moves := stuck.legal_moves():
        stuck = stuck.play(moves[0])
    assert caddie(cleared) == {None: cleared.score}
    assert caddie(stuck) == {None: stuck.score}


@each_rule_set
def test_a_run_that_clears_the_layout_is_taken_however_long_the_deck(rules):
    line = solve(deal(2)).moves
    last_run = line[::-1].index(DEAL)
    position = History(deal(2, rules), line[:-last_run]).position._replace(deck=deal(2).deck[:12])
    assert not is_short(sight_of(position))
    score, moves = finish(play_deal(position))
    assert DEAL not in moves
    assert score == (-10 if rules.scoring is Scoring.ADVANCED else 0)
    assert next(iter(caddie(position).values())) == score


def test_it_stops_when_dealing_costs_more_than_it_can_win():
    rows = [row for row in ROWS if None in row.exact and row.cost(None) == 0]
    clear_cases = [row for row in rows if sorted(row.exact.values())[1] > row.exact[None] + 0.1]
    assert clear_cases
    assert all(next(iter(caddie(row.position))) is None for row in clear_cases)


@each_rule_set
def test_trials_of_unlimited_breadth_score_as_the_solver_does_and_narrow_ones_never_better(rules):
    chance, narrow_was_worse = Random(7), False
    for number in range(1, 7):
        position = played_until(number, rules, 2 * number - 1)
        sight = sight_of(position)
        decks = [tuple(chance.sample(position.deck, len(position.deck))) for _ in range(4)]
        starts = {0: position}
        starts |= {step_of(move - 1): position.play(move) for move in position.legal_moves()[:-1]}
        best = [
            [solve(start._replace(deck=deck).play(DEAL)).best for deck in decks]
            for start in starts.values()
        ]
        ranks = [[card.rank for card in deck] for deck in decks]
        wide, narrow = (
            finish(
                play_trials(sight, Layouts(sight), LayoutRating(sight), [*starts], ranks, breadth)
            )
            for breadth in (6**7, 4)
        )
        assert wide == best, number
        for found, lowest in zip(narrow, best, strict=True):
            assert all(a >= b for a, b in zip(found, lowest, strict=True)), number
        narrow_was_worse |= narrow != best
    assert narrow_was_worse


def test_a_layout_gains_by_digging_deeper_than_the_others_in_a_column():
    first, second = step_of(0), step_of(1)
    table = rarity_table([2 * first] * 40 + [2 * first + second], range(2))
    assert table[0] == table[first] == table[2 * first] < table[second] < table[2 * second]
    assert table[3 * first] == table[2 * second]


def test_an_ends_handicap_counts_only_the_cards_that_it_leaves():
    columns = ((9, 5, 6), (7,), (), (), (), (), ())
    sight = sight_of(deal(1))._replace(columns=columns)
    # Deal 1's deck has four Sixes and four Eights to take the Seven, and the Sixes take the Five.
    fitting, two_apart, in_sequence = 12 * 0.010, 0.017, -0.040
    assert worth_of_choices(sight, step_of(0)) == pytest.approx(fitting + two_apart + in_sequence)
    assert worth_of_choices(sight, 3 * step_of(0) + step_of(1)) == 0


def test_sampled_advice_is_close_to_the_exact_answers():
    rows = [row for row in ROWS[::47] if row.held_out and not is_short(sight_of(row.position))]
    costs, errors = [], []
    for row in rows:
        advice = caddie(row.position)
        costs.append(row.cost(next(iter(advice))))
        errors += [expected - row.exact[move] for move, expected in advice.items()]
    assert len(rows) > 90
    # Taking the first legal card loses 0.3 a decision, and uncorrected scores are 0.6 too low.
    assert fmean(costs) < 0.03
    assert abs(fmean(errors)) < 0.2
    assert fmean(map(abs, errors)) < 0.45


@pytest.mark.parametrize("rules", ALL_RULES[1:3], ids=["advanced", "standard-queens"])
def test_a_played_hole_follows_the_advice_at_every_position(rules):
    position = played_until(5, rules, 9)
    score, moves = finish(play_deal(position))
    assert len(moves) > 9
    for move in moves:
        assert next(iter(caddie(position))) == move
        position = position.play(move)
    assert next(iter(caddie(position).items())) == (None, score)


def test_questions_advanced_in_turn_keep_their_own_answers():
    positions = [played_until(number, ALL_RULES[0], 12) for number in (6, 7)]
    running, answers, rounds = dict(enumerate(map(ask_caddie, positions))), {}, 0
    while running:
        rounds += 1
        for place, work in list(running.items()):
            try:
                next(work)
            except StopIteration as stop:
                answers[place] = {choice.move: choice.expected for choice in stop.value}
                del running[place]
    assert answers == dict(enumerate(map(caddie, positions)))
    assert rounds > 50


def test_cards_to_come_counts_each_rank():
    # Deal 1's deck is 8 2 J 7 6 8 8 Q 6 3 8 T 6 9 2 6.
    assert list(cards_to_come(deal(1)).values()) == [0, 2, 1, 0, 0, 4, 1, 4, 1, 1, 1, 1, 0]
    assert cards_to_come(deal(1).play(DEAL))[8] == 3
