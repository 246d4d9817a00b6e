"""The book's counting, its size, and its two files."""

from random import Random

import pytest

from retro.engine import golf, solitude
from retro.engine.solitude import Mode
from retro.storage.files import Files
from retro.storage.golf_book import GolfBook
from retro.storage.golf_games import GolfGame, Hole, Result
from retro.storage.solitude_book import SolitudeBook
from retro.storage.solitude_games import SolitudeGame
from tests.player import FailingStore, MemoryStore
from tests.storage.examples import envelope, fields, finished_hole

CLEARED = Hole(2, golf.Rules(), golf.solve(golf.deal(2)).moves, result=Result(0, 0))
HARD_17 = solitude.solve(solitude.deal(17, Mode.HARD)).moves


def golf_book(store=None):
    return GolfBook(Files(MemoryStore() if store is None else store))


def begun(id):
    return GolfGame(id, id, 1, (Hole(id, golf.Rules(), (golf.DEAL,)),), chosen=True, practice=True)


def test_golf_statistics_count_every_hole_and_practice_apart():
    book = golf_book()
    for id, kind in enumerate(["win", "win", "practice", "win", "loss", "win"]):
        game = finished_hole(id, practice=kind == "practice")
        book.save(game._replace(holes=(CLEARED,)) if kind == "win" else game)
    totals = golf_book(book.files.store).totals()
    tally = totals.ordinary
    assert (tally.holes, tally.cleared, tally.streak, tally.longest_streak) == (5, 4, 1, 3)
    assert (tally.strokes_over, tally.perfect) == (35 - 6, 4)
    histogram = dict(zip(range(-16, 44), tally.standard, strict=True))
    assert {score: holes for score, holes in histogram.items() if holes} == {0: 4, 35: 1}
    assert (totals.practice.holes, totals.practice.cleared) == (1, 0)
    assert [game.total for game in totals.past_games] == [0, 35, 0, 35, 0, 0]


def test_a_hole_offered_again_is_counted_once_and_a_game_is_past_only_when_over():
    book, first = golf_book(), GolfGame(1, 1, 2, (CLEARED,))
    for game in (first, first):
        book.save(game)
    assert (book.totals().ordinary.holes, book.totals().past_games) == (1, ())
    for game in (first.with_holes(CLEARED, CLEARED), first, first.with_holes(CLEARED, CLEARED)):
        book.save(game)
    assert (book.totals().ordinary.holes, book.totals().past_games) == (2, ((0, 2, 0),))


def test_a_wrong_best_score_cannot_make_the_statistics_unreadable():
    book = golf_book()
    book.save(finished_hole(1, score=3, best=5))
    book.save(finished_hole(2, score=6))
    assert golf_book(book.files.store).totals().ordinary.strokes_over == 0


def test_a_full_book_keeps_its_last_games_whole_and_all_in_its_totals_and_fits_a_browser():
    store = MemoryStore()
    golf_games, solitude_games = golf_book(store), SolitudeBook(Files(store))
    for id in range(1, 101):
        golf_games.save(begun(id))
    for id in range(101, 1401):
        golf_games.save(GolfGame(id, id, 9, (CLEARED,) * 9))
        solitude_games.save(SolitudeGame(id, id, Mode.HARD, 17, HARD_17))
    again = golf_book(store)
    assert again.totals().ordinary.holes == 1300 * 9
    assert {page.id for page in again.pages()} >= {*range(1, 101), *range(401, 1401)}
    assert again.playable(again.page_of(401)).holes == (CLEARED,) * 9
    assert solitude_games.playable(solitude_games.page_of(401)).line == HARD_17
    assert solitude_games.progress(Mode.HARD)[:3] == (1300, 1300, 1300)
    # Base64 makes four characters of three bytes, and a browser has room for five million.
    assert sum(map(len, store.values())) * 4 / 3 < 2_000_000
    assert len(store["GOLFBOOK.SAV"]) < 40_000


