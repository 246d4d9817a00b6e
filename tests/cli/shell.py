"""The program as a script sees it."""

import os
import subprocess
import sys

RETRO = [sys.executable, "-m", "retro"]


def environment(folder, **extra):
    inherited = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
    return inherited | {"RETRO_DATA_DIR": str(folder)} | extra


def retro(folder, *arguments, stdin=None, **extra):
    """Run in a folder that also takes the player's files. There is no display."""
    return subprocess.run(
        [*RETRO, *map(str, arguments)],
        cwd=folder,
        env=environment(folder, **extra),
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def assert_refused(done, status, cause):
    assert done.returncode == status, done.stderr
    assert done.stderr.count("\n") == 1, done.stderr
    assert cause in done.stderr
