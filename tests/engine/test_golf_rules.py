from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.engine import IllegalMoveError, MalformedError, golf
from retro.engine.golf import DEAL, Card, Position, Rules, Scoring, deal, format_board
from tests.engine.examples import ALL_RULES, DEAL_1

RANKS = "A23456789TJQK"
PACK = [rank + suit for rank in RANKS for suit in "CDHS"]
ADVANCED = Rules(Scoring.ADVANCED)


def cards(text):
    return tuple(map(Card.parse, text.split()))


def position(*columns, base, deck="", rules=ALL_RULES[0]):
    piles = tuple(map(cards, columns)) + ((),) * (7 - len(columns))
    return Position(piles, cards(base), cards(deck), rules)


def test_deal_1_is_the_published_board():
    assert format_board(deal(1)) == DEAL_1


@pytest.mark.parametrize("number", [2, 617, 31_999, 32_000, 20261225, 2_147_483_647])
def test_deals_follow_the_published_shuffle(number):
    pack, x = list(PACK), number
    for i in range(51, 0, -1):
        x = (214013 * x + 2531011) % 2147483648
        j = x // 65536 % (i + 1)
        pack[i], pack[j] = pack[j], pack[i]
    columns = [[] for _ in range(7)]
    for k in range(35):
        columns[k % 7].append(pack.pop())
    dealt = deal(number)
    assert [list(map(str, column)) for column in dealt.columns] == columns
    assert str(dealt.base) == pack.pop()
    assert list(map(str, dealt.deck)) == pack[::-1]


@pytest.mark.parametrize("number", [0, -1, 2_147_483_648])
def test_a_deal_number_out_of_range_is_refused(number):
    with pytest.raises(MalformedError, match="1 to 2147483647"):
        deal(number)


@pytest.mark.parametrize("queens", [False, True])
def test_exactly_the_neighbouring_ranks_go_on_the_base_in_any_suit(queens):
    neighbours = {RANKS[i : i + 2] for i in range(12)}
    allowed = neighbours | {pair[::-1] for pair in neighbours}  # As card, then base.
    if not queens:
        allowed.remove("QK")
    rules = Rules(queens_on_kings=queens)
    for card in PACK:
        for base in PACK:
            moves = position(card, base=base, rules=rules).legal_moves()
            assert moves == ([1] if card[0] + base[0] in allowed else []), (card, base)


def test_by_default_scoring_is_standard_and_nothing_goes_on_a_king():
    assert deal(1).rules == Rules(Scoring.STANDARD, queens_on_kings=False)


def test_only_the_uncovered_card_is_played():
    assert position("5H 9C", base="4S").legal_moves() == []
    after = position("5H 9C", base="8S", deck="2D").play(1)
    assert (after.columns[0], after.base, after.deck) == (cards("5H"), Card(9, "C"), cards("2D"))


def test_a_player_may_deal_while_a_card_could_be_played():
    assert position("5H", base="4S", deck="KD").legal_moves() == [1, DEAL]


def test_the_deck_is_dealt_in_order_and_only_once():
    now, bases = deal(1), []
    for _ in range(16):
        now = now.play(DEAL)
        bases.append(str(now.base))
    assert bases == DEAL_1.split()[1:17]
    with pytest.raises(IllegalMoveError, match="deck is empty"):
        now.play(DEAL)


def test_a_clear_layout_ends_the_hole_with_cards_still_in_the_deck():
    end = position("5H", base="4S", deck="KD 2C").play(1)
    assert (end.cleared, end.score, end.legal_moves()) == (True, 0, [])


@pytest.mark.parametrize(
    ("base", "queens", "move", "reason"),
    [
        ("KS", False, 1, "Nothing goes on a King"),
        ("KS", True, 1, "Only a Queen goes on a King"),
        ("AS", False, 1, "Only a Two goes on an Ace"),
        ("2S", False, 1, "Only an Ace or a Three goes on a Two"),
        ("QS", False, 1, "Only a Jack or a King goes on a Queen"),
        ("4S", False, 2, "Column 2 is empty"),
        ("4S", False, 8, "There is no column 8"),
        ("4S", False, -7, "There is no column -7"),
    ],
)
def test_a_refusal_says_why(base, queens, move, reason):
    with pytest.raises(IllegalMoveError, match=f"^{reason}$"):
        position("5H", base=base, rules=Rules(queens_on_kings=queens)).play(move)


def test_advanced_scoring_adds_one_for_every_two_cards_dealt():
    now, scores = deal(1, ADVANCED), []
    for _ in range(5):
        scores.append(now.score)
        now = now.play(DEAL)
    assert scores == [35, 35, 36, 36, 37]


def test_advanced_scoring_takes_off_the_deck_only_once_the_layout_is_clear():
    before = position("5H", base="4S", deck=" ".join(PACK[-11:]), rules=ADVANCED)
    assert before.score == 1 + 2
    assert before.play(1).score == 0 + 2 - 11


@given(st.integers(1, 2**31 - 1), st.sampled_from(ALL_RULES), st.randoms(use_true_random=True))
def test_random_play_keeps_the_pack_the_score_and_the_legal_moves(number, rules, chance):
    now, played, dealt = deal(number, rules), 0, 0
    while True:
        piles = (*now.columns, now.waste, now.deck)
        assert sorted(str(card) for pile in piles for card in pile) == sorted(PACK)

        score = 35 - played
        if rules.scoring is Scoring.ADVANCED:
            score += dealt // 2 - (16 - dealt if played == 35 else 0)
        assert now.score == score

        base = now.base.rank
        legal = {
            move
            for move, column in enumerate(now.columns, 1)
            if column and column[-1].rank in (base - 1, base + 1)
            if base < 13 or rules.queens_on_kings
        } | ({DEAL} if dealt < 16 and played < 35 else set())
        accepted = {}
        for move in range(-1, 9):
            with suppress(IllegalMoveError):
                accepted[move] = now.play(move)
        assert set(now.legal_moves()) == set(accepted) == legal
        if not legal:
            break
        move = chance.choice([*sorted(legal), *sorted(legal - {DEAL}) * 8])
        now, played, dealt = accepted[move], played + (move != DEAL), dealt + (move == DEAL)


def test_moves_are_written_as_columns_and_d():
    moves = [golf.parse_move(text) for text in ("1", " 7 ", "D", "d")]
    assert moves == [1, 7, golf.DEAL, golf.DEAL]
    assert [golf.format_move(move) for move in moves] == ["1", "7", "D", "D"]
    for text in ("", "0", "8", "11", "deal"):
        with pytest.raises(MalformedError, match="malformed move"):
            golf.parse_move(text)
