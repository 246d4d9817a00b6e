import re
import signal
import subprocess
import sys
import time
from itertools import cycle

import pytest

from retro.assets import PACKAGE
from retro.engine import solitude
from retro.engine.history import History
from retro.games import GAMES
from retro.screens.games.solitude.layout import layout_for
from retro.textmode.cells import EIGHTY_COLUMNS
from retro.textmode.events import Key
from retro.textmode.fit import View
from retro.textmode.video import photograph
from tests.e2e.desktop import retro_window, wait_for, x_server
from tests.player import Player, best_golf_keys, first_move, solitude_clicks, solitude_keys
from tests.screens.test_gamepad import TO_A_HIGH_SCORE
from tests.storage.books import filled, zip_of
from tests.storage.examples import finished_hole
from tests.textmode.monitor import as_image


@pytest.fixture
def env(tmp_path):
    with x_server() as environment:
        # Away from the text, where it would be part of the picture.
        subprocess.run(["xdotool", "mousemove", "1599", "999"], env=environment, check=True)
        yield environment | {"RETRO_DATA_DIR": str(tmp_path)}


def x_names(script):
    return script.lower().replace("left", "Left").replace("enter", "Return")


def test_each_game_plays_and_ctrl_z_and_ctrl_y_undo_and_redo(env):
    for name in GAMES:
        twin = Player(name, 2).press(first_move(name))
        with retro_window(env, name, "--game" if name == "solitude" else "--deal", 2) as window:
            window.keys(x_names(first_move(name)))
            window.expect_picture(as_image(twin.video))
            for keys, command in (("ctrl+z", "UNDO"), ("ctrl+y", "REDO")):
                before = twin.text
                twin.machine.send(Key(command))
                assert twin.press("").text != before, (name, command)
                window.keys(keys)
                window.expect_picture(as_image(twin.video))


def test_a_zip_that_is_dropped_on_the_window_is_imported(env, tmp_path):
    # There is no file manager to drag from, so the drop is put in SDL's own queue.
    program = """
import ctypes, os, struct, sys, pyxel
from retro.cli.main import main
def drop(flip=pyxel.flip, sdl=ctypes.CDLL(None), SDL_DROPFILE=0x1000):
    sdl.SDL_strdup.restype = ctypes.c_void_p
    sdl.SDL_PushEvent(struct.pack("IIP40x", SDL_DROPFILE, 0, sdl.SDL_strdup(os.environb[b"ZIP"])))
    pyxel.flip = flip
pyxel.flip = drop
main(sys.argv[1:])
"""
    dropped = tmp_path / "rétro (1).zip"
    dropped.write_bytes(zip_of(filled(map(finished_hole, range(1, 4)))))
    with retro_window(env | {"ZIP": str(dropped)}, program=("-c", program)) as window:
        window.expect("3 games added")


def test_a_winning_line_at_fifty_keys_a_second_scores_0(env):
    with retro_window(env, "golf", "--deal", 2) as window:
        window.keys(x_names(best_golf_keys(2)))
        window.expect("Score 0 ", "A hole in one!")
        window.keys("space F1")  # The first key ends the show.
        window.expect("Score 35", "Deck 16", "Play Options")
        window.keys("F10 y F10")
        assert window.process.wait(20) == 0


def test_the_window_shows_the_machines_picture_pixel_for_pixel(env):
    video = Player("golf", 2, display="amber").video
    expected = b"".join(video.display.palette[index].to_bytes(3) for index in video.picture)
    with retro_window(env, "golf", "--deal", 2, "--display", "amber") as window:
        wait_for(lambda: window.picture.convert("RGB").tobytes() == expected)


def test_a_held_key_deals_one_card_and_a_held_arrow_repeats(env):
    with retro_window(env, "golf", "--deal", 2) as window:
        window.xdotool("keydown", "d", "sleep", 1.2, "keyup", "d")
        window.keys("F3 9")
        window.xdotool("keydown", "Right")
        window.expect("Fast   50")
        window.xdotool("keyup", "Right")
        window.keys("F10 F10")
        window.expect("Deck 15")


