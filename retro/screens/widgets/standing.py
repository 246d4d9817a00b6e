"""The first page of any game's statistics: a few plain figures about the player."""

from collections.abc import Callable, Sequence
from functools import partial

from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.widgets.bars import paint_words
from retro.textmode.geometry import REST, Rect

_TREND_GAMES = 10


def more_key(page: int, pages: int, turn_to: Callable[[int], None]) -> Binding:
    """It leads through the other pages, and back to the first."""
    words = "More" if page < pages - 1 else "First Page"
    return Binding(("TAB", "SPACE", "RIGHT"), partial(turn_to, (page + 1) % pages), "Tab", words)


def improvement(latest_first: Sequence[int], low_wins: bool) -> tuple[str, str]:
    """A label and its figure, which compares the latest results with as many before them."""
    few = min(_TREND_GAMES, len(latest_first) // 2)
    if few < 2:
        return "Are you improving?", "too soon to say"
    now, before = (round(sum(latest_first[at : at + few]) / few, 1) for at in (0, few))
    better = "better" if (now < before) == low_wins else "worse"
    change = "no change" if now == before else f"{abs(now - before):.1f} {better}"
    return f"Last {few}, against the {few} before", change


def paint_standing(canvas: Canvas, area: Rect, figures: list[tuple[str, str]], note: str) -> Rect:
    """Returns the room below."""
    _, table, words, rest = area.split_rows(
        area.height > 18, len(figures), 1 + len(note) // (area.width - 6), REST
    )
    for row, (label, value) in enumerate(figures):
        line = table.row(row).centered(48)
        if len(label) + len(value) >= line.width:
            label = label.partition(",")[0]
        canvas.fill(canvas.text(line, label, "panel value").after(1), "panel faint", "·")
        canvas.right_aligned(line, f" {value}", "panel key")
    paint_words(canvas, words, note, "panel", centered=True)
    canvas.announcement = " ".join(f"{label}: {value}." for label, value in figures) + f" {note}"
    return rest
