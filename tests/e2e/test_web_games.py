"""Every game in the page, under its address and its Back button. One tab serves them all."""

import re
from base64 import b64encode
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect

from retro.games import GAMES
from tests.e2e.browser import KEEP_PYTHON, Profile, browser, retro, single_file  # noqa: F401
from tests.player import Player

CARD_GAMES = [name for name, game in GAMES.items() if game.score_tables]
SECOND_RELEASE = Path(__file__).with_name("second_release_storage.json").read_text()
POKER_ADVICE = """
from retro.engine import poker
position, advice = poker.deal(1), []
for place in range(24):
    advice += [poker.caddie(position)] if place % 7 == 1 else []
    position = position.play(place)
"""
# A window's name outlasts a reload.
DAYS_AHEAD = "{ const now = Date.now; Date.now = () => now() + 864e5 * Number(window.name) }"
DEAL_AT = """(times) => times.forEach((time) => setTimeout(
    () => dispatchEvent(new KeyboardEvent("keydown", {key: "d", code: "KeyD"})), time - Date.now()
))"""
DROP = """([name, base64]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt())], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


@pytest.fixture(scope="module")
def profile(browser):
    """It begins with the localStorage that version 2's own page left."""
    profile = Profile(browser, single_file())
    profile.fill_storage(SECOND_RELEASE)
    profile.context.add_init_script(KEEP_PYTHON + DAYS_AHEAD)
    yield profile
    profile.context.close()
    assert not profile.faults


@pytest.fixture(scope="module")
def tab(profile):
    return profile.open("#prompt").skip_what_only_takes_time()


def shows(tab, words):
    expect(tab.page.locator("#screen-text")).to_contain_text(words)
    return tab.settle()


def is_at(tab, link, depth=0):
    """`depth` is how many entries of the history lie above the one that the link opened.

    The address may go on to name the rules.
    """
    tab.page.wait_for_function(
        """([link, depth]) => `${location.hash}/`.startsWith(`${link}/`)
            && history.state.index === first + depth""",
        arg=[link, depth],
    )
    return tab


def opening(tab, link):
    tab.follow(link).page.evaluate("window.first = history.state.index")
    return tab


def back(tab):
    tab.page.evaluate("""() => new Promise(done => {
        addEventListener("popstate", () => done(), {once: true});
        history.back();
    })""")
    return tab.settle()


def test_what_version_2_left_opens_whole(tab):
    assert "1 look and 0 paintings" in tab.follow("#files").command("type looks.sav").text
    assert re.search(r"1\. Eve-S +0 ", tab.command("type golf1.his").text)
    assert "Deck 13" in tab.follow("#golf/617").text
    assert re.search(r"Hole 2 of 9.*Deck 14", tab.follow("#golf/course/9").text, re.DOTALL)
    assert re.search(r"cleared or not +2 .*Holes cleared +1 ", tab.press("F7 TAB").text, re.DOTALL)
    assert re.search("Hard 3 +Tiles 47", tab.follow("#solitude").text)
    assert re.search("Normal 1 +Won", tab.press("M Y").text)
    assert "Save High Games is Off" not in tab.follow("#golf").press("F8").text


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_hinted_played_undone_and_redone_as_on_the_desktop(tab, name):
    # The page's storage has a look from version 2, and keeps that version's face.
    desk = Player("link", f"#{name}/2", browser=True, face_style="large")
    tab.follow(f"#{name}/2?utm_source=x")

    def table(text):
        return [line[:28] for line in text.split("\n")[1:-2]]

    for keys in ("H H", "UP", "H") if name in CARD_GAMES else ("H H", "A A"):
        desk.press(keys[-1] if keys == "H H" else keys)
        assert tab.press(keys).text.split("\n")[-2:] == desk.lines[-2:]
    for chord, key in (("Control+z", "U"), ("Control+y", "R")):
        before = tab.text
        tab.page.keyboard.press(chord)
        assert tab.settle().text != before
        assert table(tab.text) == table(desk.press(key).text)


