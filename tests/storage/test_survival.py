"""Each event that docs/files.md says the files survive, caused within this process."""

import errno
import os
import tracemalloc
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from retro.storage.files import Files
from retro.storage.folder import FolderStore, read_small_file
from retro.storage.settings import SETTINGS_FILE
from retro.storage.store import DamagedError, LockedError, StoreError, TooLargeError
from retro.transfer.catalog import FORMATS
from tests.storage.examples import (
    BINARY,
    GOLF1,
    count_hole,
    envelope,
    fields,
    files_in,
    holes_counted,
    names,
    record,
    row,
    sample,
)


def link(path, target):
    with suppress(OSError):
        path.symlink_to(target)
    if os.name == "nt" and not path.is_symlink():
        pytest.skip("Wine makes no symbolic links, and Windows only with a privilege")


def test_loading_from_a_new_folder_makes_nothing_and_saving_makes_the_folder(tmp_path):
    files = files_in(tmp_path / "a" / "b")
    assert files.load(GOLF1) == ()
    assert files.store.names() == os.listdir(tmp_path) == []
    record(files, "Ann", 3)
    assert names(files_in(tmp_path / "a" / "b").load(GOLF1)) == ["Ann"]
    assert files.notices == []


def test_two_copies_keep_each_others_scores_and_games(tmp_path):
    one, two = files_in(tmp_path), files_in(tmp_path)
    for stamp, (files, name) in enumerate([(one, "Ann"), (two, "Bob"), (one, "Cy")]):
        record(files, name, 3)
        count_hole(files, stamp)
    assert names(two.load(GOLF1)) == ["Ann", "Bob", "Cy"]
    assert holes_counted(two) == 3


@pytest.mark.parametrize("name", BINARY)
def test_every_flipped_bit_and_every_cut_is_seen_as_damage(name):
    data = sample(name)
    for at in range(len(data)):
        flips = [data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :] for bit in range(8)]
        for damaged in [*flips, data[:at], data[:at] + data[at + 1 :], data + b"\0"]:
            with pytest.raises(DamagedError):
                FORMATS[name].decode(damaged)


@pytest.mark.parametrize("name", BINARY)
def test_a_damaged_file_is_moved_aside_and_play_goes_on(tmp_path, name):
    file, cut = FORMATS[name], sample(name)[:-1]
    (tmp_path / name).write_bytes(cut)
    files, refuge = files_in(tmp_path), name[:-3] + "BAD"
    assert files.load(file) == files.load(file) == file.default
    assert files.notices == [f"{name} is damaged. It was moved to {refuge}."]
    assert (tmp_path / refuge).read_bytes() == cut
    assert not (tmp_path / name).exists()


def test_another_programs_file_found_while_saving_overwrites_no_earlier_refuge(tmp_path):
    before = {"golf1.bad": b"first", "GOLF1-2.BAD": b"second", "GOLF1.HIS": b"RAY BUTI    -S 4"}
    for name, data in before.items():
        (tmp_path / name).write_bytes(data)
    files = files_in(tmp_path)
    record(files, "Ann", 3)
    assert files.notices == [
        "GOLF1.HIS is not in this program's format. It was moved to GOLF1-3.BAD."
    ]
    kept = [(tmp_path / name).read_bytes() for name in ("golf1.bad", "GOLF1-2.BAD", "GOLF1-3.BAD")]
    assert kept == list(before.values())
    assert names(files_in(tmp_path).load(GOLF1)) == ["Ann"]


def test_a_damaged_file_that_another_copy_has_just_replaced_is_kept(tmp_path):
    class Overtaken(FolderStore):
        def lock(self, name, seconds):
            record(files_in(tmp_path), "Bob", 3)
            return super().lock(name, seconds)

    (tmp_path / "GOLF1.HIS").write_bytes(b"junk")
    files = files_in(tmp_path)
    files.store = Overtaken(tmp_path)
    assert (names(files.load(GOLF1)), files.notices) == (["Bob"], [])


