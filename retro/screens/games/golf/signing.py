"""Signing a high game. Its offer stays open until the .HIS file has really been written."""

from functools import partial

from retro.prose import counted
from retro.screens.framework.app import App
from retro.screens.games.golf.session import Session
from retro.screens.widgets.dialogs import Ask
from retro.screens.widgets.feedback import Feedback
from retro.screens.widgets.text_field import TextField
from retro.storage.golf_games import GolfGame, Offer
from retro.storage.high_scores import HIGH_SCORE_FILES, HighScore, Table, qualifies, with_scores
from retro.storage.pages import day_of
from retro.storage.settings import NAME_LENGTH, Settings


def _with_row(table: Table, row: HighScore) -> Table:
    """A game has one row, whichever window signs it first."""
    return table if any(each.stamp == row.stamp for each in table) else with_scores(table, [row])


class Signing:
    def __init__(self, app: App, session: Session, feedback: Feedback) -> None:
        self._app, self._session, self._feedback = app, session, feedback
        # The row that was signed last, to show in its table.
        self.signed: HighScore | None = None
        # Rows that could not be written, by their games' ids, and why not.
        self._unwritten: dict[int, HighScore] = {}
        self._cause = ""

    @property
    def trouble(self) -> str:
        return f"Not recorded yet: {self._cause}. Trying again." if self._unwritten else ""

    def is_unwritten(self, game: GolfGame) -> bool:
        return game.id in self._unwritten

    def is_open(self, game: GolfGame) -> bool:
        if game.offer not in (Offer.UNASKED, Offer.PUT_OFF) or self.is_unwritten(game):
            return False
        return qualifies(self._app.files.load(HIGH_SCORE_FILES[game.length]), game.total)

    def on_offer(self) -> GolfGame | None:
        """The game that S signs: the one on the table, or else the last if it was put off."""
        game, book = self._session.game, self._session.book
        if game and self.is_open(game):
            return game
        earlier = filter(None, map(book.read, book.front.pages[:3]))
        return next((g for g in earlier if g.offer is Offer.PUT_OFF and self.is_open(g)), None)

    def ask_if_due(self, top: int) -> None:
        game = self._session.game
        if game and self._session.awaits_name(game) and self.is_open(game):
            self.ask(game, top)

    def ask(self, game: GolfGame, top: int) -> None:
        if not self._app.settings.save_high_games:
            self._app.preferences.change(Settings.save_high_games, True)
        words = f"{game.total} for {counted(game.length, 'hole')} makes the table. Your name?"
        field = TextField(NAME_LENGTH, self._app.settings.player_name)
        sign, put_off = partial(self._sign, game), partial(self._mark, game.id, Offer.PUT_OFF)
        self._app.push(Ask(self._app, "A High Game", words, field, sign, decline=put_off, top=top))
        self._app.guard_against_doubled("ENTER")

    def retry(self) -> bool:
        """Says whether a row has now been written."""
        book = self._session.book
        for id, row in list(self._unwritten.items()):
            game = book.read(book.page_of(id))
            if game and (game.offer is Offer.NONE or game.total != row.score):
                del self._unwritten[id]  # Another window has reopened it.
        return bool([row for row in list(self._unwritten.values()) if self._write(row)])

    def _sign(self, game: GolfGame, name: str) -> None:
        book = self._session.book
        self._app.guard_against_doubled("ENTER")
        now = book.read(book.page_of(game.id)) or game
        if now.holes != game.holes or now.practice:
            self._feedback.say("Another window has reopened that game, so it can't be signed yet.")
            return
        name, day = name or "Player", day_of(game.played)
        self._app.preferences.change(Settings.player_name, name)
        self._write(HighScore(name, game.hole.rules.scoring, game.total, game.length, day, game.id))

    def _write(self, row: HighScore) -> bool:
        file, files = HIGH_SCORE_FILES[row.holes], self._app.files
        if cause := files.attempt(file, partial(_with_row, row=row)):
            self._unwritten[row.stamp], self._cause = row, cause[:40]
            return False
        self._unwritten.pop(row.stamp, None)
        self._mark(row.stamp, Offer.SIGNED)
        table = files.load(file)
        self.signed = next((each for each in table if each.stamp == row.stamp), None)
        if self.signed is None:
            self._feedback.say("Better games have filled that table meanwhile.")
        elif self.signed.name != row.name:
            self._feedback.say(f"Another window has signed that game already: {self.signed.name}.")
        else:
            place = (
                f"place {table.index(self.signed) + 1} among games of {counted(row.holes, 'hole')}"
            )
            self._feedback.say(f"{self.signed.name} takes {place}.")
        return True

    def _mark(self, id: int, offer: Offer) -> None:
        book = self._session.book
        if (game := book.read(book.page_of(id))) and game.offer is not Offer.NONE:
            self._session.amend(game._replace(offer=offer))
