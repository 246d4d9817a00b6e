import pytest

from retro.engine import IllegalMoveError
from retro.engine.golf import DEAL, deal, parse_move
from retro.engine.golf.fair import play_deal
from retro.engine.golf.review import Decision, decisions, judge
from retro.engine.history import History
from retro.engine.slices import finish
from tests.engine.fair_table import ROWS, RULES


def sloppy_play(rules, number):
    """The table's rows of one play, and the moves that lead to the last of them."""
    rows = [row for row in ROWS if row[:3] == (rules, number, "sloppy") and len(row.exact) > 1]
    return rows, [*map(parse_move, rows[-1].moves)]


@pytest.mark.parametrize("rules", RULES)
def test_the_decisions_are_the_positions_with_a_choice(rules):
    number = next(row.deal for row in ROWS if row.rules == rules and row.held_out)
    rows, moves = sloppy_play(rules, number)
    found = decisions(deal(number, RULES[rules]), moves)
    assert [decision.position for decision in found] == [row.position for row in rows]
    assert [decision.played for decision in found] == [
        (*moves, None)[decision.moves_made] for decision in found
    ]


def review(start, moves):
    return [finish(judge(decision)) for decision in decisions(start, moves)]


def test_a_review_blames_the_real_mistakes():
    rows, moves = sloppy_play("standard", 6)
    verdicts = review(deal(6), moves)
    stopped = rows[-1].position.score
    costs = [row.cost(v.decision.played) for row, v in zip(rows[:-1], verdicts, strict=False)]
    costs.append(stopped - min(rows[-1].exact.values()))
    assert max(costs) > 1
    for verdict, cost in zip(verdicts, costs, strict=True):
        assert verdict.cost == pytest.approx(cost, abs=0.6, rel=0.25)
        assert verdict.mistake == (cost > 0) or 0 < cost < 1


def test_a_difference_too_small_to_be_sure_of_is_no_mistake():
    # Columns 4 and D are worth 9.891 and 10.096.
    position = deal(1).play(DEAL)
    verdicts = [finish(judge(Decision(1, position, move))) for move in (4, DEAL)]
    assert max(verdict.cost for verdict in verdicts) > 0
    assert not any(verdict.mistake for verdict in verdicts)


def test_giving_up_at_once_gives_away_all_that_the_deal_offered():
    (verdict,) = review(deal(1), [])
    assert (verdict.decision.played, verdict.preferred, verdict.mistake) == (None, DEAL, True)
    assert verdict.cost == pytest.approx(35 - 9.661, abs=1)


def test_the_caddies_own_play_gives_nothing_away():
    _, moves = sloppy_play("advanced", 3)
    start = next(p for p in History(deal(3, RULES["advanced"]), moves).positions if len(p.deck) < 8)
    verdicts = review(start, finish(play_deal(start)).moves)
    assert len(verdicts) > 5
    assert all((v.cost, v.preferred) == (0, v.decision.played) for v in verdicts)


def test_an_illegal_line_is_refused():
    with pytest.raises(IllegalMoveError):
        decisions(deal(1), [1])
