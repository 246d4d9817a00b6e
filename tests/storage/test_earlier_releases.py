"""Folders that earlier releases really played into, and the figures that they showed.

In played/, a "later" folder is the one before it after more play in the same release.
"v1-forked" is "v1" after other play, on another device.
"""

import json
import re
from base64 import b64encode
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

import pytest

from retro.games import GAMES
from retro.storage.browser import PREFIX, BrowserStore
from retro.storage.files import Files
from retro.transfer.catalog import FORMATS
from retro.transfer.members import Member
from retro.transfer.mending import mend
from retro.transfer.zips import pack
from tests.player import TODAY, FailingStore, MemoryStore, Player
from tests.storage.books import filled, take_in, zip_of
from tests.storage.examples import GOLF1, book_in, finished_hole

PLAYED = Path(__file__).with_name("played")
FIGURES = json.loads((PLAYED / "figures.json").read_text())
_ticks = count()


def later():
    return datetime(2030, 1, 1) + timedelta(milliseconds=next(_ticks))


def files_of(folder):
    return {path.name: path.read_bytes() for path in (PLAYED / folder).iterdir()}


class LocalStorage(dict):
    set, remove = dict.__setitem__, dict.__delitem__


def in_a_browser(files):
    values = {PREFIX + n: f"615558600 0a0b0c0d {b64encode(d).decode()}" for n, d in files.items()}
    return BrowserStore(LocalStorage(values))


def figures_on(player, *labels):
    """What follows each of these labels in a table."""
    rows = (re.search(rf"║ +{label}  +(.*?) *║", player.text) for label in labels)
    return [" ".join(row[1].split()) for row in rows]


def golf_figures(player):
    """In the order that the earlier releases had."""
    played, cleared, streaks, *others = figures_on(
        player,
        *("Holes played, cleared or not", "Holes cleared", "Cleared in a row: now / most"),
        *("Made the best possible \\*", "Total gap to the best possible \\*"),
        *("Average gap to the best possible \\*", "Holes that became Practice"),
        *("Beat, tied or lost to the caddie", "Average cost of your mistakes"),
    )
    now, longest = map(" ".join, zip(*re.findall(r"(\d+) / (\d+)", streaks), strict=True))
    return [played, cleared, now, longest, *others]


def solitude_figures(player):
    wins = ("Played", "Won", "Won unaided", "Win rate", "Different games won")
    return figures_on(player, *wins, "Streak of wins", "Longest streak", "Fewest moves")


def holes(store):
    counted, practice, *_ = book_in(store).statistics()
    return counted.played + practice.played


def holes_shown(folder):
    return sum(map(int, FIGURES[folder]["golf"][0].split()))


def old_zip(folder, *names):
    files = files_of(folder)
    return pack(Member(name, files[name], TODAY) for name in names or files)


def play(store, keys):
    return Player("golf", store=store, now=later).press(keys)


@pytest.mark.parametrize("folder", FIGURES)
@pytest.mark.parametrize("place", [MemoryStore, in_a_browser])
def test_the_first_start_shows_what_that_release_showed(folder, place):
    store, expected = place(files_of(folder)), FIGURES[folder]
    player = play(store, "")
    opened = re.search(r"Deal \d+", player.lines[0])
    assert (opened and opened[0]) == expected["opens"]
    # The caddie's two rows need minutes of its work, so one folder has a test of its own.
    assert golf_figures(player.press("F7 TAB"))[: len(expected["golf"][:8])] == expected["golf"][:8]
    shown = solitude_figures(Player("solitude", store=store, now=later).press("ALT-G A TAB"))
    assert shown[: len(expected["solitude"])] == expected["solitude"]
    assert all(store.read(name) == data for name, data in files_of(folder).items())
    assert not player.app.files.notices


def test_the_caddie_goes_over_the_holes_that_an_opening_balance_has_not_matched():
    player = play(MemoryStore(files_of("v1-then-v2")), "F7 TAB").complete()
    matches, given_away = golf_figures(player)[8:]
    their_matches, they_gave_away = FIGURES["v1-then-v2"]["golf"][8:]
    assert matches == their_matches
    # These are estimates, and version 2's caddie made its own.
    for ours, theirs in zip(given_away.split(), they_gave_away.split(), strict=True):
        assert float(ours) == pytest.approx(float(theirs), rel=0.03)


@pytest.mark.parametrize("folder", ["v1", "v2", "v1-then-v2"])
def test_a_kill_at_any_write_of_the_migration_loses_nothing(folder):
    def told_by(store):
        return book_in(store).saved_games(), book_in(store).statistics()

    def old_folder():
        """Version 1's games take their times from their files, so those must be the same."""
        store = FailingStore(files_of(folder))
        store.modified = dict.fromkeys(store, TODAY)
        return store

    whole = told_by(old_folder())
    for writes in range(5):
        store = old_folder()
        store.writes_left = writes
        book_in(store)
        store.writes_left = None
        assert told_by(store) == whole
        assert (
            told_by(MemoryStore({n: d for n, d in store.items() if n not in files_of(folder)}))
            == whole
        )


