"""retro build"""

import re
import tempfile
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from retro.builders import pyxapp, web
from retro.cli.output import say
from retro.errors import RetroError


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise RetroError(f"can't write to {path}: {cause}") from None


def _remove_old_parts(out: Path, built: dict[str, bytes]) -> None:
    """An earlier web build's parts have other names, so they were not overwritten."""
    for path in out.glob("web/*.bin") if "web/index.html" in built else ():
        name = path.relative_to(out).as_posix()
        if web.PART_FILE.fullmatch(name) and name not in built:
            with _writing(path):
                path.unlink()


def run(args: Namespace) -> int:
    if args.address and args.target != "web":
        raise RetroError("--address is only for the web build")
    if args.address and not re.fullmatch(r"https?://[^\s#/][^\s#]*", args.address):
        raise RetroError("--address needs a whole address with no #, such as https://example.com/")
    out = Path(args.out)
    with _writing(out):  # Find out now, and not after the slow part.
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
    try:
        files = web.build(args.address) if args.target == "web" else pyxapp.build()
    except OSError as error:
        raise RetroError(f"the build failed: {error}") from None
    sizes: dict[str, int] = {}
    for name, data in files.items():
        with _writing((out / name).parent):
            (out / name).parent.mkdir(exist_ok=True)
        with _writing(out / name):
            (out / name).write_bytes(data)
        product = name.partition("/")[0]
        sizes[product] = sizes.get(product, 0) + len(data)
    _remove_old_parts(out, files)
    for product, size in sizes.items():
        say(f"{out / product}  {size / 1e6:.1f} MB")
    return 0
