"""The page's picture at any size, and its clipboard."""

import io
from base64 import b64decode

from PIL import Image

from retro.textmode.cells import FORTY_COLUMNS
from retro.textmode.fit import View
from retro.textmode.video import photograph
from tests.e2e.browser import KEEP_PYTHON, browser, new_profile  # noqa: F401
from tests.player import Player
from tests.textmode.monitor import as_image


def open_with_python(profile, fragment):
    profile.context.add_init_script(KEEP_PYTHON)
    tab = profile.open(fragment)
    return tab, tab.run_python


def test_the_picture_fills_the_window_pixel_for_pixel_and_follows_the_setting(new_profile):
    tab, python = open_with_python(new_profile(no_viewport=True), "#golf/2")
    tab.page.add_style_tag(content="#licences { display: none }")
    devtools = tab.page.context.new_cdp_session(tab.page)
    memory = Player("link", "#golf/2").press("D").machine.memory
    tab.press("D")

    def shown(width, height, ratio):
        size = {"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": False}
        devtools.send("Emulation.setDeviceMetricsOverride", size)
        tab.wait_for_refit()
        tab.settle()
        png = b64decode(devtools.send("Page.captureScreenshot")["data"])
        return Image.open(io.BytesIO(png)).convert("RGB")

    for width, height, ratio in ((1280, 800, 1), (401, 251, 1), (1000, 700, 1.5), (700, 900, 2)):
        view = View(round(width * ratio), round(height * ratio), tube=True)
        assert shown(width, height, ratio) == as_image(photograph(memory, view)), view
    # A very fine screen shows each pixel as four.
    half = as_image(photograph(memory, View(1200, 900, tube=True)))
    assert shown(1200, 900, 2) == half.resize((2400, 1800), Image.Resampling.NEAREST)
    # An upright and narrow window gets forty columns, which fill it.
    forty = Player("link", "#golf/2", bounds=FORTY_COLUMNS).press("D").machine.memory
    tall = as_image(photograph(forty, View(1170, 996, tube=True, stretched=True)))
    assert shown(390, 664, 3) == tall.resize((1170, 1992), Image.Resampling.NEAREST)

    python("app.preferences.change(Settings.monitor, 'flat')")
    assert shown(720, 400, 1) == as_image(photograph(memory, View(720, 400)))


def test_a_link_is_copied_and_a_paste_is_typed_only_where_text_is_taken(new_profile):
    profile = new_profile(permissions=["clipboard-read", "clipboard-write"])
    tab, python = open_with_python(profile, "#golf/2")

    def clipboard():
        return tab.page.evaluate("navigator.clipboard.readText()")

    def paste(text):
        tab.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        tab.page.keyboard.press("Control+v")
        return tab.settle().text

    python("app.request(CopyLink('golf/617', 'Beat 3'))")
    assert clipboard() == f"Beat 3\n{profile.address}#golf/617"
    before = tab.text
    assert paste("ddd") == before
    tab.follow("#no-game")
    assert ">echo Zoë " in paste("  echo Zoë\r\ndel *.*\r\n")
    assert "del" not in tab.text
    assert 0 < paste("x" * 1_000_000).count("x") < 300

    tab.page.evaluate("""() => {
        window.real = navigator.clipboard;
        Object.defineProperty(navigator, "clipboard", {value: undefined});
    }""")
    python("app.request(CopyLink('solitude'))")
    assert tab.page.evaluate("real.readText()") == f"{profile.address}#solitude"
