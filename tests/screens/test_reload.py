"""The address names the game on the table, and a reload or Back returns to that very game."""

from datetime import timedelta

import pytest

from retro.games import GAMES
from retro.hosts.pasting import pasted_keys
from retro.screens.start.address import Address
from retro.storage.look import look_in
from retro.storage.look_codes import code_for
from tests.player import Player, now
from tests.screens.look_scenes import CODE
from tests.screens.scenes import solitude_line

CARD_GAMES = [name for name, game in GAMES.items() if game.score_tables]


class Tab(Player):
    def __init__(self, link, game_id=None, route="", **options):
        super().__init__("link", link, game_id, route, browser=True, **options)
        self._address = Address(self.app, route)

    @property
    def place(self):
        return self._address.place()

    @property
    def game(self):
        return self.app.top.session.game

    def reloaded(self, **options):
        link, game_id, _, route = self.place
        return Tab(f"#{link}", game_id, route, store=self.store, seed=2, **options)

    def move(self):
        return self.press("H UP" if hasattr(self.game, "hands") else "A A B B")

    def back(self):
        self.app.go_back()
        return self.press("")


@pytest.mark.parametrize(
    "link, keys, address",
    [
        ("#golf/617", "D F3", "golf/617/standard"),
        ("#golf/617", "F2 D 5 ENTER", "golf/5/standard"),
        ("#golf/617", "F2 C 9 ENTER", "golf/course/9/standard"),
        ("#golf/617", "F2 R", "golf/today"),
        ("#golf/617", "F2 L LEFT ENTER", "golf/day/19890703"),
        ("#golf/617", "Q", ""),
        ("#golf/617/queens/advanced", "", "golf/617/advanced/queens"),
        ("#pyramid/617/redeals", "D", "pyramid/617/redeals"),
        ("#accordion/5/advanced", "D", "accordion/5/advanced"),
        ("#solitude/hard/17", "ALT-G S 5 ENTER", "solitude/normal/5"),
        ("#solitude/today", "", "solitude/today"),
        ("", "K", "poker"),
    ],
)
def test_the_address_names_the_game_on_the_table(link, keys, address):
    assert Tab(link).press(keys).place.link == address


def test_a_links_rule_words_overrule_setup_and_spare_a_counted_game():
    store = Tab("#pyramid/617").press("D F3 4 F10").store
    assert Tab("#pyramid/617/redeals", store=store).app.top.session.position.rules.redeals
    assert Tab("#pyramid/9/standard", store=store).game.variant.options == ()
    counted = Tab("#pyramid").press("F1 D")
    other = Tab(f"#{counted.place.link}/redeals", store=counted.store)
    assert (other.game.id, other.game.practice) == (counted.game.id, False)


@pytest.mark.parametrize("name", GAMES)
def test_each_of_two_tabs_reloads_its_own_game(name):
    first = Tab(f"#{name}/617").move()
    second = Tab(f"#{name}/today", store=first.store).move()
    assert [tab.reloaded().game for tab in (first, second)] == [first.game, second.game]


@pytest.mark.parametrize("name", GAMES)
def test_a_finished_game_comes_back_as_its_result(name):
    tab = Tab(f"#{name}/1").press("F10" if name in CARD_GAMES else solitude_line())
    Tab(f"#{name}/10", store=tab.store).move()
    assert tab.game.finished
    assert tab.reloaded().game.id == tab.game.id


@pytest.mark.parametrize("name", GAMES)
def test_a_reload_next_morning_brings_the_new_days_game_and_the_old_one_waits(name):
    days = [timedelta(0)]

    def clock():
        return now() + days[0]

    tab = Tab(f"#{name}/today", now=clock).move()
    assert tab.reloaded(now=clock).game == tab.game
    days[0] = timedelta(1)
    morning = tab.reloaded(now=clock)
    assert (morning.place.link, morning.game.id != tab.game.id) == (f"{name}/today", True)
    assert tab.game in GAMES[name].book(morning.app.files).waiting()


