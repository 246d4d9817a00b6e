"""The rules of FreeCell and Klondike."""

from functools import partial
from operator import gt
from random import Random

import pytest

from retro.engine import IllegalMoveError, MalformedError, freecell, klondike
from retro.engine.cards import PACK, Card
from retro.engine.columns import Transfer, automatic_moves, finishing_moves
from retro.engine.history import History
from retro.engine.klondike.player import play
from tests.engine.plain_columns import freecell_moves, klondike_moves, plain

VARIANTS = {
    "freecell": (freecell, freecell.Rules(), partial(freecell_moves, in_suit=False)),
    "bakers": (freecell, freecell.Rules(True), partial(freecell_moves, in_suit=True)),
    "draw one": (klondike, klondike.Rules(1), partial(klondike_moves, draw=1)),
    "draw three": (klondike, klondike.Rules(3), partial(klondike_moves, draw=3)),
}


def cards(text):
    return tuple(map(Card.parse, text.split()))


def cell_game(*columns, cells="", homes=(0, 0, 0, 0)):
    piles = (*map(cards, columns), *[()] * 8)[:8]
    return freecell.Position(piles, (*cards(cells), *[None] * 4)[:4], homes)


def klondike_game(*columns, waste="", homes=(0, 0, 0, 0), draw=1):
    piles = (*map(cards, columns), *[()] * 7)[:7]
    return klondike.Position(((),) * 7, piles, (), cards(waste), homes, klondike.Rules(draw))


def test_freecell_has_microsofts_numbers():
    assert tuple(column[0] for column in freecell.deal(1).columns) == cards(
        "JD 2D 9H JC 5D 7H 7C 5H"
    )
    assert list(map(len, freecell.deal(1).columns)) == [7, 7, 7, 7, 6, 6, 6, 6]


