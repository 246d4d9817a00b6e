"""Silencing a library that writes straight to standard output or standard error."""

import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def hushed(stream: int) -> Iterator[None]:
    with open(os.devnull, "wb") as nowhere, open(os.dup(stream), "wb") as original:
        os.dup2(nowhere.fileno(), stream)
        try:
            yield
        finally:
            os.dup2(original.fileno(), stream)
