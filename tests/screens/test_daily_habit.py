"""The daily habit, tried on every game of the list: the menu, the goal, the card and the streak."""

import re
from datetime import date, datetime, timedelta
from itertools import count
from random import Random
from zoneinfo import ZoneInfo

import pytest

from retro.engine import slices, solitude
from retro.engine.golf.fair import play_deal
from retro.engine.history import History
from retro.games import GAMES
from retro.screens.daily.goals import stars_of
from retro.screens.framework.outside import CopyLink
from retro.storage.book.days import DayResult
from retro.textmode.geometry import Rect
from tests.bench.stars import starts_on
from tests.hands import play_out
from tests.player import TODAY, MemoryStore, Player, first_move, solitude_keys
from tests.storage.books import take_in, zip_of

each_game = pytest.mark.parametrize("name", GAMES)
MENU_KEYS = dict(zip(GAMES, "56789012", strict=True))


class Clock:
    """A wall clock that a test sets. No two looks at it are alike."""

    def __init__(self, time=TODAY):
        self.time, self._looks = time, count()

    def __call__(self):
        return self.time + timedelta(microseconds=next(self._looks))


def finish(player):
    """Solitude is won, and a card game is played to its end by the first move that comes."""
    session = player.app.top.session
    if isinstance(start := session.position, solitude.Position):
        return player.press(solitude_keys(start, solitude.solve(start).moves))
    return play_out(player)


def done(name, link="today", **options):
    return finish(Player("link", f"#{name}/{link}", browser=True, **options))


def copies(player):
    return [each for each in player.app.take_requests() if isinstance(each, CopyLink)]


def said(player):
    return " ".join(player.text.split())


@each_game
def test_one_key_on_the_menu_opens_todays_game_which_states_its_goal_and_ends_on_a_card(name):
    player = Player("menu", browser=True).press(MENU_KEYS[name])
    assert "today's" in player.lines[0].lower()
    assert re.search(
        "[Tt]hree (stars )?for (a win|the caddie's \\d+|matching the caddie)", player.text
    )
    words = said(finish(player))
    assert f"Today's {GAMES[name].title}" in words
    assert "Wed Thu Fri Sat Sun Mon Tue" in words
    assert "Streak: 1 day Next in 11 h 30 min" in words

    again = Player("menu", store=player.store, browser=True)
    assert again.text.count("√ ║ ║") == 1
    assert "Streak: 1 day, 1 of 8 today" in said(again)
    card = said(again.press(MENU_KEYS[name]))
    assert all(offer in card for offer in ("Streak: 1 day", "Review", "Copy", "Play Again"))
    assert "Practice" not in card
    assert "Streak" not in again.press("A").text
    assert ("Practice" in again.lines[0]) == (name != "solitude")


def test_golfs_first_marks_do_not_wait_for_the_caddie_whose_total_joins_them_and_stays():
    player = Player("link", "#golf/today", careful=False)
    one, two = re.search(
        r"One star for (\d+) or less, two for (\d+), and three for matching", player.text
    ).groups()
    assert f"☼ {one}  ☼☼ {two}  ☼☼☼ .." in player.text
    holes = starts_on(GAMES["golf"], TODAY.date())
    caddie = sum(slices.finish(play_deal(start)).score for start in holes)
    player.machine.complete()
    assert f"two for {two}, and three for the caddie's {caddie}." in player.text
    assert f"☼ {one}  ☼☼ {two}  ☼☼☼ {caddie}" in player.press("D").text


@pytest.mark.parametrize("columns", [80, 40])
def test_the_list_of_todays_games_opens_that_game_with_no_title(columns):
    player = Player("menu", columns=columns).click("Today ").wait(30).press("A")
    assert player.app.top.session.game.day == TODAY.date()


def test_a_finished_daily_offers_the_next_that_is_not_done():
    player = done("pyramid", store=done("osmosis").store)
    assert "Next: Accordion" in player.text
    assert "ACCORDION" in player.press("N").lines[0]
    assert "Today's" in player.lines[0]
    assert "TODAY'S ROUND" in Player("menu", store=player.store).press("T").lines[0]