@pytest.mark.parametrize("lost", ["GOLFPLAY.SAV", "GOLFARCH.SAV", "GOLFRES1.SAV"])
def test_the_old_files_are_joined_again_if_a_new_one_is_lost(lost):
    store = MemoryStore(files_of("v2"))
    games = len(book_in(store).saved_games())
    del store[lost]
    assert (holes(store), len(book_in(store).saved_games())) == (holes_shown("v2"), games)


@pytest.mark.parametrize(
    ("first", "then"), [("v1", "v1-later"), ("v1", "v1-much-later"), ("v2", "v2-later")]
)
def test_running_the_old_copy_again_loses_nothing_and_doubles_nothing(first, then):
    store = MemoryStore(files_of(first))
    play(store, "F2 D 5 ENTER F10 F2 D 6 ENTER F10")
    store |= files_of(then)
    assert holes(store) == holes_shown(then) + 2
    # The hole that was waiting has been finished there, so it isn't played again.
    assert FIGURES[first]["opens"] not in play(store, "F1").lines[0]
    store |= files_of(first)
    assert holes(store) == holes_shown(then) + 2


def test_holes_played_in_version_1_after_version_2_began_are_counted_once():
    store = MemoryStore(files_of("v1-then-v2") | files_of("v1-much-later"))
    in_version_2 = holes_shown("v1-then-v2") - holes_shown("v1")
    assert holes(store) == holes_shown("v1-much-later") + in_version_2


def test_a_game_of_version_1_that_has_been_played_on_is_not_adopted_again():
    store = MemoryStore(files_of("v1"))
    play(store, "D D")
    del store["GOLFSTAT.SAV"]
    assert play(store, "").number("Deck") == 13
    play(store, "F10 F1")
    filled(map(finished_hole, range(2 * 10**12, 2 * 10**12 + 1400)), store=store)
    assert "Nothing new" in take_in(store, old_zip("v1"))
    assert holes(store) == holes_shown("v1") + 1 + 1400


def test_an_upgraded_device_adds_its_holes_to_another_once_and_replaces_nothing():
    upgraded, other = MemoryStore(files_of("v1")), MemoryStore(files_of("v2-other"))
    play(upgraded, "F10")
    for _ in range(2):
        take_in(other, zip_of(upgraded))
        assert holes(other) == holes_shown("v1") + 1 + holes_shown("v2-other")
    assert "GOLFSTAT.SAV" not in other
    take_in(upgraded, zip_of(other))
    assert book_in(upgraded).statistics() == book_in(other).statistics()


@pytest.mark.parametrize(
    ("ours", "theirs", "counts"),
    [
        ("v1", "v1-later", ["v1-later"]),
        ("v1-later", "v1", ["v1-later"]),
        ("v1", "v1-then-v2", ["v1-then-v2"]),
        ("v2", "v2-later", ["v2-later"]),
        ("v2-later", "v2", ["v2-later"]),
        ("v2", "v2-other", ["v2", "v2-other"]),
        ("v2", "v1-then-v2", ["v2", "v1-then-v2"]),
    ],
)
def test_states_of_one_balance_count_once_and_those_of_two_devices_add(ours, theirs, counts):
    store = MemoryStore(files_of(ours))
    take_in(store, old_zip(theirs))
    assert holes(store) == sum(map(holes_shown, counts))


@pytest.mark.parametrize("order", [1, -1])
def test_the_two_files_of_a_book_of_version_2_can_come_one_at_a_time(order):
    store = MemoryStore()
    for name in ("GOLFBOOK.SAV", "GOLFPAST.SAV")[::order]:
        take_in(store, files_of("v2")[name], name)
    assert holes(store) == holes_shown("v2")
    assert book_in(store).saved_games() == book_in(MemoryStore(files_of("v2"))).saved_games()


def test_the_games_of_a_lost_book_of_version_2_count_again():
    store = MemoryStore({"GOLFPAST.SAV": files_of("v2")["GOLFPAST.SAV"]})
    book = book_in(store)
    listed = sum(len(book.read(saved).ended_hands) for saved in book.saved_games())
    assert holes(store) == listed >= 20


def test_a_game_that_version_2_adopted_and_has_since_dropped_does_not_come_back():
    store, file = MemoryStore(files_of("v1-then-v2")), FORMATS["GOLFBOOK.SAV"]
    store[file.name] = file.encode(file.decode(store[file.name]).updated(pages=b""))
    assert book_in(store).saved_games() == []
    assert holes(store) == holes_shown("v1-then-v2")


