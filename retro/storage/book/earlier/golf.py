"""Golf in versions 1 and 2."""

import struct
from collections import Counter
from collections.abc import Sequence

from retro.engine.cards import LAST_DEAL
from retro.engine.golf.courses import ROUND_HOLES
from retro.engine.golf.rules import (
    DEAL,
    DECK_SIZE,
    LAYOUT_SIZE,
    MOST_HOLES,
    SCORES,
    Move,
    Rules,
    Scoring,
    deal,
    format_move,
)
from retro.engine.golf.solver import solve
from retro.engine.history import History
from retro.storage.book.card_games import UNKNOWN_DEAL, Appraisal, CardRecord, Hand, Offer, Variant
from retro.storage.book.card_statistics import CardStatistics, PastGame, Tally, card_statistics
from retro.storage.book.earlier.files import OldFiles, OldGame, OldSavedGame, old_book, old_file
from retro.storage.book.old_totals import Counted, Period
from retro.storage.book.results import ALREADY_PRACTICE, CHOSEN, COURSE, DAILY, Result
from retro.storage.formats import Fields, fingerprint, require

_PLAYING, _HOLE_OVER, _UNSIGNED = range(3)
_HOLE, _APPRAISAL = struct.Struct("<I?bbBB"), struct.Struct("<bH")
_NO_CADDIE = -128


def golf_totals(fields: Fields) -> CardStatistics:
    """Version 1's statistics have some of the fields of version 2's totals, and no others."""
    matches = fields.rows("matches", 4) or [(0, 0, 0, 0)] * 2
    require(all(number >= 0 for row in matches for number in row))
    require(all(number in SCORES for number in fields.numbers("recent")))
    fields.rows("days", 3), fields.numbers("courses"), fields.numbers("stamps")
    counted, practice = (
        _tally(fields, kind, match)
        for kind, match in zip(("ordinary", "practice"), matches, strict=True)
    )
    recent_scores = tuple(score for score, _ in fields.rows("recent", 2))
    # A score's method wasn't kept, so it is known only for a player who kept to one.
    methods = {letter for letter, _ in (*counted.scores, *practice.scores)}
    return CardStatistics(
        counted=counted,
        practice=practice,
        turned_practice=fields.number("turned_practice"),
        past_games=tuple(_past_game(*row) for row in fields.rows("past_games", 3)),
        recent_scores=recent_scores,
        recent_given_away=fields.numbers("recent_given_away"),
        recent_methods=(methods.pop() if len(methods) == 1 else "?") * len(recent_scores),
    )


def _tally(fields: Fields, kind: str, match: Sequence[int]) -> Tally:
    scores = Counter[tuple[str, int]]()
    for scoring in Scoring:
        counts = fields.numbers(f"{kind}.{scoring.value}") or (0,) * len(SCORES)
        require(min(counts) >= 0)
        scores += {(scoring.name[0], s): n for s, n in zip(SCORES, counts, strict=True)}
    won, tied, lost, given_away = match
    return Tally(
        played=fields.number(f"{kind}.holes"),
        won=fields.number(f"{kind}.cleared"),
        shortfall=fields.number(f"{kind}.strokes_over"),
        perfect=fields.number(f"{kind}.perfect"),
        unsettled=fields.number(f"{kind}.unsettled"),
        beat_caddie=won,
        tied_caddie=tied,
        lost_to_caddie=lost,
        given_away=given_away,
        scores=scores,
        streak=fields.number(f"{kind}.streak"),
        longest_streak=fields.number(f"{kind}.longest_streak"),
    )


def totals_since_fork(totals: Fields, other: Fields, count: int) -> Fields:
    """Of the last `count` holes, which the `other` totals lack.

    The list of past games has the scores of the latest. The best that those holes allowed was not
    kept, so they are left out of the strokes over it.
    """
    games, holes = [], 0
    for game in golf_totals(totals).past_games:
        holes += game.length
        if holes <= count:
            games.append(game)
    practice = sum(game.length for game in games if game.practice)
    own = Fields().updated(past_games=[int(figure) for game in games for figure in game])
    for kind, played in (("ordinary", count - practice), ("practice", practice)):
        here, there = (_tally(fields, kind, (0, 0, 0, 0)) for fields in (totals, other))
        scores = Counter(
            ("S" if here.scores["S", game.total] else "A", game.total)
            for game in games
            if game.length == 1 and game.practice == (kind == "practice")
        )
        cleared = sum(scores[method, score] for method, score in scores if score <= 0)
        figures: dict[str, int | list[int]] = {"holes": played, "unsettled": played}
        figures["cleared"] = min(played, max(cleared, here.won - there.won))
        for scoring in Scoring:
            figures[scoring.value] = [scores[scoring.name[0], score] for score in SCORES]
        own = own.updated(**{f"{kind}.{name}": value for name, value in figures.items()})
    return own


