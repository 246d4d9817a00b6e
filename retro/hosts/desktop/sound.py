"""The PC speaker on Pyxel's first channel. With no audio device, Pyxel plays in silence."""

from math import log2

import pyxel

from retro.textmode.speaker import Tune

_SQUARE_WAVE = "@1 Q100 V48 O4"
_A4_HERTZ = 440


def to_mml(tune: Tune) -> str:
    """Each tone is one beat at a tempo of its own, and an A detuned to its pitch."""
    notes = [
        f"T{round(60_000 / tone.milliseconds)} "
        + (f"Y{round(1200 * log2(tone.hertz / _A4_HERTZ))} A4" if tone.divisor else "R4")
        for tone in tune
    ]
    return " ".join((_SQUARE_WAVE, *notes))


def play(tune: Tune) -> None:
    pyxel.play(0, to_mml(tune))
