"""A temporary folder that a test run's processes have in common."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

_VARIABLE = "RETRO_TESTS_SHARED_FOLDER"


def shared_folder():
    """The first to ask makes it and removes it, and the processes that it starts inherit it."""
    if _VARIABLE not in os.environ:
        os.environ[_VARIABLE] = tempfile.mkdtemp(prefix="retro-tests-")
        atexit.register(shutil.rmtree, os.environ[_VARIABLE])
    return Path(os.environ[_VARIABLE])
