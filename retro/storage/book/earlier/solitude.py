"""Solitude in versions 1 and 2."""

from collections.abc import Sequence

from retro.engine.history import History
from retro.engine.solitude.log import parse_move
from retro.engine.solitude.rules import LAST_GAME, Mode, deal
from retro.storage.book.earlier.files import OldFiles, OldGame, OldSavedGame, old_book, old_file
from retro.storage.book.old_totals import Counted, Period
from retro.storage.book.results import HELPED, Result
from retro.storage.book.solitude_games import SolitudeRecord, mode_and_number, unpack_moves
from retro.storage.book.solitude_statistics import Numbers, SolitudeTally, progress
from retro.storage.formats import Fields, require

_COUNTS = ("played", "wins", "unaided_wins", "streak", "longest_streak", "fewest_moves")


def solitude_totals(fields: Fields, mode: Mode) -> SolitudeTally:
    """Version 1's statistics have some of the fields of version 2's totals, and no others."""
    counts = (fields.number(f"{mode.value}.{name}") for name in _COUNTS)
    recent, attempt = (fields.numbers(f"{mode.value}.{name}") for name in ("recent", "attempt"))
    require(all(moves > 0 for moves in recent))
    return SolitudeTally._make((*counts, recent, next(iter(attempt), None)))


def solitude_numbers(fields: Fields, mode: Mode) -> Numbers:
    def numbers(name: str) -> frozenset[int]:
        data = fields.get(f"{mode.value}.{name}", b"")
        bytes_used = ((at, byte) for at, byte in enumerate(data) if byte)
        return frozenset(8 * at + i for at, byte in bytes_used for i in range(8) if byte >> i & 1)

    won, won_unaided, aided = map(numbers, Numbers._fields)
    require(all(1 <= number <= LAST_GAME for number in won | won_unaided | aided))
    return Numbers(won, won_unaided, aided | (won - won_unaided))


def totals_since_fork(totals: Fields, other: Fields, count: int) -> Fields:
    """Of the last `count` starts and wins, which the `other` totals lack.

    A number that was won only here tells of a win. The rest are starts, and go first to a mode
    that must have had them.
    """
    figures: dict[str, int] = {}
    for mode in Mode:
        here, there = solitude_totals(totals, mode), solitude_totals(other, mode)
        won, won_there = solitude_numbers(totals, mode), solitude_numbers(other, mode)
        unaided = len(won.won_unaided - won_there.won_unaided)
        wins = min(count, max(len(won.won - won_there.won), unaided, here.wins - there.wins))
        count -= wins
        figures |= {f"{mode.value}.wins": wins, f"{mode.value}.unaided_wins": min(unaided, wins)}
        figures[f"{mode.value}.played"] = max(wins, here.played - there.played)
    names = [f"{mode.value}.played" for mode in Mode]
    for name in names:
        figures[name] = min(figures[name], count)
        count -= figures[name]
    figures[max(names, key=lambda name: totals.number(name) - figures[name])] += count
    return Fields().updated(**figures)


def _check_totals(fields: Fields) -> object:
    fields.numbers("stamps")
    return [(solitude_totals(fields, mode), solitude_numbers(fields, mode)) for mode in Mode]


def _size(fields: Fields) -> int:
    return sum(sum(solitude_totals(fields, mode)[:2]) for mode in Mode)


def _explains(results: Sequence[Result], fields: Fields) -> bool:
    periods = [Period(None, results)]
    return all(
        progress(periods, [mode], lambda *_: SolitudeTally()) == solitude_totals(fields, mode)
        for mode in Mode
    )


def _old_game(game: SolitudeRecord, parts_counted: int) -> OldGame:
    """Neither version kept the time of the first move."""
    game = game._replace(began=max(1, game.played) if game.line else 0)
    return OldGame(
        game.as_saved(), game.results(), Counted(game.id, parts_counted, 0), game.revision
    )


def _second_game(saved: OldSavedGame) -> OldGame:
    fields = Fields.parse(saved.body)
    logged, aided, start_counted, win_counted = map(bool, fields.get("game", b""))
    line, (mode, number) = unpack_moves(fields.get("moves", b"")), mode_and_number(saved.number)
    game = SolitudeRecord(
        id=saved.id,
        played=saved.played,
        mode=mode,
        number=number,
        line=line,
        undone=fields.number("undone", range(len(line) + 1)),
        logged=logged,
        tags=HELPED if aided else 0,
        left=max((0, *fields.numbers("left"))),
        revision=fields.number("revision"),
    )
    return _old_game(game, start_counted + win_counted)


def _first_game(fields: Fields) -> SolitudeRecord:
    line = tuple(parse_move(move) for move in fields.text("moves").split(",") if move)
    mode, number = Mode.HARD if fields.flag("hard") else Mode.NORMAL, fields.number("game")
    History(deal(number, mode), line)  # Refuses a wrong number or an illegal move.
    return SolitudeRecord(
        id=fields.number("stamp"),
        played=0,
        mode=mode,
        number=number,
        line=line,
        undone=fields.number("undone", range(len(line) + 1)),
        logged=fields.flag("logged"),
        tags=HELPED if fields.flag("aided") else 0,
    )


def _first_games(files: Sequence[Fields], times: Sequence[int], settings: Fields) -> list[OldGame]:
    if not files[0]:
        return []
    game = _first_game(files[0])._replace(played=times[0])
    return [_old_game(game, bool(game.line) + game.finished)]


FILES = OldFiles(
    first=(
        old_file("SOLITUDE.SAV", b"RSOLSOL\x1a", _first_game),
        old_file("SOLISTAT.SAV", b"RSOLSST\x1a", _check_totals),
    ),
    book=old_book("SOLIBOOK.SAV", b"RSOLSBK\x1a", _check_totals),
    past=old_book("SOLIPAST.SAV", b"RSOLSPS\x1a", len),
    first_games=_first_games,
    second_game=_second_game,
    size=_size,
    explains=_explains,
)
