"""Seeded random play on two devices, whose files go through zips and sync tools.

What is expected comes from a ledger of what each player did, which knows nothing of the book.
"""

from datetime import datetime, timedelta
from itertools import count
from random import Random

import pytest

from retro.engine import golf
from retro.storage.files import Files
from retro.storage.kept_looks import (
    KEPT_LOOKS,
    KeptLook,
    add_painting,
    delete_look,
    keep_look,
    kept_in,
    paintings_in,
)
from retro.transfer.members import Member
from retro.transfer.zips import pack
from tests.player import TODAY, MemoryStore, Player, golf_keys
from tests.storage.books import take_in, zip_of
from tests.storage.examples import GOLF1, book_in

seeds = pytest.mark.parametrize("seed", range(3))
OTHER_NAMES = (
    "{} (1).{}",
    "{}.SYNC-CONFLICT-20270101-120000-ABCDEFG.{}",
    "{} (ANN’S LAPTOP IN THE STUDY’S CONFLICTED COPY 2027-01-01 120000).{}",
    "COPY OF {}.{}",
    "{}.{}.CONFLICT1",
)
_ticks = count()


def now():
    return datetime(2026, 1, 1, 9) + timedelta(milliseconds=5 * next(_ticks))


@pytest.fixture(autouse=True)
def small_books(monkeypatch):
    """So that a short run drops games, and leaves only their results."""
    monkeypatch.setattr("retro.storage.book.archiving._RECENT", {0: 2, 1: 3, 2: 3})
    monkeypatch.setattr("retro.storage.book.archiving._BATCH", 2)
    monkeypatch.setattr("retro.storage.book.archiving._MOST_ARCHIVED", 5)


class Device:
    def __init__(self, chance, files=()):
        self.chance, self.store = chance, MemoryStore(files)
        options = {"store": self.store, "seed": chance.random(), "save_high_games": True}
        self.player = Player("golf", now=now, **options)
        # By deal: its score, or None while it is in play; and the deals that had a hint.
        self.scores, self.helped, self.looks, self.paintings = {}, set(), set(), set()

    def finish_hole(self):
        player, chance = self.player, self.chance
        deal = player.number("Deal")
        if chance.random() < 0.25:
            player.press("H")
            self.helped.add(deal)
        moves = golf.solve(player.app.top.session.position).moves[: chance.randrange(4)]
        player.press(golf_keys(moves))
        self.scores[deal] = player.number("Score")
        if player.press("F10").app.top.takes_text:
            player.press(f"{chance.choice('ABC')} ENTER")

    def play(self, holes):
        for _ in range(holes):
            self.player.press("F1")
            self.finish_hole()
        files, code = Files(self.store), str(self.chance.getrandbits(40))
        keep_look(files, KeptLook(self.chance.choice(("Mine", "Sixteen letters!")), code))
        add_painting(files, painting := self.chance.randbytes(30))
        self.looks = {look.code for look in kept_in(files.load(KEPT_LOOKS))}
        self.paintings.add(painting)
        return self


def two_devices(seed):
    """They share a hole that was begun before they parted, and each finishes in its own way."""
    chance = Random(seed)
    first = Device(chance)
    first.player.press("F1 D")
    second = Device(chance, first.store)
    for device in (first, second):
        device.finish_hole()
        device.play(chance.randrange(2, 10))
    return first, second


def held_by(store):
    book, files = book_in(store), Files(store)
    looks = files.load(KEPT_LOOKS)
    codes = sorted(look.code for look in kept_in(looks))
    return book.everything(), files.load(GOLF1), codes, paintings_in(looks)


def assert_has_all_of(store, *devices):
    deals = {deal for device in devices for deal in device.scores}
    best = {deal: min(d.scores[deal] for d in devices if deal in d.scores) for deal in deals}
    helped = set().union(*(device.helped for device in devices))
    (results, _), table, looks, paintings = held_by(store)
    assert sorted((row.number, row.score, row.practice) for row in results) == sorted(
        (deal, score, deal in helped) for deal, score in best.items()
    )
    counted = sorted((row for row in results if not row.practice), key=lambda r: (r.score, r.time))
    assert [(row.short_id, row.score) for row in table] == [
        (row.game % 2**31, row.score) for row in counted[:15]
    ]
    assert looks == sorted(set().union(*(device.looks for device in devices)))
    assert set(paintings) == set().union(*(device.paintings for device in devices))


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("at_once", [False, True])
def test_one_exchange_leaves_both_the_same_and_another_adds_nothing(seed, at_once):
    first, second = two_devices(seed)
    stores, outcomes = (first.store, second.store), []
    for _ in range(3):
        sent = zip_of(first.store)
        take_in(first.store, zip_of(second.store), replace=True)
        take_in(second.store, sent if at_once else zip_of(first.store), replace=True)
        outcomes += map(held_by, stores)
    assert all(outcome == outcomes[0] for outcome in outcomes)
    assert_has_all_of(first.store, first, second)


