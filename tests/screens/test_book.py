"""No game is lost or miscounted, whatever route the player takes."""

import re
from random import Random

import pytest

from retro.engine import golf, solitude
from retro.engine.solitude import Mode
from retro.games import GAMES
from retro.screens.start.links import open_link
from retro.storage.files import Files
from retro.textmode.geometry import Rect
from tests.hands import play_out
from tests.player import FailingStore, Player, best_golf_keys, solitude_keys
from tests.storage.examples import GOLF1, HIGH_SCORE_FILES, book_in, names, row

HARD_17 = solitude.deal(17, Mode.HARD)
HARD_17_WIN = solitude.solve(HARD_17).moves
WINNING_KEYS = solitude_keys(HARD_17, HARD_17_WIN)


def totals(player):
    return book_in(player.store).statistics()


def progress(player):
    return book_in(player.store, "solitude").progress(Mode.HARD)


def table(player, holes=1):
    return Files(player.store).load(HIGH_SCORE_FILES[holes])


def follow(player, link):
    open_link(player.app, link)
    player.app.update()
    return player.press("")


def clear_a_hole(player):
    player.press("F1")
    return player.press(best_golf_keys(player.number("Deal")))


@pytest.mark.parametrize("route", ["keys", "links", "flags"])
def test_a_chosen_deal_waits_behind_another_and_is_not_counted(route):
    player = Player("golf").press(
        "F2 D 1 9 8 9 0 7 0 4 ENTER " + " ".join(best_golf_keys(19890704).split()[:12])
    )
    before = player.number("Score"), player.number("Deck")
    if route == "keys":
        player.press("F2 D 6 1 7 ENTER D F2 D 1 9 8 9 0 7 0 4 ENTER")
    elif route == "links":
        follow(follow(player, "#golf/617").press("D"), "#golf/19890704")
    else:
        player = Player("golf", 19890704, store=Player("golf", 617, store=player.store).store)
    assert (player.number("Score"), player.number("Deck")) == before != (35, 16)
    assert totals(player).practice.played == 0


def test_undo_brings_back_a_solitude_game_after_a_reload_and_a_second_tab():
    player = Player("solitude", 17, True).press(solitude_keys(HARD_17, HARD_17_WIN[:30]))
    before = player.lines[0]
    Player("solitude", 5, store=player.press("ALT-G R").store)
    assert Player("solitude", store=player.store).press("U").lines[0] == before
    assert Player("solitude", 17, True, store=player.store).lines[0] == before


def test_a_plain_start_opens_the_game_played_last():
    player = Player("golf").press("F1 D F2 D 7 ENTER D D")
    assert Player("golf", store=player.store).number("Deal") == 7
    assert Player("golf", store=player.press("F2 B").store).number("Deck") == 15


def test_a_new_game_ends_only_a_begun_game_that_is_on_the_table():
    player = Player("golf").press("F1 F2 N D F2 D 5 ENTER D F2 A F2 N")
    assert (totals(player).counted.played, totals(player).practice.played) == (0, 0)
    assert "ending this one" in player.press("D F2").text
    assert totals(player.press("N")).counted.played == 1
    assert totals(player.press("D H F2 N")).practice.played == 1
    assert player.press("F6").text.count("Waiting") == 2


def test_a_stale_window_follows_the_book_and_says_so():
    first = Player("golf", holes=9).press("F1")
    stale = Player("golf", store=first.store, careful=False)
    first.press("F10 F1 " * 7)
    assert "Hole 8 of 9" in stale.press("F10").text
    assert "another window" in stale.text
    assert (stale.press("D").number("Deck"), first.wait(30).number("Deck")) == (15, 15)
    assert totals(first).counted.played == 7


def test_a_stale_solitude_window_follows_too():
    first = Player("solitude", 1)
    stale = Player("solitude", store=first.store, careful=False).press("A")
    first.press("A A D D")
    assert (stale.press("A").number("Tiles"), "another window" in stale.text) == (46, True)


def test_a_setting_changed_in_one_window_shows_in_the_other_by_its_next_key():
    first = Player("golf").press("F3 0 0")
    second = Player("golf", store=first.store)
    first.press("0")
    assert "Hole 1 of 4" in second.send("F1").wait(1).text


def test_a_hole_finished_in_two_windows_is_counted_and_signed_once():
    first = Player("golf", save_high_games=True).press("F1 D")
    second = Player("golf", store=first.store, save_high_games=True)
    first.press("F10")
    second.wait(30)
    first.press("A ENTER")
    assert "named that high score: A." in second.press("B ENTER").text
    assert (names(table(first)), totals(first).counted.played) == (["A"], 1)


