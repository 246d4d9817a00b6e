"""From a terminal's bytes to keys and clicks. Sequences are from xterm's and kitty's manuals."""

import io
import runpy
import sys

import pytest
from blessed import Terminal
from hypothesis import given
from hypothesis import strategies as st

from retro.hosts.terminal import keyboard as keyboard_module
from retro.hosts.terminal.keyboard import Control, Keyboard
from retro.hosts.terminal.mouse import Mouse, is_report
from retro.hosts.terminal.pastes import Paste, Pastes
from retro.hosts.terminal.repeats import Repeats
from retro.hosts.terminal.sequences import Sequences
from retro.textmode.events import Click, Drag, Key, Wheel, typed
from retro.textmode.geometry import Rect

XTERM = Terminal("xterm-256color", io.StringIO(), force_styling=True)
PICTURE = Rect(10, 2, 80, 25)


def keys_in(*pieces, apart=0.05, terminal=XTERM):
    """The pieces come so many seconds apart, and then there is a long silence."""
    sequences, pastes, keyboard = Sequences("utf-8", 0.2), Pastes(), Keyboard(terminal)
    found = []
    for number, piece in enumerate(pieces):
        now = number * apart
        found += pastes.feed(sequences.silence(now), now)
        found += pastes.feed(sequences.feed(piece, now), now)
    found += pastes.feed(sequences.silence(9999), 9999)
    events = (each if isinstance(each, Paste) else keyboard.read(each) for each in found)
    return [event for event in events if event]


@pytest.mark.parametrize(
    ("sent", "key"),
    [
        ("d", Key("D", "d")),
        (" ", Key("SPACE", " ")),
        ("é", Key("É", "é")),
        ("в", Key("D", "в")),
        ("\r", Key("ENTER")),
        ("\x7f", Key("BACKSPACE")),
        ("\x1b", Key("ESC")),
        ("\x1b[A", Key("UP")),
        ("\x1bOD", Key("LEFT")),
        ("\x1b[6~", Key("PGDN")),
        ("\x1b[3~", Key("DELETE")),
        ("\x1b[4~", Key("END")),
        ("\x1b[Z", Key("TAB", shift=True)),
        ("\x1bOP", Key("F1")),
        ("\x1b[12~", Key("F2")),
        ("\x1b[[C", Key("F3")),
        ("\x1b[21~", Key("F10")),
        ("\x1b[1;3C", Key("RIGHT", alt=True)),
        ("\x1b[27u", Key("ESC")),
        ("\x1b[13;1:2u", Key("ENTER", repeat=True)),
        ("\x1b[9;2u", Key("TAB", shift=True)),
        ("\x1b[1;129:2D", Key("LEFT", repeat=True)),
        ("\x1b[47;2;63u", Key("?", "?", shift=True)),
        ("\x1b[100;65;68u", Key("D", "D")),
        ("\x1b[103;3u", Key("G", alt=True)),
        ("\x1b[57400;129;49u", Key("1", "1")),
        ("\x1b[57414u", Key("ENTER")),
        ("\x1b[57422u", Key("PGDN")),
        ("\x1b[1489::99;1;1489u", Key("C", "ב")),
        ("\x1b[1074:1042:100;2;1042u", Key("D", "В", shift=True)),
        ("\x1b[1489::99;5u", Control.INTERRUPT),
        ("\x1b[38::49;1;38u", Key("1", "&")),  # AZERTY.
        ("\x1b[101::100;1;101u", Key("E", "e")),  # Dvorak, whose letters are their own.
        ("\x1b[55:63;2;63u", Key("?", "?", shift=True)),  # Russian.
        ("\x19", Key("REDO")),
        ("\x03", Control.INTERRUPT),
        ("\x1b[122;5u", Control.SUSPEND),
    ],
)
def test_a_key_whole_or_a_byte_at_a_time(sent, key):
    data = sent.encode()
    assert keys_in(data) == keys_in(*(bytes([byte]) for byte in data)) == [key]


