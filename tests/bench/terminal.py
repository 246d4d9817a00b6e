"""The terminal beside the window: python -m tests.bench.terminal [STARTS]"""

import compileall
import sys
import tempfile
import time
from contextlib import contextmanager
from statistics import median

import psutil

from retro.assets import PACKAGE
from retro.hosts.terminal.colors import TRUE_COLOR, Colors
from retro.hosts.terminal.glyphs import glyphs_in
from retro.hosts.terminal.painter import TerminalPainter
from tests.bench import desktop
from tests.e2e.desktop import x_server
from tests.e2e.terminal import RETRO, on_terminal
from tests.player import Player, best_golf_keys

# A game is idle only once the caddie has played the hole too, in the background.
STARTS, SETTLE_SECONDS, IDLE_SECONDS = 31, 12, 5
GOLF = ("golf", "--deal", "1")


@contextmanager
def started():
    """Yields the terminal, and the seconds until the first screen reached it."""
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        with on_terminal(*RETRO, *GOLF, "--data-dir", folder, COLORTERM="truecolor") as terminal:
            # The first screen is one write, which starts by clearing the terminal.
            terminal.wait_for(lambda: b"\x1b[2J" in terminal.received)
            yield terminal, terminal.heard_at - began


def first_screen():
    with started() as (_, seconds):
        return seconds


def at_rest():
    """The share of a core used, and the bytes sent."""
    with started() as (terminal, _):
        terminal.listen(SETTLE_SECONDS)
        process = psutil.Process(terminal.process.pid)
        process.cpu_percent()
        sent = terminal.listen(IDLE_SECONDS)
        return process.cpu_percent(), len(sent)


def bytes_sent():
    """For the whole screen, and for each move of a hole but the last, which changes screens."""
    player = Player("golf", 1)
    painter = TerminalPainter(player.app.bounds, Colors(TRUE_COLOR, None), glyphs_in("utf-8"))
    keys = ["", *best_golf_keys(1).split()[:-1]]
    return [len(painter.paint(player.press(key).machine.memory).encode()) for key in keys]


def main(starts=STARTS):
    compileall.compile_dir(PACKAGE, quiet=1)
    program = desktop.RETRO.format(list(GOLF))
    with x_server() as env:
        # They take turns, so that a slow spell falls on both.
        pairs = [(first_screen(), *desktop.first_frame(program, env)) for _ in range(starts)]
        window_cpu, _ = desktop.at_rest(program, env)
    ours, theirs = map(median, zip(*pairs, strict=True))
    cpu, idle_bytes = at_rest()
    whole, *moves = bytes_sent()
    print(f"First screen  {ours:.2f} s = {ours / theirs:.2f}x the window's; target under 1x")
    print(f"Idle CPU      {cpu:.1f}% = {cpu / window_cpu:.2f}x the window's; target under 2%")
    print(f"Idle output   {idle_bytes} bytes in {IDLE_SECONDS} s; target 0")
    print(
        f"A Golf move   median {median(moves):.0f} bytes, most {max(moves)} = "
        f"{max(moves) / whole:.2f}x a whole screen; target under 2000"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