def test_a_hint_in_one_window_makes_the_other_practice():
    first = Player("golf", save_high_games=True).press("F1")
    second = Player("golf", store=first.store, save_high_games=True)
    first.press("H")
    assert "Practice" in second.send("F10").press("").lines[0]
    assert "Your name" not in second.text


@pytest.mark.parametrize("help", ["H", "D U", "F3 D F10", "F2 A"])
def test_a_hole_that_becomes_practice_ends_the_streak_and_is_shown(help):
    player = clear_a_hole(Player("golf", level="hard"))
    assert totals(player).counted.streak == 1
    player.press(f"F1 {help} F10 F7 TAB")
    assert re.search(r"now / most +0 / 1 .*became Practice +1 ", player.text, re.DOTALL)


def test_a_game_that_begins_under_the_lamp_leaves_the_streak_alone():
    player = clear_a_hole(Player("golf", level="hard")).press("F3 D F10 F1 D F10")
    assert (totals(player).counted.streak, totals(player).turned_practice) == (1, 0)


@pytest.mark.parametrize("help", ["H", "ALT-O W ALT-O W", "ALT-G O ENTER"])
def test_help_on_a_solitude_number_is_never_forgotten(help):
    player = Player("solitude", 17, True, hard=True).press(f"{help} ALT-G R A A")
    for _ in range(2):
        assert "moves, aided" in player.press(f"ALT-G S 1 7 ENTER {WINNING_KEYS}").text
    assert (progress(player).wins, progress(player).unaided_wins) == (2, 0)


def test_a_restart_is_not_another_game_played():
    player = Player("solitude", 17, True).press("A A ALT-G T A A ALT-G T " + WINNING_KEYS)
    assert progress(player)[:3] == (1, 1, 1)


def test_a_resumed_game_with_a_seed_has_no_deal_twice():
    store = Player("golf", holes=3).press("F1 F10").store
    for _ in range(2):
        Player("golf", store=store).press("F1 F10")
    (game,) = map(book_in(store).read, book_in(store).saved_games())
    assert len({hole.deal for hole in game.hands}) == 3


def test_the_review_is_of_the_game_on_the_table_and_of_any_of_its_holes(hasty_caddie):
    player, deals = Player("golf", holes=3), []
    for _ in range(2):
        deals.append(player.press("F1 D F10").number("Deal"))
    player.press("F2 D 5 ENTER F10 F6 DOWN ENTER F4")
    assert [player.press(key).number("Deal") for key in ("", "UP", "UP")] == [
        *deals[::-1],
        deals[1],
    ]


def test_a_score_that_cannot_be_written_is_not_called_recorded_and_is_tried_again():
    player = Player("golf", store=FailingStore()).press("F3 3 F10 ENTER F10")
    player.store.writes_left = 0
    assert "Your name isn't saved yet: No space left on device" in player.press("Z ENTER").lines[24]
    assert "Z-S" not in player.text + player.press("F8").text
    assert "Your name?" in Player("golf", store=FailingStore(player.store)).text
    player.store.writes_left = None
    assert "Z takes place 1" in player.press("ENTER").wait(60).text
    assert names(table(player)) == ["Z"]
    assert "Your name?" not in Player("golf", store=player.store).text


@pytest.mark.parametrize("meanwhile", ["", "F8 ENTER", "F2 D 5 ENTER F10", None])
def test_esc_leaves_the_offer_open(meanwhile):
    player = Player("golf").press("F3 3 F10 ENTER F10 ESC")
    player = Player("golf", store=player.store) if meanwhile is None else player.press(meanwhile)
    assert "Your name?" not in player.text
    assert names(table(player.press("S Z ENTER"))) == ["Z"]


def test_after_signing_the_table_shows_with_the_new_row_lit_and_takes_no_key():
    player = Player("golf", save_high_games=True).press("F1 F10 A ENTER " * 14 + "F1 F10 Z ENTER")
    assert player.attribute(*player.find("15. Z-S")) != player.attribute(*player.find("14. A-S"))
    assert player.press("F1").number("Deck") == 16
    assert "Z-S" not in player.text


@pytest.mark.parametrize(
    ("typed", "saved"),
    [("Søren", "Soren"), ("Иван", "Ivan"), ("Łu’s Zoë", "Lu's Zoë"), ("😀", "Player")],
)
def test_a_name_gets_its_nearest_spelling_and_never_the_last_players(typed, saved):
    player = Player("golf", save_high_games=True).press("F1 F10 A ENTER F1 F10")
    assert names(table(player.type(typed).press("ENTER"))) == ["A", saved]


