"""High scores, statistics and saved games."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.engine import IllegalMoveError
from retro.engine.golf import Rules, Scoring, deal, solve
from retro.engine.solitude import Flip, Mode
from retro.storage.golf_games import CHOSEN_DEAL, ORDINARY_GAME, GolfGame, Hole, Result, Stage
from retro.storage.golf_records import GOLF_RECORDS, GolfRecords
from retro.storage.high_scores import format_table, qualifies, with_scores
from retro.storage.solitude_games import SOLITUDE_GAME, SolitudeGame
from retro.storage.solitude_records import SOLITUDE_RECORDS, SolitudeRecords
from retro.textmode.cp437 import GLYPHS, is_typable
from tests.storage.examples import (
    GOLF1,
    envelope,
    fields,
    files_in,
    finished_hole,
    names,
    record,
    row,
)


@given(st.lists(st.integers(0, 6), min_size=12, max_size=40))
def test_a_table_is_the_best_fifteen_and_the_earlier_of_equals_ranks_higher(scores):
    table = ()
    for turn, score in enumerate(scores):
        name = str(99 - turn)
        as_good = sum(earlier <= score for earlier in scores[:turn])
        assert qualifies(table, score) == (as_good < 15)
        table = GOLF1.decode(GOLF1.encode(with_scores(table, [row(name, score)])))
    ranked = sorted((score, turn) for turn, score in enumerate(scores))[:15]
    assert names(table) == [str(99 - turn) for _, turn in ranked]


def test_merging_tables_ranks_equal_scores_by_date_and_doubles_no_row():
    late, early = row("Late", 3, date(2001, 1, 1)), row("Early", 3, date(1990, 1, 1))
    twin = late._replace(stamp=1)
    assert with_scores((late,), [early, late, twin]) == (early, late, twin)


def test_every_character_that_can_be_typed_can_be_saved_in_a_name():
    for character in filter(is_typable, GLYPHS):
        table = (row(f"{character * 19}.", 0),)
        assert GOLF1.decode(GOLF1.encode(table)) == table


def test_a_name_that_the_code_page_cannot_hold_still_saves_the_score(tmp_path):
    record(files_in(tmp_path), "Łukasz" + "z" * 30, 3)
    assert names(files_in(tmp_path).load(GOLF1)) == ["?ukasz" + "z" * 14]


def test_a_table_as_text():
    table = (row("Twenty letters long!", -3)._replace(scoring=Scoring.ADVANCED), row("Ann", 12))
    assert format_table(table) == [
        "    Name                     Par  Holes  Date",
        " 1. Twenty letters long!-A    -3    1    1989-06-01",
        " 2. Ann-S                     12    1    1989-06-01",
    ]


def test_golf_statistics_count_every_hole_and_practice_apart():
    cleared = Hole(2, Rules(), solve(deal(2)).moves)
    records = GolfRecords()
    for stamp, kind in enumerate(["win", "win", "practice", "win", "loss", "win"]):
        game = finished_hole(stamp, practice=kind == "practice")
        if kind == "win":
            game = game._replace(hole=cleared, results=(Result(0, 0),))
        records = records.with_hole(game)
    tally = records.ordinary
    assert (tally.holes, tally.cleared, tally.streak, tally.longest_streak) == (5, 4, 1, 3)
    assert (tally.strokes_over, tally.perfect) == (35 - 6, 4)
    histogram = dict(zip(range(-16, 44), tally.scores(Scoring.STANDARD), strict=True))
    assert {score: holes for score, holes in histogram.items() if holes} == {0: 4, 35: 1}
    assert (records.practice.holes, records.practice.cleared) == (1, 0)
    assert [game.total for game in records.past_games] == [0, 35, 0, 35, 0, 0]


def test_a_hole_offered_again_is_counted_once_and_a_game_is_past_only_when_over():
    first = finished_hole(1)._replace(holes=2)
    records = GolfRecords().with_hole(first)
    records = GOLF_RECORDS.decode(GOLF_RECORDS.encode(records)).with_hole(first)
    assert (records.ordinary.holes, records.past_games) == (1, ())
    records = records.with_hole(first._replace(results=first.results * 2))
    assert (records.ordinary.holes, records.past_games) == (2, ((70, 2, 0),))


def test_a_wrong_best_score_cannot_make_the_statistics_unreadable():
    records = GolfRecords().with_hole(finished_hole(1, score=3, best=5))
    assert GOLF_RECORDS.decode(GOLF_RECORDS.encode(records)).ordinary.strokes_over == 0


def test_ten_thousand_holes_keep_the_file_small():
    records = GolfRecords()
    for stamp in range(10_000):
        records = records.with_hole(finished_hole(stamp, score=6 + stamp % 30))
    data = GOLF_RECORDS.encode(records)
    assert len(data) < 3000
    assert GOLF_RECORDS.decode(data).ordinary.holes == 10_000


def test_solitude_counts_each_start_and_win_once_and_the_modes_apart():
    unaided, aided = SolitudeGame(1, Mode.HARD, 17), SolitudeGame(2, Mode.HARD, 17, aided=True)
    records = SolitudeRecords().with_start(SolitudeGame(3, Mode.NORMAL, 17))
    for game in (unaided, aided, aided):
        records = records.with_start(game).with_win(game)
    assert records.of(Mode.HARD) == (2, 2, 1, 2**17, 2**17)
    assert records.of(Mode.NORMAL) == (1, 0, 0, 0, 0)


def test_winning_the_last_games_keeps_the_file_small():
    records = SolitudeRecords()
    for stamp in range(200):
        records = records.with_win(SolitudeGame(stamp, list(Mode)[stamp % 2], 30_000))
    data = SOLITUDE_RECORDS.encode(records)
    assert len(data) < 16_000
    assert SOLITUDE_RECORDS.decode(data).hard.won == 2**30_000


@pytest.mark.parametrize(
    ("file", "change"),
    [
        (GOLF_RECORDS, lambda records: records.with_hole(finished_hole(1))),
        (SOLITUDE_RECORDS, lambda records: records.with_win(SolitudeGame(1, Mode.HARD, 1))),
    ],
    ids=["golf", "solitude"],
)
def test_statistics_keep_unknown_fields(file, change):
    unknown = fields({"future": b"kept"})
    assert unknown in file.encode(change(file.decode(envelope(file.magic, unknown))))


def test_a_second_flip_is_refused_after_saving_and_loading(tmp_path):
    files_in(tmp_path).replace(SOLITUDE_GAME, SolitudeGame(1, Mode.NORMAL, 1, line=(Flip(0),)))
    history = files_in(tmp_path).load(SOLITUDE_GAME).history()
    with pytest.raises(IllegalMoveError, match="no flip"):
        history.play(Flip(0))
    history.undo()
    history.play(Flip(0))


@pytest.mark.parametrize(
    ("finished", "stage", "hole_number"),
    [(0, Stage.PLAYING, 1), (1, Stage.HOLE_OVER, 1), (8, Stage.PLAYING, 9), (9, Stage.UNSIGNED, 9)],
)
def test_a_golf_game_resumes_at_any_stage_with_its_redo(tmp_path, finished, stage, hole_number):
    hole = Hole(1, Rules(Scoring.ADVANCED), (0, 0, 0), undone=1)
    game = GolfGame(5, 9, hole, False, (Result(43, -16),) * finished, stage)
    files_in(tmp_path).replace(ORDINARY_GAME, game)
    resumed = files_in(tmp_path).load(ORDINARY_GAME)
    assert (resumed, resumed.hole_number, resumed.total) == (game, hole_number, 43 * finished)
    history = resumed.hole.history()
    assert str(history.position.base) == "2C"
    assert history.redo() and str(history.position.base) == "JH"


def test_a_chosen_deal_is_saved_and_ended_apart_from_the_ordinary_game(tmp_path):
    files = files_in(tmp_path)
    files.replace(ORDINARY_GAME, finished_hole(1))
    files.replace(CHOSEN_DEAL, finished_hole(2))
    files.replace(CHOSEN_DEAL, None)
    later = files_in(tmp_path)
    assert (later.load(ORDINARY_GAME).stamp, later.load(CHOSEN_DEAL), later.notices) == (
        1,
        None,
        [],
    )
