"""Numbers and switches as words."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def on_off(switch: bool) -> str:
    return "On" if switch else "Off"


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"


def listed(names: Sequence[str]) -> str:
    """Such as "A, B and C". Of many names it gives the first three, and how many more there are."""
    if len(names) > 4:
        names = [*names[:3], f"{len(names) - 3} more"]
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)
