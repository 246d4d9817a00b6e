"""A card game's five plain figures about the player, and the scores for its first chart."""

from collections import Counter
from typing import Any, NamedTuple

from retro.prose import counted
from retro.screens.cardgame.game import CardGame
from retro.screens.widgets.standing import improvement
from retro.storage.book.card_statistics import CardStatistics, Tally
from retro.storage.book.results import LEVELS
from retro.storage.high_scores import METHOD_NAMES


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
    figures = [
        (f"{noun.title()}s played", f"{tally.played:,}"),
        *_wins(card_game, tally),
        best,
        ("Your average score", f"{mean:.1f}" if scores else "-"),
        improvement(recent, low_wins),
    ]
    return Standing(figures, note, recent)
