"""The ways into the program. Each game is imported only when it is started."""

import re
from importlib import import_module

from retro.screens.app import App
from retro.screens.screen import Screen

_LINK = (
    r"golf(?:/(?P<deal>[0-9]{1,10}))?"
    r"|solitude(?:/(?P<mode>normal|hard))?(?:/(?P<game>[0-9]{1,5}))?"
)
_OPENED_LATER = (
    *("golf.main", "golf.setup", "golf.high_scores", "golf.statistics", "golf.review"),
    *("solitude.main", "solitude.log_picker", "solitude.progress", "dos.prompt", "manual"),
)


def load_every_screen() -> None:
    """For a quiet moment after the start, so that no key has to wait for an import."""
    for name in _OPENED_LATER:
        import_module(f"retro.screens.{name}")


def open_menu(app: App) -> None:
    from retro.screens.dos.menu import StartMenu

    app.push(StartMenu(app))


def open_prompt(app: App, greeting: str = "") -> None:
    from retro.screens.dos.prompt import Prompt

    app.push(Prompt(app, greeting))


def open_golf(app: App, deal: int | None = None) -> None:
    from retro.screens.golf.title import Title

    def main_screen() -> Screen:
        from retro.screens.golf.main import Golf

        return Golf(app, deal)

    app.push(main_screen() if deal else Title(app, main_screen))


def open_solitude(app: App, number: int | None = None, hard: bool | None = None) -> None:
    """With `hard` left out, the Difficulty option decides."""
    from retro.engine.solitude.rules import Mode
    from retro.screens.solitude.main import Solitude

    mode = None if hard is None else Mode.HARD if hard else Mode.NORMAL
    app.push(Solitude(app, number, mode))


def link_in(fragment: str) -> str:
    return fragment.removeprefix("#").strip("/").lower()


def open_link(app: App, fragment: str) -> None:
    """Open `golf/617` or `solitude/hard/17` over the prompt, or the start menu for no link."""
    from retro.engine.golf.rules import LAST_DEAL
    from retro.engine.solitude.rules import LAST_GAME

    wanted = link_in(fragment)
    if not wanted:
        open_menu(app)
        return
    link = re.fullmatch(_LINK, wanted)
    deal, game = (int(link[part]) if link and link[part] else None for part in ("deal", "game"))
    if not link or 0 in (deal, game) or (deal or 1) > LAST_DEAL or (game or 1) > LAST_GAME:
        open_prompt(
            app,
            f"The link #{fragment.removeprefix('#')[:40]} names no game.\n"
            f"Links look like #golf/617 (1 to {LAST_DEAL})\n"
            f"or #solitude/hard/17 (normal or hard, 1 to {LAST_GAME}).",
        )
        return
    open_prompt(app)
    if wanted.startswith("golf"):
        open_golf(app, deal)
    else:
        open_solitude(app, game, link["mode"] == "hard" if link["mode"] or game else None)
