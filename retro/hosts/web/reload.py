"""Which link a reloaded page opens."""

from retro.screens.launch import link_in
from retro.storage.files import Files


def link_to_resume(files: Files, fragment: str) -> str:
    """The player may have left the link's game for another, which opening it again would end."""
    game, _, number = link_in(fragment).partition("/")
    if game == "golf" and number:
        from retro.storage.golf_games import CHOSEN_DEAL

        if chosen := files.load(CHOSEN_DEAL):
            return "golf" if chosen.over else f"golf/{chosen.hole.deal}"
    if game == "solitude" and number:
        from retro.storage.solitude_games import unfinished_game

        if saved := unfinished_game(files):
            return f"solitude/{saved.mode.value}/{saved.number}"
    return fragment
