import re
from textwrap import fill

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.engine import IllegalMoveError, MalformedError
from retro.engine.solitude import (
    Flip,
    Log,
    Mode,
    SendHome,
    Transfer,
    format_log,
    parse_log,
    parse_move,
)
from tests.engine.examples import NORMAL_1_LOG as CLEAN
from tests.engine.examples import NORMAL_1_MOVES as MOVES

HEADING = "Solitude log: Normal 00001"
WON = Log(Mode.NORMAL, 1, tuple(map(parse_move, MOVES)), won=True)


def quoted(text, mark):
    return "".join(mark + line for line in text.splitlines(keepends=True))


# In an order in which any of them can be applied one after another.
RETYPINGS = {
    "no zeros": lambda text: text.replace("00001", "1"),
    "zeros in a slot": lambda text: text.replace("D9-", "D09-"),
    "a note above": lambda text: "Dear Zoë,\r\nHard 17 beat me, but not this:\r\n" + text,
    "a move in a note above": lambda text: "In Normal 5 I tried\r\nFlip A\r\nin vain.\r\n" + text,
    "a note below": lambda text: text + "-- \r\nNext is Hard 2\r\nA1-B\r\n",
    "spaces": lambda text: re.sub(r"([A-E])(\d+)-(\w+)", r" \1 \2 -\t\3 ", text),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "en dashes": lambda text: text.replace("-", "–"),
    "blank lines": lambda text: "\r\n" + text.replace("\r\n", "\r\n \r\n"),
    "quoted": lambda text: quoted(text, "> "),
    "quoted deeply": lambda text: quoted(text, ">> > >"),
    "lower case": str.lower,
    "upper case": str.upper,
    "CR CR LF": lambda text: text.replace("\r\n", "\r\r\n"),
    "LF": lambda text: text.replace("\r\n", "\n"),
    "CR": lambda text: text.replace("\r\n", "\r"),
    "no last line end": str.rstrip,
    "Ctrl-Z": lambda text: text + "\x1a",
}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


def test_the_three_kinds_of_move_in_both_directions():
    log = Log(Mode.HARD, 17, (Transfer(0, 10, 1), SendHome(0, 9), Flip(0)))
    assert format_log(log) == "Solitude log: Hard 00017\r\nA11-B\r\nA10-Home\r\nFlip A\r\n"
    assert tuple(map(parse_move, ["A11-B", "A10-Home", "Flip A"])) == log.moves


def test_a_won_log_round_trips():
    assert format_log(parse_log(CLEAN)) == CLEAN


def test_file_names():
    assert Log(Mode.HARD, 17).file_name == "HAR00017.LOG"
    assert Log(Mode.NORMAL, 30_000).file_name == "NOR30000.LOG"


def test_a_log_without_win_is_not_won():
    assert parse_log(HEADING) == Log(Mode.NORMAL, 1, (), won=False)
    assert parse_log(CLEAN.replace("WIN", "")) == WON._replace(won=False)
    assert parse_log(f"{HEADING}\r\nFlip A\r\n\x1a".encode()).moves == (Flip(0),)


@pytest.mark.parametrize("retyping", RETYPINGS)
def test_a_retyped_log_reads_the_same_in_every_encoding(retyping):
    text = RETYPINGS[retyping](CLEAN)
    assert text != CLEAN
    for encoding in ENCODINGS:
        assert parse_log(text.encode(encoding)) == WON, encoding


@given(st.sets(st.sampled_from(list(RETYPINGS))), st.sampled_from(ENCODINGS))
def test_retypings_combine(chosen, encoding):
    text = CLEAN
    for name, retype in RETYPINGS.items():
        text = retype(text) if name in chosen else text
    assert parse_log(text.encode(encoding)) == WON


def test_big_endian_utf_16_with_a_mark():
    assert parse_log(("\ufeff" + CLEAN).encode("utf-16-be")) == WON


@pytest.mark.parametrize("line_end", ["\x85", "\u2028", "\u2029"])
def test_unicode_line_ends(line_end):
    assert parse_log(CLEAN.replace("\r\n", line_end).encode()) == WON


@pytest.mark.parametrize(
    "heading",
    [
        "Normal 1",
        "normal1",
        "NORMAL #0001",
        "Game 1, Normal mode",
        "1 (Normal)",
        "Solitude 1.02 log file for Normal game 1",
        "Solitude 1.02, 25/12/1995: game no. 1 on Normal, in 74 moves",
        "Normal 1 in 74 moves",
        "That was hard! Normal 1",
        "1 (Normal) in 58 moves",
        "1 (Normal), 58 moves",
        "1 Normal 58 moves",
        "Normal, 58 moves, deal 1",
        "Normal in 12 minutes: 1",
        "My 3rd try at 1 on normal took 20",
        "Try #2: Normal 1",
        "Hard 17 beat me, but here is Normal 1",
        "26 Dec 1995: Normal, no 1",
        "Normal 1 moves:",
        "**Normal 1**\n```",
        "Ｎｏｒｍａｌ　１",
        "Subject: Solitude log, Normal 1\n\nNormal 1",
    ],
)
def test_any_first_line_that_names_a_mode_and_a_number(heading):
    assert parse_log(CLEAN.replace(HEADING, heading)) == WON


@pytest.mark.parametrize(
    "heading", ["17 (Hard) in 58 moves", "Moves: 58, hard, 17", "17 hard 9 min"]
)
def test_a_count_is_not_the_game_s_number(heading):
    assert parse_log(heading) == Log(Mode.HARD, 17)


@pytest.mark.parametrize("heading", ["Normal 2, after 1", "2 (Normal) in 1 move"])
def test_the_moves_do_not_overrule_a_heading_that_is_clear(heading):
    with pytest.raises(IllegalMoveError, match=r"; line 1 was read as Normal 2$"):
        parse_log(CLEAN.replace(HEADING, heading))


