"""The on-screen manual, which is also every screen's help. Its words are in manual.txt."""

import re
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from textwrap import wrap
from typing import NamedTuple

from retro import __version__
from retro.games import GAMES
from retro.screens.common.guide import has_guide
from retro.screens.common.opening import open_guide
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding, Layer
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_backdrop
from retro.screens.widgets.keys import entries, keys_height, labels, paint_panel
from retro.screens.widgets.list_cursor import ListCursor
from retro.textmode.events import Drag, shift
from retro.textmode.geometry import REST, Rect

_CONTENTS_WIDTH, _KEYS_WIDTH, _MOST_PAGES = 20, 25, 99


@cache
def topics() -> dict[str, list[str]]:
    """A line is a paragraph. `== ` begins a topic, `# ` a heading and `- ` an item of a list.

    {Braces} mark a key.
    """
    here = Path(__file__)
    # A game may have topics of its own, beside its screens. They follow the first one here.
    pages = [here.parents[1] / f"games/{name}.txt" for name in GAMES]
    welcome, shared = here.with_suffix(".txt").read_text(encoding="utf-8").split("\n== ", 1)
    own = [page.read_text(encoding="utf-8") for page in pages if page.exists()]
    text = "\n".join([welcome, *own, f"== {shared}"])
    sections = [section.strip().split("\n") for section in text.split("== ")[1:]]
    return {
        name: [line.replace("$VERSION", __version__) for line in lines] for name, *lines in sections
    }


class ManualLine(NamedTuple):
    text: str
    heading: bool = False
    # The stretches of the text that are keys, as (start, stop).
    keys: Sequence[tuple[int, int]] = ()


def reflowed(paragraph: str, width: int) -> list[ManualLine]:
    heading, indent = paragraph.startswith("# "), 2 if paragraph.startswith("- ") else 0
    plain, keys = "", []
    for number, piece in enumerate(re.split("[{}]", re.sub("^[#-] ", "", paragraph))):
        if number % 2:
            keys.append((len(plain), len(plain) + len(piece)))
        plain += piece
    lines: list[ManualLine] = []
    at = 0
    for text in wrap(plain, width, subsequent_indent=" " * indent, break_on_hyphens=False):
        margin = indent if lines else 0
        start = plain.index(text[margin:], at)
        at, shifted = start + len(text) - margin, margin - start
        here = [(max(a, start) + shifted, min(b, at) + shifted) for a, b in keys]
        lines.append(ManualLine(text, heading, [(a, b) for a, b in here if a < b]))
    return lines or [ManualLine("")]


def help_for(app: App, screen: Layer) -> "Manual":
    topic = screen.help_topic if screen.help_topic in topics() else Layer.help_topic
    return Manual(app, topic, list(map(app.on_this_host, screen.bindings())), screen.help_notes())


