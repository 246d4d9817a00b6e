"""Runs on Pyodide at build time. Compiling is most of what a page would spend on starting.

Turns the sources in /work/program into bytecode, and writes /work/compiled_stdlib.zip: the
bytecode of as much of the standard library as they and Pyodide can reach.
"""

import ast
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from retro.builders.reachable import imports_in, reachable

_WORK = Path("/work")
# Pyodide imports these as it starts, for an event loop and a package installer that the page
# never uses. They would bring in a third of the library. What they import from JavaScript stays,
# since Pyodide takes an image of its memory only if Python holds just those references.
_STAND_INS = {
    "asyncio/__init__.py": "",
    "pyodide/webloop.py": (
        "from pyodide_js._api import scheduleCallback\ndef _initialize_event_loop(): pass"
    ),
    "pyodide/_package_loader.py": (
        "from pyodide_js import loadedPackages\n"
        "from pathlib import Path\nSITE_PACKAGES = DSO_DIR = Path('/lib')\n"
        "def init_loaded_packages(): pass"
    ),
}
# These are inside the interpreter.
_FROZEN = ("importlib/_bootstrap.py", "importlib/_bootstrap_external.py", "zipimport.py")
_AS_WRITTEN, _WITHOUT_DOCSTRINGS = 0, 2
# The flag for bytecode that is never compared with its source, and room for an unused hash.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def _bytecode(tree: ast.Module, path: str) -> bytes:
    level = _AS_WRITTEN if path.startswith("retro/") else _WITHOUT_DOCSTRINGS
    return _HEADER + marshal.dumps(compile(tree, path, "exec", dont_inherit=True, optimize=level))


def _compile_program() -> set[str]:
    """Returns the names that it imports."""
    imported: set[str] = set()
    for source in sorted(_WORK.glob("program/**/*.py")):
        path = source.relative_to(_WORK / "program")
        tree = ast.parse(source.read_bytes(), path)
        imported.update(name for name, _ in imports_in(tree, ".".join(path.parent.parts)))
        source.with_suffix(".pyc").write_bytes(_bytecode(tree, str(path)))
        source.unlink()
    return imported


def main() -> None:
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as whole:
        paths = set(whole.namelist())

        def parse(path: str) -> ast.Module | None:
            if path in _STAND_INS:
                return ast.parse(_STAND_INS[path])
            return ast.parse(whole.read(path), path) if path in paths else None

        kept = reachable(_compile_program(), parse)
    # Nothing is deflated here, because gzip does better on the whole.
    with zipfile.ZipFile(_WORK / "compiled_stdlib.zip", "w") as trimmed:
        for path in sorted(kept.keys() - _FROZEN):
            trimmed.writestr(zipfile.ZipInfo(f"{path}c"), _bytecode(kept[path], path))
