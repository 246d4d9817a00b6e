"""A new game costs its own two files and one entry in the list of games."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

# Deal 1 begins J♦ 2♦ 9♥, so this plays the Two and then the Nine.
WIN = "D UP UP"


@pytest.fixture
def retro(tmp_path, monkeypatch):
    monkeypatch.setenv("RETRO_DATA_DIR", str(tmp_path / "data"))

    def run(*words):
        command = [sys.executable, "-m", "tests.made_up", *map(str, words)]
        done = subprocess.run(
            command, capture_output=True, text=True, cwd=Path(__file__).parents[1]
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return run


@pytest.mark.parametrize("columns", [80, 40])
def test_the_start_menu_lists_twelve_games_and_opens_it(retro, columns):
    menu = retro("--columns", columns, "--dump")
    assert all(title in menu for title in ("Golf", "Poker", "Climb", "Juliet"))
    assert "Score 0" in retro("--columns", columns, "--keys", "I F1", "--dump")
    assert "Today's game" in retro("--columns", columns, "--keys", "Y I", "--dump")


def test_a_link_deals_it_and_its_daily_has_a_result_card(retro):
    assert "You win, with 20" in retro("link", "#climb/1", WIN)
    assert "no star." in retro("link", "#climb/today", "UP F10 ESC")


def test_with_no_solver_it_has_no_hint_and_its_review_only_replays(retro):
    assert "Hint" not in retro("climb", "--deal", 1, "--keys", "H C", "--dump")
    review = retro("climb", "--deal", 1, "--keys", f"{WIN} F4 N B RIGHT", "--dump")
    assert ("You played it." in review, "Best Line" in review) == (True, False)
    for keys in ("?", "F3 ?", "F6", "F7", "F8", "F2 L"):
        assert retro("climb", "--keys", keys, "--dump")


def test_it_has_a_book_high_scores_and_commands(retro, tmp_path):
    assert retro("deal", "climb", 1).startswith("JD 2D 9H")
    retro("climb", "--keys", "F1 UP F10 S A ENTER")
    assert json.loads(retro("scores", "climb", "--json"))["score"] == 10
    assert json.loads(retro("history", "--json"))["moves"] == ["P"]
    retro("export", tmp_path / "a.zip")
    assert "Climb: 1 game added" in retro("import", tmp_path / "a.zip", "--data-dir", tmp_path)
    assert "Score 0" in retro("--keys", "D c l i m b ENTER F1", "--dump")
