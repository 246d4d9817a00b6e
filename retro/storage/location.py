"""Which folder the player's files live in."""

import os
from pathlib import Path

from retro.assets import ASSETS, IN_CHECKOUT
from retro.storage.folder import is_writable


def data_folder(chosen: str | None = None, program_folder: Path | None = None) -> Path:
    """`chosen` is --data-dir. The result is absolute, because Pyxel changes directory."""
    if override := chosen or os.environ.get("RETRO_DATA_DIR"):
        return Path(os.path.expanduser(override)).absolute()
    beside = program_folder or (ASSETS if IN_CHECKOUT else None)
    if beside and is_writable(beside):
        return beside
    # An upgrade wipes an installed copy's folder.
    from platformdirs import user_data_path

    return user_data_path("retro-solitaire", appauthor=False)
