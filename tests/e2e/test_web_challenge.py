"""A game goes from the page to a terminal, and the reply comes back."""

from playwright.sync_api import expect

from tests.e2e.browser import browser, new_profile  # noqa: F401
from tests.e2e.terminal import RETRO, on_terminal, turn_effects_off
from tests.e2e.test_terminal_kinds import offers_to
from tests.player import best_golf_keys


def test_a_challenge_goes_from_the_page_to_a_terminal_and_back(new_profile, tmp_path):
    profile = new_profile(permissions=["clipboard-read", "clipboard-write"])
    tab = profile.open("#golf/2").press(best_golf_keys(2)).hurry().press("V").command("Zoe")
    screen = tab.page.locator("#screen-text")
    expect(screen).to_contain_text("Copied")
    sent = tab.page.evaluate("navigator.clipboard.readText()")

    turn_effects_off(tmp_path)
    with on_terminal(*RETRO, "--data-dir", tmp_path) as terminal:
        terminal.answer("Klondike", f'\x1b[200~"{sent}".\x1b[201~')
        terminal.answer("Zoe made 0", "d")
        terminal.answer("Deck 15", "\x1b[21~")  # F10
        terminal.answer("End It", "y")
        terminal.answer("Zoe wins", "v")
        terminal.wait_for(lambda: offers_to(terminal))
        (reply,) = offers_to(terminal)
        terminal.send("\x03")

    tab.follow("#vs/" + reply.partition("#vs/")[2].split()[0])
    expect(screen).to_contain_text("made 35 with these cards")  # No card of the 35 was played.