def test_a_file_that_another_copy_moves_in_mid_read_is_simply_absent(tmp_path):
    class Overtaken(FolderStore):
        def _find(self, name):
            path = super()._find(name)
            files_in(tmp_path).load(GOLF1)
            return path

    (tmp_path / "GOLF1.HIS").write_bytes(b"junk")
    assert Overtaken(tmp_path).read("GOLF1.HIS") is None


@pytest.mark.parametrize("name", BINARY)
def test_a_newer_file_is_left_untouched_and_play_goes_on_in_memory(tmp_path, name):
    file = FORMATS[name]
    newer, value = envelope(sample(name)[:8], b"the future", version=2), file.decode(sample(name))
    (tmp_path / name).write_bytes(newer)
    files = files_in(tmp_path)
    assert files.load(file) == file.default
    assert files.update(file, lambda _: value) == value
    files.retry()
    assert (files.load(file), files.is_saved(file)) == (value, False)
    assert (tmp_path / name).read_bytes() == newer
    assert files.notices == [
        f"{name} is from a newer version. It is left alone, and nothing is saved to it."
    ]


@pytest.mark.parametrize("below", ["", "deeper"])
def test_a_file_in_place_of_the_folder_gives_one_notice(tmp_path, below):
    (tmp_path / "data").write_text("mine")
    files = files_in(tmp_path / "data" / below)
    files.store.prepare()
    assert files.load(GOLF1) == ()
    record(files, "Ann", 3)
    assert names(record(files, "Bob", 1)) == ["Bob", "Ann"]
    count_hole(files, 1)
    assert not files.write_text("LOGTEMP.LOG", "Hard 1")
    assert len(files.notices) == 1
    assert (tmp_path / "data").read_text() == "mine"


def test_a_file_in_place_of_the_folder_gives_one_notice_in_windows_words(tmp_path, monkeypatch):
    def listdir(_folder):
        raise NotADirectoryError(20, "The directory name is invalid")

    (tmp_path / "data").touch()
    files = files_in(tmp_path / "data")
    files.store.prepare()
    monkeypatch.setattr(os, "listdir", listdir)
    files.load(GOLF1)
    record(files, "Ann", 3)
    assert files.notices == ["Can't read GOLF1.HIS: Not a directory. Play goes on."]


def test_a_folder_name_that_the_system_refuses_gives_one_notice(tmp_path):
    files = files_in(tmp_path / ("x" * 300))
    files.store.prepare()
    files.load(GOLF1)
    assert (names(record(files, "Ann", 3)), len(files.notices)) == (["Ann"], 1)


@pytest.mark.parametrize(
    "later",
    [lambda files: files.retry(), lambda files: files.update(SETTINGS_FILE, lambda same: same)],
    ids=["asked for", "another file is saved"],
)
def test_a_score_that_could_not_be_saved_is_merged_in_later(tmp_path, later):
    folder = tmp_path / "data"
    folder.touch()
    files = files_in(folder)
    record(files, "Ann", 3)
    folder.unlink()
    record(files_in(folder), "Bob", 1)
    later(files)
    assert files.is_saved(GOLF1)
    assert names(files_in(folder).load(GOLF1)) == ["Bob", "Ann"]


def test_a_lock_that_is_never_released_gives_a_notice_and_loses_nothing(tmp_path):
    files = files_in(tmp_path)
    with FolderStore(tmp_path).lock("RETRO.LCK", 0):
        record(files, "Ann", 3)
        assert not (tmp_path / "GOLF1.HIS").exists()
    assert files.notices == ["Can't save GOLF1.HIS: another copy holds the lock. Play goes on."]
    record(files, "Bob", 4)
    assert names(files_in(tmp_path).load(GOLF1)) == ["Ann", "Bob"]
    assert files.notices[1:] == ["Saving works again, and nothing was lost."]


def test_only_the_first_save_waits_for_a_lock_that_is_stuck(tmp_path):
    class Stuck(FolderStore):
        def lock(self, name, seconds):
            waits.append(seconds)
            raise LockedError

    waits, files = [], Files(Stuck(tmp_path))
    for name in "ABC":
        record(files, name, 3)
    assert waits == [0.2, 0, 0]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no mode bits for other users")
