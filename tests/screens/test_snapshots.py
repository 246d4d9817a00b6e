"""The text of every screen at both widths, and the colours of a few.

After a change that is meant: python3 run.py test tests/screens/test_snapshots.py --snapshot-update
"""

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from retro import __version__
from retro.screens.art.contrast import contrast
from retro.storage.settings import Settings
from tests.screens.scenes import SCENES, scene

# Between them they use nearly every role of the theme.
IN_COLOR = (
    *("menu", "menu-notice", "manual-01", "golf-title", "golf-hint-and-lamp", "golf-name"),
    *(
        "golf-setup",
        "golf-colors",
        "golf-statistics",
        "golf-round",
        "golf-review",
        "golf-1989-play",
    ),
    *("pyramid-advice", "osmosis-play", "accordion-advice", "poker-advice", "pyramid-daily"),
    *("solitude-highlight", "solitude-game-menu", "solitude-won"),
)
MONO = {0x07: ".", 0x0F: "b", 0x70: "R", 0x01: "_", 0x09: "u", 0x8F: "*"}
MONO_LEGEND = ". normal, b bright, R reverse, _ underline, u bright underline, * blinking"


class Screenshot(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    file_extension = "txt"


def plane(title, marks, width):
    """One mark a cell, so that a change lines up with its place in a diff."""
    rows = (marks[at : at + width] for at in range(0, len(marks), width))
    return [title, *(f"{y:2}|{row}|" for y, row in enumerate(rows))]


def text_of(cells):
    text = "".join(cells.lines()).replace(__version__, "#.#.#")
    return plane(f"{cells.width} columns, cursor {cells.cursor}", text, cells.width)


def colors_of(cga, mono):
    planes = {
        f"foreground, blink {cga.blink}": (f"{byte & 15:x}" for byte in cga.attributes),
        "background": (f"{byte >> 4:x}" for byte in cga.attributes),
        MONO_LEGEND: (MONO.get(byte, "?") for byte in mono.attributes),
    }
    return [line for title, marks in planes.items() for line in plane(title, "".join(marks), 80)]


def illegible(cells, has_color):
    """Letters and digits that can hardly be seen. A dialog's shadow dims some on purpose."""
    found = set()
    for character, byte in zip("".join(cells.lines()), cells.attributes, strict=True):
        if character.isascii() and character.isalnum():
            paper = byte >> 4 & (7 if cells.blink else 15)
            if contrast(byte & 15, paper) < 1.8 if has_color else byte not in MONO:
                found.add((character, hex(byte)))
    return found


@pytest.mark.parametrize("name", SCENES)
def test_screen(name, snapshot):
    """Every frame on the way to a scene is checked for text that overflows, too."""
    players = [scene(name, columns=columns) for columns in (80, 40)]
    wide, narrow = (player.cells for player in players)
    lines = [*text_of(wide), *text_of(narrow)]
    for player in players:
        assert not illegible(player.cells, has_color=True)
        player.app.preferences.try_out({Settings.display: "amber"})
        player.app.finish_animation()
        player.app.update()
        assert not illegible(player.app.canvas.cells, has_color=False)
        assert not player.app.canvas.overflows
    if name in IN_COLOR:
        lines += colors_of(wide, scene(name, "amber", columns=80).cells)
    assert "\n".join(lines) + "\n" == snapshot.use_extension(Screenshot)


def test_each_scene_that_is_kept_in_color_exists():
    assert set(IN_COLOR) <= set(SCENES)
