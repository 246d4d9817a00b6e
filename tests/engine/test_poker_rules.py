from collections import Counter
from contextlib import suppress
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from random import Random

import pytest

from retro.engine import IllegalMoveError, MalformedError
from retro.engine.cards import Card
from retro.engine.history import History
from retro.engine.poker.hands import HANDS, hand_of, line_score
from retro.engine.poker.rules import (
    COLUMNS,
    LINES,
    ROWS,
    Position,
    deal,
    format_layout,
    format_move,
    parse_move,
)

# The first 25 cards of the published Golf board of the same number, read across its columns.
DEAL_1 = "JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC KH 3H 2S KS 9D QD JS AS AH 3C 4C"


def cards(text):
    return tuple(None if word == "--" else Card.parse(word) for word in text.split())


def test_a_deal_is_the_first_25_cards_of_the_numbered_pack():
    assert deal(1) == Position((None,) * 25, cards(DEAL_1))
    assert deal(1).in_hand == Card(11, "D")


@pytest.mark.parametrize("number", [0, 2_147_483_648])
def test_a_deal_number_out_of_range_is_refused(number):
    with pytest.raises(MalformedError, match="1 to 2147483647"):
        deal(number)


def test_the_layout_shows_the_cards_to_come_and_the_square():
    empty = "-- -- -- -- --\n"
    assert format_layout(deal(1)) == f"Deck: {DEAL_1}\n" + empty * 5
    after = deal(1).play(parse_move("A2"))
    assert format_layout(after) == f"Deck: {DEAL_1[3:]}\n-- JD -- -- --\n" + empty * 4


def test_moves_are_written_as_a_row_and_a_column():
    names = [row + column for row in "ABCDE" for column in "12345"]
    assert [format_move(move) for move in deal(1).legal_moves()] == names
    assert [parse_move(f" {name.lower()} ") for name in names] == deal(1).legal_moves()
    for text in ("", "C", "3C", "F1", "A0", "A6", "A11", "C 3"):
        with pytest.raises(MalformedError, match="malformed move"):
            parse_move(text)


def test_the_lines_are_the_rows_and_then_the_columns():
    assert LINES == ROWS + COLUMNS
    assert " ".join(map(format_move, LINES[1])) == "B1 B2 B3 B4 B5"
    assert " ".join(map(format_move, LINES[9])) == "A5 B5 C5 D5 E5"


def test_the_table_of_hands_is_best_first():
    assert [hand.value for hand in HANDS] == [100, 75, 50, 25, 20, 15, 10, 5, 2]


@pytest.mark.parametrize(
    ("text", "name", "score"),
    [
        ("QH AH TH KH JH", "Royal flush", 100),
        ("9S TS JS QS KS", "Straight flush", 75),
        ("AS 2S 3S 4S 5S", "Straight flush", 75),
        ("7C 7D 2S 7H 7S", "Four of a kind", 50),
        ("7C 2D 2S 7H 7S", "Full house", 25),
        ("QD KD AD 2D 3D", "Flush", 20),
        ("AS 2S 3S 4S 5H", "Straight", 15),
        ("TS JS QS KS AH", "Straight", 15),
        ("7C 2D 3S 7H 7S", "Three of a kind", 10),
        ("7C 2D 2S 7H 9S", "Two pairs", 5),
        ("7C 2D 3S 7H 9S", "One pair", 2),
        ("JC QD KD AD 2D", None, 0),
        ("7C 7D 7H 7S", "Four of a kind", 0),
        ("7C 7D 7H", "Three of a kind", 0),
        ("7C 7D 2H 2S", "Two pairs", 0),
        ("7C 7D", "One pair", 0),
        ("TH JH QH KH", None, 0),
        ("", None, 0),
    ],
)
def test_a_line_holds_a_hand_at_once_and_scores_it_when_full(text, name, score):
    hand = hand_of(cards(text))
    assert (hand and hand.name, line_score(cards(text))) == (name, score)


def test_each_hand_is_as_common_as_the_textbooks_say():
    found = Counter()
    for ranks in combinations(range(1, 14), 5):
        found[line_score([Card(rank, "H") for rank in ranks])] += 4
    for ranks in combinations_with_replacement(range(1, 14), 5):
        ways = prod(comb(4, count) for count in Counter(ranks).values())
        flushes = 4 if len(set(ranks)) == 5 else 0
        found[line_score(list(map(Card, ranks, "CDHSC")))] += ways - flushes
    counts = [4, 36, 624, 3744, 5108, 10_200, 54_912, 123_552, 1_098_240]
    assert [found[hand.value] for hand in HANDS] == counts
    assert found.total() == 2_598_960


def test_only_full_lines_score():
    square = cards("""
        2H 5H 7H 9H KH
        2C 5C -- -- --
        2D -- -- -- --
        8S -- -- -- --
        8D -- -- -- --""")
    position = Position(square, ())
    assert position.score == 20 + 25
    assert position.hand_in(COLUMNS[1]).name == "One pair"
    assert position.hand_in(ROWS[1]) is None


@pytest.mark.parametrize(
    ("last_rows", "score", "won"),
    [
        ("2C 3C 4C 6C 7C  2D 3D 4D 6D 8D  KC KD KH 9S 9D", 175 + 20 + 20 + 25 + 2 * 5, True),
        ("2C 3C 4C 5C 7D  3D 2D 6D 4D 8C  4H 6H 2H 7S 3S", 175 + 2, False),
    ],
)
def test_a_full_square_is_won_by_its_score(last_rows, score, won):
    order = cards("TS JS QS KS AS  9H TH JH QH 8H " + last_rows)
    end = History(Position((None,) * 25, order), range(25)).position
    assert (end.score, end.won, end.stuck, end.in_hand) == (score, won, True, None)


def test_exactly_200_wins_but_not_before_the_square_is_full():
    order = cards("TS JS QS KS AS  JH QH KH AH TH  2C 3C 4C 5C 7D  3D 2D 6D 4D 8C  4H 6H 2H 7S 3S")
    *_, before, end = History(Position((None,) * 25, order), range(25)).positions
    assert (before.score, before.won, before.stuck) == (200, False, False)
    assert (end.score, end.won) == (200, True)


def test_a_refusal_says_why():
    started, full = deal(1).play(parse_move("C3")), History(deal(1), range(25)).position
    for position, move, reason in (
        (started, parse_move("C3"), "C3 already holds the J♦"),
        (started, -1, "There is no such place"),
        (started, 25, "There is no such place"),
        (full, 0, "The square is full"),
    ):
        with pytest.raises(IllegalMoveError, match=f"^{reason}$"):
            position.play(move)


@pytest.mark.parametrize("number", range(1, 6))
def test_each_card_goes_on_any_empty_place_and_stays_there(number):
    now, placed = deal(number), {}
    for card, move in zip(deal(number).to_come, Random(number).sample(range(25), 25), strict=True):
        accepted = {}
        for place in range(-1, 27):
            with suppress(IllegalMoveError):
                accepted[place] = now.play(place)
        assert set(now.legal_moves()) == set(accepted) == set(range(25)) - set(placed)
        assert len({now, *accepted.values()}) == len(accepted) + 1
        now, placed[move] = accepted[move], card
        assert now.square == tuple(map(placed.get, range(25)))
    assert (now.stuck, now.legal_moves()) == (True, [])
