"""The page under a gamepad, a dragging finger, the wheel and a screen reader."""

import pytest
from playwright.sync_api import expect

from retro.textmode.geometry import Rect
from tests.e2e.browser import Profile, browser, single_file  # noqa: F401
from tests.screens.test_gamepad import TO_A_HIGH_SCORE

# By the Gamepad API's standard layout.
BUTTONS = {"A": 0, "B": 1, "X": 2, "START": 9, "UP": 12, "DOWN": 13, "LEFT": 14, "RIGHT": 15}
CONNECT = """() => {
    window.pad = {buttons: Array.from({length: 17}, () => ({pressed: false}))};
    navigator.getGamepads = () => [null, pad];
    dispatchEvent(new Event("gamepadconnected"));
}"""
PRESS = """async (number) => {
    for (const pressed of [true, false]) {
        pad.buttons[number].pressed = pressed;
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
    }
}"""


@pytest.fixture(scope="module")
def tab(browser):
    profile = Profile(browser, single_file(), has_touch=True)
    yield profile.open("")
    profile.context.close()
    assert not profile.faults


def test_a_gamepad_goes_from_the_start_menu_to_a_signed_high_score(tab):
    tab.page.evaluate(CONNECT)
    buttons = TO_A_HIGH_SCORE.split()
    for button, last in zip(buttons, ["", *buttons], strict=False):
        if button == last == "A":  # Or the second would be taken for a slip.
            tab.page.wait_for_timeout(900)
        tab.page.evaluate(PRESS, BUTTONS[button])
    assert "BA takes place 1" in tab.settle().text


def test_the_status_line_speaks_in_words_and_answers_every_key(tab):
    status = tab.page.get_by_role("status")
    tab.follow("#golf/1").press("D TAB")
    expect(status).to_have_text("Column 4, seven of spades, can go on the base, key 4.")
    first = tab.press("P").page.text_content("#status")
    again = tab.press("P").page.text_content("#status")
    assert (first.strip(), first != again) == (again.strip(), True)


def test_a_finger_drags_a_card(tab):
    tab.follow("#pyramid/2")
    session = tab.page.context.new_cdp_session(tab.page)
    start, end = (tab.middle(Rect(*tab.find(card), 2, 2)) for card in ("4♠", "9♦"))
    for kind, places in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        points = [{"x": x, "y": y} for x, y in places]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert "Score 20" in tab.settle().text


def test_the_wheel_moves_down_a_list(tab):
    before = tab.follow("#golf/3").press("F2").page.text_content("#status")
    tab.page.mouse.move(300, 300)
    tab.page.mouse.wheel(0, 100)
    expect(tab.page.get_by_role("status")).not_to_have_text(before)
