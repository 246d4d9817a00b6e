"""A .pyxapp: a zip that `pyxel play` unpacks and runs, with only Pyxel installed."""

import ast
import io
import sys
import sysconfig
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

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


def never_called():
    """`pyxel app2exe` bundles the standard modules that are named here. It finds no others."""
{imports}


played = sys.argv[2:] if sys.argv[1:2] == ["play"] else []
sys.exit(main([], Path(played[0]).absolute().parent if played else None))
'''


def _imported(sources: Iterable[bytes]) -> Iterator[str]:
    for source in sources:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module
                names = (f"{node.module}.{alias.name}" for alias in node.names)
                yield from filter(_is_standard_submodule, names)


def _is_standard(name: str) -> bool:
    return name.partition(".")[0] in sys.stdlib_module_names


def _is_standard_submodule(name: str) -> bool:
    path = Path(sysconfig.get_path("stdlib"), *name.split("."))
    return path.is_dir() or path.with_suffix(".py").is_file()


def _startup(files: dict[str, bytes]) -> bytes:
    sources = (data for name, data in files.items() if name.endswith(".py"))
    modules = sorted(set(filter(_is_standard, _imported(sources))))
    return _STARTUP.format(imports="\n".join(f"    import {name}" for name in modules)).encode()


def build() -> dict[str, bytes]:
    files = program_files(without=("retro/builders/", "retro/hosts/web/"))
    for name in _DEPENDENCIES:
        files |= library_files(name)
    files |= {"start.py": _startup(files), ".pyxapp_startup_script": b"start.py"}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = f"title   : Retro Solitaire\nversion : {__version__}".encode()
        for name, data in files.items():
            # An entry made this way has a fixed date, so the same sources give the same file.
            archive.writestr(zipfile.ZipInfo(f"{_NAME}/{name}"), data, zipfile.ZIP_DEFLATED)
    return {f"{_NAME}.pyxapp": packed.getvalue()}
