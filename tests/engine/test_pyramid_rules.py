from itertools import combinations
from random import Random

import pytest

from retro.engine import IllegalMoveError, MalformedError
from retro.engine.cards import PACK, shuffled_pack
from retro.engine.pyramid import (
    DEAL,
    REDEAL,
    Card,
    Position,
    Rules,
    deal,
    format_layout,
    format_move,
    parse_move,
)

REDEALS = Rules(redeals=True)
DEAL_1 = """\
Deck: AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
Stock: 4H
JD
2D 9H
JC 5D 7H
7C 5H KD KC
9S 5S AD QC KH
3H 2S KS 9D QD JS
AS AH 3C 4C 5C TS QH
"""


def cards(text):
    return tuple(None if word == "--" else Card.parse(word) for word in text.split())


def position(pyramid="", waste="", stock="--", deck="", **fields):
    places = (*cards(pyramid), *[None] * 28)[:28]
    return Position(places, *cards(stock), cards(waste), cards(deck), **fields)


def play(start, line):
    for text in line.split():
        start = start.play(parse_move(text))
    return start


def test_deal_1_is_the_numbered_pack_from_the_apex_down():
    start = deal(1)
    assert format_layout(start) == DEAL_1
    assert (*start.places, start.stock, *start.deck) == shuffled_pack(1)
    assert (start.waste, start.score, start.rules) == ((), 0, Rules(redeals=False))


def test_a_layout_in_play_shows_the_waste_and_the_gaps():
    lines = format_layout(play(deal(1), "AS+QH D")).splitlines()
    assert lines[1:3] == ["Stock: AC", "Waste: 4H"]
    assert lines[-1] == "-- AH 3C 4C 5C TS --"


def test_a_card_is_free_when_both_cards_below_it_have_gone():
    assert deal(1).free_cards() == list(cards("AS AH 3C 4C 5C TS QH 4H"))
    assert position("2C 5H --").free_cards() == list(cards("5H"))
    assert position("2C -- 5H").free_cards() == list(cards("5H"))
    assert position("2C", waste="3C 4C", stock="5C").free_cards() == list(cards("2C 5C 4C"))


def test_exactly_the_pairs_that_make_13_go():
    pairs = {"AQ", "2J", "3T", "49", "58", "67"}
    for one, other in combinations(PACK, 2):
        now = position(str(one), stock=str(other))
        allowed = str(one)[0] + str(other)[0] in pairs
        assert (now.refusal((one, other)) is None) == allowed
        assert (now.refusal((other, one)) is None) == allowed
        assert now.partners(one) == ([other] if allowed else [])


def test_a_covered_card_has_no_partners():
    assert position("5H 2C", stock="8C").partners(Card(5, "H")) == []


def test_playing_the_stock_card_turns_the_next_at_once():
    after = play(position("5H", waste="2C", stock="8C", deck="3D 4D"), "5H+8C")
    assert after == position(waste="2C", stock="3D", deck="4D", score=20)


def test_the_stock_card_pairs_with_the_top_of_the_waste():
    after = play(position("AH", waste="2C 5H", stock="8C"), "5H+8C")
    assert after == position("AH", waste="2C", score=20)


def test_the_last_stock_card_cannot_be_dealt_onto_the_waste():
    end = play(deal(1), "D " * 23)
    assert (str(end.stock), len(end.waste), end.refusal(DEAL)) == ("6H", 23, "The deck is empty")


def test_a_redeal_starts_the_waste_and_then_the_stock_card_again():
    end = play(deal(1, REDEALS), "D " * 23)
    assert (deal(1, REDEALS).deal_move, end.deal_move) == (DEAL, REDEAL)
    assert end.play(REDEAL) == deal(1, REDEALS)._replace(pass_number=2)
    after = position("AH", waste="2C 3C", rules=REDEALS).play(REDEAL)
    assert after == position("AH", stock="2C", deck="3C", rules=REDEALS, pass_number=2)


