"""What makes `pyxel.init` quick and quiet."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from threading import Thread
from types import ModuleType, SimpleNamespace

from retro.hosts.desktop.requirements import x11_connections


@contextmanager
def hushed(stream: int) -> Iterator[None]:
    with open(os.devnull, "wb") as nowhere, open(os.dup(stream), "wb") as original:
        os.dup2(nowhere.fileno(), stream)
        try:
            yield
        finally:
            os.dup2(original.fileno(), stream)


@contextmanager
def driver_loading() -> Iterator[None]:
    """Load X11's graphics driver on another core, while the body makes the first screen.

    That is a third of `pyxel.init`, which lets no Python run beside it. Any question to GLX
    does it. The body must leave X11 and the environment alone, and its standard error is lost.
    """
    if not x11_connections:
        yield
        return
    ask = ctypes.CDLL("libGL.so.1").glXQueryExtensionsString
    loading = Thread(target=ask, args=(x11_connections[-1], 0))
    with hushed(2):  # A driver complains of each thing that it tries in vain.
        loading.start()
        try:
            yield
        finally:
            loading.join()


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