def test_another_users_lock_file_is_replaced_by_one_that_all_can_use(tmp_path, monkeypatch):
    lock, real_open = tmp_path / "RETRO.LCK", os.open
    lock.write_bytes(b"theirs")

    def open_as_another_user(path, *arguments, **options):
        """Permissions don't bind root, so the system's answer is put in."""
        if os.path.basename(path) == lock.name and lock.exists() and lock.stat().st_size:
            raise PermissionError(13, "Permission denied")
        return real_open(path, *arguments, **options)

    monkeypatch.setattr(os, "open", open_as_another_user)
    files = files_in(tmp_path)
    record(files, "Ann", 3)
    assert (names(files_in(tmp_path).load(GOLF1)), files.notices) == (["Ann"], [])
    assert lock.stat().st_mode & 0o777 == 0o666


@pytest.mark.skipif(os.name == "nt", reason="a link needs a privilege on Windows")
def test_a_lock_that_is_a_link_leaves_its_target_alone(tmp_path):
    (diary := tmp_path / "diary").write_text("Dear diary")
    (tmp_path / "RETRO.LCK").symlink_to(diary)
    files = files_in(tmp_path)
    record(files, "Ann", 3)
    assert diary.read_text() == "Dear diary"
    assert files.notices[0].startswith("Can't save GOLF1.HIS")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no flock")
