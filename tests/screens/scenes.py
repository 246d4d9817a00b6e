"""Every screen and dialog, each as the way to reach it. Snapshots and pictures share these."""

from functools import cache

from retro.engine import golf, solitude
from retro.screens.common.manual import topics
from tests.hands import play_out
from tests.player import MemoryStore, Player, best_golf_keys, golf_keys, solitude_keys
from tests.screens import card_scenes, look_scenes, solitude_scenes

LOG = b"Solitude log: Normal 00001\r\nA10-Home\r\nFlip B\r\n"
TWO_SCORES = "F3 3 F10 F1 D F10 A n n ENTER F1 F10 B o ENTER"


@cache
def golf_win():
    return best_golf_keys(2)


@cache
def golf_with_losses():
    return golf_keys(golf.solve(golf.deal(2)).moves[:12]) + " D" * 8 + " F10"


@cache
def solitude_line(count=None):
    start = solitude.deal(1)
    return solitude_keys(start, solitude.solve(start).moves[:count])


def files(**named):
    return MemoryStore({name.replace("_", "."): data for name, data in named.items()})


def in_motion(player, keys, frames):
    """The last key's animation, stopped part of the way."""
    *earlier, last = keys.split()
    return player.send(" ".join(earlier)).press("").send(last).wait(frames)


def pointing(player):
    return player.press("CLICK:0,0")


def quit_by_mouse(player):
    return (player.click("Menu").wait(30) if player.app.bounds.narrow else player).click(
        "Quit Hole"
    )


def many_logs():
    return files(**{f"HAR{number:05}_LOG": LOG for number in range(1, 31)})


def manual_page(page):
    return lambda p: p("menu").press("M" + " RIGHT" * page)


