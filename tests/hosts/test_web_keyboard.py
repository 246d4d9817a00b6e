from types import SimpleNamespace

import pytest

from retro.hosts.web.keyboard import read_key
from retro.textmode.events import Key


@pytest.mark.parametrize(
    "key, code, held, expected",
    [
        ("d", "KeyD", "", Key("D", "d")),
        ("d", "KeyD", "repeat", Key("D", "d", repeat=True)),
        (" ", "Space", "", Key("SPACE", " ")),
        ("Enter", "NumpadEnter", "", Key("ENTER")),
        ("F3", "F3", "shift", Key("F3", shift=True)),
        ("1", "Numpad1", "", Key("1", "1")),
        ("End", "Numpad1", "", Key("END")),
        ("ArrowDown", "Numpad2", "", Key("DOWN")),
        ("Delete", "NumpadDecimal", "", Key("DELETE")),
        ("Clear", "Numpad5", "", None),
        pytest.param("ג", "KeyD", "", Key("D", "ג"), id="Hebrew letter"),
        pytest.param("/", "KeyQ", "", Key("Q", "/"), id="Hebrew Q"),
        pytest.param("لا", "KeyB", "", Key("B", "لا"), id="Arabic B"),
        pytest.param(",", "KeyM", "", Key(",", ","), id="AZERTY comma"),
        pytest.param("@", "KeyL", "alt", Key("@", "@"), id="German Mac @"),
        pytest.param("a", "KeyQ", "", Key("A", "a"), id="AZERTY letter"),
        pytest.param("é", "Digit2", "", Key("2", "é"), id="AZERTY digit"),
        pytest.param("в", "KeyD", "", Key("D", "в"), id="Russian letter"),
        pytest.param("?", "Digit7", "shift", Key("?", "?", shift=True), id="Russian ?"),
        pytest.param("∂", "KeyD", "alt", Key("D", "∂", alt=True), id="Mac Alt-D"),
        pytest.param("å", "KeyA", "alt", Key("A", "å"), id="Mac accent"),
        pytest.param("@", "KeyQ", "control alt alt_graph", Key("@", "@"), id="Windows AltGr"),
        ("z", "KeyZ", "control", Key("UNDO")),
        ("я", "KeyZ", "control", Key("UNDO")),
        ("z", "KeyY", "meta", Key("UNDO")),
        ("Z", "KeyZ", "meta shift", Key("REDO")),
        ("y", "KeyY", "control", Key("REDO")),
        ("r", "KeyR", "control", None),
        ("r", "KeyR", "meta", None),
        ("F5", "F5", "control", None),
        ("F4", "F4", "alt", None),
        ("F11", "F11", "", None),
        ("Shift", "ShiftLeft", "shift", None),
        ("Dead", "BracketLeft", "", None),
    ],
)
def test_what_a_keydown_commands_and_types(key, code, held, expected):
    assert read_key(keydown(key, code, held)) == expected


@pytest.mark.parametrize("held", ["alt", "alt alt_graph", "alt_graph"])
@pytest.mark.parametrize("key, letter", [("©", "G"), ("ø", "O"), ("ß", "S"), ("Dead", "E")])
def test_a_macs_option_is_alt_where_nothing_is_typed(key, letter, held):
    assert read_key(keydown(key, f"Key{letter}", held), typing=False).chords == (f"ALT-{letter}",)


def keydown(key, code, held):
    flags = ("shift", "alt", "control", "meta", "alt_graph", "repeat")
    return SimpleNamespace(key=key, code=code, **{flag: flag in held.split() for flag in flags})
