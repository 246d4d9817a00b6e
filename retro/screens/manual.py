"""The on-screen manual, which is also every screen's help. Its words are in manual.txt."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from retro import __version__
from retro.screens.app import App
from retro.screens.canvas import Canvas
from retro.screens.screen import Binding, Screen
from retro.screens.widgets.bars import paint_backdrop
from retro.screens.widgets.keys import entries, labels, paint_key_bar
from retro.textmode.cells import Rect

_CONTENTS = Rect(0, 1, 20, 23)
_PAGE = Rect(20, 1, 60, 23)
_LINES = _PAGE.height - 2


@cache
def topics() -> dict[str, list[str]]:
    """`== Name` begins a topic, `# ` marks a heading, and {braces} mark a key."""
    text = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
    sections = [section.strip().split("\n") for section in text.split("== ")[1:]]
    return {
        name: [line.replace("$VERSION", __version__) for line in lines] for name, *lines in sections
    }


class Manual(Screen):
    def __init__(self, app: App, topic: str = "Welcome", keys: Sequence[Binding] = ()) -> None:
        """`keys` are those of the screen that asked for help. They follow its topic."""
        super().__init__(app)
        self._topics = dict(topics())
        if listed := [f"{{{labels(entry):<11}}} {entry[-1].text}" for entry in entries(keys)]:
            self._topics[topic] = [
                *self._topics[topic],
                "",
                "# On the screen you came from",
                *listed,
            ]
        self._open(list(self._topics).index(topic))

    def _open(self, at: int) -> None:
        self._at, self._first = at % len(self._topics), 0
        self._topic, self._lines = list(self._topics.items())[self._at]

    def _scroll(self, lines: int) -> None:
        self._first = max(0, min(self._first + lines, len(self._lines) - _LINES))

    def bindings(self) -> list[Binding]:
        return [
            Binding("LEFT SHIFT-TAB", partial(self._open, self._at - 1), "←", repeats=True),
            Binding("RIGHT TAB", partial(self._open, self._at + 1), "→", "Topic", repeats=True),
            Binding("UP", partial(self._scroll, -1), "↑", repeats=True),
            Binding("DOWN", partial(self._scroll, 1), "↓", "Scroll", repeats=True),
            Binding("PGUP", partial(self._scroll, 1 - _LINES), "PgUp", repeats=True),
            Binding("PGDN SPACE", partial(self._scroll, _LINES - 1), "PgDn", "Page", repeats=True),
            Binding("HOME", partial(self._scroll, -len(self._lines))),
            Binding("END", partial(self._scroll, len(self._lines))),
            Binding("ENTER ESC F10 F1 ?", self.close, "Esc", "Leave"),
        ]

    def paint(self, canvas: Canvas) -> None:
        paint_backdrop(canvas, "RETRO SOLITAIRE", "Help")
        canvas.window(_CONTENTS, "Topics")
        for at, topic in enumerate(self._topics):
            line = Rect(_CONTENTS.x + 1, _CONTENTS.y + 2 + at, _CONTENTS.width - 2)
            role = "panel choice" if at == self._at else "panel"
            canvas.text(line.x, line.y, f" {topic}".ljust(line.width), role)
            canvas.target(line, partial(self._open, at))
        canvas.window(_PAGE, self._topic)
        for y, text in enumerate(self._lines[self._first :][:_LINES], _PAGE.y + 1):
            self._paint_line(canvas, y, text)
        above, below = self._first > 0, self._first + _LINES < len(self._lines)
        for shown, y, arrow, step in ((above, _PAGE.y, "▲", -1), (below, _PAGE.bottom - 1, "▼", 1)):
            if shown:
                canvas.text(_PAGE.right - 11, y, f" {arrow} More ", "panel key")
                half = _PAGE._replace(y=_PAGE.y + (step > 0) * 12, height=11)
                canvas.target(half, partial(self._scroll, step * (_LINES - 1)))
        canvas.announcement = f"Help: {self._topic}"
        paint_key_bar(canvas, self.bindings())

    def _paint_line(self, canvas: Canvas, y: int, text: str) -> None:
        x = _PAGE.x + 2
        if text.startswith("# "):
            canvas.text(x, y, text[2:], "panel heading")
            return
        for i, piece in enumerate(text.replace("}", "{").split("{")):
            x = canvas.text(x, y, piece, "panel key" if i % 2 else "panel")
