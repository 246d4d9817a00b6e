"""The PC speaker: one square wave, at the timer's clock divided by a whole number."""

from typing import NamedTuple, TypeAlias

TIMER_HERTZ = 1_193_182


class Tone(NamedTuple):
    """A divisor of 0 is a rest."""

    divisor: int
    milliseconds: int

    @property
    def hertz(self) -> float:
        return TIMER_HERTZ / self.divisor if self.divisor else 0.0


# There is one voice, so a new tune cuts off the last.
Tune: TypeAlias = tuple[Tone, ...]

BEEP: Tune = (Tone(1331, 120),)


def tune(*notes: tuple[float, int]) -> Tune:
    """The nearest that the timer comes to each (hertz, milliseconds); 0 Hz is a rest."""
    return tuple(Tone(round(TIMER_HERTZ / hertz) if hertz else 0, ms) for hertz, ms in notes)
