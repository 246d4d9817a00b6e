"""What one line of a pasted board is: a pile, a gap, or other text."""

import re
from enum import Enum
from typing import NamedTuple

from retro.engine.card_words import WORD, card_in, is_near_miss, numbered_lines, plain_line
from retro.engine.cards import Card


class Kind(Enum):
    TALON = "Talon"
    FOUNDATIONS = "Foundations"
    COLUMN = "column"
    BLANK = "blank"
    TEXT = "text"


_LABELS = dict.fromkeys(("talon", "deck", "stock"), Kind.TALON)
_LABELS |= dict.fromkeys(("foundations", "foundation", "base", "waste"), Kind.FOUNDATIONS)
_NAME = f"((?a:{'|'.join(_LABELS)}))"
_LABEL = re.compile(rf"\b{_NAME}\s*+[:=]|^{_NAME}\s", re.I)
_COLUMN_NUMBER = re.compile(
    r"(?:column|col\.?|stack|pile)\s*+([0-9])\b\s*+[:.)]?|([0-9])\s*+[:.)]", re.I
)
_NOTHING = ("-", "–", "—", "empty", "none")


class Line(NamedTuple):
    """`label` is a column's number, or what stands before a colon in other text."""

    number: int
    kind: Kind
    words: tuple[str, ...] = ()
    label: str = ""
    says_empty: bool = False

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(filter(None, map(card_in, self.words)))

    @property
    def strays(self) -> list[str]:
        """The words that are not cards."""
        return [word for word in self.words if not card_in(word)]

    @property
    def may_be_cards(self) -> bool:
        """True of `4X` and of `JD oops`, but not of `Deal 2` or `Stuck on 4H`."""
        return 3 * len(self.cards) + 2 * sum(map(is_near_miss, self.strays)) > len(self.words)

    @property
    def is_mistyped_cards(self) -> bool:
        strays = self.strays
        return len(self.words) > 2 * len(strays) > 0 and all(map(is_near_miss, strays))


def board_lines(data: bytes | str) -> list[Line]:
    return [_read(number, text) for number, text in numbered_lines(data)]


def _read(number: int, text: str) -> Line:
    if not text.strip("|"):
        return Line(number, Kind.BLANK)
    text = plain_line(text)
    if named := _LABEL.search(text):
        label = named[1] or named[2]
        line = _pile(number, _LABELS[label.lower()], text[named.end() :], label)
        # A note may speak of the deck too.
        is_pile = not line.strays or (line.may_be_cards and (named[1] or len(line.cards) > 1))
        return line if is_pile else line._replace(kind=Kind.TEXT)
    if numbered := _COLUMN_NUMBER.match(text):
        line = _pile(number, Kind.COLUMN, text[numbered.end() :], numbered[1] or numbered[2])
        return line._replace(kind=Kind.TEXT, label="") if line.strays else line
    label, _, listed = text.rpartition(":")
    line = _pile(number, Kind.COLUMN, listed, label.strip())
    if not line.label and not line.strays and (line.words or line.says_empty or ":" in text):
        return line
    # A colon can be a slip of the finger among cards.
    whole = _pile(number, Kind.TEXT, text)
    return whole if _pile(number, Kind.TEXT, label).cards else line._replace(kind=Kind.TEXT)


def names_a_pile(word: str) -> Kind | None:
    return _LABELS.get(word.lower().rstrip(":"))


def _pile(number: int, kind: Kind, text: str, label: str = "") -> Line:
    words = tuple(WORD.findall(text.rstrip(".")))
    if len(words) == 1 and words[0].lower() in _NOTHING:
        return Line(number, kind, (), label, says_empty=True)
    return Line(number, kind, words, label)
