"""The page around the games: loading, failures, the picture's size, keys, sound and the clock."""

import re
import shutil
import threading
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.e2e.browser import browser, new_profile, serving, web_build  # noqa: F401

# A display that refreshes only when the test says so, at the rate that the test chooses.
MANUAL_DISPLAY = """
let time = 0, waiting;
window.requestAnimationFrame = (callback) => { waiting = callback; };
window.refresh = (hertz) => {
    waiting(time = (time || performance.now()) + 1000 / hertz);
    return document.getElementById("screen-text").ariaBusy === "true";
};
"""
WATCH_TEXT = """
window.seen = [];
new MutationObserver(() => {
    const text = document.getElementById("screen-text")?.textContent;
    if (text && text !== seen.at(-1)) seen.push(text);
}).observe(document, {childList: true, subtree: true});
"""


def failure(tab):
    message = tab.page.get_by_role("alert")
    expect(message).to_be_visible()
    return message.text_content()


def test_the_single_file_carries_the_licences():
    page = (web_build() / "retro-solitaire.html").read_bytes()
    assert b"Mozilla Public License, v. 2.0" in page
    assert b"PYTHON SOFTWARE FOUNDATION LICENSE" in page
    inside = "emscripten musl expat libffi hacl* zstandard libmpdec mersenne bzip2 zlib sqlite"
    words = page[: page.index(b"</details>")].decode().lower()
    assert [name for name in inside.split() if name not in words] == []


def test_the_memory_count_follows_the_download(new_profile):
    arrives = threading.Event()
    with serving(web_build() / "web", lambda path: "stdlib" in path and arrives.wait()) as server:
        profile = new_profile(f"{server}/")
        profile.context.add_init_script(WATCH_TEXT)
        tab = profile.visit()
        expect(tab.page.locator("#screen-text")).to_contain_text(re.compile(r"4\d\d KB OK"))
        assert tab.picture.getbbox()
        assert "Starting" not in tab.text
        arrives.set()
        seen = tab.settle().page.evaluate("seen")
    counts = [int(count) for count in re.findall(r"(\d+) KB OK", "".join(seen))]
    assert counts == sorted(counts)
    assert (counts[0], counts[-1]) == (0, 640)


