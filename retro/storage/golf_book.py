"""Golf's book, and when a hole is counted.

A hole that was stopped can be reopened, so it enters the totals only when something else
happens: a deal, a signature, or a change to another game. Until then it is the `open_hole`.
"""

from datetime import date
from functools import partial

from retro.engine.daily import day_number
from retro.storage import first_release
from retro.storage.book import Book
from retro.storage.formats import Fields
from retro.storage.golf_games import GolfGame, Offer, unpack
from retro.storage.golf_totals import GolfTotals
from retro.storage.pages import Contents, Page, book_file

_COURSES_KEPT = 5000
PRACTICE_MARK = "*"


def _totals(fields: Fields) -> GolfTotals:
    fields.numbers("open_hole"), fields.numbers("courses")
    inherited = GolfTotals.take(Fields.parse(fields.get("inherited", b"")))
    return GolfTotals.take(fields).after(inherited)


def _counted(contents: Contents, game: GolfGame) -> Contents:
    fields = GolfTotals.take(contents.fields).with_game(game).put(contents.fields)
    game = game._replace(counted=len(game.results))
    contents = contents.with_amended(game.page())._replace(fields=fields.updated(open_hole=()))
    return _matched(contents, game)


def _matched(contents: Contents, game: GolfGame) -> Contents:
    """The caddie's verdict can come before a hole is counted, or long after."""
    ready = min(game.counted, len(game.appraisals))
    if ready <= game.matched:
        return contents
    fields = GolfTotals.take(contents.fields).with_appraisals(game).put(contents.fields)
    return contents.with_amended(game._replace(matched=ready).page())._replace(fields=fields)


class GolfBook(Book[GolfGame]):
    FRONT = book_file("GOLFBOOK.SAV", b"RSOLGBK\x1a", _totals)
    SHELF = book_file("GOLFPAST.SAV", b"RSOLGPS\x1a", len)
    OLD_FILES = first_release.GOLF_FILES
    _totalled: tuple[Contents | None, GolfTotals] = (None, GolfTotals())

    def unpack(self, page: Page) -> GolfGame:
        return unpack(page)

    def totals(self) -> GolfTotals:
        front = self.front
        if self._totalled[0] is not front:
            self._totalled = (front, _totals(self._settled(front).fields))
        return self._totalled[1]

    def entered(self, contents: Contents, game: GolfGame) -> Contents:
        stored = self.read(contents.page(game.id))
        only_marked = stored and (stored.played, stored.holes) == (game.played, game.holes)
        same_hole = stored and stored.can_reopen and len(game.holes) <= len(stored.holes)
        # Marks on a game whose holes are all counted are no reason to close another's.
        if not same_hole and not (only_marked and not game.can_reopen):
            contents = self._settled(contents)
            stored = self.read(contents.page(game.id))
        if stored:
            game = game.joined(stored)
            if game.practice > stored.practice and len(game.holes) == len(stored.holes):
                totals = GolfTotals.take(contents.fields).with_turn_to_practice()
                contents = contents._replace(fields=totals.put(contents.fields))
        elif game.course:
            courses = dict.fromkeys((game.course, *contents.fields.numbers("courses")))
            contents = contents._replace(
                fields=contents.fields.updated(courses=[*courses][:_COURSES_KEPT])
            )
        page = game.page()
        contents = contents.with_amended(page) if only_marked else contents.with_first([page])
        uncounted = len(game.results) - game.counted
        stopped = not game.playing and game.hole.cards_left and not game.given_up
        if uncounted == 1 and stopped and game.offer is not Offer.SIGNED:
            contents = contents._replace(fields=contents.fields.updated(open_hole=game.id))
        elif uncounted:
            return _counted(contents, game)
        return _matched(contents, game)

    def has_attempted(self, course: int) -> bool:
        return course in self.front.fields.numbers("courses")

    def day_result(self, day: date) -> str:
        rounds = (row[1:] for row in self.totals().days if row[0] == day_number(day))
        return next((f"{total}{PRACTICE_MARK * bool(mark)}" for total, mark in rounds), "")

    def _settled(self, contents: Contents) -> Contents:
        for id in contents.fields.numbers("open_hole"):
            if game := self.read(contents.page(id)):
                contents = _counted(contents, game)
        return contents

    def uncounted(self, game: GolfGame) -> GolfGame:
        return game._replace(counted=0, matched=0)

    def inherit(self) -> None:
        games, statistics = first_release.golf(self.files)
        self.files.update(self.FRONT, partial(self._inherited, games=games, statistics=statistics))

    def _inherited(self, contents: Contents, games: list[GolfGame], statistics: Fields) -> Contents:
        contents = first_release.adopted(contents, [game.page() for game in games])
        if not statistics:
            return contents
        own, old = GolfTotals.take(contents.fields), GolfTotals.take(statistics)
        if not own.recent and not own.turned_practice:  # The streaks go on.
            own = own._replace(
                ordinary=own.ordinary._replace(streak=old.ordinary.streak),
                practice=own.practice._replace(streak=old.practice.streak),
            )
        return contents._replace(
            fields=own.put(contents.fields).updated(inherited=statistics.dump())
        )