def test_esc_and_a_letter_are_alt_only_if_they_come_together():
    assert keys_in(b"\x1bg") == [Key("G", alt=True)]
    assert keys_in(b"\x1b", b"g") == [Key("ESC"), typed("g")]
    assert keys_in(b"\x1b", b"\x1b[A") == [Key("ESC"), Key("UP")]
    assert keys_in(b"\x1b\x1b") == keys_in(b"\x1b\x1b", b"\x04") == [Key("ESC")] * 2


@pytest.mark.parametrize(
    ("kind", "pieces", "key"),
    [
        ("xterm-256color", [b"\x1b\x1b[A"], Key("UP", alt=True)),
        ("rxvt", [b"\x1b\x1b", b"[", b"6~"], Key("PGDN", alt=True)),
        ("rxvt", [b"\x1b[3$"], Key("DELETE", shift=True)),
        ("rxvt", [b"\x1b[d"], Key("LEFT", shift=True)),
        ("linux", [b"\x1b\t"], Key("TAB", shift=True)),
    ],
)
def test_a_terminals_own_way_with_a_key_takes_nothing_from_the_next(kind, pieces, key):
    terminal = Terminal(kind, io.StringIO(), force_styling=True)
    assert keys_in(*pieces, b"d", terminal=terminal) == [key, typed("d")]


