"""A .pyxapp: a zip that `pyxel play` unpacks and runs, with only Pyxel installed."""

import io
import zipfile

from retro import __version__
from retro.builders.program import PLAY_LIBRARIES, library_files, program_files

_NAME = "retro-solitaire"
_TERMINAL_LIBRARIES = ("blessed", "jinxed", "wcwidth")
_DEPENDENCIES = (
    *PLAY_LIBRARIES,
    *_TERMINAL_LIBRARIES,
    "filelock",
    "platformdirs",
    "pyperclip",
    "tqdm",
)
_STARTUP = '''\
"""Pyxel runs this from a temporary folder, so only its arguments tell where the .pyxapp is."""

import sys
from pathlib import Path

from retro.cli.main import main

played = sys.argv[2:] if sys.argv[1:2] == ["play"] else []
sys.exit(main([], Path(played[0]).absolute().parent if played else None))
'''


def build() -> dict[str, bytes]:
    files = program_files(without=("retro/builders/", "retro/hosts/web/"))
    for name in _DEPENDENCIES:
        files |= library_files(name)
    files |= {"start.py": _STARTUP.encode(), ".pyxapp_startup_script": b"start.py"}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = f"title   : Retro Solitaire\nversion : {__version__}".encode()
        for name, data in files.items():
            # An entry made this way has a fixed date, so the same sources give the same file.
            archive.writestr(zipfile.ZipInfo(f"{_NAME}/{name}"), data, zipfile.ZIP_DEFLATED)
    return {f"{_NAME}.pyxapp": packed.getvalue()}
