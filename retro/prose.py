"""Words made to fit."""


def wrap(text: str, width: int) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        if len(lines[-1]) + 1 + len(word) <= width and lines[-1]:
            lines[-1] += " " + word
        else:
            pieces = [word[at : at + width] for at in range(0, len(word), width)]
            lines = [*filter(None, lines), *(pieces or [""])]
    return lines


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def on_off(switch: bool) -> str:
    return "On" if switch else "Off"


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"