class Manual(Screen):
    def __init__(
        self,
        app: App,
        topic: str = "Welcome",
        keys: Sequence[Binding] = (),
        notes: Sequence[str] = (),
    ) -> None:
        """`keys` and `notes` are those of the screen that asked for help. They follow its topic.

        If that screen doesn't list them all itself, they take the place of the list of topics.
        """
        super().__init__(app)
        self._topics = topics()
        self._home, self._keys, self._notes = topic, keys, notes
        self._cursor = ListCursor(len(self._topics), list(self._topics).index(topic))
        self._first = 0
        # The row that a swipe has reached.
        self._swiped_to: int | None = None

    @property
    def _topic(self) -> str:
        return list(self._topics)[self._cursor.at]

    @property
    def _shows_keys(self) -> bool:
        tucked_away = any(key.place == "help" for key in self._keys)
        return tucked_away and self._topic == self._home and not self.large

    def _layout(self) -> tuple[Rect, Rect]:
        """The list of topics, which gives way to large buttons, and the page."""
        bounds = self.app.bounds
        _, room, _ = bounds.split_rows(
            1, REST, keys_height(self.shown_keys(), bounds.width, bounds.narrow)
        )
        width = _KEYS_WIDTH if self._shows_keys else _CONTENTS_WIDTH
        contents, page = room.split(0 if self.large else width, REST)
        return contents, page

    def _lines(self, width: int) -> list[ManualLine]:
        paragraphs = self._topics[self._topic]
        if self._topic == self._home:
            paragraphs = [*paragraphs, *self._notes]
        listed = [f"- {{{labels(entry):<11}}} {entry[-1].text}" for entry in entries(self._keys)]
        if listed and self._topic == self._home and not (self._shows_keys or self.app.tapping):
            paragraphs = [*paragraphs, "", "# On the screen you came from", *listed]
        return [line for text in paragraphs for line in reflowed(text, width)]

    def _open(self, at: int) -> None:
        self._cursor.go_to(at)
        self._first = 0

    def _scroll(self, lines: int = 0, pages: int = 0) -> None:
        text = self._layout()[1].inset(2, 1)
        last = len(self._lines(text.width)) - text.height
        self._first = max(0, min(self._first + lines + pages * (text.height - 1), last))

    def before_input(self) -> None:
        self._swiped_to = None

    def on_drag(self, drag: Drag) -> None:
        self._scroll(
            (drag.start.row if self._swiped_to is None else self._swiped_to) - drag.end.row
        )
        self._swiped_to = drag.end.row

    def bindings(self) -> list[Binding]:
        at, scroll = self._cursor.at, self._scroll
        game = GAMES.get(self._topic.lower())
        guided = (
            self.after_closing(partial(open_guide, self.app, game))
            if game and has_guide(game)
            else None
        )
        return [
            *([Binding("G", guided, "G", "Guided Deal", button="Guide")] if guided else []),
            Binding(
                ("LEFT", shift("TAB")),
                partial(self._open, at - 1),
                "←",
                repeats=True,
                button="◄ Topic",
            ),
            Binding(
                ("RIGHT", "TAB"),
                partial(self._open, at + 1),
                "→",
                "Topic",
                repeats=True,
                button="Topic ►",
            ),
            Binding("UP", partial(scroll, -1), "↑", repeats=True),
            Binding("DOWN", partial(scroll, 1), "↓", "Scroll", repeats=True, button=""),
            Binding("PGUP", partial(scroll, pages=-1), "PgUp", repeats=True, button="▲"),
            Binding(
                ("PGDN", "SPACE"),
                partial(scroll, pages=1),
                "PgDn",
                "Page",
                repeats=True,
                button="▼",
            ),
            Binding("HOME", partial(self._open, at)),
            Binding("END", partial(scroll, pages=_MOST_PAGES)),
            Binding(("ENTER", "ESC", "F10", "F1", "?"), self.close, "Esc", "Leave"),
        ]

    def paint(self, canvas: Canvas) -> None:
        paint_backdrop(canvas, "RETRO SOLITAIRE", self.live_keys(), "Help")
        contents, page = self._layout()
        if self._shows_keys:
            canvas.fill(contents, "panel")
            working = [
                key._replace(action=self.after_closing(key.action), place="below")
                for key in self._keys
                if "?" not in key.chords
            ]
            paint_panel(canvas, contents, "All Keys", working)
        elif contents.width:
            self._paint_contents(canvas, canvas.window(contents, "Topics"))
        text = canvas.window(page, self._topic).inset(1)
        lines = self._lines(text.width)
        for row, line in enumerate(lines[self._first :][: text.height]):
            canvas.text(text.row(row), line.text, "panel heading" if line.heading else "panel")
            for start, stop in line.keys:
                canvas.text(text.row(row).after(start), line.text[start:stop], "panel key")
        upper, _, lower = page.split_rows(page.height // 2, REST, page.height // 2)
        for more, half, edge, arrow, step in (
            (self._first > 0, upper, page.row(0), "▲", -1),
            (self._first + text.height < len(lines), lower, page.row(-1), "▼", 1),
        ):
            if more:
                canvas.right_aligned(edge.inset(3), f" {arrow} More ", "panel key")
                canvas.target(half, partial(self._scroll, pages=step))
        canvas.announcement = f"Help: {self._topic}"

    def _paint_contents(self, canvas: Canvas, area: Rect) -> None:
        area = area.below(1 if area.height > len(self._topics) else 0)
        first = max(0, self._cursor.at + 1 - area.height)
        for at, topic in list(enumerate(self._topics))[first:][: area.height]:
            line = area.row(at - first)
            chosen = at == self._cursor.at
            canvas.text(line, f" {topic}".ljust(line.width), "panel choice" if chosen else "panel")
            canvas.target(line, partial(self._open, at))
