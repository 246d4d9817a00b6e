from datetime import date
from random import Random

import pytest

from retro.storage.browser import PREFIX, BrowserStore
from retro.storage.files import Files
from retro.storage.high_scores import HighScore
from retro.storage.settings import SETTINGS_FILE, Preferences, Settings, factory_settings
from retro.storage.store import MAX_FILE_BYTES, StoreError, TooLargeError
from retro.transfer.mending import restore_replaced
from tests.player import Player
from tests.storage.examples import HIGH_SCORE_FILES, with_scores

TABLE = HIGH_SCORE_FILES[1]


class Storage(dict):
    def set(self, key, value):
        self[key] = value

    def remove(self, key):
        del self[key]


class Tab:
    """It has its own copy of the storage, which learns of other tabs' writes when told to."""

    def __init__(self, storage=None):
        self.storage = Storage() if storage is None else storage
        self.store = BrowserStore(self.storage)
        self.files = Files(self.store)
        self.preferences = Preferences(self.files, factory_settings(), {})

    def record(self, name):
        row = HighScore(name, "S", 5, 1, date(1989, 7, 4), 0)
        self.files.update(TABLE, lambda table: with_scores(table, [row]))

    def choose(self, **settings):
        for name, value in settings.items():
            self.preferences.change(getattr(Settings, name), value)

    def hear_from(self, other):
        self.storage.update(other.storage)
        self.preferences.redo(self.store.writes_to_redo(SETTINGS_FILE.name))
        restore_replaced(self.files, everywhere=True)

    @property
    def names(self):
        return {row.name for row in self.files.load(TABLE)}


def test_files_are_kept_apart_from_other_pages_keys():
    store = Tab(Storage(other="page")).store
    store.write("B.LOG", bytes(range(256)))
    store.write("A.LOG", b"")
    store.rename("B.LOG", "C.LOG")
    assert store.names() == ["A.LOG", "C.LOG"]
    assert [store.read(f"{name}.LOG") for name in "ABC"] == [b"", None, bytes(range(256))]
    assert store.describe("C.LOG").size == 256
    assert store.describe("B.LOG") is None
    with pytest.raises(StoreError, match=r"A\.LOG exists"):
        store.rename("C.LOG", "A.LOG")


def test_a_file_over_the_limit_is_refused():
    store = Tab().store
    store.write("A.LOG", bytes(MAX_FILE_BYTES + 1))
    with pytest.raises(TooLargeError):
        store.read("A.LOG")


@pytest.mark.parametrize("value", ["", "junk", "1 a !!", f"{10**30} a QQ==", "é \ud800 é"])
def test_a_value_that_is_not_ours_is_moved_aside(value):
    tab = Tab(Storage({PREFIX + TABLE.name: value}))
    assert tab.names == set()
    assert tab.store.names() == ["GOLF1.BAD"]
    assert tab.store.read("GOLF1.BAD") == value.encode(errors="replace")


def test_a_score_that_another_tab_overwrote_is_recorded_again():
    first, second = Tab(), Tab()
    first.record("Ann")
    first.record("Amy")
    second.record("Bob")
    first.hear_from(second)
    second.hear_from(first)
    assert first.names == second.names == {"Ann", "Amy", "Bob"}


def test_a_later_choice_in_another_tab_is_not_undone():
    first, second = Tab(), Tab()
    first.choose(holes=3)
    second.hear_from(first)
    second.choose(holes=9)
    first.choose(card_speed=7)  # Only this one is overwritten.
    first.hear_from(second)
    settings = first.files.load(SETTINGS_FILE)
    assert (settings.number("holes"), settings.number("card_speed")) == (9, 7)


def test_a_write_that_was_built_on_is_never_made_again():
    first, second = Tab(), Tab()
    first.choose(holes=3)
    second.hear_from(first)
    for _ in range(100):
        second.choose(holes=9)
        first.hear_from(second)
    assert first.storage == second.storage
    assert len(first.storage[PREFIX + SETTINGS_FILE.name]) < 400


def test_a_lost_change_is_made_again_though_a_later_one_was_built_on_the_other_tabs():
    first, second = Tab(), Tab()
    first.choose(holes=3)
    second.choose(card_speed=7)
    first.storage.update(second.storage)  # The news arrives before its event does.
    first.choose(display="amber")
    first.hear_from(first)
    settings = first.files.load(SETTINGS_FILE)
    assert (settings.number("holes"), settings.number("card_speed")) == (3, 7)


@pytest.mark.parametrize("changes", [1, 31, 32, 33, 100])
def test_a_tab_that_slept_through_other_changes_leaves_them_alone(changes):
    sleeper, other = Tab(), Tab()
    sleeper.choose(holes=3)
    other.hear_from(sleeper)
    for _ in range(changes):
        other.choose(holes=9)
    sleeper.hear_from(other)
    assert sleeper.files.load(SETTINGS_FILE).number("holes") == 9


@pytest.mark.parametrize("seed", range(10))
def test_two_tabs_that_hear_of_each_other_late_lose_no_move(seed):
    """Each plays its own game in one book. News comes at random, with or without its event."""
    chance, tabs, dealt = Random(seed), [Tab(), Tab()], [0, 0]
    links = ("#golf/925", "#golf/course/925")
    players = [
        Player("link", link, store=tab.store, seed=at, browser=True, careful=False)
        for at, (tab, link) in enumerate(zip(tabs, links, strict=True))
    ]
    for _ in range(14):
        at = chance.randrange(2)
        if chance.random() < 0.5:
            tabs[at].storage.update(tabs[1 - at].storage)
        players[at].press("D")
        dealt[at] += 1
    for at in (0, 1, 0):
        tabs[at].storage.update(tabs[1 - at].storage)
        players[at].app.catch_up(everywhere=True)
    reloaded = [Player("link", link, store=BrowserStore(tabs[0].storage)) for link in links]
    assert [player.number("Deck") for player in reloaded] == [16 - each for each in dealt]