@pytest.mark.parametrize(("code", "saves"), [(errno.ENOSYS, True), (errno.ENOLCK, False)])
def test_with_no_flock_it_saves_or_says_why_not(tmp_path, monkeypatch, recwarn, code, saves):
    def flock(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr("fcntl.flock", flock)
    files = files_in(tmp_path)
    record(files, "Ann", 3)
    assert (tmp_path / "GOLF1.HIS").exists() == files.is_saved(GOLF1) == saves
    assert [os.strerror(code) in notice for notice in files.notices] == ([] if saves else [True])
    assert not recwarn


@pytest.mark.parametrize("spelling", ["golf1.his", "Golf1.His"])
def test_a_file_in_another_letter_case_is_found_and_saved_to(tmp_path, spelling):
    (tmp_path / spelling).write_bytes(GOLF1.encode((row("Ann", 3),)))
    record(files_in(tmp_path), "Bob", 4)
    assert [name for name in os.listdir(tmp_path) if name.upper() == "GOLF1.HIS"] == [spelling]
    assert names(GOLF1.decode((tmp_path / spelling).read_bytes())) == ["Ann", "Bob"]
    assert "GOLF1.HIS" in FolderStore(tmp_path).names()


def test_a_file_over_1_mb_is_refused_without_being_read(tmp_path):
    path, files = tmp_path / "GOLF1.HIS", files_in(tmp_path)
    path.write_bytes(bytes(1_000_000))
    assert len(files.store.read("GOLF1.HIS")) == 1_000_000
    path.write_bytes(bytes(1_000_001))
    tracemalloc.start()
    try:
        with pytest.raises(TooLargeError):
            files.store.read("GOLF1.HIS")
        assert tracemalloc.get_traced_memory()[1] < 500_000
    finally:
        tracemalloc.stop()
    assert files.load(GOLF1) == ()
    assert files.notices == ["GOLF1.HIS is over 1 MB. It was moved to GOLF1.BAD."]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no path for a pipe")
@pytest.mark.parametrize("length", [0, 1, 2, 100, 101])
def test_a_pipe_has_no_size_and_is_read_whole_or_refused(length):
    reader, writer = os.pipe()
    with open(reader, "rb"):
        with open(writer, "wb") as pipe:
            pipe.write(bytes(length))
        if length > 100:
            with pytest.raises(TooLargeError):
                read_small_file(Path(f"/dev/fd/{reader}"), 100)
        else:
            assert read_small_file(Path(f"/dev/fd/{reader}"), 100) == bytes(length)


def test_nothing_over_1_mb_is_written(tmp_path):
    full = envelope(b"RSOLCFG\x1a", fields({"future": bytes(999_965)}))
    (tmp_path / "RETRO.CFG").write_bytes(full)
    files = files_in(tmp_path)
    files.update(SETTINGS_FILE, lambda stored: stored.updated(holes=9))
    assert files.notices == ["Can't save RETRO.CFG: it would be over 1 MB. Play goes on."]
    assert (tmp_path / "RETRO.CFG").read_bytes() == full
    assert not files.write_text("LOGTEMP.LOG", "x" * 1_000_001)


def test_only_old_temporary_files_are_cleared_away(tmp_path):
    for name in (".RETRO-old.TMP", ".RETRO-new.TMP", "MINE.TMP"):
        (tmp_path / name).touch()
        if "new" not in name:
            os.utime(tmp_path / name, (10**9, 10**9))
    record(files_in(tmp_path), "Ann", 3)
    assert {path.name for path in tmp_path.glob("*.TMP")} == {".RETRO-new.TMP", "MINE.TMP"}


@pytest.mark.parametrize("kind", ["link", "dangling link", "pipe", "folder"])
def test_what_is_not_a_plain_file_is_neither_read_nor_replaced(tmp_path, kind):
    outside, path = tmp_path / "outside", tmp_path / "data" / "GOLF1.HIS"
    table = GOLF1.encode((row("Outsider", 1),))
    outside.write_bytes(table)
    path.parent.mkdir()
    if kind.endswith("link"):
        link(path, outside if kind == "link" else tmp_path / "absent")
    elif kind == "pipe" and os.name == "nt":
        pytest.skip("Windows keeps no pipes in folders")
    else:
        (os.mkfifo if kind == "pipe" else os.mkdir)(path)
    inode, files = path.lstat().st_ino, files_in(path.parent)
    assert files.load(GOLF1) == ()
    record(files, "Ann", 3)
    assert not files.write_text("GOLF1.HIS", "text")
    assert files.notices == ["Can't read GOLF1.HIS: not a plain file. Play goes on."]
    assert "GOLF1.HIS" not in files.store.names()
    assert (path.lstat().st_ino, outside.read_bytes()) == (inode, table)
    assert not (tmp_path / "absent").exists()


def test_the_folder_itself_may_be_a_link(tmp_path):
    (tmp_path / "real").mkdir()
    link(tmp_path / "link", tmp_path / "real")
    record(files_in(tmp_path / "link"), "Ann", 3)
    assert names(files_in(tmp_path / "real").load(GOLF1)) == ["Ann"]


@pytest.mark.parametrize("name", ["", ".", "..", "../OUT.LOG", "..\\OUT.LOG", "C:OUT.LOG", "A\0"])
def test_a_name_with_a_folder_part_is_refused(tmp_path, name):
    store = FolderStore(tmp_path / "data")
    store.write("IN.LOG", b"")
    attempts = [store.read, store.describe, lambda name: store.write(name, b"")]
    for attempt in [*attempts, lambda name: store.rename("IN.LOG", name)]:
        with pytest.raises(StoreError, match="not a file name"):
            attempt(name)
    assert os.listdir(tmp_path) == ["data"]


def test_renaming_overwrites_nothing(tmp_path):
    (tmp_path / "ONE.LOG").write_text("one")
    (tmp_path / "two.log").write_text("two")
    with pytest.raises(StoreError, match=r"TWO\.LOG exists"):
        FolderStore(tmp_path).rename("ONE.LOG", "TWO.LOG")
    assert sorted(os.listdir(tmp_path)) == ["ONE.LOG", "two.log"]


@pytest.mark.parametrize("refused", [False, True])
def test_a_mac_is_asked_for_a_full_flush(tmp_path, monkeypatch, refused):
    calls = []

    def control(descriptor, command):
        calls.append(command)
        if refused:
            raise OSError("not on this disk")

    mac = SimpleNamespace(fcntl=control, F_FULLFSYNC="full")
    monkeypatch.setattr("retro.storage.folder.fcntl", mac, raising=False)
    monkeypatch.setattr("retro.storage.folder.sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("os.fsync", lambda _: calls.append("plain"))
    FolderStore(tmp_path).write("A.LOG", b"x")
    # The file first, and then its folder.
    assert calls[: 1 + refused] == ["full", "plain"][: 1 + refused]
    assert ("plain" in calls) == refused
