"""Closed and full streams, and other surroundings that are not the program's fault."""

import errno
import os
import shlex
import signal
import subprocess
import sys
from unittest.mock import Mock

import psutil
import pytest

from retro.cli import output
from retro.errors import RetroError
from tests.cli.shell import RETRO, assert_refused, environment
from tests.e2e.desktop import wait_for
from tests.engine.examples import DEAL_1, NORMAL_1_LOG

posix = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell and signals")
full_device = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "good.log").write_bytes(NORMAL_1_LOG.encode())
    (tmp_path / "bad.log").write_text("Hard 1\nFlip A")
    (tmp_path / "GOLF9.HIS").write_bytes(b"1989")
    (tmp_path / "SOLIPLAY.SAV").write_bytes(b"1995")
    yield tmp_path
    assert not (tmp_path / "CRASH.TXT").exists()


def shell(folder, line, **extra):
    return subprocess.run(
        line.replace("retro", shlex.join(RETRO)),
        shell=True,
        cwd=folder,
        env=environment(folder, **{"PYTHONUNBUFFERED": ""} | extra),
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("verify good.log bad.log", 1),
        ("verify bad.log good.log", 1),
        ("scores", 1),
        ("history", 1),
        ("deal golf 0", 2),
        ("verify good.log", 0),
        ("solve golf 1-2147483647 --jobs 1", 0),
        ("--help", 0),
    ],
)
def test_a_closed_pipe_neither_hides_a_failure_nor_makes_one(folder, command, status):
    reader, writer = os.pipe()
    os.close(reader)
    env = environment(folder, PYTHONUNBUFFERED="")
    with open(writer, "wb") as pipe:
        done = subprocess.run(
            RETRO + command.split(), cwd=folder, env=env, stdout=pipe, stderr=pipe, timeout=120
        )
    assert done.returncode == status


@pytest.mark.parametrize("platform", ["win32", "linux"])
def test_only_on_windows_is_an_invalid_argument_a_closed_pipe(monkeypatch, tmp_path, platform):
    with (tmp_path / "out").open("wb") as file:
        stdout = Mock(fileno=file.fileno)
        stdout.buffer.write.side_effect = OSError(errno.EINVAL, "Invalid argument")
        monkeypatch.setattr(output, "sys", Mock(platform=platform, stdout=stdout))
        monkeypatch.setattr(os, "get_blocking", lambda _: True, raising=False)
        if platform == "win32":
            assert output.say("text") is False
        else:
            with pytest.raises(RetroError, match="can't be written: Invalid argument"):
                output.say("text")


@posix
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("retro solve golf 1 >&-", "the output can't be written: it is closed"),
        ("retro solve golf 1-4 --jobs 2 <&- >&-", "the output can't be written: it is closed"),
        ("retro --version >&-", "the output can't be written: it is closed"),
        ("retro where 1<good.log", "the output can't be written: Bad file descriptor"),
        pytest.param("retro verify good.log >/dev/full", "No space left", marks=full_device),
        pytest.param("retro --help >/dev/full", "No space left", marks=full_device),
        ("ulimit -f 1; PYTHONUNBUFFERED=1 retro golf --help >out", "File too large"),
        ("retro solve golf --board - <&-", "standard input is closed"),
        ("retro verify - 0>out", "standard input can't be read"),
        ("mkdir x; cd x; rmdir ../x; retro where --data-dir y", "directory no longer exists"),
        ("ulimit -n 12; retro solve golf 1-4 --jobs 2", "Too many open files. Try --jobs 1"),
    ],
)
def test_what_the_shell_has_taken_away_is_named(folder, line, cause):
    assert_refused(shell(folder, line), 1, cause)


@posix
@pytest.mark.parametrize(
    "line",
    [
        "retro {} <&- 2>&-",
        pytest.param("retro {} 2>/dev/full", marks=full_device),
        "mkdir x; cd x; rmdir ../x; retro {}",
    ],
)
def test_what_is_not_needed_is_not_missed(folder, line):
    done = shell(folder, line.format("solve golf 1-2 --jobs 2"))
    assert [row[:7] for row in done.stdout.splitlines()] == ["Deal 1:", "Deal 2:"]
    assert done.returncode == 0


@posix
def test_a_complaint_with_nowhere_to_go_stays_out_of_the_output(folder):
    done = shell(folder, "retro verify bad.log 2>&-")
    assert (done.returncode, done.stdout) == (1, "")


@posix
def test_input_that_is_set_not_to_wait_is_waited_for(monkeypatch):
    reader, writer = os.pipe()
    os.set_blocking(reader, False)

    def read(_):
        assert os.get_blocking(reader)
        return DEAL_1.encode()

    monkeypatch.setattr(sys, "stdin", Mock(fileno=lambda: reader, buffer=Mock(read=read)))
    assert output.read_input("-") == DEAL_1.encode()
    assert not os.get_blocking(reader)
    os.close(reader)
    os.close(writer)


# Python runs this as it starts. It holds each worker there until the test has pressed Ctrl-C.
SLOW_START = """
import os, sys, time
if "--multiprocessing-fork" in sys.argv:
    open("starting", "w").close()
    while not os.path.exists("pressed"):
        time.sleep(0.01)
    open("survived", "w").close()
"""


@posix
@pytest.mark.parametrize("command", ["solve", "caddie"])
def test_ctrl_c_while_the_workers_start_prints_no_traceback(folder, command):
    (folder / "sitecustomize.py").write_text(SLOW_START)
    path = os.pathsep.join(filter(None, (str(folder), os.environ.get("PYTHONPATH"))))
    with subprocess.Popen(
        [*RETRO, command, "golf", "1-1000", "--jobs", "2"],
        cwd=folder,
        env=environment(folder, PYTHONPATH=path),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as program:
        wait_for((folder / "starting").exists)
        # The workers first, or the parent might end them before they could complain.
        for worker in psutil.Process(program.pid).children():
            worker.send_signal(signal.SIGINT)
        (folder / "pressed").touch()
        try:
            wait_for((folder / "survived").exists)
        finally:
            os.killpg(program.pid, signal.SIGINT)
        said = program.communicate(timeout=60)[1].decode()
    assert (program.returncode, said[:14], said.count("\n")) == (130, "Stopped after ", 1), said
