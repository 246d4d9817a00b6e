"""Boot, play and reload in Firefox and in WebKit."""

import pytest

from tests.e2e.browser import serving, single_file, web_build
from tests.e2e.engines import ENGINES, driving


@pytest.fixture(scope="module", params=ENGINES)
def window(request):
    with driving(request.param) as opened:
        yield opened


def test_the_single_file_plays_and_keeps_its_game(window):
    window.open(single_file() + "#golf/2").press("dd").expect("Deal 2 ", "Deck 14")
    window.reload().expect("Deal 2 ", "Deck 14")


def test_the_folder_plays_and_keeps_its_game_with_the_server_stopped(window):
    with serving(web_build()) as server:
        window.open(f"{server}/web/#solitude/hard/3").expect("Tiles 48")
        window.press("aa").expect("Tiles 47")
        window.value("void navigator.serviceWorker.ready.then(() => window.kept = true)")
        window.wait_for("window.kept")
        window.value("void setInterval(async () => window.warm = !!await findWarmStart(), 200)")
        window.wait_for("window.warm")
    window.reload().expect("Hard 3 ", "Tiles 47")
    assert window.value("performance.getEntriesByName('warm start').length") == 1
