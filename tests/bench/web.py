"""The web build beside a page that only starts Pyodide.

python -m tests.bench.web [ROUNDS [WIPES]]
"""

import sys
from itertools import pairwise
from statistics import median

from retro.builders.pyodide import runtime_files
from retro.textmode.wipe import WIPE_FRAMES
from tests.e2e.browser import Tab, chromium, serving, single_file, wait_for_warm_start, web_build
from tests.player import best_golf_keys

_BASELINE = """<!DOCTYPE html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
performance.mark("first frame");
</script>"""
# Notes when each refresh began, how long the page worked in it, and whether it drew.
_WATCH_FRAMES = """
window.frames_seen = [];
let drew;
const request = requestAnimationFrame, put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...image) {
    drew = true;
    put.apply(this, image);
};
window.requestAnimationFrame = (callback) => request((now) => {
    const start = performance.now();
    drew = false;
    callback(now);
    if (callback.name === "refresh") frames_seen.push([now, performance.now() - start, drew]);
});
"""
_FRAME_MS = 1000 / 60
_FIRST_FRAME = "performance.getEntriesByName('first frame')[0]?.startTime"


def first_frame(context, address):
    """The page, and how long that took."""
    page = context.new_page()
    page.goto(address, wait_until="commit")
    return page, page.wait_for_function(_FIRST_FRAME, polling=200, timeout=120_000).json_value()


def time_to_first_frame(browser, address):
    """In a new profile, so that nothing is cached."""
    with browser.new_context() as context:
        return first_frame(context, address)[1]


def time_on_returning(browser, address):
    """The second visit, once the first has stored what it will."""
    with browser.new_context() as context:
        wait_for_warm_start(first_frame(context, address)[0]).close()
        return first_frame(context, address)[1]


def dropped(frames):
    return sum(round((after[0] - before[0]) / _FRAME_MS) - 1 for before, after in pairwise(frames))


def measure_wipes(browser, count):
    """Whole-screen wipes with snow, each followed by as many frames of a still screen."""
    page = browser.new_page(viewport={"width": 1600, "height": 900})
    page.add_init_script(_WATCH_FRAMES)
    page.goto(single_file() + "#golf/2")
    tab, wipes, stills = Tab(page).settle(), [], []
    for key in ("F3", "F10") * (count // 2):
        page.evaluate("frames_seen.length = 0")
        page.keyboard.press(key)
        page.wait_for_timeout(1200)  # Polling would compete with the frames being measured.
        frames = tab.settle().page.evaluate("frames_seen")
        wipes.append([frame for frame in frames if frame[2]])
        stills.append(frames[-WIPE_FRAMES:])
    return wipes, stills


def measure_win(browser):
    """The frames of Golf's finale and of its bouncing cards."""
    page = browser.new_page(viewport={"width": 1600, "height": 900})
    page.add_init_script(_WATCH_FRAMES)
    page.goto(single_file() + "#golf/2")
    tab, (*keys, last) = Tab(page).settle(), best_golf_keys(2).lower().split()
    for key in keys:
        page.keyboard.press(key)
    tab.settle()
    page.keyboard.press(last)
    page.evaluate("frames_seen.length = 0")
    page.wait_for_timeout(11_000)
    return [page.evaluate("frames_seen")]


def main(rounds=7, wipe_count=20):
    baseline = web_build() / "baseline"
    baseline.mkdir()
    for name, data in (runtime_files() | {"index.html": _BASELINE.encode()}).items():
        (baseline / name).write_bytes(data)
    with chromium() as browser, serving(web_build()) as server:
        pages = {
            "only Pyodide": (time_to_first_frame, f"{server}/baseline/"),
            "folder": (time_to_first_frame, f"{server}/web/"),
            "folder, returning": (time_on_returning, f"{server}/web/"),
            "single file": (time_to_first_frame, single_file()),
            "single file, #golf/2": (time_to_first_frame, single_file() + "#golf/2"),
        }
        runs = [[timed(browser, at) for timed, at in pages.values()] for _ in range(rounds)]
        wipes, stills = measure_wipes(browser, wipe_count)
        win = measure_win(browser)
    print(f"Time to first frame, median of {rounds} (targets: 0.4 times, and 0.2 on returning)")
    times = [median(column) for column in zip(*runs, strict=True)]
    for name, time in zip(pages, times, strict=True):
        print(f"  {name:<22}{time:6.0f} ms  {time / times[0]:.2f}")
    print(f"{len(wipes)} wipes with snow on the tube (target: none dropped, work under 8.3 ms)")
    for name, stretches in (("wipes", wipes), ("still screen", stills), ("a win", win)):
        work = [frame[1] for frames in stretches for frame in frames]
        print(
            f"  {name:<14}{len(work):4} frames, {sum(map(dropped, stretches))} dropped; "
            f"work a frame: median {median(work):.1f} ms, most {max(work):.1f} ms"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
