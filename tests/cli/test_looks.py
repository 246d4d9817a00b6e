import json
import shutil

import pytest

from retro.assets import ASSETS
from retro.storage.look_codes import look_from
from tests.cli.shell import assert_refused, retro
from tests.storage.examples import sample


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "LOOKS.SAV").write_bytes(sample("LOOKS.SAV"))
    return tmp_path


def listed(folder):
    return [json.loads(line) for line in retro(folder, "looks", "--json").stdout.splitlines()]


def test_the_presets_are_listed_and_then_the_kept_looks(folder):
    rows = listed(folder)
    assert [row["name"] for row in rows if row["kind"] == "kept"] == ["Night owl", "Zoë ♥"]
    assert (rows[0]["name"], look_from(rows[0]["code"]).back_design) == ("Clubhouse", "weave")
    lines = retro(folder, "looks").stdout.splitlines()
    assert all(row["code"] in line for row, line in zip(rows, lines, strict=True))


def test_a_look_by_name_or_code_holds_for_one_run(folder):
    def dump(*flags):
        return retro(folder, "golf", "--deal", 1, "--dump", *flags).stdout.splitlines()[:23]

    code = next(row["code"] for row in listed(folder) if row["name"] == "Night owl")
    assert dump("--look", "night-OWL") == dump("--look", code.lower()) != dump()
    assert (dump()[10][1:8], dump("--look", "first edition")[14][1:8]) == (" 4♥   ▐", "│   4♥│")
    assert not (folder / "RETRO.CFG").exists()


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [("Paisley", "`retro looks` lists the names"), ("2222-2222-2222-2222-2222", "mistyped")],
)
def test_a_bad_look_exits_with_2(folder, wanted, cause):
    assert_refused(retro(folder, "golf", "--dump", "--look", wanted), 2, cause)


def test_a_damaged_file_is_reported_and_left_and_presets_still_work(tmp_path):
    (tmp_path / "LOOKS.SAV").write_bytes(sample("LOOKS.SAV")[:-1])
    assert_refused(retro(tmp_path, "looks"), 1, "LOOKS.SAV is damaged")
    assert retro(tmp_path, "golf", "--dump", "--look", "Casino").returncode == 0
    assert (tmp_path / "LOOKS.SAV").exists()


def test_a_bad_art_file_gives_one_line(tmp_path):
    for part in ("retro", "config", "fonts"):
        shutil.copytree(ASSETS / part, tmp_path / part)
    (tmp_path / "config/art/backs.txt").write_text("[weave]\n|#####|\n|####|\n|#####|\n")
    done = retro(tmp_path, "golf", "--deal", 1, "--dump", PYTHONPATH=str(tmp_path))
    assert_refused(done, 1, "config/art/backs.txt: line 3: a row must be 5 wide, not 4")
