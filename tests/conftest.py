import gc

import pytest
from hypothesis import HealthCheck, settings

from tests.remembering import remembering_searches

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
