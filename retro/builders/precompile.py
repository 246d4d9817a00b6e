"""Runs on Pyodide at build time. Compiling is most of what a page would spend on starting.

Adds bytecode to /work/program, and writes /work/compiled_stdlib.zip: the standard library with
bytecode in place of the modules that Pyodide and the program import.
"""

import sys
from importlib import import_module
from pathlib import Path

_WORK = Path("/work")
# The largest parts of the standard library that nothing here can reach.
_LEFT_OUT = (
    *("_pyrepl/", "concurrent/interpreters/", "doctest", "email/", "html/", "http/", "imaplib"),
    *("mailbox", "multiprocessing/", "pdb", "pickletools", "pydoc", "tarfile", "unittest/"),
    *("wsgiref/", "xml/", "xmlrpc/"),
)


def _import_program() -> list[Path]:
    sys.path.insert(0, str(_WORK / "program"))
    sys.dont_write_bytecode = True
    sources = sorted(path.relative_to(_WORK / "program") for path in _WORK.glob("program/**/*.py"))
    for source in sources:
        import_module(".".join(source.with_suffix("").parts).removesuffix(".__init__"))
    return sources


def _compile(source: Path, known_as: str) -> Path:
    import py_compile

    # The files have no meaningful dates in a page, and never change there.
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    made = py_compile.compile(str(source), None, known_as, True, invalidation_mode=unchecked)
    return Path(str(made))


def main() -> None:
    sources = _import_program()
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    import zipfile

    for source in sources:
        _compile(_WORK / "program" / source, str(source))
    stdlib = next(path for path in sys.path if path.endswith(".zip"))
    scratch = Path("/tmp/module.py")
    # Nothing is deflated here, because gzip does better on the whole.
    with zipfile.ZipFile(stdlib) as old, zipfile.ZipFile(_WORK / "compiled_stdlib.zip", "w") as new:
        for name in old.namelist():
            if f"{stdlib}/{name}" in imported:
                scratch.write_bytes(old.read(name))
                bytecode = _compile(scratch, f"{stdlib}/{name}").read_bytes()
                new.writestr(zipfile.ZipInfo(f"{name}c"), bytecode)
            elif not name.startswith(_LEFT_OUT):
                new.writestr(zipfile.ZipInfo(name), old.read(name))


if __name__ == "__main__":
    main()
