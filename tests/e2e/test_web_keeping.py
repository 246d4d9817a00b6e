"""What the page must not lose: the way back, the top of an answer, and the player's record."""

import pytest
from playwright.sync_api import expect

from retro.textmode.geometry import Rect
from tests.e2e.browser import KEEP_PYTHON, browser, new_profile, serving, web_build  # noqa: F401
from tests.e2e.phone import Phone, phone_options
from tests.player import Player

# Chromium, with what the page looks at to know an iPhone.
AS_AN_IPHONE = """
Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
Object.defineProperty(navigator, "userAgent", {value: "Mozilla/5.0 (iPhone)"});
navigator.standalone = %s;
if (navigator.storage) navigator.storage.persist = async () => Boolean(window.agrees);
"""


@pytest.fixture(scope="module")
def site():
    with serving(web_build() / "web") as server:
        yield f"{server}/"


def drop(tab, path):
    devtools = tab.page.context.new_cdp_session(tab.page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 99, "y": 99, "data": data})


def shows(tab, words):
    expect(tab.page.locator("#screen-text")).to_contain_text(words)
    return tab.settle()


def at_entry(tab, index):
    tab.page.wait_for_function("index => history.state.index === index", arg=index)
    return tab


def test_after_a_reload_the_way_back_is_the_same_and_has_no_idle_step(new_profile):
    tab = new_profile().open()
    assert "Deck 15" in tab.press("G").press("F1").press("D").text
    at_entry(tab.press("F7"), 2).reload()
    assert "Deck 15" in at_entry(tab, 1).text
    tab.page.evaluate("history.back()")
    shows(at_entry(tab, 0), "Card Studio")

    tab.page.evaluate("history.forward()")
    shows(at_entry(tab, 1), "Deck 15")
    assert "Card Studio" in at_entry(tab.press("Q"), 0).text

    at_entry(tab.press("Y"), 1).reload()
    assert "Card Studio" in at_entry(tab, 0).text

    tab = new_profile().open()
    at_entry(tab.press("Y").press("P"), 2).reload()
    assert "0 of 8 done" in at_entry(tab.press("Q"), 1).text


def test_on_a_phone_an_answer_is_seen_from_its_first_line(new_profile, tmp_path):
    profile = new_profile(**phone_options())
    profile.context.add_init_script(KEEP_PYTHON)
    phone = Phone(profile, "#no-game")
    phone.tab.settle()
    for line, first in (("help", "To play, type"), ("type readme.doc", "WELCOME")):
        assert phone.tap(Rect(39, 0, 1)).keyboard_is_open
        phone.commit("ver")
        phone.enter()
        assert phone.keyboard_is_open
        phone.commit(line)
        assert phone.enter().startswith(first)
        assert not phone.keyboard_is_open  # It would push the picture up.
        assert not phone.tap_on("-- More --").keyboard_is_open
        if "-- More --" in phone.text:
            phone.tap_on("Stop")

    drop(phone.tab, tmp_path)  # This page is opened from a file, so Chromium won't list a folder.
    shows(phone.tab, "won't open that folder")


def test_a_folder_is_imported_when_picked_or_dropped_and_so_are_several_files(
    new_profile, site, tmp_path
):
    def backup(name, link):
        folder = tmp_path / name
        (folder / "within").mkdir(parents=True)
        (folder / "photo.jpg").write_bytes(bytes(9_000_000))
        for file, data in Player("link", link).press("D F10").store.items():
            (folder / "within" / file).write_bytes(data)
        (folder / f"{name}.log").write_text("Normal 1\nA10-Home")
        return folder

    def pick(line, paths):
        with tab.page.expect_file_chooser() as chooser:
            tab.command("cls").command(line)
        chooser.value.set_files(paths)

    tab = new_profile(site).open("#no-game")
    pick("import /f", backup("one", "#golf/1"))
    assert "Golf: 1 game added" in shows(tab, "ONE.LOG").text
    two = backup("two", "#pyramid/2")
    pick("import", [two / "two.log", *(two / "within").iterdir()])
    assert "Pyramid: 1 game added" in shows(tab, "TWO.LOG").text

    tab.command("menu")
    drop(tab, backup("three", "#osmosis/3"))
    assert "Osmosis: 1 game added" in shows(tab, "THREE.LOG").text
    (tmp_path / "empty").mkdir()
    drop(tab, tmp_path / "empty")
    shows(tab, "Nothing was imported from EMPTY")
    (two / "big.sav").write_bytes(bytes(9_000_000))
    drop(tab, two)
    shows(tab, "TWO would unpack to over 8 MB")


def test_an_iphone_is_warned_once_and_its_games_reach_the_home_screen(new_profile, site):
    def iphone(installed, link=""):
        options = phone_options(permissions=["clipboard-read", "clipboard-write"])
        profile = new_profile(site, **options)
        profile.context.add_init_script(KEEP_PYTHON + AS_AN_IPHONE % str(installed).lower())
        return Phone(profile, link)

    def restarted(tab):
        tab.page.reload()
        tab.start().wait_for_refit()
        return tab.settle().text

    safari = iphone(installed=False)
    tab = safari.tab.settle()
    for effect in ("card_movement", "display_shuffling", "snow_removal"):  # They only take time.
        tab.run_python(f"app.preferences.change(Settings.{effect}, False)")
    assert "seven days" not in tab.press("G").press("F1").press("D").press("Q").text
    assert "seven days" not in tab.press("G").press("F10").press("Y").hurry().text
    safari.page.evaluate("history.go(-history.state.index)")
    shows(tab, "seven days")
    safari.tap_on("Copy Them")
    shows(tab, "They are copied")
    copied = safari.page.evaluate("navigator.clipboard.readText()")
    assert "seven days" not in restarted(tab)
    safari.page.evaluate("localStorage.removeItem(WARNED)")
    safari.page.add_init_script("window.agrees = true")
    assert "seven days" not in restarted(tab)
    safari.page.close()

    app = iphone(installed=True)
    shows(app.tab, "Bring Your Games")
    app.page.evaluate("navigator.clipboard.writeText('milk, eggs')")
    app.tap_on("Paste Them")
    shows(app.tab, "No games were pasted")
    app.page.evaluate("text => navigator.clipboard.writeText(text)", copied)
    app.tap_on("Paste Again")
    shows(app.tab, "Golf: 1 game added")
