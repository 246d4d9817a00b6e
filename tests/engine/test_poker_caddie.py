from fractions import Fraction
from random import Random
from statistics import fmean

import pytest

from retro.assets import AssetError
from retro.builders.program import program_files
from retro.engine import IllegalMoveError
from retro.engine.cards import PACK, Card
from retro.engine.history import History
from retro.engine.poker import Position, caddie, deal, parse_move, table
from retro.engine.poker.estimate import estimated_scores
from retro.engine.poker.fair import ask_caddie, play_deal
from retro.engine.poker.features import features
from retro.engine.poker.review import Decision, decisions, judge
from retro.engine.poker.sight import card_set, sight_of
from retro.engine.slices import finish


def cards(text):
    return tuple(None if word == "--" else Card.parse(word) for word in text.split())


def random_moves(number, count):
    return Random(number).sample(range(25), count)


def played_at_random(number, count):
    return History(deal(number), random_moves(number, count)).position


def unseen_in(position):
    return [card for card in PACK if card not in position.square and card != position.in_hand]


def plain_expectation(position, move):
    """By trying every card that could come in every place, through the rules."""
    after = position.play(move)
    if after.stuck:
        return after.score
    nexts = [after._replace(to_come=(card,)) for card in unseen_in(position)]
    best = [max(plain_expectation(now, place) for place in now.legal_moves()) for now in nexts]
    return Fraction(sum(best), len(best))


ROYAL_DRAW = Position(
    cards("""
        TS 2C -- -- --
        JS -- 7D -- --
        QS -- -- -- --
        KS -- -- -- --
        -- -- -- -- --"""),
    cards("AS") + tuple(card for card in PACK if card.rank in range(3, 7)) + cards("8C 8D"),
)


@pytest.mark.parametrize("placed", [0, 6, 13, 21, 22, 23])
def test_other_cards_to_come_never_change_the_advice(placed):
    position = played_at_random(placed + 1, placed)
    others = Random(placed).sample(unseen_in(position), 24 - placed)
    changed = position._replace(to_come=(position.in_hand, *others))
    assert changed != position
    assert sight_of(changed) == sight_of(position)
    assert list(caddie(changed).items()) == list(caddie(position).items())


@pytest.mark.parametrize(("placed", "deals"), [(24, 10), (23, 10), (22, 1)])
def test_the_last_three_cards_agree_with_a_plain_exact_calculation(placed, deals):
    for number in range(1, deals + 1):
        position = played_at_random(number, placed)
        exact = {move: float(plain_expectation(position, move)) for move in position.legal_moves()}
        assert caddie(position) == exact, number


def test_estimates_of_late_squares_are_close_to_the_exact_scores():
    errors = []
    for number in range(1, 16):
        position = played_at_random(number, 22)
        exact = caddie(position)
        sights = [sight_of(position.play(move)) for move in exact]
        estimates = finish(estimated_scores(sights))
        errors += [a - b for a, b in zip(estimates, exact.values(), strict=True)]
    assert abs(fmean(errors)) < 0.5
    assert fmean(map(abs, errors)) < 1


@pytest.mark.parametrize("placed", range(0, 26, 5))
def test_the_keys_are_the_legal_moves_best_first_and_equal_ones_in_order(placed):
    position = played_at_random(40, placed)
    advice = caddie(position)
    assert list(advice) == sorted(position.legal_moves(), key=lambda move: -advice[move])


@pytest.mark.parametrize("placed", [3, 10, 18])
def test_turning_the_square_over_or_swapping_its_lines_changes_no_expected_score(placed):
    position, chance = played_at_random(placed, placed), Random(placed)
    rows, columns = chance.sample(range(5), 5), chance.sample(range(5), 5)
    old_places = [5 * row + column for column in columns for row in rows]
    turned = position._replace(square=tuple(position.square[place] for place in old_places))
    advice = {old_places[move]: expected for move, expected in caddie(turned).items()}
    assert advice == caddie(position)


def test_it_completes_a_royal_flush():
    (move, best), (_, second), *_ = caddie(ROYAL_DRAW).items()
    assert move == parse_move("E1")
    assert best > second + 50


