"""How a day's result or a course's stands: its stars, and its words."""

from datetime import date

from retro.games import Game
from retro.prose import counted
from retro.storage.book.days import DayResult

MOST_STARS = 3
# Code page 437 has neither a star nor a tick, and these are its nearest.
# A tick always means that a day's game has been played to its end.
STAR, TICK, PRACTICE_MARK = "☼", "√", "p"
_STAR_WORDS = ("No star", "One star", "Two stars", "Three stars")


def lead_over_caddie(game: Game, result: DayResult) -> int | None:
    """None until the caddie has played the same cards."""
    sign = -1 if game.book_type.low_wins else 1
    return None if result.caddie is None else sign * (result.score - result.caddie)


def stars_of(game: Game, result: DayResult) -> int:
    """A day that was played in version 3 keeps what it earned then."""
    if result.stars is not None:
        return result.stars
    if game.percent_for_two_stars:
        best = result.best or result.score + 1
        is_close = (
            result.best is not None and 100 * result.score >= game.percent_for_two_stars * best
        )
        return 1 + is_close + (result.score >= best)
    lead = lead_over_caddie(game, result)
    return MOST_STARS if lead is not None and lead >= 0 else 0


def made(game: Game, result: DayResult) -> str:
    """The result in a word or two. It gives no card away."""
    if not game.score_tables:
        return counted(result.score, "move") if result.score else "a win"
    if result.piles:
        return counted(result.piles, "pile")
    return counted(result.score, "stroke" if game.book_type.low_wins else "point")


def day_verdict(game: Game, result: DayResult) -> str:
    if result.ended_early:
        return "Ended with a move left: no star."
    return f"{_STAR_WORDS[stars_of(game, result)]}, with {made(game, result)}."


def course_verdict(game: Game, result: DayResult) -> str:
    if (lead := lead_over_caddie(game, result)) is None:
        return "The caddie is still playing."
    if lead:
        return f"{'You beat the caddie' if lead > 0 else 'The caddie beat you'} by {abs(lead)}."
    return "You tied with the caddie."


def stars_for_a_friend(game: Game, result: DayResult) -> str:
    return ("★" * stars_of(game, result)).ljust(MOST_STARS, "☆")


def day_label(game: Game, day: date, today: date) -> str:
    """For a table's title bar."""
    return f"Today's {game.daily}" if day == today else f"Daily, {day.day} {day:%b}"


def day_mark(game: Game, result: DayResult) -> str:
    """Up to four characters, for a day in a calendar."""
    mark = STAR * stars_of(game, result) or ("-" if result.ended_early else TICK)
    return mark + PRACTICE_MARK if result.practice else mark
