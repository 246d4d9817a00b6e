"""The scenes of each card game but Golf, which has more. They come from the list of games."""

from retro.games import GAMES
from tests.screens.wins import won

OTHER_CARD_GAMES = [name for name, game in GAMES.items() if game.score_tables and name != "golf"]


def advised(player, moves):
    """After following the hints, or the caddie, for so many moves."""
    for _ in range(moves):
        if player.app.top.session.playing:
            player.press("H UP")
    return player


def scenes_of(name):
    def played(p, **options):
        return advised(p(name, 2, **options), 8)

    return {
        f"{name}-title": lambda p: p("menu").send(GAMES[name].key).wait(2),
        f"{name}-play": lambda p: played(p, card_lamp=True).press("RIGHT"),
        f"{name}-advice": lambda p: played(p).press("H"),
        f"{name}-sideways": lambda p: p(name, 2, touch_screen=True, card_lamp=True),
        f"{name}-review": lambda p: played(p).press("F10 F4 N"),
        f"{name}-empty": lambda p: p(name),
        f"{name}-won": lambda p: won(name, p),
        f"{name}-daily": lambda p: p("link", f"#{name}/today", browser=True).press("F10"),
    }


SCENES = {key: scene for name in OTHER_CARD_GAMES for key, scene in scenes_of(name).items()}
SCENES |= {
    "pyramid-face-up": lambda p: p("pyramid", 2).press("F3 8 F10 D D UP"),
    "pyramid-redeals": lambda p: p("pyramid").press("F3 4 8 F10 F2 D 2 ENTER H"),
    "accordion-crowded": lambda p: advised(p("accordion", 1, card_lamp=True).press("A"), 14).press(
        "H"
    ),
    "pyramid-setup": lambda p: p("pyramid").press("F3 4"),
    "pyramid-statistics": lambda p: p("pyramid").press("F1 F10 F7"),
    "accordion-all-dealt": lambda p: p("accordion", 1).press("A"),
    "poker-values": lambda p: p("poker", 1).press("SPACE " * 6 + "V"),
}
