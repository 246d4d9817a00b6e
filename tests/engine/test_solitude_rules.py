from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.engine import IllegalMoveError, MalformedError
from retro.engine.history import History
from retro.engine.solitude import Flip, Mode, Position, SendHome, Transfer, deal, parse_move
from tests.engine.examples import NORMAL_1_MOVES

YEAR = "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC"
NAMES = YEAR.split()


def piles(texts, count):
    months = tuple(tuple(map(NAMES.index, text.split())) for text in texts)
    return months + ((),) * (count - len(texts))


def table(*stacks, homes=()):
    return Position(piles(stacks, 5), piles(homes, 4), (True,) * 5)


def shown(stacks):
    return [" ".join(NAMES[month] for month in stack) for stack in stacks]


def after(position, *moves):
    return History(position, map(parse_move, moves)).position


def test_normal_1_is_the_published_layout():
    assert shown(deal(1, Mode.NORMAL).stacks) == [
        "NOV DEC FEB NOV JUN MAR OCT MAR AUG MAR",
        "NOV APR JUL MAY JUL AUG JAN MAY DEC FEB",
        "SEP JAN OCT FEB OCT OCT JUL DEC JUN MAY",
        "NOV DEC JUL SEP JAN MAY APR JUN JUN",
        "AUG MAR SEP APR FEB SEP AUG APR JAN",
    ]


def test_hard_1_is_the_published_layout():
    assert shown(deal(1, Mode.HARD).stacks) == [
        "JUL DEC JAN JUN AUG AUG JAN DEC APR JUL",
        "MAY OCT DEC FEB FEB SEP OCT NOV NOV JAN",
        "AUG OCT JUN JUL JUN NOV JUL JAN FEB FEB",
        "DEC APR APR MAR JUN AUG MAR MAY MAY",
        "MAY SEP MAR OCT MAR NOV APR SEP SEP",
    ]


@pytest.mark.parametrize("mode", Mode)
def test_games_are_numbered_1_to_30000(mode):
    assert deal(30_000, mode).tiles_left == 48
    for number in (0, -1, 30_001):
        with pytest.raises(MalformedError, match="1 to 30000"):
            deal(number, mode)


def test_the_manuals_examples():
    start = table("MAY MAR AUG DEC FEB", "SEP NOV MAY JAN")
    one = after(start, "A5-B")
    assert shown(one.stacks[:2]) == ["MAY MAR AUG DEC", "SEP NOV MAY JAN FEB"]
    two = after(one, "B4-A")
    assert shown(two.stacks[:2]) == ["MAY MAR AUG DEC JAN FEB", "SEP NOV MAY"]
    assert shown(after(two, "Flip A").stacks[:2]) == ["FEB JAN DEC AUG MAR MAY", "SEP NOV MAY"]


@pytest.mark.parametrize(
    ("stacks", "move", "result"),
    [
        (["JAN", "DEC"], "A1-B", ["", "DEC JAN"]),
        (["MAY NOV DEC JAN", "OCT"], "A2-B", ["MAY", "OCT NOV DEC JAN"]),
        (["MAY JUN JUL", "MAY"], "A2-B", ["MAY", "MAY JUN JUL"]),
        (["SEP MAY JUN", ""], "A2-B", ["SEP", "MAY JUN"]),
        ([YEAR, ""], "A1-B", ["", YEAR]),
        (["NOV DEC", YEAR[:-8]], "A1-B", ["", YEAR]),
    ],
    ids=["DEC to JAN", "New Year in a run", "part of a run", "to empty", "twelve", "just fits"],
)
def test_legal_transfers(stacks, move, result):
    assert shown(after(table(*stacks), move).stacks[:2]) == result


