"""Playing through a real pseudo-terminal."""

import shlex
import signal
import subprocess
import sys

import psutil
import pytest

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals", allow_module_level=True)

from retro.engine import solitude
from retro.storage.folder import FolderStore
from retro.textmode.events import Click, Drag
from tests.e2e.terminal import PATIENCE_SECONDS, RETRO, on_terminal, turn_effects_off, twin
from tests.player import best_golf_keys, solitude_clicks

GOLF = ("golf", "--deal", "1")
CGA = (
    "000000 0000aa 00aa00 00aaaa aa0000 aa00aa aa5500 aaaaaa "
    "555555 5555ff 55ff55 55ffff ff5555 ff55ff ffff55 ffffff"
)
# The nearest in xterm's cube, whose levels are 00 5f 87 af d7 ff, or in its ramp of greys.
XTERM_256 = (
    "000000 0000af 00af00 00afaf af0000 af00af af5f00 a8a8a8 "
    "585858 5f5fff 5fff5f 5fffff ff5f5f ff5fff ffff5f ffffff"
)
NAMES = "black blue green cyan red magenta brown white"
ANSI = " ".join([NAMES, *(f"bright{name}" for name in NAMES.split())])


@pytest.fixture
def folder(tmp_path):
    turn_effects_off(tmp_path)
    return tmp_path


@pytest.fixture
def retro(folder):
    """There is no display, so this also shows that the terminal is then chosen."""

    def start(*arguments, **options):
        return on_terminal(*RETRO, *arguments, "--seed", 1, "--data-dir", folder, **options)

    return start


def saved_deck(folder):
    return twin("golf", store=FolderStore(folder)).press("LEFT").number("Deck")


def cells_of(terminal, player):
    for row, line in enumerate(player.lines):
        for column in range(len(line)):
            yield terminal.screen.buffer[row][column], player.attribute(column, row)


def test_a_whole_golf_hole_by_keys(retro):
    player = twin("golf", 1)
    with retro(*GOLF) as terminal:
        terminal.shows(player)
        *keys, last = best_golf_keys(1).split()
        terminal.play(player, " ".join(keys))
        terminal.send(last.lower())
        player.press(last).machine.complete()  # The scorecard waits for the caddie's own round.
        terminal.shows(player)


def test_solitude_by_mouse_in_the_middle_of_a_large_terminal(retro):
    player, position, moves = twin("solitude", 1), solitude.deal(1), []
    first = player.lines
    for _ in range(4):
        moves.append(next(iter(position.legal_moves())))
        position = position.play(moves[-1])
    with retro("solitude", "--game", 1, size=(100, 31)) as terminal:
        terminal.shows(player, 10, 3)
        for column, row, right in solitude_clicks(moves):
            terminal.click(column + 10, row + 3, right)
            terminal.shows(player.press(f"{'R' * right}CLICK:{column},{row}"), 10, 3)
    assert player.lines != first
    assert player.number("Moves") == 4


def test_a_solitude_tile_can_be_dragged(retro):
    player = twin("solitude", 1)
    move = next(m for m in solitude.deal(1).legal_moves() if isinstance(m, solitude.Transfer))
    start, end = (Click(column, row) for column, row, _ in solitude_clicks([move]))
    with retro("solitude", "--game", 1) as terminal:
        terminal.shows(player)
        for code, at, final in [(0, start, "M"), (32, end, "M"), (0, end, "m")]:
            terminal.send(f"\x1b[<{code};{at.column + 1};{at.row + 1}{final}")
        for event in (start, Drag(start, end), Drag(start, end, done=True)):
            player.machine.send(event)
        terminal.shows(player.press(""))
        assert player.number("Moves") == 1
        terminal.play(player, "F1")


def test_with_every_effect_on_it_ends_as_the_dump_does_but_for_the_spare_keys(tmp_path):
    command = (*RETRO, *GOLF, "--seed", "1", "--data-dir")
    dump = subprocess.check_output([*command, tmp_path / "a", "--keys", "D", "--dump"])
    dumped, player = dump.decode().splitlines(), twin("golf", 1, effects=True)
    with on_terminal(*command, tmp_path / "b", "--terminal", DISPLAY=":none") as terminal:
        terminal.shows(player)
        terminal.play(player, "D")
        for ours, theirs in zip(terminal.screen.display, dumped, strict=True):
            assert ours == theirs or "F1" in theirs
        assert terminal.screen.bells == 0


