"""The scenes of each card game but Golf, which has more. They come from the list of games."""

from retro.games import GAMES
from tests.hands import play_out
from tests.screens.test_challenges import sent
from tests.screens.test_guides import guided
from tests.screens.wins import won

OTHER_CARD_GAMES = [name for name, game in GAMES.items() if game.score_tables and name != "golf"]


def advised(player, moves):
    """After following the hints, or the caddie, for so many moves."""
    for _ in range(moves):
        if player.app.top.session.playing:
            player.press("H UP")
    return player


def a_good_day(p):
    """The files of someone who has played some of the last three days' games."""
    store = None
    for link in (
        "klondike/day/19890702",
        "pyramid/day/19890703",
        "osmosis/day/19890703",
        "klondike/today",
        "accordion/today",
    ):
        store = play_out(p("link", f"#{link}", store=store)).store
    return store


def scenes_of(name):
    def played(p, **options):
        return advised(p(name, 2, **options), 8)

    return {
        f"{name}-title": lambda p: p("menu").send(GAMES[name].key).wait(2),
        f"{name}-play": lambda p: played(p, card_lamp=True).press("RIGHT"),
        f"{name}-advice": lambda p: played(p).press("H"),
        f"{name}-sideways": lambda p: p(name, 2, touch_screen=True, card_lamp=True),
        f"{name}-review": lambda p: played(p).press("F10 F4"),
        f"{name}-empty": lambda p: p(name),
        f"{name}-won": lambda p: won(name, p),
        f"{name}-daily": lambda p: play_out(p("link", f"#{name}/today", browser=True)),
    }


SCENES = {key: scene for name in OTHER_CARD_GAMES for key, scene in scenes_of(name).items()}
SCENES |= {
    "pyramid-face-down": lambda p: p("link", "#pyramid/2/standard").press("D D UP"),
    "pyramid-marks": lambda p: p("link", "#pyramid/today"),
    "today": lambda p: p("menu", store=a_good_day(p), browser=True).press("Y"),
    "today-yesterday": lambda p: p("menu", store=a_good_day(p)).press("Y LEFT"),
    "klondike-statistics": lambda p: p("klondike", store=a_good_day(p)).press("L F1 F10 F7"),
    "klondike-draw-three": lambda p: advised(p("link", "#klondike/1/three"), 12),
    "pyramid-redeals": lambda p: p("pyramid").press("F3 4 F10 F2 D 2 ENTER H"),
    "accordion-crowded": lambda p: advised(p("accordion", 1, card_lamp=True).press("A"), 14).press(
        "H"
    ),
    "pyramid-setup": lambda p: p("pyramid").press("F3 4"),
    "pyramid-statistics": lambda p: p("pyramid").press("F1 F10 F7 TAB"),
    "accordion-all-dealt": lambda p: p("accordion", 1).press("A"),
    "poker-values": lambda p: p("poker", 1).press("SPACE " * 6 + "V"),
}


def answered(p, name):
    return play_out(p("link", f"#{sent(name, p)[1].link}", browser=True).press("D"))


SCENES |= {
    "challenge-begun": lambda p: p("link", f"#{sent('klondike', p)[1].link}"),
    "challenge-name": lambda p: play_out(p("osmosis", 2, browser=True)).press("V"),
    "challenge-over": lambda p: answered(p, "pyramid"),
    "challenge-review": lambda p: answered(p, "pyramid").press("F4 V"),
    "golf-guide": lambda p: guided("golf", p).press("5 3 3 D"),
    "freecell-guide": lambda p: guided("freecell", p).press("3 0"),
    "solitude-guide": lambda p: guided("solitude", p).press("E E"),
}
