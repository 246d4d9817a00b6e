"""Solitude's book."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date

from retro.engine.solitude.daily import solitude_of
from retro.engine.solitude.rules import LAST_GAME, Mode
from retro.prose import counted
from retro.storage.book.book import Book, Description, Overview
from retro.storage.book.days import DayResult
from retro.storage.book.earlier.solitude import solitude_numbers, solitude_totals, totals_since_fork
from retro.storage.book.old_totals import OldTotals
from retro.storage.book.results import Result
from retro.storage.book.saved_games import SavedGame
from retro.storage.book.solitude_games import AIDED, WIN, SolitudeRecord, number_in_book
from retro.storage.book.solitude_statistics import Numbers, SolitudeTally, numbers, progress
from retro.storage.formats import Fields


def _totals_of(state: OldTotals, mode: Mode) -> SolitudeTally:
    return solitude_totals(Fields.parse(state.totals), mode)


def _old_numbers(old_totals: Iterable[OldTotals], mode: Mode) -> Iterator[Numbers]:
    for state in old_totals:
        yield solitude_numbers(Fields.parse(state.totals), mode)


class SolitudeBook(Book[SolitudeRecord]):
    old_names = ("SOLITUDE.SAV", "SOLISTAT.SAV", "SOLIBOOK.SAV", "SOLIPAST.SAV")

    def unpack(self, saved: SavedGame) -> SolitudeRecord:
        return SolitudeRecord.unpack(saved)

    def totals_since_fork(self, totals: Fields, other: Fields, count: int) -> Fields:
        return totals_since_fork(totals, other, count)

    def progress(self, *modes: Mode) -> SolitudeTally:
        return progress(self.periods(), modes, _totals_of)

    def numbers(self, mode: Mode) -> Numbers:
        results, old_totals = self.everything()
        return numbers(results, mode, _old_numbers(old_totals, mode))

    def was_aided(self, mode: Mode, number: int) -> bool:
        """Help belongs to the number, so no later game of it is unaided."""
        if any(row.tags & AIDED for row in self.results_of(number_in_book(mode, number))):
            return True
        return any(number in old.aided for old in _old_numbers(self.old_totals(), mode))

    def overview(self) -> Overview:
        both = self.progress(*Mode)
        return Overview(both.played, both.wins, both.streak, both.longest_streak, practice=0)

    def number_of_day(self, day: date) -> int:
        return number_in_book(Mode.HARD, solitude_of(day))

    def day_results(
        self, results: Sequence[Result], old_totals: Sequence[OldTotals]
    ) -> Mapping[int, DayResult]:
        """Every Hard game is some day's, however the player came to it."""
        old = (number for each in _old_numbers(old_totals, Mode.HARD) for number in each.won)
        wins = (row for row in reversed(results) if row.part == WIN and row.number > LAST_GAME)
        return {number_in_book(Mode.HARD, number): DayResult(0, stars=3) for number in old} | {
            row.number: DayResult(row.score, game=row.game, stars=3) for row in wins
        }

    def link_to(self, game: SolitudeRecord) -> list[str]:
        return [game.mode.value, str(game.number)]

    def is_daily(self, game: SolitudeRecord, day: date) -> bool:
        return (game.mode, game.number) == (Mode.HARD, solitude_of(day))

    def summary(self, game: SolitudeRecord) -> Description:
        if game.finished:
            result = f"Won in {counted(len(game.moves), 'move')}"
        elif game.line:
            result = f"Waiting, {counted(game.tiles_left, 'tile')} left"
        else:
            result = "Not begun"
        tags = "Aided" if game.aided else "Unaided" if game.finished else ""
        return Description(f"Daily {game.day}" if game.day else game.title, result, tags)

    def facts(self, game: SolitudeRecord) -> dict[str, object]:
        moves = [str(move) for move in game.moves]
        return {"mode": game.mode.value, "number": game.number, "aided": game.aided, "moves": moves}
