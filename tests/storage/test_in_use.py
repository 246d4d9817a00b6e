"""Windows refuses a file that another process has open. Its answers are put in, on any system."""

import errno
import os
from math import inf
from pathlib import Path

import pytest

from retro.storage import folder
from retro.storage.folder import FolderStore, read_small_file
from retro.storage.settings import SETTINGS_FILE
from retro.storage.store import StoreError
from tests.storage.examples import GOLF1, files_in, names, record

REFUSED = "Can't save GOLF1.HIS: it is in use or protected. Play goes on."


class Clock:
    """Only sleeping moves it, so it tells how long the program has waited."""

    now = 0.0

    def monotonic(self):
        return self.now

    time = monotonic

    def sleep(self, seconds):
        self.now += seconds
        assert self.now < 60, "the wait has no end"


def about(seconds):
    return pytest.approx(seconds, abs=0.01)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(folder, "time", clock)
    return clock


@pytest.fixture
def files(tmp_path):
    files = files_in(tmp_path)
    record(files, "Ann", 3)
    return files


@pytest.fixture
def refuse(files, clock, monkeypatch):
    """Makes a method of Path refuse GOLF1.HIS, from now until some seconds have passed."""
    monkeypatch.setattr(folder, "_WINDOWS", True)
    until = {}

    def refuse(method, seconds=inf):
        real = getattr(Path, method)

        def guarded(*arguments, **options):
            if files.store.folder / "GOLF1.HIS" in arguments and clock.now < until[method]:
                raise PermissionError(errno.EACCES, "Access is denied")
            return real(*arguments, **options)

        if method not in until:
            monkeypatch.setattr(Path, method, guarded)
        until[method] = clock.now + seconds

    return refuse


def saved(tmp_path):
    with open(tmp_path / "GOLF1.HIS", "rb") as file:
        return names(GOLF1.decode(file.read()))


@pytest.mark.parametrize("method", ["replace", "open", "lstat"])
def test_a_save_waits_for_a_file_that_is_in_use_for_a_moment(
    tmp_path, files, refuse, clock, method
):
    refuse(method, 0.1)
    record(files, "Bob", 4)
    assert (saved(tmp_path), files.notices, clock.now) == (["Ann", "Bob"], [], about(0.1))


@pytest.mark.parametrize("method", ["open", "lstat"])
def test_a_read_waits_for_a_file_that_is_being_replaced(tmp_path, refuse, method):
    refuse(method, 0.1)
    assert names(files_in(tmp_path).load(GOLF1)) == ["Ann"]


def test_a_listing_and_a_file_named_by_the_user_wait_too(tmp_path, refuse):
    refuse("lstat", 0.1)
    size = FolderStore(tmp_path).describe("GOLF1.HIS").size
    refuse("open", 0.1)
    assert len(read_small_file(tmp_path / "GOLF1.HIS")) == size


def test_a_damaged_file_is_moved_aside_once_it_is_free(tmp_path, files, refuse):
    (tmp_path / "GOLF1.HIS").write_bytes(b"junk")
    refuse("rename", 0.1)
    files.load(GOLF1)
    assert (tmp_path / "GOLF1.BAD").read_bytes() == b"junk"


def test_a_file_is_deleted_once_it_is_free(tmp_path, files, refuse):
    refuse("unlink", 0.1)
    files.store.remove("GOLF1.HIS")
    assert not (tmp_path / "GOLF1.HIS").exists()


@pytest.mark.parametrize("method", ["replace", "open"])
def test_only_the_first_key_waits_for_a_file_that_stays_in_use(
    tmp_path, files, refuse, clock, method
):
    refuse(method)
    for holes, name in enumerate(["Bob", "Cy"], 1):
        record(files, name, 4)
        files.update(SETTINGS_FILE, lambda stored, holes=holes: stored.updated(holes=holes))
    assert (saved(tmp_path), files.notices, clock.now) == (["Ann"], [REFUSED], about(0.2))
    assert names(files.load(GOLF1)) == ["Ann", "Bob", "Cy"]
    assert not list(tmp_path.glob("*.TMP"))

    refuse(method, 0)
    files.retry(patient=False)
    assert saved(tmp_path) == ["Ann", "Bob", "Cy"]

    refuse(method, 0.1)
    record(files, "Di", 5)
    assert saved(tmp_path) == ["Ann", "Bob", "Cy", "Di"]


def test_the_last_save_waits_longer(tmp_path, files, refuse):
    refuse("replace", 1.5)
    record(files, "Bob", 4)
    assert saved(tmp_path) == ["Ann"]
    files.retry()
    assert saved(tmp_path) == ["Ann", "Bob"]


def test_a_file_that_stays_in_use_reads_as_it_last_did(tmp_path, files, refuse):
    refuse("open")
    assert (names(files.load(GOLF1)), files.notices) == (["Ann"], [])
    newcomer = files_in(tmp_path)
    assert (newcomer.load(GOLF1), newcomer.notices) == ((), [REFUSED.replace("save", "read")])


def test_on_other_systems_a_refusal_is_final(files, refuse, clock, monkeypatch):
    monkeypatch.setattr(folder, "_WINDOWS", False)
    refuse("replace", 0.1)
    record(files, "Bob", 4)
    assert files.notices == ["Can't save GOLF1.HIS: Access is denied. Play goes on."]
    assert clock.now == 0


def test_a_folder_does_not_pass_for_a_file_in_use(tmp_path, refuse):
    (tmp_path / "GOLF1.HIS").unlink()
    (tmp_path / "GOLF1.HIS").mkdir()
    refuse("open")
    with pytest.raises(StoreError, match=os.strerror(errno.EISDIR)):
        read_small_file(tmp_path / "GOLF1.HIS")


def test_a_save_outlasts_a_real_reader(tmp_path, files, clock):
    """Nothing is put in here, so on Windows the refusal is the system's own."""
    with open(tmp_path / "GOLF1.HIS", "rb") as reader:
        clock.sleep = lambda _seconds: reader.close()
        record(files, "Bob", 4)
        assert reader.closed == (os.name == "nt")
    assert (saved(tmp_path), files.notices) == (["Ann", "Bob"], [])
