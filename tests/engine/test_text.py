"""Logs and boards as Notepad, PowerShell, Word and DOS editors save them."""

import pytest

from retro.engine import golf, solitude
from retro.engine.errors import MalformedError
from tests.engine.examples import NORMAL_1_LOG

BOARD = golf.format_board(golf.deal(2)).translate(str.maketrans("CDHS", "♣♦♥♠"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("last_byte", [b"", b"\x1a", b"\n"])
def test_a_board_of_suit_signs_after_a_byte_order_mark(encoding, last_byte):
    assert golf.parse_board(f"\ufeff{BOARD}".encode(encoding) + last_byte) == golf.deal(2)


def test_suit_signs_in_utf_16_with_no_mark_are_refused():
    with pytest.raises(MalformedError):
        golf.parse_board(BOARD.encode("utf-16-le"))


@pytest.mark.parametrize("dash", ["–", " — ", "\xa0–\xa0", ">", "->"])
def test_a_log_from_word_with_any_sign_for_the_dash(dash):
    log = "“Zoë’s win”\r\n" + NORMAL_1_LOG.replace("-", dash)
    assert solitude.parse_log(log.encode("cp1252")) == solitude.parse_log(NORMAL_1_LOG)


def test_a_note_from_a_dos_editor():
    assert solitude.parse_log(("Grüße\r\n" + NORMAL_1_LOG).encode("cp437")).won
