"""What one line of a pasted board is: a pile, a gap, or other text."""

import re
from enum import Enum
from typing import NamedTuple

from retro.engine.cards import PACK, RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS, Card
from retro.engine.errors import MalformedError
from retro.engine.pasted import pasted_lines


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
_MOST_LINES = 10_000
_NOTHING = ("-", "–", "—", "empty", "none")

_SIGNS = str.maketrans("♧♢♡♤❤", SUIT_SYMBOLS + "♥")
_EMOJI_NAMES = dict(zip((":clubs:", ":diamonds:", ":hearts:", ":spades:"), "♣♦♥♠", strict=True))
_SPACED_SUIT = re.compile(rf"\b(10|[{RANK_LETTERS}]) (?=[{SUIT_SYMBOLS}](?!\w))", re.I)
_REMARK = re.compile(r"\s(?:#\s|//|<-|←).*|\((?=[^()]*?[a-z]{4})(?!empty|none)[^()]*+\)")
# Lists, tables, brackets and Markdown's emphasis.
_MARKUP = str.maketrans(dict.fromkeys(",;|`*_[]\"'“”‘’•·、", " "))
_BULLET = re.compile(r"^[-+–]\s++(?=\S)")
_WORD = re.compile(r"[^\s()]++")

_CARDS = {str(card): card for card in PACK}
_LETTERS = str.maketrans(SUIT_SYMBOLS, SUIT_LETTERS)


class Line(NamedTuple):
    """`label` is a column's number, or what stands before a colon in other text."""

    number: int
    kind: Kind
    words: tuple[str, ...] = ()
    label: str = ""
    says_empty: bool = False

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(filter(None, map(_card, self.words)))

    @property
    def strays(self) -> list[str]:
        """The words that are not cards."""
        return [word for word in self.words if not _card(word)]

    @property
    def may_be_cards(self) -> bool:
        """True of `4X` and of `JD oops`, but not of `Deal 2` or `Stuck on 4H`."""
        return 3 * len(self.cards) + 2 * sum(map(_is_near_miss, self.strays)) > len(self.words)

    @property
    def is_mistyped_cards(self) -> bool:
        strays = self.strays
        return len(self.words) > 2 * len(strays) > 0 and all(map(_is_near_miss, strays))


def board_lines(data: bytes | str) -> list[Line]:
    """Comments are left out."""
    lines = [each for each in enumerate(pasted_lines(data), 1) if not each[1].startswith("#")]
    if sum(bool(text) for _, text in lines) > _MOST_LINES:
        raise MalformedError(f"there are over {_MOST_LINES:,} lines of text; give the board alone")
    return [_read(number, text) for number, text in lines]


def _read(number: int, text: str) -> Line:
    if not text.strip("|"):
        return Line(number, Kind.BLANK)
    text = _plain(text)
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


def _plain(text: str) -> str:
    for name, sign in _EMOJI_NAMES.items():
        text = text.replace(name, sign)
    text = _SPACED_SUIT.sub(r"\1", _REMARK.sub(" ", text).translate(_SIGNS))
    return _BULLET.sub("", text.translate(_MARKUP).strip())


def _pile(number: int, kind: Kind, text: str, label: str = "") -> Line:
    words = tuple(_WORD.findall(text.rstrip(".")))
    if len(words) == 1 and words[0].lower() in _NOTHING:
        return Line(number, kind, (), label, says_empty=True)
    return Line(number, kind, words, label)


def _spelling(word: str) -> str:
    """As in `TH`, if it is a card at all. Bridge players put the sign first."""
    word = word[1:] + word[0] if word[0] in SUIT_SYMBOLS else word
    return word.upper().replace("10", "T").translate(_LETTERS)


def _card(word: str) -> Card | None:
    return _CARDS.get(_spelling(word))


def _is_near_miss(word: str) -> bool:
    """One slip from a card, or two cards with no space between them."""
    name = _spelling(word)
    if len(name) <= 2:
        return name[0] in RANK_LETTERS or name[-1] in SUIT_LETTERS or name[::-1] in _CARDS
    if len(name) == 3 and name[0].isdigit() and name[2] in SUIT_LETTERS:
        return True
    if len(name) == 3:
        return any(name[:at] + name[at + 1 :] in _CARDS for at in range(3))
    return len(name) <= 5 and name[:2] in _CARDS and name[-2:] in _CARDS
