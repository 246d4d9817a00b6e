"""The book's counting, its size, and its files."""

import zlib
from datetime import datetime
from random import Random

import pytest

from retro.engine import solitude
from retro.engine.solitude import Mode
from retro.games import GAMES
from retro.storage.book import results
from retro.storage.book.card_games import CardRecord, Hand, Variant
from retro.storage.book.contents import Contents
from retro.storage.book.results import COURSE, DAILY, HELPED, Result, pack_results
from retro.storage.book.saved_games import Status, milliseconds
from tests.player import FailingStore, MemoryStore
from tests.storage.books import HARD_17, begun, cleared, filled, solitude_game, take_in, zip_of
from tests.storage.examples import book_in, envelope, fields, finished_hole


def ids(store, name="golf"):
    return [saved.id for saved in book_in(store, name).saved_games()]


def holes(store):
    return book_in(store).statistics().counted.played


def test_golf_statistics_count_every_hole_and_practice_apart():
    kinds = ["win", "win", "practice", "win", "loss", "win"]
    store = filled(
        cleared(id) if kind == "win" else finished_hole(id, practice=kind == "practice")
        for id, kind in enumerate(kinds, 1)
    )
    statistics = book_in(store).statistics()
    tally = statistics.counted
    assert (tally.played, tally.won, tally.streak, tally.longest_streak) == (5, 4, 1, 3)
    assert (tally.shortfall, tally.perfect) == (35 - 6, 4)
    assert tally.scores == {("S", 0): 4, ("S", 35): 1}
    assert (statistics.practice.played, statistics.practice.won) == (1, 0)
    assert [game.total for game in statistics.past_games] == [0, 35, 0, 35, 0, 0]


def test_a_hole_offered_again_is_counted_once_and_a_game_is_past_only_when_over():
    book, first, both = book_in(MemoryStore()), cleared(1)._replace(length=2), cleared(1, holes=2)
    for game in (first, first):
        book.save(game)
    assert (book.statistics().counted.played, book.past_games()) == (1, ())
    for game in (both, first, both):
        book.save(game)
    assert (book.statistics().counted.played, book.past_games()) == (2, ((0, 2, False),))


def test_a_wrong_best_score_cannot_make_the_strokes_over_negative():
    store = filled([finished_hole(1, score=3, best=5), finished_hole(2, score=6)])
    assert book_in(store).statistics().counted.shortfall == 0


def test_unfinished_games_do_not_push_out_the_thousand_finished_ones():
    store = filled([*map(cleared, range(1, 1501)), *map(begun, range(2001, 2501))])
    book = book_in(store)
    assert set(ids(store)) >= {*range(501, 1501), *range(2401, 2501)}
    assert book.read(book.find(501)) == cleared(501)
    assert [game.id for game in book.waiting()][-1] == 2001
    assert book.statistics().counted.played == 1500


def test_a_full_book_that_takes_in_another_keeps_the_latest_games_of_both():
    ours = filled(map(cleared, range(1, 3001, 2)))
    take_in(ours, zip_of(filled(map(cleared, range(2, 3001, 2)))))
    assert ids(ours)[:1000] == list(range(3000, 2000, -1))
    assert book_in(ours).statistics().counted.played == 3000


def test_twenty_thousand_results_are_kept_singly_in_files_under_a_megabyte():
    store = filled(cleared(id, holes=9) for id in range(1, 2401))
    results, _ = book_in(store).everything()
    assert len(results) == 21_600 == book_in(store).statistics().counted.streak
    assert max(map(len, store.values())) < 1_000_000
    assert len(store["GOLFPLAY.SAV"]) < 20_000
    assert "Nothing new" in take_in(store, zip_of(store))


def test_a_thousand_games_of_each_kind_fit_in_four_megabytes_of_a_browser():
    store, chance = MemoryStore(), Random(1)
    for name, game in GAMES.items():
        if name == "solitude":
            filled(map(solitude_game, range(1, 1001)), name, store)
            continue
        # Longer than a usual game, since random play goes through the deck again and again.
        position, line = game.deal(1, Variant()), []
        while len(line) < 150 and (moves := position.legal_moves()):
            position = position.play(move := chance.choice(moves))
            line.append(game.engine.format_move(move))
        length = 9 if name == "golf" else 1
        lines = [tuple(chance.sample(line, len(line))) for _ in range(length)]
        hands = tuple(Hand(chance.getrandbits(30), each, ended=True) for each in lines)
        record = CardRecord(0, 0, Variant(), hands, length=length)
        filled((record._replace(id=id, played=id) for id in range(1, 1001)), name, store)
    assert all(len(ids(store, name)) == 1000 for name in GAMES)
    # Base64 makes four characters of three bytes.
    assert sum(map(len, store.values())) * 4 / 3 < 4_000_000


