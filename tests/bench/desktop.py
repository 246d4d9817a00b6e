"""The window beside an empty Pyxel program of the same size: python -m tests.bench.desktop"""

import compileall
import subprocess
import sys
import tempfile
import time
from statistics import median

import psutil

from retro.assets import PACKAGE
from tests.e2e.desktop import running, x_server

ROUNDS, SETTLE_SECONDS, IDLE_SECONDS = 7, 4, 3
# Both programs run under this, which prints a line once their first frame has been shown.
WATCH = """
import pyxel, sys
def run(update, draw, run=pyxel.run):
    def watched():
        if pyxel.frame_count == 1:
            print(flush=True)
        update()
    run(watched, draw)
pyxel.run = run
"""
EMPTY = """
pyxel.init(720, 400, fps=60, display_scale=1, capture_sec=0)
pyxel.run(lambda: None, lambda: None)
"""
RETRO = """
from retro.cli.main import main
main([*{}, "--scale", "1", "--data-dir", sys.argv[1]])
"""
PROGRAMS = {
    "empty Pyxel": EMPTY,
    "retro": RETRO.format([]),
    "golf --deal 1": RETRO.format(["golf", "--deal", "1"]),
    "solitude": RETRO.format(["solitude"]),
}


def measure(program, env):
    """Seconds to the first frame, the share of a core used at rest, and megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        command, started = [sys.executable, "-c", WATCH + program, folder], time.perf_counter()
        with running(command, env=env, stdout=subprocess.PIPE) as child:
            assert child.stdout.readline()
            first_frame = time.perf_counter() - started
            time.sleep(SETTLE_SECONDS)
            process = psutil.Process(child.pid)
            return first_frame, process.cpu_percent(IDLE_SECONDS), process.memory_info().rss / 1e6


def main():
    compileall.compile_dir(PACKAGE, quiet=1)  # As pip and run.py do, and as Pyxel has had done.
    with x_server() as env:
        rounds = [[measure(program, env) for program in PROGRAMS.values()] for _ in range(ROUNDS)]
    medians = [list(map(median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]
    print(f"{f'Median of {ROUNDS}':16}{'first frame':>18}{'idle CPU':>18}{'memory':>18}")
    for name, figures in zip(PROGRAMS, medians, strict=True):
        units = zip(figures, medians[0], ("{:.2f} s", "{:.0f}%", "{:.0f} MB"), strict=True)
        print(f"{name:16}", *(f"{unit.format(f):>9} = {f / base:.2f}x" for f, base, unit in units))
    print(f"{'target':16}{'1.50x':>18}{'1.20x':>18}{'1.25x':>18}")


if __name__ == "__main__":
    main()
