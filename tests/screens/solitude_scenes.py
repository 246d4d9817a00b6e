"""Solitude's warnings and its help for a lost game."""

# Hard 1 can be won after the first of these six moves, and not after the second.
LOSING_KEYS = "A A A A A A A A B B E A"

SCENES = {
    "solitude-homes-filling": lambda p: p("solitude", 1).press("A A D D D D"),
    "solitude-stuck": lambda p: p("solitude", 1, True).press(LOSING_KEYS),
    "solitude-way-back": lambda p: p("solitude", 1, True).press(f"{LOSING_KEYS} H"),
    "solitude-hint-warning": lambda p: p("solitude", 1, careful=False).press("H"),
    "solitude-solution-warning": lambda p: p("solitude", 1, careful=False).press("ALT-G O"),
    "solitude-lamp-warning": lambda p: p("solitude", 1, careful=False).press("ALT-O W"),
}
