"""Numbers and switches as words."""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def on_off(switch: bool) -> str:
    return "On" if switch else "Off"


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"
