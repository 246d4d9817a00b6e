"""The folder as an installed app: no network, new builds, and the player's files."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
import time
import zipfile
from http import HTTPStatus
from pathlib import Path

import pytest
from PIL import Image

from retro import __version__
from retro.assets import ASSETS
from tests.e2e.browser import browser, new_profile, serving, wait_for_warm_start, web_build  # noqa: F401
from tests.e2e.desktop import wait_for

NEXT_VERSION = "99.0"
STORED_ADDRESSES = """async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map((request) => request.url);
}"""
COUNT_ASKING = """
window.asked = 0;
if (navigator.storage) navigator.storage.persist = async () => ++window.asked > 0;
"""


@pytest.fixture(scope="module")
def next_build(tmp_path_factory):
    """A later version, built over a copy of this one as a publisher would."""
    source = tmp_path_factory.mktemp("next")
    for folder in ("retro", "config", "fonts"):
        shutil.copytree(ASSETS / folder, source / folder)
    (source / "retro" / "__init__.py").write_text(f'__version__ = "{NEXT_VERSION}"')
    shutil.copytree(web_build() / "web", source / "dist" / "web")
    env = os.environ | {"PYTHONPATH": str(source)}
    subprocess.run([sys.executable, "-m", "retro", "build", "web"], cwd=source, env=env, check=True)
    return source / "dist" / "web"


def wait_until_kept(tab):
    tab.page.evaluate("void navigator.serviceWorker.ready.then(() => window.kept = true)")
    tab.page.wait_for_function("window.kept")


def versions(tab):
    """The page's and the program's."""
    page = tab.page.evaluate("BUILD.title").split()[-1]
    return {page, re.search(r"Version (\S+)", tab.text)[1]}


def test_it_can_be_installed_and_starts_with_the_server_stopped(new_profile, tmp_path):
    folder = shutil.copytree(web_build() / "web", tmp_path / "old games" / "ü")
    with serving(tmp_path) as server:
        profile = new_profile(f"{server}/old%20games/%C3%BC/")
        tab = profile.open("#golf/2").press("D D")
        wait_until_kept(tab)
        found = profile.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == profile.address
    icons = json.loads(found["data"])["icons"]
    assert {(icon["sizes"], icon["purpose"]) for icon in icons} == {
        *(("192x192", "any"), ("512x512", "any"), ("512x512", "maskable"))
    }
    apple = tab.page.get_attribute("link[rel=apple-touch-icon]", "href")
    for icon in (*icons, {"src": apple, "sizes": "180x180"}):
        picture = Image.open(folder / icon["src"]).convert("RGB")
        assert ("{}x{}".format(*picture.size), len(picture.getcolors())) == (icon["sizes"], 6)

    tab.page.close()
    assert "Deck 14" in profile.open("index.html?from=mail#golf").text


def test_a_new_build_takes_over_at_a_start_and_only_whole(new_profile, next_build, tmp_path):
    site = shutil.copytree(web_build() / "web", tmp_path / "site")
    (old_program,), (new_program,) = site.glob("program.*"), next_build.glob("program.*")
    arrives, requests = threading.Event(), []

    def before_answering(path):
        requests.append(path)
        if new_program.name in path:
            arrives.wait()

    with serving(site, before_answering) as server:
        profile = new_profile(f"{server}/")
        playing = profile.open("#golf/2").press("D")
        wait_until_kept(playing)
        requests.clear()

        # The upload has put the new page there, but is only part of the way through the program.
        shutil.copytree(next_build, site, dirs_exist_ok=True)
        old_program.unlink()
        (site / new_program.name).write_bytes(new_program.read_bytes()[:9999])
        arrives.set()
        tab = profile.open("#prompt")
        assert versions(tab) == {__version__}

        # Now it is all there, on a network that is too slow to wait for.
        arrives.clear()
        shutil.copy(new_program, site)
        try:
            assert versions(tab.reload()) == {__version__}
        finally:
            arrives.set()
        stored_page = "async () => (await caches.match('./')).text()"
        wait_for(lambda: new_program.name in tab.page.evaluate(stored_page))
        assert versions(tab.reload()) == {NEXT_VERSION}
        wait_for(lambda: old_program.name not in str(tab.page.evaluate(STORED_ADDRESSES)))
        assert not [path for path in requests if "wasm" in path], "it had not changed"

        tab.page.close()
        assert "Deck 14" in playing.press("D").text
        assert __version__ in playing.page.evaluate("BUILD.title")
    assert "Deck 14" in playing.reload().text
    assert NEXT_VERSION in playing.page.evaluate("BUILD.title")
    profile.faults[:] = [fault for fault in profile.faults if new_program.name not in fault]


def test_a_returning_visitor_starts_from_an_image_unless_it_is_damaged(new_profile):
    def is_warm(tab):
        return bool(tab.page.evaluate("performance.getEntriesByName('warm start').length"))

    with serving(web_build() / "web") as server:
        tab = new_profile(f"{server}/").open("#golf")
        assert not is_warm(tab)
        wait_for_warm_start(tab.page)
        deals = set()
        for _ in range(2):
            assert is_warm(tab.reload())
            deals.add(re.search(r"Deal (\d+)", tab.press("F1 D F10 Y").text)[1])
        assert len(deals) == 2, "the image has the random numbers in it"
        # A warm start has no modules but the image's, and this one is imported only now.
        assert "Hint: " in tab.follow("#pyramid/2").press("H H").text
        tab.follow("#golf")

        tab.page.evaluate(
            "caches.open(WARM_CACHE).then((kept) => kept.put(warmKey(IMAGE), new Response('junk')))"
        )
        assert not is_warm(tab.reload())
        assert set(re.findall(r"Deal (\d+)", tab.press("F6").text)) == deals


def test_another_page_at_the_same_address_is_not_hidden(new_profile, tmp_path):
    site = shutil.copytree(web_build() / "web", tmp_path / "site")
    status = None
    with serving(site, lambda path: path.endswith("build.json") and status) as server:
        tab = new_profile(f"{server}/").open()
        wait_until_kept(tab)
        for status in (HTTPStatus.NOT_FOUND, HTTPStatus.FORBIDDEN, HTTPStatus.GONE):
            page = f'<link rel="icon" href="data:,"><title>{status.phrase}</title>'
            (site / "index.html").write_text(page)
            os.utime(site / "index.html", (0, time.time() + status))  # Or it is Not Modified.
            wait_for(lambda title=status.phrase: tab.page.reload() and tab.page.title() == title)


def test_persistent_storage_is_asked_for_once_there_is_something_to_lose(new_profile):
    with serving(web_build() / "web") as server:
        profile = new_profile(f"{server}/")
        profile.context.add_init_script(COUNT_ASKING)
        tab = profile.open("#golf/2").press("D D")
        assert tab.page.evaluate("asked") == 0
        assert tab.press("LEFT RIGHT " * 25).page.evaluate("asked") == 1
        tab.page.reload()
        assert tab.start().page.evaluate("asked") == 0
        assert tab.hurry().page.evaluate("asked") == 1


def test_the_first_releases_saves_open_and_travel_in_a_zip(new_profile, tmp_path):
    """The sample is the localStorage that version 1's own page left."""
    sample = Path(__file__).with_name("first_release_storage.json").read_text()

    def assert_has_it_all(tab):
        table = tab.follow("#golf").text
        assert re.search(r"Deal 1872084306.*Deck 14", table, re.DOTALL)
        assert re.search(r"1\. Ada-S +0 ", tab.press("F8").text)
        assert re.search("Hard 17 +Tiles 39", tab.follow("#solitude").text)
        log = tab.follow("#prompt").command("type nor00001.log")
        assert "Solitude log: Normal 00001" in log.text
        log.press("ESC")

    tab = new_profile().fill_storage(sample).open()
    assert_has_it_all(tab)
    packed = tab.export("*.*", tmp_path)
    names = zipfile.ZipFile(packed).namelist()
    assert {key.partition("/")[2] for key in json.loads(sample)} < set(names)
    tab.page.close()

    tab = new_profile().open("#elsewhere")
    assert "1 row added to GOLF1.HIS" in tab.upload(packed).text
    assert_has_it_all(tab)