# Each takes `p`, which makes a Player on the display in question.
SCENES = {
    "menu": lambda p: p("menu").press("DOWN"),
    "menu-notice": lambda p: p("menu", store=files(RETRO_CFG=b"from 1989")),
    **{f"manual-{page:02}": manual_page(page) for page in range(len(topics()) - 1)},
    "manual-keys": lambda p: p("golf", 1).press("? END"),
    "prompt": lambda p: p("prompt", store=files(A_LOG=LOG)).command("help").command("dir"),
    "prompt-more": lambda p: p("prompt", store=many_logs()).command("dir"),
    "prompt-question": lambda p: p("prompt", store=files(A_LOG=LOG, B_LOG=LOG)).command(
        "copy a.log b.log"
    ),
    "prompt-touch": lambda p: p("prompt").press("CLICK:0,0"),
    "prompt-bad-link": lambda p: p("link", "#chess", browser=True),
    "golf-title": lambda p: p("menu").send("ENTER").wait(2),
    "golf-empty": lambda p: p("golf"),
    "golf-shuffle": lambda p: in_motion(p("golf", effects=True), "F1", 14),
    "golf-dealing": lambda p: in_motion(p("golf", effects=True, display_shuffling=False), "F1", 40),
    "golf-play": lambda p: p("golf", 1),
    "golf-card-in-flight": lambda p: in_motion(p("golf", 1, effects=True), "D 4", 4),
    "golf-refusal": lambda p: p("golf", 1).press("UP"),
    "golf-hint-and-lamp": lambda p: p("golf", 2, card_lamp=True, four_color_suits=True).press(
        "D H"
    ),
    "golf-no-moves": lambda p: p("golf", 1, card_lamp=True).press("D " * 16 + "4 1 5"),
    "golf-second-hole": lambda p: p("golf", holes=9, advanced_scoring=True).press("F1 D F10 F1"),
    "golf-finale": lambda p: in_motion(p("golf", 2), golf_win(), 60),
    "golf-bouncing": lambda p: in_motion(p("golf", 2), golf_win(), 220),
    "golf-cleared": lambda p: p("golf", 2).press(golf_win()),
    "golf-offer": lambda p: p("golf").press("F1 F10"),
    "golf-name": lambda p: p("golf").press("F1 F10 S A n n ENTER F1 F10"),
    "golf-name-touch": lambda p: pointing(p("golf").press("F1 F10 S")),
    "golf-signed": lambda p: p("golf").press(TWO_SCORES),
    "golf-choose": lambda p: p("golf").press("F1 D F2 DOWN"),
    "golf-deal-number": lambda p: p("golf").press("F2 D 0 ENTER"),
    "golf-deal-number-touch": lambda p: pointing(p("golf").press("F2 D")),
    "golf-setup": lambda p: p("golf").press("F3 7"),
    "golf-speed": lambda p: p("golf").press("F3 9 RIGHT"),
    "golf-colors": lambda p: p("golf").press("F3 A F2 F5"),
    "golf-scores-empty": lambda p: p("golf").press("F8"),
    "golf-scores": lambda p: p("golf").press(f"{TWO_SCORES} F8"),
    "golf-scores-best": lambda p: p("golf").press(f"{TWO_SCORES} F8 A"),
    "golf-statistics-empty": lambda p: p("golf").press("F7"),
    "golf-statistics": lambda p: p("golf", 2).press(f"{golf_win()} F1 F10 F1 D F10 F7"),
    "golf-statistics-recent": lambda p: p("golf", 2).press(
        f"{golf_win()} {'F1 D F10 ' * 20} F7 TAB TAB"
    ),
    "golf-history-empty": lambda p: p("golf").press("F6"),
    "golf-history": lambda p: p("golf").press(
        f"{TWO_SCORES} F3 0 4 F10 F1 D F10 F2 D 7 ENTER D F6 DOWN"
    ),
    "golf-hint-to-deal": lambda p: p("golf", 1).press("H"),
    "golf-practice-warning": lambda p: p("golf", careful=False).press("F1 H"),
    "golf-quit-hole": lambda p: quit_by_mouse(p("golf", 1, careful=False)),
    "menu-waiting": lambda p: p("menu").press("S F A F10 G F1 D Q"),
    "solitude-history": lambda p: p("solitude", 1).press(f"{solitude_line()} ENTER F A H M Y"),
    "golf-caddie": lambda p: p("golf", 2, cards_to_come=True).press("D 2 D C"),
    "golf-round": lambda p: play_out(p("link", "#golf/today", browser=True)),
    "golf-round-signed": lambda p: play_out(p("link", "#golf/today")).press("S A ENTER"),
    "menu-with-a-streak": lambda p: p(
        "menu", browser=True, store=play_out(p("link", "#osmosis/today")).store
    ),
    "golf-calendar": lambda p: play_out(p("link", "#golf/today")).press(
        "ESC F2 L LEFT ENTER F10 F1 F10 F1 F10 F2 L"
    ),
    "golf-all-keys": lambda p: p("golf", 1).press("?"),
    "golf-same-cards": lambda p: p(
        "link", "#golf/course/19890704", store=p("link", "#golf/today").press("D").store
    ),
    "golf-1989-empty": lambda p: p("golf", table="1989"),
    "golf-1989-play": lambda p: p("golf", table="1989", holes=9).press("F1 D F10 F1 D UP"),
    "golf-1989-scores": lambda p: p("golf", table="1989").press(f"{TWO_SCORES} F8"),
    "golf-menu": lambda p: p("golf", 1, touch_screen=True).click("Menu", tap=True),
    "golf-sideways": lambda p: p("golf", 1, touch_screen=True),
    "solitude-sideways": lambda p: p("solitude", 1, touch_screen=True, solitude_lamp=True),
    "solitude-finish": lambda p: p("solitude", 1).press(solitude_line(-6)),
    "golf-review": lambda p: p("golf", 2).press(f"{golf_with_losses()} F4 N"),
    "golf-review-best": lambda p: p("golf", 2).press(f"{golf_with_losses()} F4 B HOME"),
    "solitude-normal": lambda p: p("solitude", 1),
    "solitude-hard-marked": lambda p: p("solitude", 17, True, markings=True, log=True),
    "solitude-highlight": lambda p: p("solitude", 1).press(f"{solitude_line(20)} DOWN ENTER"),
    "solitude-flipping": lambda p: p("solitude", 1).press("F"),
    "solitude-refusal": lambda p: p("solitude", 1).press("A C"),
    "solitude-hint-and-lamp": lambda p: p("solitude", 17, True, solitude_lamp=True).press("H"),
    "solitude-tile-in-flight": lambda p: in_motion(p("solitude", 1, effects=True), "A A", 4),
    "solitude-fireworks": lambda p: in_motion(p("solitude", 1), solitude_line(), 70),
    "solitude-won": lambda p: p("solitude", 1, log=True).press(solitude_line()),
    "solitude-game-menu": lambda p: p("solitude", 1).press("ALT-G DOWN"),
    "solitude-options-menu": lambda p: p("solitude", 1).press("ALT-O"),
    "solitude-help-menu": lambda p: p("solitude", 1).press("ALT-H"),
    "solitude-select": lambda p: p("solitude", 1).press("ALT-G S 1 7"),
    "solitude-warning": lambda p: p("solitude", 1, hard=True).press("ALT-G S 2 3 6 1 1 ENTER"),
    "solitude-no-logs": lambda p: p("solitude", 1).press("ALT-G L"),
    "solitude-logs": lambda p: p("solitude", 1, store=many_logs()).press("ALT-G L DOWN"),
    "solitude-bad-log": lambda p: p("solitude", 1, store=files(A_LOG=b"Hard 1\nFlip A")).press(
        "ALT-G L ENTER"
    ),
    "solitude-replay": lambda p: p("solitude", 5, store=files(A_LOG=LOG)).press(
        "ALT-G L ENTER RIGHT"
    ),
    "solitude-statistics": lambda p: p("solitude", 1).press(f"{solitude_line()} ALT-G A"),
    "solitude-statistics-2": lambda p: p("solitude", 1).press(f"{solitude_line()} ALT-G A TAB"),
    "solitude-challenge": lambda p: p("solitude", 1).press(f"{solitude_line()} C TAB"),
}
SCENES |= card_scenes.SCENES
SCENES |= look_scenes.SCENES
SCENES |= solitude_scenes.SCENES


def scene(name, display="cga", **common):
    return SCENES[name](
        lambda *which, **options: Player(*which, display=display, **common, **options)
    )
