"""Runs on Pyodide at build time. Compiling is most of what a page would spend on starting.

Turns the sources in /work/program into modules.bin, and writes /work/compiled_stdlib.zip: the
bytecode of as much of the standard library as they and Pyodide can reach.
"""

import _imp
import ast
import gc
import marshal
import sys
import tomllib
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from retro.builders.reachable import imports_in, reachable, statements
from retro.builders.stand_ins import STAND_INS

_WORK = Path("/work")
# Python needs these before sitecustomize can give it the rest.
_FIRST = ("sitecustomize", "encodings", "encodings.aliases", "encodings.utf_8")
# The interpreter has these under other names.
_RENAMED = ("importlib._bootstrap", "importlib._bootstrap_external")
_AS_WRITTEN, _WITHOUT_DOCSTRINGS = 0, 2
# The flag for bytecode that is never compared with its source, and room for an unused hash.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# For each module's name, its path and its bytecode.
_Table = dict[str, tuple[str, bytes]]


def _compile(trees: dict[str, ast.Module]) -> _Table:
    table = {}
    for path, tree in sorted(trees.items()):
        level = _AS_WRITTEN if path.startswith("retro/") else _WITHOUT_DOCSTRINGS
        name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        code = compile(tree, path, "exec", dont_inherit=True, optimize=level)
        table[name] = f"{path}c", marshal.dumps(code)
    return table


def _drop_annotations(tree: ast.Module) -> None:
    """Each annotated function would have a second one made, to work its annotations out."""
    for node in statements(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns, given = None, node.args
            named = (*given.posonlyargs, *given.args, *given.kwonlyargs)
            for argument in filter(None, (*named, given.vararg, given.kwarg)):
                argument.annotation = None
        elif isinstance(node, ast.ClassDef) and "NamedTuple" in map(ast.unparse, node.bases):
            # With its fields named outright, it doesn't import annotationlib and ast to find them.
            fields = [ast.unparse(s.target) for s in node.body if isinstance(s, ast.AnnAssign)]
            node.body += ast.parse(f"__annotations__ = dict.fromkeys({fields}, object)").body


def _compile_program() -> set[str]:
    """Returns the names that it imports."""
    imported: set[str] = set()
    trees = {}
    for source in sorted(_WORK.glob("program/**/*.py")):
        path = source.relative_to(_WORK / "program")
        tree = trees[str(path)] = ast.parse(source.read_bytes(), path)
        imported.update(name for name, _ in imports_in(tree, ".".join(path.parent.parts)))
        if path.parts[0] == "retro":
            _drop_annotations(tree)
        source.unlink()
    (_WORK / "program" / "modules.bin").write_bytes(marshal.dumps(_compile(trees)))
    return imported


def main() -> None:
    gc.disable()  # It would spend a sixth of the time going through syntax trees.
    for toml in _WORK.glob("program/**/*.toml"):
        toml.write_text(marshal.dumps(tomllib.loads(toml.read_text("utf-8-sig"))).hex())
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as whole:
        paths = set(whole.namelist())

        def parse(path: str) -> ast.Module | None:
            if path in STAND_INS:
                return ast.parse(STAND_INS[path])
            return ast.parse(whole.read(path), path) if path in paths else None

        kept = reachable(_compile_program(), parse)
    table = _compile(kept)
    for name in (*_imp._frozen_module_names(), *_RENAMED):  # type: ignore[attr-defined]
        table.pop(name, None)  # It is inside the interpreter.
    # Nothing is deflated here, because gzip does better on the whole.
    with zipfile.ZipFile(_WORK / "compiled_stdlib.zip", "w") as trimmed:
        for path, code in map(table.pop, _FIRST):
            trimmed.writestr(zipfile.ZipInfo(path), _HEADER + code)
        trimmed.writestr(zipfile.ZipInfo("modules.bin"), marshal.dumps(table))