@pytest.mark.parametrize(
    ("stacks", "move", "reason"),
    [
        (["DEC", "JAN"], "A1-B", "DEC does not follow JAN"),
        (["MAY", "MAY"], "A1-B", "MAY does not follow MAY"),
        (["MAR", "JAN"], "A1-B", "MAR does not follow JAN"),
        (["FEB APR", "JAN"], "A1-B", "not in calendar order"),
        (["FEB JAN", ""], "A1-B", "not in calendar order"),
        (["NOV DEC JAN", YEAR[:-8]], "A1-B", "Stack B has too few free slots"),
        (["JAN", YEAR], "A1-B", "Stack B has too few free slots"),
        ([YEAR], "A1-A", "its own stack"),
        (["JAN"], "A2-B", "no tile in slot 2"),
        (["JAN FEB"], "A1-Home", "Only a top tile"),
        ([""], "A1-Home", "no tile in slot 1"),
        (["JAN"], "Flip A", "too few tiles"),
        ([""], "Flip A", "too few tiles"),
    ],
)
def test_illegal_moves_say_why(stacks, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        after(table(*stacks), move)


@pytest.mark.parametrize("move", [Flip(5), Flip(-1), SendHome(0, -1), Transfer(0, 1, -1)])
def test_a_stack_or_slot_that_does_not_exist_is_refused(move):
    with pytest.raises(IllegalMoveError):
        table("JAN FEB", "", "", "", "MAY JAN").play(move)


def test_a_tile_joins_its_month_at_home_before_taking_a_vacant_area():
    end = after(table("JUN MAY", homes=["", "MAY"]), "A2-Home", "A1-Home")
    assert shown(end.homes) == ["JUN", "MAY MAY", "", ""]


def test_a_fifth_month_is_refused_until_a_fourth_tile_frees_an_area():
    start = table("MAY", "FEB", homes=["JAN", "FEB FEB FEB", "MAR", "APR"])
    with pytest.raises(IllegalMoveError, match="No home area is free for MAY"):
        after(start, "A1-Home")
    assert shown(after(start, "B1-Home").homes) == ["JAN", "", "MAR", "APR"]
    assert shown(after(start, "B1-Home", "A1-Home").homes) == ["JAN", "MAY", "MAR", "APR"]


def test_each_stack_flips_once_in_normal_and_never_in_hard():
    position = deal(1, Mode.NORMAL)
    for name in "ABCDE":
        position = after(position, f"Flip {name}")
        for refusing in (position, deal(1, Mode.HARD)):
            with pytest.raises(IllegalMoveError, match=f"Stack {name} has no flip"):
                after(refusing, f"Flip {name}")


def test_the_game_is_won_by_the_last_tile():
    nearly = after(deal(1), *NORMAL_1_MOVES[:-1])
    assert (nearly.won, nearly.tiles_left) == (False, 1)
    end = after(nearly, NORMAL_1_MOVES[-1])
    assert (end.won, end.tiles_left, end.homes) == (True, 0, ((),) * 4)
    assert list(end.legal_moves()) == []


def moves_by_the_manual(position, flips):
    open_months = {area[0] for area in position.homes if area}
    for stack, tiles in enumerate(position.stacks):
        if tiles and (tiles[-1] in open_months or len(open_months) < 4):
            yield SendHome(stack, len(tiles) - 1)
        if stack in flips and len(tiles) > 1:
            yield Flip(stack)
        for slot in range(len(tiles)):
            for to, target in enumerate(position.stacks):
                joined = target[-1:] + tiles[slot:]
                in_order = all(month == (joined[0] + i) % 12 for i, month in enumerate(joined))
                if to != stack and in_order and len(target + tiles[slot:]) <= 12:
                    yield Transfer(stack, slot, to)


@settings(max_examples=30)
@given(st.integers(0, 60), st.randoms(use_true_random=True))
def test_random_play_offers_the_manuals_moves_and_loses_no_tile(opening, chance):
    # Random play from a fresh deal is soon stuck, so it starts part of the way to a win.
    position = after(deal(1), *NORMAL_1_MOVES[:opening])
    flips = set(range(5)) - ({4} if "Flip E" in NORMAL_1_MOVES[:opening] else set())
    for _ in range(40):
        tiles = Counter(sum(position.stacks + position.homes, ()))
        assert set(tiles.values()) <= {4}
        assert all(len(set(area)) <= 1 and len(area) < 4 for area in position.homes)
        moves = sorted(moves_by_the_manual(position, flips))
        assert sorted(position.legal_moves()) == moves
        if not moves:
            break
        move = chance.choice(moves)
        position = position.play(move)
        flips -= {move.stack} if isinstance(move, Flip) else set()
