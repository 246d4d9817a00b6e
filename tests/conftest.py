import gc
import signal
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from retro.engine.history import History
from retro.engine.verdicts import Played
from retro.games import GAMES
from retro.screens.common.opening import screens_of
from tests.remembering import remembering_searches
from tests.shared import shared_folder

# The same examples on every run, and nothing that depends on the machine's speed.
settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_configure():
    shared_folder()  # Before any worker is started.
    # A shell's background job ignores Ctrl-C, and so would the programs that tests send it to.
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    gc.freeze()  # Or every full collection would go through all the tests and their modules.


@pytest.fixture(autouse=True, scope="module")
def _searches_remembered(request):
    """Not for the engine's own tests, where a second search may be the very point."""
    with pytest.MonkeyPatch.context() as patch:
        if request.path.parent.name != "engine":
            for name, search in remembering_searches().items():
                patch.setattr(name, search)
        yield


@pytest.fixture
def hasty_caddie(monkeypatch):
    """Golf's takes a second a hole. This one plays as the sensible player, and judges nothing."""
    golf = screens_of(GAMES["golf"]).CARD_GAME

    def play(start):
        yield
        moves = tuple(golf.entry.fair_player.play(start, Random(0).random).moves)
        return Played(History(start, moves).position.score, moves)

    hasty = golf.caddie._replace(play=play, decisions=lambda start, moves: [])
    monkeypatch.setattr(type(golf), "caddie", hasty)