@pytest.mark.parametrize(
    ("name", "score", "best", "stars"),
    [
        ("pyramid", 0, 400, 1),
        ("pyramid", 350, 400, 1),
        ("pyramid", 360, 400, 2),
        ("pyramid", 400, 400, 3),
        ("osmosis", 3450, 3900, 1),
        ("osmosis", 3525, 3900, 2),
        ("accordion", 250, 520, 1),
        ("accordion", 260, 520, 2),
        ("accordion", 520, 520, 3),
    ],
)
def test_a_day_of_version_3_keeps_its_stars(name, score, best, stars):
    assert stars_of(GAMES[name], DayResult(score, best=best)) == stars


@pytest.mark.parametrize(
    ("name", "score", "stars"), [("golf", 9, 3), ("golf", 10, 3), ("golf", 11, 0), ("poker", 9, 0)]
)
def test_a_day_of_version_3_that_matched_the_caddie_has_three_stars(name, score, stars):
    assert stars_of(GAMES[name], DayResult(score, caddie=10)) == stars


def test_a_copied_result_is_stars_and_plain_words():
    (copied,) = copies(done("poker").press("C"))
    assert copied.link == "poker/day/19890704"
    assert re.fullmatch(r"Daily Poker, 1989-07-04\n[★☆]{3} \d+ points", copied.words)


def test_one_key_on_the_menu_copies_all_of_todays_stars():
    store = done("klondike", store=done("solitude").store).store
    (copied,) = copies(Player("menu", store=store, browser=True).press("R"))
    assert copied.words.split("\n") == [
        "Retro Solitaire, 1989-07-04",
        "★★★ Solitude",
        "★★★ Klondike",
        "6 of 24 stars. Streak: 1 day.",
    ]
    assert "Copy" not in Player("menu", browser=True).text


@pytest.mark.parametrize("name", [name for name in GAMES if name != "solitude"])
def test_a_game_that_is_ended_with_a_move_left_earns_no_star_and_no_day_until_it_is_played_out(
    name,
):
    player = Player("link", f"#{name}/today")
    assert "no star" in said(player.send("F10").wait(30)).replace("║ ", "")
    player.press("Y" + " F1 F10" * (player.app.screens[-2].session.game.length - 1))
    assert "Ended with a move left: no star." in player.text
    assert "Streak: 0 days" in player.text
    assert "Streak" not in Player("menu", store=player.store).text
    assert "0 of 8 done, 0 stars." in Player("menu", store=player.store).press("Y").text
    assert "Streak: 1 day" in play_out(player.press("A")).text


def test_today_shows_every_game_and_yesterdays_result_is_one_key_further():
    clock = Clock()
    store = done("klondike", now=clock).store
    clock.time += timedelta(days=1)
    player = Player("menu", store=store, now=clock).press("Y")
    assert all(game.title in player.text for game in GAMES.values())
    assert re.search(r"Klondike +··· +Medium", player.text)
    assert re.search(r"Klondike +☼☼☼ √ +\d+ points", player.press("LEFT").text)
    assert "Three stars, with" in player.press("L").text
    assert "1 of 8 done, 3 stars." in player.press("F10").text


def test_a_full_day_is_celebrated():
    store = MemoryStore()
    for name in GAMES:
        done(name, store=store)
    player = Player("menu", store=store).press("Y")
    assert "A full day!" in player.text
    assert player.text != player.wait(20).text, "fireworks"
    assert "A full day!" in player.text


@each_game
def test_a_day_that_has_not_come_says_when_it_does_but_tomorrow_is_a_friends_today(name):
    early = Player("link", f"#{name}/day/19890711")
    assert "comes on Tuesday 11 July 1989, in 7 days" in said(early).replace("║ ", "")
    assert "daily, 5 jul" in Player("link", f"#{name}/day/19890705").lines[0].lower()


@each_game
def test_a_game_that_is_finished_after_midnight_belongs_to_the_day_that_it_began(name):
    clock = Clock(TODAY.replace(hour=23, minute=58))
    player = Player("link", f"#{name}/today", now=clock).press(
        first_move(name) * (name != "solitude")
    )
    clock.time += timedelta(minutes=5)
    words = said(finish(player))
    assert "4 July 1989" in words
    assert "Streak: 1 day Today's is ready" in words
    assert "Streak: 1 day, 0 of 8 today" in said(Player("menu", store=player.store, now=clock))


