"""`retro build` when something is missing: one line, and no traceback."""

import os
import shutil
import subprocess
import sys

import pytest
from platformdirs import user_cache_path

from retro.builders import pyodide, stand_ins
from retro.builders.pyodide import VERSION
from tests.e2e.browser import web_build

TARBALL = f"pyodide-{VERSION}.tgz"


@pytest.fixture
def refusal(tmp_path):
    """Builds with an empty cache and only the given shell scripts on the PATH."""

    def build(*arguments, **tools):
        for name, script in tools.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)
        done = subprocess.run(
            [sys.executable, "-m", "retro", "build", *arguments],
            env=os.environ | {"PATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)},
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
        return done.stderr

    return build


def test_no_npm(refusal):
    assert "npm is needed to fetch Pyodide" in refusal("web")


def test_npm_fails(refusal):
    npm = "printf 'npm error code E503\\nnpm error Out to lunch\\nnpm error Advice\\n' >&2; exit 1"
    assert refusal("web", npm=npm).endswith("failed to fetch Pyodide: code E503; Out to lunch\n")


def test_neither_a_damaged_cache_nor_another_package_is_used(refusal, tmp_path):
    (tmp_path / "retro-solitaire").mkdir()
    (tmp_path / "retro-solitaire" / TARBALL).write_bytes(b"cut short")
    assert "does not have the expected checksum" in refusal("web", npm=f"echo other > {TARBALL}")


def test_with_pyodide_cached_only_node_is_needed(refusal, tmp_path):
    web_build()
    shutil.copytree(user_cache_path("retro-solitaire"), tmp_path / "retro-solitaire")
    assert "node is needed to compile the program" in refusal("web")


@pytest.mark.parametrize("target", ["web", "pyxapp"])
@pytest.mark.parametrize("out", ["file", "file/folder"])
def test_an_out_folder_that_cannot_be_made(refusal, tmp_path, target, out):
    (tmp_path / "file").touch()
    assert f"can't write to {out}: " in refusal(target, "--out", out)


def test_the_patches_on_pyodide_were_written_for_this_version():
    assert stand_ins.WRITTEN_FOR_PYODIDE == pyodide.VERSION
