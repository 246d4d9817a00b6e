"""What the page must not lose: the way back, the top of an answer, and the player's record."""

from playwright.sync_api import expect

from retro.textmode.geometry import Rect
from tests.e2e.browser import KEEP_PYTHON, browser, new_profile  # noqa: F401
from tests.e2e.phone import Phone, phone_options


def shows(tab, words):
    expect(tab.page.locator("#screen-text")).to_contain_text(words)
    return tab.settle()


def at_entry(tab, index):
    tab.page.wait_for_function("index => history.state.index === index", arg=index)
    return tab


def test_after_a_reload_the_way_back_is_the_same_and_has_no_idle_step(new_profile):
    tab = new_profile(reduced_motion="reduce").open()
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


def test_on_a_phone_an_answer_is_seen_from_its_first_line(new_profile):
    profile = new_profile(reduced_motion="reduce", **phone_options())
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