@pytest.mark.parametrize("writes", range(6))
def test_a_kill_while_games_are_archived_loses_and_doubles_none(writes):
    store = filled(map(finished_hole, range(1, 40)), store=FailingStore())
    store.writes_left = writes
    book_in(store).save(finished_hole(40))
    store.writes_left = None
    for id in (40, 41):
        book_in(store).save(finished_hole(id))
    assert "GOLFARCH.SAV" in store
    assert ids(store) == list(range(41, 0, -1))
    assert book_in(store).statistics().counted.played == 41


@pytest.mark.parametrize("games", [1, 39, 40, 83])
@pytest.mark.parametrize("remains", [None, b"", b"junk"])
def test_any_one_file_can_be_lost_without_costing_a_finished_game(games, remains):
    whole = MemoryStore()
    for id in range(1, games + 1):
        book_in(whole).save(finished_hole(id))
    for lost in whole:
        store = MemoryStore({name: data for name, data in whole.items() if name != lost})
        if remains is not None:
            store[lost] = remains
        book = book_in(store)
        book.repair()
        assert book.statistics().counted.played == games
        assert list(map(book.read, book.saved_games())) == [
            *map(finished_hole, range(games, 0, -1))
        ]


def test_files_can_be_lost_one_after_another_in_a_book_that_has_dropped_old_games():
    store = filled(map(cleared, range(1, 1511)))
    saved_games = book_in(store).saved_games()
    for lost in sorted(store) * 2:
        store.pop(lost, None)
        book_in(store).repair()
        assert (book_in(store).saved_games()[:1350], holes(store)) == (saved_games[:1350], 1510)


def test_a_book_that_is_whole_is_not_written_at_the_start():
    store = filled([*map(finished_hole, range(1, 50)), begun(50)], store=FailingStore())
    book_in(store).save(finished_hole(51))
    store.writes_left, book = 0, book_in(store)
    book.repair()
    assert not book.files.notices


def test_a_game_played_under_a_fast_clock_does_not_displace_the_one_played_last():
    tomorrow = milliseconds(datetime.now()) + 86_400_000
    store = filled([begun(7)._replace(played=tomorrow)])
    for id in range(100, 145):  # The files are put in order on the way.
        book_in(store).save(finished_hole(id))
        assert book_in(store).recent.saved_games[0].id == ids(store)[0] == id
    take_in(store, zip_of(filled([begun(8)._replace(played=tomorrow + 1)])))
    assert book_in(store).recent.saved_games[0].id == 144
    take_in(store, zip_of(filled([begun(200)])))
    assert book_in(store).recent.saved_games[0].id == 200
    book_in(store).save(begun(7)._replace(played=201, revision=1))
    assert book_in(store).recent.saved_games[0].id == 7


def test_results_that_were_lost_are_written_again_before_their_games_are_dropped():
    store = filled(map(finished_hole, range(1, 1001)))
    del store["GOLFRES1.SAV"]
    filled(map(finished_hole, range(1001, 3001)), store=store)
    assert 1 not in ids(store)
    assert book_in(store).statistics().counted.played == 3000


def test_an_old_copy_of_a_game_whose_page_is_gone_does_not_come_back_unfinished():
    backup = zip_of(filled([begun(1)]))
    store = filled(map(cleared, range(1, 1501)))
    assert 1 not in ids(store)
    assert "Nothing new" in take_in(store, backup)
    assert not list(book_in(store).waiting())


def test_solitude_counts_each_start_and_win_once_and_the_modes_apart():
    aided = solitude_game(3, tags=HELPED)
    games = [solitude_game(1, (solitude.Flip(0),), Mode.NORMAL), solitude_game(2), aided, aided]
    book = book_in(filled(games, "solitude"), "solitude")
    hard, normal = book.progress(Mode.HARD), book.progress(Mode.NORMAL)
    assert (hard[:3], book.numbers(Mode.HARD)) == ((2, 2, 1), ({17}, {17}, {17}))
    assert (hard.streak, hard.fewest_moves, normal[:3]) == (2, len(HARD_17), (1, 0, 0))


def test_beginning_another_game_without_winning_the_last_ends_solitudes_streak():
    book, streaks = book_in(MemoryStore(), "solitude"), []
    for id, line in enumerate((HARD_17, HARD_17[:3], HARD_17[:1], HARD_17), 1):
        book.save(solitude_game(id, line))
        streaks.append(book.progress(Mode.HARD).streak)
    assert streaks == [1, 1, 0, 1]


