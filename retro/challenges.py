"""A finished game as a code to send to a friend. docs/formats.md describes it.

It holds moves and no score. Each move is its place among the legal ones, in the order of their
notation, so reading a code is replaying it through the rules.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

from retro.engine.cards import LAST_DEAL
from retro.engine.history import History
from retro.engine.pasted import pasted_lines
from retro.errors import RetroError
from retro.games import GAMES, Game
from retro.prose import counted
from retro.storage.book.card_games import MOST_HANDS
from retro.storage.formats import require
from retro.storage.settings import NAME_LENGTH
from retro.textmode import cp437

CHALLENGE_LINK = "vs/"
LONGEST_CODE = 4000
_BEGINNING = "VS1"
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH_DIGITS, _CHECKSUM_DIGITS = 3, 6
# How many values each part can have.
_GAMES, _OPTIONS, _MOVES = 64, 256, 4096
_DAMAGED = "That challenge code is damaged. Ask your friend to send it again."


class ChallengeError(RetroError):
    """Its message is for the player."""


class Played(NamedTuple):
    deal: int
    moves: tuple[Any, ...]
    # In a game that has none, it is the count of moves.
    score: int


class Challenge(NamedTuple):
    game: Game
    # The words that a link has for its rules, or its mode.
    options: tuple[str, ...]
    hands: tuple[Played, ...]
    name: str
    code: str

    @property
    def total(self) -> int:
        return sum(hand.score for hand in self.hands)

    @property
    def who(self) -> str:
        return self.name or "Your friend"

    @property
    def feat(self) -> str:
        if not self.game.score_tables:
            return f"won in {counted(self.total, 'move')}"
        return f"made {self.total}" + f" in {len(self.hands)} holes" * (len(self.hands) > 1)

    def against(self, total: int) -> str:
        """How the player's own total compares."""
        low_wins = self.game.book_type.low_wins or not self.game.score_tables
        if total == self.total:
            return "It's a tie."
        winner = "You win" if (total < self.total) == low_wins else f"{self.who} wins"
        return f"{winner} by {abs(total - self.total)}."


def _words_of(game: Game) -> Sequence[str]:
    """A code holds places in this list and in the list of games, so anything new goes last."""
    return [*(option.word for option in game.options), *game.engine_modes]


def _start(game: Game, deal: int, options: Sequence[str]) -> Any:
    if game.engine_modes:
        return game.engine.deal(deal, game.engine_modes[options[0]])
    return game.deal(deal, game.variant(options))


def _choices(game: Game, position: Any) -> list[Any]:
    return sorted(position.legal_moves(), key=game.engine.format_move)


def _digits(number: int, least: int = 1) -> str:
    count = max(least, -(-number.bit_length() // 5))
    return "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(count)))


def _number(digits: str) -> int:
    return sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))


def _checksum(text: str) -> str:
    return _digits(crc32(text.encode()) % 32**_CHECKSUM_DIGITS, _CHECKSUM_DIGITS)


def _parts(
    game: Game, options: Sequence[str], hands: Sequence[tuple[int, Sequence[str]]], name: str
) -> Iterator[tuple[int, int]]:
    """Each is a value, and how many it could have had."""
    yield list(GAMES).index(game.name), _GAMES
    yield sum(1 << at for at, word in enumerate(_words_of(game)) if word in options), _OPTIONS
    yield len(name), NAME_LENGTH + 1
    yield from ((code, 256) for code in cp437.encode(name))
    yield len(hands) - 1, MOST_HANDS
    for deal, moves in hands:
        history = History[Any, Any](_start(game, deal, options), map(game.engine.parse_move, moves))
        if history.made >= _MOVES:
            raise ChallengeError(f"A game of over {_MOVES - 1:,} moves is too long to send.")
        yield from ((deal - 1, LAST_DEAL), (history.made, _MOVES))
        for position, move in zip(history.positions, history.line, strict=False):
            choices = _choices(game, position)
            yield choices.index(move), len(choices)


