"""The colours of the cards: what can be chosen, and the attributes that a choice gives."""

from collections.abc import Mapping
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from retro.assets import AssetError, config
from retro.engine.cards import Card
from retro.screens.art.contrast import BLACK, WHITE, YELLOW, contrast, legible_on, stands_out
from retro.screens.art.pictures import FIXED_COLORS
from retro.screens.framework.theme import BRIGHT, NORMAL, REVERSE, attribute_for, color_number
from retro.storage.look import Look, look_in
from retro.storage.settings import AUTOMATIC, CardColors, Settings

# In the order of SuitInks.
SUITS = "SHDC"
_BLUE, _BROWN, _LIGHT_GRAY, _DARK_GRAY, _LIGHT_CYAN = 1, 6, 7, 8, 11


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


class CardLook(NamedTuple):
    """A look, worked out for one display."""

    back_border: int
    pattern: int
    face_border: int
    # Each suit's ink on its face.
    inks: dict[str, int]
    # Each suit's ink on the border, where its index is.
    index_inks: dict[str, int]
    # What the letters of config/art/backs.txt and pips.txt stand for.
    letters: Mapping[str, int]
    face_style: str
    back_design: str
    painted_back: bytes
    # Whether the game turns on suits as much as on ranks.
    suits_count: bool
    # The table's colour, an ink that it doesn't share, and whether a face needs no frame on it.
    table: int | None = None
    spare_ink: int = BLACK
    frameless: bool = False
    # The look of hearts and diamonds, where that is not this one.
    reds: "CardLook | None" = None

    def __hash__(self) -> int:
        return hash(self[:3])  # A dictionary has none.

    def name_of(self, card: Card) -> str:
        """Where suits count and the ink doesn't tell ♣ from ♠, a letter does."""
        alike = self.suits_count and self.inks["C"] == self.inks["S"]
        return card.name + card.suit.lower() if alike and card.suit in "CS" else card.name

    def rank_ink(self, card: Card) -> int:
        """On a card's top edge, where a rank of the table's colour would run into the table."""
        ink = self.index_inks[card.suit]
        return ink & 0xF0 | self.spare_ink if ink & 15 == self.table else ink

    def dimmed(self) -> "CardLook":
        """For a card that can be seen but not played. It has a frame, and white turns gray."""
        framed = self._replace(frameless=False)
        if "b" not in self.letters:  # Monochrome has no such letter.
            bright = self.inks["S"] == BRIGHT
            return framed._replace(inks=dict.fromkeys(SUITS, NORMAL)) if bright else framed
        is_white = self.inks["S"] >> 4 == self.face_border >> 4 == WHITE
        inks = (*self.inks.values(), self.face_border)
        if not is_white or not all(stands_out(ink & 15, _LIGHT_GRAY) for ink in inks):
            return framed
        gray = {suit: _LIGHT_GRAY << 4 | ink & 15 for suit, ink in self.inks.items()}
        return framed._replace(inks=gray, face_border=_LIGHT_GRAY << 4 | self.face_border & 15)

    @property
    def runs_into_border(self) -> bool:
        """Whether some ink would be lost where it touches the border's background."""
        border = self.face_border >> 4
        return any(not stands_out(ink & 15, border) for ink in self.inks.values())


def _listed_inks(suit: str) -> list[int]:
    return [color_number(name) for name in config("themes").get("inks", {}).get(suit, ())]


def _partner(look: Look, suit: str) -> str:
    """The suit whose ink this one takes when its own is automatic."""
    return suit if look.four_color_suits else {"D": "H", "C": "S"}.get(suit, suit)


@cache
def _automatic_inks(face: int, border: int | None = None) -> dict[str, int] | None:
    """None if some suit would be hard to read on this face."""
    inks = {}
    for suit in SUITS:
        readable = [ink for ink in _listed_inks(suit) if stands_out(ink, face)]
        if not readable:
            return None
        inks[suit] = min(readable, key=lambda ink: ink == border)
    return inks


def hides_something(colors: CardColors, part: Part, color: int) -> bool:
    if part is Part.FACE:
        return _automatic_inks(color) is None
    return any(color == colors[other] for other in _MUST_DIFFER[part])


def with_color(colors: CardColors, part: Part, color: int) -> CardColors:
    return CardColors._make((*colors[:part], color, *colors[part + 1 :]))


