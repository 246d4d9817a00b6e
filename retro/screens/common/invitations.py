"""What a friend sends: a link to a game, or a challenge. And the challenge that goes back."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from retro.challenges import (
    CHALLENGE_LINK,
    Challenge,
    ChallengeError,
    challenge_of,
    looks_like_challenge,
    read_challenge,
)
from retro.engine.daily import numbered_day
from retro.engine.pasted import bare_link
from retro.games import GAMES, Game
from retro.screens.common.opening import open_game
from retro.screens.framework.app import App
from retro.screens.framework.open_request import OpenRequest
from retro.screens.framework.outside import CopyLink
from retro.screens.widgets.dialogs import Alert, Ask
from retro.screens.widgets.text_field import TextField
from retro.storage.settings import NAME_LENGTH, Settings

# The page's address, if there is one, and what follows its #.
_PASTED_LINK = re.compile(r"(https?://[!$-;=?-~]{1,200})?#([^\s#]{1,60})")
_MOST_READ = 20_000
_LINK = (
    r"(?P<game>[a-z]+)(?:/(?P<mode>[a-z]+))?(?:/(?P<number>[0-9]{1,10})(?P<options>(?:/[a-z]+)*))?"
)


def read_link(link: str) -> tuple[Game, OpenRequest] | None:
    parts = re.fullmatch(_LINK, link)
    game = GAMES.get(parts["game"]) if parts else None
    if not parts or not game:
        return None
    if parts["number"] is None:
        return (
            (game, OpenRequest(None, parts["mode"]))
            if parts["mode"] in (None, "today", *game.modes)
            else None
        )
    request = OpenRequest(
        int(parts["number"]), parts["mode"] or game.modes[0], tuple(parts["options"].split("/")[1:])
    )
    # Naming no rule means the factory's, so that two friends never play different games.
    if request.mode != "day" and game.options and not request.options:
        request = request._replace(options=game.factory_variant.options or ("standard",))
    known = request.mode in game.modes and set(request.options) <= _option_words(game)
    if request.mode == "day":
        return (game, request) if known and numbered_day(int(parts["number"])) else None
    return (game, request) if known and 1 <= int(parts["number"]) <= game.last_number else None


def _option_words(game: Game) -> set[str]:
    return {"standard", *(option.word for option in game.options)} if game.score_tables else set()


def open_challenge(app: App, challenge: Challenge) -> None:
    open_game(app, challenge.game, OpenRequest(challenge=challenge.code))


def open_pasted(app: App, text: str, make_way: Callable[[], object] = lambda: None) -> None:
    """A whole message will do. `make_way` is called only if it holds something to play."""
    text = text[:_MOST_READ]
    links = list(_PASTED_LINK.finditer(text))
    try:
        if looks_like_challenge(text):
            opener = partial(open_challenge, app, read_challenge(text))
        elif named := next(
            filter(None, (read_link(bare_link(link[2]).lower()) for link in links)), None
        ):
            opener = partial(open_game, app, *named)
        else:
            raise ChallengeError("That text has no challenge in it, and no link to a game.")
    except ChallengeError as error:
        app.push(Alert(app, "Paste", str(error)))
        return
    for address in [link[1] for link in links if link[1]][:1]:
        app.preferences.change(Settings.page_address, address.partition("?")[0])
    make_way()
    opener()


def send_challenge(app: App, game: Game, record: Any) -> None:
    """It asks for a name, unless this answers a challenge, which takes only one key."""

    def copy(name: str) -> None:
        try:
            challenge = challenge_of(game, record, name)
        except ChallengeError as error:
            app.push(Alert(app, "Challenge", str(error)))
            return
        if name and name != app.settings.player_name:
            app.preferences.change(Settings.player_name, name)
        ending = "Here is how." if record.challenge else "Can you beat that with the same cards?"
        words = f"I {challenge.feat} at {game.title}. {ending}"
        app.request(CopyLink(CHALLENGE_LINK + challenge.code, words))

    if record.challenge:
        copy(app.settings.player_name)
    else:
        field = TextField(NAME_LENGTH, app.settings.player_name)
        words = (
            "A friend can play these cards, and then see how you did. Add your name if you like."
        )
        app.push(Ask(app, "Challenge a Friend", words, field, copy))
