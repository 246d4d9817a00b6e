"""Which CGA colours can be read on which."""

from functools import cache

from retro.textmode.adapters import display_named

BLACK, YELLOW, WHITE = 0, 14, 15
# The contrast ratio that WCAG 2 asks of large text.
_LEAST_CONTRAST = 3


@cache
def luminance(color: int) -> float:
    rgb = display_named("cga").palette[color]
    levels = [(rgb >> shift & 0xFF) / 255 for shift in (16, 8, 0)]
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(first: int, second: int) -> float:
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def stands_out(ink: int, ground: int) -> bool:
    return contrast(ink, ground) >= _LEAST_CONTRAST


def legible_on(ground: int, *wanted: int) -> int:
    """The first of the wanted inks that stands out, or else black or white, as one always does."""
    plain = max(BLACK, WHITE, key=lambda ink: contrast(ink, ground))
    return next((ink for ink in wanted if stands_out(ink, ground)), plain)
