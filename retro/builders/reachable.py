"""Which modules of the standard library a page can come to import. Runs on Pyodide at build time.

Every import statement is followed, even one inside a function, but for the exceptions named here.
"""

import ast
from collections.abc import Callable, Iterable, Iterator

# No statement names these: they are imported from C, from JavaScript, or by a computed name.
_UNSTATED = (
    *("site", "warnings", "traceback", "copyreg", "asyncio", "_pyodide.docstring"),
    *("_pyodide.jsbind", "_pyodide._future_helper", "pyodide.code", "pyodide.ffi"),
    *("pyodide._package_loader", "_pyodide._core_docs", "sitecustomize"),
    *("_pylong", "numbers"),  # Arithmetic on very long integers.
)
# All of `encodings`, which has over a hundred codecs, that a log or a zip's names can be in.
_CODECS = (
    *("ascii", "cp437", "latin_1", "utf_8", "utf_8_sig"),
    *("utf_16", "utf_16_be", "utf_16_le", "unicode_escape"),
)
# The standard library imports these only for jobs that a page never gives it. One of them is
# still kept if the program imports it, or if a module can't be loaded without it.
_NEVER_CALLED_FOR = {
    # Self-tests, command lines and the interactive prompt.
    *("_pyrepl", "argparse", "doctest", "getopt", "pdb", "pprint", "pydoc", "rlcompleter"),
    *("statistics", "tracemalloc", "unittest"),
    # Other systems, processes and networks.
    *("ctypes", "multiprocessing", "socket", "subprocess", "sysconfig", "urllib"),
    # Other archives. A zip's members are refused unless they are stored or deflated.
    *("bz2", "compression", "gzip", "lzma", "py_compile", "tarfile"),
    # Pure-Python twins of modules that are built in.
    *("_pydatetime", "_pydecimal", "_pyio"),
    # Details of installed packages, pickles, parsing dates, locales and hints for syntax errors.
    *("importlib.metadata", "pickle", "_strptime", "locale", "difflib"),
}


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """Unlike ast.walk, this doesn't spend seconds on expressions."""
    for field in ("body", "orelse", "handlers", "finalbody", "cases"):
        for statement in getattr(node, field, ()):
            yield statement
            yield from statements(statement)


def imports_in(tree: ast.Module, package: str) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module's, and whether loading is certain to import it."""
    for statement in statements(tree):
        if isinstance(statement, ast.Import):
            yield from ((alias.name, statement in tree.body) for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom):
            above = package.rsplit(".", statement.level - 1)[0] if statement.level else ""
            base = ".".join(filter(None, (above, statement.module)))
            yield from ((f"{base}.{a.name}", statement in tree.body) for a in statement.names)


def _with_packages(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[:length]) for length in range(1, len(parts) + 1)]


def reachable(
    wanted: Iterable[str], parse: Callable[[str], ast.Module | None]
) -> dict[str, ast.Module]:
    """By path. `parse` is given a path such as "re/__init__.py", and gives None for no file."""
    waiting = [*wanted, *_UNSTATED, *(f"encodings.{codec}" for codec in _CODECS)]
    seen: set[str] = set()
    found = {}
    while waiting:
        for name in set(_with_packages(waiting.pop())) - seen:
            seen.add(name)
            stem = name.replace(".", "/")
            for path in (f"{stem}.py", f"{stem}/__init__.py"):
                if tree := parse(path):
                    found[path] = tree
                    package = path.rpartition("/")[0].replace("/", ".")
                    waiting += (
                        other
                        for other, certain in imports_in(tree, package)
                        if certain or _NEVER_CALLED_FOR.isdisjoint(_with_packages(other))
                    )
    return found
