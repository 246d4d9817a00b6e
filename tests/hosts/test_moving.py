"""The warning that Safari forgets, and the way to the installed app."""

import pytest

from retro.hosts.web.moving import Moving
from retro.textmode.cells import EIGHTY_COLUMNS, FORTY_COLUMNS
from retro.transfer.zips import names_in
from tests.player import Player


class Mover:
    def __init__(self, home):
        self.home, self.warnings, self.copied = home, 0, None

    def note_warning(self):
        self.warnings += 1

    def copy(self, packed):
        self.copied = packed

    def paste(self):
        pass


def started(keys, home="Home Screen", installed=False, **options):
    store = Player("link", "#golf/1").press(keys).store
    player, mover = Player("menu", store=store, browser=True, **options), Mover(home)
    moving = Moving(player.app, mover)
    moving.begin(installed)
    return player.press(""), moving, mover


@pytest.mark.parametrize("keys, warnings", [("", 0), ("D", 0), ("D F10", 1)])
def test_only_a_player_with_a_finished_game_is_warned_and_only_once(keys, warnings):
    player, moving, mover = started(keys)
    moving.warn_if_due()
    assert (mover.warnings, len(player.app.screens)) == (warnings, 1 + warnings)


@pytest.mark.parametrize("keys, offered", [("", True), ("D", False), ("D F10", False)])
def test_the_app_offers_to_paste_until_it_has_been_played_in(keys, offered):
    player, _, mover = started(keys, installed=True)
    assert ("Paste Them" in player.text, mover.warnings) == (offered, 0)


@pytest.mark.parametrize("bounds", [EIGHTY_COLUMNS, FORTY_COLUMNS])
@pytest.mark.parametrize("home", ["Home Screen", "Dock"])
def test_the_games_are_copied_and_the_steps_are_the_devices(home, bounds):
    player, moving, mover = started("D F10", home, bounds=bounds)
    player.press("Y")
    assert "GOLFPLAY.SAV" in names_in(mover.copied)
    moving.answer("copied")
    assert f"Add to {home}" in player.press("").app.canvas.announcement


@pytest.mark.parametrize("home", ["Home Screen", ""])
def test_with_no_app_or_no_clipboard_a_zip_is_offered(home):
    player, moving, _ = started("D F10", home, bounds=FORTY_COLUMNS)
    if home:
        player.press("Y")
        moving.answer("not copied")
    (download,) = player.press("Y").app.take_requests()
    assert "GOLFPLAY.SAV" in names_in(download.data)
