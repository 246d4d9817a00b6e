"""Levels, the daily lists, and the marks for stars."""

from datetime import date, timedelta
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from retro.engine.daily import day_number, hashed_deal
from retro.engine.history import History
from retro.engine.slices import finish
from retro.games import GAMES
from retro.levels import deal_of_day, listed_deals
from retro.screens.cardgame.stars import Marks, marks_of, measure
from retro.screens.common.opening import screens_of
from retro.storage.book.card_games import CardRecord, Hand, Variant
from retro.storage.book.results import COURSE, DAILY
from retro.storage.formats import Fields
from retro.storage.settings import SETTINGS_FILE
from tests.bench.levels import share_won
from tests.bench.stars import starts_on
from tests.cli.shell import assert_refused, retro
from tests.hands import play_out
from tests.player import MemoryStore, Player
from tests.storage.examples import book_in
from tools.grade_deals import lists_of

WITH_LEVELS = [name for name, game in GAMES.items() if game.levels]
WITH_DAILY_LISTS = ("pyramid", "osmosis", "klondike")
each_game = pytest.mark.parametrize("name", WITH_LEVELS)
VERSION_3 = Path(__file__).parents[1] / "storage" / "played" / "v3"


def game(player):
    return player.app.top.session.game


@each_game
@pytest.mark.parametrize("level, least, most", [("easy", 0.5, 1), ("medium", 0.15, 0.5)])
def test_a_sample_of_each_list_is_won_as_often_as_its_level_says(name, level, least, most):
    deals, chance = listed_deals(name, level), Random(5).random
    assert len(set(deals)) >= 1000
    play, won = import_module(f"retro.engine.{name}.player").play, []
    for start in map(GAMES[name].engine.deal, deals[::100]):
        attempts = [play(start, chance) for _ in range(20)]
        won += [attempt.won for attempt in attempts]
        assert History(start, max(attempts, key=lambda each: each.won).moves).position.won
    assert least <= sum(won) / len(won) <= most


@pytest.mark.parametrize("name", ["golf", "pyramid", "osmosis"])
def test_another_player_wins_more_of_the_easy_deals(name):
    assert 1 / 3 <= share_won(name, "easy", 40) > share_won(name, "medium", 40)


def test_the_lists_are_what_the_program_makes_and_are_small():
    assert (
        lists_of("klondike", {"easy": 3, "medium": 3})["easy"][:2]
        == listed_deals("klondike", "easy")[:2]
    )
    files = (Path(__file__).parents[2] / "config" / "levels").iterdir()
    assert sum(file.stat().st_size for file in files) < 100_000


@each_game
def test_a_new_player_has_the_factory_level_and_l_changes_it(name):
    player, factory = Player(name), "Any" if name in ("golf", "freecell") else "Easy"
    assert f"Level {factory}" in player.text
    player.press("L L" if factory == "Any" else "L")
    assert "This deal is Medium." in player.press("F1").text
    assert (game(player).hand.deal in listed_deals(name, "medium"), game(player).practice) == (
        True,
        False,
    )
    assert game(Player(name, store=player.store).press("F2 N")).level == "medium"
    assert "Level Any" in Player("freecell" if name == "golf" else "golf", store=player.store).text


def test_no_deal_comes_twice_before_a_list_is_used_up_and_none_takes_a_search():
    store, dealt = MemoryStore(), []
    for seed in range(4):
        session = Player("osmosis", store=store, seed=seed).app.top.session
        dealt += [session._dealer.deal("easy", Variant(), ()) for _ in range(250)]
        assert not session._dealer.oracle.thinking
    assert sorted(dealt) == listed_deals("osmosis", "easy")


@pytest.mark.parametrize("name", ["freecell", "klondike"])
def test_under_harder_rules_a_listed_deal_is_used_only_if_it_can_be_won(name):
    player = Player(name, level="medium").press("F3 4 F10")
    for _ in range(8):
        start = player.press("F2 N").app.top.session.position
        assert game(player).hand.deal in listed_deals(name, "medium")
        assert GAMES[name].engine.solve(start).winnable


def test_the_table_of_1989_deals_as_it_did_at_any_level():
    deals = (
        game(Player("golf", **options).press("F1")).hand.deal
        for options in ({}, {"table": "1989", "level": "easy"})
    )
    assert len(set(deals)) == 1


@pytest.mark.parametrize("was_on, level", [(True, "Hard"), (False, "Any")])
def test_winnable_deals_only_becomes_hard(was_on, level):
    store = MemoryStore({"RETRO.CFG": SETTINGS_FILE.encode(Fields().updated(winnable_only=was_on))})
    assert f"Level {level}" in Player("pyramid", store=store).text
    Player("pyramid", store=store).press("L")
    assert f"Level {level}" not in Player("pyramid", store=store).text
    assert f"Level {level}" in Player("osmosis", store=store).text