def test_an_open_menu_and_an_open_calendar_move_on_at_midnight():
    clock = Clock(datetime(1989, 7, 31, 23, 59))
    store = done("osmosis", now=clock).store
    menu = Player("menu", store=store, now=clock)
    calendar = Player("osmosis", store=store, now=clock).press("F2 L")
    assert ("√" in menu.text, "July 1989" in calendar.text) == (True, True)
    clock.time += timedelta(minutes=2)
    assert "√" not in menu.wait(60).text
    assert "August 1989" in calendar.wait(60).text


def test_a_streak_holds_across_two_devices_and_any_of_the_games():
    clock, phone, laptop = Clock(), MemoryStore(), MemoryStore()
    for store, name in ((phone, "osmosis"), (laptop, "osmosis"), (phone, "poker")):
        clock.time += timedelta(days=1)
        done(name, store=store, now=clock)
    assert "Streak: 1 day," in Player("menu", store=phone, now=clock).text
    take_in(phone, zip_of(laptop))
    assert "Streak: 3 days" in Player("menu", store=phone, now=clock).text
    assert "Streak: 2 days" in Player("osmosis", store=phone, now=clock).press("F2 L").text


def test_a_streak_holds_for_a_player_who_flies_west_into_yesterday():
    clock = Clock(datetime(2027, 5, 1, 20, tzinfo=ZoneInfo("Pacific/Auckland")))
    store = done("osmosis", now=clock).store
    clock.time += timedelta(hours=12)
    done("osmosis", store=store, now=clock)
    clock.time = clock.time.astimezone(ZoneInfo("Pacific/Honolulu"))
    assert clock.time.day == 1
    assert "Streak: 2 days" in Player("menu", store=store, now=clock).text


@pytest.mark.parametrize(("day", "wait"), [((3, 14), "22 h 30"), ((11, 7), "24 h 30")])
def test_a_change_of_the_clocks_breaks_no_streak_and_is_counted_in_the_wait(day, wait):
    clock = Clock(datetime(2027, *day, 0, 30, tzinfo=ZoneInfo("America/New_York")))
    player = done("osmosis", now=clock)
    assert f"Next in {wait} min" in player.text
    clock.time += timedelta(days=1)
    assert "Streak: 2 days" in done("osmosis", store=player.store, now=clock).text


@each_game
@pytest.mark.parametrize(
    "options",
    [
        {"bounds": Rect(0, 0, 80, 23)},
        {"bounds": Rect(0, 0, 40, 23)},
        {"touch_screen": True},
        {"table": "1989"},
    ],
    ids=str,
)
def test_the_card_loses_nothing_on_any_screen(name, options):
    store = done(name).store
    words = said(Player("link", f"#{name}/today", store=store, browser=True, **options))
    assert all(part in words for part in ("Streak: 1 day", "Next in", "Copy", "Again", "Tue"))


def test_statistics_lead_with_the_average_and_its_trend_and_say_how_few_can_be_cleared(
    hasty_caddie,
):
    player = Player("golf", level="hard").press("F1 F10 F1 F10")
    for _ in range(2):
        player.press("F1")
        while player.app.top.session.playing:
            player.press("H UP")
    words = said(player.press("F7"))
    figures = (
        "Holes played 4|Cleared at level Hard 2 of 4|Your best score 0|Your average score 17.5"
    )
    for figure in (*figures.split("|"), "Last 2, against the 2 before 35.0 better"):
        assert figure in re.sub(" ·+", "", words)
    assert re.search(r"Counted Practice\W+Average score 35\.0 0\.0", said(player.press("TAB")))
    assert "Three deals in four can't be cleared" in said(player.complete())


def test_next_game_moves_on_from_one_that_was_ended_with_a_move_left():
    player = Player("link", "#pyramid/today").press("D F10")
    assert "Next in" in player.text
    assert re.search("OSMOSIS.*Today's", player.press("N").lines[0])
    menu = Player("menu").press("T F10 F1 F10 F1 F10 F10")
    assert "SOLITUDE: Today's game" in Player("menu", store=menu.store).press("T").text


def test_a_new_game_in_place_of_the_days_says_what_that_costs():
    player = Player("link", "#klondike/today", careful=False).press("D F2 N")
    assert "It would earn no star" in said(player).replace("║ ", "")


def test_a_round_that_can_earn_no_star_stops_showing_marks_and_warning_of_them():
    player = Player("link", "#golf/today").press("D")
    assert "☼☼" in player.text
    assert "☼☼" not in player.press("F10 F1").text
    assert "star" not in player.send("F10").wait(30).text


