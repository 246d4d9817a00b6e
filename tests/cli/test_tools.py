import json
import os
import signal
import subprocess
from datetime import date
from unittest.mock import ANY

import psutil
import pytest

from retro.engine import golf, solitude
from retro.engine.history import History
from tests.cli.shell import RETRO, assert_refused, environment, retro
from tests.e2e.desktop import wait_for


def objects(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_deal_prints_the_layouts(tmp_path):
    board = retro(tmp_path, "deal", "golf", 1).stdout.splitlines()
    assert board[1:3] == ["Foundations: TH", "JD 5H KH AS 4H"]
    stacks = retro(tmp_path, "deal", "solitude", 1, "--hard").stdout.splitlines()
    assert (len(board), stacks[4:]) == (9, ["E: MAY SEP MAR OCT MAR NOV APR SEP SEP"])


def test_solve_golf_prints_lines_that_reach_the_best_in_order(tmp_path):
    flags = ("--json", "--jobs", 2, "--scoring", "advanced", "--queens-on-kings")
    done = retro(tmp_path, "solve", "golf", "1-40", *flags)
    answers = objects(done)
    assert [answer["deal"] for answer in answers] == list(range(1, 41))
    assert list(answers[0]) == ["deal", "winnable", "best", "moves"]
    for answer in answers:
        start = golf.deal(answer["deal"], golf.Rules(golf.Scoring.ADVANCED, True))
        moves = [0 if move == "D" else int(move) for move in answer["moves"]]
        assert History(start, moves).position.score == answer["best"]
    assert done.stderr.startswith("Solved 40 in")


def test_solve_golf_reads_a_board(tmp_path):
    board = retro(tmp_path, "deal", "golf", 2).stdout
    retyped = board.lower().replace(" t", " 10").replace("\n", "\r\n")
    (answer,) = objects(retro(tmp_path, "solve", "golf", "--board", "-", "--json", stdin=retyped))
    assert (answer["deal"], answer["winnable"], answer["best"]) == (None, True, 0)
    (tmp_path / "b.txt").write_text(board.replace("QD", "QC"))
    refused = retro(tmp_path, "solve", "golf", "--board", "b.txt")
    assert_refused(refused, 1, "b.txt: doubled: QC; missing: QD")


@pytest.mark.parametrize(("scoring", "now", "best"), [("standard", 1, 0), ("advanced", 8, 5)])
def test_a_game_in_progress_is_scored_as_a_whole_hole(tmp_path, scoring, now, best):
    # Advanced: 14 cards dealt cost 7, and clearing the layout takes off the 2 that are left.
    board = "Foundations: 3S\nTalon: 9C KD\n\n\n4H\n\n\n\n\n"
    flags = ("--board", "-", "--json", "--scoring", scoring)
    done = retro(tmp_path, "solve", "golf", *flags, stdin=board)
    assert objects(done) == [{"deal": None, "winnable": True, "best": best, "moves": ["3"]}]
    assert done.stderr.startswith(f"A game in progress, at score {now}. Out of play: AC AD")


def test_solve_solitude_writes_logs_that_verify_accepts(tmp_path):
    answers = objects(
        retro(tmp_path, "solve", "solitude", "16-18", "--hard", "--json", "--logs", "w")
    )
    assert list(answers[1]) == ["mode", "game", "winnable", "moves", "expanded"]
    assert (answers[1]["mode"], answers[1]["game"], answers[1]["winnable"]) == ("hard", 17, True)
    logs = sorted((tmp_path / "w").iterdir())
    assert [log.name for log in logs] == ["HAR00016.LOG", "HAR00017.LOG", "HAR00018.LOG"]
    assert logs[1].read_text().splitlines()[1:-1] == answers[1]["moves"]
    assert retro(tmp_path, "verify", *logs).returncode == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Normal 1\nA10-Home\n", "x.log: not a win: Normal 1 ends without WIN"),
        (b"Normal 1\n\nA10-Home\nWIN", "x.log: line 4: WIN with 47 tiles left"),
        (b"Normal 1\nA10+\x1b[2J", "x.log: line 2: malformed move"),
        (b"Normal 1\nA10-C", "x.log: line 2: illegal move"),
        (b" " * 1_000_001, "x.log is over 1 MB"),
        (None, "x.log: No such file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_verify_names_the_file_the_line_and_the_cause(tmp_path, content, cause):
    won = solitude.Log(solitude.Mode.NORMAL, 1, solitude.solve(solitude.deal(1)).moves, won=True)
    (tmp_path / "good.log").write_text(solitude.format_log(won))
    if content:
        (tmp_path / "x.log").write_bytes(content)
    done = retro(tmp_path, "verify", "x.log", "good.log")
    assert_refused(done, 1, cause)
    assert done.stdout.startswith("good.log: Normal 1 is won")


def test_scores_and_where(tmp_path):
    retro(tmp_path, "golf", "--keys", "F3 3 4 F10 F1 D D F10 é ENTER")
    row = {"name": "é", "score": 36, "scoring": "advanced", "holes": 1, "date": str(date.today())}
    assert objects(retro(tmp_path, "scores", "--json")) == [row]
    assert objects(retro(tmp_path, "scores", "--json", "--holes", 2)) == []
    (tmp_path / "GOLF9.HIS").write_bytes(b"1989")
    done = retro(tmp_path, "scores")
    assert_refused(done, 1, "GOLF9.HIS is not in this program's format")
    assert " 1. é-A " in done.stdout
    assert retro(tmp_path, "where").stdout == f"{tmp_path}\n"
    assert retro(tmp_path, "where", "--data-dir", "sub").stdout == f"{tmp_path / 'sub'}\n"


@pytest.mark.skipif(os.name == "nt", reason="these are POSIX signals")
@pytest.mark.parametrize(("how", "status"), [("ctrl-c", 130), ("closed pipe", 0), ("kill", -9)])
def test_solve_stops_cleanly_and_leaves_no_worker(tmp_path, how, status):
    with subprocess.Popen(
        [*RETRO, "solve", "golf", "1-2147483647", "--jobs", "2"],
        env=environment(tmp_path),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as solver:
        for _ in range(40):
            solver.stdout.readline()
        workers = psutil.Process(solver.pid).children()
        if how == "closed pipe":
            solver.stdout.close()
        elif how == "kill":
            solver.kill()
        else:
            os.killpg(solver.pid, signal.SIGINT)
        assert solver.wait(60) == status
        assert b"Traceback" not in solver.stderr.read()
    assert len(workers) >= 2
    wait_for(lambda: not any(map(is_at_work, workers)))


def is_at_work(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_history_prints_both_books_newest_first_and_writes_nothing(tmp_path):
    assert objects(retro(tmp_path, "history", "--json")) == []
    retro(tmp_path, "golf", "--deal", 1, "--keys", "D 4 F10")
    retro(tmp_path, "solitude", "--game", 17, "--hard", "--keys", "B B")
    common = {"date": str(date.today())}
    assert objects(retro(tmp_path, "history", "--json")) == [
        common
        | {"game": "solitude", "finished": False, "mode": "hard", "number": 17}
        | {"aided": False, "moves": ["B10-Home"]},
        common
        | {"game": "golf", "finished": True, "practice": True, "level": "any"}
        | {"holes": [{"deal": 1, "moves": ["D", "4"], "score": 34}], "code": ANY},
    ]
    (tmp_path / "SOLIPLAY.SAV").write_bytes(b"1995")
    done = retro(tmp_path, "history")
    assert_refused(done, 1, "SOLIPLAY.SAV is not in this program's format")
    assert "Golf       Deal 1            Made 34, best 6" in done.stdout
    assert (tmp_path / "SOLIPLAY.SAV").read_bytes() == b"1995"
