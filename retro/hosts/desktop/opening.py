"""What makes `pyxel.init` quick and quiet."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType, SimpleNamespace


@contextmanager
def hushed(stream: int) -> Iterator[None]:
    with open(os.devnull, "wb") as nowhere, open(os.dup(stream), "wb") as original:
        os.dup2(nowhere.fileno(), stream)
        try:
            yield
        finally:
            os.dup2(original.fileno(), stream)


class QuickInspect(ModuleType):
    """Stands in for `inspect`, of which `pyxel.init` asks only for its caller's folder.

    The real one takes 17 ms over that: it is large, and resolves every loaded module's path.
    """

    def __init__(self) -> None:
        super().__init__("inspect")

    def __enter__(self) -> None:
        sys.modules.setdefault("inspect", self)

    def __exit__(self, *_: object) -> None:
        if sys.modules.get("inspect") is self:
            del sys.modules["inspect"]

    def stack(self) -> list[SimpleNamespace]:
        return [SimpleNamespace(filename=__file__)] * 2

    def __getattr__(self, name: str) -> object:
        self.__exit__()  # A later Pyxel may want more.
        return getattr(import_module("inspect"), name)
