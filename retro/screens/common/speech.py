"""An announcement as a screen reader should say it, with words in place of signs."""

import re

from retro.prose import counted

_RANKS = {
    "A": "ace", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven",
    "8": "eight", "9": "nine", "10": "ten", "J": "jack", "Q": "queen", "K": "king",
}  # fmt: skip
_SUITS = {"♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs"}
_MONTHS = {
    name[:3].upper(): name
    for name in (
        *("January", "February", "March", "April", "May", "June", "July"),
        *("August", "September", "October", "November", "December"),
    )
}
_SIGNS = {"↑": "Up", "↓": "Down", "←": "Left", "→": "Right", "√": "done", **_SUITS, **_MONTHS}


def in_words(text: str) -> str:
    text = re.sub(
        "(10|[2-9AJQK])([♠♥♦♣])", lambda card: f"{_RANKS[card[1]]} of {_SUITS[card[2]]}", text
    )
    text = re.sub("☼+", lambda stars: f"{counted(len(stars[0]), 'star')}:", text)
    return re.sub(r"[↑↓←→√♠♥♦♣]|\b[A-Z]{3}\b", lambda sign: _SIGNS.get(sign[0], sign[0]), text)
