"""What a daily game asks of the player, and how a result stands against that."""

from datetime import date

from retro.games import Game
from retro.prose import counted
from retro.storage.book.days import DayResult

MOST_STARS = 3
# Code page 437 has neither a star nor a tick, and these are its nearest.
STAR, TICK, PRACTICE_MARK = "☼", "√", "p"


class Goal:
    """To score well, in a game that has no solver or caddie to set a mark."""

    words = "score as much as you can"
    # Of the calendar's marks. What follows two spaces is left out where there is no room.
    legend = ""

    def is_judged(self, result: DayResult) -> bool:
        """False while the solver or the caddie has yet to play the same cards."""
        return True

    def is_met(self, result: DayResult) -> bool:
        return True

    def stars(self, result: DayResult) -> int | None:
        """None for a goal that has no stars."""
        return None

    def verdict(self, result: DayResult) -> str:
        return f"You made {result.score}."

    def detail(self, result: DayResult) -> str:
        """A second line for the card."""
        return ""

    def for_a_friend(self, result: DayResult) -> str:
        """It gives no card away."""
        return f"Score {result.score}."

    def mark(self, result: DayResult) -> str:
        """Up to four characters, for a day in the calendar."""
        return str(result.score)


class WinGoal(Goal):
    """To win, in a game that ends in no other way. Its score is its moves."""

    words = "win. This game can be won"

    def verdict(self, result: DayResult) -> str:
        return f"You won in {counted(result.score, 'move')}."

    def for_a_friend(self, result: DayResult) -> str:
        return f"Won in {counted(result.score, 'move')}." if result.score else "Won."

    def mark(self, result: DayResult) -> str:
        return "Won"


class CaddieGoal(Goal):
    words = "beat or tie the caddie, on the same cards"
    legend = f"{TICK} Goal met  {PRACTICE_MARK} Practice"

    def __init__(self, low_wins: bool) -> None:
        self._sign = -1 if low_wins else 1

    def is_judged(self, result: DayResult) -> bool:
        return result.caddie is not None

    def is_met(self, result: DayResult) -> bool:
        return result.caddie is not None and self._sign * (result.score - result.caddie) >= 0

    def verdict(self, result: DayResult) -> str:
        if result.caddie is None:
            return "The caddie is still playing."
        if margin := abs(result.score - result.caddie):
            who = "You beat the caddie" if self.is_met(result) else "The caddie beat you"
            return f"{who} by {margin}."
        return "You tied with the caddie."

    def detail(self, result: DayResult) -> str:
        return self.for_a_friend(result)

    def for_a_friend(self, result: DayResult) -> str:
        own = f"{'Total' if result.holes else 'Score'} {result.score}."
        return own if result.caddie is None else f"{own} The caddie made {result.caddie}."

    def mark(self, result: DayResult) -> str:
        return f"{result.score}{TICK}" if self.is_met(result) else str(result.score)


class StarsGoal(Goal):
    """One star is for finishing, two for coming close, and three for the best possible."""

    words = "come close to the best possible, for up to three stars"
    legend = f"{STAR} Star  {PRACTICE_MARK} Practice"

    def __init__(self, percent_for_two: int) -> None:
        self._percent = percent_for_two

    def _least_for_two(self, best: int) -> int:
        return -(-best * self._percent // 100)

    def is_judged(self, result: DayResult) -> bool:
        return result.best is not None

    def is_met(self, result: DayResult) -> bool:
        return self.stars(result) > 1

    def stars(self, result: DayResult) -> int:
        if result.best is None:
            return 0
        return (
            1 + (result.score >= self._least_for_two(result.best)) + (result.score >= result.best)
        )

    def verdict(self, result: DayResult) -> str:
        if result.best is None:
            return "The solver is still playing."
        if result.score >= result.best:
            return f"Three stars! {result.score} can't be beaten."
        stars = "Two stars" if self.is_met(result) else "One star"
        return f"{stars}: {result.score} of a possible {result.best}."

    def detail(self, result: DayResult) -> str:
        if result.best is None or result.score >= result.best:
            return ""
        if self.is_met(result):
            return "Only the best possible earns three."
        return f"{self._least_for_two(result.best)} or more would have earned two."

    def for_a_friend(self, result: DayResult) -> str:
        stars = ("★" * self.stars(result)).ljust(MOST_STARS, "☆")
        return f"{stars} {result.score} of a possible {result.best}."

    def mark(self, result: DayResult) -> str:
        return STAR * self.stars(result) or str(result.score)


def goal_of(game: Game) -> Goal:
    if game.percent_for_two_stars:
        return StarsGoal(game.percent_for_two_stars)
    if "caddie" in game.tools:
        return CaddieGoal(game.book_type.low_wins)
    return Goal() if game.score_tables else WinGoal()


def goal_words(game: Game, day: date, today: date) -> str:
    """Shown until the first move."""
    whose = "Today's" if day == today else "The"
    return f"{whose} goal is to {goal_of(game).words}."


def day_label(game: Game, day: date, today: date) -> str:
    """For a table's title bar."""
    return f"Today's {game.daily}" if day == today else f"Daily, {day.day} {day:%b}"


def day_mark(game: Game, result: DayResult) -> str:
    mark = goal_of(game).mark(result)
    return mark + PRACTICE_MARK if result.practice else mark
