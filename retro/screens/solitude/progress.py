"""The player's progress at Solitude: the statistics, and the Challenge."""

from collections.abc import Callable, Iterator
from functools import partial

from retro.engine.solitude.challenge import UNWINNABLE
from retro.engine.solitude.rules import LAST_GAME, Mode
from retro.prose import counted, share, wrap
from retro.screens.app import App
from retro.screens.canvas import Canvas
from retro.screens.screen import Binding, Screen
from retro.screens.widgets.bars import paint_backdrop
from retro.screens.widgets.dialogs import Dialog
from retro.screens.widgets.keys import paint_key_bar
from retro.storage.solitude_records import SOLITUDE_RECORDS, Progress
from retro.textmode.cells import Rect

_QUESTION = (
    "In 1995 the authors asked whether every Hard game can be won. "
    "For the games of this remake, a complete search gives the answer."
)
_BOX = Rect(4, 2, 72, 21)
_LIST = Rect(_BOX.x + 3, _BOX.y + 15, _BOX.width - 6, 5)
_LIST_COLUMNS = 9
_LIST_PAGE = _LIST_COLUMNS * _LIST.height


class Statistics(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Statistics", "A game counts as played from its first move.", 7)
        self._records = app.files.load(SOLITUDE_RECORDS)

    def bindings(self) -> list[Binding]:
        return [self.leave_key("OK")]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for column, mode in enumerate(Mode):
            progress = self._records.of(mode)
            figures = {
                "": mode.label,
                "Played": f"{progress.played:,}",
                "Won": f"{progress.wins:,}",
                "Won unaided": f"{progress.unaided_wins:,}",
                "Share won": share(progress.wins, progress.played),
                "Different games won": f"{progress.won.bit_count():,}",
            }
            for y, (label, figure) in enumerate(figures.items(), self.body.y):
                canvas.text(self.body.x + 1, y, label, "dialog")
                role = "dialog" if label else "dialog title"
                canvas.text(self.body.x + 23 + 11 * column, y, f"{figure:>11}", role)


def _numbers(games: int) -> Iterator[int]:
    return (number for number, bit in enumerate(reversed(f"{games:b}")) if bit == "1")


def _next_to_try(progress: Progress, mode: Mode) -> int | None:
    """The first game not yet won, or else the first not yet won unaided."""
    hopeless = sum(1 << number for number in (0, *UNWINNABLE[mode]))
    for won in (progress.won, progress.won_unaided):
        done = won | hopeless
        if (first := (~done & (done + 1)).bit_length() - 1) <= LAST_GAME:
            return first
    return None


def _answer(mode: Mode) -> str:
    lost = UNWINNABLE[mode]
    if not lost:
        return f"All {LAST_GAME:,} {mode.label} games can be won."
    winnable, numbers = LAST_GAME - len(lost), ", ".join(map(str, lost))
    return f"{winnable:,} {mode.label} games can be won. {len(lost)} can't: {numbers}."


class Challenge(Screen):
    help_topic = "The Challenge"

    def __init__(self, app: App, start: Callable[[int, Mode], None]) -> None:
        super().__init__(app)
        self._start = start
        self._records = app.files.load(SOLITUDE_RECORDS)
        self._show(Mode.HARD)

    def _show(self, mode: Mode) -> None:
        self._mode, self._progress, self._page = mode, self._records.of(mode), 0
        self._won = list(_numbers(self._progress.won))

    def _turn_page(self, step: int) -> None:
        self._page = (self._page + step) % -(-len(self._won) // _LIST_PAGE)

    def bindings(self) -> list[Binding]:
        other = Mode.NORMAL if self._mode is Mode.HARD else Mode.HARD
        keys = [Binding("TAB", partial(self._show, other), "Tab", f"{other.label} Games")]
        if number := _next_to_try(self._progress, self._mode):
            play = self.after_closing(partial(self._start, number, self._mode))
            keys.insert(0, Binding("P", play, "P", "Play the Next"))
        if len(self._won) > _LIST_PAGE:
            keys += [
                Binding("UP PGUP", partial(self._turn_page, -1), "↑", repeats=True),
                Binding("DOWN PGDN", partial(self._turn_page, 1), "↓", "Page", repeats=True),
            ]
        return [*keys, self.leave_key(), self.help_key()]

    def paint(self, canvas: Canvas) -> None:
        paint_backdrop(canvas, "SOLITUDE")
        canvas.shadow(_BOX)
        canvas.window(_BOX, "The Challenge")
        y = self._paragraph(canvas, _BOX.y + 2, _QUESTION, "panel") + 1
        for mode in (Mode.HARD, Mode.NORMAL):
            y = self._paragraph(canvas, y, _answer(mode), "panel value")
        canvas.announcement = _answer(Mode.HARD)
        canvas.rule(_BOX, _LIST.y - 5)
        progress, label = self._progress, self._mode.label
        won = counted(len(self._won), f"{label} game")
        unaided = f"{progress.won_unaided.bit_count():,} unaided"
        canvas.text(_LIST.x, _LIST.y - 4, f"You have won {won}, {unaided}.", "panel value")
        number = _next_to_try(progress, self._mode)
        following = f"Next to try: {label} {number}" if number else "You have done it all."
        canvas.text(_LIST.x, _LIST.y - 3, following, "panel key")
        canvas.text(_LIST.x, _LIST.y - 1, "Games won (* unaided)", "panel heading")
        if not self._won:
            canvas.text(
                _LIST.x, _LIST.y, "None yet. Each game that you win is listed here.", "panel faint"
            )
        for i, game in enumerate(self._won[self._page * _LIST_PAGE :][:_LIST_PAGE]):
            row, column = divmod(i, _LIST_COLUMNS)
            star, role = ("*", "panel good") if progress.won_unaided >> game & 1 else ("", "panel")
            canvas.text(_LIST.x + 7 * column, _LIST.y + row, f"{game:>5}{star}", role)
        paint_key_bar(canvas, self.bindings())

    def _paragraph(self, canvas: Canvas, y: int, text: str, role: str) -> int:
        for line in wrap(text, _LIST.width):
            canvas.text(_LIST.x, y, line, role)
            y += 1
        return y
