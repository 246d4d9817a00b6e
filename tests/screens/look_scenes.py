"""The colour screen and those that it opens, each as the way to reach it."""

# High Contrast.
CODE = "29SG-Y29Y-XW22-6JA7-HJY2"
STROKES = "M M M SPACE RIGHT F C DOWN ENTER SPACE RIGHT DOWN B SPACE"


def studio(p, **options):
    """By a link, which needs no other screen to fit."""
    return p("link", f"#look/{CODE}", **options).press("U")


def two_kept(player):
    return player.press("K ENTER A n n ENTER ESC S K ENTER B o ENTER")


VISITS = {
    "design": lambda player: player.press("DOWN DOWN DOWN RIGHT"),
    "style": lambda player: player.press("F6 DOWN RIGHT"),
    "inks": lambda player: player.press("UP UP UP RIGHT RIGHT"),
    "presets": lambda player: player.press("P DOWN DOWN DOWN DOWN"),
    "kept": two_kept,
    "painter": lambda player: player.press(f"B {STROKES}"),
    "painter-picking": lambda player: player.press("B C LEFT UP UP"),
    "painter-discarded": lambda player: player.press(f"B {STROKES} ESC"),
    "gallery": lambda player: player.press(f"B {STROKES} A C # ENTER SPACE ENTER G DOWN"),
    "share": lambda player: player.press(f"B {STROKES} ENTER C"),
    "share-refusal": lambda player: player.press("C").type(CODE[:-4] + "2222").press("ENTER"),
}


def _scene(visit, **options):
    return lambda p: visit(studio(p, **options))


SCENES = {
    "look-link": lambda p: p("link", f"#look/{CODE}"),
    "look-bad-link": lambda p: p("link", f"#look/{CODE[:-1]}"),
    **{f"look-{name}": _scene(visit) for name, visit in VISITS.items()},
    "look-on-golf": lambda p: p("golf", 1).press("F3 A P RIGHT ENTER ENTER F10"),
    "look-on-solitude": lambda p: p("solitude", 1, table_color=7, markings=True).press("A"),
}
