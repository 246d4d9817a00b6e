"""Solitude on the PC speaker."""

from retro.engine.solitude.rules import Flip, Move, Position, SendHome
from retro.textmode.speaker import Tune, tune

_TRANSFER = tune((294, 18))
_HOME = tune((587, 20), (784, 30))
_FLIP = tune((392, 25), (523, 25), (392, 25))
_MONTH_GONE = tune(*((hertz, 55) for hertz in (523, 587, 659, 784, 880, 1047)))
_WIN = tune(
    *((hertz, 70) for hertz in (262, 294, 330, 349, 392, 440, 494, 523, 587, 659, 698, 784)),
    *((0, 70), (659, 140), (784, 140), (1047, 500)),
)


def completes_month(before: Position, move: Move) -> bool:
    after = before.play(move)
    return sum(map(len, after.homes)) < sum(map(len, before.homes))


def sound_of(before: Position, move: Move) -> Tune:
    if completes_month(before, move):
        return _WIN if before.play(move).won else _MONTH_GONE
    return _FLIP if isinstance(move, Flip) else _HOME if isinstance(move, SendHome) else _TRANSFER
