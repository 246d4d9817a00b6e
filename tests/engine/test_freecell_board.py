"""FreeCell boards, as other programs write them and as people save them."""

import pytest

from retro.engine import MalformedError, freecell
from retro.engine.history import History

START = freecell.deal(24)
BOARD = freecell.format_layout(START)
LINES = BOARD.splitlines()


@pytest.mark.parametrize(
    "data",
    [
        "".join(f": {line}\n" for line in LINES),
        f"Foundations: H-0 C-0 D-0 S-0\nFreecells:\n{BOARD}",
        f"Founds: \nFC: - - - -\n{BOARD}",
        BOARD.replace("T", "10").lower(),
        BOARD.replace("\n", "\r\n").encode("utf-16"),
        BOARD.translate(str.maketrans("CDHS", "♣♦♥♠")).encode("utf-8-sig"),
        "Can you do this one?\n\n" + "".join(f"> {line}\n>\n" for line in LINES) + "Thanks",
        "".join(f"{at}: {line.replace(' ', ', ')}\n" for at, line in enumerate(LINES, 1)),
    ],
)
def test_a_deal_reads_the_same_however_it_was_saved(data):
    assert freecell.parse_board(data) == START


def test_every_position_of_a_game_comes_back_whole():
    for position in History(START, freecell.solve(START).moves).positions:
        assert freecell.parse_board(freecell.format_layout(position)) == position._replace(
            moves_made=0
        )


@pytest.mark.parametrize(
    "data, cause",
    [
        ("", "there are no cards in it"),
        (BOARD.replace("4C", "4X"), "line 1: '4X' is not a card"),
        (BOARD.replace("4C", "5C"), "doubled: 5C; missing: 4C"),
        (BOARD.replace("4C ", ""), "missing: 4C"),
        (f"Foundations: H-A\n{BOARD}", "doubled: AH"),
        (f"Foundations: H-15\n{BOARD}", "line 1: 'H-15' is not a foundation such as H-5"),
        (f"FC: - - - - 4C\n{BOARD}", "line 1: there are only 4 cells"),
        (f"FC:\nFC:\n{BOARD}", "line 2: a second line of cells"),
        (BOARD.replace("4C ", "4C\n"), "there are 9 columns, not 8"),
        (
            "\n".join(" ".join(BOARD.split()[at : at + 8]) for at in range(0, 52, 8)),
            "the layout is written in rows; write one column a line",
        ),
    ],
)
def test_a_wrong_board_is_refused_with_its_cause(data, cause):
    with pytest.raises(MalformedError) as refusal:
        freecell.parse_board(data)
    assert str(refusal.value) == cause
