"""Solitude's book. A game counts as played from its first move, however often it is restarted."""

from datetime import date
from functools import partial

from retro.engine.daily import solitude_of
from retro.engine.solitude.rules import Mode
from retro.storage import first_release
from retro.storage.book import Book
from retro.storage.formats import Fields
from retro.storage.pages import Contents, Page, book_file
from retro.storage.solitude_games import SolitudeGame, unpack
from retro.storage.solitude_totals import Progress


def _progress(fields: Fields, mode: Mode) -> Progress:
    inherited = Progress.take(Fields.parse(fields.get("inherited", b"")), mode)
    return Progress.take(fields, mode).after(inherited)


def _check(fields: Fields) -> list[Progress]:
    return [_progress(fields, mode) for mode in Mode]


class SolitudeBook(Book[SolitudeGame]):
    FRONT = book_file("SOLIBOOK.SAV", b"RSOLSBK\x1a", _check)
    SHELF = book_file("SOLIPAST.SAV", b"RSOLSPS\x1a", len)
    OLD_FILES = first_release.SOLITUDE_FILES

    def unpack(self, page: Page) -> SolitudeGame:
        return unpack(page)

    def progress(self, mode: Mode) -> Progress:
        return _progress(self.front.fields, mode)

    def entered(self, contents: Contents, game: SolitudeGame) -> Contents:
        stored = self.read(contents.page(game.id))
        game = game.joined(stored) if stored else game
        starts, wins = game.line and not game.start_counted, game.finished and not game.win_counted
        if starts or wins or not stored or game.aided != stored.aided:
            # Help belongs to the number, so no later game of it is unaided.
            helped = _progress(contents.fields, game.mode).aided >> game.number & 1
            game = game._replace(aided=game.aided or bool(helped and not game.win_counted))
            own = Progress.take(contents.fields, game.mode)
            own = own._replace(aided=own.aided | game.aided << game.number)
            own = own.with_start(game.id) if starts else own
            own = own.with_win(game.id, game.number, len(game.moves), game.aided) if wins else own
            contents = contents._replace(fields=own.put(contents.fields, game.mode))
            game = game._replace(
                start_counted=game.start_counted or bool(starts), win_counted=game.finished
            )
        return contents.with_first([game.page()])

    def uncounted(self, game: SolitudeGame) -> SolitudeGame:
        return game._replace(start_counted=False, win_counted=False)

    def day_result(self, day: date) -> str:
        return "Won" * (self.progress(Mode.HARD).won >> solitude_of(day) & 1)

    def inherit(self) -> None:
        games, statistics = first_release.solitude(self.files)
        self.files.update(self.FRONT, partial(self._inherited, games=games, statistics=statistics))

    def _inherited(
        self, contents: Contents, games: list[SolitudeGame], statistics: Fields
    ) -> Contents:
        contents = first_release.adopted(contents, [game.page() for game in games])
        fields = contents.fields
        for game in games:
            own = Progress.take(fields, game.mode)
            fields = own._replace(aided=own.aided | game.aided << game.number).put(
                fields, game.mode
            )
        if statistics:
            fields = fields.updated(inherited=statistics.dump())
        return contents._replace(fields=fields)
