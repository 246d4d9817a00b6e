"""The book of a card game that is scored in points. Golf's differs a little."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import islice

from retro.engine.daily import day_number
from retro.storage.book.book import Book, Description, Overview
from retro.storage.book.card_games import CardRecord, Offer
from retro.storage.book.card_statistics import (
    PAST_GAMES,
    CardStatistics,
    PastGame,
    card_statistics,
    past_games,
)
from retro.storage.book.days import DayResult, total
from retro.storage.book.old_totals import OldTotals
from retro.storage.book.results import COURSE, DAILY, ENDED, ENDED_EARLY, UNKNOWN, Result
from retro.storage.book.saved_games import SavedGame, Status
from retro.storage.high_scores import METHOD_NAMES


def _day_result(hands: Sequence[Result]) -> DayResult:
    scores = tuple(row.score for row in hands)
    return DayResult(
        score=sum(scores),
        practice=hands[-1].practice,
        game=hands[-1].game,
        holes=scores if len(hands) > 1 else (),
        best=total([row.best for row in hands]),
        caddie=total([row.caddie for row in hands]),
        stars=hands[-1].stars,
        ended_early=hands[-1].outcome == ENDED_EARLY,
        piles=hands[-1].given_away if hands[-1].caddie == UNKNOWN else 0,
    )


class CardBook(Book[CardRecord]):
    _past: tuple[list[SavedGame], tuple[PastGame, ...]] | None = None

    def unpack(self, saved: SavedGame) -> CardRecord:
        return CardRecord.unpack(saved, self.low_wins)

    def totals_of(self, state: OldTotals) -> CardStatistics:
        """What an earlier release had counted. Most games are newer than any."""
        return CardStatistics()

    def statistics(self) -> CardStatistics:
        return card_statistics(self.periods(), self.low_wins, self.totals_of)

    def past_games(self) -> tuple[PastGame, ...]:
        """The latest first. Once enough have been played, the recent file has them all."""
        finished = [saved for saved in self.recent.saved_games if saved.status == Status.FINISHED]
        if self._past is None or self._past[0] != finished:
            if len(finished) < PAST_GAMES:
                games = self.statistics().past_games
            else:
                rows = (row for g in filter(None, map(self.read, finished)) for row in g.results())
                games = tuple(islice(past_games(sorted(rows)), PAST_GAMES))
            self._past = finished, games
        return self._past[1]

    def has_met(self, course: int, deals: Sequence[int]) -> bool:
        """Whether a course has been opened before, or one of its deals played by number."""
        return any(
            row.number == course if row.tags & COURSE else row.number in deals
            for row in self.results_of(course, *deals)
        )

    def has_met_by_number(self, deal: int) -> bool:
        return any(not row.tags & COURSE for row in self.results_of(deal))

    def overview(self) -> Overview:
        counted, practice, *_ = self.statistics()
        return Overview(
            counted.played, counted.won, counted.streak, counted.longest_streak, practice.played
        )

    def number_of_day(self, day: date) -> int:
        return day_number(day)

    def day_results(
        self, results: Sequence[Result], old_totals: Sequence[OldTotals]
    ) -> Mapping[int, DayResult]:
        games = defaultdict[int, list[Result]](list)
        days: dict[int, DayResult] = {}
        for row in results:
            if row.tags & DAILY:
                games[row.game].append(row)
                if row.part == row.length - 1 and row.outcome >= ENDED:
                    first = days.get(row.number)
                    if first is None or (first.ended_early and row.outcome != ENDED_EARLY):
                        days[row.number] = _day_result(games[row.game])
        return days

    def link_to(self, game: CardRecord) -> list[str]:
        if game.daily:
            return ["day", str(game.course)]
        cards = ["course", str(game.course)] if game.course else [str(game.hand.deal)]
        return [*cards, *(game.variant.options or ["standard"])]

    def is_daily(self, game: CardRecord, day: date) -> bool:
        return game.day == day

    def title(self, game: CardRecord) -> str:
        return f"Daily {game.day}" if game.daily else f"Deal {game.hand.deal}"

    def outcome(self, game: CardRecord) -> str:
        hand = game.hand
        if not game.finished:
            return f"Waiting, score {hand.score}" if game.begun or game.course else "Not begun"
        if hand.won:
            return f"Won, with {hand.score}"
        return f"Made {hand.score}" if hand.best is None else f"Made {hand.score}, best {hand.best}"

    def summary(self, game: CardRecord) -> Description:
        tags = []
        if game.practice:
            tags.append("Practice")
        elif game.offer is Offer.SIGNED:
            tags.append("High game")
        if game.level != "any" and not game.daily:
            tags.append(game.level.title())
        if game.variant.method != "S":
            tags.append(METHOD_NAMES.get(game.variant.method, "").capitalize())
        return Description(self.title(game), self.outcome(game), ", ".join(tags))

    def facts(self, game: CardRecord) -> dict[str, object]:
        hand = game.hand
        facts = {"deal": hand.deal, "moves": list(hand.moves), "score": hand.score}
        return {"practice": game.practice, "level": game.level, **facts}
