"""The clipboard on Windows and macOS, with a stand-in for pyperclip's two functions."""

from types import SimpleNamespace

import pyperclip
import pytest

from retro.hosts.desktop import clipboard
from retro.hosts.desktop.window import ABILITIES
from retro.screens.framework.outside import CopyLink
from tests.player import Player


@pytest.fixture
def held(monkeypatch):
    """All that has been on the clipboard."""
    texts = [""]
    monkeypatch.setattr(clipboard, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(pyperclip, "copy", texts.append)
    monkeypatch.setattr(pyperclip, "paste", lambda: texts[-1])
    return texts


def copy_the_code():
    player = Player("golf", abilities=ABILITIES).press("F3 A C").send("TAB")
    clipboard.copy(player.app, *player.app.take_requests())
    return player.press("")


def test_a_look_is_copied_as_its_bare_code(held):
    assert "Copied." in copy_the_code().text
    assert held[-1] == "29UE-KZS2-222H-QJA3-KFZJ"


def test_a_result_is_copied_with_the_way_to_play_it(held):
    clipboard.copy(Player("golf").app, CopyLink("golf/day/19890704", "Total 12."))
    assert held[-1] == (
        "Total 12.\n#golf/day/19890704\n"
        "To play, paste this message at Retro Solitaire's start menu."
    )


def busy(*_):
    raise pyperclip.PyperclipException("Error calling OpenClipboard")


@pytest.mark.parametrize("failing_copy", [busy, lambda text: None])
def test_a_copy_that_fails_is_not_called_copied(held, monkeypatch, failing_copy):
    monkeypatch.setattr(pyperclip, "copy", failing_copy)
    text = copy_the_code().text
    assert "Copy this by hand:" in text and "Copied" not in text
    assert text.count("29UE-KZS2-222H-QJA3-KFZJ") == 2


def test_only_the_first_line_is_pasted_and_a_busy_clipboard_pastes_nothing(held, monkeypatch):
    held.append(" echo Zoë\r\ndel *.*\r\n")
    player = Player("prompt")
    clipboard.paste(player.machine)
    monkeypatch.setattr(pyperclip, "paste", busy)
    clipboard.paste(player.machine)
    assert player.press("").text.rstrip().endswith(">echo Zoë")
