"""The saves and statistics of version 1, as records for the book. They are only ever read."""

from collections.abc import Callable
from contextlib import suppress

from retro.engine.cards import LAST_DEAL
from retro.engine.golf.rules import MOST_HOLES, SCORES, deal
from retro.engine.golf.solver import solve
from retro.engine.solitude.rules import Mode
from retro.storage.files import Files
from retro.storage.formats import Fields, Format, require, stamp
from retro.storage.golf_games import UNKNOWN_DEAL, GolfGame, Hole, Offer, Result, rules_of
from retro.storage.golf_totals import GolfTotals
from retro.storage.pages import Contents, Page, milliseconds
from retro.storage.settings import SETTINGS_FILE
from retro.storage.solitude_games import SolitudeGame
from retro.storage.solitude_totals import Progress
from retro.storage.store import StoreError

_PLAYING, _HOLE_OVER, _UNSIGNED = range(3)


def _hole(fields: Fields) -> Hole:
    line = tuple(fields.get("moves", b""))
    hole = Hole(
        fields.number("deal", range(1, LAST_DEAL + 1)),
        rules_of(fields.flag("advanced_scoring"), fields.flag("queens_on_kings")),
        line,
        fields.number("undone", range(len(line) + 1)),
    )
    hole.history()  # Refuses an illegal move.
    return hole


def _golf_game(fields: Fields) -> GolfGame:
    hole, stage = _hole(fields), fields.number("stage", range(3))
    results = [Result(*row) for row in fields.rows("results", 2)]
    require(all(number in SCORES for number in fields.numbers("results")))
    holes = [Hole(UNKNOWN_DEAL, hole.rules, result=result) for result in results]
    if stage != _PLAYING:
        require(bool(holes))
        hole = hole._replace(result=holes.pop().result)
    length = fields.number("holes", range(len(holes) + 1, MOST_HOLES + 1))
    game = GolfGame(fields.number("stamp"), 0, length, (*holes, hole), counted=len(results))
    require(game.finished or stage != _UNSIGNED)
    offer = Offer.UNASKED if stage == _UNSIGNED else Offer.NONE
    return game._replace(practice=fields.flag("practice"), offer=offer)


def _golf_statistics(fields: Fields) -> object:
    return GolfTotals.take(fields), fields.numbers("stamps"), "deal" in fields and _hole(fields)


def _solitude_game(fields: Fields) -> SolitudeGame:
    from retro.engine.solitude.log import parse_move  # Most starts have no use for it.

    line = tuple(parse_move(move) for move in fields.text("moves").split(",") if move)
    game = SolitudeGame(
        *(fields.number("stamp"), 0, Mode.HARD if fields.flag("hard") else Mode.NORMAL),
        *(fields.number("game"), line, fields.number("undone", range(len(line) + 1))),
        *(fields.flag("logged"), fields.flag("aided"), bool(line)),
    )
    game.history()  # Refuses a wrong number or an illegal move.
    return game._replace(win_counted=game.finished)


def _solitude_statistics(fields: Fields) -> object:
    return [Progress.take(fields, mode) for mode in Mode], fields.numbers("stamps")


def _old_file(name: str, magic: bytes, check: Callable[[Fields], object]) -> Format[Fields]:
    def parse(body: bytes) -> Fields:
        fields = Fields.parse(body)
        if fields:
            check(fields)
        return fields

    return Format(name, magic, Fields(), parse, Fields.dump)


GOLF_FILES = (
    _old_file("GOLF.SAV", b"RSOLGLF\x1a", _golf_game),
    _old_file("GOLFDEAL.SAV", b"RSOLGLF\x1a", _golf_game),
    _old_file("GOLFSTAT.SAV", b"RSOLGST\x1a", _golf_statistics),
)
SOLITUDE_FILES = (
    _old_file("SOLITUDE.SAV", b"RSOLSOL\x1a", _solitude_game),
    _old_file("SOLISTAT.SAV", b"RSOLSST\x1a", _solitude_statistics),
)


def _written(files: Files, file: Format[Fields]) -> int:
    with suppress(StoreError):
        if entry := files.store.describe(file.name):
            return milliseconds(entry.modified)
    return 0


def _ended(hole: Hole) -> Hole:
    return hole._replace(result=Result(hole.score, solve(deal(hole.deal, hole.rules)).best))


def golf(files: Files) -> tuple[list[GolfGame], Fields]:
    """The games, with the one that version 1 would open first, and the statistics."""
    *saves, statistics = map(files.load, GOLF_FILES)
    *times, counted_at = (_written(files, file) for file in GOLF_FILES)
    games = []
    for fields, written, chosen in zip(saves, times, (False, True), strict=True):
        if fields:
            game = _golf_game(fields)._replace(played=written, chosen=chosen)
            # The statistics were written first, so a kill could leave a counted hole in play.
            event = stamp(game.id, len(game.holes), game.hole.line, game.hole.undone)
            if game.playing and event in statistics.numbers("stamps"):
                game = game.with_hole(_ended(game.hole))._replace(counted=len(game.holes))
            games.append(game)
    if len(games) == 2 and games[0].finished and times[1] >= times[0]:
        saving = any(files.load(SETTINGS_FILE).get("save_high_games", b""))
        waits_for_name = games[0].offer is Offer.UNASKED and (saving or games[1].finished)
        games = games if waits_for_name else games[::-1]
    return _with_last_hole(games, statistics, counted_at), statistics


def _with_last_hole(games: list[GolfGame], statistics: Fields, played: int) -> list[GolfGame]:
    """The statistics kept the hole that ended last, for its review."""
    if "deal" not in statistics:
        return games
    last = _ended(_hole(statistics))
    for at, game in enumerate(games):
        if game.hole.in_play() == last.in_play() and not game.playing:
            return games
        if game.playing and game.results[-1:] == [last.result] and game.hole.rules == last.rules:
            holes = (*game.holes[:-2], last, game.hole)
            return [*games[:at], game._replace(holes=holes), *games[at + 1 :]]
    past = GolfTotals.take(statistics).past_games
    practice = bool(past and past[0].practice)
    lone = GolfGame(stamp(last), played, 1, (last,), chosen=True, practice=practice, counted=1)
    return [*games, lone]


def solitude(files: Files) -> tuple[list[SolitudeGame], Fields]:
    saved, statistics = map(files.load, SOLITUDE_FILES)
    played = _written(files, SOLITUDE_FILES[0])
    return [_solitude_game(saved)._replace(played=played)] if saved else [], statistics


def adopted(contents: Contents, pages: list[Page]) -> Contents:
    """With those that are new to the book. One that it has had before is never set back."""
    before = contents.fields.numbers("old_games")
    new = [page for page in pages if page.id not in before and not contents.page(page.id)]
    known = (*(page.id for page in new), *before)[:64]
    return contents.with_first(new)._replace(fields=contents.fields.updated(old_games=known))
