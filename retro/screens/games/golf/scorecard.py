"""The lower right of the main screen: this game, past games and the high score."""

from collections.abc import Sequence
from typing import NamedTuple

from retro.engine.cards import RANK_LETTERS, RANKS, Card
from retro.engine.golf.rules import MOST_HOLES
from retro.screens.cardgame.layout import Panels
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.roles import Role
from retro.storage.book.card_games import Hand
from retro.storage.book.card_statistics import PastGame
from retro.storage.high_scores import HighScore
from retro.textmode.geometry import REST, Rect

# A hole's box is a rule, and room for -16.
_BOX = 4
_LABEL, _TOTAL = len("Strokes"), len("Total")
_PAST_GAMES = " Past games "


class Scorecard(NamedTuple):
    holes: int
    # The holes that are finished.
    results: Sequence[Hand]
    # Of the hole on the table, if there is one.
    score: int | None
    playing: bool
    # Latest first.
    past_games: Sequence[PastGame]
    record: HighScore | None
    # The caddie's score on each finished hole, or None where it isn't known yet.
    caddie: Sequence[int | None] = ()
    # During a hole, the cards to come, and whether to show how many of each rank there are.
    deck: Sequence[Card] | None = None
    shows_deck: bool = False


def paint_scorecard(canvas: Canvas, panels: Panels, card: Scorecard) -> None:
    if canvas.bounds.narrow:
        _paint_narrow(canvas, panels, card)
        return
    inside = canvas.window(panels.scores, "Scorecard")
    _paint_score(canvas, inside.inset(1), card)
    below = _paint_grid(canvas, inside.below(1), card)
    if card.deck is not None and card.shows_deck:
        canvas.text(below.after(1), "To come", "panel")
        _paint_cards_to_come(canvas, below.after(len(_PAST_GAMES)), card.deck)
        below = below.below(2)
    # What the inside has no room for is set into the bottom of the frame.
    past, record = (below._replace(height=below.height + 1).row(row) for row in range(2))
    if record.width:
        _paint_record(canvas, record, card.record)
    else:
        past = _paint_record(canvas, past, card.record, briefly=True)
    _paint_past_games(canvas, past, card.past_games)


def _paint_narrow(canvas: Canvas, panels: Panels, card: Scorecard) -> None:
    """During a hole the piles need most of the room."""
    area = panels.scores if card.deck is None else panels.status
    canvas.fill(area, "panel")
    _paint_score(canvas, area.inset(1), card)
    if card.deck is None:
        _paint_grid(canvas, area.below(1), card)
        return
    canvas.right_aligned(area.inset(1), f"Deck {len(card.deck)}", "panel value")
    if card.results:
        so_far = f"Total {sum(result.score for result in card.results)} so far"
        canvas.text(area.row(2).inset(1), so_far, "panel")
    if card.shows_deck:
        _paint_cards_to_come(canvas, area.below(3), card.deck)


def _paint_score(canvas: Canvas, line: Rect, card: Scorecard) -> None:
    if card.score is None:
        canvas.text(line, "Low score wins", "panel")
        return
    rest = canvas.text(line, f"Score {card.score}", "panel key")
    if not card.playing:
        canvas.text(rest.after(3), f"Best {card.results[-1].best}", "panel value")


def _paint_cards_to_come(canvas: Canvas, area: Rect, deck: Sequence[Card]) -> None:
    for rank, letter in zip(RANKS, RANK_LETTERS, strict=True):
        name, count = letter.replace("T", "10"), sum(card.rank == rank for card in deck)
        canvas.text(area, name, "panel heading" if count else "panel faint")
        canvas.text(
            area.row(1),
            str(count or "·").rjust(len(name)),
            "panel value" if count else "panel faint",
        )
        area = area.after(len(name) + 1)


def _paint_grid(canvas: Canvas, area: Rect, card: Scorecard) -> Rect:
    """The paper card, with a box for each hole. Returns the room below it."""
    holes = range(MOST_HOLES)
    rows: list[tuple[str, Sequence[int | None], Role]] = [
        ("Strokes", [result.score for result in card.results], "scorecard strokes"),
        ("Best", [result.best for result in card.results], "scorecard"),
    ]
    rows.insert(1, ("Caddie", card.caddie, "scorecard"))
    if card.deck is not None and card.shows_deck:  # The cards to come take two rows.
        del rows[1:]
    _paint_heading(canvas, area.row(0), card, holes)
    for row, (name, scores, role) in enumerate(rows, 1):
        canvas.fill(area.row(row), "scorecard")
        label, *places, total = _columns(area.row(row), holes)
        canvas.text(label, name, role)
        for hole, place in zip(holes, places, strict=True):
            box = canvas.text(place, "│", "scorecard rule")
            if hole >= card.holes:
                canvas.text(
                    box, ("░░░" if canvas.has_color else " - ")[: box.width], "scorecard rule"
                )
            elif hole < len(scores) and scores[hole] is not None:
                canvas.right_aligned(place, f"{scores[hole]:2}".ljust(box.width), role)
            elif hole < len(scores):
                canvas.centered(box, "..", role)
        box = canvas.text(total, "│", "scorecard rule")
        known = [score for score in scores if score is not None]
        if known and len(known) == len(card.results):
            canvas.right_aligned(box, f"{sum(known):3}".ljust(box.width), role)
    return area.below(1 + len(rows))


def _columns(line: Rect, holes: range) -> list[Rect]:
    box = min(_BOX, (line.width - _LABEL - _TOTAL) // len(holes))
    return line.split(REST, *[box] * len(holes), _TOTAL)


def _paint_heading(canvas: Canvas, line: Rect, card: Scorecard, holes: range) -> None:
    canvas.fill(line, "scorecard head")
    label, *places, total = _columns(line, holes)
    canvas.text(label, "Hole", "scorecard head")
    canvas.text(total, "Total", "scorecard head")
    for hole, place in zip(holes, places, strict=True):
        if hole < card.holes:
            now = card.playing and hole == len(card.results) and card.holes > 1
            canvas.text(
                place.after(1),
                f"{hole + 1:2}".ljust(place.width - 1),
                "scorecard now" if now else "scorecard head",
            )


def _paint_record(
    canvas: Canvas, line: Rect, record: HighScore | None, briefly: bool = False
) -> Rect:
    line = canvas.text(line, " Record ".ljust(0 if briefly else len(_PAST_GAMES)), "panel")
    if not record:
        return canvas.text(line, "none yet ", "panel faint")
    line = canvas.text(line, f"{record.score} ", "panel value")
    holder = f" {record.signature} "
    return line if briefly or len(holder) > line.width else canvas.text(line, holder, "panel value")


def _paint_past_games(canvas: Canvas, line: Rect, games: Sequence[PastGame]) -> None:
    """Latest first, as many as fit."""
    line = canvas.text(line, _PAST_GAMES, "panel")
    if not games and line.width >= len("none yet "):
        canvas.text(line, "none yet ", "panel faint")
    for game in games:
        notes = [f"{game.length} holes"] if game.length > 1 else []
        if game.practice:
            notes.append("practice")
        note = f" ({', '.join(notes)})" if notes else ""
        if len(f"{game.total}{note} ") > line.width:
            break
        line = canvas.text(line, str(game.total), "panel value")
        line = canvas.text(line, f"{note}  "[: line.width], "panel faint")
