import errno
import os
import sys
from pathlib import Path

import pytest

from retro.storage import folder, location
from retro.storage.location import data_folder


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("RETRO_DATA_DIR", raising=False)
    for name in ("HOME", "USERPROFILE", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))


def test_a_checkout_keeps_its_files_at_its_top_whatever_the_working_directory(monkeypatch):
    monkeypatch.setenv("RETRO_DATA_DIR", "")
    assert data_folder() == Path(__file__).resolve().parents[2]


def test_a_packed_program_keeps_its_files_beside_it(tmp_path):
    assert data_folder(program_folder=tmp_path) == tmp_path


def test_the_flag_outranks_the_variable_which_outranks_the_rest(tmp_path, monkeypatch):
    monkeypatch.setenv("RETRO_DATA_DIR", "~/saves")
    assert data_folder(None, tmp_path) == tmp_path / "home" / "saves"
    assert data_folder("relative", tmp_path) == tmp_path / "relative"


@pytest.fixture
def users_folder(tmp_path):
    if sys.platform == "win32":
        return Path(os.environ["LOCALAPPDATA"], "retro-solitaire")
    if sys.platform != "linux":
        pytest.skip("names the data folders of Linux and Windows")
    return tmp_path / "home" / "retro-solitaire"


def test_an_installed_copy_uses_the_users_data_folder(users_folder, monkeypatch):
    monkeypatch.setattr(location, "IN_CHECKOUT", False)
    assert data_folder() == users_folder


def test_a_program_in_a_read_only_folder_uses_the_users_data_folder(
    tmp_path, users_folder, monkeypatch
):
    # Permissions don't bind root, so the system's answer is put in.
    monkeypatch.setattr(folder, "_WINDOWS", False)
    monkeypatch.setattr("os.access", lambda _path, mode: not mode & 2)
    assert data_folder() == data_folder(None, tmp_path) == users_folder


def test_on_windows_a_folder_is_tried_and_left_as_it_was(tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "_WINDOWS", True)
    assert (data_folder(None, tmp_path), os.listdir(tmp_path)) == (tmp_path, [])


@pytest.mark.parametrize(("code", "moves"), [(errno.EACCES, True), (errno.ENOSPC, False)])
def test_on_windows_a_folder_that_refuses_a_file_is_read_only_unless_it_is_full(
    tmp_path, users_folder, monkeypatch, code, moves
):
    def refuse(*_arguments):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(folder, "_WINDOWS", True)
        patch.setattr(os, "open", refuse)
        assert data_folder(None, tmp_path) == (users_folder if moves else tmp_path)
