"""Solitude's statistics for one mode, and which of its games have been won."""

from typing import NamedTuple

from retro.engine.solitude.rules import LAST_GAME, Mode
from retro.storage.formats import Fields, require

_RECENT_WINS_KEPT = 60
_COUNTS = ("played", "wins", "unaided_wins", "streak", "longest_streak", "fewest_moves")
_SETS = ("won", "won_unaided", "aided")


class Progress(NamedTuple):
    played: int = 0
    wins: int = 0
    unaided_wins: int = 0
    streak: int = 0
    longest_streak: int = 0
    # 0 until there is a win.
    fewest_moves: int = 0
    # Sets of game numbers, as the bits of an integer.
    won: int = 0
    won_unaided: int = 0
    aided: int = 0
    # The moves of each recent win, latest first.
    recent: tuple[int, ...] = ()
    # The game begun last, until it is won. Beginning another meanwhile ends the streak.
    attempt: tuple[int, ...] = ()

    def with_start(self, id: int) -> "Progress":
        streak = 0 if self.attempt else self.streak
        return self._replace(played=self.played + 1, streak=streak, attempt=(id,))

    def with_win(self, id: int, number: int, moves: int, aided: bool) -> "Progress":
        return self._replace(
            wins=self.wins + 1,
            unaided_wins=self.unaided_wins + (not aided),
            streak=self.streak + 1,
            longest_streak=max(self.longest_streak, self.streak + 1),
            fewest_moves=min(self.fewest_moves or moves, moves),
            won=self.won | 1 << number,
            won_unaided=self.won_unaided | (not aided) << number,
            recent=(moves, *self.recent)[:_RECENT_WINS_KEPT],
            attempt=() if id in self.attempt else self.attempt,
        )

    def after(self, earlier: "Progress") -> "Progress":
        return self._replace(
            played=self.played + earlier.played,
            wins=self.wins + earlier.wins,
            unaided_wins=self.unaided_wins + earlier.unaided_wins,
            won=self.won | earlier.won,
            won_unaided=self.won_unaided | earlier.won_unaided,
            aided=self.aided | earlier.won & ~earlier.won_unaided,
        )

    def put(self, fields: Fields, mode: Mode) -> Fields:
        values = self._asdict()
        for name in _SETS:
            values[name] = values[name].to_bytes((values[name].bit_length() + 7) // 8, "little")
        return fields.updated(**{f"{mode.value}.{name}": value for name, value in values.items()})

    @classmethod
    def take(cls, fields: Fields, mode: Mode) -> "Progress":
        played, wins, unaided, streak, longest, fewest = (
            fields.number(f"{mode.value}.{name}") for name in _COUNTS
        )
        sets = [int.from_bytes(fields.get(f"{mode.value}.{name}", b""), "little") for name in _SETS]
        recent, attempt = (fields.numbers(f"{mode.value}.{name}") for name in ("recent", "attempt"))
        require(all(games >> LAST_GAME + 1 == 0 and not games & 1 for games in sets))
        require(all(moves > 0 for moves in recent))
        won, won_unaided, aided = sets
        return cls(
            played, wins, unaided, streak, longest, fewest, won, won_unaided, aided, recent, attempt
        )
