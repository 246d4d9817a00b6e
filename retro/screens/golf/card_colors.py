"""The colours of the cards: what can be chosen, and the attributes that a choice gives."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

from retro.assets import AssetError, config
from retro.screens.theme import BRIGHT, COLOR_NAMES, NORMAL, REVERSE, color_number
from retro.storage.settings import MONO_ATTRIBUTES, CardColors, MonoCardColors, Settings
from retro.textmode.adapters import display_named


class Part(IntEnum):
    """What F1 to F6 change. These are the fields of CardColors."""

    BACK_LINE, BACK_BEHIND, PATTERN, FACE_LINE, FACE_BEHIND, FACE = range(6)


# A colour that equals one of these others would make something vanish.
_MUST_DIFFER = {
    Part.BACK_LINE: (Part.BACK_BEHIND,),
    Part.BACK_BEHIND: (Part.BACK_LINE, Part.PATTERN),
    Part.PATTERN: (Part.BACK_BEHIND,),
    Part.FACE_LINE: (Part.FACE_BEHIND,),
    Part.FACE_BEHIND: (Part.FACE_LINE,),
    Part.FACE: (),
}
_BACKGROUNDS = (Part.BACK_BEHIND, Part.FACE_BEHIND)
# A monochrome attribute has no separate background, so a border's two parts share one field.
_MONO_FIELDS = dict(zip(Part, (0, 0, 1, 2, 2, 3), strict=True))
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


def stepped(colors: CardColors, part: Part, step: int) -> CardColors:
    """The colours after one part has moved to its next allowed value, or its last."""
    for distance in range(1, 17):
        color = (colors[part] + step * distance) % 16
        vanishes = any(color == colors[other] for other in _MUST_DIFFER[part])
        if not vanishes and (part is not Part.FACE or _suit_inks(color)):
            return CardColors._make((*colors[:part], color, *colors[part + 1 :]))
    raise AssetError("config/themes.toml: the inks can be read on no face colour")


def stepped_mono(attributes: MonoCardColors, part: Part, step: int) -> MonoCardColors:
    field = _MONO_FIELDS[part]
    if part in _BACKGROUNDS:
        following = NORMAL if attributes[field] == REVERSE else REVERSE
    else:
        at = MONO_ATTRIBUTES.index(attributes[field]) + step
        following = MONO_ATTRIBUTES[at % len(MONO_ATTRIBUTES)]
    return MonoCardColors._make((*attributes[:field], following, *attributes[field + 1 :]))


def color_name(settings: Settings, has_color: bool, part: Part) -> str:
    if has_color:
        return COLOR_NAMES[settings.card_colors[part]].title()
    attribute = settings.mono_card_colors[_MONO_FIELDS[part]]
    if part in _BACKGROUNDS:
        return "Lit" if attribute == REVERSE else "Black"
    return {NORMAL: "Normal", BRIGHT: "Bright", REVERSE: "Reverse"}[attribute]


def card_look(settings: Settings, has_color: bool) -> CardLook:
    if not has_color:
        mono = settings.mono_card_colors
        red = BRIGHT if mono.face == REVERSE else REVERSE
        suits = {"S": mono.face, "C": mono.face, "H": red, "D": red}
        return CardLook(mono.back_border, mono.pattern, mono.face_border, suits)
    colors = settings.card_colors
    # Stored colours may have been chosen under other inks or another palette.
    while (inks := _suit_inks(colors.face, colors.face_behind)) is None:
        colors = stepped(colors, Part.FACE, 1)
    if not settings.four_color_suits:
        inks = inks | {"D": inks["H"], "C": inks["S"]}
    return CardLook(
        colors.back_behind << 4 | colors.back_line,
        colors.back_behind << 4 | colors.pattern,
        colors.face_behind << 4 | colors.face_line,
        {suit: colors.face << 4 | ink for suit, ink in inks.items()},
    )
