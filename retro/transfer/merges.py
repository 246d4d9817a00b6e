"""High scores, looks and paintings that join the player's own, instead of replacing them."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

from retro.errors import RetroError
from retro.prose import counted
from retro.storage.files import Files
from retro.storage.formats import Fields
from retro.storage.high_scores import Rows, ScoreTable
from retro.storage.kept_looks import (
    KEPT_LOOKS,
    LOOK_NAME_LENGTH,
    MOST_KEPT,
    MOST_PAINTINGS,
    KeptLook,
    join_paintings,
    keep_look,
    kept_in,
    paintings_in,
)
from retro.transfer.catalog import SCORE_TABLES
from retro.transfer.disk import Disk


class Merge(NamedTuple):
    """`run` does it, and returns the lines to print. A `warning` needs a yes first."""

    run: Callable[[], list[str]]
    warning: str = ""


def merge_for(files: Files, name: str, data: bytes) -> Merge | None:
    """None for a kind of file that can only be replaced."""
    if name == KEPT_LOOKS.name:
        return Merge(partial(_join_looks_file, files, KEPT_LOOKS.decode(data)))
    if table := SCORE_TABLES.get(name):
        return _scores(files, table, table.file.decode(data))
    return None


def _name_among(codes: dict[str, str], look: KeptLook) -> str:
    """Its own name, or that with a number: the first that is free, or that it has already."""
    endings = (f" {copy}" if copy > 1 else "" for copy in count(1))
    names = (look.name[: LOOK_NAME_LENGTH - len(ending)] + ending for ending in endings)
    return next(name for name in names if codes.get(name.casefold(), look.code) == look.code)


def _join_looks_file(files: Files, theirs: Fields) -> list[str]:
    Disk(files).refuse_if_newer(KEPT_LOOKS.name)
    lines = _add_looks(files, kept_in(theirs))
    if paintings := paintings_in(theirs):
        lines += _add_paintings(files, paintings)
    return lines


def _add_paintings(files: Files, theirs: list[bytes]) -> list[str]:
    before = paintings_in(files.load(KEPT_LOOKS))
    join_paintings(files, theirs)
    after = paintings_in(files.load(KEPT_LOOKS))
    lines = [f"{counted(len(after) - len(before), 'painting')} added to the Gallery"]
    if not set(theirs) <= set(after):
        lines.append(f"The rest are left out: {MOST_PAINTINGS} paintings are the most")
    return lines


def _add_looks(files: Files, theirs: list[KeptLook]) -> list[str]:
    codes = {look.name.casefold(): look.code for look in kept_in(files.load(KEPT_LOOKS))}
    before, notes = len(codes), []
    for look in theirs:
        name = _name_among(codes, look)
        if name.casefold() in codes:
            continue
        if len(codes) >= MOST_KEPT:
            notes.append(f"The rest are left out: {MOST_KEPT} looks are the most")
            break
        keep_look(files, look._replace(name=name))
        codes[name.casefold()] = look.code
        if name != look.name:
            notes.append(f"The name {look.name} was taken, so that look is {name}")
    return [f"{counted(len(codes) - before, 'look')} added to {KEPT_LOOKS.name}", *notes]


def _scores(files: Files, table: ScoreTable, theirs: Rows) -> Merge:
    file, with_scores = table.file, table.with_scores

    def pushed_off() -> int:
        ours = files.load(file)
        return len(set(ours) - set(with_scores(ours, theirs)))

    def run() -> list[str]:
        ours = files.load(file)
        added = len(set(with_scores(ours, theirs)) - set(ours))
        if not added:
            return [f"No rows added to {file.name}: it has them already, or better ones"]
        kept = (
            [f"The old table is kept as {Disk(files).back_up(file.name)}"] if pushed_off() else []
        )
        if cause := files.attempt(file, partial(with_scores, scores=theirs)):
            raise RetroError(f"Can't write {file.name}: {cause}")
        return [f"{counted(added, 'row')} added to {file.name}", *kept]

    losing = pushed_off()
    return Merge(run, f"This pushes {losing} of your rows off {file.name}." if losing else "")
