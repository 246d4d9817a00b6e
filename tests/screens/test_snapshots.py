"""The characters and attributes of every screen.

After a change that is meant: python3 run.py test tests/screens/test_snapshots.py --snapshot-update
"""

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from retro import __version__
from tests.screens.scenes import SCENES, scene

MONO = {0x07: ".", 0x0F: "b", 0x70: "R", 0x01: "_", 0x09: "u", 0x8F: "*"}
MONO_LEGEND = ". normal, b bright, R reverse, _ underline, u bright underline, * blinking"


class Screenshot(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    file_extension = "txt"


def described(cells, has_color):
    """Planes of one mark a cell, so that a change lines up with its place in a diff."""
    text = "".join(cells.lines()).replace(__version__, "#.#.#")
    planes = {f"characters (cursor {cells.cursor}, blink {cells.blink})": text}
    if has_color:
        planes["foreground"] = "".join(f"{byte & 15:x}" for byte in cells.attributes)
        planes["background"] = "".join(f"{byte >> 4:x}" for byte in cells.attributes)
    else:
        planes[MONO_LEGEND] = "".join(MONO.get(byte, "?") for byte in cells.attributes)
    width, lines = len(cells.lines()[0]), []
    for title, marks in planes.items():
        rows = (marks[at : at + width] for at in range(0, len(marks), width))
        lines += [title, *(f"{y:2}|{row}|" for y, row in enumerate(rows))]
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("columns", [80, 40])
@pytest.mark.parametrize("display", ["cga", "amber"])
@pytest.mark.parametrize("name", SCENES)
def test_screen(name, display, columns, snapshot):
    cells = scene(name, display, columns=columns).cells
    assert described(cells, display == "cga") == snapshot.use_extension(Screenshot)