def shown_colors(colors: CardColors) -> CardColors:
    """Each colour that would hide something gives way to the next that doesn't.

    The keys never choose one, but a code can, and so can colours stored under other inks.
    """
    for part in (Part.BACK_LINE, Part.PATTERN, Part.FACE_LINE, Part.FACE):
        onwards = ((colors[part] + distance) % 16 for distance in range(16))
        color = next((each for each in onwards if not hides_something(colors, part, each)), None)
        if color is None:
            raise AssetError("config/themes.toml: the inks can be read on no face colour")
        colors = with_color(colors, part, color)
    return colors


def shown_inks(look: Look, suits_count: bool = False) -> dict[str, int]:
    """A chosen ink that can't be read on the present face waits until it can.

    Where suits count, clubs have their own automatic ink, so that they never pass for spades.
    """
    colors = shown_colors(look.card_colors)
    inks = dict(_automatic_inks(colors.face, colors.face_behind) or {})
    for suit, chosen in zip(SUITS, look.suit_inks, strict=True):
        usable = chosen != AUTOMATIC and stands_out(chosen, colors.face)
        like = suit if suits_count and suit == "C" else _partner(look, suit)
        inks[suit] = chosen if usable else inks[like]
    return inks


def card_look(settings: Settings, has_color: bool, suits_count: bool = False) -> CardLook:
    return worked_out(look_in(settings), has_color, suits_count)


def with_reds_reversed(settings: Settings) -> CardLook:
    """For monochrome, where a lit face and a dark one must stand in for red and black."""
    return _with_reds_reversed(look_in(settings))


@lru_cache(maxsize=2)
def _with_reds_reversed(look: Look) -> CardLook:
    mono = look.mono_card_colors
    shade = BRIGHT if mono.face == REVERSE else REVERSE
    reds = look._replace(mono_card_colors=mono._replace(face=shade, face_border=shade))
    return worked_out(look, False)._replace(reds=worked_out(reds, False))


@lru_cache(maxsize=32)
def worked_out(look: Look, has_color: bool, suits_count: bool = False) -> CardLook:
    designs = look.face_style, look.back_design, look.painted_back, suits_count
    if not has_color:
        mono = look.mono_card_colors
        # A lit card has no second shade to draw in.
        letters = {"l": BRIGHT} if mono.pattern != REVERSE else {}
        letters |= dict.fromkeys("gt", NORMAL) if mono.face != REVERSE else {}
        faces = dict.fromkeys(SUITS, mono.face)
        alike = (mono.face == REVERSE) == (mono.face_border == REVERSE)
        index = mono.face if alike else REVERSE if mono.face_border == REVERSE else BRIGHT
        return CardLook(
            mono.back_border,
            mono.pattern,
            mono.face_border,
            faces,
            dict.fromkeys(SUITS, index),
            letters,
            *designs,
        )
    colors = shown_colors(look.card_colors)
    gold = _BROWN if contrast(_BROWN, colors.face) >= 2 else YELLOW
    letters = FIXED_COLORS | {
        "l": colors.back_line,
        "p": colors.pattern,
        "b": colors.back_behind,
        "f": colors.face,
        "g": gold,
        "h": _DARK_GRAY if colors.face == _LIGHT_GRAY else _LIGHT_GRAY,
        "s": WHITE if YELLOW in (gold, colors.face) else YELLOW,
        "t": legible_on(colors.face, _BLUE, _LIGHT_CYAN),
    }
    inks, border = shown_inks(look, suits_count), colors.face_behind
    table = attribute_for("table", True) >> 4 if look.table_color == AUTOMATIC else look.table_color
    on_border = {
        suit: legible_on(border, ink, *_listed_inks(_partner(look, suit)))
        for suit, ink in inks.items()
    }
    others = (each for each in (BLACK, _BLUE, WHITE, YELLOW) if each != table)
    return CardLook(
        colors.back_behind << 4 | colors.back_line,
        colors.back_behind << 4 | colors.pattern,
        colors.face_behind << 4 | colors.face_line,
        {suit: colors.face << 4 | ink for suit, ink in inks.items()},
        {suit: border << 4 | ink for suit, ink in on_border.items()},
        letters,
        *designs,
        table,
        legible_on(border, *others),
        frameless=look.face_style == "bold" and border == colors.face != table,
    )