@pytest.mark.parametrize("name", ["golf", "accordion", "klondike"])
def test_forty_columns_keep_the_marks_in_sight(name):
    player = Player("link", f"#{name}/today", bounds=Rect(0, 0, 40, 25))
    one, two = re.search(r"star for (\d+).*two for (\d+)", said(player)).groups()
    assert f"☼ {one}   ☼☼ {two}" in player.press("D").text
    assert "☼" not in player.app.canvas.announcement


def test_today_tells_a_waiting_game_and_a_practice_result_from_the_others():
    store = Player("link", "#osmosis/today").press("D").store
    play_out(Player("link", "#pyramid/today", store=store).press("F10 A"))
    today = Player("menu", store=store).press("Y").text
    assert re.search("Osmosis +··· ■ +Waiting", today)
    assert re.search(r"Pyramid +[☼·]{3} p +\d+ points", today)


def test_today_marks_a_game_that_was_ended_early_in_forty_columns():
    store = Player("link", "#pyramid/today").press("D F10").store
    today = Player("menu", store=store, bounds=Rect(0, 0, 40, 25)).press("Y").text
    assert re.findall(r"(\w+) +··· -", today) == ["Pyramid"]


def test_a_replays_card_says_that_the_first_result_stands():
    player = done("pyramid")
    first = player.app.top.session.game.total
    assert f"Your first result stands: {first} points." in play_out(player.press("A")).text


def test_klondikes_day_is_played_out_once_no_plain_move_is_left():
    game = GAMES["klondike"]
    for day in (date(1989, 6, 1) + timedelta(days) for days in range(30)):
        (start,) = starts_on(game, day)
        line = game.fair_player.play(start, Random(0).random).moves
        if not History(start, line).position.stuck:
            break
    player = Player("link", f"#klondike/day/{day:%Y%m%d}")
    player.app.top.session.play(*line)
    assert not player.app.top.session.position.stuck
    assert "Streak" in player.press("F10").text and "Ended with a move left" not in player.text
    seen_once = Player("link", "#klondike/today").press("D " * 25 + "F10")
    assert "Ended with a move left" in seen_once.text


def test_klondike_is_not_played_out_while_a_column_can_make_room_for_a_king():
    player = Player("link", "#klondike/day/19890221")
    session = player.app.top.session
    line = (
        "AH-Home QD-3 KC-1 D 7C-5 D 6H-5 5S-5 8D-7 D D D D D D D 8C-2 7D-2 D D D 7S-6 D D D D "
        "3H-Home D D D D D JS-1 D 4S-4 D D R D TH-1 9C-1 D D D 6D-6 D D D D D 3D-7 D 2C-7 D D "
        "3S-Home 4S-Home 5S-Home 4C-4 TC-5 9D-5 8H-7 5C-7 4H-7 4H-Home D D D JC-2 D R D D D D "
        "TD-2 9S-2 D 3C-6 D D KS-7"
    )
    for move in map(GAMES["klondike"].engine.parse_move, line.split()):
        session.play(*session.card_game.with_forced_moves(session.position, [move]))
    # The Queen of hearts' column can go on the King of spades, and two Kings are in the deck.
    assert "Ended with a move left" in player.press("F10").text


def test_marks_are_not_shown_beside_stars_that_an_earlier_release_gave_by_others():
    player = done("pyramid")
    session = player.app.top.session
    assert "☼☼☼ win" in player.text
    assert session.day_marks.of(session.game._replace(stars=(session.game.stars + 1) % 4)) is None


def test_the_trend_and_the_chart_are_of_one_scoring_method():
    player = Player("golf").press("F1 F10 " * 4 + "F3 4 F10" + " F1 D D F10" * 4 + " F7")
    words = re.sub(" ·+", "", said(player))
    assert "Last 2, against the 2 before no change" in words
    assert "Your scores, last 4 holes" in words


def test_a_hole_that_was_opened_by_number_meanwhile_makes_the_rest_of_the_round_practice():
    player = Player("link", "#golf/today").press("D")
    session = player.app.top.session
    Player("golf", session.day_marks.deals(session.game)[1], store=player.store, seed=2).press("D")
    player = Player("link", "#golf/today", store=player.store, seed=3)
    assert not player.app.top.session.practice
    assert "Practice, since you have had these cards before" in player.press("F10 F1").text
