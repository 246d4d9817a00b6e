"""Version 1's saves and statistics move into the book whole."""

from datetime import timedelta

import pytest

from retro.engine.solitude import Flip, Mode, SendHome, Transfer
from retro.storage.book.card_games import Variant
from retro.storage.book.results import CHOSEN
from retro.storage.formats import fingerprint
from tests.player import TODAY, FailingStore, MemoryStore, Player
from tests.storage.examples import book_in, envelope, fields, numbers, sample

OLD = ("GOLF.SAV", "GOLFDEAL.SAV", "GOLFSTAT.SAV", "SOLITUDE.SAV", "SOLISTAT.SAV")
PLAYING, HOLE_OVER, UNSIGNED = range(3)


def old_files(kind=MemoryStore):
    return kind({name: sample(name) for name in OLD})


def old_game(deal, status, **more):
    """Built from the docs, with one card dealt."""
    values = {"deal": deal, "moves": b"\0", "stamp": deal, "holes": 1, "stage": status}
    values |= {"results": numbers(35, 0) if status else b""} | more
    return envelope(b"RSOLGLF\x1a", fields(values))


def test_golfs_games_and_statistics():
    book = book_in(old_files())
    games = {game.hand.deal: game for game in map(book.read, book.saved_games())}
    game, chosen, last = games[2], games[2_147_483_647], games[1]
    assert book.read(book.saved_games()[0]) == game
    assert (game.id, game.length, game.practice) == (11, 3, True)
    assert [(hole.score, hole.best) for hole in game.ended_hands] == [(-2, -5)]
    assert game.variant == Variant(("advanced", "queens"), "A")
    assert (game.hand.line, game.hand.undone, game.playing) == (("3", "D", "2", "D"), 1, True)
    assert (chosen.hand.tags & CHOSEN, chosen.variant, chosen.hand.moves) == (
        CHOSEN,
        Variant(),
        ("D",),
    )
    assert (last.variant.options, last.hand.moves) == (("advanced",), ("D", "D"))
    counted, practice, _, past_games, *_ = book.statistics()
    assert (*counted[:4], counted.scores, *counted[-2:]) == (
        2,
        1,
        29,
        1,
        {("S", 0): 1, ("S", 35): 1},
        0,
        1,
    )
    assert (*practice[:4], practice.scores, *practice[-2:]) == (1, 0, 22, 0, {("A", 36): 1}, 0, 0)
    assert past_games == ((36, 1, 1), (35, 1, 0), (0, 1, 0))


def test_solitudes_game_and_statistics():
    book = book_in(old_files(), "solitude")
    (game,) = map(book.read, book.saved_games())
    assert (game.id, game.title, game.logged, game.aided) == (31, "Normal 1", True, True)
    assert (game.line, game.undone) == ((Transfer(3, 8, 2), Flip(4), SendHome(0, 9)), 1)
    assert (book.progress(Mode.NORMAL)[:3], book.numbers(Mode.NORMAL)[:2]) == (
        (1, 1, 1),
        ({1}, {1}),
    )
    assert book.progress(Mode.HARD)[:3] == (3, 2, 1)
    assert book.numbers(Mode.HARD) == ({17, 200}, {200}, {17})
    assert (book.was_aided(Mode.HARD, 17), book.was_aided(Mode.HARD, 200)) == (True, False)


@pytest.mark.parametrize("writes", range(5))
def test_a_kill_at_any_write_of_the_move_changes_nothing_that_the_player_sees(writes):
    def played_on(store):
        golf = Player("golf", store=store).press("F10 F1 D F10 F7 TAB").text
        return golf, Player("solitude", store=store).press("R ALT-G A TAB").text

    store = old_files(FailingStore)
    for name in ("golf", "solitude"):
        store.writes_left = writes
        book_in(store, name)
    store.writes_left = None
    assert played_on(store) == played_on(old_files())
    assert all(store[name] == sample(name) for name in OLD)


def test_the_book_needs_the_old_files_no_longer_and_never_goes_back_to_them():
    store = old_files()
    statistics = Player("golf", store=store).press("F10 F1 F10 F7 TAB").text
    del store["GOLFDEAL.SAV"]
    assert Player("golf", store=store).press("F7 TAB").text == statistics
    del store["GOLF.SAV"], store["GOLFSTAT.SAV"]
    assert Player("golf", store=store).press("F7 TAB").text == statistics
    assert len(book_in(store).saved_games()) == 3


def test_an_old_file_that_is_imported_later_joins_the_book():
    player = Player("link", "#golf", browser=True).press("F1 D F10 F10")
    for name in ("GOLF.SAV", "GOLFSTAT.SAV"):
        player.app.upload(name, sample(name))
    assert "Hole 2 of 3" in player.command("golf").press("F6 END ENTER").text
    assert book_in(player.store).statistics().counted.played == 1 + 2


@pytest.mark.parametrize(
    ("ordinary", "chosen", "later", "saving", "opens"),
    [
        (PLAYING, PLAYING, "GOLFDEAL.SAV", False, "Deal 11 "),
        (HOLE_OVER, PLAYING, "GOLFDEAL.SAV", False, "Deal 22 "),
        (HOLE_OVER, PLAYING, "GOLF.SAV", False, "tee off"),
        (HOLE_OVER, HOLE_OVER, "GOLFDEAL.SAV", False, "tee off"),
        (UNSIGNED, PLAYING, "GOLFDEAL.SAV", True, "Your name?"),
        (UNSIGNED, PLAYING, "GOLFDEAL.SAV", False, "Deal 22 "),
        (UNSIGNED, PLAYING, "GOLF.SAV", False, "S adds your name"),
        (UNSIGNED, HOLE_OVER, "GOLFDEAL.SAV", False, "S adds your name"),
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
    counted = {"ordinary.holes": 1, "ordinary.streak": 4, "stamps": fingerprint(11, 1, (0,), 0)}
    store = MemoryStore({"GOLF.SAV": old_game(11, PLAYING)})
    store["GOLFSTAT.SAV"] = envelope(b"RSOLGST\x1a", fields(counted))
    player = Player("golf", store=store).press("F1")
    assert player.number("Deal") != 11
    tally = book_in(player.store).statistics().counted
    assert (tally.played, tally.streak) == (1, 4)
