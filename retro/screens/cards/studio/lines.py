"""The lines of the colour screen: what each can be, and the look that each choice gives."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from retro.screens.art.contrast import stands_out
from retro.screens.cards.colors import Part, hides_something, shown_colors, with_color
from retro.screens.framework.theme import BRIGHT, COLOR_NAMES, NORMAL, REVERSE
from retro.storage.look import Look
from retro.storage.settings import (
    AUTOMATIC,
    BACK_DESIGNS,
    FACE_STYLES,
    MONO_ATTRIBUTES,
    PAINTED,
    MonoCardColors,
    SuitInks,
)

BACK, FACE, TABLE = "Card Back", "Card Face", "Table and Inks"
COLORS = range(16)

_BORDER = ("Border Foreground Color", "Border Background Color")
_LABELS = (*_BORDER, "Pattern Color", *_BORDER, "Face Color")
_HIDDEN = (
    *("the border", "the border or the pattern", "the pattern"),
    *("the border", "the border", "a suit"),
)
_SUIT_LABELS = ("♠ Spades", "♥ Hearts", "♦ Diamonds", "♣ Clubs")
_OR_AUTOMATIC = (AUTOMATIC, *COLORS)
# A monochrome attribute has no separate background, so a border's two parts share one field.
_MONO_FIELDS = (0, 0, 1, 2, 2, 3)
_SHADE_NAMES = {NORMAL: "Normal", BRIGHT: "Bright", REVERSE: "Reverse"}


def color_name(color: int) -> str:
    return "Automatic" if color == AUTOMATIC else COLOR_NAMES[color].title()


class Line(NamedTuple):
    group: str
    label: str
    value: Any
    values: Sequence[Any]
    look_with: Callable[[Any], Look]
    name_of: Callable[[Any], str] = color_name
    remark: str = ""
    # The values that would hide something, and what.
    barred: Sequence[Any] = ()
    hidden: str = ""
    # The lines of 1989 have a key.
    part: Part | None = None

    @property
    def of_colors(self) -> bool:
        return self.name_of is color_name

    @property
    def shown(self) -> str:
        return self.name_of(self.value)

    def stepped(self, step: int) -> Look:
        """With the next value that hides nothing, or the last."""
        at, count = self.values.index(self.value), len(self.values)
        onwards = (self.values[(at + step * distance) % count] for distance in range(1, count + 1))
        return self.look_with(next(value for value in onwards if value not in self.barred))


def _color_line(look: Look, part: Part) -> Line:
    colors = shown_colors(look.card_colors)
    unused = part is Part.PATTERN and look.back_design == PAINTED
    return Line(
        BACK if part < Part.FACE_LINE else FACE,
        _LABELS[part],
        colors[part],
        COLORS,
        lambda color: look._replace(card_colors=with_color(colors, part, color)),
        remark="A painted back has colors of its own." if unused else "",
        barred=[color for color in COLORS if hides_something(colors, part, color)],
        hidden=_HIDDEN[part],
        part=part,
    )


def _shade_line(look: Look, part: Part) -> Line:
    shades, field = look.mono_card_colors, _MONO_FIELDS[part]

    def look_with(shade: int) -> Look:
        changed = MonoCardColors._make((*shades[:field], shade, *shades[field + 1 :]))
        return look._replace(mono_card_colors=changed)

    group, now = BACK if part < Part.FACE_LINE else FACE, shades[field]
    line = Line(
        group, _LABELS[part], now, MONO_ATTRIBUTES, look_with, _SHADE_NAMES.__getitem__, part=part
    )
    if part not in (Part.BACK_BEHIND, Part.FACE_BEHIND):
        return line
    return line._replace(
        values=(NORMAL if now == REVERSE else now, REVERSE),
        name_of=lambda shade: "Lit" if shade == REVERSE else "Black",
    )


def _ink_line(look: Look, suit: int) -> Line:
    inks, face = look.suit_inks, shown_colors(look.card_colors).face
    barred = [color for color in COLORS if not stands_out(color, face)]
    waiting = inks[suit] in barred
    return Line(
        TABLE,
        _SUIT_LABELS[suit],
        AUTOMATIC if waiting else inks[suit],
        _OR_AUTOMATIC,
        lambda ink: look._replace(suit_inks=SuitInks._make((*inks[:suit], ink, *inks[suit + 1 :]))),
        remark=f"Your {color_name(inks[suit])} can't be read on this face." if waiting else "",
        barred=barred,
        hidden=f"the {SuitInks._fields[suit]}",
    )


def lines_for(look: Look, has_color: bool, painting: bytes) -> list[Line]:
    """`painting` is the player's own back, which is among the designs once there is one."""

    def with_design(design: str) -> Look:
        return look._replace(
            back_design=design, painted_back=painting if design == PAINTED else b""
        )

    def with_style(style: str) -> Look:
        return look._replace(face_style=style)

    of_1989 = [(_color_line if has_color else _shade_line)(look, part) for part in Part]
    designs = [each for each in BACK_DESIGNS if each != PAINTED]
    if painting:
        designs.append(PAINTED)
    cards = [
        *of_1989[:3],
        Line(BACK, "Back Design", look.back_design, designs, with_design, str.title),
        *of_1989[3:],
        Line(FACE, "Face Style", look.face_style, FACE_STYLES, with_style, str.title),
    ]
    if not has_color:
        return cards
    return [
        *cards,
        Line(
            TABLE,
            "Table Color",
            look.table_color,
            _OR_AUTOMATIC,
            lambda color: look._replace(table_color=color),
            remark="Every game is played on it. Automatic gives each its own.",
        ),
        Line(
            TABLE,
            "Overscan",
            look.overscan_color,
            COLORS,
            lambda color: look._replace(overscan_color=color),
            remark="The border round the picture, which the Tube monitor shows.",
        ),
        *(_ink_line(look, suit) for suit in range(len(_SUIT_LABELS))),
    ]
