"""A phone as Chromium imitates it, in the hands of someone who doesn't aim well."""

from math import cos, sin, tau
from random import Random

from retro.textmode.geometry import Rect

UPRIGHT, SIDEWAYS = (390, 720), (844, 390)
# How far from its aim a tap may fall, in CSS pixels.
_SCATTER = {UPRIGHT: 10, SIDEWAYS: 6}


class Phone:
    def __init__(self, profile, fragment=""):
        self.tab = tab = profile.visit(fragment).start()
        self.page, self.devtools = tab.page, tab.page.context.new_cdp_session(tab.page)
        self._chance, self._size = Random(1), UPRIGHT

    def hold(self, size, ratio=3):
        self._size, (width, height) = size, size
        if ratio != self.page.evaluate("devicePixelRatio"):
            # The imitation tells a page of a new ratio only along with a new size.
            self._imitate(width - 1, height, ratio)
        self._imitate(width, height, ratio)
        self.tab.settle()
        return self

    def _imitate(self, width, height, ratio):
        metrics = {"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": True}
        self.devtools.send("Emulation.setDeviceMetricsOverride", metrics)
        self.page.wait_for_function(
            "wanted => [innerWidth, innerHeight, devicePixelRatio].join() === wanted.join()",
            arg=[width, height, ratio],
        )
        self.tab.wait_for_refit()

    def open(self, fragment):
        """As `Tab.follow` does, but with no key, after which the screens would speak of keys."""
        self._chance.seed(fragment)
        self.page.evaluate(
            """fragment => new Promise(done => {
                addEventListener("hashchange", () => done(), {once: true});
                history.replaceState(null, "", "#");
                location.hash = fragment;
            })""",
            fragment,
        )
        self.tab.settle()
        return self

    @property
    def text(self):
        return self.tab.text

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def scattered(self, point):
        """Half of all taps are as far out as they may be."""
        distance = _SCATTER.get(self._size, 0) * min(1, 2 * self._chance.random())
        angle = tau * self._chance.random()
        return point[0] + distance * cos(angle), point[1] + distance * sin(angle)

    def tap_at(self, point):
        self.touch("touchStart", point)
        self.touch("touchEnd")

    def tap(self, *areas):
        for area in areas:
            self.tab.run_python("app.frame += 60")  # Sooner, it could be half of a double tap.
            self.tap_at(self.scattered(self.tab.middle(area)))
        self.tab.settle()
        return self

    def tap_on(self, *texts):
        """Each text, where it last stands."""
        for text in texts:
            column, row = self.tab.find(text)
            self.tap(Rect(column - len(text) // 2, row, len(text)))
        return self

    def slide(self, start, end, lift=True):
        self.touch("touchStart", start)
        for step in (0.25, 0.5, 0.75, 1):
            self.touch("touchMove", [a + (b - a) * step for a, b in zip(start, end, strict=True)])
        if lift:
            self.touch("touchEnd")
        self.tab.wait_for_refit()  # Chromium passes a move on at the next frame.
        self.tab.settle()
        return self

    @property
    def keyboard_is_open(self):
        return self.page.evaluate("document.activeElement.id") == "typing"

    def compose(self, *drafts):
        """What an input method shows of a word in progress. Its keys all have the code 229."""
        for draft in drafts:
            self._android_key()
            selection = {"selectionStart": len(draft), "selectionEnd": len(draft)}
            self.devtools.send("Input.imeSetComposition", {"text": draft, **selection})
        return self.tab.settle().text

    def commit(self, text):
        self._android_key()
        self.devtools.send("Input.insertText", {"text": text})
        return self.tab.settle().text

    def erase(self):
        self._android_key(commands=["deleteBackward"])
        return self.tab.settle().text

    def enter(self):
        self._android_key(commands=["insertLineBreak"])
        return self.tab.settle().text

    def _android_key(self, **extra):
        key = {"key": "Unidentified", "windowsVirtualKeyCode": 229}
        self.devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **key, **extra})
        self.devtools.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})


def phone_options(**more):
    viewport = dict(zip(("width", "height"), UPRIGHT, strict=True))
    return {"viewport": viewport, "is_mobile": True, "has_touch": True, **more}
