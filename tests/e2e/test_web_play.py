"""Both games in Chromium, from the single file and from the folder."""

import json
import re
import threading

import pytest
from PIL import Image
from playwright.sync_api import expect

from retro.engine import solitude
from retro.screens.cards.studio.color_screen import ColorScreen
from retro.screens.games.solitude.layout import layout_for
from retro.storage.look import look_in
from retro.storage.look_codes import code_for
from retro.storage.settings import factory_settings
from retro.textmode.cells import EIGHTY_COLUMNS
from tests.e2e.browser import browser, new_profile, retro, serving, web_build  # noqa: F401
from tests.e2e.desktop import wait_for
from tests.player import Player, best_golf_keys, solitude_clicks, solitude_keys


@pytest.fixture(params=["single file", "folder"])
def address(request):
    if request.param == "single file":
        yield None
    else:
        with serving(web_build().parent) as server:
            yield f"{server}/{web_build().name}/web/"


def deal_number(tab):
    return int(re.search(r"Deal (\d+)", tab.text)[1])


def test_solitude_is_won_by_mouse_and_its_log_is_verified(new_profile, tmp_path):
    tab = new_profile().open()
    tab.press("S ALT-O L ALT-G S 1 ENTER")
    moves = solitude.solve(solitude.deal(1)).moves
    for made, move in enumerate(moves):
        for click in solitude_clicks([move], right_button=made % 2):
            tab.click(*click)
    assert "You won Normal 1" in tab.hurry().text
    log = tab.follow("#no-game").export("nor00001.log", tmp_path)
    assert f"NOR00001.LOG: Normal 1 is won in {len(moves)} moves" in retro("verify", log)


def test_a_score_colours_and_a_game_survive_a_reload(new_profile, address):
    tab = new_profile(address, reduced_motion="reduce" if address else "no-preference").open()
    tab.press("G SPACE F3 3 C F10 F1 F9")
    tab.press(best_golf_keys(deal_number(tab)) + " F9")
    assert "0 for 1 hole is a high score" in tab.text
    factory_colors = tab.press("A d a ENTER F3 A").picture
    my_colors = tab.press("F3 F3 F6 ENTER A").picture
    assert my_colors != factory_colors
    table = tab.press("ENTER F10 F1 D").text.split("\n")[:-1]

    tab.reload()
    assert tab.text.split("\n")[:-1] == table
    assert re.search(r"1\. Ada-S +0 ", tab.press("F8").text)
    assert tab.press("ENTER F3 A").picture == my_colors
    assert tab.press("ALT-D").picture == factory_colors


def test_the_canvas_equals_pyxels_picture(new_profile, tmp_path):
    tab = new_profile(viewport={"width": 1440, "height": 1080}).open()
    screens = (
        ("#golf/2", "F9", ("golf", "--deal", 2)),
        ("#solitude/hard/17", "F9", ("solitude", "--hard", "--game", 17)),
        ("#golf/2", "F3 A", ("golf", "--deal", 2)),
    )
    for mode, display in (("co80", "cga"), ("amber", "amber")):
        tab.follow("#no-game").command(f"mode {mode}")
        for link, keys, arguments in screens:
            flags = (
                "--display",
                display,
                "--monitor",
                "tube",
                "--data-dir",
                tmp_path,
                "--keys",
                keys,
            )
            text = retro(*arguments, *flags, "--dump", "--screenshot", tmp_path / "pyxel.png")
            tab.follow(link).press(keys)
            assert tab.text + "\n" == text
            assert tab.picture == Image.open(tmp_path / "pyxel.png").convert("RGB")


def test_high_scores_travel_both_ways_and_bad_files_are_refused(new_profile, tmp_path):
    desk, away = tmp_path / "desk", tmp_path / "away"
    retro("golf", "--data-dir", desk, "--keys", "F3 3 F10 F1 F10 Z o é ENTER")
    tab = new_profile().open("#golf").press("F1 F10 Y S W e b ENTER F10")
    assert "added to GOLF1.HIS" in tab.upload(desk / "GOLF1.HIS").text
    assert "Zoé-S" in tab.command("type golf1.his").text
    tab.export("golf1.his", away)
    scores = retro("scores", "--json", "--data-dir", away).splitlines()
    assert {json.loads(line)["name"] for line in scores} == {"Zoé", "Web"}

    (tmp_path / "big.log").write_bytes(b"\n" * 3_000_000)
    assert "BIG.LOG is over 1 MB" in tab.upload(tmp_path / "big.log").text
    (tmp_path / "golf2.his").write_bytes(b"not a table")
    assert "That can't be GOLF2.HIS" in tab.upload(tmp_path / "golf2.his").text


