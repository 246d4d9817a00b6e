"""The high-score tables."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.storage.book.golf_book import GOLF_TABLES
from retro.storage.high_scores import points_table
from retro.storage.store import DamagedError
from retro.textmode.cp437 import GLYPHS, is_typable
from tests.storage.examples import (
    GOLF1,
    files_in,
    names,
    record,
    row,
    with_scores,
)


@given(st.lists(st.integers(0, 6), min_size=12, max_size=40))
def test_a_table_is_the_best_fifteen_and_the_earlier_of_equals_ranks_higher(scores):
    table = ()
    for turn, score in enumerate(scores):
        name = str(99 - turn)
        as_good = sum(earlier <= score for earlier in scores[:turn])
        assert GOLF_TABLES[0].qualifies(table, score) == (as_good < 15)
        table = GOLF1.decode(GOLF1.encode(with_scores(table, [row(name, score)])))
    ranked = sorted((score, turn) for turn, score in enumerate(scores))[:15]
    assert names(table) == [str(99 - turn) for _, turn in ranked]


def test_merging_tables_ranks_equal_scores_by_date_and_doubles_no_row():
    late, early = row("Late", 3, date(2001, 1, 1)), row("Early", 3, date(1990, 1, 1))
    twin = late._replace(short_id=1)
    assert with_scores((late,), [early, late, twin]) == (early, late, twin)


def test_every_character_that_can_be_typed_can_be_saved_in_a_name():
    for character in filter(is_typable, GLYPHS):
        table = (row(f"{character * 19}.", 0),)
        assert GOLF1.decode(GOLF1.encode(table)) == table


def test_a_name_that_the_code_page_cannot_hold_still_saves_the_score(tmp_path):
    record(files_in(tmp_path), "Łukasz" + "z" * 30, 3)
    assert names(files_in(tmp_path).load(GOLF1)) == ["?ukasz" + "z" * 14]


def test_a_table_as_text():
    table = (row("Twenty letters long!", -3)._replace(method="A"), row("Ann", 12))
    assert GOLF_TABLES[0].lines(table) == [
        "    Name                     Par  Holes  Date",
        " 1. Twenty letters long!-A    -3    1    1989-06-01",
        " 2. Ann-S                     12    1    1989-06-01",
    ]


def test_a_table_of_points_has_the_highest_first_and_is_no_other_games():
    pyramid = points_table("PYRAMID.HIS")
    rows = pyramid.with_scores((), [row(f"P{n}", 10 * n) for n in range(20)])
    assert [each.score for each in rows] == list(range(190, 40, -10))
    assert (pyramid.qualifies(rows, 50), pyramid.qualifies(rows, 60)) == (False, True)
    assert pyramid.file.decode(pyramid.file.encode(rows)) == rows
    with pytest.raises(DamagedError):
        points_table("POKER.HIS").file.decode(pyramid.file.encode(rows))
