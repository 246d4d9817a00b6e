"""The window beside an empty Pyxel program of the same size.

python -m tests.bench.desktop [STARTS [RESTS]]
"""

import compileall
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from statistics import median

import psutil

from retro.assets import PACKAGE
from tests.e2e.desktop import running, x_server

# Start times scatter widely, so a steady median takes many.
STARTS, RESTS = 61, 7
SETTLE_SECONDS, IDLE_SECONDS = 4, 3
# Both programs run under this, which prints a line once their first frame has been shown.
WATCH = """
import pyxel, sys
def first(flip=pyxel.flip):
    flip()
    print(flush=True)
    pyxel.flip = flip
pyxel.flip = first
"""
# The default window on this display.
DISPLAY = "1920x1080"
EMPTY = """
pyxel.init(1080, 810, fps=60, display_scale=1, capture_sec=0)
while True:
    pyxel.flip()
"""
RETRO = """
from retro.cli.main import main
main([*{}, "--data-dir", sys.argv[1]])
"""
PROGRAMS = {
    "empty Pyxel": EMPTY,
    "retro": RETRO.format([]),
    "golf --deal 1": RETRO.format(["golf", "--deal", "1"]),
    "solitude": RETRO.format(["solitude"]),
}


@contextmanager
def started(program, env):
    """Yields the process, and the seconds to its first frame."""
    with tempfile.TemporaryDirectory() as folder:
        command, began = [sys.executable, "-c", WATCH + program, folder], time.perf_counter()
        with running(command, env=env, stdout=subprocess.PIPE) as child:
            assert child.stdout.readline()
            yield child, time.perf_counter() - began


def first_frame(program, env):
    with started(program, env) as (_, seconds):
        return (seconds,)


def at_rest(program, env):
    """The share of a core used, and megabytes."""
    with started(program, env) as (child, _):
        time.sleep(SETTLE_SECONDS)
        process = psutil.Process(child.pid)
        return process.cpu_percent(IDLE_SECONDS), process.memory_info().rss / 1e6


def medians_of(measure, count, env):
    """The programs take turns, so that a slow spell falls on them all."""
    rounds = [[measure(program, env) for program in PROGRAMS.values()] for _ in range(count)]
    return [list(map(median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]


def main(start_count=STARTS, rest_count=RESTS):
    compileall.compile_dir(PACKAGE, quiet=1)  # As pip and run.py do, and as Pyxel has had done.
    with x_server(DISPLAY) as env:
        starts, rests = (
            medians_of(first_frame, start_count, env),
            medians_of(at_rest, rest_count, env),
        )
    medians = [start + rest for start, rest in zip(starts, rests, strict=True)]
    print(f"{'Medians':16}{'first frame':>18}{'idle CPU':>18}{'memory':>18}")
    for name, figures in zip(PROGRAMS, medians, strict=True):
        units = zip(figures, medians[0], ("{:.2f} s", "{:.0f}%", "{:.0f} MB"), strict=True)
        print(f"{name:16}", *(f"{unit.format(f):>9} = {f / base:.2f}x" for f, base, unit in units))
    print(f"{'target':16}{'1.60x':>18}{'1.10x':>18}{'1.25x':>18}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