def test_each_failure_to_load_is_explained(new_profile, tmp_path):
    whole = (web_build() / "retro-solitaire.html").read_bytes()
    (tmp_path / "cut.html").write_bytes(whole[: len(whole) // 2])
    assert "damaged or incomplete" in failure(new_profile((tmp_path / "cut.html").as_uri()).visit())

    folder = shutil.copytree(web_build() / "web", tmp_path / "web")
    assert "needs a web server" in failure(new_profile((folder / "index.html").as_uri()).visit())

    old = new_profile()
    old.context.add_init_script("delete window.WebAssembly")
    assert "too old" in failure(old.visit())
    (tmp_path / "old.html").write_bytes(whole.replace(b"class Monitor", b"newer syntax", 1))
    older = new_profile((tmp_path / "old.html").as_uri())
    assert "needs Safari 16.4" in failure(older.visit())
    older.faults.clear()

    with serving(folder) as server:
        (program,), (wasm,) = folder.glob("program.*"), folder.glob("*.wasm.*")
        shutil.copy(program, wasm)
        assert "Python could not start" in failure(new_profile(f"{server}/").visit())

        program.unlink()
        profile = new_profile(f"{server}/")
        assert f"{program.name} did not arrive" in failure(profile.visit())
        profile.context.close()
        assert "404" in profile.faults.pop()


def test_blocked_storage_gets_a_notice_and_a_bug_gets_its_traceback(new_profile):
    profile = new_profile()
    profile.context.add_init_script("""Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("Access is denied", "SecurityError"); }})""")
    tab = profile.open("#golf/2").press("D")
    assert tab.text.count("the browser's storage is blocked") == 1
    assert "Deck 15" in tab.text

    tab.page.evaluate("() => { OscillatorNode.prototype.start = () => { throw Error('Oops') } }")
    tab.page.keyboard.press("d")
    message = failure(tab)
    assert "The traceback is under Details" in message
    assert re.search(r"Traceback.*host\.py.*Oops", message, re.DOTALL)
    assert "Oops" in profile.faults.pop()


def test_full_storage_gets_a_notice_and_play_goes_on(new_profile):
    tab = new_profile().open("#golf/2")
    tab.page.evaluate("""() => {
        for (let size = 1 << 23, key = 0; size; ) {
            try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
        }
    }""")
    assert "the browser's storage is full" in tab.press("D D D").text
    assert "Deck 13" in tab.text


def test_the_games_keys_are_kept_from_the_browser_and_its_own_are_not(new_profile):
    tab = new_profile().open("#golf/2")
    tab.page.evaluate("""() => ["keydown", "contextmenu"].forEach((type) =>
        addEventListener(type, (event) => { window.prevented = event.defaultPrevented; }))""")

    def prevented(key):
        tab.page.keyboard.press(key)
        return tab.page.evaluate("prevented")

    for key in ("Control+d", "Meta+d", "Control+Shift+D", "F11", "F12", "Alt+ArrowRight"):
        assert not prevented(key), key
    assert "Deck 16" in tab.settle().text
    tab.click(0, 24, right=True)
    assert tab.page.evaluate("prevented")

    tab.page.keyboard.down("d")
    tab.page.keyboard.down("d")
    tab.page.keyboard.up("d")
    assert "Deck 15" in tab.settle().text
    assert tab.press("H").page.get_by_role("status").text_content().startswith("Hint: ")

    assert prevented("Tab")
    tab.press("F6")
    assert not prevented("Tab")
    tab.page.keyboard.press("Enter")
    expect(tab.page.get_by_text("Mozilla Public License")).to_be_visible()
    tab.press("D ESC")
    expect(tab.page.get_by_text("Mozilla Public License")).to_be_hidden()
    assert "Deck 15" in tab.press("ESC").text

    tab.press("?")
    for key in ("Tab", "Alt+d", "ArrowUp", "Space", "Backspace", *(f"F{n}" for n in range(1, 11))):
        assert prevented(key), key


def test_a_refused_move_beeps_at_896_hz(new_profile):
    profile = new_profile()
    profile.context.add_init_script("""window.AudioContext = function () {
        window.tape = new OfflineAudioContext(1, 48000, 48000);
        tape.resume = () => {};
        return tape;
    }""")
    tab = profile.open("#solitude/hard/17").press("U")
    samples = tab.page.evaluate("async () => [...(await tape.startRendering()).getChannelData(0)]")
    rises = [at for at, (before, after) in enumerate(pairwise(samples)) if before <= 0 < after]
    seconds = (rises[-1] - rises[0]) / 48000
    assert seconds == pytest.approx(0.12, abs=0.005)
    assert (len(rises) - 1) / seconds == pytest.approx(896, rel=0.01)


def test_a_wipe_takes_a_third_of_a_second_at_any_refresh_rate(new_profile):
    profile = new_profile(reduced_motion="no-preference")
    profile.context.add_init_script(MANUAL_DISPLAY)
    page = profile.visit().start().page

    def refreshes_until_rest(hertz):
        return page.evaluate("hertz => { let n = 1; while (refresh(hertz)) n++; return n }", hertz)

    refreshes_until_rest(60)
    for hertz, key in ((30, "m"), (60, "Escape"), (75, "m"), (144, "Escape")):
        page.keyboard.press(key)
        assert refreshes_until_rest(hertz) / hertz == pytest.approx(0.35, abs=0.04)


def test_reduced_motion_starts_snow_and_wipes_off_and_the_player_can_turn_them_on(new_profile):
    profile = new_profile(reduced_motion="reduce")
    profile.context.add_init_script(WATCH_TEXT)
    tab = profile.open("#golf/2").press("F3")

    def doors_were_seen():
        return any(re.match("[^\n]*▌[^\n]*▐", text) for text in tab.page.evaluate("seen"))

    assert re.search("Snow Removal ·+ On", tab.text)
    assert not doors_were_seen()
    tab.press("6 7 F10")
    assert doors_were_seen()