def test_klondike_has_pysols_layout():
    start = klondike.deal(1)
    assert (start.columns[0], start.columns[6]) == (cards("QH"), cards("AS"))
    assert (start.deck[:3], len(start.deck)) == (cards("4H AC 4D"), 24)
    assert list(map(len, start.hidden)) == [0, 1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("name", VARIANTS)
def test_the_count_of_lines_three_moves_deep_is_an_independent_programs(name):
    engine, rules, moves_of = VARIANTS[name]

    def ours(position, depth):
        moves = position.legal_moves()
        return sum(ours(position.play(move), depth - 1) for move in moves) if depth else 1

    def theirs(table, depth):
        return sum(theirs(after, depth - 1) for after in moves_of(table).values()) if depth else 1

    for number in (1, 617):
        start = engine.deal(number, rules)
        assert ours(start, 3) == theirs(plain(start), 3) > 0


@pytest.mark.parametrize("name", VARIANTS)
def test_every_move_along_a_win_is_an_independent_programs(name):
    engine, rules, moves_of = VARIANTS[name]
    start, chance = engine.deal(2, rules), Random(1)
    for position in History(start, engine.solve(start).moves).positions[:-1]:
        legal = {
            engine.format_move(move): plain(position.play(move)) for move in position.legal_moves()
        }
        assert legal == moves_of(plain(position))
        for _ in range(20):
            move = Transfer(chance.choice(PACK), chance.choice(["Home", "Cell", *range(10)]))
            assert (position.refusal(move) is None) == (str(move) in legal)


@pytest.mark.parametrize(
    "engine, texts", [(freecell, "5H-3 TS-Cell KD-Home"), (klondike, "5H-7 AS-Home D R")]
)
def test_moves_are_read_as_they_are_written(engine, texts):
    for text in texts.split():
        assert engine.format_move(engine.parse_move(f" {text.lower()} ")) == text
    for text in ("", "5H", "5H-9", "5H-0", "5X-3", "5H-", "5H-3-4", "5H-³"):
        with pytest.raises(MalformedError):
            engine.parse_move(text)


def test_a_run_that_is_too_long_is_told_how_many_could_move():
    position = cell_game("9S 8H 7S 6H 5S", "TD", "AC", "AD", "AH", "AS", "2C", cells="KS KH KD")
    with pytest.raises(IllegalMoveError, match="has 5 cards, and there is room to move only 4"):
        position.play(freecell.parse_move("9S-2"))
    assert position.refusal(freecell.parse_move("7S-8")).endswith("only 2")
    assert position.refusal(freecell.parse_move("6H-8")) is None


@pytest.mark.parametrize("made, score", [(0, 1019), (99, 920), (499, 520), (500, 520)])
def test_a_win_adds_500_less_the_moves_but_never_less_than_nothing(made, score):
    position = cell_game("KS", homes=(13, 13, 13, 12))._replace(moves_made=made)
    assert position.score == 510
    assert position.play(freecell.parse_move("KS-Home")).score == score


def test_only_a_card_that_can_never_be_needed_goes_home_by_itself():
    position = cell_game("3H 2H", "AH", "2C", "AC")
    assert " ".join(map(str, automatic_moves(position))) == "AC-Home AH-Home 2C-Home 2H-Home"
    assert len(automatic_moves(position._replace(rules=freecell.Rules(True)))) == 5


@pytest.mark.parametrize("draw, moves", [(1, 1), (3, 0)])
def test_no_card_leaves_the_waste_by_itself_under_draw_three(draw, moves):
    assert len(automatic_moves(klondike_game(waste="5S AH", draw=draw))) == moves


def test_a_game_can_be_finished_only_when_the_rest_is_all_moves_home():
    assert len(finishing_moves(cell_game("KS QS", homes=(13, 13, 13, 11)))) == 2
    assert finishing_moves(cell_game("QS KS", homes=(13, 13, 13, 11))) == []


def test_moving_a_card_back_and_forth_is_no_useful_move():
    full = ("AC 9S 8H", "AD 9C", "AH 2C", "AS 2D", "4C", "4D", "6C", "6D")
    assert cell_game(*full, cells="KS KH KD KC").legal_moves()
    assert cell_game(*full, cells="KS KH KD KC").stuck
    assert not cell_game(*full, cells="KS KH KD 5H").stuck
    circling = klondike_game("9S 8H", "9C", "KH", waste="4C 2D")
    assert circling.stuck
    assert not circling._replace(waste=cards("QS 2D")).stuck
    assert circling._replace(waste=cards("QS 2D"), rules=klondike.Rules(3)).stuck
    assert not circling._replace(waste=(), deck=cards("4C 2D")).stuck, "the deck is unseen"


def test_a_deal_draws_one_card_or_three():
    with pytest.raises(MalformedError, match="1 card or 3"):
        klondike.deal(1, klondike.Rules(2))


def gains_nothing(start):
    """A plain search of the positions themselves, with no limit."""
    start = start._replace(moves_made=0)
    seen, waiting, coming = {start}, [start], start.cards_to_come()
    while waiting:
        position = waiting.pop()
        if any(map(position.moves_of, coming)):
            return False
        for move in position.legal_moves():
            if isinstance(move, Transfer):
                after = position.play(move)._replace(moves_made=0)
                if after.hidden != start.hidden or any(map(gt, after.homes, start.homes)):
                    return False
                if after not in seen:
                    seen.add(after)
                    waiting.append(after)
    return True


@pytest.mark.parametrize("draw", [1, 3])
def test_klondike_is_stuck_just_when_a_plain_search_can_gain_nothing(draw):
    verdicts = []
    for number in (*range(1, 18), *range(28, 41)):  # On some others the plain search takes minutes.
        start = klondike.deal(number)
        end = History(start, play(start, Random(number).random).moves).position
        end = end._replace(rules=klondike.Rules(draw))
        if not end.won:
            verdicts.append(end.stuck)
            assert end.stuck == gains_nothing(end), number
    assert min(verdicts.count(True), verdicts.count(False)) >= 5
