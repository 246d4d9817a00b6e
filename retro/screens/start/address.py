"""What a page's address and its Back button need to know of the screens."""

from datetime import date
from typing import Any, NamedTuple

from retro.games import GAMES
from retro.screens.common.session import Session
from retro.screens.framework.app import App

_BY_STEM = {game.stem: game for game in GAMES.values()}


class Place(NamedTuple):
    """An entry of the browser's history."""

    # What follows the #.
    link: str = ""
    # A link names cards, which can be played many times. This says which time.
    game_id: int | None = None
    # How many screens Back has to close before it leaves the one that the link opened.
    depth: int = 0
    # The screens that the player went through to the game, such as "menu prompt". A link has none.
    route: str = ""


def _link_to(session: Session[Any, Any, Any], today: date) -> str:
    book, record = session.book, session.game
    game = _BY_STEM[book.stem]
    if record is None:
        return game.name
    parts = ["today"] if book.is_daily(record, today) else book.link_to(record)
    return "/".join([game.name, *(part for part in parts if game.options or part != "standard")])


class Address:
    """Make one just after a link has been opened, with the same `route`."""

    def __init__(self, app: App, route: str = "") -> None:
        self._app, self._floor = app, 1 if route else len(app.screens)
        self._last = Place()

    def place(self) -> Place:
        screens = self._app.screens
        self._floor = min(self._floor, len(screens))
        link, game_id, beneath = self._game_on_the_table()
        # After midnight it still says today, so that a reload brings the new day's game.
        if game_id == self._last.game_id and self._last.link.endswith("/today"):
            link = self._last.link
        passed = screens[:beneath] if beneath >= self._floor else []
        route = " ".join(filter(None, (getattr(screen, "route_name", "") for screen in passed)))
        self._last = Place(link, game_id, len(screens) - self._floor, route)
        return self._last

    def _game_on_the_table(self) -> tuple[str, int | None, int]:
        """Its link, its id, and how many screens are beneath it."""
        for beneath, screen in enumerate(self._app.screens):
            session: Session[Any, Any, Any] | None = getattr(screen, "session", None)
            if session and session.book.files is self._app.files:  # A guided deal has no link.
                return _link_to(session, self._app.today), session.game and session.game.id, beneath
        return "", None, 0
