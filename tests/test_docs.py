"""The examples in the docs run, and their links lead somewhere."""

import doctest
import importlib
import re
import shlex
from pathlib import Path

import pytest

from retro.engine.solitude.challenge import UNWINNABLE
from retro.engine.solitude.rules import Mode
from tests.cli.shell import retro

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(language):
    """Each page that has any, with its blocks joined."""
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    found = {page.name: "".join(pattern.findall(page.read_text("utf-8"))) for page in PAGES}
    assert any(found.values())
    return [pytest.param(text, id=name) for name, text in found.items() if text]


@pytest.mark.parametrize("transcript", examples("console"))
def test_the_commands_print_what_is_shown(transcript, tmp_path):
    for example in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        program, *arguments = shlex.split(command)
        done = retro(tmp_path, *arguments)
        assert (program, done.returncode) == ("retro", 0), done.stderr
        printed = re.sub(" +\n", "\n", done.stdout)
        pattern = ".*".join(map(re.escape, shown.split("...")))
        assert re.fullmatch(pattern, printed, re.DOTALL), f"{command}\n{printed}"


@pytest.mark.parametrize("text", examples("pycon"))
def test_the_python_examples_hold(text):
    test = doctest.DocTestParser().get_doctest(text, {}, "docs", None, 0)
    assert doctest.DocTestRunner().run(test).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target


def test_the_programs_that_measure_and_draw_can_still_start():
    text = "\n".join(page.read_text("utf-8") for page in PAGES)
    names = set(re.findall(r"python -m ((?:tests|tools)[\w.]*\w)", text))
    assert len(names) > 20
    for name in names:
        importlib.import_module(name)


def test_the_challenge_s_answer_is_the_one_that_the_program_ships():
    (claim,) = re.findall(
        r"\*\*Hard (.*?) can't be won", (ROOT / "docs/solitude.md").read_text("utf-8")
    )
    assert tuple(map(int, re.findall(r"\d+", claim))) == UNWINNABLE[Mode.HARD]
    assert not UNWINNABLE[Mode.NORMAL]