def test_back_closes_one_screen_at_a_time_as_esc_does():
    tab = Tab("").press("G F1 D F3 A F1")
    assert (tab.place.depth, Tab("#golf/2").place.depth) == (3, 0)
    assert "keep your changes?" in tab.back().text
    assert "Setup Menu" in tab.press("N").text
    assert look_in(tab.app.settings) == look_in(Tab("").app.settings)
    assert "Deck 15" in tab.back().text
    assert "DOS Prompt" in tab.back().text
    assert tab.place == ("", None, 0, "")


@pytest.mark.parametrize(
    "link, steps, depth, way_back",
    [
        ("", ["G"], 1, ["StartMenu"]),
        ("", ["G F7"], 1, ["StartMenu"]),
        ("", ["D", "g o l f ENTER"], 2, ["Prompt", "StartMenu"]),
        ("#golf", ["F7"], 0, ["Prompt"]),
        ("#golf", ["F10", "g o l f ENTER"], 1, ["Prompt"]),
        ("#golf", ["F10", "m e n u ENTER", "G"], 1, ["StartMenu"]),
    ],
)
def test_after_a_reload_a_game_quits_to_where_it_was_started(link, steps, depth, way_back):
    tab = Tab(link)
    for keys in steps:
        assert tab.press(keys).place  # The page reads it after each key.
    tab = tab.reloaded().reloaded()
    assert (tab.place.link, tab.place.depth) == ("golf", depth)
    assert [type(tab.back().app.top).__name__ for _ in way_back] == way_back
    assert tab.place.depth == 0


MANGLED = [
    *(f"{{}}{end}" for end in (".", ",", "!", "?", ")", ").", "]", ">", '"', "'", "”", "…", "/")),
    *(f"{{}}{end}" for end in ("*", "_", "`", "。", " ", "\u200b", "\u200e", "\ufeff", "\n")),
    *(f"{{}}{end}" for end in ("?utm_source=x", "&fbclid=A-1", "/?a=b", "#top", "](http://a.b)")),
    "\u200b{}",
]


@pytest.mark.parametrize("spelling", MANGLED)
def test_a_link_is_read_after_a_chat_has_had_it(spelling):
    assert Tab("#" + spelling.format("golf/617")).place.link == "golf/617/standard"
    look = look_in(Tab("#" + spelling.format(f"look/{CODE}")).app.settings)
    assert code_for(look) == CODE


@pytest.mark.parametrize(
    "text",
    [
        f"<https://example.com/?a=b#look/{CODE}>",
        f"See (https://example.com/#look/{CODE}?utm_source=x).",
        f"https://example.com/#look/{CODE}%E2%80%8B",
        f"“{CODE}”.",
        f"> {CODE[:12]}\r\n> {CODE[12:]}",
        f"{CODE[:7]}\u200b{CODE[7:]}",
    ],
)
def test_a_pasted_code_is_read_after_a_chat_has_had_it(text):
    tab = Tab("").press("C C")
    for key in pasted_keys(text, tab.app.top.joins_lines):
        tab.machine.send(key)
    assert code_for(look_in(tab.press("ENTER").app.settings)) == CODE


@pytest.mark.parametrize("changes", ["F1", "B SPACE"])
def test_back_asks_before_it_throws_away_a_change_of_look(changes):
    tab = Tab("").press(f"C {changes}")
    look, depth = look_in(tab.app.settings), tab.place.depth
    assert "keep your changes?" in tab.back().text
    assert (tab.back().place.depth, look_in(tab.app.settings)) == (depth, look)
    assert (tab.back().press("Y").place.depth, look_in(tab.app.settings)) == (depth - 1, look)


@pytest.mark.parametrize("keys", ["Y P", "Y S", "Y LEFT O"])
def test_after_a_reload_a_daily_game_goes_back_to_today(keys):
    tab = Tab("").press(keys)
    again = tab.reloaded().reloaded()
    assert again.place == tab.place
    assert [type(again.back().app.top).__name__ for _ in "12"] == ["TodayScreen", "StartMenu"]
