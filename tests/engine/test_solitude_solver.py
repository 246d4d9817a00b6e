"""Solitude's solver, checked against searches that use nothing but the rules."""

import random
from collections import Counter

import pytest

from retro.engine.slices import finish
from retro.engine.solitude import solver
from retro.engine.solitude.challenge import UNWINNABLE
from retro.engine.solitude.log import parse_move
from retro.engine.solitude.packed import changes, key_of, make_move, pack
from retro.engine.solitude.rules import MONTHS, SLOTS, Flip, Mode, Position, deal
from retro.engine.solitude.solver import PLAY_LIMIT, Solution, search, solve
from retro.engine.solitude.tidy import tidy


def tiles(names):
    return tuple(MONTHS.index(name) for name in names.split())


def layout(*stacks, homes=("",) * 4, flips=""):
    return Position(
        tuple(map(tiles, stacks)), tuple(map(tiles, homes)), tuple(s in flips for s in "ABCDE")
    )


def line(text):
    return tuple(parse_move(move.strip()) for move in text.split(","))


def wins(position, moves):
    for move in moves:
        position = position.play(move)
    return position.won


def unpruned_verdict(position):
    seen, waiting = {position}, [position]
    while waiting:
        position = waiting.pop()
        if position.won:
            return True
        children = [position.play(move) for move in position.legal_moves()]
        for child in sorted(children, key=lambda child: -child.tiles_left):
            if child not in seen:
                seen.add(child)
                waiting.append(child)
    return False


def small_position(rng):
    """A few neighbouring months, on so few stacks and home areas that many positions are lost."""
    first = rng.randrange(12)
    months = [(first + step) % 12 for step in rng.sample(range(6), rng.randint(3, 4))]
    homes = [(month,) * rng.randrange(4) for month in months[: rng.randint(1, 2)]]
    pile = list((Counter(months * 4) - Counter(sum(homes, ()))).elements())
    rng.shuffle(pile)
    count = rng.randint(2, 3)
    stacks = tuple(tuple(pile[stack::count]) for stack in range(count))
    return Position(stacks, tuple(homes), tuple(rng.random() < 0.25 for _ in stacks))


def wander(rng, position, steps):
    """The positions of a random walk."""
    for _ in range(steps):
        yield position
        if not (moves := list(position.legal_moves())):
            return
        position = position.play(rng.choice(moves))


def positions_in_play(rng, games):
    """Full-size positions from all stages of a game: a way along a win, and then astray."""
    for number in games:
        position = deal(number, Mode.NORMAL)
        moves = solve(position).moves
        for move in moves[: rng.randrange(len(moves))]:
            position = position.play(move)
        yield from wander(rng, position, 40)


def test_verdicts_equal_an_unpruned_search_on_small_positions():
    rng = random.Random(1995)
    outcomes = Counter()
    for _ in range(600):
        position = small_position(rng)
        solution = solve(position)
        assert solution.winnable is unpruned_verdict(position), position
        assert wins(position, solution.moves) is solution.winnable, position
        outcomes[solution.winnable, any(isinstance(move, Flip) for move in solution.moves)] += 1
    assert min(outcomes[False, False], outcomes[True, False], outcomes[True, True]) >= 20


def test_verdicts_equal_an_unpruned_search_after_careless_openings():
    rng = random.Random(2)
    outcomes = Counter()
    for number in range(1, 61):
        *_, position = wander(rng, deal(number, Mode.HARD), 7)
        solution = finish(search(position, 600))
        if solution.winnable is False:
            assert not unpruned_verdict(position), position
        outcomes[solution.winnable] += 1
    assert outcomes[False] >= 20


YEAR = " ".join(MONTHS)
CORNERS = [
    layout(YEAR, "DEC", "", "", "JUN", flips="AC"),  # a run that ends with the month before its own
    layout("MAY " * 3 + "JUL " * 4 + "SEP " * 3 + "DEC", "JAN", "JAN FEB", "MAR DEC", "DEC"),
]


def test_packed_moves_reach_the_same_positions_as_the_rules():
    full_stacks = empty_stacks = 0
    for position in [*CORNERS, *positions_in_play(random.Random(3), range(1, 31))]:
        stacks = pack(position)
        welcome = [month for month in range(12) if position.home_for(month) is not None]
        reached = {key_of(stacks)}
        for source, rest, target, moved, _ in changes(stacks, welcome):
            after = stacks.copy()
            after[source], after[target] = rest, moved
            reached.add(key := key_of(after))
            after = stacks.copy()
            assert pack(position.play(make_move(after, key))) == after
        legal = {key_of(pack(position.play(move))) for move in position.legal_moves()}
        assert reached == legal | {key_of(stacks)}, position
        full_stacks += SLOTS in map(len, position.stacks)
        empty_stacks += () in position.stacks
    assert min(full_stacks, empty_stacks) >= 20


