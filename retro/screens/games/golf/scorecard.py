"""The lower right of the main screen: this game, past games and the high score."""

from collections.abc import Sequence
from typing import NamedTuple

from retro.engine.cards import RANK_LETTERS, RANKS, Card
from retro.screens.cardgame.layout import Panels
from retro.screens.cardgame.stars import Marks, marks_in_short
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.roles import Role
from retro.storage.book.card_games import Hand
from retro.storage.book.card_statistics import PastGame
from retro.storage.high_scores import HighScore
from retro.textmode.geometry import REST, Rect

# A hole's box is a rule, and room for -16.
_BOX = 4
_LABEL, _TOTAL = len("Strokes"), len("Total")
# The room that the record and the past games need, to stand beside the holes.
_LEAST_BESIDE = 17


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
    # The lamp takes the end of the first line.
    has_lamp: bool = False
    # For the stars, while a daily round is being played.
    marks: Marks | None = None


def paint_scorecard(canvas: Canvas, panels: Panels, card: Scorecard) -> None:
    if canvas.bounds.narrow:
        _paint_narrow(canvas, panels, card)
        return
    inside = canvas.window(panels.scores, "Scorecard")
    rest = _paint_score(canvas, inside.inset(1), card)
    beside = _paint_grid(canvas, inside.below(1), card).inset(1).after(1)
    if beside.width >= _LEAST_BESIDE:
        _paint_record(canvas, beside.row(0), card.record)
        if card.marks:
            canvas.text(beside.row(1), marks_in_short(card.marks, gap="  "), "panel key")
        canvas.text(beside.row(2), "Past games", "panel")
        _paint_past_games(canvas, beside.row(3), card.past_games)
    elif not card.has_lamp:
        rest = _paint_record(canvas, rest.after(2), card.record, briefly=True).after(2)
        if card.past_games and rest.width > len("Past 100"):
            _paint_past_games(canvas, canvas.text(rest, "Past ", "panel"), card.past_games)
    if card.deck is not None and card.shows_deck:
        canvas.fill(panels.status, "panel")
        for half, ranks in enumerate((RANKS[:7], RANKS[7:])):
            _paint_cards_to_come(
                canvas, panels.status.below(2 * half).after(1), card.deck, ranks, 3
            )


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


def _paint_score(canvas: Canvas, line: Rect, card: Scorecard) -> Rect:
    """Returns the rest of the line."""
    if card.score is None:
        return canvas.text(line, "Low score wins", "panel")
    rest = canvas.text(line, f"Score {card.score}", "panel key")
    if card.playing:
        return rest
    return canvas.text(rest.after(2), f"Best {card.results[-1].best}", "panel value")


def _paint_cards_to_come(
    canvas: Canvas, area: Rect, deck: Sequence[Card], ranks: range = RANKS, pitch: int = 0
) -> None:
    for rank in ranks:
        name = RANK_LETTERS[rank - 1].replace("T", "10").rjust(pitch - 1)
        count = sum(card.rank == rank for card in deck)
        canvas.text(area, name, "panel heading" if count else "panel faint")
        figure = str(count or "·").rjust(len(name))
        canvas.text(area.row(1), figure, "panel value" if count else "panel faint")
        area = area.after(len(name) + 1)


def _paint_grid(canvas: Canvas, area: Rect, card: Scorecard) -> Rect:
    """The paper card, with a box for each hole of this game. Returns the room beside it."""
    total_width = _TOTAL if card.holes > 1 else 0
    box = min(_BOX if total_width else _BOX + 1, (area.width - _LABEL - total_width) // card.holes)
    total_width += box < _BOX  # The last hole's number has no space after it.
    widths = (_LABEL, *[box] * card.holes, total_width)
    paper, beside = area.split(sum(widths), REST)
    canvas.fill(paper.row(0), "scorecard head")
    label, *places, total = paper.row(0).split(*widths)
    canvas.text(label, "Hole", "scorecard head")
    canvas.right_aligned(total, "Total"[:total_width], "scorecard head")
    for hole, place in enumerate(places):
        now = card.playing and hole == len(card.results) and card.holes > 1
        role: Role = "scorecard now" if now else "scorecard head"
        canvas.text(place.after(1), f"{hole + 1:2}".ljust(box - 1), role)
    rows: dict[str, Sequence[int | None]] = {
        "Strokes": [result.score for result in card.results],
        "Caddie": card.caddie,
        "Best": [result.best for result in card.results],
    }
    for row, (name, scores) in enumerate(rows.items(), 1):
        _paint_row(canvas, paper.row(row).split(*widths), name, scores)
    return beside


def _paint_row(canvas: Canvas, boxes: list[Rect], name: str, scores: Sequence[int | None]) -> None:
    role: Role = "scorecard strokes" if name == "Strokes" else "scorecard"
    label, *places, total = boxes
    canvas.text(label, name.ljust(label.width), role)
    for hole, place in enumerate(places):
        canvas.text(place, "│".ljust(place.width), "scorecard rule")
        if hole < len(scores):
            figure = ".." if scores[hole] is None else f"{scores[hole]:2}"
            canvas.right_aligned(place, figure.ljust(place.width - 1), role)
    if total.width:
        canvas.text(total, "│".ljust(total.width), "scorecard rule")
        if scores and None not in scores:
            figure = f"{sum(filter(None, scores)):3}"
            canvas.right_aligned(total, figure.ljust(total.width - 1), role)


def _paint_record(
    canvas: Canvas, line: Rect, record: HighScore | None, briefly: bool = False
) -> Rect:
    """Returns the rest of the line."""
    if not record:
        return line if briefly else canvas.text(line, "No record yet", "panel faint")
    line = canvas.text(canvas.text(line, "Record ", "panel"), str(record.score), "panel value")
    holder = f"  {record.signature}"
    return line if briefly or len(holder) > line.width else canvas.text(line, holder, "panel value")


def _paint_past_games(canvas: Canvas, line: Rect, games: Sequence[PastGame]) -> None:
    """Latest first, as many as fit."""
    if not games:
        canvas.text(line, "none yet", "panel faint")
    for game in games:
        notes = [f"{game.length} holes"] if game.length > 1 else []
        if game.practice:
            notes.append("practice")
        note = f" ({', '.join(notes)})" if notes else ""
        if len(f"{game.total}{note}") > line.width:
            break
        line = canvas.text(line, str(game.total), "panel value")
        line = canvas.text(line, note, "panel faint").after(2)
