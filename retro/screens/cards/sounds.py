"""The card games on the PC speaker."""

from retro.textmode.speaker import Tune, tune

SHUFFLE = tune(*(note for i in range(10) for note in ((140 + 45 * (i * 3 % 7), 12), (0, 28))))
TICK = tune((220, 12))
DEAL = tune((330, 15), (220, 20))
WIN = tune(
    *((392, 110), (523, 110), (659, 110), (784, 220), (659, 110), (784, 330), (0, 110)),
    *((880, 110), (988, 110), (1047, 450)),
)


def card_played(streak: int) -> Tune:
    """Each card of an unbroken run sounds a step higher."""
    return tune((440 * 2 ** (min(streak, 12) / 6), 35))
