"""Courses, the daily games and their calendar. Today is 4 July 1989."""

import re
from datetime import date
from hashlib import sha256

import pytest

from retro.engine import golf, solitude
from retro.engine.solitude.daily import solitude_of
from retro.screens.framework.outside import CopyLink
from retro.storage.book.card_games import Variant
from tests.hands import play_out
from tests.player import Player, golf_keys, solitude_keys

ROUND = "F10 F1 F10 F1 F10"


def deal_of(course, hole):
    return 1 + int.from_bytes(sha256(f"{course}/{hole}".encode()).digest()[:4]) % 2_147_483_647


def game(player):
    return player.app.top.session.game


def test_a_course_is_nine_numbered_holes_and_its_first_attempt_can_be_signed():
    player = Player("golf").press("F2 C 1 2 ENTER")
    for hole in range(1, 10):
        assert player.number("Deal") == deal_of(12, hole)
        player.press("F10" + " F1" * (hole < 9))
    assert "Golf course 12" in player.text
    assert "Total 315." in player.text
    assert "Practice" not in player.text
    assert re.search("Al-S +315", player.press("S A l ENTER F8").text)
    again = Player("link", "#golf/course/12", store=player.store)
    assert (game(again).practice, again.number("Deal")) == (True, deal_of(12, 1))


def test_opening_a_course_again_in_the_middle_goes_on_with_the_counted_attempt():
    player = Player("link", "#golf/course/7").press("F10 F1 D")
    again = Player("link", "#golf/course/7", store=player.store)
    assert game(again) == game(player)._replace(played=game(again).played)
    assert not game(again).practice


@pytest.mark.parametrize(
    ("options", "rules"),
    [
        ("", golf.Rules()),
        ("/standard", golf.Rules()),
        ("/advanced/queens", golf.Rules(golf.Scoring.ADVANCED, queens_on_kings=True)),
    ],
)
def test_a_link_can_carry_the_rules(options, rules):
    player = Player("link", f"#golf/course/7{options}", queens_on_kings=True)
    assert player.app.top.session.position.rules == rules


def test_todays_round_is_three_holes_under_the_factory_rules_whatever_setup_says():
    player = Player("link", "#golf/today", advanced_scoring=True, queens_on_kings=True, holes=9)
    player.press(ROUND)
    assert [(hole.deal, game(player).variant) for hole in game(player).hands] == [
        (deal_of(19890704, hole), Variant()) for hole in (1, 2, 3)
    ]
    assert not game(player).practice


def test_one_key_copies_a_result_that_gives_no_card_away_and_its_link_opens_the_round():
    player = Player("link", "#golf/today", browser=True).press(ROUND).complete().press("C")
    (copied,) = (each for each in player.app.take_requests() if isinstance(each, CopyLink))
    link, words = copied
    assert re.fullmatch(r"Daily Golf, 1989-07-04\nHoles: 35 35 35\n☆☆☆ 105 strokes", words)
    assert Player("link", f"#{link}").number("Deal") == deal_of(19890704, 1)
    assert "Copy" not in Player("link", "#golf/today").press(ROUND).text


def test_the_calendar_keeps_each_days_first_result_and_the_streak(hasty_caddie):
    player = play_out(Player("golf").press("F2 L LEFT ENTER"))
    assert "Streak: 2 days" in play_out(player.press("F2 L LEFT LEFT ENTER")).press("F2 L").text
    assert player.press("RIGHT DOWN PGDN ENTER").number("Deal") == deal_of(19890704, 1)
    first = game(play_out(player)).total
    assert game(player.press("A")).practice
    player.press(golf_keys(golf.solve(player.app.top.session.position).moves[:9]))
    assert game(play_out(player)).total != first
    assert "Streak: 3 days" in player.press("F2 L").text
    assert f"with {first} strokes" in player.text


def test_the_start_menu_says_whether_todays_games_are_done():
    def tags(store):
        return re.findall(r"(\w+) +√ ║ ║", Player("menu", store=store).text)

    player = Player("link", "#golf/today").press("D")
    assert tags(player.store) == []
    assert tags(play_out(player).store) == ["Golf"]
    player = Player("link", "#solitude/today", store=player.store)
    start = player.app.top.session.position
    assert "Hard" in player.lines[0]
    player.press(solitude_keys(start, solitude.solve(start).moves))
    assert tags(player.store) == ["Golf", "Solitude"]
    assert "Streak: 1 day" in player.press("M D").text


def test_solitudes_daily_game_is_never_one_that_cannot_be_won():
    days = range(date(1980, 1, 1).toordinal(), date(2100, 1, 1).toordinal())
    numbers = {solitude_of(date.fromordinal(day)) for day in days}
    assert numbers == set(range(1, 30_001)) - {11468, 19574, 22070, 23611}


@pytest.mark.parametrize("link", ["golf/course/0", "golf/course/2147483648", "golf/day/19890231"])
def test_a_link_to_no_course_says_so(link):
    assert "names no game" in Player("link", f"#{link}").text


def test_a_day_that_was_first_finished_as_practice_is_marked():
    player = Player("golf").press(f"F2 R D U {ROUND} F2")
    assert "ended with 105 as Practice" in player.text
    assert "-p" in player.press("L").text
