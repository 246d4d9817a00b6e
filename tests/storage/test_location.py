import sys
from pathlib import Path

import pytest

from retro.storage import location
from retro.storage.location import data_folder

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="names Linux's data folder")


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


@linux_only
def test_an_installed_copy_uses_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(location, "IN_CHECKOUT", False)
    assert data_folder() == tmp_path / "home" / "retro-solitaire"


@linux_only
def test_a_program_in_a_read_only_folder_uses_the_users_data_folder(tmp_path, monkeypatch):
    # Permissions don't bind root, so the system's answer is put in.
    monkeypatch.setattr("os.access", lambda _path, mode: not mode & 2)
    assert data_folder() == data_folder(None, tmp_path) == tmp_path / "home" / "retro-solitaire"