def test_on_windows_ctrl_z_is_undo(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert runpy.run_path(keyboard_module.__file__)["Keyboard"](XTERM).read("\x1a") == Key("UNDO")


@pytest.mark.parametrize(
    "noise",
    [
        *(b"\x1b[123z", b"\x1b[1;1R", b"\x1b[?1u", b"\x1bP>|XTerm(379)\x1b\\", b"\x1b[24~"),
        *(b"\x1b[100;1:3u", b"\x1b[57441;2u", b"\x1b[100;5u", b"\x1b[100;9u", b"\x04\x13\xff"),
        *(b"\x1b[99999999999u", b"\x1b[" + b"1" * 5000 + b"u", b"\x1b[12\x1b[34"),
    ],
    ids=range(13),
)
def test_what_is_no_key_of_ours_presses_nothing(noise):
    assert keys_in(b"a" + noise) == [typed("a")]


def test_a_marked_paste_is_one_event_and_commands_nothing():
    data, wanted = b"\x1b[200~d\r1\x03\x1b[A\x1b\x1b[201~d", [Paste("d\n1", True), typed("d")]
    assert keys_in(data) == keys_in(data[:4], data[4:-3], data[-3:]) == wanted


def test_a_paste_lasts_as_long_as_it_keeps_coming():
    paste, key = keys_in(b"\x1b[200~", *[b"d1" * 2000] * 20, b"\x1b[201~d", apart=1)
    assert (paste.text[:4], key) == ("d1d1", typed("d"))


def test_two_seconds_after_a_paste_with_no_end_the_keys_work_however_they_are_tried():
    paste, *keys = keys_in(b"\x1b[200~text", *[b"d"] * 20, apart=0.1)
    assert paste.text.startswith("text")
    assert keys
    assert set(keys) == {typed("d")}


@pytest.mark.parametrize("pieces", [[b"hello"], [b"d" * 100], [b"1 2 3 4 5 6 7 d d d", b"d\r"]])
def test_an_unmarked_paste_is_known_by_its_speed(pieces):
    assert keys_in(*pieces) == [Paste(b"".join(pieces).decode().replace("\r", "\n"), False)]


def test_a_few_keys_that_a_network_has_bunched_are_keys():
    assert keys_in(b"dd14") == list(map(typed, "dd14"))
    assert keys_in(b"hello", b"d", apart=0.3)[1:] == [typed("d")]
    assert keys_in(b"hello\x03")[1:] == [Control.INTERRUPT]


def test_only_a_single_unmarked_line_keeps_its_enter():
    pastes = (Paste("dir\n", False), Paste("dir\n", True), Paste("del *.*\ny\n", False))
    assert [paste.may_be_a_command for paste in pastes] == [True, False, False]


@given(
    st.lists(st.sampled_from([b"\x1b", b"\x1b[", *(bytes([c]) for c in b"<M;:19uOP~$\xc3\x9b")]))
)
def test_no_input_is_an_error_or_types_a_control_character(pieces):
    keyboard, mouse = Keyboard(XTERM), Mouse(lambda _: True)
    for sequence in Pastes().feed(Sequences("utf-8", 0.2).feed(b"".join(pieces), 0), 0):
        if isinstance(sequence, Paste):
            continue
        event = mouse.read(sequence, PICTURE) if is_report(sequence) else keyboard.read(sequence)
        assert not isinstance(event, Key) or event.text.isprintable()


def pointed(*reports, can_drag=False):
    mouse = Mouse(lambda _: can_drag)
    return [event for report in reports if (event := mouse.read(f"\x1b[{report}", PICTURE))]


def test_a_click_counts_when_the_button_goes_down():
    assert pointed("<0;11;3M", "<32;11;3M", "<0;11;3m") == [Click(0, 0)]
    assert pointed("<2;90;27M", "<34;80;27M", "<2;80;27m") == [Click(79, 24, right=True)]
    assert pointed("M +#", "M#+#") == [Click(0, 0)]


def test_where_a_drag_can_begin_a_click_counts_when_the_button_comes_up():
    assert pointed("<0;11;3M", can_drag=True) == []
    assert pointed("<0;11;3M", "<0;11;3m", can_drag=True) == [Click(0, 0)]


def test_the_margin_and_the_middle_button_do_nothing_and_the_wheel_turns():
    assert pointed("<0;10;3M", "<32;20;5M", "<0;20;5m", "<1;20;5M") == []
    assert pointed("<64;20;5M", "<65;20;5M") == [Wheel(down=False), Wheel(down=True)]


def test_a_drag_stays_in_the_picture():
    start = Click(9, 2)
    assert pointed("<0;20;5M", "<32;21;5M", "<0;1;99m", can_drag=True) == [
        *(Drag(start, Click(10, 2)), Drag(start, Click(0, 24), done=True))
    ]


def presses(times, harmless=False):
    """How many of these arrivals of D count, as the frame loop would report them."""
    sent = []
    repeats = Repeats(sent.append, lambda key: harmless)
    for now in times:
        repeats.silence(now - 0.0001)
        repeats.press(typed("d"), now)
    repeats.silence(99)
    return sum(not key.repeat for key in sent)


def held(delay, rate, count=60):
    return [0, *(delay + number / rate for number in range(count))]


@pytest.mark.parametrize("delay", [0.25, 0.5, 0.66])
@pytest.mark.parametrize(("rate", "bunch"), [(11, 0.001), (25, 0.04), (30, 0.001), (30, 0.1)])
def test_a_held_key_is_one_press(delay, rate, bunch):
    assert presses([when // bunch * bunch for when in held(delay, rate)]) == 1


def test_a_stream_stays_held_through_a_network_stall():
    assert presses([max(when, 1.8) if when > 1 else when for when in held(0.5, 30)]) == 1
    assert presses([when // 0.25 * 0.25 for when in held(0.5, 30)]) == 1


def test_a_key_let_go_after_two_repeats_is_one_press():
    assert presses(held(0.5, 30, count=2)) == 1


@pytest.mark.parametrize(
    "times", [[0, 0], [0, 0.04], [0, 0.09], [0, 0.5, 0.5], [n / 8 for n in range(16)]]
)
def test_every_tap_counts(times):
    assert presses(times) == len(times)


def test_a_tap_after_a_hold_counts():
    assert presses([*held(0.5, 30, count=30), 1.9]) == 2


def test_a_key_that_may_repeat_does():
    assert presses(held(0.5, 30), harmless=True) == 61


def test_a_waiting_key_goes_before_the_next():
    sent = []
    repeats = Repeats(sent.append, lambda key: False)
    for character in "dd1":
        repeats.press(typed(character), 0)
    assert [key.text for key in sent] == list("dd1")
