"""Random play on three devices that exchange and restore their files, against a plain ledger.

The ledger is told what each key did by the screen, and knows nothing of pages or results.
"""

import re
from datetime import datetime, timedelta
from itertools import count, permutations
from random import Random

import pytest

from retro.engine import golf, solitude
from retro.engine.daily import day_number
from retro.engine.solitude import Mode
from tests.player import MemoryStore, Player, golf_keys, solitude_keys
from tests.storage.books import HARD_17, take_in, zip_of
from tests.storage.examples import book_in

pytestmark = pytest.mark.usefixtures("hasty_caddie")
HARD_17_KEYS = solitude_keys(solitude.deal(17, Mode.HARD), HARD_17)
FIRST_DAY = datetime(2027, 1, 1, 9)


class Device:
    def __init__(self, world):
        self.world, self.store, self.backups = world, MemoryStore(), []
        # The numbers of the world's events that this device has heard of.
        self.knows = set()

    def open(self, *start, **options):
        world = self.world
        seed = world.chance.random()
        return Player(*start, store=self.store, seed=seed, now=world.now, **options)

    def note(self, kind, **facts):
        self.knows.add(len(self.world.events))
        self.world.events.append({"kind": kind, **facts})

    def finish_hole(self, player, practice):
        moves = golf.solve(player.app.top.session.position).moves
        keys = golf_keys(moves if self.world.chance.random() < 0.6 else moves[:2])
        player.send(keys).press("")
        while player.app.top.session.game.daily and not player.app.top.session.position.stuck:
            player.press(golf_keys(player.app.top.session.position.legal_moves()[:1]))
        player.press("F10" if player.send("").press("").app.top.session.playing else "")
        score = player.number("Score")
        self.note("hole", score=score, practice=practice)
        return score

    def play_hole(self):
        player = self.open("golf", level="hard").press("F1")
        helped = self.world.chance.random() < 0.15
        if helped:
            player.press("H")
            self.note("turned")
        self.finish_hole(player, helped)

    def play_round(self):
        day = day_number(self.world.now().date())
        again = any(event.get("day") == day for event in self.history())
        player = self.open("link", "#golf/today").press("A" * again)
        total = sum(self.finish_hole(player.press("F1" * bool(n)), again) for n in range(3))
        self.note("round", day=day, total=total, practice=again)

    def play_solitude(self):
        self.open("solitude", 17, True).send(HARD_17_KEYS).press("")
        self.note("solitude")

    def back_up(self):
        if self.store:
            self.backups.append((zip_of(self.store), set(self.knows)))

    def take_in(self, data, knows):
        take_in(self.store, data)
        self.knows |= knows

    def history(self):
        return [self.world.events[at] for at in sorted(self.knows)]

    def check(self):
        events, book = self.history(), book_in(self.store)
        holes = [event for event in events if event["kind"] == "hole"]
        counted = [event["score"] for event in holes if not event["practice"]]
        tags = "".join(
            "w" if event["kind"] == "hole" and event["score"] == 0 else "-"
            for event in events
            if event["kind"] == "turned" or (event["kind"] == "hole" and not event["practice"])
        )
        runs = list(map(len, tags.split("-")))
        statistics = book.statistics()
        tally = statistics.counted
        assert (tally.played, tally.won) == (len(counted), counted.count(0))
        assert statistics.practice.played == len(holes) - len(counted)
        assert (tally.streak, tally.longest_streak) == (runs[-1], max(runs))
        assert statistics.turned_practice == sum(event["kind"] == "turned" for event in events)
        assert statistics.recent_scores == tuple(event["score"] for event in holes[::-1][:60])
        firsts = {}
        for event in events:
            if event["kind"] == "round":
                firsts.setdefault(event["day"], (event["total"], event["practice"]))
        days = [FIRST_DAY.date() + timedelta(n) for n in range(30)]
        assert {day_number(day): each[:2] for day, each in book.results_on(*days).items()} == firsts
        wins = sum(event["kind"] == "solitude" for event in events)
        progress = book_in(self.store, "solitude").progress(Mode.HARD)
        assert (progress.played, progress.wins, progress.streak) == (wins, wins, wins)