@pytest.mark.parametrize("move", ["Flip A", "A1+B", "WIN"])
def test_a_refused_move_names_the_game_that_was_assumed(move):
    with pytest.raises(ValueError, match=r"^line 3: .*; line 2 was read as Hard 17$"):
        parse_log(f"Hello\n17 (Hard) in 58 moves\n{move}")


@pytest.mark.parametrize(
    "text",
    [
        f"```{CLEAN.strip()}```",
        quoted(CLEAN, "\u200e> ").replace("-", "\u2060-\u200b"),
        CLEAN.replace("Home", "\x1b[32mHome\x1b[0m"),
    ],
    ids=["a fence", "invisible marks", "a terminal's colours"],
)
def test_a_log_from_a_chat_or_a_terminal(text):
    assert parse_log(text.encode()) == WON


def test_a_thousands_separator():
    assert parse_log("Hard 12,345") == Log(Mode.HARD, 12_345)


def test_a_second_log_below_win_is_other_text():
    retyped = CLEAN.replace(HEADING, "Normal 1")
    assert parse_log(retyped + "Solitude log: Hard 00002\r\n") == WON


@pytest.mark.parametrize(
    "move",
    ["A13-B", "A0-B", "F1-A", "A1-F", "A10", "A-B", "A10-Hom", "A10 B", "Flip", "Flip F", "WON"],
)
def test_a_malformed_move_is_refused_with_its_line(move):
    with pytest.raises(MalformedError, match=f"^line 5: malformed move '{move}'"):
        parse_log(f"Hello\n{HEADING}\nD9-C\n\n{move}\nB10-E\n")


@pytest.mark.parametrize(
    ("text", "kind", "message"),
    [
        ("Normal 1\nA10-C", IllegalMoveError, r"line 2: illegal move A10-C \(MAR does not follow"),
        ("Normal 1\nA11-Home", IllegalMoveError, "line 2: illegal .* no tile in slot 11"),
        ("Normal 1\nFlip A\r\nFlip A", IllegalMoveError, "line 3: illegal move Flip A"),
        ("Hard 1\nFlip A", IllegalMoveError, "line 2: illegal move Flip A"),
        ("Normal 1\nA10-Home\nWIN", IllegalMoveError, "line 3: WIN with 47 tiles left"),
        ("Normal 1\nWIN\nNext: Hard 2", IllegalMoveError, "line 2: WIN with 48 tiles left"),
        (f"{HEADING}\nA10-C\n{CLEAN}", IllegalMoveError, "line 2: illegal move A10-C"),
        (f"{HEADING}\nD9-C\n{CLEAN}", MalformedError, "line 3: malformed move"),
        ("Normal 1\nD9-C B10", MalformedError, "line 2: malformed move"),
        ("Normal 1\nD9-C\x1a\nB10-E", MalformedError, "line 2: malformed move"),
        ("Normal 1\n\f\nbye", MalformedError, "line 3: malformed move"),
        ("", MalformedError, "line 1: no line names the game"),
        ("Solitude log: Hard\nA10-Home", MalformedError, "line 1: no line names the game"),
        ("Richard 3 is abnormal 2", MalformedError, "line 1: no line names the game"),
        ("\nHard 0", MalformedError, "line 2: .* 1 to 30000, not 0"),
        ("Hard 30001", MalformedError, "line 1: .* 1 to 30000, not 30001"),
        ("Hard " + "9" * 5000, MalformedError, "line 1: .* too large"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_anything_else_is_refused_with_the_line_and_the_cause(text, kind, message):
    with pytest.raises((MalformedError, IllegalMoveError), match=f"^{message}") as refusal:
        parse_log(text.encode())
    assert refusal.type is kind


WORDS = ["Hard ", "Normal ", "1", "00", "A", "D9", "-", "Home", "Flip ", "WIN", "\n", ">", "٣", ","]
spliced = st.builds(
    lambda at, cut, noise: CLEAN.encode()[:at] + noise + CLEAN.encode()[at + cut :],
    st.integers(0, len(CLEAN)),
    st.integers(0, 12),
    st.binary(max_size=6),
)


@settings(max_examples=300)
@given(st.binary() | st.text() | st.lists(st.sampled_from(WORDS)).map("".join) | spliced)
def test_any_input_is_a_log_or_one_short_line_of_refusal(data):
    try:
        log = parse_log(data)
    except (MalformedError, IllegalMoveError) as error:
        assert re.match(r"line \d+: ", str(error))
        assert str(error).isprintable() and len(str(error)) < 400
    else:
        assert parse_log(format_log(log)) == log


@pytest.mark.parametrize("gap", [" ", ", ", "; ", "\t", ""])
@pytest.mark.parametrize("below", ["", "\n"])
def test_moves_run_together_on_one_line(gap, below):
    assert parse_log(HEADING + below + gap.join(["", *MOVES, "WIN"])) == WON


def test_a_log_that_a_mail_has_filled_into_a_paragraph():
    words = CLEAN.replace("Flip ", "Flip").split()
    assert parse_log(fill(" ".join(words), 60, break_on_hyphens=False)) == WON


def test_a_move_in_the_heading_counts_only_if_it_is_all_that_there_is():
    assert parse_log(f"{HEADING} {MOVES[0]}").moves == WON.moves[:1]
    assert parse_log(CLEAN.replace(HEADING, f"Normal 1, begun with {MOVES[0]}")) == WON


def test_a_mistake_among_moves_on_one_line_is_named():
    with pytest.raises(MalformedError, match="line 1: malformed move 'A1-X'"):
        parse_log(f"{HEADING} {MOVES[0]} A1-X {MOVES[1]}")
