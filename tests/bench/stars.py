"""The stars that the grading player earns in a year: python -m tests.bench.stars [GAME ...]

Accordion has no such player, so there it is careless play.
"""

import sys
from collections import Counter
from datetime import date, timedelta
from random import Random

from retro.engine.attempts import play_carelessly
from retro.engine.daily import day_number
from retro.engine.history import History
from retro.engine.slices import finish
from retro.games import GAMES
from retro.screens.cardgame.stars import marks_of, measure
from retro.screens.common.opening import screens_of

YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]


def starts_on(game, day):
    deals = game.course_deals(day_number(day), True, game.daily_level(day))
    return [game.deal(deal, game.factory_variant) for deal in deals]


def played(game, start, chance):
    if game.name == "accordion":
        return finish(play_carelessly(game.engine, start, chance))
    return History(start, game.fair_player.play(start, chance).moves).position


def stars_on(game, day):
    card_game, starts = screens_of(game).CARD_GAME, starts_on(game, day)
    caddie = (
        sum(finish(card_game.caddie.play(start)).score for start in starts)
        if card_game.caddie
        else None
    )
    slow = card_game.caddie and not card_game.caddie.quick
    marks = finish(marks_of(card_game, starts, None if slow else caddie))
    marks = marks._replace(three=caddie) if slow else marks
    assert caddie is not None or marks.three == "win", f"{game.title} can't be won on {day}"
    ends = [played(game, start, Random(day_number(day)).random) for start in starts]
    return marks.stars(sum(measure(card_game, end) for end in ends), ends[-1].won)


def main(*names):
    for game in (GAMES[name] for name in names or GAMES if GAMES[name].score_tables):
        days = Counter(stars_on(game, day) for day in YEAR)
        shares = ", ".join(f"{stars}: {days[stars] / len(YEAR):.0%}" for stars in range(4))
        print(f"{game.title:10}{shares}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
