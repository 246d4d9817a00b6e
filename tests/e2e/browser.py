"""The web build in a real Chromium, and a player who sits at one of its tabs."""

import io
import shutil
import subprocess
import sys
import threading
from base64 import b64decode
from contextlib import contextmanager
from functools import cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from filelock import FileLock
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from retro.hosts.script import parse_script
from retro.textmode.adapters import CGA
from retro.textmode.cells import EIGHTY_COLUMNS
from retro.textmode.fit import View, fit
from retro.textmode.geometry import Rect
from tests.e2e.desktop import wait_for
from tests.e2e.needs import require
from tests.shared import shared_folder

# Only a test that is going to fail waits this long.
PATIENCE_MS = 60_000
_FLAGS = (
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-quic", "--no-first-run", "--disable-gpu"),
)
_KEY_NAMES = {
    **{name: f"Arrow{name.title()}" for name in ("LEFT", "RIGHT", "UP", "DOWN")},
    "ESC": "Escape",
    "PGUP": "PageUp",
    "PGDN": "PageDown",
}
# Keeps the page's Python within reach of `Tab.run_python`.
KEEP_PYTHON = """
addEventListener("DOMContentLoaded", () => {
    const start = run;
    run = (pyodide, monitor) => start(window.python = pyodide, monitor);
});
"""
# Golf's caddie would take half a core for the first seconds of every hole.
_REST_THE_CADDIE = """
addEventListener("DOMContentLoaded", () => {
    if (typeof run !== "function") return;
    const start = run;
    run = (pyodide, monitor) => {
        pyodide.runPython(`
from retro.hosts.machine import Machine
Machine.works_in_background = property(lambda _: False, lambda *_: None)`);
        start(pyodide, monitor);
    };
});
"""
_FIND_APP = """
import gc
from retro.screens.framework.app import App
from retro.screens.framework.outside import CopyLink
from retro.storage.settings import Settings
if "app" not in globals():
    gc.unfreeze()
    app = next(each for each in gc.get_objects() if type(each) is App)
"""

expect.set_options(timeout=PATIENCE_MS)


@cache
def web_build():
    """The folder that `retro build web` filled, once for all the processes of a test run."""
    require(shutil.which("npm") and shutil.which("node"), "needs Node.js and npm")
    folder = shared_folder() / "build"
    with FileLock(f"{folder}.lock"):
        if not (folder / "web" / "build.json").exists():  # It is written last.
            retro("build", "web", "--out", folder)
    return folder