def test_every_size_and_resizing_in_mid_game(retro):
    with retro(*GOLF, size=(80, 24)) as terminal:
        terminal.shows(player := twin("golf", 1, size=(80, 24)))
        terminal.play(player, "D")
        for size, room, corner in [
            ((40, 25), (40, 25), (0, 0)),
            ((79, 24), (40, 24), (19, 0)),
            ((80, 23), (80, 23), (0, 0)),
            ((120, 40), (80, 25), (20, 7)),
        ]:
            terminal.resize(*size)
            terminal.shows(twin("golf", 1, size=room).press("D"), *corner)
        for size in [(39, 30), (90, 22)]:
            terminal.resize(*size)
            terminal.wait_for(lambda size=size: "Too small: {}x{}".format(*size) in terminal.text)
        terminal.send("d\x0c")  # Ctrl-L draws again, which shows that the D has been seen.
        terminal.wait_for(lambda: terminal.received.count(b"90x22") >= 2)
        terminal.wait_until_taken()
        terminal.resize(80, 24)
        terminal.shows(player)


def test_a_key_that_was_pressed_while_too_small_is_not_played_after_a_resize(tmp_path):
    # A second D waits to see whether it is held. Here that lasts until another key comes.
    program = """
import sys
from retro.cli.main import main
from retro.hosts.terminal import repeats
repeats._STREAM_GAP = repeats._LONGEST_PAUSE = 1000
main(sys.argv[1:])
"""
    turn_effects_off(tmp_path)
    with on_terminal(sys.executable, "-c", program, *GOLF, "--data-dir", tmp_path) as terminal:
        terminal.answer("Deck 16", "d")
        terminal.wait_for(lambda: "Deck 15" in terminal.text)
        terminal.resize(39, 30)
        terminal.answer("Too small", "d")
        terminal.wait_until_taken()
        terminal.listen(0.3)
        terminal.resize(80, 25)
        terminal.answer("Deck 15", "u")
        terminal.wait_for(lambda: "Deck 16" in terminal.text)


@pytest.mark.parametrize(
    ("env", "palette"),
    [({"COLORTERM": "truecolor"}, CGA), ({}, XTERM_256), ({"TERM": "xterm-16color"}, ANSI)],
    ids=["true", "256", "16"],
)
def test_colors(retro, env, palette):
    player, palette = twin("solitude", 1), palette.split()
    with retro("solitude", "--game", 1, **env) as terminal:
        terminal.shows(player)
        terminal.wait_for(
            lambda: all(
                cell.bg.replace("bfight", "bright") == palette[attribute >> 4]  # pyte's slip.
                and (cell.data == " " or cell.fg == palette[attribute & 15])
                for cell, attribute in cells_of(terminal, player)
            ),
            "other colours",
        )


def test_no_color_gives_the_monochrome_design_and_keeps_the_keys(retro):
    player = twin("golf", 1, display="white")
    with retro(*GOLF, NO_COLOR="1", COLORTERM="truecolor") as terminal:
        terminal.shows(player)
        terminal.play(player, "RIGHT")
        for cell, attribute in cells_of(terminal, player):
            assert (cell.fg, cell.bg) == ("default", "default")
            assert cell.reverse == (attribute & 0x77 == 0x70)
            assert cell.data == " " or cell.reverse or cell.bold == bool(attribute & 8)


def test_a_terminal_that_is_not_utf8_gets_ascii(retro):
    with retro(*GOLF, PYTHONIOENCODING="ascii") as terminal:
        terminal.wait_for(lambda: "Deck 16" in terminal.text)
        terminal.send(b"\xff\xe9d")
        terminal.wait_for(lambda: "Deck 15" in terminal.text)
        assert terminal.received.isascii()
        assert "Jd" in terminal.text


def test_a_terminal_that_draws_lines_double_width_gets_ascii(retro):
    with retro(*GOLF) as terminal:
        terminal.screen.write_process_input = lambda _: terminal.send("\x1b[2;9R")
        terminal.wait_for(lambda: "Deck 16" in terminal.text)
        assert terminal.text.isascii()


def test_an_arrow_in_pieces_is_an_arrow(retro):
    player = twin("golf", 1)
    with retro(*GOLF, ESCDELAY="60000") as terminal:
        terminal.shows(player)
        for piece in "\x1b[C":
            terminal.send(piece)
            terminal.wait_until_taken()
        terminal.shows(player.press("RIGHT"))


def test_help_a_lone_esc_a_refusal_and_then_silence(retro):
    player = twin("golf", 1)
    with retro(*GOLF) as terminal:
        terminal.shows(player)
        terminal.play(player, "? ESC")
        assert terminal.screen.bells == 0
        terminal.play(player, "1")  # A 4 on a 10.
        terminal.wait_for(lambda: terminal.screen.bells == 1)
        assert terminal.listen(1.2) == b""


def test_a_held_d_deals_once_and_a_quick_pair_twice(retro):
    player = twin("golf", 1)
    with retro(*GOLF) as terminal:
        terminal.shows(player)
        # In bunches, as over SSH: a busy machine could not be trusted to keep a rhythm.
        terminal.send("d" * 40 + "\x1b[C")
        terminal.shows(player.press("D RIGHT"))
        terminal.send("dd")
        terminal.shows(player.press("D D"))
    assert player.number("Deck") == 13