def code_of(game: Game, record: Any, name: str = "") -> str:
    """Of a finished game of the book. Raises ChallengeError."""
    options, hands = record.as_played()
    try:
        parts = list(_parts(game, options, hands, name))
    except ValueError:
        raise ChallengeError("That game's moves weren't all kept, so it can't be sent.") from None
    number = 1  # It marks the end, so that no zero is lost.
    for value, values in reversed(parts):
        number = number * values + value
    body = _digits(number)
    length = len(_BEGINNING) + _LENGTH_DIGITS + len(body) + _CHECKSUM_DIGITS
    if length > LONGEST_CODE:
        raise ChallengeError("That game is too long to send.")
    code = _BEGINNING + _digits(length, _LENGTH_DIGITS) + body
    return code + _checksum(code)


def challenge_of(game: Game, record: Any, name: str) -> Challenge:
    return read_challenge(code_of(game, record, name))


def rival_in(code: str) -> Challenge | None:
    """For the code that a saved game answers. None if it has none."""
    with suppress(ChallengeError):
        return _read(code) if code else None
    return None


def looks_like_challenge(text: str) -> bool:
    return bool(re.search(rf"(?i)#{CHALLENGE_LINK}|\bVS[0-9][0-9A-Z]{{3}}", text))


def read_challenge(text: str) -> Challenge:
    """From a code, a link or a whole message, as it comes from a chat. Raises ChallengeError."""
    text = re.sub("%[0-9A-F]{2}", " ", " ".join(pasted_lines(text[: 5 * LONGEST_CODE].upper())))
    found = re.search(r"(?<![0-9A-Z])VS([0-9])((?>(?: *+[0-9A-Z])+))", text)
    if not found:
        raise ChallengeError("That is not a challenge code. One begins with VS1.")
    if found[1] > _BEGINNING[-1]:
        raise ChallengeError("That challenge is from a later version of Retro Solitaire.")
    code, words = "", found[0].split()
    if len(words[0]) > LONGEST_CODE:
        raise ChallengeError(f"That challenge code has over {LONGEST_CODE:,} characters.")
    # A mail may have folded it, and other words may follow. It says how long it is.
    for word in words:
        code += word
        length = code[len(_BEGINNING) :][:_LENGTH_DIGITS]
        if set(code) - set(_DIGITS) or (
            len(length) == _LENGTH_DIGITS and len(code) >= _number(length)
        ):
            break
    if len(code) > LONGEST_CODE or code[-_CHECKSUM_DIGITS:] != _checksum(code[:-_CHECKSUM_DIGITS]):
        raise ChallengeError(_DAMAGED)
    return _read(code)


@lru_cache(maxsize=4)
def _read(code: str) -> Challenge:
    try:
        return _replayed(code)
    except (ValueError, IndexError, ZeroDivisionError):
        raise ChallengeError(_DAMAGED) from None


def _replayed(code: str) -> Challenge:
    number = _number(code[len(_BEGINNING) + _LENGTH_DIGITS : -_CHECKSUM_DIGITS])

    def take(values: int) -> int:
        nonlocal number
        number, value = divmod(number, values)
        require(number > 0)
        return value

    game, chosen = list(GAMES.values())[take(_GAMES)], take(_OPTIONS)
    options = tuple(word for at, word in enumerate(_words_of(game)) if chosen >> at & 1)
    name = cp437.decode(bytes(take(256) for _ in range(take(NAME_LENGTH + 1))))
    count, hands = take(MOST_HANDS) + 1, []
    require(code.startswith(_BEGINNING) and chosen.bit_count() == len(options))
    require(all(map(cp437.is_typable, name)) and (count == 1 or game.length is not None))
    require(not game.engine_modes or len(options) == 1)
    for _ in range(count):
        deal, moves = take(LAST_DEAL) + 1, []
        position = _start(game, deal, options)
        for _ in range(take(_MOVES)):
            choices = _choices(game, position)
            moves.append(choices[take(len(choices))])
            position = position.play(moves[-1])
        require(bool(game.score_tables) or position.won)
        hands.append(
            Played(deal, tuple(moves), position.score if game.score_tables else len(moves))
        )
    require(number == 1)
    return Challenge(game, options, tuple(hands), name, code)
