"""From video memory to a terminal's bytes, read back by an emulator."""

import os
import re

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcwidth

from retro.cli.terminal import ABILITIES
from retro.engine import solitude
from retro.games import GAMES
from retro.hosts.terminal.colors import TRUE_COLOR, Colors
from retro.hosts.terminal.glyphs import glyphs_in
from retro.hosts.terminal.host import rings_bell
from retro.hosts.terminal.kinds import color_count, this_terminal
from retro.hosts.terminal.painter import TerminalPainter
from retro.screens.cards import sounds
from retro.screens.framework.outside import PlayTune
from retro.textmode.adapters import display_named
from retro.textmode.cells import Cells
from retro.textmode.geometry import Rect
from retro.textmode.memory import VideoMemory
from retro.textmode.speaker import BEEP
from tests.player import MemoryStore, Player, first_move, solitude_keys
from tests.screens.test_geometry import words_at

AREA = Rect(0, 0, 40, 24)


class Glass:
    def __init__(self, display="cga", colors=TRUE_COLOR, size=AREA):
        self.page, self.memory = Cells(AREA), VideoMemory(display_named(display), AREA)
        self.painter = TerminalPainter(size, Colors(colors, None), glyphs_in("utf-8"))
        self.screen = pyte.Screen(size.width, size.height)
        self._stream = pyte.Stream(self.screen)
        self._stream.feed("\x1b[?7l")

    def show(self):
        self.memory.write(self.page, snow_removal=False)
        sent = self.painter.paint(self.memory)
        self._stream.feed(sent)
        return sent


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "iso8859-1", "koi8-r", "cp437", "euc_jp"])
def test_every_code_is_one_cell_and_none_is_a_control_character(encoding):
    glyphs = glyphs_in(encoding)
    assert [wcwidth(glyph) for glyph in glyphs] == [1] * 256
    assert len(set(glyphs[3:7])) == 4
    assert encoding == "utf-8" or len(glyphs.encode(encoding)) == 256


def test_a_name_full_of_control_characters_is_only_text():
    glass = Glass()
    glass.show()
    glass.page.put(0, 0, "\x1b]0;x\a\x9b2J←[2J", 0x07)
    glass.page.codes[40:296] = bytes(range(256))
    assert re.sub(r"\x1b\[[\d;]*[HCm]|\xa0", "", glass.show()).isprintable()
    assert glass.screen.display == glass.page.lines()


WRITES = st.tuples(
    st.integers(34, 39), st.integers(22, 23), st.text("a ♥█", max_size=4), st.integers(0, 255)
)


@given(st.lists(st.tuples(st.lists(WRITES, max_size=4), st.booleans()), min_size=1, max_size=5))
def test_after_any_changes_the_terminal_has_the_cells(frames):
    glass, palette = Glass(), [f"{color:06x}" for color in display_named("cga").palette]
    for writes, glass.page.blink in frames:
        for write in writes:
            glass.page.put(*write)
        glass.show()
    assert glass.screen.display == glass.page.lines()
    for x, y in ((x, y) for x in range(34, 40) for y in (22, 23)):
        cell, attribute = glass.screen.buffer[y][x], glass.page.attribute_at(x, y)
        assert cell.bg == palette[attribute >> 4 & (7 if glass.page.blink else 15)]
        if cell.data != " ":
            assert cell.fg == palette[attribute & 15]
            assert cell.blink == (glass.page.blink and attribute > 127)
    assert glass.show() == ""


def test_only_what_can_be_seen_to_change_is_sent():
    glass = Glass()
    glass.page.put(0, 0, "abc", 0x07)
    glass.show()
    glass.page.put(0, 0, "aXc", 0x07)
    glass.page.put(0, 5, "   ", 0x0E)
    assert glass.show() == "\x1b[1;2HX"


def test_a_suit_drawn_two_cells_wide_can_not_shift_its_row():
    glass = Glass()
    glass.page.put(0, 0, "♥x", 0x07)
    assert "♥\x1b[1;2Hx" in glass.show()


def test_the_cursor_is_the_terminals_own():
    glass = Glass(size=Rect(0, 0, 44, 26))
    glass.page.cursor = (3, 4)
    glass.show()
    cursor = glass.screen.cursor
    assert (cursor.x, cursor.y, cursor.hidden, glass.show()) == (5, 5, False, "")
    glass.page.cursor = None
    glass.show()
    assert cursor.hidden


def test_monochrome_attributes_without_color():
    glass = Glass("white", colors=0)
    for x, attribute in enumerate([0x07, 0x0F, 0x70, 0x01, 0x87, 0x00]):
        glass.page.put(x, 0, "a", attribute)
    glass.show()
    cells = [glass.screen.buffer[0][x] for x in range(6)]
    effects = ("bold", "reverse", "underscore", "blink")
    assert [[name for name in effects if getattr(cell, name)] for cell in cells[:5]] == [
        [],
        *([name] for name in effects),
    ]
    assert cells[5].data == " "


