"""Forms that the encoding library's first choice gets wrong."""

import pytest

from retro.engine import golf, solitude
from retro.engine.text import text_lines
from tests.engine.examples import NORMAL_1_LOG

BOARD = golf.format_board(golf.deal(2)).translate(str.maketrans("CDHS", "♣♦♥♠"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("last_byte", [b"", b"\x1a", b"\n"])
def test_a_board_of_suit_signs(encoding, last_byte):
    assert golf.parse_board(BOARD.encode(encoding) + last_byte) == golf.deal(2)


def test_a_mark_before_windows_1252():
    assert text_lines(b"\xef\xbb\xbfZo\xeb won:\r\nA10\x96Home") == ["Zoë won:", "A10–Home"]


def test_a_note_from_a_dos_editor():
    assert solitude.parse_log(("Grüße\r\n" + NORMAL_1_LOG).encode("cp437")).won
