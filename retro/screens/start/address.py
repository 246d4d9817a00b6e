"""What a page's address and its Back button need to know of the screens."""

from datetime import date
from typing import Any, NamedTuple

from retro.engine.daily import day_number, solitude_of
from retro.engine.solitude.rules import Mode
from retro.games import GAMES, Game
from retro.screens.common.session import Session
from retro.screens.framework.app import App
from retro.storage.book.card_games import CardRecord
from retro.storage.book.solitude_games import SolitudeRecord

_BY_STEM = {game.stem: game for game in GAMES.values()}


class Place(NamedTuple):
    """An entry of the browser's history."""

    # What follows the #.
    link: str = ""
    # A link names cards, which can be played many times. This says which time.
    game_id: int | None = None
    # How many screens Back has to close before it leaves the one that the link opened.
    depth: int = 0


def is_todays(record: CardRecord | SolitudeRecord, today: date) -> bool:
    if isinstance(record, SolitudeRecord):
        return (record.mode, record.number) == (Mode.HARD, solitude_of(today))
    return record.daily and record.course == day_number(today)


def _link_to(game: Game, record: CardRecord | SolitudeRecord | None, today: date) -> str:
    if record is None:
        return game.name
    if is_todays(record, today):
        return f"{game.name}/today"
    if isinstance(record, SolitudeRecord):
        return f"{game.name}/{record.mode.value}/{record.number}"
    if record.daily:
        return f"{game.name}/day/{record.course}"
    if record.course:
        return game.course_link(record)
    return "/".join((game.name, str(record.hand.deal), *record.ruling.options))


class Address:
    """Make one just after a link has been opened."""

    def __init__(self, app: App) -> None:
        self._app, self._floor = app, len(app.screens)
        self._last = Place()

    def place(self) -> Place:
        screens = self._app.screens
        self._floor = min(self._floor, len(screens))
        link, game_id = self._game_on_the_table()
        # After midnight it still says today, so that a reload brings the new day's game.
        if game_id == self._last.game_id and self._last.link.endswith("/today"):
            link = self._last.link
        self._last = Place(link, game_id, len(screens) - self._floor)
        return self._last

    def _game_on_the_table(self) -> tuple[str, int | None]:
        for screen in self._app.screens:
            session: Session[Any, Any, Any] | None = getattr(screen, "session", None)
            if session:
                record, today = session.game, self._app.outside.now().date()
                return _link_to(_BY_STEM[session.book.stem], record, today), record and record.id
        return "", None
