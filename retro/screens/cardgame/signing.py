"""Signing a high game. Its offer stays open until the .HIS file has really been written."""

from functools import partial
from typing import Any

from retro.prose import counted
from retro.screens.cardgame.session import CardSession
from retro.screens.framework.app import App
from retro.screens.widgets.dialogs import Ask
from retro.screens.widgets.feedback import Feedback
from retro.screens.widgets.text_field import TextField
from retro.storage.book.card_games import CardRecord, Offer
from retro.storage.book.saved_games import day_of
from retro.storage.high_scores import HighScore, short_id_of
from retro.storage.settings import NAME_LENGTH, Settings


class Signing:
    def __init__(self, app: App, session: CardSession[Any, Any], feedback: Feedback) -> None:
        self._app, self._session, self._feedback = app, session, feedback
        self._tables = session.card_game.entry.score_tables
        # The row that was signed last, to show in its table.
        self.signed: HighScore | None = None
        # Rows that could not be written, by their games' ids, and why not.
        self._unwritten: dict[int, HighScore] = {}
        self._cause = ""

    @property
    def trouble(self) -> str:
        return f"Your name isn't saved yet: {self._cause}. Trying again." if self._unwritten else ""

    def is_open(self, game: CardRecord) -> bool:
        offered = game.offer in (Offer.UNASKED, Offer.PUT_OFF) and not game.practice
        if not offered or game.id in self._unwritten or not self._session.qualifies(game):
            return False
        rows = self._app.files.load(self._tables[game.length - 1].file)
        return all(row.short_id != short_id_of(game.id) for row in rows)

    def on_offer(self) -> CardRecord | None:
        """The game that S signs: the one on the table, or else a recent one that wants a name."""
        game, book = self._session.game, self._session.book
        if game and self.is_open(game):
            return game
        earlier = filter(None, map(book.read, book.recent.saved_games[:3]))
        wanting = (g for g in earlier if g.offer is Offer.PUT_OFF or self._session.awaits_name(g))
        return next(filter(self.is_open, wanting), None)

    def ask_if_due(self, top: int) -> None:
        game = self._session.game
        if game and self._session.awaits_name(game) and self.is_open(game):
            self.ask(game, top)

    def ask(self, game: CardRecord, top: int) -> None:
        if not self._app.settings.save_high_games:
            self._app.preferences.change(Settings.save_high_games, True)
        holes = self._tables[game.length - 1].holes
        score = f"{game.total} for {counted(holes, 'hole')}" if holes else str(game.total)
        words = f"{score} is a high score. Your name?"
        field = TextField(NAME_LENGTH, self._app.settings.player_name)
        sign, put_off = partial(self._sign, game), partial(self._mark, game.id, Offer.PUT_OFF)
        self._app.push(Ask(self._app, "A High Game", words, field, sign, decline=put_off, top=top))
        self._app.guards.against_doubled("ENTER")

    def retry(self) -> bool:
        """Says whether a row has now been written."""
        written = [self._write(id, row) for id, row in list(self._unwritten.items())]
        return any(written)

    def _sign(self, game: CardRecord, name: str) -> None:
        self._app.guards.against_doubled("ENTER")
        game = self._session.in_book(game.id) or game
        if game.practice:
            self._feedback.say("That game had help in another window, so it is Practice.")
            return
        name = name or "Player"
        self._app.preferences.change(Settings.player_name, name)
        row = HighScore(
            name=name,
            method=game.variant.method,
            score=game.total,
            holes=game.length,
            day=day_of(game.played),
            short_id=short_id_of(game.id),
        )
        self._write(game.id, row)

    def _write(self, id: int, row: HighScore) -> bool:
        table, files = self._tables[row.holes - 1], self._app.files
        if cause := files.attempt(table.file, partial(table.with_scores, scores=[row])):
            self._unwritten[id], self._cause = row, cause[:40]
            return False
        self._unwritten.pop(id, None)
        self._mark(id, Offer.SIGNED)
        rows = files.load(table.file)
        self.signed = next((each for each in rows if each.short_id == row.short_id), None)
        if self.signed is None:
            self._feedback.say("Better games have pushed it out of the high scores.")
        elif self.signed.name != row.name:
            self._feedback.say(f"Another window has named that high score: {self.signed.name}.")
        else:
            among = f" among games of {counted(table.holes, 'hole')}" if table.holes else ""
            self._feedback.say(f"{row.name} takes place {rows.index(self.signed) + 1}{among}.")
        return True

    def _mark(self, id: int, offer: Offer) -> None:
        if (game := self._session.in_book(id)) and game.offer is not Offer.NONE:
            self._session.amend(game._replace(offer=offer))
