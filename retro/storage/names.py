"""Which names are the player's files."""

import re

from retro.storage.store import Store

# In a checkout the program's source shares the folder, so only these names can be reached.
_PLAYER_FILE = r"\w[\w ().,'#+-]{0,59}\.(?:CFG|HIS|SAV|LOG|BAK|BAD)"
_WINDOWS_DEVICE = r"(?:CON|PRN|AUX|NUL|COM[\d¹²³]|LPT[\d¹²³]) *\."


def is_player_file(name: str) -> bool:
    return bool(re.fullmatch(_PLAYER_FILE, name)) and not re.match(_WINDOWS_DEVICE, name)


def player_files(store: Store) -> list[str]:
    return [name for name in store.names() if is_player_file(name)]
