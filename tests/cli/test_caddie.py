import json

from retro.engine import golf
from retro.engine.history import History
from tests.cli.shell import assert_refused, retro


def test_caddie_prints_each_deals_line_in_order_under_the_rules_given(tmp_path):
    flags = ("--scoring", "advanced", "--queens-on-kings", "--json", "--jobs", 2)
    done = retro(tmp_path, "caddie", "golf", "1-2", *flags)
    holes = [json.loads(line) for line in done.stdout.splitlines()]
    assert [list(hole) for hole in holes] == [["deal", "score", "moves"]] * 2
    for number, hole in enumerate(holes, 1):
        start = golf.deal(number, golf.Rules(golf.Scoring.ADVANCED, queens_on_kings=True))
        end = History(start, map(golf.parse_move, hole["moves"])).position
        assert (hole["deal"], hole["score"]) == (number, end.score)
        assert next(iter(golf.caddie(end))) is None
    assert done.returncode == 0
    assert f"mean score {(holes[0]['score'] + holes[1]['score']) / 2:.2f}" in done.stderr


def test_caddie_refuses_a_deal_that_does_not_exist(tmp_path):
    assert_refused(retro(tmp_path, "caddie", "golf", "0"), 2, "RANGE")
