"""The fonts/ and config/ folders: inside the package once installed, beside it in a checkout."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from retro.errors import RetroError

PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (PACKAGE / "config").is_dir()
ASSETS = PACKAGE.parent if IN_CHECKOUT else PACKAGE


class AssetError(RetroError):
    """A font or a configuration file was edited into something unusable."""


def read_asset(name: str) -> str:
    try:
        return (ASSETS / name).read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise AssetError(f"{name} can't be read: {error}") from None


@cache
def config(name: str) -> dict[str, Any]:
    try:
        return tomllib.loads(read_asset(f"config/{name}.toml"))
    except tomllib.TOMLDecodeError as error:
        raise AssetError(f"config/{name}.toml: {error}") from None
