from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.engine import MalformedError
from retro.engine.golf import Rules, Scoring, deal, format_board, parse_board
from tests.engine.examples import DEAL_1

LINES = DEAL_1.splitlines()
TENS = DEAL_1.replace(" T", " 10")
FORMS = {
    "clean": DEAL_1,
    "10 for T": TENS,
    "lower case": TENS.lower(),
    "upper case": DEAL_1.upper(),
    "CRLF": DEAL_1.replace("\n", "\r\n").encode(),
    "CR": DEAL_1.replace("\n", "\r").encode(),
    "no last line end": DEAL_1.rstrip(),
    "blank lines": "\n" + DEAL_1.replace("\n", "\n \n"),
    "tabs": DEAL_1.replace(" ", "\t"),
    "commas": DEAL_1.replace(" ", ", "),
    "suit symbols": DEAL_1.translate(str.maketrans("CDHS", "♣♦♥♠")).encode(),
    "byte-order mark": DEAL_1.encode("utf-8-sig"),
    "UTF-16": DEAL_1.encode("utf-16"),
    "Ctrl-Z": DEAL_1.encode() + b"\x1a",
    "a comment": "# Deal 1: the first\n" + DEAL_1,
    "labels last": "\n".join(LINES[2:] + LINES[:2]),
    "colons before the columns": "\n".join(LINES[:2] + [f": {line}" for line in LINES[2:]]),
}
FAULTS = {
    "missing: 4H": DEAL_1.replace(" 4H", ""),
    "doubled: 4S; missing: 4H": DEAL_1.replace("4H", "4S"),
    "doubled: KC": DEAL_1.replace("4H", "4H KC"),
    "line 5: '1S' is not a card": DEAL_1.replace("2S", "1S"),
    "line 3: 'JX' is not a card": DEAL_1.replace("JD", "JX"),
    "there is no 'Talon:' line": "",
    "there is no 'Foundations:' line": DEAL_1.replace("Foundations:", ""),
    "line 1: expected 'Talon:' or 'Foundations:', not 'Deck'": DEAL_1.replace("Talon", "Deck"),
    "line 10: a second 'Talon:' line": DEAL_1 * 2,
    "there are 6 columns, not 7": DEAL_1.replace("4H\n", "4H "),
    "column 1 has 6 cards, not 5": DEAL_1.replace("\n2D ", " 2D\n"),
    "the talon has 17 cards, not 16": DEAL_1.replace(" TH", "").replace("6H", "6H TH"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_way_of_writing_a_board_reads_the_same(form):
    assert parse_board(FORMS[form]) == deal(1)


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named(message):
    with pytest.raises(MalformedError) as refusal:
        parse_board(FAULTS[message])
    assert str(refusal.value) == message


@given(st.integers(1, 2**31 - 1))
def test_a_board_round_trips_and_takes_the_rules_given(number):
    rules = Rules(Scoring.ADVANCED, queens_on_kings=True)
    assert parse_board(format_board(deal(number)), rules) == deal(number, rules)


@given(st.integers(0, len(DEAL_1)), st.integers(0, 5), st.binary(max_size=8))
def test_a_mangled_board_is_a_whole_deal_or_is_refused(at, cut, noise):
    with suppress(MalformedError):
        board = parse_board(DEAL_1.encode()[:at] + noise + DEAL_1.encode()[at + cut :])
        assert [len(column) for column in board.columns] == [5] * 7
        assert len(set(sum(board.columns, board.waste + board.deck))) == 52
