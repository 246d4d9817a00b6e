"""Copies that run without the checkout: the wheel, a git URL and the .pyxapp."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile
from importlib import metadata
from pathlib import Path

import pytest
from pyxel.utils import list_imported_modules

from retro.assets import ASSETS
from tests.e2e.desktop import Window, running, wait_for, x_server
from tests.e2e.needs import require
from tests.player import best_golf_keys

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def install(folder, *requirement):
    """A new environment's folder of commands."""
    venv.create(folder, symlinks=True)
    run(*PIP, "--python", folder / "bin" / "python", "install", "--no-compile", *requirement)
    return folder / "bin"


@pytest.fixture
def source(tmp_path):
    """What git would publish of the checkout as it stands, as a repository of its own."""
    require(shutil.which("git") and (ASSETS / ".git").exists(), "needs a git checkout")
    copy = tmp_path / "source"
    for name in run("git", "ls-files", "-zco", "--exclude-standard", cwd=ASSETS).split("\0"):
        if (ASSETS / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ASSETS / name, copy / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for command in (("init",), ("add", "."), (*author, "commit", "--no-gpg-sign", "-m", "Copy")):
        run("git", *command, cwd=copy)
    return copy


@pytest.fixture
def elsewhere(tmp_path):
    """Options for running a command in an empty folder, as a user who has no files yet."""
    (tmp_path / "elsewhere").mkdir()
    env = {k: v for k, v in os.environ.items() if k not in ("RETRO_DATA_DIR", "PYTHONPATH")}
    return {"cwd": tmp_path / "elsewhere", "env": env | {"XDG_DATA_HOME": str(tmp_path / "data")}}


def assert_plays(commands, elsewhere):
    hole = run(commands / "golf", "--deal", 2, "--keys", best_golf_keys(2), "--dump", **elsewhere)
    assert "Score 0 " in hole
    game = run(commands / "solitude", "--hard", "--game", 17, "--dump", **elsewhere)
    assert "Hard 17" in game
    manual = ("--keys", "M", "--display", "amber", "--screenshot", "manual.png", "--dump")
    assert "Welcome" in run(commands / "retro", *manual, **elsewhere)
    assert os.listdir(elsewhere["cwd"]) == ["manual.png"]
    folder = Path(run(commands / "retro", "where", **elsewhere).strip())
    assert folder == Path(elsewhere["env"]["XDG_DATA_HOME"], "retro-solitaire")
    assert (folder / "GOLFPLAY.SAV").is_file()


def test_the_wheel_plays_and_has_all_that_a_build_needs(source, elsewhere, tmp_path):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", tmp_path, source)
    (wheel,) = tmp_path.glob("*.whl")
    listed = run("git", "ls-files", "retro", "config", "fonts", cwd=source).splitlines()
    wanted = {f"retro/{name.removeprefix('retro/')}" for name in listed}
    assert wanted <= set(zipfile.ZipFile(wheel).namelist())
    shutil.rmtree(source)
    commands = install(tmp_path / "env", wheel)
    assert_plays(commands, elsewhere)
    # It gathers the program and its libraries as the web build does, in a tenth of the time.
    run(commands / "retro", "build", "pyxapp", **elsewhere)
    built = zipfile.ZipFile(elsewhere["cwd"] / "dist" / "retro-solitaire.pyxapp").namelist()
    assert any(name.endswith("config/themes.toml") for name in built)


def test_an_install_from_a_git_url_plays(source, elsewhere, tmp_path):
    commands = install(tmp_path / "env", f"git+{source.as_uri()}")
    shutil.rmtree(source)
    assert_plays(commands, elsewhere)


def test_the_pyxapp_needs_only_pyxel_and_keeps_its_files_beside_it(elsewhere, tmp_path):
    run(sys.executable, "-m", "retro", "build", "pyxapp", "--out", tmp_path / "games")
    commands = install(tmp_path / "env", f"pyxel=={metadata.version('pyxel')}")
    play = [commands / "pyxel", "play", "../games/retro-solitaire.pyxapp"]
    with x_server() as desktop:
        env = elsewhere["env"] | {name: desktop[name] for name in ("DISPLAY", "SDL_AUDIODRIVER")}
        with running(play, cwd=elsewhere["cwd"], env=env, stderr=subprocess.PIPE) as process:
            window = Window(env, process)
            # The high score is written under the lock, which needs a library from inside.
            window.keys("Return space F1 F10 y s A d a Return")
            wait_for((tmp_path / "games" / "GOLF1.HIS").is_file)
            # So does reading a log.
            (tmp_path / "games" / "A.LOG").write_text("Hard 3\nA10–Home", encoding="utf-16")
            window.keys("F10 s alt+g l Return")
            window.expect("Hard 3 ", "Next: A10-Home")
            window.close()
    assert "Ada-S" in run(sys.executable, "-m", "retro", "scores", "--data-dir", tmp_path / "games")
    assert os.listdir(elsewhere["cwd"]) == []


def test_app2exe_is_shown_the_standard_modules_that_the_pyxapp_needs(tmp_path):
    run(sys.executable, "-m", "retro", "build", "pyxapp", "--out", tmp_path)
    zipfile.ZipFile(tmp_path / "retro-solitaire.pyxapp").extractall(tmp_path)
    found = list_imported_modules(str(tmp_path / "retro-solitaire" / "start.py"))["system"]
    assert {"tomllib", "zipfile", "ctypes", "importlib.metadata"} <= set(found)