def _past_game(total: int, holes: int, practice: int) -> PastGame:
    require(1 <= holes <= MOST_HOLES and practice in (0, 1))
    require(SCORES[0] * holes <= total <= SCORES[-1] * holes)
    return PastGame(total, holes, bool(practice))


def _size(fields: Fields) -> int:
    return fields.number("ordinary.holes") + fields.number("practice.holes")


def _explains(results: Sequence[Result], fields: Fields) -> bool:
    worked_out = card_statistics([Period(None, results)], True, lambda _: CardStatistics())
    kept = golf_totals(fields)
    # The old totals had no levels, and no method for each score.
    counted, practice = (tally._replace(levels=Counter()) for tally in worked_out[:2])
    return kept == worked_out._replace(
        counted=counted, practice=practice, recent_methods=kept.recent_methods
    )


def _rules(advanced: bool, queens_on_kings: bool) -> Rules:
    return Rules(Scoring.ADVANCED if advanced else Scoring.STANDARD, queens_on_kings)


def _variant(rules: Rules) -> Variant:
    chosen = {"advanced": rules.scoring is Scoring.ADVANCED, "queens": rules.queens_on_kings}
    return Variant(tuple(word for word, on in chosen.items() if on), rules.scoring.name[0])


def _hand(number: int, rules: Rules, line: Sequence[Move], undone: int) -> Hand:
    """In play. The moves are not replayed, which would be slow for a whole book."""
    moves = line[: len(line) - undone]
    cards_left = LAYOUT_SIZE - sum(move != DEAL for move in moves)
    score = rules.score(cards_left, DECK_SIZE - moves.count(DEAL))
    return Hand(number, tuple(map(format_move, line)), undone, score, won=not cards_left)


def _ended(hand: Hand, score: int, best: int) -> Hand:
    require(score in SCORES and best in SCORES)
    return hand._replace(score=score, best=best, ended=True)


def _old_game(game: CardRecord, tags: int, counted: int, verdicts: int = 0) -> OldGame:
    """Neither version kept the time of each hole, nor at which hole a game became Practice."""
    hands = tuple(hand._replace(tags=tags, time=game.played) for hand in game.hands)
    game = game._replace(hands=hands, low_wins=True)
    return OldGame(
        game.as_saved(), game.results(), Counted(game.id, counted, verdicts), game.revision
    )


def _second_game(saved: OldSavedGame) -> OldGame:
    fields = Fields.parse(saved.body)
    *flags, length, offer, counted, _ = fields.get("game", b"")
    advanced, queens_on_kings, chosen, practice, given_up = map(bool, flags)
    rules, course = _rules(advanced, queens_on_kings), fields.number("course")
    hands, data, at = [], fields.get("holes", b""), 0
    while at < len(data):
        number, ended, score, best, undone, count = _HOLE.unpack_from(data, at)
        at += _HOLE.size + count
        require(at <= len(data) and number <= LAST_DEAL and undone <= count)
        hand = _hand(number, rules, data[at - count : at], undone)
        hands.append(_ended(hand, score, best) if ended else hand)
    require(1 <= len(hands) <= length <= MOST_HOLES and counted <= len(hands))
    verdicts, *_ = appraisals = fields.get("caddie") or b"\0"
    for at, (caddie, given_away) in zip(
        range(len(hands)), _APPRAISAL.iter_unpack(appraisals[1:]), strict=False
    ):
        appraisal = Appraisal(None if caddie == _NO_CADDIE else caddie, given_away)
        hands[at] = hands[at]._replace(appraisal=appraisal)
    tags = ALREADY_PRACTICE if practice else 0
    if course:
        tags |= COURSE | DAILY if length == ROUND_HOLES else COURSE
    elif chosen and practice:
        tags |= CHOSEN
    game = CardRecord(
        id=saved.id,
        played=saved.played,
        variant=_variant(rules),
        hands=tuple(hands),
        length=length,
        course=course,
        given_up=given_up,
        offer=Offer(offer),
        revision=fields.number("revision"),
    )
    return _old_game(game, tags, counted, verdicts)


