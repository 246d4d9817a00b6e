"""The roles that screens paint in. config/themes.toml gives each its attributes."""

from typing import Literal, NamedTuple, TypeAlias

Role: TypeAlias = Literal[
    "bar", "bar key", "bar choice", "bar mark", "status", "status key", "status news",
    "status refusal", "notice", "shadow", "panel", "panel frame", "panel title", "panel key",
    "panel value", "panel faint", "panel heading", "panel good", "panel loss", "panel choice",
    "backdrop", "dialog", "dialog frame", "dialog title", "dialog key", "dialog faint",
    "dialog choice", "dialog hot key", "dialog choice key", "dialog refusal", "field",
    "field offer", "touch key", "lamp on", "lamp off", "lamp unsure", "title", "title bright",
    "title letters", "title letters low", "title sky", "title flag", "open place",
    "worn key",
    "table", "table text", "table letters", "pointer", "hint", "held", "partner", "list row",
    "board", "board text", "board key",
    "board letters", "slot", "selected", "button", "JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL",
    "AUG", "SEP", "OCT", "NOV", "DEC", "tile edge", "selected edge", "scorecard", "scorecard head",
    "scorecard strokes", "scorecard rule", "scorecard now", "dos",
    "prize missed", "day met", "day done",
    "old ground", "old frame", "old text", "old key", "old letters", "old error", "hall of fame",
]  # fmt: skip


class Style(NamedTuple):
    """The roles of one kind of window."""

    text: Role
    key: Role
    frame: Role
    title: Role


PANEL = Style("panel", "panel key", "panel frame", "panel title")
DIALOG = Style("dialog", "dialog key", "dialog frame", "dialog title")
STATUS = Style("status", "status key", "status", "status")
