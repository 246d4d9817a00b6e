"""Pyxel's first gamepad, and the mouse's wheel."""

from collections.abc import Iterator

import pyxel

from retro.textmode.events import Pad, PadButton, Wheel

_BUTTONS: dict[PadButton, int] = {
    "UP": pyxel.GAMEPAD1_BUTTON_DPAD_UP,
    "DOWN": pyxel.GAMEPAD1_BUTTON_DPAD_DOWN,
    "LEFT": pyxel.GAMEPAD1_BUTTON_DPAD_LEFT,
    "RIGHT": pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT,
    "A": pyxel.GAMEPAD1_BUTTON_A,
    "B": pyxel.GAMEPAD1_BUTTON_B,
    "X": pyxel.GAMEPAD1_BUTTON_X,
    "Y": pyxel.GAMEPAD1_BUTTON_Y,
    "L": pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER,
    "R": pyxel.GAMEPAD1_BUTTON_RIGHTSHOULDER,
    "START": pyxel.GAMEPAD1_BUTTON_START,
}
_REPEATING = ("UP", "DOWN", "LEFT", "RIGHT")
_REPEAT_AFTER_FRAMES, _REPEAT_EVERY_FRAMES = 24, 6
# A touchpad's flick can report dozens in a frame.
_MOST_NOTCHES = 3


def read_pad_and_wheel() -> Iterator[Pad | Wheel]:
    for button, code in _BUTTONS.items():
        if pyxel.btnp(code):
            yield Pad(button)
        elif button in _REPEATING and pyxel.btnp(code, _REPEAT_AFTER_FRAMES, _REPEAT_EVERY_FRAMES):
            yield Pad(button, repeat=True)
    for _ in range(min(abs(pyxel.mouse_wheel), _MOST_NOTCHES)):
        yield Wheel(down=pyxel.mouse_wheel < 0)
