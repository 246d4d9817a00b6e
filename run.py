#!/usr/bin/env python3
"""Play from a fresh clone: `python3 run.py [ARGS]`. Run the tests: `python3 run.py test`.

Makes .venv when it is missing or pyproject.toml has changed, and then runs `retro ARGS` in it.
"""

import os
import sys

ROOT = os.path.dirname(os.path.realpath(__file__))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, *(("Scripts", "python.exe") if os.name == "nt" else ("bin", "python")))
STAMP = os.path.join(VENV, "installed.txt")
OLDEST_PYTHON = (3, 11)


def read(path: str) -> str:
    try:
        with open(path, encoding="utf-8") as file:
            return file.read()
    except OSError:
        return ""


def tell(message: str) -> None:
    """A closed or full standard error must neither stop the program nor spoil its output."""
    from contextlib import suppress

    with suppress(OSError):
        os.write(2, f"{message}\n".encode())


def require_writable() -> None:
    """By trying, since Windows calls every folder writable."""
    try:
        os.makedirs(VENV, exist_ok=True)
        open(STAMP, "a").close()
    except OSError as error:
        sys.exit(
            f"run.py: can't write {VENV}: {error.strerror}. "
            "Copy the checkout to a folder that you can write, or install it with pipx"
        )


def set_up(extra: str) -> None:
    # A stamp is written last, so an install that was cut short is done again.
    wanted = ROOT + "\n" + read(os.path.join(ROOT, "pyproject.toml")) + extra
    if read(STAMP).startswith(wanted) and os.path.exists(PYTHON):
        return
    import subprocess

    require_writable()
    tell("Setting up .venv. This happens once.")
    install = [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e"]
    for command, failure in (
        ([sys.executable, "-m", "venv", VENV], "can't make .venv."),
        ([*install, f".{extra}"], "can't install the dependencies. Is the network up?"),
    ):
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
        if done.returncode:
            said = (done.stderr + done.stdout).strip()
            cause = ["Debian needs python3-venv."] if "python3-venv" in said else said.splitlines()
            sys.exit(" ".join((f"run.py: {failure}", *cause[-1:])))
    # As pip does for an installed copy. It keeps the start quick where Python may not cache.
    subprocess.run([PYTHON, "-m", "compileall", "-q", "retro"], cwd=ROOT, capture_output=True)
    with open(STAMP, "w", encoding="utf-8") as file:
        file.write(wanted)


def main() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("run.py: Retro Solitaire needs Python 3.11 or later")
    if sys.argv[1:2] == ["test"]:
        set_up("[dev]")
        os.chdir(ROOT)
        command = [PYTHON, "-m", "pytest", *sys.argv[2:]]
    else:
        set_up("")
        # -P keeps the working directory's files from being taken for modules.
        command = [PYTHON, "-P", "-m", "retro", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(PYTHON, command)
    import subprocess

    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"run.py: {error}")