@seeds
@pytest.mark.parametrize("arrives", ["in a zip", "before the start", "during play"])
def test_a_file_under_another_name_is_joined_in(seed, arrives):
    ours, theirs = two_devices(seed)
    copies = {
        ours.chance.choice(OTHER_NAMES).format(*name.split(".")): data
        for name, data in theirs.store.items()
        if name != "RETRO.CFG"
    }
    if arrives == "in a zip":
        data = pack(Member(name, data, TODAY) for name, data in copies.items())
        take_in(ours.store, data, replace=True)
    else:
        ours.store |= copies
        player = ours.player if arrives == "during play" else Player("menu", store=ours.store)
        assert "joined in" in player.wait(300).text
        assert copies.items() <= ours.store.items()
    assert_has_all_of(ours.store, ours, theirs)


@seeds
@pytest.mark.parametrize("how", ["the other's", "an older one", "emptied"])
def test_a_file_that_is_replaced_under_the_program_gets_back_what_it_lacks(seed, how):
    ours, theirs = two_devices(seed)
    older, older_looks = dict(ours.store), ours.looks
    ours.play(3).player.press("F3 A K ESC ESC ESC")  # It has seen the looks, too.
    if how == "an older one":
        ours.looks |= older_looks
    for name in list(ours.store):
        if how == "emptied" and name.endswith(("PLAY.SAV", "LAST.SAV", ".HIS", "LOOKS.SAV")):
            ours.store[name] = b""
    ours.store |= {"the other's": theirs.store, "an older one": older, "emptied": {}}[how]
    ours.player.wait(300)
    if how == "the other's":
        book_in(ours.store).repair()
        assert_has_all_of(ours.store, ours, theirs)
    else:
        assert_has_all_of(ours.store, ours)


def test_what_another_window_deletes_or_archives_is_not_put_back():
    device = Device(Random(1)).play(2)
    watcher = Player("golf", store=device.store, now=now).press("F3 A K")
    device.play(12).player.press("F1 F2 N F2 N F2 N F2 N F2 N")
    for name, _ in kept_in(Files(device.store).load(KEPT_LOOKS)):
        delete_look(Files(device.store), name)
    before = dict(device.store)
    watcher.wait(300)
    assert device.store == before


def test_a_copy_is_joined_only_once():
    device = Device(Random(1)).play(1)
    device.store["LOOKS (1).SAV"] = device.store.pop("LOOKS.SAV")
    Player("menu", store=device.store)
    ((name, _),) = kept_in(Files(device.store).load(KEPT_LOOKS))
    delete_look(Files(device.store), name)
    assert not kept_in(Player("menu", store=device.store).app.files.load(KEPT_LOOKS))


@pytest.mark.parametrize("giving_up", ["F10", "F2 N", "D U D U D U"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_won_game_is_kept_over_any_other_copy(giving_up, order):
    winner = Player("golf", level="hard", now=now).press("F1")
    loser = Player("golf", store=MemoryStore(winner.store), now=now, seed=2)
    winner.press(golf_keys(golf.solve(winner.app.top.session.position).moves))
    loser.press(f"{'D U ' * 40} {giving_up}")
    ours, theirs = (winner.store, loser.store)[::order]
    take_in(ours, zip_of(theirs))
    book = book_in(ours)
    assert book.read(book.find(winner.app.top.session.game.id)).hand.won
    assert book.statistics().practice.won == 1


def test_a_finished_hole_stays_finished_when_another_copy_played_it_on():
    here = Player("golf", holes=3, now=now).press("F1 D")
    there = Player("golf", store=MemoryStore(here.store), now=now).press("D D D D")
    take_in(here.press("F10").store, zip_of(there.store))
    assert book_in(here.store).statistics().counted.played == 1
    assert "Main Options" in here.wait(30).text
