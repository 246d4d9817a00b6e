"""The first page of the statistics: five plain figures about the player, and one chart."""

from collections import Counter
from typing import Any, NamedTuple

from retro.prose import counted
from retro.screens.cardgame.game import CardGame
from retro.screens.framework.canvas import Canvas
from retro.screens.widgets.bars import paint_words
from retro.screens.widgets.chart import trend
from retro.storage.book.card_statistics import CardStatistics, Tally
from retro.storage.book.results import LEVELS
from retro.storage.high_scores import METHOD_NAMES
from retro.textmode.geometry import REST, Rect


def _wins(card_game: CardGame[Any, Any], tally: Tally) -> list[tuple[str, str]]:
    """A row for each level that has been played. Old totals have no level, and so are Any."""
    label, levels = card_game.terms.won.title(), Counter(tally.levels)
    levels["any", True] += tally.won - sum(count for (_, won), count in tally.levels.items() if won)
    levels["any", False] += tally.played - levels.total()
    rows = [
        (
            f"{label} at level {level.title()}",
            f"{levels[level, True]:,} of {played:,}",
        )
        for level in (*LEVELS[1:], LEVELS[0])
        if (played := levels[level, True] + levels[level, False])
    ]
    label = card_game.terms.wins or label
    return rows if card_game.entry.levels and rows else [(label, f"{tally.won:,}")]


class Standing(NamedTuple):
    figures: list[tuple[str, str]]
    # What the figures leave out.
    note: str
    # For the chart, the latest first.
    scores: list[int]


def standing(card_game: CardGame[Any, Any], statistics: CardStatistics, method: str) -> Standing:
    """`method` is the scoring in Setup. Scores by another can't be set beside its own."""
    tally, noun = statistics.counted.followed_by(statistics.practice), card_game.terms.deal
    played = sorted({letter for letter, _ in tally.scores})
    method = method if method in played or not played else played[0]
    scores = Counter({score: n for (letter, score), n in tally.scores.items() if letter == method})
    note, recent = f"Practice {noun}s are included.", statistics.recent_scores_by(method)
    if len(played) > 1:
        note += f" Scores are of {METHOD_NAMES[method].upper()} only."
    low_wins = card_game.entry.book_type.low_wins
    best = "Your best score", str((min if low_wins else max)(scores, default="-"))
    if card_game.counts_piles:
        best = "Your fewest piles", str(min(tally.piles, default="-"))
        if older := tally.played - tally.piles.total():
            note += f" The piles of {counted(older, 'older game')} weren't kept."
    mean = sum(score * count for score, count in scores.items()) / max(1, scores.total())
    moving = "Are you improving?", "too soon to say"
    if lately := trend(recent):
        few, now, before = lately
        better = "better" if (now < before) == low_wins else "worse"
        change = "no change" if now == before else f"{abs(now - before):.1f} {better}"
        moving = f"Last {few}, against the {few} before", change
    figures = [
        (f"{noun.title()}s played", f"{tally.played:,}"),
        *_wins(card_game, tally),
        best,
        ("Your average score", f"{mean:.1f}" if scores else "-"),
        moving,
    ]
    return Standing(figures, note, recent)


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
