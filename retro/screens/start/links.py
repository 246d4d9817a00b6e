"""Addresses such as #golf/617, #solitude/hard/17 and #look/CODE."""

import re

from retro.challenges import CHALLENGE_LINK, ChallengeError, read_challenge
from retro.engine.pasted import bare_link
from retro.games import FIRST_GAME, GAMES, Game
from retro.screens.common.invitations import open_challenge, read_link
from retro.screens.common.opening import open_game
from retro.screens.framework.app import App
from retro.screens.framework.open_request import OpenRequest
from retro.screens.start.menu import StartMenu
from retro.storage.look_codes import LINK, CodeError, look_from


def _examples(game: Game) -> str:
    """The first mode of a card game goes without saying, and a day is asked for as `today`."""
    modes = [f"/{mode}" if mode != "deal" else "" for mode in game.modes if mode != "day"]
    links = [*(f"#{game.name}{mode}/17" for mode in modes), f"#{game.name}/today"]
    return ", ".join(links)


def _advice(link: str) -> str:
    examples = "\n".join(map(_examples, GAMES.values()))
    return f"The link #{link[:40]} names no game.\nLinks look like these:\n{examples}"


def _open_prompt(app: App, greeting: str = "") -> None:
    from retro.screens.dos.prompt import Prompt  # The start menu begins sooner without it.

    app.push(Prompt(app, StartMenu, greeting))


def _open_look(app: App, link: str) -> None:
    """The colour screen, over a card table, so that the cards are next seen in play."""
    from retro.screens.cards.studio.color_screen import ColorScreen

    try:
        look = look_from(link)
    except CodeError as error:
        _open_prompt(app, f"The card design in that link can't be shown.\n{error}")
        return
    _open_prompt(app)
    open_game(app, FIRST_GAME)
    app.push(ColorScreen(app, look))


def _open_challenge(app: App, fragment: str) -> None:
    try:
        challenge = read_challenge(fragment)
    except ChallengeError as error:
        _open_prompt(app, f"The link's challenge can't be played.\n{error}")
    else:
        _open_prompt(app)
        open_challenge(app, challenge)


def _returning(app: App, game: Game, request: OpenRequest, game_id: int) -> OpenRequest:
    """The very game that was on the table, unless the link asks for today's and the day is over."""
    book = game.book(app.files)
    record = book.read(book.find(game_id))
    if record and (request.mode != "today" or book.is_daily(record, app.today)):
        return OpenRequest(game_id=game_id)
    return request


def open_link(app: App, fragment: str, game_id: int | None = None, route: str = "") -> None:
    """In place of all that is open: the link's game over the prompt, or for none the menu.

    `game_id` is of the game that the page last had on the table at this address, and
    `route` is the way that the player had come to it, which is the way back.
    """
    app.clear()
    link = bare_link(fragment).lower()
    if re.fullmatch(r"[#/.]*(\?.*)?", fragment):
        app.push(StartMenu(app))
    elif f"{link}/".startswith(LINK):
        _open_look(app, fragment)
    elif f"{link}/".startswith(CHALLENGE_LINK):
        _open_challenge(app, fragment)
    elif named := read_link(bare_link(link.partition(" ")[0])):
        game, request = named
        for name in route.split() or ["prompt"]:
            if name == StartMenu.route_name:
                app.push(StartMenu(app))
            elif name == "today" and app.screens and isinstance(app.top, StartMenu):
                app.top.open_today()
            else:
                _open_prompt(app)
        open_game(app, game, _returning(app, game, request, game_id) if game_id else request)
    else:
        _open_prompt(app, _advice(fragment.removeprefix("#")))
