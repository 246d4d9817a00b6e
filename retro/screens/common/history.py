"""The History screen: a game's book, with the one played last first."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic

from retro.games import GAMES
from retro.prose import counted
from retro.screens.common.invitations import send_challenge
from retro.screens.common.session import Session
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import Role
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_backdrop, paint_sheet
from retro.screens.widgets.buttons import button_height, paint_slab, row_role
from retro.screens.widgets.dialogs import Alert
from retro.screens.widgets.list_cursor import ListCursor
from retro.storage.book.book import G
from retro.storage.book.saved_games import Status, day_of
from retro.textmode.geometry import REST, Rect

_HEADINGS = ("Date", "Game", "Result")
_WIDTHS = (12, 17, REST)


class HistoryScreen(Screen, Generic[G]):
    help_topic = "History"

    def __init__(
        self,
        app: App,
        session: Session[G, Any, Any],
        resume: Callable[[G], None],
        review: Callable[[G], None],
    ) -> None:
        super().__init__(app)
        self._session, self._book = session, session.book
        self._resume, self.review = resume, review
        self._saved_games = [
            saved for saved in session.book.saved_games() if saved.status != Status.DEALT
        ]
        self._cursor = ListCursor(len(self._saved_games), wraps=False)

    def keys_for(self, game: G) -> list[Binding]:
        """Any more that can be done with the chosen game."""
        return []

    @property
    def _rows(self) -> int:
        return len(self._places) if self.large else self.app.bounds.height - 8

    @property
    def _places(self) -> list[Rect]:
        """For large buttons. In forty columns the keys may need three rows of them."""
        bounds = self.app.bounds
        room = bounds.split_rows(1, REST, 6 if bounds.narrow else 3)[1]
        return room.grid(1 if bounds.narrow else 2, button_height(bounds))

    def _game(self, at: int) -> G | None:
        """As it is now, since it may have been played since the list was made."""
        saved = self._saved_games[at]
        return self._book.read(self._book.recent.find(saved.id) or saved)

    def bindings(self) -> list[Binding]:
        leave = Binding(("ESC", "F10"), self.close, "Esc", "Leave")
        if not self._saved_games:
            return [self.leave_key(), self.help_key()]
        game = self._game(self._cursor.at)
        verb = "Resume" if game and not game.finished else "Review"
        return [
            *self._cursor.bindings("Choose"),
            *self._cursor.page_bindings(self._rows),
            Binding("ENTER", partial(self._open, self._cursor.at), "Enter", verb),
            *(self.keys_for(game) if game else ()),
            *(self._challenge_key(game) if game and game.finished else ()),
            leave,
            self.help_key(),
        ]

    def _challenge_key(self, game: G) -> list[Binding]:
        entry = next(each for each in GAMES.values() if each.stem == self._book.stem)
        send = Binding(
            "V", partial(send_challenge, self.app, entry, game), "V", "Challenge", button="Send"
        )
        return [send] if self.app.outside.abilities.copies_links else []

    def _open(self, at: int) -> None:
        self._cursor.go_to(at)
        game = self._session.playable(self._session.in_book(self._saved_games[at].id))
        self.app.guards.against_doubled("ENTER")
        if game is None:
            self.app.push(Alert(self.app, "History", "That game's record is damaged or gone."))
        elif game.finished:
            self.review(game)
        else:
            self.close()
            self._resume(game)

    def paint(self, canvas: Canvas) -> None:
        room = paint_backdrop(
            canvas, self.program, self.live_keys(), self._count if self.large else ""
        )
        if self.large and self._saved_games:
            for place, at in zip(self._places, self._cursor.page(self._rows), strict=False):
                self._paint_large(canvas, place, at)
            return
        inside = paint_sheet(canvas, room.centered(78, canvas.bounds.height - 3), "History")
        if not self._saved_games:
            canvas.centered(inside.row(inside.height // 2), "No games yet.", "panel")
            return
        for place, heading in zip(inside.inset(1).split(*_WIDTHS), _HEADINGS, strict=True):
            canvas.text(place, heading, "panel heading")
        for row, at in enumerate(self._cursor.page(self._rows), 1):
            self._paint_game(canvas, inside.row(row), at)
        canvas.rule(inside.row(-2))
        canvas.centered(inside.row(-1), self._count, "panel")

    @property
    def _count(self) -> str:
        games = counted(len(self._saved_games), "game")
        return f"{self._cursor.at + 1:,} of {games}" if self._saved_games else ""

    def _words(self, canvas: Canvas, area: Rect, at: int) -> list[str]:
        """A game's words. A first click on its area chooses it, and a second opens it."""
        game, chosen = self._game(at), at == self._cursor.at
        words = [str(day_of(self._saved_games[at].played))]
        words += self._book.summary(game) if game else ("", "Damaged", "")
        canvas.target(area, partial(self._open if chosen else self._cursor.go_to, at))
        if chosen:
            canvas.announcement = "History. " + ". ".join(filter(None, words))
        return words

    def _paint_large(self, canvas: Canvas, area: Rect, at: int) -> None:
        day, title, result, tags = self._words(canvas, area, at)
        ink = row_role(chosen=at == self._cursor.at)
        face = paint_slab(canvas, area, ink, lines=2)
        canvas.text(face, "►" if at == self._cursor.at else "", ink)
        for row, (left, right) in enumerate(((title, day), (result, tags.partition(",")[0]))):
            canvas.right_aligned(canvas.text(face.row(row).inset(1), left, ink), right, ink)

    def _paint_game(self, canvas: Canvas, line: Rect, at: int) -> None:
        chosen, waiting = at == self._cursor.at, self._saved_games[at].status != Status.FINISHED
        role: Role = "panel choice" if chosen else "panel good" if waiting else "panel"
        canvas.fill(line, role)
        *words, tags = self._words(canvas, line, at)
        for place, text in zip(line.inset(1).split(*_WIDTHS), words, strict=True):
            rest = canvas.text(place, text, role).after(2)
        while len(tags) > rest.width:
            tags = tags.rpartition(",")[0]
        canvas.right_aligned(rest, tags, role)
