"""What makes the folder an app that can be installed, and that starts with no network."""

import hashlib
import json
from base64 import b64encode

from retro.builders.icons import FULL, MASKABLE, icon
from retro.games import GAMES

_BEZEL = "#202224"
_APPLE_ICON = "apple-touch-icon.png"
# Each icon's name, size and purpose.
_ICONS = (
    ("icon-192.png", 192, "any"),
    ("icon-512.png", 512, "any"),
    ("icon-maskable.png", 512, "maskable"),
)
HEAD = f"""\
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="{_APPLE_ICON}">
<meta name="theme-color" content="{_BEZEL}">"""


def launcher_files() -> dict[str, bytes]:
    """The manifest and its icons. Every address is relative, so any path can serve them."""
    titles = ", ".join(game.title for game in GAMES.values())
    manifest = {
        "name": "Retro Solitaire",
        "short_name": "Solitaire",
        "description": f"{titles} on an imitated IBM PC text screen",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _BEZEL,
        "theme_color": _BEZEL,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, size, purpose in _ICONS
        ],
    }
    return {
        **{name: icon(size, FULL if use == "any" else MASKABLE) for name, size, use in _ICONS},
        _APPLE_ICON: icon(180, FULL),
        "manifest.json": json.dumps(manifest, indent=1).encode(),
    }


def packing_list(build_id: str, parts: dict[str, bytes], others: list[str]) -> bytes:
    """build.json, which tells the service worker what a whole build is."""
    checksums = {
        name: f"sha256-{b64encode(hashlib.sha256(data).digest()).decode()}"
        for name, data in parts.items()
    }
    return json.dumps({"id": build_id, "parts": checksums, "others": others}, indent=1).encode()
