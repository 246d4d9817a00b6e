"""DOS's * and ?, which work on a name's two parts separately."""

import re
from fnmatch import fnmatchcase


def split(name: str) -> tuple[str, str]:
    stem, dot, extension = name.rpartition(".")
    return (stem, extension) if dot else (name, "")


def is_pattern(name: str) -> bool:
    return "*" in name or "?" in name


def _fits(part: str, pattern: str) -> bool:
    # A ? at the end also stands for nothing, so GOLF????.* finds GOLF1.HIS.
    fixed = pattern.rstrip("?").replace("[", "[[]")
    spare = len(pattern) - len(pattern.rstrip("?"))
    return any(fnmatchcase(part, fixed + "?" * count) for count in range(spare + 1))


def matches(name: str, pattern: str) -> bool:
    """A part that the pattern leaves out can be anything."""
    (stem, extension), (stems, extensions) = split(name), split(pattern)
    return _fits(stem, stems or "*") and _fits(extension, extensions if "." in pattern else "*")


def _filled(part: str, pattern: str) -> str:
    return re.sub(r"\?|\*.*", lambda m: part[m.start() : m.end() if m[0] == "?" else None], pattern)


def renamed(name: str, pattern: str) -> str:
    """What COPY and REN make of a name: a wildcard, or a part left out, keeps what was there."""
    (stem, extension), (stems, extensions) = split(name), split(pattern)
    extensions = extensions if "." in pattern else "*"
    return f"{_filled(stem, stems or '*')}.{_filled(extension, extensions)}"