def test_someone_who_played_pyramid_in_version_3_keeps_any_deal_and_face_down():
    store = MemoryStore({"PYRAPLAY.SAV": (VERSION_3 / "PYRAPLAY.SAV").read_bytes()})
    player = Player("pyramid", store=store).press("F2 N")
    assert (game(player).level, game(player).variant) == ("any", Variant())
    assert game(Player("pyramid").press("F1")).variant == Variant(("faceup",))


def test_face_up_is_fixed_for_a_game():
    player = Player("pyramid").press("F3 8 F10 F1")
    before = player.text
    assert player.press("F3 8 F10").text == before


def test_the_flag_sets_the_level_which_the_result_remembers(tmp_path):
    retro(tmp_path, "golf", "--level", "Easy", "--keys", "F1 D F10")
    assert '"level": "easy"' in retro(tmp_path, "history", "--json").stdout
    assert "Cleared at level Easy" in retro(tmp_path, "golf", "--keys", "F7", "--dump").stdout
    assert_refused(
        retro(tmp_path, "golf", "--level", "gentle"), 2, "'easy', 'medium', 'hard', 'any'"
    )
    assert_refused(retro(tmp_path, "poker", "--level", "easy"), 2, "Poker has no levels")


@pytest.mark.parametrize("name", WITH_DAILY_LISTS)
def test_a_week_goes_from_easy_to_hard_and_every_day_can_be_won(name):
    week = [date(2027, 8, 9) + timedelta(days) for days in range(7)]
    for day, level in zip(
        week, ["easy", "easy", "medium", "medium", "medium", "hard", "hard"], strict=True
    ):
        assert deal_of_day(name, day) in listed_deals(name, f"daily {level}")
        assert GAMES[name].engine.solve(starts_on(GAMES[name], day)[0]).winnable
    five_years = {deal_of_day(name, week[0] + timedelta(days)) for days in range(5 * 365)}
    assert len(five_years) == 5 * 365
    assert not five_years & {*listed_deals(name, "easy"), *listed_deals(name, "medium")}


def test_a_day_that_was_played_before_levels_keeps_its_cards_its_stars_and_its_streak():
    store, old_deal = MemoryStore(), hashed_deal("19890704/pyramid")
    hand = Hand(old_deal, ended=True, best=400, tags=COURSE | DAILY, time=1)
    book_in(store, "pyramid").save(CardRecord(7, 1, Variant(), (hand,), course=19890704))
    player = Player("link", "#pyramid/today", store=store)
    assert ("One star, with 0 points." in player.text, "Streak: 1 day" in player.text) == (
        True,
        True,
    )
    assert player.press("A").number("Deal") == old_deal
    assert Player("link", "#pyramid/today").number("Deal") == deal_of_day(
        "pyramid", date(1989, 7, 4)
    )


@pytest.mark.parametrize("name", ["pyramid", "osmosis", "accordion", "freecell", "klondike"])
def test_marks_rise_and_each_is_a_result_that_can_be_made(name):
    card_game = screens_of(GAMES[name]).CARD_GAME
    step = {"osmosis": 75, "accordion": 1}.get(name, 10)
    for day in (date(2027, 3, 1) + timedelta(days) for days in range(0, 7, 2)):
        (start,) = starts_on(GAMES[name], day)
        one, two, three, low_wins = finish(marks_of(card_game, [start], None))
        end = History(start, GAMES[name].engine.solve(start).moves).position
        rising = [measure(card_game, start), one, two, measure(card_game, end)]
        assert rising == sorted(set(rising), reverse=low_wins), day_number(day)
        assert (one % step, two % step, three) == (0, 0, "win")


@pytest.mark.parametrize(
    "marks, made, stars",
    [(Marks(200, 380, "win", False), *each) for each in ((190, 0), (200, 1), (380, 2), (510, 2))]
    + [(Marks(40, 27, 14, True), *each) for each in ((41, 0), (40, 1), (27, 2), (14, 3), (3, 3))],
)
def test_stars_go_by_the_marks(marks, made, stars):
    assert marks.stars(made, won=False) == stars


def test_accordion_shows_its_piles_and_its_best_is_the_fewest():
    player = Player("accordion", 1).press("D D")
    assert player.number("Piles") == 3
    piles = len(play_out(player).app.top.session.position.piles)
    assert player.number("Piles") == piles
    assert f"· {piles} " in next(
        line for line in player.press("F7").lines if "fewest piles" in line
    )


@pytest.mark.parametrize("day", [date(2026, 3, 3), date(2026, 3, 9), date(2026, 3, 11)])
def test_klondikes_first_two_marks_are_within_reach_of_a_lost_game(day):
    """On the last two of these days, careless play wins."""
    card_game = screens_of(GAMES["klondike"]).CARD_GAME
    one, two, *_ = finish(marks_of(card_game, starts_on(GAMES["klondike"], day), None))
    assert 0 < one < two <= 400
