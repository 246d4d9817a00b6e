"""How many stars a greedy player earns in a year of daily games: python -m tests.bench.stars"""

from collections import Counter
from datetime import date, timedelta

from retro.engine.daily import day_number, hashed_deal
from retro.games import GAMES
from retro.screens.daily.goals import goal_of
from retro.storage.book.days import DayResult

YEAR = [date(2026, 1, 1) + timedelta(days) for days in range(365)]


def greedy_score(position):
    """It makes the first move that it sees, and deals only when it has none."""
    while not position.won and not position.stuck:
        position = position.play(min(position.legal_moves(), key=lambda m: isinstance(m, str)))
    return position.score


def stars_on(game, day):
    start = game.engine.deal(hashed_deal(f"{day_number(day)}/{game.name}"))
    return goal_of(game).stars(DayResult(greedy_score(start), best=game.engine.solve(start).best))


def main():
    for game in GAMES.values():
        if game.percent_for_two_stars:
            days = Counter(stars_on(game, day) for day in YEAR)
            shares = ", ".join(f"{stars}: {days[stars] / len(YEAR):.0%}" for stars in (1, 2, 3))
            print(f"{game.title}, with two stars at {game.percent_for_two_stars}%. {shares}")


if __name__ == "__main__":
    main()