def test_wins_from_the_middle_of_a_game():
    positions = list(positions_in_play(random.Random(4), range(31, 41)))[::10]
    solutions = [(position, finish(search(position, 3_000))) for position in positions]
    won = [(position, solution.moves) for position, solution in solutions if solution.winnable]
    assert len(won) >= 20
    assert all(wins(position, moves) for position, moves in won)


@pytest.mark.parametrize("mode", Mode)
def test_first_games_are_won_briskly_without_flips_or_loops(mode):
    solutions = []
    for number in range(1, 16):
        visited = [deal(number, mode)]
        solutions.append(solution := solve(visited[0]))
        for move in solution.moves:
            assert not isinstance(move, Flip)
            visited.append(visited[-1].play(move))
        assert solution.winnable and visited[-1].won
        assert len({position.stacks for position in visited}) == len(visited)
        assert finish(tidy(visited[0], solution.moves)) == solution.moves
    assert sum(solution.expanded for solution in solutions) <= 1_200 * len(solutions)
    assert max(len(solution.moves) for solution in solutions) <= 90


def test_hard_4311_is_won():
    position = deal(4311, Mode.HARD)
    assert wins(position, solve(position).moves)


def test_normal_6639_is_won_only_with_a_flip():
    position = deal(6639, Mode.NORMAL)
    flipless, solution = solve(Position(position.stacks)), solve(position)
    assert flipless.winnable is False
    assert wins(position, solution.moves)
    assert solution.expanded > flipless.expanded  # both phases are counted


def test_running_out_of_room_without_flips_still_tries_them(monkeypatch):
    monkeypatch.setattr(solver, "_FLIPLESS_LIMIT", 10)
    assert wins(deal(1), solve(deal(1)).moves)


# The counts of reachable positions come from a search through the rules alone. The other lost
# games take too long for a test.
@pytest.mark.parametrize(("number", "reachable"), [(23611, 9_818), (11468, 40_419)])
def test_a_lost_game_is_searched_to_its_last_position(number, reachable):
    assert finish(search(deal(number, Mode.HARD), PLAY_LIMIT)) == Solution(False, (), reachable)
    assert number in UNWINNABLE[Mode.HARD]


@pytest.mark.parametrize("lost", UNWINNABLE[Mode.HARD])
def test_the_games_beside_a_lost_one_are_won_so_the_list_is_not_off_by_one(lost):
    for start in (deal(lost - 1, Mode.HARD), deal(lost + 1, Mode.HARD), deal(lost, Mode.NORMAL)):
        assert wins(start, solve(start).moves)


@pytest.mark.parametrize("limit", [0, 1, 2, 40])
@pytest.mark.parametrize("position", [deal(1), deal(1, Mode.HARD), deal(23611, Mode.HARD)])
def test_the_limit_leaves_the_verdict_open(position, limit):
    solution = finish(search(position, limit))
    assert solution[:2] == (None, ())
    assert solution.expanded <= 2 * max(limit, 1)


def test_won_and_stuck_positions():
    assert solve(layout("", "", "", "", "")) == Solution(True, (), 0)
    stuck = layout("DEC", "DEC", "DEC", "DEC", "OCT", homes=("JAN", "MAR", "MAY", "JUL"))
    assert solve(stuck) == Solution(False, (), 1)


def test_search_yields_for_every_position_expanded():
    position = deal(2, Mode.HARD)
    assert sum(1 for _ in search(position)) >= solve(position).expanded


@pytest.mark.parametrize(
    ("position", "rambling", "tidied"),
    [
        pytest.param(
            layout("JAN FEB", "JAN", ""),
            "A2-B, B2-C, C1-A, A2-Home, A1-Home, B1-Home",
            "A2-Home, A1-Home, B1-Home",
            id="loop",
        ),
        pytest.param(
            layout("JAN FEB", "MAY", ""),
            "A1-C, B1-Home, C2-Home, C1-Home",
            "B1-Home, A2-Home, A1-Home",
            id="needless move",
        ),
        pytest.param(
            layout("MAY JAN", ""),
            "A2-B, A1-Home, B1-Home",
            "A2-Home, A1-Home",
            id="stop on the way",
        ),
        pytest.param(
            layout("MAY JAN", "", homes=("MAY MAY MAY",)),
            "A2-B, A1-Home, B1-Home",
            "A2-B, A1-Home, B1-Home",
            id="needed move",
        ),
    ],
)
def test_tidy(position, rambling, tidied):
    assert finish(tidy(position, line(rambling))) == line(tidied)
