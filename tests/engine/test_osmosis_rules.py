from random import Random

import pytest

from retro.engine import IllegalMoveError, MalformedError
from retro.engine.cards import PACK, shuffled_pack
from retro.engine.osmosis import (
    DEAL,
    REDEAL,
    Card,
    Position,
    deal,
    format_layout,
    format_move,
    parse_move,
)

DEAL_1 = """\
Deck: KS 9D QD JS AS AH 3C 4C 5C TS QH 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D \
8C TC 6S 9C 2H 6H
Row 1: 2S
JD 5D KD AD
2D 7H KC QC
9H 7C 9S KH
JC 5H 5S 3H
"""


def cards(text):
    return tuple(map(Card.parse, text.split()))


def four_piles(text):
    return (*map(cards, text.split("/")), (), (), ())[:4]


def position(packets="", rows="2S", waste="", deck=""):
    return Position(four_piles(packets), four_piles(rows), cards(waste), cards(deck), base_rank=2)


def play(start, line):
    for text in line.split():
        start = start.play(parse_move(text))
    return start


def test_deal_1_goes_round_the_packets_and_begins_a_row():
    start, pack = deal(1), shuffled_pack(1)
    assert format_layout(start) == DEAL_1
    assert start.free_cards() == list(pack[12:16])
    assert (start.rows, start.waste, start.deck) == (((pack[16],), (), (), ()), (), pack[17:])
    assert start.score == 75


def test_a_layout_in_play_shows_the_waste_the_rows_and_the_gaps():
    now = position("5H", rows="2S 5S/2H", waste="3C", deck="4C")
    lines = ["Deck: 4C", "Waste: 3C", "Row 1: 2S 5S", "Row 2: 2H", "5H", "--", "--", "--"]
    assert format_layout(now).splitlines() == lines


def test_exactly_the_cards_that_the_rules_name_have_a_row():
    now = position(rows="2S 5S 9S/2H 5H/2C")
    expected = {"9H": 1, "5C": 2, "2D": 3} | {rank + "S": 0 for rank in "A34678TJQK"}
    placed = {card for row in now.rows for card in row}
    rows = {str(card): now.row_for(card) for card in PACK if card not in placed}
    assert {card: row for card, row in rows.items() if row is not None} == expected


def test_a_played_card_scores_75_and_lies_in_its_row_by_rank():
    after = play(position("3C AS/2D", waste="4C 9S"), "9S 2D AS")
    assert after == position("3C", rows="AS 2S 9S/2D", waste="4C")
    assert after.score == 300


def test_dealing_turns_three_cards_or_as_many_as_are_left():
    start = position(deck="3C 4C 5C 6C 7C")
    assert play(start, "D") == position(waste="3C 4C 5C", deck="6C 7C")
    assert play(start, "D D") == position(waste="3C 4C 5C 6C 7C")


def test_turning_the_waste_over_deals_nothing_yet():
    end = play(deal(1), "D " * 12)
    assert (deal(1).deal_move, end.deal_move) == (DEAL, REDEAL)
    assert end.play(REDEAL) == deal(1)._replace(redealt=True)


def test_all_52_cards_win_at_3900():
    rows = tuple(tuple(card for card in PACK if card.suit == suit) for suit in "CDHS")
    last = position("KS")._replace(rows=(*rows[:3], rows[3][:-1]))
    end = play(last, "KS")
    assert (last.won, end.won, end.stuck) == (False, True, True)
    assert (end.score, end.legal_moves()) == (3900, [])


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("TH", "10♥ must wait until 10♠ is in the row above"),
        ("5D", "5♦ has no row yet, and only a Two begins one"),
        ("3S", "3♠ is not on top of its packet"),
        ("4S", "4♠ is not on top of the waste"),
        ("5S", "5♠ is still in the deck"),
        ("2H", "2♥ is already in its row"),
        ("R", "The deck still has cards to deal"),
    ],
)
def test_a_refusal_says_why(move, reason):
    with pytest.raises(IllegalMoveError) as error:
        play(position("3S TH", rows="2S/2H", waste="4S 5D", deck="5S"), move)
    assert str(error.value) == reason


def test_there_is_no_dealing_without_cards():
    assert position("5H", waste="5D").refusal(DEAL) == "The deck is empty"
    assert position("5H").refusal(REDEAL) == "The deck and the waste are both empty"


@pytest.mark.parametrize(
    ("waste", "deck", "stuck"),
    [
        ("", "5S 3C 4C 6C", True),
        ("", "3C 4C 5S 6C", False),
        ("", "3C 4C 6C 5S", False),  # The last card always comes up.
        ("3C", "4C 6C 5S 7C", False),  # Only in this pass.
        ("3C", "4C 5S 6C 7C", False),  # Only in the next.
        ("3C", "5S 4C 6C 7C", True),
    ],
)
def test_a_game_is_stuck_when_dealing_brings_up_nothing_that_fits(waste, deck, stuck):
    assert position("9S 9H", waste=waste, deck=deck)._replace(redealt=True).stuck == stuck


def test_a_game_is_not_called_stuck_until_the_deck_has_been_seen():
    now = position("9H", deck="3C 4C 5C 6C")
    assert [play(now, line).stuck for line in ("", "D", "D D", "D D R")] == [0, 0, 1, 1]


def test_random_play_keeps_the_pack_and_knows_when_it_is_stuck():
    chance = Random(75)
    for number in range(1, 21):
        now, idle = deal(number), []
        # Thirty deals with nothing to play have been twice round the deck.
        while (moves := now.legal_moves()) and len(idle) < 30:
            piles = (*now.packets, *now.rows, now.waste, now.deck)
            assert sorted(card for pile in piles for card in pile) == sorted(PACK)
            if moves == [now.deal_move]:
                idle.append(now)
            else:
                assert not any(earlier.stuck for earlier in (*idle, now))
                idle = []
            move = chance.choice(moves)
            assert parse_move(format_move(move)) == move
            now = now.play(move)
        assert now.stuck


def test_moves_are_read_in_any_case():
    written = [format_move(parse_move(text)) for text in ("5h", " 10d ", "d", "R")]
    assert written == ["5H", "TD", "D", "R"]


@pytest.mark.parametrize("text", ["", "1", "W", "5H+8C", "deal"])
def test_a_malformed_move_is_refused(text):
    with pytest.raises(MalformedError, match="malformed move"):
        parse_move(text)
