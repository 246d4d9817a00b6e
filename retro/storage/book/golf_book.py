"""Golf's book: low scores win, a game has holes, and earlier releases kept totals."""

from collections.abc import Iterator, Mapping, Sequence

from retro.engine.golf.rules import LAYOUT_SIZE, MOST_HOLES, SCORES
from retro.prose import counted
from retro.storage.book.book import Overview
from retro.storage.book.card_book import CardBook
from retro.storage.book.card_games import CardRecord
from retro.storage.book.card_statistics import CardStatistics
from retro.storage.book.days import DayResult
from retro.storage.book.earlier.golf import golf_totals, totals_since_fork
from retro.storage.book.old_totals import OldTotals
from retro.storage.book.results import Result
from retro.storage.formats import Fields
from retro.storage.high_scores import strokes_table

GOLF_TABLES = tuple(
    strokes_table(f"GOLF{holes}.HIS", b"RSOLHIS\x1a", holes, SCORES)
    for holes in range(1, MOST_HOLES + 1)
)


def _old_fields(old_totals: Sequence[OldTotals]) -> Iterator[Fields]:
    return (Fields.parse(state.totals) for state in old_totals)


class GolfBook(CardBook):
    low_wins = True
    counts = "hole"
    old_names = ("GOLF.SAV", "GOLFDEAL.SAV", "GOLFSTAT.SAV", "GOLFBOOK.SAV", "GOLFPAST.SAV")

    def totals_of(self, state: OldTotals) -> CardStatistics:
        return golf_totals(Fields.parse(state.totals))

    def totals_since_fork(self, totals: Fields, other: Fields, count: int) -> Fields:
        return totals_since_fork(totals, other, count)

    def has_met(self, course: int, deals: Sequence[int]) -> bool:
        earlier = (fields.numbers("courses") for fields in _old_fields(self.old_totals()))
        return super().has_met(course, deals) or any(course in courses for courses in earlier)

    def overview(self) -> Overview:
        over = self.statistics().counted.shortfall
        return super().overview()._replace(others={"strokes_over": over})

    def day_results(
        self, results: Sequence[Result], old_totals: Sequence[OldTotals]
    ) -> Mapping[int, DayResult]:
        totals = dict(super().day_results(results, old_totals))
        for fields in _old_fields(old_totals):
            for day, total, practice in fields.rows("days", 3):
                # A round that is only in the old totals came before any replay of it.
                if day not in totals or totals[day].practice > practice:
                    totals[day] = DayResult(total, bool(practice))
        return totals

    def title(self, game: CardRecord) -> str:
        if game.course:
            return super().title(game) if game.daily else f"Course {game.course}"
        return f"Deal {game.hand.deal}" if game.length == 1 else counted(game.length, "hole")

    def outcome(self, game: CardRecord) -> str:
        holes = game.ended_hands
        if game.played_out:
            return f"Made {game.total}, best {sum(hole.best or 0 for hole in holes)}"
        if game.given_up:
            return f"Gave up: {game.total} for {counted(len(holes), 'hole')}"
        if not game.begun and not game.course:
            return "Not begun"
        if game.length > 1:
            return f"Waiting at hole {len(holes) + 1}"
        cards_left = LAYOUT_SIZE - sum(move != "D" for move in game.hand.moves)
        return f"Waiting, {counted(cards_left, 'card')} left"

    def facts(self, game: CardRecord) -> dict[str, object]:
        holes = [
            {"deal": hole.deal or None, "moves": list(hole.moves), "score": hole.score}
            for hole in game.hands
        ]
        return {"practice": game.practice, "level": game.level, "holes": holes}
