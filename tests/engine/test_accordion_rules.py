from contextlib import suppress
from itertools import product
from random import Random

import pytest

from retro.engine import IllegalMoveError, MalformedError
from retro.engine.accordion import DEAL, Card, Position, Rules, deal, format_move, parse_move
from retro.engine.accordion.rules import Pile, format_layout
from tests.engine.examples import DEAL_1


def cards(text):
    return tuple(map(Card.parse, text.split()))


def position(tops, deck=""):
    return Position(tuple(map(Pile, cards(tops))), cards(deck))


def written(moves):
    return [format_move(move) for move in moves]


def test_a_deal_is_golfs_pack_with_its_first_card_on_the_table():
    talon, base, *columns = (line.split() for line in DEAL_1.splitlines())
    pack = [card for row in zip(*columns, strict=True) for card in row] + base[1:] + talon[1:]
    assert deal(1) == position(pack[0], deck=" ".join(pack[1:]))
    assert format_layout(deal(1)) == f"Talon: {' '.join(pack[1:])}\nJD\n"
    assert (deal(1).rules, deal(1).score) == (Rules(advanced=False), 10)


@pytest.mark.parametrize("number", [0, 2_147_483_648])
def test_a_deal_number_out_of_range_is_refused(number):
    with pytest.raises(MalformedError, match="1 to 2147483647"):
        deal(number)


def test_a_pile_goes_one_or_three_to_the_left_and_the_line_closes_up():
    start = position("2H 3H 4H 5H 6H", deck="KS")
    assert written(start.moves_from(4)) == ["6H-5H", "6H-3H"]
    assert written(start.moves_from(2)) == ["4H-3H"]
    assert start.moves_from(0) == []
    assert format_layout(start.play(parse_move("5H-2H"))) == "Talon: KS\n5H(2) 3H 4H 6H\n"


def test_a_pile_is_found_by_its_top_card():
    now = position("2H 3H 9C", deck="KS").play(parse_move("3H-2H"))
    assert [now.place_of(card) for card in cards("3H 9C 2H KS")] == [0, 1, None, None]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("D", "The deck is empty"),
        ("AS-5H", "A♠ is not on top of a pile"),
        ("5C-AC", "A♣ is not on top of a pile"),
        ("5H-5C", "5♥ is on the first pile, which never moves"),
        ("5C-5C", "5♣ can't go on itself"),
        ("5C-TC", "10♣ is to the right of 5♣, and piles only go left"),
        ("TC-5C", "5♣ is 2 piles to the left of 10♣, not 1 or 3"),
        ("TH-5H", "5♥ is 4 piles to the left of 10♥, not 1 or 3"),
        ("TC-5H", "10♣ and 5♥ share neither suit nor rank"),
    ],
)
def test_a_refusal_says_why(move, reason):
    with pytest.raises(IllegalMoveError, match=f"^{reason}$"):
        position("5H 5C 9D TC TH").play(parse_move(move))


def test_the_game_is_won_by_one_pile_and_an_empty_deck():
    before = Position((Pile(Card(5, "H"), 51),), cards("5C"))
    assert (before.won, before.stuck, before.score) == (False, False, 510)
    end = before.play(DEAL).play(parse_move("5C-5H"))
    assert (end.won, end.stuck, end.score) == (True, True, 520)
    assert end.refusal(DEAL) == "The game is won"


@pytest.mark.parametrize("advanced", [False, True])
@pytest.mark.parametrize("number", [1, 2, 617])
def test_random_play_agrees_with_a_line_of_real_piles(number, advanced):
    chance, now = Random(number), deal(number, Rules(advanced))
    line, deck = [[str(now.piles[0].top)]], list(map(str, now.deck))
    while True:
        tops = [pile[-1] for pile in line]
        assert [(str(top), size) for top, size in now.piles] == [(p[-1], len(p)) for p in line]
        points = [10, 5, 3, 1] if advanced else [10]
        assert now.score == sum(n * len(pile) for n, pile in zip(points, line, strict=False))

        legal = {"D": None} if deck else {}
        for (i, source), (j, target) in product(enumerate(tops), repeat=2):
            if i - j in (1, 3) and (source[0] == target[0] or source[1] == target[1]):
                legal[f"{source}-{target}"] = (i, j)
        accepted = {}
        for move in [DEAL, *product(cards(" ".join(tops + deck[:1])), repeat=2)]:
            with suppress(IllegalMoveError):
                accepted[format_move(move)] = now.play(move)
        assert sorted(written(now.legal_moves())) == sorted(accepted) == sorted(legal)
        assert now.stuck == (not legal)
        if not legal:
            break

        move = chance.choice(sorted(legal))
        now = accepted[move]
        if move == "D":
            line.append([deck.pop(0)])
        else:
            i, j = legal[move]
            line[j] += line.pop(i)


def test_moves_are_written_as_two_cards_or_d():
    moves = [parse_move(text) for text in ("5H-5C", " th-td ", "10h-2h", "D", "d")]
    assert moves[0] == (Card(5, "H"), Card(5, "C"))
    assert written(moves) == ["5H-5C", "TH-TD", "TH-2H", "D", "D"]


@pytest.mark.parametrize("text", ["", "-", "5H", "5H-", "5H+5C", "5H-5C-5D", "1H-5C", "deal"])
def test_other_text_is_not_a_move(text):
    with pytest.raises(MalformedError, match="malformed move"):
        parse_move(text)