def test_a_played_deal_follows_the_advice_at_every_position():
    position = deal(3001)
    score, moves = finish(play_deal(position))
    for move in moves:
        assert next(iter(caddie(position))) == move
        position = position.play(move)
    assert (len(moves), position.score) == (25, score)
    assert finish(play_deal(position)) == (score, ())


def test_it_plays_far_better_than_chance_and_expects_about_its_usual_score():
    # Chance makes about 14, and a deal varies by about 30: the benchmark has the real measure.
    assert fmean(finish(play_deal(deal(number))).score for number in range(3002, 3005)) > 80
    assert max(caddie(deal(3002)).values()) == pytest.approx(126, abs=3)


def test_questions_advanced_in_turn_keep_their_own_answers():
    positions = [played_at_random(6, 8), played_at_random(7, 15), played_at_random(8, 22)]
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
    assert rounds > 30


@pytest.mark.parametrize(
    ("line", "elsewhere", "kind", "counts"),
    [
        ("7C 7D 2S", "7H 2C", "pair", {"pairs": (2, 1)}),
        ("7C 7D 2S 2H", "", "two-pairs", {"pairs": (0, 4)}),
        ("2H 9H", "KH 9C", "suited", {"pairs": (5, 0), "flush": (10, 0)}),
        ("5C 6D 7C 8C", "9C 9D 9H 9S 4C", "connected", {"pairs": (12, 0), "straight": (1, 3)}),
        (
            "TS JS QS",
            "8S",
            "suited-connected",
            {"pairs": (9, 0), "flush": (9, 0), "straight": (3, 15), "straight-flush": (1, 1)},
        ),
    ],
)
def test_a_lines_features_count_its_outs_and_are_in_the_table(line, elsewhere, kind, counts):
    unseen = card_set(set(PACK) - set(cards(f"{line} {elsewhere}")))
    found = features(card_set(cards(line)), unseen)
    topics = {"base": (0, 0)} | counts
    assert found == [(len(cards(line)), kind, topic, *pair) for topic, pair in topics.items()]
    assert all(any(map(any, table.weights(feature))) for feature in found)


def test_a_damaged_row_of_the_table_is_named(monkeypatch):
    monkeypatch.setattr(table, "_rows", lambda: {"9 pair base 0 0": "1 2 x"})
    with pytest.raises(AssetError, match=r"poker_caddie\.txt: '9 pair base 0 0' needs 48"):
        table.weights((9, "pair", "base", 0, 0))


def test_the_table_is_shipped_with_the_program():
    assert "retro/config/poker_caddie.txt" in program_files(without=())


def test_every_placement_but_the_first_and_last_is_a_decision():
    moves = random_moves(1, 25)
    found = decisions(deal(1), moves)
    assert [decision.moves_made for decision in found] == list(range(1, 24))
    assert [decision.played for decision in found] == moves[1:24]
    assert [decision.position for decision in found] == History(deal(1), moves).positions[1:24]
    with pytest.raises(IllegalMoveError):
        decisions(deal(1), [0, 0])


def test_an_estimated_cost_is_a_mistake_only_over_a_point():
    position = played_at_random(1, 19)
    verdicts = [finish(judge(Decision(19, position, move))) for move in position.legal_moves()]
    assert any(0 < verdict.cost < 1 for verdict in verdicts)
    assert any(verdict.mistake for verdict in verdicts)
    assert all(verdict.mistake == (verdict.cost > 1) for verdict in verdicts)


def test_an_exact_cost_is_a_mistake_if_it_would_show_at_all():
    costs = []
    for number in range(1, 11):
        position = played_at_random(number, 23)
        exact = {move: plain_expectation(position, move) for move in position.legal_moves()}
        worst = min(exact, key=exact.get)
        verdict = finish(judge(Decision(23, position, worst)))
        costs.append(max(exact.values()) - exact[worst])
        assert verdict.cost == pytest.approx(float(costs[-1]))
        assert verdict.mistake == (costs[-1] > 0.05)
        assert exact[verdict.preferred] == max(exact.values())
    assert any(0.05 < cost < 1 for cost in costs)