@pytest.mark.parametrize(("display", "name"), [("green", "green"), ("amber", "brown")])
def test_a_phosphor_keeps_its_two_shades_in_sixteen_colors(display, name):
    glass = Glass(display, colors=16)
    glass.page.put(0, 0, "a", 0x07)
    glass.page.put(1, 0, "a", 0x0F)
    glass.show()
    assert [glass.screen.buffer[0][x].fg for x in (0, 1)] == [name, f"bright{name}"]


@pytest.mark.parametrize("size", [(1, 1), (5, 3), (39, 24), (200, 2)])
def test_the_plea_for_room_is_made_once_at_any_size(size):
    glass = Glass(size=Rect(0, 0, *size))
    glass.show()
    assert "".join(glass.screen.display).strip().startswith("Too"[: size[0]])
    assert glass.show() == ""


def test_a_golf_move_without_card_movement_is_under_2_kb():
    player = Player("golf", 1)
    painter = TerminalPainter(player.app.bounds, Colors(TRUE_COLOR, None), glyphs_in("utf-8"))
    painter.paint(player.machine.memory)
    assert 0 < len(painter.paint(player.press("D").machine.memory).encode()) < 2000


def test_the_bell_is_for_refusals_and_wins():
    tunes = (BEEP, sounds.WIN, sounds.TICK, sounds.DEAL, sounds.SHUFFLE)
    assert [rings_bell(PlayTune(tune)) for tune in tunes] == [True, True, False, False, False]


def on_the_linux_console(sent):
    """Each letter's ink and paper. There a bright ink turns bold on, and no paper is bright."""
    bold = ink = paper = 0
    for codes, letter in re.findall(r"\x1b\[([\d;]*)m|\x1b\[[\d;?]*[A-Za-z]|(\w)", sent):
        for code in map(int, filter(None, codes.split(";"))):
            bold = 8 if 90 <= code <= 97 else 0 if code in (0, 22) else bold
            ink = code % 10 if code // 10 in (3, 9) else ink
            paper = code % 10 if code // 10 in (4, 10) else paper
        if letter:
            yield ink + bold, paper


def test_on_the_linux_console_every_ink_has_its_own_brightness_and_can_be_read():
    glass = Glass(colors=8)
    glass.page.blink = False
    for attribute in range(256):
        # Bright and dark inks take turns.
        glass.page.put(attribute % 8 * 2 + attribute // 8 % 2, attribute // 16, "a", attribute)
    seen = list(on_the_linux_console(glass.show()))
    assert [ink for ink, _ in seen[:16]] == [0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15]
    assert sum(ink == paper for ink, paper in seen) == 16


@pytest.mark.parametrize("colors", [0, 8, 16])
@pytest.mark.parametrize("name", GAMES)
def test_what_is_selected_shows_with_few_colors(name, colors):
    player = Player(name, 2, display="cga" if colors else "white")
    if name == "accordion":
        player.press("A")
    painter = TerminalPainter(player.app.bounds, Colors(colors, None), glyphs_in("utf-8"))
    painter.paint(player.machine.memory)
    player.press("DOWN" if name == "solitude" else "LEFT")
    screen = pyte.Screen(80, 25)
    pyte.Stream(screen).feed(painter.paint(player.machine.memory))
    assert any(screen.buffer[row] for row in range(1, 24))


def test_each_result_card_and_then_the_start_menu_lose_nothing_in_23_rows():
    def assert_whole(player, *words):
        player.machine.complete()
        short = words_at(player, 80, 23)
        assert set(words) <= words_at(player, 80, 25) <= short

    store = MemoryStore()
    for name in GAMES:
        player = Player("link", f"#{name}/today", store=store, abilities=ABILITIES)
        if name == "solitude":
            start = player.app.top.session.position
            player.press(solitude_keys(start, solitude.solve(start).moves))
        else:
            player.press("D X F1 D X F1 D X" if name == "golf" else f"{first_move(name)} X")
        assert_whole(player, "Copy", "Streak")
    assert_whole(Player("menu", store=store, abilities=ABILITIES), "Results", "Streak")


@pytest.mark.parametrize(
    ("env", "number"),
    [
        ({"TERM": "screen.xterm-256color", "STY": "1.pts", "COLORTERM": "truecolor"}, 256),
        ({"TERM": "xterm-256color", "STY": "1.pts", "COLORTERM": "truecolor"}, 256),
        ({"TERM": "screen", "COLORTERM": "truecolor"}, 8),
        ({"TERM": "linux", "COLORTERM": "truecolor"}, 8),
        ({"TERM": "xterm"}, 16),
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor"}, TRUE_COLOR),
        ({"TERM": "vt100"}, 0),
    ],
)
def test_colorterm_is_believed_only_where_it_can_be_true(monkeypatch, env, number):
    monkeypatch.setattr(os, "environ", env | {"FORCE_COLOR": "1"})  # The output is no terminal.
    assert color_count(this_terminal()) == number
