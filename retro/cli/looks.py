"""retro looks, and --look. They only read: a damaged file is reported, and left where it is."""

import json
from argparse import Namespace

from retro.cli.arguments import UsageError
from retro.cli.output import say
from retro.errors import RetroError
from retro.screens.cards.studio.presets import presets
from retro.storage.files import Files
from retro.storage.folder import FolderStore
from retro.storage.kept_looks import KEPT_LOOKS, LOOK_NAME_LENGTH, KeptLook, kept_in
from retro.storage.look import settings_for
from retro.storage.look_codes import CodeError, code_for, look_from
from retro.storage.settings import Values
from retro.storage.store import Store
from retro.transfer.mending import join_copies


def _presets() -> list[KeptLook]:
    return [KeptLook(preset.name, code_for(preset.look)) for preset in presets()]


def _kept(store: Store) -> list[KeptLook]:
    files = Files(store, read_only=True)
    files.load(KEPT_LOOKS)
    if files.notices:
        raise RetroError(files.notices[0])
    join_copies(files)
    return kept_in(files.load(KEPT_LOOKS))


def _code_named(name: str, looks: list[KeptLook]) -> str | None:
    """Letter case never matters. Spaces and dashes do only where they tell two names apart."""

    def bare(text: str) -> str:
        return text.casefold().replace(" ", "").replace("-", "")

    alike = [look for look in looks if bare(look.name) == bare(name)]
    exact = [look for look in alike if look.name.casefold() == name.casefold()]
    return next((look.code for look in exact + alike), None)


def flags_for(wanted: str, store: Store) -> Values:
    try:
        return settings_for(look_from(wanted))
    except CodeError as error:
        cause = str(error)
    try:
        looks = _presets() + _kept(store)
    except RetroError:
        if not _code_named(wanted, _presets()):
            raise
        looks = _presets()  # A preset needs nothing from the damaged file.
    if code := _code_named(wanted, looks):
        try:
            return settings_for(look_from(code))
        except CodeError as error:
            raise UsageError(f"argument --look: {wanted}: {error}") from None
    if len(wanted) <= LOOK_NAME_LENGTH:
        cause = "`retro looks` lists the names."
    raise UsageError(f"argument --look: {wanted[:100]!r} is no look's name or code. {cause}")


def _list(looks: list[KeptLook], kind: str, as_json: bool) -> None:
    for name, code in looks:
        row = {"name": name, "code": code, "kind": kind}
        say(json.dumps(row) if as_json else f"{name:<{LOOK_NAME_LENGTH}}  {kind:<6}  {code}")


def run(args: Namespace) -> int:
    _list(_presets(), "preset", args.json)
    _list(_kept(FolderStore(args.folder)), "kept", args.json)
    return 0
