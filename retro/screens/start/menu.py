"""The start menu, where a day begins and ends: the games, what waits, and today's."""

from datetime import date
from functools import partial
from typing import NamedTuple

from retro.engine.slices import Sliced
from retro.games import GAMES, Game
from retro.prose import counted
from retro.screens.common.opening import open_game
from retro.screens.daily.goals import TICK
from retro.screens.daily.today import today_in
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action, Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.open_request import OpenRequest
from retro.screens.framework.oracle import Oracle
from retro.screens.framework.outside import CopyLink
from retro.screens.framework.roles import Role
from retro.screens.framework.screen import Screen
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
# Digits go on from the four that open the first column.
_DAILY_KEYS = dict(zip(GAMES, "567890", strict=True))
_ENTRY_ROWS, _WIDE_BOX_ROWS = 3, 15


class Entry(NamedTuple):
    key: str
    name: str
    remark: str
    start: Action
    game: Game | None = None


class Waiting(NamedTuple):
    """A game's unfinished games, and the name of the latest."""

    games: int
    latest: str


class StartMenu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        games = [
            Entry(game.key, game.title, game.remark, partial(open_game, app, game), game)
            for game in GAMES.values()
        ]
        manual = Entry("M", "Manual", "The rules and the keys", app.show_help)
        prompt = Entry("D", "DOS Prompt", "Your scores, logs and backups", self._open_prompt)
        studio = Entry("C", "Card Studio", "", self._open_studio)
        self._columns = ([*games[:_FIRST_GAMES], manual, prompt], [*games[_FIRST_GAMES:], studio])
        self._column = self._row = 0
        self._copier: Oracle[tuple[date, int], str] = Oracle(self._all_results)
        self.oracles = (self._copier,)
        # The frame at which the player asked for today's results, until they have been copied.
        self._copy_asked: int | None = None
        for book in (game.book(app.files) for game in GAMES.values()):
            if not book.recent.pages:  # The only file that the menu reads may have been lost.
                book.repair()
        self._read_books()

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
        self._read_books()
        asked = self._copy_asked
        if asked is not None and (words := self._copier.ask((self.app.today, asked))):
            self._copy_asked = None
            self.app.request(CopyLink("", words))

    def follow(self) -> bool:
        before = self._today, self._waiting
        if not self.covered:
            self._read_books()
        if (self._today, self._waiting) != before:
            self.app.repaint()
        return False

    def _read_books(self) -> None:
        """It reads only each book's small file of recent games."""
        self._today = today_in(self.app.files, self.app.today)
        self._waiting: dict[str, Waiting] = {}
        for game in GAMES.values():
            book = game.book(self.app.files)
            begun = [page for page in book.recent.pages if page.stage == Stage.BEGUN]
            if begun and (latest := book.read(begun[0])):
                self._waiting[game.title] = Waiting(len(begun), book.summary(latest).title)

    def _play_daily(self, game: Game) -> None:
        self._open(partial(open_game, self.app, game, OpenRequest(mode="today")))

    def _copy(self) -> None:
        self._copy_asked = self.app.frame

    def _all_results(self, question: tuple[date, int]) -> Sliced[str]:
        from retro.screens.start.all_results import all_results

        return all_results(self.app.files, question[0])

    def _open(self, start: Action) -> None:
        self._copy_asked = None
        self._copier.give_up()
        start()

    def _daily_keys(self) -> list[Binding]:
        keys = [
            Binding(key_for(key), partial(self._play_daily, GAMES[name]))
            for name, key in _DAILY_KEYS.items()
        ]
        for game in self._today.to_play[:1]:
            keys.append(Binding("T", partial(self._play_daily, game), "T", "Today's"))
        if self._today.done and self.app.outside.abilities.copies_links:
            keys.append(Binding("R", self._copy, "R", "Copy Results", button="Copy"))
        return keys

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
            *self._daily_keys(),
            self.help_key(),
            Binding(("F10", "ESC"), leave, "F10", "Quit", spare="Q"),
        ]

    def _go_to(self, column: int, row: int) -> None:
        self._column, self._row = column, row % len(self._columns[column])

    def _start(self, column: int, row: int) -> None:
        self._go_to(column, row)
        self._open(self._chosen.start)

    def paint(self, canvas: Canvas) -> None:
        canvas.announcement = f"Start menu: {self._chosen.name}"
        room = paint_key_bar(canvas, self.live_keys())
        if room.narrow:
            banner, rows = room.split_rows(REST, _ENTRY_ROWS * len(self._columns[1]))
            banner = banner.centered(banner.width, 5)
            paint_big(canvas, banner, "RETRO", "title letters", "title letters low")
            canvas.centered(banner.row(4), "♠  S O L I T A I R E  ♦", "title bright")
            halves, paint_entry = rows.split(20, 20), self._paint_narrow_entry
        else:
            banner, box = room.split_rows(REST, _WIDE_BOX_ROWS + 2 * self.large)
            self._paint_banner(canvas, banner.split_rows(REST, 8 if banner.height > 7 else 6)[1])
            inside = canvas.window(box.centered(78), "").inset(1)
            halves, paint_entry = inside.split(36, REST, 36)[::2], self._paint_wide_entry
        self._paint_today(canvas, halves[0].below(_ENTRY_ROWS * len(self._columns[0])))
        for column, (half, entries) in enumerate(zip(halves, self._columns, strict=True)):
            for row, entry in enumerate(entries):
                place = half.below(_ENTRY_ROWS * row).split_rows(_ENTRY_ROWS)[0]
                canvas.target(place, partial(self._start, column, row))
                paint_entry(canvas, place, entry)

    def _paint_today(self, canvas: Canvas, area: Rect) -> None:
        """Nothing shows until there is a streak to keep."""
        today, narrow = self._today, canvas.bounds.narrow
        if not today.streak:
            return
        streak, done = (
            f"Streak: {counted(today.streak, 'day')}",
            f"{len(today.done)} of {len(GAMES)} today",
        )
        if self._copy_asked is not None:
            done = "Still scoring..."
        area = area.below(narrow)
        rest = canvas.text(area.after(1), streak, "title letters" if narrow else "panel key")
        place = area.row(1).after(1) if narrow else rest.after(3)
        canvas.text(place, done if len(done) <= place.width else "", "title" if narrow else "panel")

    def _paint_banner(self, canvas: Canvas, area: Rect) -> None:
        paint_big(canvas, area, "RETRO", "title letters", "title letters low")
        if area.height < 8:  # A short screen.
            canvas.centered(area.row(4), "S O L I T A I R E", "title bright")
        else:
            paint_big(canvas, area.below(4), "SOLITAIRE", "title bright", "title")
        for offset, suit, role in _SUITS:
            canvas.draw(area.width // 2 + offset, area.y + 1, suit, role)

    def _paint_narrow_entry(self, canvas: Canvas, place: Rect, entry: Entry) -> None:
        ink, keys = row_role(chosen=entry is self._chosen), not self.app.tapping
        if game := entry.game:
            place, daily = place.split(REST, 7)
            done = game in self._today.done
            daily_ink: Role = "day met" if done else "list row"
            face = paint_slab(canvas, daily, daily_ink)
            canvas.text(face, "Daily", daily_ink)
            canvas.centered(face.row(1), f"{TICK} done" if done else "play", daily_ink)
            canvas.right_aligned(face.row(2), _DAILY_KEYS[game.name] * keys, daily_ink)
            canvas.target(daily, partial(self._play_daily, game))
        face = paint_slab(canvas, place, ink)
        canvas.text(face, f"{'►' if entry is self._chosen else ' '}{entry.name.upper()}", ink)
        canvas.right_aligned(face.row(2), entry.key * keys, ink)
        if waiting := self._waiting.get(entry.name):
            canvas.text(face.row(1).after(1), f"{waiting.games} waiting", ink)

    def _paint_wide_entry(self, canvas: Canvas, place: Rect, entry: Entry) -> None:
        chosen: Role | None = "panel choice" if entry is self._chosen else None
        own, daily = place.split(13 if entry.game else REST, REST if entry.game else 0)
        _, key, name = own.row(0).split(1, 2, REST)
        canvas.fill(own.row(0), chosen or "panel")
        canvas.text(key, entry.key * (not self.large), chosen or "panel key")
        canvas.text(name, entry.name, chosen or "panel value")
        if game := entry.game:
            done = game in self._today.done
            digit = " " if self.large else _DAILY_KEYS[game.name]
            words = canvas.text(daily.after(1), digit, "panel key").after(1)
            state = f"done {TICK}" if done else "to play"
            role: Role = "panel good" if done else "panel faint"
            canvas.text(words, f"Daily {game.daily}: {state}", role)
            # A finger needs the whole height, and a mouse is aimed at the words.
            target = daily if self.app.tapping else daily.row(0)
            canvas.target(target, partial(self._play_daily, game))
        under = place.row(1).after(3)
        if waiting := self._waiting.get(entry.name):
            more = f" and {waiting.games - 1} more" if waiting.games > 1 else ""
            words_under = f"Waiting: {waiting.latest}{more}"
            if len(words_under) > under.width:
                words_under = f"Waiting: {counted(waiting.games, 'game')}"
            canvas.text(under, words_under, "panel good")
        else:
            canvas.text(under, entry.remark, "panel")