def test_pokers_caddie_gives_the_same_advice_to_the_last_digit(tab):
    desktop = {}
    exec(POKER_ADVICE, desktop)
    tab.run_python(POKER_ADVICE)
    assert tab.page.evaluate("python.runPython('repr(advice)')") == repr(desktop["advice"])


@pytest.mark.parametrize("name", ["pyramid", "poker"])
def test_back_closes_a_screen_and_then_returns_to_the_last_links_result(tab, name):
    result = opening(tab, f"#{name}/9").press("F10 Y F9").text.split("\n")[0]
    is_at(tab.press("F4"), f"#{name}/9", depth=1)
    assert "Main Options" in back(tab).text
    opening(tab, f"#{name}/10").press("F3 A")
    is_at(tab, f"#{name}/10", depth=2)
    assert "Setup Menu" in back(tab).text
    is_at(tab.press("ESC"), f"#{name}/10")
    assert "Main Options" in back(tab).text
    assert tab.text.split("\n")[0] == result


def test_the_address_follows_the_table_and_each_tab_reloads_its_own_game(profile, tab):
    is_at(opening(tab, "#pyramid/5/redeals").press("D"), "#pyramid/5/redeals")
    is_at(opening(tab, "#golf/3").press("F2 D 6 1 8 ENTER D"), "#golf/618/standard")
    other = profile.open("#golf/course/10").press("D D")
    other.page.close()
    assert re.search("Deal 618.*Deck 15", tab.reload().text, re.DOTALL)


def test_a_reload_next_morning_brings_the_new_days_round_and_the_old_one_waits(tab):
    day = date.fromisoformat(tab.page.evaluate("new Date().toLocaleDateString('sv')"))
    tab.follow("#golf/today").press("D D").page.evaluate("window.name = 1")
    assert "Deck 16" in tab.reload().text
    assert tab.page.url.endswith("#golf/today")
    assert "Deck 14" in tab.follow(f"#golf/day/{day:%Y%m%d}").text
    tab.page.evaluate("window.name = 0")


def test_a_dropped_backup_is_joined_to_the_book(tab, tmp_path):
    retro("poker", "--data-dir", tmp_path, "--deal", 77, "--keys", "SPACE SPACE")
    retro("export", tmp_path / "mine.zip", "--data-dir", tmp_path)
    packed = b64encode((tmp_path / "mine.zip").read_bytes()).decode()
    tab.follow("#osmosis/4").page.evaluate(DROP, ["mine.zip", packed])
    shows(tab, "Import")
    assert "Deck 22" in tab.follow("#poker/77").text


def test_a_dropped_canvas_is_drawn_again(tab):
    picture = tab.follow("#accordion/4").picture
    tab.page.evaluate("""() => {
        const canvas = document.getElementById("screen");
        canvas.getContext("2d").reset();
        canvas.dispatchEvent(new Event("contextrestored"));
    }""")
    assert tab.picture == picture


def test_a_result_that_the_clipboard_refuses_is_shown_to_copy_by_hand(tab):
    tab.page.evaluate("""() => {
        navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
        document.execCommand = () => false;
        BUILD.address = "https://example.com/cards/";
    }""")
    tab.follow("#pyramid/today").press("F10 Y ESC C")
    field = tab.page.get_by_label("Copy this by hand")
    expect(field).to_have_value(re.compile(r"\nhttps://example.com/cards/#pyramid/day/\d+$"))
    assert "Copied" not in tab.text
    tab.page.get_by_text("Close", exact=True).click()


def test_two_tabs_that_save_at_the_same_moment_keep_every_move(profile, tab):
    tabs = [opening(tab, "#golf/925"), profile.open("#golf/course/925")]
    start = tab.page.evaluate("Date.now() + 500")
    for each in tabs:
        each.page.evaluate(DEAL_AT, [start + 60 * card for card in range(8)])
    for each in tabs:
        shows(each, "Deck 8")
    tabs[1].page.wait_for_timeout(500)  # For the last news to travel between them.
    tabs[1].page.close()
    assert "Deck 8" in tab.reload().text
    assert "Deck 8" in tab.follow("#golf/course/925").text
