"""Every game, other kinds of terminal, and the clipboard, through a real pseudo-terminal."""

import re
import shutil
import sys
from base64 import b64decode

import pytest

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals", allow_module_level=True)

from retro.games import GAMES
from retro.storage.folder import FolderStore
from tests.e2e.needs import require
from tests.e2e.terminal import RETRO, on_terminal, turn_effects_off, twin
from tests.player import first_move

IN_TMUX = (80, 23)


@pytest.fixture
def retro(tmp_path):
    def start(*arguments, **options):
        return on_terminal(*RETRO, *arguments, "--seed", 1, "--data-dir", tmp_path, **options)

    turn_effects_off(tmp_path)
    return start


def offers_to(terminal):
    """What was sent for its clipboard."""
    offers = re.findall(rb"\x1b\]52;c?;(.*?)\a", terminal.received)
    return [b64decode(offer).decode() for offer in offers]


@pytest.mark.parametrize("name", GAMES)
def test_each_game_plays_in_23_rows_and_is_saved(retro, tmp_path, name):
    player = twin(name, 2, size=IN_TMUX)
    with retro(name, "--game" if name == "solitude" else "--deal", 2, size=IN_TMUX) as terminal:
        terminal.shows(player)
        terminal.play(player, first_move(name))
        terminal.resize(40, 23)
        terminal.shows(twin(name, 2, size=(40, 23)).press(first_move(name)))
        terminal.send("\x03")
        assert terminal.status() == 130
        assert terminal.modes == terminal.first_modes
    resumed = twin(name, size=IN_TMUX, store=FolderStore(tmp_path))
    saved, played, dealt = (p.app.top.session.position for p in (resumed, player, twin(name, 2)))
    assert saved == played != dealt


@pytest.mark.parametrize(("begins", "ends"), [("\x1b[200~", "\x1b[201~"), ("", "\x0c")])
def test_a_long_paste_plays_nothing_but_types_at_the_prompt(retro, begins, ends):
    with retro() as terminal:
        terminal.shows(twin("menu"))
        terminal.send(begins + "g1d2\r" * 12_000 + ends)
        terminal.wait_until_taken()
        terminal.answer("no challenge in it", "\r")
        terminal.shows(twin("menu"))
        terminal.send("d")
        terminal.wait_for(lambda: "C:\\GAMES>" in terminal.text)
        terminal.send(f"{begins}echo one\recho two\r{ends}")
        terminal.wait_for(lambda: "C:\\GAMES>echo one " in terminal.text)
        assert terminal.text.count("one") == 1


@pytest.mark.parametrize(
    ("kind", "newer"),
    [("xterm-256color", {b"\x1b[?u", b"\x1b[>q", b"\x1b[3 q"}), ("linux", set())],
)
def test_questions_are_plain_and_are_asked_out_of_sight(retro, kind, newer):
    with retro(TERM=kind) as terminal:
        terminal.shows(twin("menu"))
    assert b"\x1bP" not in terminal.received
    assert set(re.findall(rb"\x1b\[[?>\d ]*[uq]", terminal.received)) == newer
    assert not newer or terminal.received.startswith(b"\x1b[?1049h")


@pytest.mark.parametrize(("kind", "sent"), [("xterm-256color", True), ("linux", False)])
def test_a_copy_is_offered_to_the_terminal_and_never_said_to_be_made(retro, kind, sent):
    player = twin("menu")
    with retro(TERM=kind) as terminal:
        terminal.shows(player)
        terminal.play(player, "C C")
        terminal.send("\t")
        terminal.wait_for(lambda: "this by hand" in terminal.text)
        terminal.listen(0.1)
        assert ("Sent to" in terminal.text, "Copied" in terminal.text) == (sent, False)
    # The code is shown twice: on the Share screen, and to copy by hand.
    assert [terminal.text.count(code) for code in offers_to(terminal)] == [2] * sent


def test_a_daily_result_is_offered_from_its_card_and_from_today(retro):
    with retro("pyramid", "--daily", size=IN_TMUX) as terminal:
        terminal.answer("Deck", "dxy")
        terminal.answer("C Copy", "c")
        terminal.answer("Sent to", "\x03")
        (card,) = offers_to(terminal)
    with retro(size=IN_TMUX) as terminal:
        terminal.answer("Y Today", "y")
        terminal.answer("Copy", "c")
        terminal.wait_for(lambda: "Sent to" in terminal.text)
        (day,) = offers_to(terminal)
    assert re.fullmatch(r"(?s)Daily Pyramid.*#pyramid/day/\d{8}\s.*", card)
    assert "Pyramid" in day


def test_after_a_wayland_session_has_ended_it_plays_in_the_terminal(retro, tmp_path):
    with retro(WAYLAND_DISPLAY="wayland-0", XDG_RUNTIME_DIR=str(tmp_path)) as terminal:
        terminal.shows(twin("menu"))


@pytest.mark.parametrize(
    ("command", "offers"),
    [("tmux -S socket -f tmux.conf new", 1), ("screen -c /dev/null", 0)],
    ids=["tmux", "screen"],
)
def test_in_a_real_multiplexer_of_80x24_it_plays_in_color(tmp_path, monkeypatch, command, offers):
    command = command.split()
    require(shutil.which(command[0]), f"this test needs {command[0]}")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tmux.conf").write_text("set -g set-clipboard on")
    turn_effects_off(tmp_path)
    game = (*RETRO, "pyramid", "--daily", "--data-dir", tmp_path)
    env = {"COLORTERM": "truecolor", "SCREENDIR": str(tmp_path / "screens")}
    with on_terminal(*command, *game, size=(80, 24), **env) as terminal:
        try:
            terminal.answer("Deck 23", "d")
            assert {"00af00", "00aa00"} & {cell.bg for cell in terminal.screen.buffer[2].values()}
            terminal.answer("Deck 22", "x")
            terminal.answer("End It", "y")
            terminal.answer("C Copy", "c")
            terminal.wait_for(lambda: "this by hand" in terminal.text)
            terminal.wait_for(lambda: len(offers_to(terminal)) == offers)
        finally:
            terminal.send("\x03")  # A multiplexer outlives its terminal, but not its program.
        terminal.status()


def test_when_windows_reads_ctrl_z_as_the_end_of_input_it_is_that_key():
    program = """
import sys
from unittest.mock import patch
from retro.hosts.terminal.console import Console
console = Console()
console.take_over()
with patch("os.read", return_value=b""), patch("sys.platform", "win32"):
    key = console._take()
console.give_back()
sys.exit(key != b"\\x1a")
"""
    with on_terminal(sys.executable, "-c", program) as terminal:
        assert terminal.status() == 0
        assert terminal.modes == terminal.first_modes
