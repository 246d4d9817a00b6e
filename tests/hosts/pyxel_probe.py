"""Runs in a process of its own, since Pyxel starts only once: plays, and saves what Pyxel drew."""

import sys

import pyxel

from retro.hosts.desktop.renderer import Renderer
from retro.hosts.desktop.sound import to_mml
from retro.textmode.speaker import BEEP, tune
from tests.player import Player

SCENES = {
    "snow": ({}, "F3", 23),
    "removal": ({"snow_removal": True, "sliding_screens": False}, "F3", 12),
    "green": ({"display": "green"}, "F3", 23),
    "amber": ({"display": "amber"}, "F3", 2),
    "white": ({"display": "white"}, "F3", 2),
    "pointer": ({}, "RIGHT", 3),
}


def main(folder):
    renderer = Renderer((720, 400), headless=True)
    for name, (settings, key, frames) in SCENES.items():
        player = Player("golf", 1, effects=True, **settings)
        for frame in range(frames + 1):
            renderer.show(player.video)
            pyxel.screen.save(f"{folder}/{name}{frame}.png", 1)
            player.send(key if frame == 0 else "").wait(1)
    for name, sound in (
        ("beep", BEEP),
        ("tune", tune((440, 100), (0, 100), (1000, 12), (2000, 100))),
    ):
        pyxel.sounds[0].mml(to_mml(sound))
        pyxel.sounds[0].save(f"{folder}/{name}.wav", 0.5)


if __name__ == "__main__":
    main(sys.argv[1])