def test_a_log_is_read_in_every_encoding(new_profile, tmp_path):
    tab = new_profile().open("#no-game")
    for number, encoding in enumerate(("utf-8", "utf-8-sig", "utf-16", "cp1252")):
        (tmp_path / f"{number}.log").write_text("From Zoë\r\nHard 3\r\nA10–Home", encoding)
        tab.command("cls").upload(tmp_path / f"{number}.log")
        assert re.search("From Zo.*Hard 3.*A10.Home", tab.command(f"type {number}.log").text, re.S)


def test_two_tabs_that_record_at_the_same_instant_keep_both_scores(new_profile):
    frozen, thaw = threading.Event(), threading.Event()

    def hold(path):
        if path.endswith("?hold"):
            frozen.set()
            thaw.wait()

    with serving(web_build() / "web", hold) as server:
        profile = new_profile(f"{server}/")
        first = profile.open("#golf").press("F3 3 6 F10")  # A covered tab is slow to wipe.
        second = profile.open("#golf")
        first.press("F1 F10 Y ESC")  # Or the other tab would be asked to sign this game.
        second.press("F1 F10 Y B o b")
        first.press("S A n n")
        # While a tab waits like this, it hears nothing of what another writes.
        second.page.evaluate("""() => { setTimeout(() => {
            const request = new XMLHttpRequest();
            request.open("GET", "?hold", false);
            request.send();
            dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", code: "Enter"}));
        }) }""")
        # Playwright lets the request through only while it is being called.
        wait_for(lambda: first.text and frozen.is_set())
        first.press("ENTER")
        thaw.set()
        expect(second.page.locator("#status")).to_contain_text("Bob takes place")

        def both_are_listed(tab):
            table = tab.press("F8").text
            tab.press("ENTER")
            return "Ann-S" in table and "Bob-S" in table

        wait_for(lambda: both_are_listed(first) and both_are_listed(second))


def test_links_open_their_deals_and_a_bad_one_is_shown_as_text(new_profile):
    tab = new_profile().open("#golf/617")
    assert deal_number(tab) == 617
    assert "Hard 17" in tab.follow("#solitude/hard/17").text
    tab.press("ALT-G S 1 8 ENTER")
    assert "Normal 18" in tab.reload().text
    tab.follow("#<img src=x> é€")
    assert "The link #<img src=x> é? names no game." in tab.text
    assert tab.page.locator("img").count() == 0
    assert "names no game" in tab.follow("#%E0%").text


def test_the_caddie_a_daily_round_a_dragged_tile_and_a_looks_link(new_profile, tmp_path):
    profile = new_profile(
        works_in_background=True,
        permissions=["clipboard-read", "clipboard-write"],
    )
    keys = " ".join(best_golf_keys(2).split()[:6]) + " C"
    advice = retro("golf", "--deal", 2, "--data-dir", tmp_path, "--keys", keys, "--dump")
    assert "Expect to make" in advice
    tab = profile.open("#golf/2")
    assert tab.press(keys).text + "\n" == advice

    assert "One star for" in tab.follow("#golf/today").text
    tab.press("F10 Y F1 F10 Y F1 F10 Y C")
    expect(tab.page.locator("#screen-text")).to_contain_text("Copied")
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    assert re.search(rf"105.*\n{re.escape(profile.address)}#golf/day/\d+$", copied, re.DOTALL)

    start, layout = solitude.deal(1), layout_for(EIGHTY_COLUMNS)
    move = next(m for m in start.legal_moves() if isinstance(m, solitude.Transfer))
    moved = Player("solitude", 1).press(solitude_keys(start, [move]))
    other = (move.stack + 1) % 5  # The drag must not take this highlighted tile in its place.
    top = layout.tile(other, len(start.stacks[other]) - 1)
    tab.follow("#solitude/normal/1").page.mouse.click(*tab.middle(top))
    tab.page.mouse.move(*tab.middle(layout.tile(*move[:2])))
    tab.page.mouse.down()
    tab.page.mouse.move(*tab.middle(layout.stack(move.to)), steps=4)
    tab.page.mouse.up()
    names = [layout.stack(stack).y + 2 for stack in range(5)]
    lines = tab.settle().text.split("\n")
    assert [lines[row] for row in names] == [moved.lines[row] for row in names]

    link = "#look/" + code_for(look_in(factory_settings())._replace(face_style="large"))
    desk = Player("link", link, browser=True).press("F9")
    assert isinstance(desk.app.top, ColorScreen)
    assert tab.follow(link).text == desk.text
