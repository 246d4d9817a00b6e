"""Each command, for each game in the list that has it."""

import json
import re
from pathlib import Path

import pytest

from retro.engine.history import History
from retro.games import GAMES
from tests.cli.shell import assert_refused, retro

CARD_GAMES = [name for name in GAMES if name != "solitude"]
# Deal 1 of Microsoft's FreeCell begins so, and every card game deals from that pack.
FIRST_CARDS = {"JD", "2D", "9H", "JC", "5D", "7H", "7C", "5H"}


def json_lines(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def replayed(name, line, *options):
    game = GAMES[name]
    start = game.deal(line["deal"], game.variant(options))
    return History(start, map(game.engine.parse_move, line["moves"])).position


def known(file, deals):
    rows = (Path(__file__).parents[1] / "engine" / file).read_text().splitlines()[2 : 2 + deals]
    return [tuple(map(int, row.split())) for row in rows]


@pytest.mark.parametrize("name", CARD_GAMES)
def test_deal_prints_the_numbered_pack(tmp_path, name):
    done = retro(tmp_path, "deal", name, 1)
    assert (done.returncode, done.stderr) == (0, "")
    assert set(re.findall(r"\w+", done.stdout)) >= FIRST_CARDS
    assert_refused(retro(tmp_path, "deal", name, 0), 2, "not a number from 1")


@pytest.mark.parametrize("name", ["pyramid", "osmosis"])
def test_solve_agrees_with_an_independent_solver_and_its_lines_replay(tmp_path, name):
    lines = json_lines(retro(tmp_path, "solve", name, "1-3", "--json", "--jobs", 2))
    assert [list(line) for line in lines] == [["deal", "winnable", "best", "proven", "moves"]] * 3
    assert [(n["deal"], n["winnable"], n["best"]) for n in lines] == known(f"{name}_best.tsv", 3)
    assert [replayed(name, line).score for line in lines] == [line["best"] for line in lines]


@pytest.mark.parametrize(
    "name, flags, option",
    [
        ("pyramid", ["--redeals"], "redeals"),
        ("accordion", ["--scoring", "advanced"], "advanced"),
        ("freecell", ["--bakers-game"], "bakers"),
        ("klondike", ["--draw", "3"], "three"),
        ("klondike", ["--draw", "1"], "standard"),
    ],
)
def test_solve_plays_under_the_rules_given(tmp_path, name, flags, option):
    (line,) = json_lines(retro(tmp_path, "solve", name, 1, "--json", *flags))
    end = replayed(name, line, option)
    assert (line["winnable"], end.won, end.score) == (True, True, line["best"])


def test_the_poker_caddie_fills_the_square(tmp_path):
    (line,) = json_lines(retro(tmp_path, "caddie", "poker", 1, "--json"))
    assert sorted(line["moves"]) == [row + column for row in "ABCDE" for column in "12345"]
    assert replayed("poker", line).score == line["score"]


@pytest.mark.parametrize(
    "words, cause",
    [
        ("solve poker 1", "invalid choice: 'poker'"),
        ("caddie pyramid 1", "invalid choice: 'pyramid'"),
        ("solve osmosis 1 --redeals", "--redeals"),
        ("solve klondike 1 --draw 2", "invalid choice"),
        ("scores pyramid --holes 3", "Pyramid has no holes"),
        ("pyramid --daily --deal 3", "not allowed with argument --daily"),
    ],
)
def test_what_a_game_lacks_is_refused(tmp_path, words, cause):
    assert_refused(retro(tmp_path, *words.split()), 2, cause)


@pytest.mark.parametrize("name", GAMES)
def test_daily_opens_the_days_game(tmp_path, name):
    top_line = retro(tmp_path, name, "--daily", "--dump").stdout.splitlines()[0]
    assert f"today's {GAMES[name].daily}" in top_line.lower()


@pytest.mark.parametrize("name", CARD_GAMES[1:])
def test_a_game_reaches_the_history_the_statistics_and_the_high_scores(tmp_path, name):
    scorings = {"pyramid": "UP RIGHT " * 7 + "F10", "poker": "ENTER " * 24}
    scorings |= {"klondike": "D " * 24 + "F10", "freecell": "1 A 2 B 3 C 4 D F10"}
    scoring = scorings.get(name, "D F10")
    keys = f"F3 3 F10 F1 {scoring} Z o e ENTER"
    retro(tmp_path, name, "--seed", 1, "--keys", keys)
    (game,) = json_lines(retro(tmp_path, "history", "--json"))
    assert (game["game"], game["finished"]) == (name, True)
    assert replayed(name, game).score == game["score"]
    (figures,) = json_lines(retro(tmp_path, "stats", name, "--json"))
    assert (figures["played"], figures["practice"]) == (1, 0)
    (high,) = json_lines(retro(tmp_path, "scores", name, "--json"))
    assert (high["name"], high["score"]) == ("Zoe", game["score"])


def test_the_table_flag_holds_for_one_run(tmp_path):
    assert "Games Played" in retro(tmp_path, "golf", "--table", 1989, "--dump").stdout
    assert "Games Played" not in retro(tmp_path, "golf", "--dump").stdout


def test_a_freecell_board_is_solved_and_a_wrong_one_gets_one_line(tmp_path):
    board, text = tmp_path / "board.txt", retro(tmp_path, "deal", "freecell", 24).stdout
    board.write_text(text)
    (line,) = json_lines(retro(tmp_path, "solve", "freecell", "--board", board, "--json"))
    assert replayed("freecell", line | {"deal": 24}).won
    board.write_text(text.replace("4C", "4X"))
    assert_refused(retro(tmp_path, "solve", "freecell", "--board", board), 1, "line 1: '4X'")