def test_a_card_scores_less_on_each_pass_down_to_2():
    now, scores = position("KH", waste="2C", stock="3C", rules=REDEALS), []
    for _ in range(7):
        scores.append(play(now, "KH").score)
        assert now.card_points == scores[-1]
        now = play(now, "R D")
    assert scores == [10, 8, 6, 4, 2, 2, 2]


def test_the_game_is_won_only_when_the_talon_has_gone_too():
    cleared = play(position("KH", stock="KS"), "KH")
    assert not cleared.won
    end = play(cleared, "KS")
    assert (end.won, end.stuck, end.legal_moves()) == (True, True, [])
    assert end.refusal(DEAL) == "All the cards are gone"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("5H", "5♥ is still covered"),
        ("5H+8D", "5♥ is still covered"),
        ("5H+8C", "8♣ can't pair with a card that it covers"),
        ("8C", "8♣ needs a Five to make 13"),
        ("8C+8C", "8♣ needs a Five to make 13"),
        ("8C+TD", "8♣ and 10♦ add up to 18, not 13"),
        ("KS+8C", "A King goes alone"),
        ("KS+KS", "A King goes alone"),
        ("5S+8C", "5♠ is not on top of the waste"),
        ("5D+8C", "5♦ is still in the deck"),
        ("5C+8C", "5♣ has already gone"),
        ("R", "Redeals are not allowed in this game"),
    ],
)
def test_a_refusal_says_why(move, reason):
    now = position("5H 8C KS", waste="5S TD", stock="8D", deck="5D")
    with pytest.raises(IllegalMoveError) as error:
        play(now, move)
    assert str(error.value) == reason


def test_a_redeal_needs_an_empty_deck_and_a_waste():
    assert deal(1, REDEALS).refusal(REDEAL) == "The deck still has cards to deal"
    alone = position("AH", stock="2C", rules=REDEALS)
    assert alone.refusal(REDEAL) == "There is no waste to turn over"


@pytest.mark.parametrize(
    ("waste", "rules", "stuck"),
    [
        ("QH 2C", Rules(), True),
        ("2C QH", Rules(), False),
        ("QH 2C", REDEALS, False),
        ("KH 2C", REDEALS, False),
        ("5H 8H 2C", REDEALS, False),
        ("5H 2C 8H", REDEALS, True),
        ("TH 2C", REDEALS, True),  # The first card and the last are not neighbours.
    ],
)
def test_a_game_is_stuck_when_no_dealing_would_help(waste, rules, stuck):
    assert position("AH", waste=waste, stock="3C", rules=rules).stuck == stuck


def test_a_game_is_not_called_stuck_until_the_deck_has_been_seen():
    now = position("AH", stock="2C", deck="3C", rules=REDEALS)
    assert [play(now, line).stuck for line in ("", "D", "D R")] == [False, True, True]


@pytest.mark.parametrize("rules", [Rules(), REDEALS])
def test_random_play_keeps_the_pack_and_knows_when_it_is_stuck(rules):
    chance = Random(13)
    for number in range(1, 21):
        now, gone, idle = deal(number, rules), [], []
        # Thirty deals with nothing to remove have been right round the talon.
        while (moves := now.legal_moves()) and len(idle) < 30:
            assert sorted([*filter(None, now.places), *now.talon, *gone]) == sorted(PACK)
            assert rules.redeals or now.score == 10 * len(gone)
            if now.removals():
                assert not any(earlier.stuck for earlier in (*idle, now))
                idle = []
            else:
                idle.append(now)
            move = chance.choice(moves)
            assert parse_move(format_move(move)) == move
            if move not in (DEAL, REDEAL):
                gone += move
            now = now.play(move)
        assert now.stuck


def test_moves_are_read_in_any_case_and_order():
    texts = ("ks", "8c+5H", " 5h + 8C ", "10h+3s", "d", "R")
    written = [format_move(parse_move(text)) for text in texts]
    assert written == ["KS", "5H+8C", "5H+8C", "3S+TH", "D", "R"]


@pytest.mark.parametrize("text", ["", "+", "5H+", "5H 8C", "5H+8C+KS", "1H", "D+R", "deal"])
def test_a_malformed_move_is_refused(text):
    with pytest.raises(MalformedError, match="malformed move"):
        parse_move(text)
