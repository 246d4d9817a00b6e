"""A random look that hangs together."""

from collections.abc import Iterable
from random import Random

from retro.screens.art.contrast import contrast, stands_out
from retro.screens.cards.colors import Part, hides_something
from retro.screens.framework.theme import BRIGHT, NORMAL, REVERSE
from retro.storage.look import Look
from retro.storage.settings import (
    AUTOMATIC,
    BACK_DESIGNS,
    FACE_STYLES,
    PAINTED,
    CardColors,
    MonoCardColors,
    SuitInks,
)

_COLORS = range(16)
# Repeats are weights. Loud faces and tables tire the eye, so they are left to the player.
_FACES = (15, 15, 15, 15, 7, 14, 11, 0, 0, 1, 1)
_TABLES = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9)
# Hearts and diamonds keep to the warm half of the palette, and the black suits to the rest.
_WARM = frozenset((4, 5, 6, 12, 13, 14))
# What WCAG 2 asks of small text.
_AMPLE_CONTRAST = 4.5


def surprise(chance: Random, old: Look) -> Look:
    def pick(colors: Iterable[int]) -> int:
        return chance.choice([*colors] or [AUTOMATIC])

    usable = [c for c in _FACES if not hides_something(old.card_colors, Part.FACE, c)]
    face = chance.choice(usable or _FACES)
    behind = pick(c for c in _COLORS if c != face)
    line = pick(c for c in _COLORS if stands_out(c, behind))
    pattern = pick(c for c in _COLORS if c != line and contrast(c, behind) >= 2)
    # The faces' border echoes the back, where it can be seen.
    face_line = pick(c for c in (behind, pattern, line, 8, 7) if contrast(c, face) >= 2)
    readable = [c for c in _COLORS if contrast(c, face) >= _AMPLE_CONTRAST]
    red, black = (pick(c for c in readable if (c in _WARM) == warm) for warm in (True, False))
    # An index touches the table, so the table differs from the inks as well as from the cards.
    apart = [c for c in _TABLES if c not in (red, black)]
    table = pick(c for c in apart if min(contrast(c, face), contrast(c, behind)) >= 1.5)
    inks = SuitInks(black, red, AUTOMATIC, AUTOMATIC)
    shades = (NORMAL, BRIGHT)
    back = chance.choice(((BRIGHT, NORMAL), (NORMAL, NORMAL), (NORMAL, BRIGHT), (REVERSE, REVERSE)))
    return Look(
        CardColors(line, behind, pattern, face_line, face, face),
        MonoCardColors(*back, pick(shades), pick(shades)),
        SuitInks(*[AUTOMATIC] * 4) if old.four_color_suits else inks,
        old.four_color_suits,
        chance.choice((*FACE_STYLES, "pips", "pips")),
        chance.choice([each for each in BACK_DESIGNS if each not in (PAINTED, old.back_design)]),
        table,
        chance.choice((0, behind)),
    )
