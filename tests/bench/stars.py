"""How many stars a greedy player earns in a year of daily games: python -m tests.bench.stars"""

from datetime import date, timedelta
from statistics import quantiles

from retro.engine.daily import day_number, hashed_deal
from retro.games import GAMES

YEAR = [date(2026, 1, 1) + timedelta(days) for days in range(365)]


def greedy_score(position):
    """It makes the first move that it sees, and deals only when it has none."""
    while not position.won and not position.stuck:
        position = position.play(min(position.legal_moves(), key=lambda m: isinstance(m, str)))
    return position.score


def main():
    for name in ("osmosis", "accordion"):
        game = GAMES[name]
        starts = [game.engine.deal(hashed_deal(f"{day_number(day)}/{name}")) for day in YEAR]
        scores = [(greedy_score(start), game.engine.solve(start).best) for start in starts]
        shares = [100 * score / best if best else 100 for score, best in scores]
        print(name, [round(q) for q in quantiles(shares, n=20)], scores[:20], flush=True)


if __name__ == "__main__":
    main()