def _first_hole(fields: Fields) -> tuple[int, Rules, tuple[Move, ...], int]:
    """Its deal, its rules, its moves and how many of them are undone."""
    number, line = fields.number("deal", range(1, LAST_DEAL + 1)), tuple(fields.get("moves", b""))
    rules = _rules(fields.flag("advanced_scoring"), fields.flag("queens_on_kings"))
    History(deal(number, rules), line)  # Refuses an illegal move.
    return number, rules, line, fields.number("undone", range(len(line) + 1))


def _solved(fields: Fields) -> Hand:
    """The hole of these fields, ended as it stands."""
    number, rules, *_ = hole = _first_hole(fields)
    hand = _hand(*hole)
    return _ended(hand, hand.score, solve(deal(number, rules)).best)


def _first_game(fields: Fields) -> CardRecord:
    hole, status = _first_hole(fields), fields.number("stage", range(3))
    hands = [_ended(Hand(UNKNOWN_DEAL), *row) for row in fields.rows("results", 2)]
    hand = _hand(*hole)
    if status != _PLAYING:
        require(bool(hands))
        last = hands.pop()
        hand = _ended(hand, last.score, last.best or 0)
    game = CardRecord(
        id=fields.number("stamp"),
        played=0,
        variant=_variant(hole[1]),
        hands=(*hands, hand),
        length=fields.number("holes", range(len(hands) + 1, MOST_HOLES + 1)),
        offer=Offer.UNASKED if status == _UNSIGNED else Offer.NONE,
    )
    require(game.finished or status != _UNSIGNED)
    fields.flag("practice")
    return game


def _first_games(files: Sequence[Fields], times: Sequence[int], settings: Fields) -> list[OldGame]:
    ordinary, chosen, statistics = files
    games: list[tuple[CardRecord, int]] = []
    for fields, written, tags in ((ordinary, times[0], 0), (chosen, times[1], CHOSEN)):
        if fields:
            game = _first_game(fields)._replace(played=written)
            # The statistics were written first, so a kill could leave a counted hole in play.
            event = fingerprint(game.id, len(game.hands), *_first_hole(fields)[2:])
            if game.playing and event in statistics.numbers("stamps"):
                game = game.with_note(len(game.hands) - 1, _solved(fields))
            games.append((game, tags | ALREADY_PRACTICE if fields.flag("practice") else tags))
    if len(games) == 2 and games[0][0].finished and times[1] >= times[0]:
        saving = any(settings.get("save_high_games", b""))
        waits_for_name = games[0][0].offer is Offer.UNASKED and (saving or games[1][0].finished)
        games = games if waits_for_name else games[::-1]
    if "deal" in statistics:
        games = _with_last_hole(games, statistics, times[2])
    return [_old_game(game, tags, len(game.ended_hands)) for game, tags in games]


def _with_last_hole(
    games: list[tuple[CardRecord, int]], statistics: Fields, played: int
) -> list[tuple[CardRecord, int]]:
    """The statistics kept the hole that ended last, for its review."""
    last, rules = _solved(statistics), _first_hole(statistics)[1]
    for at, (game, tags) in enumerate(games):
        if game.variant != _variant(rules):
            continue
        if not game.playing and game.hand[:3] == last[:3]:
            return games
        scores = [(hand.score, hand.best) for hand in game.ended_hands]
        if game.playing and scores[-1:] == [(last.score, last.best)]:
            return [*games[:at], (game.with_note(len(scores) - 1, last), tags), *games[at + 1 :]]
    lone = CardRecord(fingerprint(statistics), played, _variant(rules), (last,))
    practice = any(game.practice for game in golf_totals(statistics).past_games[:1])
    return [*games, (lone, CHOSEN if practice else 0)]


def _check_statistics(fields: Fields) -> object:
    return golf_totals(fields), "deal" in fields and _first_hole(fields)


FILES = OldFiles(
    first=(
        old_file("GOLF.SAV", b"RSOLGLF\x1a", _first_game),
        old_file("GOLFDEAL.SAV", b"RSOLGLF\x1a", _first_game),
        old_file("GOLFSTAT.SAV", b"RSOLGST\x1a", _check_statistics),
    ),
    book=old_book("GOLFBOOK.SAV", b"RSOLGBK\x1a", golf_totals),
    past=old_book("GOLFPAST.SAV", b"RSOLGPS\x1a", len),
    first_games=_first_games,
    second_game=_second_game,
    size=_size,
    explains=_explains,
)
