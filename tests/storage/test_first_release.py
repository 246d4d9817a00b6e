"""Version 1's saves and statistics move into the book whole."""

from datetime import timedelta

import pytest

from retro.engine.golf import Rules, Scoring
from retro.engine.solitude import Flip, Mode, SendHome, Transfer
from retro.storage.files import Files
from retro.storage.formats import stamp
from retro.storage.golf_book import GolfBook
from retro.storage.solitude_book import SolitudeBook
from tests.player import TODAY, FailingStore, MemoryStore, Player
from tests.storage.examples import envelope, fields, numbers, sample

OLD = ("GOLF.SAV", "GOLFDEAL.SAV", "GOLFSTAT.SAV", "SOLITUDE.SAV", "SOLISTAT.SAV")
PLAYING, HOLE_OVER, UNSIGNED = range(3)


def old_files(kind=MemoryStore):
    return kind({name: sample(name) for name in OLD})


def histogram(*scores):
    return tuple(scores.count(score) for score in range(-16, 44))


def old_game(deal, stage, **more):
    """Built from the docs, with one card dealt."""
    values = {"deal": deal, "moves": b"\0", "stamp": deal, "holes": 1, "stage": stage}
    values |= {"results": numbers(35, 0) if stage else b""} | more
    return envelope(b"RSOLGLF\x1a", fields(values))


def test_golfs_games_and_statistics():
    book = GolfBook(Files(old_files()))
    game, chosen, last = book.latest()
    assert (game.id, game.length, game.practice, game.results) == (11, 3, True, [(-2, -5)])
    assert game.hole == (2, Rules(Scoring.ADVANCED, queens_on_kings=True), (3, 0, 2, 0), 1, None)
    assert (chosen.chosen, chosen.hole[:4]) == (True, (2_147_483_647, Rules(), (0,), 0))
    assert last.hole[:4] == (1, Rules(Scoring.ADVANCED), (0, 0), 0)
    totals = book.totals()
    assert totals.ordinary == (2, 1, 0, 1, 29, 1, histogram(0, 35), histogram())
    assert totals.practice == (1, 0, 0, 0, 22, 0, histogram(), histogram(36))
    assert totals.past_games == ((36, 1, 1), (35, 1, 0), (0, 1, 0))


def test_solitudes_game_and_statistics():
    book = SolitudeBook(Files(old_files()))
    (game,) = book.latest()
    assert (game.id, game.title, game.logged, game.aided) == (31, "Normal 1", True, True)
    assert (game.line, game.undone) == ((Transfer(3, 8, 2), Flip(4), SendHome(0, 9)), 1)
    normal, hard = map(book.progress, Mode)
    assert (normal[:3], normal.won, normal.won_unaided) == ((1, 1, 1), 2**1, 2**1)
    assert (hard[:3], hard.won, hard.won_unaided) == ((3, 2, 1), 2**17 + 2**200, 2**200)
    assert hard.aided == 2**17


@pytest.mark.parametrize("writes", range(3))
def test_a_kill_at_any_write_of_the_move_changes_nothing_that_the_player_sees(writes):
    def played_on(store):
        golf = Player("golf", store=store).press("F10 F1 D F10 F7").text
        return golf, Player("solitude", store=store).press("R ALT-G A").text

    store = old_files(FailingStore)
    for kind in (GolfBook, SolitudeBook):
        store.writes_left = writes
        kind(Files(store))
    store.writes_left = None
    assert played_on(store) == played_on(old_files())
    assert all(store[name] == sample(name) for name in OLD)


def test_the_book_needs_the_old_files_no_longer_and_never_goes_back_to_them():
    store = old_files()
    statistics = Player("golf", store=store).press("F10 F1 F10 F7").text
    del store["GOLFDEAL.SAV"]
    assert Player("golf", store=store).press("F7").text == statistics
    del store["GOLF.SAV"], store["GOLFSTAT.SAV"]
    assert Player("golf", store=store).press("F7").text == statistics
    assert len(GolfBook(Files(store)).pages()) == 3


def test_an_old_file_that_is_imported_later_joins_the_book():
    player = Player("link", "#golf", browser=True).press("F1 D F10 F10")
    for name in ("GOLF.SAV", "GOLFSTAT.SAV"):
        player.app.upload(name, sample(name))
    assert "Hole 2 of 3" in player.command("golf").text
    assert GolfBook(player.app.files).totals().ordinary.holes == 1 + 2


@pytest.mark.parametrize(
    ("ordinary", "chosen", "later", "saving", "opens"),
    [
        (PLAYING, PLAYING, "GOLFDEAL.SAV", False, "Deal 11 "),
        (HOLE_OVER, PLAYING, "GOLFDEAL.SAV", False, "Deal 22 "),
        (HOLE_OVER, PLAYING, "GOLF.SAV", False, "tee off"),
        (HOLE_OVER, HOLE_OVER, "GOLFDEAL.SAV", False, "tee off"),
        (UNSIGNED, PLAYING, "GOLFDEAL.SAV", True, "Your name?"),
        (UNSIGNED, PLAYING, "GOLFDEAL.SAV", False, "Deal 22 "),
        (UNSIGNED, PLAYING, "GOLF.SAV", False, "S saves it"),
        (UNSIGNED, HOLE_OVER, "GOLFDEAL.SAV", False, "S saves it"),
    ],
)
def test_the_first_start_opens_what_version_1_would_have(ordinary, chosen, later, saving, opens):
    store = MemoryStore(
        {"RETRO.CFG": envelope(b"RSOLCFG\x1a", fields({"save_high_games": saving}))}
    )
    store |= {"GOLF.SAV": old_game(11, ordinary), "GOLFDEAL.SAV": old_game(22, chosen, practice=1)}
    store.modified[later] = TODAY + timedelta(seconds=1)
    assert opens in Player("golf", store=store).text


def test_a_hole_that_was_counted_just_before_a_kill_is_not_counted_again():
    counted = {"ordinary.holes": 1, "ordinary.streak": 4, "stamps": stamp(11, 1, (0,), 0)}
    store = MemoryStore({"GOLF.SAV": old_game(11, PLAYING)})
    store["GOLFSTAT.SAV"] = envelope(b"RSOLGST\x1a", fields(counted))
    player = Player("golf", store=store).press("F1")
    assert player.number("Deal") != 11
    tally = GolfBook(player.app.files).totals().ordinary
    assert (tally.holes, tally.streak) == (1, 4)