def test_an_unfinished_game_on_the_shelf_is_still_resumed():
    book = golf_book()
    for id in range(1, 131):
        book.save(begun(id))
    assert book.front.page(1) is None
    assert list(book.waiting(1)) == [begun(1)]


@pytest.mark.parametrize("writes", range(4))
def test_a_kill_while_games_go_to_the_shelf_loses_and_doubles_none(writes):
    store = FailingStore()
    for id in range(39):
        golf_book(store).save(finished_hole(id))
    store.writes_left = writes
    golf_book(store).save(finished_hole(39))
    store.writes_left = None
    for id in (39, 40):
        golf_book(store).save(finished_hole(id))
    assert "GOLFPAST.SAV" in store
    assert [page.id for page in golf_book(store).pages()] == list(range(40, -1, -1))
    assert golf_book(store).totals().ordinary.holes == 41


def test_solitude_counts_each_start_and_win_once_and_the_modes_apart():
    book = SolitudeBook(Files(MemoryStore()))
    unaided = SolitudeGame(1, 1, Mode.HARD, 17, HARD_17)
    aided = unaided._replace(id=2, aided=True)
    for game in (SolitudeGame(3, 1, Mode.NORMAL, 17, (solitude.Flip(0),)), unaided, aided, aided):
        book.save(game)
    hard, normal = book.progress(Mode.HARD), book.progress(Mode.NORMAL)
    assert (hard[:3], hard.won, hard.won_unaided) == ((2, 2, 1), 2**17, 2**17)
    assert (hard.streak, hard.fewest_moves, normal[:3]) == (2, len(HARD_17), (1, 0, 0))


def test_beginning_another_game_without_winning_the_last_ends_solitudes_streak():
    book, streaks = SolitudeBook(Files(MemoryStore())), []
    for id, line in enumerate((HARD_17, HARD_17[:3], HARD_17[:1], HARD_17)):
        book.save(SolitudeGame(id, id, Mode.HARD, 17, line))
        streaks.append(book.progress(Mode.HARD).streak)
    assert streaks == [1, 1, 0, 1]


@pytest.mark.parametrize(
    ("kind", "game"),
    [(GolfBook, finished_hole(1)), (SolitudeBook, SolitudeGame(1, 1, Mode.HARD, 1))],
)
def test_a_book_keeps_unknown_fields(kind, game):
    unknown = fields({"future": b"kept"})
    store = MemoryStore({kind.FRONT.name: envelope(kind.FRONT.magic, unknown)})
    kind(Files(store)).save(game)
    assert unknown in store[kind.FRONT.name]


@pytest.mark.parametrize(
    ("kind", "game"),
    [
        (GolfBook, GolfGame(1, 1, 3, (CLEARED, begun(5).hole))),
        (SolitudeBook, SolitudeGame(1, 1, Mode.HARD, 17, HARD_17[:9], 2, left=7)),
    ],
)
def test_a_page_comes_back_whole_and_a_spoilt_one_is_refused_or_sound(kind, game):
    book, page, chance = kind(Files(MemoryStore())), game.page(), Random(1)
    assert book.playable(page) == game
    refused = 0
    for at in range(len(page.body)):
        for rest in (b"", chance.randbytes(1) + page.body[at + 1 :]):
            spoilt = page._replace(body=page.body[:at] + rest)
            if listed := book.read(spoilt):
                assert listed.summary().title and listed.facts()
            if sound := book.playable(spoilt):
                assert book.playable(sound.page()) == sound
            refused += sound is None
    assert refused > len(page.body)


def test_a_copy_that_is_further_on_but_has_not_heard_of_a_hint_does_not_clear_the_mark():
    book, game = golf_book(), GolfGame(1, 1, 1, (Hole(1, golf.Rules(), (golf.DEAL,)),))
    book.save(game._replace(practice=True))
    saved = book.save(game.with_hole(game.hole._replace(line=(golf.DEAL,) * 2)))
    assert (saved.practice, len(saved.hole.line)) == (True, 2)