@pytest.mark.parametrize("place", [MemoryStore, in_a_browser])
def test_version_3_opens_with_the_same_figures_and_then_survives_the_loss_of_any_file(place):
    expected, store = json.loads((PLAYED / "v3.json").read_text()), place(files_of("v3"))

    def check(store):
        files, stats, history = Files(store), [], []
        mend(files)
        for name, game in GAMES.items():
            book = game.book(files)
            figures = book.overview()._asdict()
            others = figures.pop("others")
            stats.append({"game": name, **figures, **others})
            for saved in book.saved_games():
                facts = book.facts(record := book.read(saved))
                play = (
                    [h["score"] for h in facts["holes"]] if name == "golf" else len(facts["moves"])
                )
                history.append((saved.played, [name, record.finished, play]))
        assert stats[: len(expected["stats"])] == expected["stats"]
        assert not any(newer["played"] for newer in stats[len(expected["stats"]) :])
        assert [line for _, line in sorted(history, reverse=True)] == expected["history"]
        assert [[row.name, row.score] for row in files.load(GOLF1)] == expected["scores"]

    check(store)
    assert "Deck" not in Player("golf", store=store, now=later).press("U").text
    upgraded = {name: store.read(name) for name in store.names()}
    for lost in (name for name in upgraded if name.endswith(".SAV")):
        check(place({name: data for name, data in upgraded.items() if name != lost}))


def test_a_game_that_version_3_had_ended_wins_over_a_copy_that_played_on():
    store = MemoryStore(files_of("v3"))
    book = book_in(store)
    ended = book.read(book.saved_games()[0])
    played_on = ended.with_hand(ended.hand._replace(ended=False, line=("D",) * 9))
    take_in(store, zip_of(filled([played_on._replace(revision=40)])))
    assert book_in(store).read(book_in(store).find(ended.id)) == ended


@pytest.mark.parametrize("order", [1, -1])
def test_two_devices_that_forked_from_version_1_add_what_each_has_played_since(order):
    ours, theirs = ("v1-later", "v1-forked")[::order]
    store = MemoryStore(files_of(ours))
    apart = [MemoryStore(files_of(folder)) for folder in (ours, theirs)]
    for _ in range(2):
        take_in(store, old_zip(theirs))
        assert holes(store) == holes_shown("v1-later") + 5
    counted = book_in(store).statistics().counted
    assert (counted.played, counted.won, counted.scores.total()) == (23, 5, 23)
    assert book_in(store, "solitude").overview()[:2] == (6, 3)
    waiting = [{game.id for game in book_in(each).waiting()} for each in (store, *apart)]
    assert waiting[0] == waiting[1] | waiting[2] != set()


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("answer", "counts"), [("y", 1), ("n", 2)])
def test_the_player_says_whether_totals_with_nothing_in_common_are_one(order, answer, counts):
    ours, theirs = ("v1", "v1-much-later")[::order]
    player = Player("prompt", store=MemoryStore(files_of(ours)), now=later)
    player.store["OLD.ZIP"] = old_zip(theirs, "GOLFSTAT.SAV")
    assert "same device (Y/N)?" in player.command("import").text
    assert "Nothing was imported" in player.command("ver").text
    assert holes(player.store) == holes_shown(ours)
    player.command("import").command(answer)
    expected = sum(map(holes_shown, ("v1-much-later", "v1")[:counts]))
    assert holes(player.store) == expected
    assert "Nothing new" in player.command("cls").command("import").text
    # The answer travels with the book.
    other = MemoryStore({"GOLFSTAT.SAV": files_of(theirs)["GOLFSTAT.SAV"]})
    take_in(other, zip_of(player.store))
    assert holes(other) == holes(player.store) == expected


@pytest.mark.parametrize(
    ("folder", "day", "streak", "game", "deal"),
    [("v2-days", 8, 3, "golf", None), ("v3-days", 9, 4, "pyramid", 2091622764)],
)
def test_days_that_were_played_keep_their_streak_and_their_cards(folder, day, streak, game, deal):
    """Each release played, and gave up, a daily game on each day from 6 October 2026."""
    options = {"store": MemoryStore(files_of(folder)), "now": lambda: datetime(2026, 10, day, 20)}
    assert f"Streak: {streak} days" in Player("menu", **options).text
    card = Player("link", f"#{game}/today", **options)
    assert "Next in 4 h" in card.text
    assert not deal or card.press("A").number("Deal") == deal


def test_totals_that_the_kept_games_explain_give_way_to_their_results():
    book = GAMES["golf"].book(Files(MemoryStore(files_of("v2-days"))))
    assert [opening for opening, _ in book.periods()] == [None]
    assert sum(tally.played for tally in book.statistics()[:2]) == 3 * 3  # Three daily rounds.


def test_old_scores_stay_in_the_chart_after_a_hole_under_the_other_scoring():
    store = MemoryStore(files_of("v2"))
    Player("link", "#golf/617/advanced", store=store, now=later).press("D F10")
    assert "Your scores, last 56 holes" in Player("golf", store=store, now=later).press("F7").text