def test_a_terminal_that_marks_repeats_is_believed(retro):
    player = twin("golf", 1)
    down, again, up = (f"\x1b[100;1:{kind};100u" for kind in (1, 2, 3))
    with retro(*GOLF, answers={b"\x1b[?u": "\x1b[?0u"}) as terminal:
        terminal.shows(player)
        terminal.send(down + again + up + (down + up) * 4 + "\x1b[C")
        terminal.shows(player.press("D D D D D RIGHT"))
        terminal.send("\x1b[99;5u")
        assert terminal.status() == 130
        assert terminal.received.count(b"\x1b[>31u") == terminal.received.count(b"\x1b[<u") == 1


@pytest.mark.parametrize(
    ("ending", "status"),
    [("qq", 0), ("\x03", 130), (signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGHUP, 129)],
    ids=["quit", "ctrl-c", "sigint", "sigterm", "sighup"],
)
def test_every_ending_saves_and_restores_the_terminal(retro, folder, ending, status):
    player = twin("golf", 1)
    with retro(*GOLF) as terminal:
        terminal.shows(player)
        terminal.play(player, "D")
        assert terminal.modes != terminal.first_modes
        if isinstance(ending, str):
            terminal.send(ending)
        else:
            terminal.process.send_signal(ending)
        assert terminal.status() == status
        assert terminal.modes == terminal.first_modes
    assert saved_deck(folder) == 15


def test_a_dropped_connection_loses_no_move(retro, folder):
    with retro(*GOLF) as terminal:
        terminal.shows(twin("golf", 1))
        terminal.send("dd")
        terminal.wait_until_taken()
        terminal.hang_up()
        assert terminal.process.wait(PATIENCE_SECONDS) == 129
    assert saved_deck(folder) == 14
    assert not (folder / "CRASH.TXT").exists()


def test_a_bug_is_reported_on_the_restored_terminal_and_pyxel_is_never_loaded(folder):
    program = """
import sys
sys.modules["pyxel"] = None
from retro.cli.main import main
from retro.screens.framework.app import App
App.show_help = lambda app: 1 / 0
sys.exit(main(sys.argv[1:]))
"""
    with on_terminal(sys.executable, "-c", program, *GOLF, "--data-dir", folder) as terminal:
        terminal.shows(twin("golf", 1))
        terminal.send("d?")
        assert terminal.status() == 1
        assert terminal.modes == terminal.first_modes
        assert b"A bug has stopped" in terminal.received.rpartition(b"\x1b[?1049l")[2]
    assert "ZeroDivisionError" in (folder / "CRASH.TXT").read_text()
    assert saved_deck(folder) == 15


def test_ctrl_z_gives_the_shell_its_terminal_and_fg_plays_on(folder):
    player, command = twin("golf", 1), shlex.join([*RETRO, *GOLF, "--data-dir", str(folder)])
    script = f"set -m; {command}; echo Back in the shell; read line; fg"
    with on_terminal("sh", "-c", script) as terminal:
        terminal.shows(player)
        terminal.send("d\x1a")
        terminal.wait_for(lambda: "Back in the shell" in terminal.text)
        assert terminal.modes == terminal.first_modes
        assert saved_deck(folder) == 15
        terminal.send("\n")
        terminal.shows(player.press("D"))
        terminal.play(player, "RIGHT")


def test_a_game_sent_to_the_background_waits_for_fg(folder):
    player, command = twin("golf", 1), shlex.join([*RETRO, *GOLF, "--data-dir", str(folder)])
    with on_terminal("sh", "-c", f"set -m; {command}; bg; echo Sent; read line; fg") as terminal:
        terminal.shows(player)
        (game,) = psutil.Process(terminal.process.pid).children()
        terminal.send("\x1a")
        terminal.wait_for(lambda: "Sent" in terminal.text and game.status() == "stopped")
        terminal.send("\n")
        terminal.shows(player)
        terminal.play(player, "D")


def test_ctrl_z_with_no_shell_to_go_to_plays_on(retro):
    player = twin("golf", 1)
    with retro(*GOLF) as terminal:
        terminal.shows(player)
        terminal.send("\x1a")
        terminal.wait_for(lambda: terminal.received.count(b"\x1b[?1049h") == 2)
        terminal.shows(player)
        terminal.play(player, "D")


@pytest.mark.parametrize(
    ("flags", "words"), [((), "there is no display"), (("--terminal",), "ssh -t")]
)
def test_with_its_output_in_a_pipe_it_is_an_error(folder, flags, words):
    if not flags and sys.platform == "darwin":
        pytest.skip("a Mac always has a display")
    command = shlex.join([*RETRO, *flags, "--data-dir", str(folder)])
    with on_terminal("sh", "-c", f"({command}; echo status $?) | cat", size=(200, 24)) as terminal:
        terminal.status()
        assert words in terminal.text
        assert "status 1" in terminal.text
        assert b"\x1b" not in terminal.received
