"""The build is small, and still has what is imported only late.

The build itself imports every module of the program on the trimmed library. The crash report is
in test_web_page.py, and zips are in test_web_app.py.
"""

import re

from tests.e2e.browser import browser, new_profile, web_build  # noqa: F401
from tests.player import Player

LOG = "Solitude log: Hard 00003\r\nA10–Home\r\n"
NOTE_THE_START = """
addEventListener("DOMContentLoaded", () => {
    const start = run;
    run = (python, monitor) => {
        window.loaded = python.runPython("import sys; ' '.join(sys.modules)").split(" ");
        window.collecting = python.runPython("import gc; gc.isenabled()");
        start(python, monitor);
    };
});
"""
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def test_the_sizes():
    assert sum(path.stat().st_size for path in (web_build() / "web").iterdir()) <= 5_800_000
    assert (web_build() / "retro-solitaire.html").stat().st_size <= 7_700_000


def test_the_start_is_light_and_what_is_imported_late_is_there(new_profile, tmp_path):
    profile = new_profile()
    profile.context.add_init_script(NOTE_THE_START)
    tab = profile.open("#golf/course/9")
    loaded = set(tab.page.evaluate("loaded"))
    assert loaded & {"typing", "ast", "inspect", "json", "traceback"} == {"typing"}
    assert tab.page.evaluate("collecting")
    deal = Player("link", "#golf/course/9", browser=True).number("Deal")
    assert f"Deal {deal} " in tab.text
    assert "Hint: " in tab.press("H H").text

    tab.follow("#prompt")
    # Playwright can miss a chooser that opens just after it has begun to listen again.
    tab.page.on("filechooser", lambda _: None)
    for number, encoding in enumerate(ENCODINGS):
        (tmp_path / f"{number}.log").write_text(LOG, encoding=encoding, newline="")
        assert "1 file added" in tab.command("cls").upload(tmp_path / f"{number}.log").text
    for data in (b"charset=koi8-r\n\xf0\xd2\xc9", "Dear Ann".encode("utf-32"), bytes(range(255))):
        (tmp_path / "bad.log").write_bytes(data)
        assert "BAD.LOG: " in tab.command("cls").upload(tmp_path / "bad.log").text
    (tmp_path / "cut.zip").write_bytes(b"PK\3\4")
    assert "CUT.ZIP is damaged" in tab.upload(tmp_path / "cut.zip").text
    assert re.search(r"LOG .*\d-\d\d-\d\d +\d+:\d\d[ap]", tab.command("cls").command("dir").text)

    tab = new_profile().open("#golf").press("F1 F9 F10 Y F9 S")
    assert "Your name?" in tab.text
    for letter in "Иван":
        tab.page.evaluate("key => dispatchEvent(new KeyboardEvent('keydown', {key}))", letter)
    assert "Ivan" in tab.settle().text
