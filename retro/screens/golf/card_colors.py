"""The colours of the cards: what can be chosen, and the attributes that a choice gives."""

from functools import cache
from typing import NamedTuple

from retro.assets import AssetError, config
from retro.screens.theme import BRIGHT, COLOR_NAMES, NORMAL, REVERSE, color_number
from retro.storage.settings import MONO_ATTRIBUTES, Settings
from retro.textmode.adapters import display_named

# The six choices, in the order of F1 to F6.
BACK_LINE, BACK_BEHIND, PATTERN, FACE_LINE, FACE_BEHIND, FACE = range(6)
# A colour that equals one of these others would make something vanish.
_MUST_DIFFER = {
    BACK_LINE: (BACK_BEHIND,),
    BACK_BEHIND: (BACK_LINE, PATTERN),
    PATTERN: (BACK_BEHIND,),
    FACE_LINE: (FACE_BEHIND,),
    FACE_BEHIND: (FACE_LINE,),
    FACE: (),
}
# A monochrome attribute has no separate background, so a border's two keys share one.
_MONO_SLOTS = (0, 0, 1, 2, 2, 3)
# The contrast ratio that WCAG 2 asks of large text.
_LEAST_CONTRAST = 3


class CardLook(NamedTuple):
    back_border: int
    pattern: int
    face_border: int
    # Each suit's ink on its face.
    inks: dict[str, int]


def _luminance(color: int) -> float:
    rgb = display_named("cga").palette[color]
    levels = [(rgb >> shift & 0xFF) / 255 for shift in (16, 8, 0)]
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _stands_out(ink: int, face: int) -> bool:
    darker, lighter = sorted(map(_luminance, (ink, face)))
    return (lighter + 0.05) / (darker + 0.05) >= _LEAST_CONTRAST


@cache
def _suit_inks(face: int, border: int | None = None) -> dict[str, int] | None:
    """None if some suit would be hard to read on this face."""
    inks = {}
    for suit in "SHDC":
        listed = map(color_number, config("themes").get("inks", {}).get(suit, ()))
        readable = [ink for ink in listed if _stands_out(ink, face)]
        if not readable:
            return None
        inks[suit] = min(readable, key=lambda ink: ink == border)
    return inks


def _stepped(colors: tuple[int, ...], choice: int, step: int) -> tuple[int, ...]:
    for distance in range(1, 17):
        color = (colors[choice] + step * distance) % 16
        vanishes = any(color == colors[other] for other in _MUST_DIFFER[choice])
        if not vanishes and (choice != FACE or _suit_inks(color)):
            return (*colors[:choice], color, *colors[choice + 1 :])
    raise AssetError("config/themes.toml: the inks can be read on no face colour")


def _stepped_mono(attributes: tuple[int, ...], choice: int, step: int) -> tuple[int, ...]:
    slot = _MONO_SLOTS[choice]
    if choice in (BACK_BEHIND, FACE_BEHIND):
        following = NORMAL if attributes[slot] == REVERSE else REVERSE
    else:
        at = MONO_ATTRIBUTES.index(attributes[slot]) + step
        following = MONO_ATTRIBUTES[at % len(MONO_ATTRIBUTES)]
    return (*attributes[:slot], following, *attributes[slot + 1 :])


def stepped(colors: tuple[int, ...], has_color: bool, choice: int, step: int) -> tuple[int, ...]:
    """The colours after one choice has moved to its next allowed value, or its last."""
    return (_stepped if has_color else _stepped_mono)(colors, choice, step)


def color_name(colors: tuple[int, ...], has_color: bool, choice: int) -> str:
    if has_color:
        return COLOR_NAMES[colors[choice]].title()
    attribute = colors[_MONO_SLOTS[choice]]
    if choice in (BACK_BEHIND, FACE_BEHIND):
        return "Lit" if attribute == REVERSE else "Black"
    return {NORMAL: "Normal", BRIGHT: "Bright", REVERSE: "Reverse"}[attribute]


def setting_name(has_color: bool) -> str:
    return "card_colors" if has_color else "mono_card_colors"


def card_look(settings: Settings, has_color: bool) -> CardLook:
    if not has_color:
        back_border, pattern, face_border, face = settings.mono_card_colors
        red = BRIGHT if face == REVERSE else REVERSE
        return CardLook(
            back_border, pattern, face_border, {"S": face, "C": face, "H": red, "D": red}
        )
    colors = settings.card_colors
    # Stored colours may have been chosen under other inks or another palette.
    while (inks := _suit_inks(colors[FACE], colors[FACE_BEHIND])) is None:
        colors = _stepped(colors, FACE, 1)
    if not settings.four_color_suits:
        inks = inks | {"D": inks["H"], "C": inks["S"]}
    return CardLook(
        colors[BACK_BEHIND] << 4 | colors[BACK_LINE],
        colors[BACK_BEHIND] << 4 | colors[PATTERN],
        colors[FACE_BEHIND] << 4 | colors[FACE_LINE],
        {suit: colors[FACE] << 4 | ink for suit, ink in inks.items()},
    )