def test_an_import_asks_before_it_pushes_a_row_off_and_says_how_many_it_added():
    player = Player("link", "#golf", browser=True).press("F1 F10 S M e ENTER F10")
    mine, theirs = player.store["GOLF1.HIS"], GOLF1.encode([row(f"R{n}", n) for n in range(15)])
    player.app.upload("golf1.his", theirs)
    assert "pushes 1 of your rows off" in player.press("").text
    assert player.command("n").store["GOLF1.HIS"] == mine
    player.app.upload("golf1.his", theirs)
    assert "15 rows added" in player.command("y").text
    assert player.store["GOLF1.BAK"] == mine
    player.app.upload("golf1.his", mine)
    assert "Nothing new" in player.press("").text


def test_an_imported_book_joins_the_players_own_and_is_counted_once():
    theirs = Player("golf", seed=2).press("F1 F10 F1 F10 F1 D").store["GOLFPLAY.SAV"]
    player = Player("link", "#golf", browser=True).press("F1 F10 F10")
    for said in ("3 games added to History, 2 holes added to the statistics", "Nothing new"):
        player.command("cls").app.upload("golfplay.sav", theirs)
        assert said in player.press("").text
        assert totals(player).counted.played == 3
    assert player.command("golf").number("Deck") == 15


def test_history_lists_the_latest_first_and_resumes_or_reviews(hasty_caddie):
    player = Player("golf", 2).press(best_golf_keys(2) + " F2 D 5 ENTER D F2 D 6 ENTER F6")
    assert re.findall(r"1989-07-04  (Deal \d) +(.+?)  +Practice", player.text) == [
        ("Deal 5", "Waiting, 35 cards left"),
        ("Deal 2", "Made 0, best 0"),
    ]
    assert "Review   Hole 1 of 1   Deal 2 " in player.press("END ENTER").text
    assert (player.press("ESC UP ENTER").number("Deal"), player.number("Deck")) == (5, 15)


def test_solitudes_history_and_statistics():
    player = Player("solitude", 17, True).press(f"{WINNING_KEYS} ENTER A A ALT-G Y")
    assert re.search(rf"Hard 17 +Won in {len(HARD_17_WIN)} moves +Unaided", player.text)
    assert player.press("DOWN ENTER END").number("Tiles") == 0
    assert re.search(
        rf"Fewest moves +- +{len(HARD_17_WIN)} ", player.press("ESC ESC ALT-G A TAB").text
    )


def test_the_start_menu_shows_what_is_waiting():
    store = Player("golf", 5).press("D F2 D 6 ENTER D").store
    player = Player("menu", store=store)
    assert player.text.count("Waiting") == 1
    assert "Waiting: Deal 6 and 1 more" in player.text
    assert "Waiting: Normal" in player.press("S F A F10").text


def test_q_leaves_golf_with_the_hole_waiting():
    player = Player("golf").press("F1 D ?").click("Quit Golf")
    assert player.app.finished
    assert Player("golf", store=player.store).number("Deck") == 15


def test_up_takes_every_hint():
    rules = golf.Rules(golf.Scoring.ADVANCED)
    player = Player("golf", 20261225, advanced_scoring=True)
    while "Play Options" in player.text:
        player.press("H UP")
    assert player.number("Score") == golf.solve(golf.deal(20261225, rules)).best


def test_history_has_room_for_a_games_level_and_its_rules():
    player = Player("pyramid", level="medium").press("F3 4 F10 F1 D H F10 F6")
    assert "Practice, Medium, Redeals" in player.text


def test_the_review_of_a_round_fits_its_keys_on_a_short_narrow_screen():
    player = Player("golf", holes=2, bounds=Rect(0, 0, 40, 24)).press("F1 F10 F1 F10 F4")
    assert "Enter Leave" in player.lines[-1]


@pytest.mark.parametrize("name", ["golf", "klondike"])
def test_a_tab_that_writes_an_old_file_again_and_again_never_sets_a_game_back(name):
    player, chance = Player(name, 925), Random(1)
    file, states = f"{GAMES[name].stem}PLAY.SAV", []
    for deck in range(player.number("Deck") - 1, 4, -1):
        states.append(player.store[file])
        player.press("D")
        for _ in range(3):
            player.store[file] = chance.choice(states)
            assert player.wait(30).number("Deck") == deck
    assert Player(name, store=player.store).number("Deck") == 5


def test_a_tab_that_writes_an_old_file_twice_leaves_the_day_done():
    player = Player("menu").press("5")
    old = Player("golf", 1).store["GOLFPLAY.SAV"]
    play_out(player).press("ESC")
    for _ in range(2):
        player.store["GOLFPLAY.SAV"] = old
        assert "Streak: 1 day" in player.wait(30).text
