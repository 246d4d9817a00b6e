"""The page's Python is 32-bit and newer than the desktop's, and must give the same advice."""

import shutil
import subprocess
import sys
from pathlib import Path

import webencodings

import retro
from retro.builders.pyodide import runtime_files
from tests.e2e.needs import require

QUESTIONS = """
from retro.engine import golf
from retro.engine.golf.courses import course_deal

for hole, deck_left in enumerate((16, 14, 12, 10, 8, 6, 4, 2), 1):
    rules = golf.Rules(list(golf.Scoring)[hole % 2], queens_on_kings=hole % 4 > 1)
    position = golf.deal(course_deal(1, hole), rules)
    while len(position.deck) > deck_left:
        position = position.play(position.legal_moves()[0])
    print(golf.caddie(position))
"""
ON_PYODIDE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ indexURL: process.cwd() });
pyodide.mountNodeFS("/program", process.cwd());
pyodide.runPython("import sys; sys.path.insert(0, '/program')");
pyodide.runPython(readFileSync("questions.py", "utf8"));
"""


def test_the_page_and_the_desktop_give_the_same_advice_to_the_last_digit(tmp_path):
    require(shutil.which("node") and shutil.which("npm"), "Node.js and npm are needed")
    for name, data in runtime_files().items():
        (tmp_path / name).write_bytes(data)
    for package in (retro, webencodings):
        shutil.copytree(Path(package.__file__).parent, tmp_path / package.__name__)
    (tmp_path / "questions.py").write_text(QUESTIONS)
    (tmp_path / "ask.mjs").write_text(ON_PYODIDE)
    desktop, page = (
        subprocess.check_output(command, cwd=tmp_path, text=True, timeout=300)
        for command in ([sys.executable, "questions.py"], ["node", "ask.mjs"])
    )
    assert len(desktop.splitlines()) == 8
    assert page == desktop
