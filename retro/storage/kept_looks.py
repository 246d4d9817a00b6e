"""LOOKS.SAV: the looks that the player has kept under names, and the gallery of painted backs.

A look is held as its code, so one that only a newer version can read is carried along unharmed.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from retro.storage.files import Files
from retro.storage.formats import Fields, Format, fingerprint, require
from retro.storage.settings import PAINTING_BYTES
from retro.textmode import cp437

LOOK_NAME_LENGTH = 16
# Far below the size at which a file is refused.
MOST_KEPT = MOST_PAINTINGS = 500
_DELETIONS_KEPT = 100


class KeptLook(NamedTuple):
    name: str
    code: str


def kept_in(fields: Fields) -> list[KeptLook]:
    lines = (line.partition(" ") for line in fields.text("looks").split("\n") if line)
    return [KeptLook(name, code) for code, _, name in lines]


def paintings_in(fields: Fields) -> list[bytes]:
    """The latest first."""
    cells = fields.get("paintings", b"")
    return [cells[at : at + PAINTING_BYTES] for at in range(0, len(cells), PAINTING_BYTES)]


def was_deleted(fields: Fields, kept: KeptLook | bytes) -> bool:
    """Whether the player took a look or a painting out. If not, a file that lacks it lost it."""
    return fingerprint(kept) in fields.numbers("deleted")


def _noting_deletions(before: Fields, after: Fields) -> Fields:
    still_there = {*kept_in(after), *paintings_in(after)}
    gone = [each for each in (*kept_in(before), *paintings_in(before)) if each not in still_there]
    deleted = [*before.numbers("deleted"), *map(fingerprint, gone)][-_DELETIONS_KEPT:]
    return after.updated(deleted=deleted) if gone else after


def _parse(body: bytes) -> Fields:
    fields = Fields.parse(body)
    fields.numbers("deleted")
    require(all(len(painting) == PAINTING_BYTES for painting in paintings_in(fields)))
    for name, code in kept_in(fields):
        require(0 < len(name) <= LOOK_NAME_LENGTH and all(map(cp437.is_typable, name)))
        require(code.isascii() and code.replace("-", "").isalnum())
    return fields


KEPT_LOOKS = Format("LOOKS.SAV", b"RSOLLKS\x1a", Fields(), _parse, Fields.dump)


def same_name(first: str, second: str) -> bool:
    return first.casefold() == second.casefold()


def _replace(files: Files, name: str, new: Iterable[KeptLook]) -> None:
    def change(fields: Fields) -> Fields:
        others = (kept for kept in kept_in(fields) if not same_name(kept.name, name))
        looks = sorted((*others, *new), key=lambda kept: kept.name.casefold())
        lines = "".join(f"{kept.code} {kept.name}\n" for kept in looks)
        return _noting_deletions(fields, fields.updated(looks=lines))

    files.update(KEPT_LOOKS, change)


def keep_look(files: Files, look: KeptLook) -> None:
    """In place of any that has its name."""
    _replace(files, look.name, [look])


def delete_look(files: Files, name: str) -> None:
    _replace(files, name, [])


def change_gallery(files: Files, change: Callable[[list[bytes]], list[bytes]]) -> None:
    """Each painting is held once, and those at the end make room when the gallery is full."""

    def changed(fields: Fields) -> Fields:
        gallery = list(dict.fromkeys(change(paintings_in(fields))))[:MOST_PAINTINGS]
        return _noting_deletions(fields, fields.updated(paintings=b"".join(gallery)))

    present = files.load(KEPT_LOOKS)
    if paintings_in(changed(present)) != paintings_in(present):
        files.update(KEPT_LOOKS, changed)


def add_painting(files: Files, painting: bytes) -> None:
    change_gallery(files, lambda gallery: [painting, *gallery])


def delete_painting(files: Files, painting: bytes) -> None:
    change_gallery(files, lambda gallery: [each for each in gallery if each != painting])
