"""The type checker catches a misspelt name of each kind that the screens use."""

import re
import subprocess
import sys
from pathlib import Path

HEADING = """\
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.storage.settings import Settings
from retro.textmode.events import alt
def use(app: App, canvas: Canvas) -> None:
"""
# Each is right with its first word, and wrong with its second.
USES = [
    ("app.preferences.change(Settings.{}, 3)", "holes", "hols"),
    ("app.preferences.change(Settings.holes, {})", "3", "'three'"),
    ("print(app.settings.{})", "card_lamp", "golf_lump"),
    ("canvas.fill(canvas.bounds, '{}')", "panel", "pannel"),
    ("Binding('{}', print)", "ENTER", "ENTR"),
    ("Binding(('ESC', alt('{}')), print)", "D", "DD"),
]


def test_only_the_misspelt_lines_are_errors(tmp_path):
    lines = [f"    {use.format(word)}" for use, *words in USES for word in words]
    (tmp_path / "uses.py").write_text(HEADING + "\n".join(lines))
    command = [sys.executable, "-m", "mypy", tmp_path / "uses.py"]
    report = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    faulted = {int(number) for number in re.findall(r"uses.py:(\d+): error", report.stdout)}
    assert faulted == {HEADING.count("\n") + 2 * (at + 1) for at in range(len(USES))}
