import re
from contextlib import suppress
from functools import cache
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.engine import MalformedError
from retro.engine.golf import DEAL, Position, Rules, Scoring, deal, format_board, parse_board, solve
from tests.engine.examples import DEAL_1

LINES = DEAL_1.splitlines()
TENS = DEAL_1.replace(" T", " 10")
SIGNS = TENS.translate(str.maketrans("CDHS", "♣♦♥♠"))
NOTES = ["My board", "Deal 2", "Subject: Re: golf", "Stuck on 4H", "As I said", "Thx", "Jo", "-- "]
NOTES += ["I played 4H 5C 6D 7S", "Hint: 4H", "The deck: no good", "=====", "1. Look at this"]


def each_line(form, text=DEAL_1):
    return "".join(form.format(line) + "\n" for line in text.splitlines())


def numbered(form, first=1):
    return "\n".join(LINES[:2] + [form.format(*each) for each in enumerate(LINES[2:], first)])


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
    "a no-break space before the colon": DEAL_1.replace(":", "\xa0:"),
    "a stray colon": DEAL_1 + ":\n",
    "emoji suits": re.sub("([♣♦♥♠])", "\\1\ufe0f", SIGNS).encode(),
    "outlined suits": SIGNS.translate(str.maketrans("♣♦♥♠", "♧♢♡♤")),
    "suits by name": SIGNS.replace("♠", ":spades:").replace("♥", ":hearts:"),
    "a space before the suit": re.sub("([♣♦♥♠])", r" \1", SIGNS),
    "the suit first": re.sub(r"(\w+)([♣♦♥♠])", r"\2\1", SIGNS),
    "invisible marks": each_line("\u200e\ufeff{}\u200b\xad\0").replace(" ", "\xa0\u2060"),
    "wide letters": "".join(chr(ord(c) + 0xFEE0) if c > " " else c for c in DEAL_1),
    "a terminal's colours": re.sub(r"(\w[DH])", "\x1b[1;31m\\1\x1b[0m", DEAL_1),
    "a shell's prompt": f"$ retro deal golf 1\n{DEAL_1}$ ",
    "quoted": "On Monday, Zoë wrote:\n" + each_line("> > {}"),
    "a code fence": f"```text\n{DEAL_1}```\n",
    "a fence on the same lines": f"```{DEAL_1.strip()}```",
    "quotation marks": f"“{DEAL_1.strip()}”.",
    "a chat's name": "[10:32] Zoë: " + DEAL_1,
    "bullets": each_line("- {}"),
    "bold labels": re.sub(r"(\w+:)", r"**\1**", DEAL_1),
    "a table": each_line("| {} |", DEAL_1.replace(" ", " | ")).replace("\n", "\n|--|--|\n", 1),
    "the screen's own words": DEAL_1.replace("Talon", "Deck").replace("Foundations", "Base"),
    "no colons": DEAL_1.replace(":", ""),
    "a heading over the columns": DEAL_1.replace("TH\n", "TH\n\nColumns:\n"),
    "remarks": DEAL_1.replace("6H", "6H (16 cards)").replace("4H", "4H <- stuck here"),
    "a numbered list": numbered("{}. {}"),
    "named columns": numbered("Column {}: {}"),
    "stacks from 0": numbered("Stack {}: {}", first=0),
    "a wrapped talon": DEAL_1.replace(" 9C", "\n9C"),
    "cards below their labels": DEAL_1.replace(": ", ":\n"),
    "no card turned yet": DEAL_1.replace(" TH", " -").replace("Talon:", "Talon: TH"),
}
FAULTS = {
    "missing: 4H (no play leads to this board)": DEAL_1.replace(" 4H", ""),
    "missing: 4S 7C JS QC QH (no play leads to this board)": DEAL_1.replace(LINES[8], ""),
    "there are 6 columns, not 7 (write an empty one as ':')": "\n".join(LINES[:8]),
    "the layout is written in rows; write one column a line": "\n".join(
        LINES[:2] + [" ".join(row) for row in zip(*map(str.split, LINES[2:]), strict=True)]
    ),
    "line 1: the talon, the foundation and each column need a line of their own": " ".join(LINES),
    "line 3: the columns are numbered, but this one is not number 1": numbered("{}: {}", first=2),
    "there are over 10,000 lines of text; give the board alone": DEAL_1 + "so\n" * 9992,
    "line 2: 'XX' is not a card": DEAL_1.replace("TH", "XX"),
    "the foundation has 0 cards, not 1": DEAL_1.replace(" TH", ""),
    "the foundation has 2 cards, not 1": DEAL_1.replace(" 4H", "").replace("TH", "TH 4H"),
    "doubled: 4S; missing: 4H": DEAL_1.replace("4H", "4S"),
    "doubled: KC": DEAL_1.replace("4H", "4H KC"),
    "line 5: '1S' is not a card": DEAL_1.replace("2S", "1S"),
    "line 3: 'JX' is not a card": DEAL_1.replace("JD", "JX"),
    "there is no 'Talon:' line": "",
    "there is no 'Foundations:' line": DEAL_1.replace("Foundations:", ""),
    "line 1: expected 'Talon:' or 'Foundations:', not 'Talno'": DEAL_1.replace("lon", "lno"),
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


@pytest.mark.parametrize("note", NOTES)
def test_text_around_a_board_is_passed_over(note):
    assert parse_board(f"{note}\n{DEAL_1}{note}\n") == deal(1)
    for position in positions(2)[::7]:
        for write in (as_kpat, as_black_hole_solver):
            assert parse_board(f"{note}\n{write(position)}\n{note}\n") == position


@cache
def positions(number):
    """Each step of a deal's best line, with only the base left of the waste."""
    steps = accumulate(solve(deal(number)).moves, Position.play, initial=deal(number))
    return [step._replace(waste=(step.base,)) for step in steps]


def as_kpat(position, column="{}"):
    talon, *columns = (" ".join(map(str, pile)) for pile in (position.deck, *position.columns))
    listed = "".join(column.format(cards).rstrip() + "\n" for cards in columns)
    return f"Foundations: {position.base}\nTalon: {talon}\n{listed}"


def as_black_hole_solver(position):
    return f"[START BOARD]\n{as_kpat(position, ': {}')}[END BOARD]\n"


@pytest.mark.parametrize("write", [as_kpat, as_black_hole_solver, format_board])
@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_a_game_in_progress_is_read_with_its_empty_columns_in_place(write, number):
    for position in positions(number):
        text = write(position)
        for form in (text, text.replace("\n", "\r\n") + "\x1a", each_line("> {}", text)):
            assert parse_board(form.encode()) == position


@given(st.integers(1, 2**31 - 1), st.booleans(), st.randoms())
def test_no_board_that_play_leads_to_is_refused(number, queens, random):
    position = deal(number, Rules(queens_on_kings=queens))
    while moves := position.legal_moves():
        position = position.play(random.choice(moves[:-1] or moves))
        read = parse_board(as_kpat(position), position.rules)
        assert read == position._replace(waste=(position.base,))


def test_blank_lines_that_may_be_spacing_are_not_taken_for_columns():
    position = next(step for step in positions(2) if sum(map(bool, step.columns)) == 4)
    with pytest.raises(MalformedError, match="there are 4 columns, not 7"):
        parse_board(re.sub("\n+", "\n\n", as_kpat(position)))


@pytest.mark.parametrize(("scoring", "score"), [(Scoring.STANDARD, 35), (Scoring.ADVANCED, 37)])
def test_the_score_counts_the_cards_that_were_dealt_before(scoring, score):
    position = deal(2)
    for _ in range(5):
        position = position.play(DEAL)
    assert parse_board(as_kpat(position), Rules(scoring)).score == score


@pytest.mark.parametrize("typo", ["{0}", "{1}", "{0}X", "1{1}", "{1}{0}", "{0}{1}{1}", "{0}:{1}"])
def test_a_mistyped_card_is_never_passed_over(typo):
    for position in positions(2)[::6]:
        spaced = as_kpat(position).replace("\n", "\n\n", 2).replace("\n\n", "\n", 1)
        for text in (as_kpat(position), spaced, as_black_hole_solver(position)):
            text = f"My board\n{text}\nThanks\n"
            for card in re.finditer(r"\b[2-9ATJQK][CDHS]\b", text):
                line = text.count("\n", 0, card.start()) + 1
                with pytest.raises(MalformedError, match=f"^line {line}: "):
                    parse_board(text[: card.start()] + typo.format(*card[0]) + text[card.end() :])


@given(st.integers(0, len(DEAL_1)), st.integers(0, 5), st.binary(max_size=8))
def test_a_mangled_board_is_a_position_or_is_refused(at, cut, noise):
    with suppress(MalformedError):
        board = parse_board(DEAL_1.encode()[:at] + noise + DEAL_1.encode()[at + cut :])
        cards = sum(board.columns, board.waste + board.deck)
        assert (len(board.columns), len(set(cards))) == (7, len(cards))


def test_pysolfc_leaves_out_an_empty_talon():
    board = "Foundations: 6H\n\n2D KD 3H AH AC\n9H\n\n\n7H\n\n"
    position = parse_board(board)
    assert position == parse_board(f"Talon:\n{board}")
    assert [len(column) for column in position.columns] == [0, 5, 1, 0, 0, 1, 0]
    assert solve(position).best == 6


def test_a_whole_layout_that_has_lost_its_talon_is_refused():
    with pytest.raises(MalformedError, match="there is no 'Talon:' line"):
        parse_board("\n".join(LINES[1:]))