@pytest.mark.parametrize(("name", "game"), [("golf", cleared(1)), ("solitude", solitude_game(1))])
def test_a_book_keeps_unknown_fields(name, game):
    unknown, file = fields({"future": b"kept"}), book_in(MemoryStore(), name).layout.recent
    store = MemoryStore({file.name: envelope(file.magic, unknown)})
    book_in(store, name).save(game)
    assert unknown in store[file.name]


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("golf", cleared(1)._replace(hands=(cleared(1).hand, begun(5).hand), length=3)),
        ("solitude", solitude_game(1, HARD_17[:9])._replace(undone=2, left=7)),
    ],
)
def test_a_page_comes_back_whole_and_a_spoilt_one_is_refused_or_sound(name, game):
    book, saved, chance = book_in(MemoryStore(), name), game.as_saved(), Random(1)
    assert (book.read(saved), saved.status) == (game, Status.BEGUN)
    assert book.read(saved._replace(body=saved.body[:-1])) is None
    body, refused = zlib.decompress(saved.body), 0
    for at in range(len(body)):
        for rest in (b"", chance.randbytes(1) + body[at + 1 :]):
            if sound := book.read(saved._replace(body=zlib.compress(body[:at] + rest))):
                assert book.summary(sound).title and book.facts(sound) and sound.results()
                assert book.read(sound.as_saved()) == sound
            refused += sound is None
    assert refused > len(body) // 2


def test_a_copy_that_is_further_on_but_has_not_heard_of_a_hint_does_not_clear_the_mark():
    book, game = book_in(MemoryStore()), CardRecord(1, 1, Variant(), (Hand(1, ("D",)),))
    book.save(game.with_note(0, game.hand._replace(tags=HELPED)))
    book.save(game.with_hand(game.hand._replace(line=("D", "D"))))
    saved = book.read(book.find(1))
    assert (saved.practice, saved.hand.line) == (True, ("D", "D"))


def test_a_mark_on_a_result_is_kept_when_a_copy_without_it_wins():
    """Neither game is kept whole any longer, so only their results can tell of the hint."""
    helped = begun(1).with_note(0, begun(1).hand._replace(tags=HELPED))
    files = [Contents(rows=pack_results(game.results())) for game in (helped, cleared(1))]
    for order in (files, files[::-1]):
        book = book_in(MemoryStore())
        book.join(order)
        assert (book.statistics().counted.played, book.statistics().practice.played) == (0, 1)


@pytest.mark.parametrize("seed", range(8))
def test_help_on_any_device_makes_a_game_practice_whatever_the_order_of_joining(seed):
    chance, files, helped = Random(seed), [], 0
    for number in range(1, 9):
        hints = [chance.random() < 0.3 for _ in range(2)]
        helped += any(hints)
        copies = [
            begun(number).with_note(0, begun(number).hand._replace(tags=HELPED * hint))
            for hint in hints
        ]
        files += [
            Contents(rows=pack_results(copy.results())) for copy in (*copies, cleared(number))
        ]
    chance.shuffle(files)
    book = book_in(MemoryStore())
    for file in files + chance.sample(files, 6):
        book.join([file])
    figures = book.statistics()
    assert (figures.counted.played, figures.practice.played) == (8 - helped, helped)


def daily(id):
    hand = Hand(id, ("D",), score=id % 30, ended=True, tags=COURSE | DAILY, time=id)
    return CardRecord(id, id, Variant(), (hand,), course=20_000_000 + id, low_wins=True)


def test_making_room_for_a_game_unpacks_only_recent_results(monkeypatch):
    book, unpacked = book_in(filled(map(daily, range(1, 2001)))), []
    monkeypatch.setattr(results, "_as_result", lambda row: unpacked.append(row) or Result(*row))
    for id in range(2001, 2021):
        book.save(daily(id))
    assert len(book.recent.saved_games) == 20
    assert len(unpacked) < 100


def test_making_room_leaves_nothing_for_a_whole_join_to_do():
    store = filled([*map(daily, range(1, 100)), *map(begun, range(100, 230))])
    book = book_in(store)
    resumed = begun(100).with_hand(begun(100).hand._replace(ended=True))
    for game in (resumed._replace(played=299), *map(daily, range(300, 319))):
        book.save(game)
    before = dict(store)
    book.join([])
    assert store == before
    assert len(book.recent.days) == 99 + 19


def test_making_room_does_not_write_over_the_only_copy_of_a_lost_file():
    store = filled(map(daily, range(1, 101)))
    book = book_in(store)
    del store["GOLFRES1.SAV"], store["GOLFARCH.SAV"]
    for id in range(101, 121):
        book.save(daily(id))
    assert holes(store) == 120
