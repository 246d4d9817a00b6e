"""Cards as people write them in a board that they paste or save."""

import re

from retro.engine.cards import PACK, RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS, Card
from retro.engine.errors import MalformedError
from retro.engine.pasted import pasted_lines

_MOST_LINES = 10_000
_SIGNS = str.maketrans("♧♢♡♤❤", SUIT_SYMBOLS + "♥")
_EMOJI_NAMES = dict(zip((":clubs:", ":diamonds:", ":hearts:", ":spades:"), "♣♦♥♠", strict=True))
_SPACED_SUIT = re.compile(rf"\b(10|[{RANK_LETTERS}]) (?=[{SUIT_SYMBOLS}](?!\w))", re.I)
_REMARK = re.compile(r"\s(?:#\s|//|<-|←).*|\((?=[^()]*?[a-z]{4})(?!empty|none)[^()]*+\)")
# Lists, tables, brackets and Markdown's emphasis.
_MARKUP = str.maketrans(dict.fromkeys(",;|`*_[]\"'“”‘’•·、", " "))
_BULLET = re.compile(r"^[-+–]\s++(?=\S)")
WORD = re.compile(r"[^\s()]++")

_CARDS = {str(card): card for card in PACK}
_LETTERS = str.maketrans(SUIT_SYMBOLS, SUIT_LETTERS)


def numbered_lines(data: bytes | str) -> list[tuple[int, str]]:
    """Comments are left out."""
    lines = [each for each in enumerate(pasted_lines(data), 1) if not each[1].startswith("#")]
    if sum(bool(text) for _, text in lines) > _MOST_LINES:
        raise MalformedError(f"there are over {_MOST_LINES:,} lines of text; give the board alone")
    return lines


def plain_line(text: str) -> str:
    for name, sign in _EMOJI_NAMES.items():
        text = text.replace(name, sign)
    text = _SPACED_SUIT.sub(r"\1", _REMARK.sub(" ", text).translate(_SIGNS))
    return _BULLET.sub("", text.translate(_MARKUP).strip())


def _spelling(word: str) -> str:
    """As in `TH`, if it is a card at all. Bridge players put the sign first."""
    word = word[1:] + word[0] if word[0] in SUIT_SYMBOLS else word
    return word.upper().replace("10", "T").translate(_LETTERS)


def card_in(word: str) -> Card | None:
    return _CARDS.get(_spelling(word))


def is_near_miss(word: str) -> bool:
    """One slip from a card, or two cards with no space between them."""
    name = _spelling(word)
    if len(name) <= 2:
        return name[0] in RANK_LETTERS or name[-1] in SUIT_LETTERS or name[::-1] in _CARDS
    if len(name) == 3 and name[0].isdigit() and name[2] in SUIT_LETTERS:
        return True
    if len(name) == 3:
        return any(name[:at] + name[at + 1 :] in _CARDS for at in range(3))
    return len(name) <= 5 and name[:2] in _CARDS and name[-2:] in _CARDS
