"""Backups, new devices, UNDELETE, and EXPORT and IMPORT outside a browser."""

import re
from datetime import timedelta

import pytest

from retro.engine.daily import day_number, streak_of_days
from retro.engine.solitude import Mode
from retro.screens.start.dropped import receive_drop
from retro.storage.book.results import COURSE, DAILY
from retro.storage.kept_looks import KEPT_LOOKS, paintings_in
from retro.transfer.members import Member
from retro.transfer.zips import pack
from tests.hands import play_out
from tests.player import TODAY, MemoryStore, Player
from tests.storage.books import cleared, filled, solitude_game, take_in, zip_of
from tests.storage.examples import book_in, finished_hole

ROUND = "F10 F1 F10 F1 F10"


def holes(store):
    return book_in(store).statistics().counted.played


def daily_round(days_ago):
    game = cleared(1000 - days_ago, holes=3)
    first = game.hands[0]._replace(tags=COURSE | DAILY)
    course = day_number(TODAY.date() - timedelta(days_ago))
    return game.with_note(0, first)._replace(course=course)


def test_a_move_on_a_new_device_before_the_backup_comes_costs_nothing():
    new = Player("golf").press("F1 D")
    take_in(new.store, zip_of(filled(map(finished_hole, range(1, 48)))))
    assert holes(new.store) == 47
    assert Player("golf", store=new.store).number("Deck") == 15


def test_todays_round_on_a_new_device_adds_to_the_streak_of_the_backup():
    new = play_out(Player("link", "#golf/today"))
    take_in(new.store, zip_of(filled(map(daily_round, range(45, 0, -1)))))
    assert streak_of_days(TODAY.date(), book_in(new.store).days_done()) == 46
    assert "Streak: 46 days" in new.press("F2 L").text


def test_a_round_that_was_played_on_two_devices_is_two_results_and_the_earlier_shows():
    later = Player("link", "#golf/today").press(ROUND)
    take_in(later.store, zip_of(filled([daily_round(0)])))
    (result,) = book_in(later.store).results_on(TODAY.date()).values()
    assert (holes(later.store), result.score) == (6, 0)


def test_the_menu_knows_of_todays_round_after_many_more_games():
    store = filled([daily_round(0), *map(finished_hole, range(2000, 2100))])
    assert re.search("Golf +√", Player("menu", store=store).text)


def test_solitudes_streak_runs_across_devices():
    here = filled(map(solitude_game, (1, 2, 5)), "solitude")
    take_in(here, zip_of(filled(map(solitude_game, (3, 4)), "solitude")))
    assert book_in(here, "solitude").progress(Mode.HARD).streak == 5


def test_an_older_file_of_recent_games_put_back_by_hand_sets_nothing_back():
    player = Player("golf").press("F1 D")
    older = player.store["GOLFPLAY.SAV"]
    player.press("F10")
    store = filled(map(finished_hole, range(1, 40)), store=player.press("F1 F10").store)
    store["GOLFPLAY.SAV"] = older
    assert holes(store) == len(book_in(store).saved_games()) == 41
    assert "Main Options" in Player("golf", store=store).text


@pytest.mark.parametrize(
    "commands",
    [
        ["del golf*.sav", "y", "", "undelete"],
        ["ren golfplay.sav a.bak", "del *.sav", "y", "", "copy a.bak golfplay.sav"],
    ],
)
def test_a_book_that_is_brought_back_joins_the_present_one(commands):
    player = Player("prompt", store=filled(map(finished_hole, range(1, 6))))
    for command in commands:
        if command:
            player.command(command)
        else:
            player.command("golf").press("F1 F10 F1 F10 F10")
    assert "5 holes added to the statistics" in player.text
    assert holes(player.store) == 7
    assert "GOLFPLAY.BAK" not in player.store


def test_export_and_import_at_the_prompt_use_the_players_folder():
    laptop = Player("prompt", store=filled(map(finished_hole, range(1, 4))))
    assert re.search(
        r"RETRO.ZIP has 1 file. It is in\s+/home/player/retro", laptop.command("export *.*").text
    )
    assert "MINE.ZIP has 1 file" in laptop.command("export mine.zip").text
    desk = Player("prompt")
    assert "There is no zip among your files" in desk.command("import").text
    desk.store |= {"RETRO.ZIP": laptop.store["RETRO.ZIP"], "BAD.ZIP": b"junk"}
    assert "Which zip? Name one of these: BAD.ZIP, RETRO.ZIP" in desk.command("import").text
    assert "BAD.ZIP is damaged" in desk.command("import bad.zip").text
    assert "3 games added to History" in desk.command("import retro").text
    assert holes(desk.store) == 3


