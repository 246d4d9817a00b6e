"""SOLISTAT.SAV: Solitude's statistics, and which games have been won."""

from typing import NamedTuple

from retro.engine.solitude.rules import LAST_GAME, Mode
from retro.storage.formats import Fields, Format, remembering, require, stamp
from retro.storage.solitude_games import SolitudeGame


class Progress(NamedTuple):
    played: int = 0
    wins: int = 0
    unaided_wins: int = 0
    # Sets of game numbers, as the bits of an integer.
    won: int = 0
    won_unaided: int = 0


class SolitudeRecords(NamedTuple):
    normal: Progress = Progress()
    hard: Progress = Progress()
    stamps: tuple[int, ...] = ()
    stored: Fields = Fields()

    def of(self, mode: Mode) -> Progress:
        return self.hard if mode is Mode.HARD else self.normal

    def with_start(self, game: SolitudeGame) -> "SolitudeRecords":
        before = self.of(game.mode)
        return self._once("start", game, before._replace(played=before.played + 1))

    def with_win(self, game: SolitudeGame) -> "SolitudeRecords":
        before, unaided = self.of(game.mode), not game.aided
        after = Progress(
            before.played,
            before.wins + 1,
            before.unaided_wins + unaided,
            before.won | 1 << game.number,
            before.won_unaided | unaided << game.number,
        )
        return self._once("win", game, after)

    def _once(self, what: str, game: SolitudeGame, progress: Progress) -> "SolitudeRecords":
        event = stamp(what, game.stamp)
        if event in self.stamps:
            return self
        counted = self._replace(stamps=remembering(self.stamps, event))
        if game.mode is Mode.HARD:
            return counted._replace(hard=progress)
        return counted._replace(normal=progress)


_SETS = ("won", "won_unaided")


def _dump(records: SolitudeRecords) -> bytes:
    fields = records.stored.updated(stamps=records.stamps)
    for mode in Mode:
        for name, value in records.of(mode)._asdict().items():
            if name in _SETS:
                value = value.to_bytes((value.bit_length() + 7) // 8, "little")
            fields = fields.updated(**{f"{mode.value}.{name}": value})
    return fields.dump()


def _progress(fields: Fields, mode: Mode) -> Progress:
    counts = [fields.number(f"{mode.value}.{name}") for name in Progress._fields[:3]]
    sets = [int.from_bytes(fields.get(f"{mode.value}.{name}", b""), "little") for name in _SETS]
    require(all(games >> LAST_GAME + 1 == 0 and not games & 1 for games in sets))
    return Progress(*counts, *sets)


def _parse(body: bytes) -> SolitudeRecords:
    fields = Fields.parse(body)
    normal, hard = (_progress(fields, mode) for mode in Mode)
    return SolitudeRecords(normal, hard, fields.numbers("stamps"), fields)


SOLITUDE_RECORDS = Format("SOLISTAT.SAV", b"RSOLSST\x1a", SolitudeRecords(), _parse, _dump)
