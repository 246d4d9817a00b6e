"""The start menu."""

from functools import partial
from typing import NamedTuple

from retro.games import GAMES, Game
from retro.prose import counted
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action, Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import Role
from retro.screens.framework.screen import Screen
from retro.screens.games.opening import open_game
from retro.screens.widgets.big_letters import paint_big
from retro.screens.widgets.buttons import paint_slab, row_role
from retro.screens.widgets.keys import paint_key_bar
from retro.storage.book.pages import Stage
from retro.textmode.events import key_for
from retro.textmode.geometry import REST, Rect

# Each suit's distance from the middle of the screen.
_SUITS: tuple[tuple[int, str, Role], ...] = (
    (-26, "♠", "title"),
    (-22, "♥", "title flag"),
    (21, "♦", "title flag"),
    (25, "♣", "title"),
)
# Scripts count on the first column being the first release's menu, which had two games.
_FIRST_GAMES = 2
_ENTRY_ROWS, _WIDE_BOX_ROWS = 3, 15


class Entry(NamedTuple):
    key: str
    name: str
    remark: str
    start: Action


class Progress(NamedTuple):
    """A game's unfinished games, the latest of them by name, and whether today's is done."""

    waiting: int
    latest: str
    daily: str
    daily_done: bool


class StartMenu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        games = [
            Entry(game.key, game.title, game.remark, partial(open_game, app, game))
            for game in GAMES.values()
        ]
        manual = Entry("M", "Manual", "The rules and the keys", app.show_help)
        prompt = Entry("D", "DOS Prompt", "Your scores, logs and backups", self._open_prompt)
        studio = Entry("C", "Card Studio", "", self._open_studio)
        self._columns = ([*games[:_FIRST_GAMES], manual, prompt], [*games[_FIRST_GAMES:], studio])
        self._column = self._row = 0
        self._progress: dict[str, Progress] = {}

    @property
    def _chosen(self) -> Entry:
        return self._columns[self._column][self._row]

    def _open_prompt(self) -> None:
        from retro.screens.dos.prompt import Prompt  # Left until now, for a quick start.

        self.app.push(Prompt(self.app, StartMenu))

    def _open_studio(self) -> None:
        from retro.screens.cards.studio.color_screen import ColorScreen

        self.app.push(ColorScreen(self.app))

    def update(self) -> None:
        self._progress = {game.title: self._progress_of(game) for game in GAMES.values()}

    def _progress_of(self, game: Game) -> Progress:
        """It reads only the book's small file of recent games."""
        book = game.book(self.app.files)
        begun = [page for page in book.recent.pages if page.stage == Stage.BEGUN]
        latest = book.read(begun[0]) if begun else None
        done = bool(book.latest_days()(self.app.outside.now().date()))
        return Progress(len(begun), book.summary(latest).title if latest else "", game.daily, done)

    def bindings(self) -> list[Binding]:
        column, row = self._column, self._row
        starts = [
            Binding(key_for(entry.key), partial(self._start, side, at))
            for side, entries in enumerate(self._columns)
            for at, entry in enumerate(entries)
        ]
        numbers = range(len(self._columns[0]))
        starts += [Binding(key_for(at + 1), partial(self._start, 0, at)) for at in numbers]
        across = partial(self._go_to, 1 - column, min(row, len(self._columns[1 - column]) - 1))
        leave = self.close if self.app.outside.abilities.quits else partial(self._start, 0, -1)
        return [
            *starts,
            Binding("LEFT", across, "←"),
            Binding("RIGHT", across, "→"),
            Binding("UP", partial(self._go_to, column, row - 1), "↑", repeats=True),
            Binding("DOWN", partial(self._go_to, column, row + 1), "↓", "Choose", True, button=""),
            Binding("ENTER", partial(self._start, column, row), "Enter", "Start", button=""),
            self.help_key(),
            Binding(("F10", "ESC"), leave, "F10", "Quit", spare="Q"),
        ]

    def _go_to(self, column: int, row: int) -> None:
        self._column, self._row = column, row % len(self._columns[column])

    def _start(self, column: int, row: int) -> None:
        self._go_to(column, row)
        self._chosen.start()

    def paint(self, canvas: Canvas) -> None:
        canvas.announcement = f"Start menu: {self._chosen.name}"
        room = paint_key_bar(canvas, self.live_keys())
        if room.narrow:
            paint_big(canvas, room.below(1), "RETRO", "title letters", "title letters low")
            canvas.centered(room.row(5), "♠  S O L I T A I R E  ♦", "title bright")
            halves, paint_entry = room.below(7).split(20, 20), self._paint_narrow_entry
        else:
            banner, box = room.split_rows(REST, _WIDE_BOX_ROWS)
            self._paint_banner(canvas, banner.split_rows(REST, 8 if banner.height > 7 else 6)[1])
            inside = canvas.window(box.centered(78), "").inset(1)
            halves, paint_entry = inside.split(36, REST, 36)[::2], self._paint_wide_entry
        for column, (half, entries) in enumerate(zip(halves, self._columns, strict=True)):
            for row, entry in enumerate(entries):
                place = half.below(_ENTRY_ROWS * row).split_rows(_ENTRY_ROWS)[0]
                paint_entry(canvas, place, entry)
                canvas.target(place, partial(self._start, column, row))

    def _paint_banner(self, canvas: Canvas, area: Rect) -> None:
        paint_big(canvas, area, "RETRO", "title letters", "title letters low")
        if area.height < 8:  # A short screen.
            canvas.centered(area.row(4), "S O L I T A I R E", "title bright")
        else:
            paint_big(canvas, area.below(4), "SOLITAIRE", "title bright", "title")
        for offset, suit, role in _SUITS:
            canvas.draw(area.width // 2 + offset, area.y + 1, suit, role)

    def _paint_narrow_entry(self, canvas: Canvas, place: Rect, entry: Entry) -> None:
        ink = row_role(chosen=entry is self._chosen)
        face = paint_slab(canvas, place, ink)
        canvas.text(face, "►" if entry is self._chosen else "", ink)
        face = face.inset(1)
        canvas.text(face, entry.name.upper(), ink)
        canvas.right_aligned(face, "" if self.app.tapping else entry.key, ink)
        if progress := self._progress.get(entry.name):
            canvas.text(face.row(1), f"Daily: {'done' if progress.daily_done else 'to play'}", ink)
            if progress.waiting:
                canvas.text(face.row(2), f"{counted(progress.waiting, 'game')} waiting", ink)

    def _paint_wide_entry(self, canvas: Canvas, place: Rect, entry: Entry) -> None:
        chosen: Role | None = "panel choice" if entry is self._chosen else None
        _, key, name, _ = place.row(0).split(1, 2, REST, 1)
        canvas.fill(place.row(0), chosen or "panel")
        canvas.text(key, entry.key, chosen or "panel key")
        canvas.text(name, entry.name, chosen or "panel value")
        progress, under = self._progress.get(entry.name), place.row(1).after(3)
        if progress:
            daily = f"Daily {progress.daily}: {'done' if progress.daily_done else 'to play'}"
            role: Role = "panel good" if progress.daily_done else "panel faint"
            canvas.right_aligned(name, daily, chosen or role)
        if progress and progress.waiting:
            more = f" and {progress.waiting - 1} more" if progress.waiting > 1 else ""
            words = f"Waiting: {progress.latest}{more}"
            if len(words) > under.width:
                words = f"Waiting: {counted(progress.waiting, 'game')}"
            canvas.text(under, words, "panel good")
        else:
            canvas.text(under, entry.remark, "panel")
