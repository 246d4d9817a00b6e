"""Why run.py could not set up. Nothing is installed here."""

import errno
import os
import runpy
import shutil
import subprocess
from pathlib import Path
from unittest.mock import Mock

import pytest


@pytest.fixture
def set_up(tmp_path):
    copy = shutil.copy(Path(__file__).parents[2] / "run.py", tmp_path)
    return runpy.run_path(copy)["set_up"]


@pytest.mark.parametrize("cause", [errno.EROFS, errno.EACCES, errno.ENOSPC])
def test_a_checkout_that_cannot_be_written(set_up, monkeypatch, cause):
    # Permissions would not stop root, or Windows.
    monkeypatch.setattr(os, "mkdir", Mock(side_effect=OSError(cause, os.strerror(cause))))
    with pytest.raises(SystemExit, match=rf"can't write .*\.venv: {os.strerror(cause)}\. Copy"):
        set_up("")


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("you need to install the python3-venv\npackage\nFailing", "Debian needs python3-venv."),
        ("Error: Operation not permitted: 'lib64'", "Error: Operation not permitted: 'lib64'"),
    ],
)
def test_python3_venv_is_blamed_only_when_it_is_missing(set_up, monkeypatch, said, cause):
    monkeypatch.setattr(subprocess, "run", Mock(return_value=Mock(stdout=said, stderr="")))
    with pytest.raises(SystemExit) as stop:
        set_up("")
    assert str(stop.value) == f"run.py: can't make .venv. {cause}"
