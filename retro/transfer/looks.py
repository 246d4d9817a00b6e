"""Joining kept looks and paintings to the player's own."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain, count

from retro.prose import counted
from retro.storage.files import Files
from retro.storage.formats import Fields
from retro.storage.kept_looks import (
    KEPT_LOOKS,
    LOOK_NAME_LENGTH,
    MOST_KEPT,
    MOST_PAINTINGS,
    KeptLook,
    add_painting,
    change_gallery,
    keep_look,
    kept_in,
    paintings_in,
    was_deleted,
)
from retro.storage.settings import PAINTING_BYTES, Settings
from retro.transfer.order import covering_order

_ROOM_FOR_A_NUMBER = len(f" {MOST_KEPT}")


def join_looks(files: Files, theirs: Fields) -> list[str]:
    """Returns what was added, in words."""
    return _add_looks(files, kept_in(theirs)) + _add_paintings(files, paintings_in(theirs))


def restore_looks(files: Files, earlier: Fields) -> list[str]:
    """As `join_looks`, but for a state of our own file: what was deleted since stays deleted."""
    now = files.load(KEPT_LOOKS)
    looks = [look for look in kept_in(earlier) if not was_deleted(now, look)]
    lost = (each for each in paintings_in(earlier) if each not in paintings_in(now))
    paintings = [each for each in lost if not was_deleted(now, each)]
    return _add_looks(files, looks) + _add_paintings(files, paintings)


def keep_painting_of(files: Files, settings: Fields) -> None:
    """Settings that are about to be replaced may hold the only copy of a painted back."""
    painting = settings.get(Settings.painted_back.name, b"")
    if len(painting) == PAINTING_BYTES:
        add_painting(files, painting)


def _without_number(name: str) -> str:
    return re.sub(r"( \d+)+$", "", name)


def _identity(look: KeptLook) -> tuple[str, str]:
    """A look that was given a number on one device is still the same look."""
    stem = _without_number(look.name)[: LOOK_NAME_LENGTH - _ROOM_FOR_A_NUMBER]
    return look.code, stem.rstrip().casefold()


def _free_name(name: str, taken: Mapping[str, KeptLook]) -> str:
    stem, endings = _without_number(name), (f" {number}" for number in count(2))
    numbered = (stem[: LOOK_NAME_LENGTH - len(ending)] + ending for ending in endings)
    return next(each for each in chain([name], numbered) if each.casefold() not in taken)


def _add_looks(files: Files, theirs: Sequence[KeptLook]) -> list[str]:
    by_name = {look.name.casefold(): look for look in kept_in(files.load(KEPT_LOOKS))}
    held, before, notes = set(map(_identity, by_name.values())), len(by_name), []
    for look in theirs:
        if _identity(look) in held:
            continue
        if len(by_name) >= MOST_KEPT:
            notes.append(f"The rest are left out: {MOST_KEPT} looks are the most")
            break
        name = _free_name(look.name, by_name)
        keep_look(files, look._replace(name=name))
        by_name[name.casefold()] = look
        held.add(_identity(look))
        if name != look.name:
            notes.append(f"The name {look.name} was taken, so that look is {name}")
    added = len(by_name) - before
    return [f"{counted(added, 'look')} added to {KEPT_LOOKS.name}", *notes] if added else notes


def _add_paintings(files: Files, theirs: list[bytes]) -> list[str]:
    ours = paintings_in(files.load(KEPT_LOOKS))
    new = [painting for painting in theirs if painting not in ours]
    room = MOST_PAINTINGS - len(ours)
    fitting = [painting for painting in theirs if painting not in new[room:]]

    def joined(gallery: list[bytes]) -> list[bytes]:
        return covering_order(gallery, fitting) or min(gallery, fitting) + max(gallery, fitting)

    change_gallery(files, joined)
    lines = [f"{counted(len(new[:room]), 'painting')} added to the Gallery"] if new[:room] else []
    if new[room:]:
        lines.append(f"The rest are left out: {MOST_PAINTINGS} paintings are the most")
    return lines