class World:
    def __init__(self, seed):
        self.chance, self.events, self.days, self._ticks = Random(seed), [], 0, count()
        self.devices = [Device(self) for _ in range(3)]

    def now(self):
        return FIRST_DAY + timedelta(days=self.days, milliseconds=5 * next(self._ticks))

    def step(self):
        chance = self.chance
        device, other = chance.sample(self.devices, 2)
        roll = chance.random()
        if roll < 0.35:
            device.play_hole()
        elif roll < 0.47:
            device.play_round()
        elif roll < 0.52:
            device.play_solitude()
        elif roll < 0.57:
            self.days += 1
        elif roll < 0.7:
            device.back_up()
        elif roll < 0.85 and other.store:
            device.take_in(zip_of(other.store), other.knows)
        elif backups := [backup for each in self.devices for backup in each.backups]:
            device.take_in(*chance.choice(backups))
        device.check()


@pytest.fixture(autouse=True)
def small_books(monkeypatch):
    """So that a short run archives games, drops them, and fills a volume."""
    monkeypatch.setattr("retro.storage.book.archiving._RECENT", {0: 2, 1: 3, 2: 3})
    monkeypatch.setattr("retro.storage.book.archiving._BATCH", 2)
    monkeypatch.setattr("retro.storage.book.archiving._MOST_ARCHIVED", 8)
    monkeypatch.setattr("retro.storage.book.archiving._ROWS_A_FILE", 20)


def told_by(store):
    books = [book_in(store, name) for name in ("golf", "solitude")]
    return [(book.saved_games(), book.everything()) for book in books]


@pytest.mark.parametrize("seed", range(2))
def test_each_device_counts_exactly_what_it_has_heard_of_in_any_order(seed):
    world = World(seed)
    for _ in range(45):
        world.step()
    zips, outcomes = [zip_of(device.store) for device in world.devices], []
    for order in permutations(zips):
        store = MemoryStore()
        for data in order:
            take_in(store, data)
        before = dict(store)
        assert all("Nothing new" in take_in(store, data) for data in zips)
        assert store == before
        outcomes.append(told_by(store))
    assert all(outcome == outcomes[0] for outcome in outcomes)


def two_copies(keys="F1 D", **options):
    here = Player("golf", **options).press(keys)
    return here, Player("golf", store=MemoryStore(here.store), seed=2, **options)


@pytest.mark.parametrize("seed", range(8))
def test_of_two_copies_of_a_game_the_same_one_wins_on_both_devices(seed):
    """A finished one wins, or else the later revision, whichever file it is in."""
    chance, copies, ranks = Random(seed), two_copies("F2 D 7 ENTER D"), []
    for player in copies:
        keys = chance.choices(["D", "D", "D U"], k=chance.randrange(4))
        finished = chance.random() < 0.4
        deck = player.press(" ".join(keys)).number("Deck")
        # Six more games move it to the archive.
        player.press("F10" * finished).press(
            "F2 D 8 ENTER F10 " * 6 * chance.randrange(finished, 2)
        )
        ranks.append((finished, len(" ".join(keys).split()), deck))
    zips = [zip_of(player.store) for player in copies]
    decks = set()
    for player, data in zip(copies, zips[::-1], strict=True):
        take_in(player.store, data)
        book = book_in(player.store)
        saved_games = [saved for saved in book.saved_games() if saved.number == 7]
        results = [row for row in book.everything()[0] if row.number == 7]
        assert [row.outcome >= 2 for row in results] == [max(ranks)[0]]
        decks |= {16 - len(book.read(saved).hand.moves) for saved in saved_games}
    best = max(rank[:2] for rank in ranks)
    assert len(decks) <= 1
    assert decks <= {deck for *rank, deck in ranks if tuple(rank) == best}


def test_a_game_finished_on_the_other_device_is_finished_here_and_a_dropped_line_is_told():
    here, there = two_copies()
    here.press("D D D")
    there.press("F10 F1")
    said = take_in(here.store, zip_of(there.store))
    assert re.search(r"1 game brought up to date.*Deal \d+ went differently here and in", said)
    assert "Main Options" in here.wait(30).text
    assert book_in(here.store).statistics().counted.played == 1


def test_a_copy_that_only_went_further_is_taken_without_that_warning():
    here, there = two_copies()
    said = take_in(here.store, zip_of(there.press("D D").store))
    assert said == "Golf: 1 game brought up to date"
    assert here.wait(30).number("Deck") == 13


def test_a_hint_on_either_device_makes_the_game_practice_on_both():
    here, there = two_copies()
    take_in(here.press("D D").store, zip_of(there.press("H").store))
    assert ("Practice" in here.wait(30).lines[0], here.number("Deck")) == (True, 13)