def retro(*arguments):
    """What the desktop program prints."""
    command = [sys.executable, "-m", "retro", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def single_file():
    return (web_build() / "retro-solitaire.html").as_uri()


def wait_for_warm_start(page):
    wait_for(lambda: page.evaluate("findWarmStart().then(Boolean)"))
    return page


@contextmanager
def chromium(*flags):
    # The full browser spends a second on its toolbar for each new profile. The shell has none.
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    require(path, "needs chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=(*_FLAGS, *flags))
        yield browser
        browser.close()


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        status = self.server.before_answering(self.path)
        if isinstance(status, HTTPStatus):
            self.send_error(status)
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, before_answering=lambda path: None):
    """A static server on loopback, which an HTTPStatus from the hook overrules. Yields its URL."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        server.before_answering = before_answering
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Profile:
    """A browser's storage and tabs. Notes each console error and each request beyond the page."""

    def __init__(self, browser, address, works_in_background=False, **options):
        self.address, self.faults = address, []
        # Animations would take half of a test's time, so only a few tests ask for them.
        self.context = browser.new_context(**{"reduced_motion": "reduce"} | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._note_message)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.route(self._is_outside, self._block)
        if not works_in_background:
            self.context.add_init_script(_REST_THE_CADDIE)

    def fill_storage(self, json):
        """For the single file. An init script would be too early: Chromium can then give a file's
        tab a storage of its own, which no other tab sees and a reload drops.
        """
        filler = self.context.new_page()
        filler.route("**/*", lambda route: route.fulfill(body="<p>Empty", content_type="text/html"))
        filler.goto(self.address)
        filler.evaluate(f"void Object.assign(localStorage, {json})")
        return self

    def _is_outside(self, url):
        return not url.startswith((self.address, "blob:", "data:"))

    def _block(self, route):
        self.faults.append(f"outside request: {route.request.url}")
        route.abort()

    def _note_message(self, message):
        if message.type == "error":
            self.faults.append(message.text)

    def visit(self, fragment=""):
        tab = Tab(self.context.new_page())
        # Playwright starts and stops catching file pickers without waiting, so it is left on.
        tab.page.on("filechooser", lambda _: None)
        tab.page.goto(self.address + fragment, wait_until="commit")
        return tab

    def open(self, fragment=""):
        return self.visit(fragment).start().hurry()


@pytest.fixture(scope="module")
def browser():
    # Most pages are closed before optimising their WebAssembly would pay, so it is put off.
    with chromium("--js-flags=--wasm-tiering-budget=500000000") as running:
        yield running


@pytest.fixture
def new_profile(browser):
    """Makes profiles, by default for the single file. Any fault left in one fails the test."""
    profiles = []

    def make(address=None, **options):
        profiles.append(Profile(browser, address or single_file(), **options))
        return profiles[-1]

    yield make
    for profile in profiles:
        profile.context.close()
    faults = [fault for profile in profiles for fault in profile.faults]
    assert not faults, faults


class Tab:
    def __init__(self, page):
        self.page = page

    def start(self):
        self.page.wait_for_function(
            "performance.getEntriesByName('first frame')[0] || failure.textContent", polling=50
        )
        return self

    def hurry(self):
        """A key that does nothing, except to end an opening screen, a deal or a celebration."""
        return self.press("F9")

    def settle(self):
        self.page.wait_for_function(
            "document.querySelector('#screen-text[aria-busy=false], #failure:not([hidden])')"
        )
        assert not (failure := self.page.text_content("#failure")), failure
        return self

    def reload(self):
        self.page.reload()
        return self.start().hurry()

    def follow(self, fragment):
        """Change the address of the open page."""
        assert not self.page.url.endswith(fragment), "the browser would report no change"
        self.page.evaluate(
            """fragment => new Promise(done => {
                addEventListener("hashchange", () => done(), {once: true});
                location.hash = fragment;
            })""",
            fragment,
        )
        return self.hurry()

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.wait_for_function("width => innerWidth === width", arg=width)
        self.wait_for_refit()

    def wait_for_refit(self):
        """The canvas is measured before the next paint, and drawn in the frame after."""
        for _ in range(3):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def run_python(self, code):
        self.page.evaluate("code => { python.runPython(code) }", _FIND_APP + code)
        self.wait_for_refit()

    def skip_what_only_takes_time(self):
        """It needs KEEP_PYTHON."""
        for effect in ("card_movement", "display_shuffling", "snow_removal"):
            self.run_python(f"app.preferences.change(Settings.{effect}, False)")
        return self

    def press(self, script):
        """The words of --keys, as fast as they can be sent."""
        for key in parse_script(script):
            name = _KEY_NAMES.get(key.name) or key.text.strip() or key.name.title()
            self.page.keyboard.press("Alt+" * key.alt + "Shift+" * key.shift + name)
        return self.settle()

    def command(self, line):
        self.page.keyboard.type(line)
        return self.press("ENTER")

    @property
    def bounds(self):
        return EIGHTY_COLUMNS._replace(width=self.text.index("\n"))

    def place(self, area):
        """The left, top, width and height in the window of some cells of the CGA tube."""
        box, width, height, stretched = self.page.evaluate("""() => {
            const canvas = document.getElementById("screen");
            const stretched = document.body.classList.contains("stretched");
            return [canvas.getBoundingClientRect(), canvas.width, canvas.height, stretched];
        }""")
        view = View(width, height, tube=True, stretched=stretched)
        cell = fit(view, CGA, self.bounds).pixels_of(area.x, area.y)
        across, down = box["width"] / width, box["height"] / height
        return (
            *(box["x"] + cell.x * across, box["y"] + cell.y * down),
            *(area.width * cell.width * across, area.height * cell.height * down),
        )

    def middle(self, area):
        left, top, width, height = self.place(area)
        return left + width / 2, top + height / 2

    def spot(self, column, row):
        return self.middle(Rect(column, row, 1))

    def click(self, column, row, right=False):
        self.page.mouse.click(*self.spot(column, row), button="right" if right else "left")

    def find(self, text):
        """The column and row of a text's middle, where it last stands."""
        for row, line in reversed(list(enumerate(self.text.split("\n")))):
            if text in line:
                return line.rindex(text) + len(text) // 2, row
        raise AssertionError(f"{text!r} is not on the screen:\n{self.text}")

    def export(self, name, folder):
        with self.page.expect_download() as download:
            self.command(f"export {name}")
        path = folder / download.value.suggested_filename
        download.value.save_as(path)
        return path

    def upload(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.command("import")
        before = self.text
        chooser.value.set_files(path)
        self.page.wait_for_function(
            "before => document.getElementById('screen-text').textContent !== before", arg=before
        )
        return self.settle()

    @property
    def text(self):
        return self.page.text_content("#screen-text")

    @property
    def picture(self):
        url = self.page.evaluate("document.getElementById('screen').toDataURL()")
        return Image.open(io.BytesIO(b64decode(url.partition(",")[2]))).convert("RGB")