@pytest.mark.parametrize("columns", [80, 40])
def test_a_zip_dropped_on_a_game_is_imported_and_play_goes_on(columns):
    theirs = filled(map(finished_hole, range(1, 4)))
    theirs |= Player("prompt").command("mode amber").store
    player = Player("golf", columns=columns).press("F3 7 F10 F1 D")
    receive_drop(player.app, "rétro (1).zip", lambda: zip_of(theirs))
    said = " ".join(re.sub("[║╔╚]", "", player.press("").text).split())
    assert "3 games" in said
    assert "RETRO.CFG" in said
    assert player.press("ESC").app.settings.display == "cga"
    assert (player.number("Deck"), holes(player.store)) == (15, 3)
    receive_drop(player.app, "photo.jpg", lambda: b"\xff\xd8")
    assert "PHOTO.JPG is damaged" in player.press("").text


def test_many_spare_copies_are_imported_with_one_look_at_each_file():
    class CountingStore(MemoryStore):
        looks = 0

        def describe(self, name):
            self.looks += 1
            return super().describe(name)

    def spares(first):
        return pack(Member(f"A{n}.BAK", b"Hard %d" % (1 + first + n), TODAY) for n in range(300))

    store = CountingStore()
    for first in (0, 1000, 1000):
        take_in(store, spares(first))
    assert len(store) == 600
    assert store.looks < 3 * 900


@pytest.mark.parametrize(
    ("waiting", "link", "title"),
    [
        ("#golf/today", "#golf/course/19890704", "Daily 1989-07-04"),
        ("#golf/course/19890704", "#golf/today", "Course 19890704"),
        ("#golf/course/5", "#golf/course/5/advanced", "Course 5"),
    ],
)
def test_a_link_asks_before_it_makes_a_counted_game_practice(waiting, link, title):
    store = Player("link", waiting).press("D").store
    player = Player("link", link, store=store, careful=False)
    assert f"{title} is waiting as a counted game" in player.text
    assert "Practice" not in player.press("ESC").lines[0]
    assert (player.number("Deck"), book_in(store).statistics().turned_practice) == (15, 0)
    player = Player("link", link, store=store, careful=False).wait(45).press("Y")
    assert "you have had these cards before" in player.text
    assert "Practice" in Player("link", waiting, store=store).lines[0]


def test_a_course_is_not_resumed_under_other_rules():
    store = Player("link", "#golf/course/5").press("D").store
    player = Player("link", "#golf/course/5/advanced", store=store).press("Y")
    assert ("ADVANCED" in player.lines[0], player.number("Deck")) == (True, 16)
    player = Player("link", "#golf/course/5/standard", store=store)
    assert ("STANDARD" in player.lines[0], player.number("Deck")) == (True, 15)


def test_the_holes_that_a_course_has_ended_stay_counted_when_it_becomes_practice():
    store = Player("link", "#golf/course/5").press("F10").store
    Player("link", "#golf/course/5/queens", store=store).press("Y")
    statistics = book_in(store).statistics()
    assert (statistics.counted.played, statistics.turned_practice) == (1, 1)


@pytest.mark.parametrize(
    ("start", "keys", "cause"),
    [
        ({}, "F2 D 5 ENTER", "you chose the deal"),
        ({"card_lamp": True}, "F1", "the Winnable Lamp was on"),
        ({}, f"F2 R {ROUND} A", "you have had these cards before"),
    ],
)
def test_a_game_that_is_practice_from_the_first_card_says_why(start, keys, cause):
    player = Player("golf", **start).press(keys)
    assert f"This game is Practice, since {cause}." in player.lines[24]
    assert "since" not in player.press("D").text


def test_the_next_command_is_no_answer_and_a_replaced_painting_goes_to_the_gallery():
    player = Player("menu").press("C B SPACE ENTER ENTER D")
    painting, settings = player.app.settings.painted_back, player.store["RETRO.CFG"]
    player.store.pop("LOOKS.SAV", None)
    player.store["RETRO.ZIP"] = zip_of(Player("prompt").command("mode amber").store)
    assert "Yours are left as they were" in player.command("import").command("type x.log").text
    assert ("File not found" in player.text, player.store["RETRO.CFG"]) == (True, settings)
    assert player.command("import").press("y").store["RETRO.CFG"] == settings
    assert not player.press("ENTER").app.settings.painted_back
    assert paintings_in(player.app.files.load(KEPT_LOOKS)) == [painting]
