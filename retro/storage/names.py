"""Which names are the player's files."""

import re

from retro.storage.store import Store

# In a checkout the program's source shares the folder, so only these names can be reached.
_STEM = r"\w[\w ().,'#+-]{0,59}"
_WINDOWS_DEVICE = r"(?:CON|PRN|AUX|NUL|COM[\d¹²³]|LPT[\d¹²³]) *\."


def _is_named(name: str, extensions: str) -> bool:
    fits = re.fullmatch(rf"{_STEM}\.(?:{extensions})", name)
    return bool(fits) and not re.match(_WINDOWS_DEVICE, name)


def is_player_file(name: str) -> bool:
    return _is_named(name, "CFG|HIS|SAV|LOG|BAK|BAD")


def may_be_a_copy(name: str) -> bool:
    """Of games, scores or looks. Sync tools add words of any length, on either side of the dot."""
    put_aside = name.endswith((".BAK", ".BAD", ".DEL", ".TMP", ".ZIP"))
    return bool(re.match(r"[^.].*\.(?:SAV|HIS)\b", name)) and not put_aside


def is_zip_name(name: str) -> bool:
    """A zip is not one of the player's files, or each export would hold the last."""
    return _is_named(name, "ZIP")


def player_files(store: Store) -> list[str]:
    return [name for name in store.names() if is_player_file(name)]
