"""The longest frames, as shares of a frame's time: python -m tests.bench.frames [RUNS]

Each scene runs in several new processes, so caches are as cold as a player finds them. A frame's
time is its least over those runs, which leaves out the machine's own hiccups. The picture
is the tube, filling a 1920x1080 screen.
"""

import gc
import json
import subprocess
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from random import Random

from retro.cli.dispatch import ALLOCATIONS
from retro.hosts.desktop.renderer import Renderer
from retro.hosts.machine import Machine
from retro.hosts.script import parse_script, run_script
from retro.screens.common.manual import help_for
from retro.screens.framework.app import App
from retro.screens.framework.outside import Outside
from retro.storage.folder import FolderStore
from retro.textmode.fit import View
from retro.textmode.video import Video
from tests.player import open_screen, settings_named
from tests.screens.wins import DEALS, keys_to_the_brink

FRAME, RUNS = 1 / 60, 5
VIEW = View(1920, 1080, tube=True)
SCENES = {
    "wipes with snow": ("golf", [1], "F3 A ENTER F10 F8 ENTER F7 ENTER F2 ESC"),
    "amber: wipes with a trail": ("golf", [1], "F3 A ENTER F10 F8 ENTER F7 ENTER F2 ESC"),
    "amber: a review": ("golf", [2], "D 2 D D D F10 F4"),
    "shuffle and deal": ("golf", [1], "F10 F1"),
    "Golf moves, saved": ("golf", [2], "D 2 D D U R H D D"),
    "Golf caddie": ("golf", [1], "D 4 D C 5 C"),
    "Golf review": ("golf", [2], "D 2 D D D F10 F4"),
    "Solitude moves, saved": ("solitude", [1], "A A D D D D F A U U"),
    "Solitude hint": ("solitude", [17, True], "H"),
    "Solitude, a long search": ("solitude", [23611, True], "H"),
    "Pyramid hints and moves": ("pyramid", [2], "H UP " * 4 + "U"),
    "Osmosis hints and moves": ("osmosis", [3], "H UP " * 4 + "U"),
    "Accordion hints and moves": ("accordion", [1], "D UP D D H UP H UP U"),
    "Poker caddie and moves": ("poker", [4], "H UP " * 4),
    **{f"{name}'s win": (name, [DEALS[name]], None) for name in DEALS},
    "amber: golf's win": ("golf", [DEALS["golf"]], None),
}
MOST_FRAMES = 700


def play(scene, folder):
    """For each key, the seconds that its frames take, and the solver's part of each."""
    game, which, keys = SCENES[scene]
    gc.set_threshold(ALLOCATIONS)  # As the window has it.
    store = FolderStore(Path(folder))
    flags = settings_named(display="amber" if scene.startswith("amber") else "cga")
    app = App(Outside(store, Random(1), flags=flags), help_for)
    app.guards.on = False  # Or a hint's first key would only warn of its cost.
    open_screen(app, game, *which)
    machine, renderer = Machine(app), Renderer(VIEW[:2], headless=True)
    video = Video(machine.memory, Random(1), VIEW)
    if keys is None:
        earlier, keys = keys_to_the_brink(app, game)
        run_script(machine, parse_script(earlier))
    machine.settle()
    video.scan()
    renderer.show(video)
    app.catch_up()  # The window does these half a second after the start.
    store.prepare()
    import_module("retro.screens.start.preload")
    gc.freeze()
    think, thought = machine._think, []

    def timed_think(*arguments):
        started = time.perf_counter()
        spent = think(*arguments)
        thought.append(time.perf_counter() - started)
        return spent

    machine._think = timed_think
    for event in parse_script(keys):
        frames, started = [], time.perf_counter()
        machine.send(event)
        while not machine.at_rest and len(frames) < MOST_FRAMES:
            machine.tick(video.fades_next)
            if video.scan():
                renderer.show(video)
            frames.append((time.perf_counter() - started, thought.pop() if thought else 0))
            started = time.perf_counter()
        yield frames


def main(count=RUNS):
    print(f"{'':26}{'a key’s frame':>15}{'other frames':>15}{'solver work':>15}")
    for scene in SCENES:
        command = [sys.executable, "-m", __spec__.name, scene]
        runs = [json.loads(subprocess.check_output(command)) for _ in range(count)]
        keys = [
            [tuple(map(min, zip(*frame, strict=True))) for frame in zip(*key, strict=False)]
            for key in zip(*runs, strict=True)
        ]
        longest = (
            max(key[0][0] for key in keys),
            max(total for key in keys for total, _ in key[1:]),
            max(solver for key in keys for _, solver in key),
        )
        print(f"{scene:26}", *(f"{t * 1000:5.1f} ms {t / FRAME:5.2f}" for t in longest))
    print("Targets: a wipe's frame under 0.5 of a frame, and every frame under 0.6.")


if __name__ == "__main__":
    if sys.argv[1:] and sys.argv[1] in SCENES:
        with tempfile.TemporaryDirectory() as data_folder:
            print(json.dumps(list(play(sys.argv[1], data_folder))))
    else:
        main(*map(int, sys.argv[1:]))