def test_everything_is_there_after_the_window_is_closed(env, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    with retro_window(env) as window:
        window.keys("Return space F3 3 a F1 alt+d F6 F6 shift+F6 F3 Return F10 F1 F10 y")
        window.expect("Your name?")
        window.xdotool("type", "--delay", 40, "Zoe Qx")
        window.keys("BackSpace KP_Enter F3 0 0 F10 Return d Down")
        window.expect("Hole 1 of 3", "Deck 14")
        before = window.still_text.split("\n")[:24]
        window.close()
    with retro_window(env, "golf", cwd=tmp_path / "elsewhere") as window:
        window.expect("Hole 1 of 3", "Deck 14", "Past games")
        wait_for(lambda: window.text.split("\n")[:24] == before, lambda: window.text)
        window.keys("u")
        window.expect("Press U again", "Deck 14")
        window.keys("u")
        window.expect("Deck 15", "Practice")
        window.keys("F8 1")
        window.expect("Zoe Q-S")
        window.keys("Return F3 a")
        window.expect(" Black ", "Light Magenta")


@pytest.mark.parametrize(
    ("layout", "keys", "name"),
    [("fr", "eacute a agrave", "éaà"), ("de", "udiaeresis ssharp dead_acute e at", "üßé@")],
)
def test_a_name_can_be_typed_on_another_layout(env, layout, keys, name):
    with retro_window(env, "golf") as window:
        window.keys("space F3 3 F10 F1 F10 y")
        window.expect("Your name?")
        subprocess.run(["setxkbmap", layout], env=env, check=True)
        time.sleep(0.3)  # Nothing shows when the program has taken in the new layout.
        window.xdotool("key", "--delay", 80, *keys.split())
        window.expect(f" {name}")


def assert_verified(log):
    done = subprocess.run([sys.executable, "-m", "retro", "verify", log], capture_output=True)
    assert done.returncode == 0, done.stderr


def test_solitude_is_won_by_keys_alone(env, tmp_path):
    start = solitude.deal(17, solitude.Mode.HARD)
    moves = solitude.solve(start).moves
    with retro_window(env, "solitude", "--game", 17, "--hard") as window:
        window.keys("alt+o l alt+g t")
        window.expect("Logged")
        window.keys(x_names(solitude_keys(start, moves)))
        window.expect("Tiles 0", "HAR00017.LOG")
    assert solitude.parse_log((tmp_path / "HAR00017.LOG").read_bytes()).moves == moves
    assert_verified(tmp_path / "HAR00017.LOG")


def test_solitude_is_won_by_mouse_alone(env, tmp_path):
    start = solitude.deal(1)
    moves = solitude.solve(start).moves
    running_log = tmp_path / "LOGTEMP.LOG"
    with retro_window(env, "solitude", "--game", 1) as window:
        for column, row, then in (
            (10, 0, "Markings"),
            (12, 4, "Log is set to On"),
            (3, 0, "Random"),
        ):
            window.click(column, row)
            window.expect(then)
        window.click(5, 4)
        window.expect("Logged")
        for made, move in enumerate(moves, 1):
            for click in solitude_clicks([move], right_button=made % 2):
                window.click(*click)
            wait_for(lambda: running_log.read_text().count("\n") > made)  # noqa: B023
        window.expect("Tiles 0", "NOR00001.LOG")
    log = solitude.parse_log((tmp_path / "NOR00001.LOG").read_bytes())
    assert History(start, log.moves).position.won
    assert_verified(tmp_path / "NOR00001.LOG")


def test_a_tile_is_dragged_by_mouse_and_its_edge_is_its_own(env):
    layout, start = layout_for(EIGHTY_COLUMNS), solitude.deal(1)
    move = next(m for m in start.legal_moves() if isinstance(m, solitude.Transfer))
    tile, stack = layout.tile(move.stack, move.slot), layout.stack(move.to)
    twin = Player("solitude", 1).press(solitude_keys(start, [move]))

    def months(text):
        return [re.findall("[A-Z]{3}", text.split("\n")[layout.stack(s).y + 2]) for s in range(5)]

    with retro_window(env, "solitude", "--game", 1) as window:
        # The left of this cell is the right edge of the tile, and its right is the next slot.
        window.point(tile.right - 0.75, tile.y + 0.9, "mousedown", 1)
        # Pyxel tells only where the mouse is now, so it stays on the tile until that is lifted.
        rows = cycle((1.2, -1.2))
        wait_for(lambda: window.slide(0, next(rows)) or "Cancel" in window.text)
        window.slide(stack.right - tile.right - 2, stack.y - tile.y, "mouseup", 1)
        wait_for(lambda: months(window.text) == months(twin.text), lambda: window.text)


def tube_picture(player, size):
    return as_image(photograph(player.machine.memory, View(*size, tube=True)))


def test_the_tube_follows_the_window_and_default_size_undoes_resizing(env):
    twin = Player("solitude", 1)

    def fills(*size):
        window.expect_picture(tube_picture(twin, size))

    with retro_window(env, "solitude", "--game", 1, flags=()) as window:
        fills(1000, 750)  # Three quarters of the display's height.
        for size in ((400, 250), (900, 700), (1300, 826)):
            window.xdotool("windowmove", window.id, 0, 0, "windowsize", window.id, *size)
            fills(*size)
        window.click(3, 0)
        window.expect("Random")
        window.xdotool("mousemove", 1599, 999)
        window.keys("Escape alt+o z")
        twin.press("CLICK:3,0 ESC ALT-O Z")
        fills(1000, 750)
        for leave in ("alt+Return", "alt+o z"):
            window.keys("alt+Return")
            fills(1600, 1000)
            window.keys(leave)
            fills(1000, 750)


def test_scale_and_fullscreen_size_the_window(env):
    for flags, size in ((("--scale", 1), (720, 540)), (("--fullscreen",), (1600, 1000))):
        expected = tube_picture(Player("golf", 2, display="amber"), size)
        with retro_window(env, "golf", "--deal", 2, "--display", "amber", flags=flags) as window:
            window.keys("F9")  # It does nothing but end the deal.
            window.expect_picture(expected)


def test_without_num_lock_the_keypad_is_the_arrows(env):
    with retro_window(env, "golf", "--deal", 2) as window:
        window.keys("40 88")  # D, and the keypad's 2.
        window.expect("Score 35", "Deck 14")
        window.keys("u Num_Lock 88")
        window.expect("Score 34", "Deck 15")


def test_a_key_commands_by_its_place_in_any_script(env):
    with retro_window(env, "golf", "--deal", 2) as window:
        # Bulgarian and Khmer are in no table: X11 is asked.
        for dealt, layout in enumerate(("il", "ara", "th", "bg", "kh"), 1):
            subprocess.run(["setxkbmap", layout], env=env, check=True)
            time.sleep(0.3)  # Nothing shows when the program has taken in the new layout.
            window.keys("40")
            window.expect(f"Deck {16 - dealt}")


@pytest.mark.parametrize("delay", [0, 60], ids=["within a frame", "held"])
def test_pyxels_own_shortcuts_do_nothing(env, delay):
    folder = PACKAGE / "hosts" / "desktop"
    files = set(folder.glob("*.*"))
    with retro_window(env, "golf", "--deal", 2) as window:
        window.keys("d")
        window.expect("Deck 15")
        chords = [f"{alt}+{key}" for alt in ("Alt_L", "108") for key in ("r", "27")]
        chords += [f"Alt_L+{key}" for key in ("10", "11", "12", "17", "18", "19", "Shift_L+10")]
        for chord in chords:  # Numbers are places: 108 is AltGr, 27 is R, and 10 to 19 the digits.
            window.xdotool("key", "--delay", delay, chord, "sleep", 0.03)
        window.keys("d")
        window.expect_picture(as_image(Player("golf", 2).press("D D").video))
        assert window.process.poll() is None
    assert set(folder.glob("*.*")) == files


@pytest.mark.parametrize("minimised", [False, True])
def test_ctrl_c_exits_with_130(env, minimised):
    with retro_window(env) as window:
        if minimised:
            window.xdotool("windowminimize", "--sync", window.id, "sleep", 0.2)
        window.process.send_signal(signal.SIGINT)
        assert window.process.wait(20) == 130
        assert window.process.stderr.read() == ""


def test_no_audio_device_means_silence(env):
    with retro_window(env | {"SDL_AUDIODRIVER": "none-such"}, "golf", "--deal", 2) as window:
        window.keys("1 d")
        window.expect("Deck 15")
        window.close()
        assert window.process.stderr.read() == ""


def test_pyxels_gamepad_goes_from_the_start_menu_to_a_signed_high_score(env):
    program = """
import os, sys, pyxel
from retro.cli.main import main
def pressing(flip=pyxel.flip, names=os.environ["BUTTONS"].split()):
    flip()
    step, frame = divmod(pyxel.frame_count, 25)
    if step < len(names) and frame in (20, 22):
        arrow = "DPAD_" * (names[step] in ("UP", "DOWN", "LEFT", "RIGHT"))
        pyxel.set_btn(getattr(pyxel, f"GAMEPAD1_BUTTON_{arrow}{names[step]}"), frame == 20)
pyxel.flip = pressing
main(sys.argv[1:])
"""
    # BACK means nothing, and makes the pause that tells a second press from a slip.
    buttons = TO_A_HIGH_SCORE.replace("A A", "A BACK A")
    with retro_window(env | {"BUTTONS": buttons}, program=("-c", program)) as window:
        window.expect("BA takes place 1")


def test_a_card_is_dragged_with_the_mouse_and_the_wheel_turns_a_list(env):
    with retro_window(env, "golf", "--deal", 1) as window:
        window.keys("d")
        window.expect("Deck 15")
        window.point(28.5, 12.5, "mousedown", 1, "sleep", 0.2)
        window.point(20.5, 19.5, "sleep", 0.2, "mouseup", 1)
        window.expect("Score 34")
        window.keys("F2")
        before = window.still_text, window.picture
        window.xdotool("click", 5)
        wait_for(lambda: window.picture != before[1])
