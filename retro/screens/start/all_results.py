"""All of today's results as one text, to send to a friend."""

from datetime import date

from retro.engine.daily import day_number
from retro.engine.slices import Sliced
from retro.games import Game
from retro.prose import counted
from retro.screens.cardgame.appraiser import par_of, with_pars
from retro.screens.common.opening import screens_of
from retro.screens.daily.goals import goal_of
from retro.screens.daily.today import today_in
from retro.storage.book.card_games import Variant
from retro.storage.book.days import DayResult
from retro.storage.files import Files


def all_results(files: Files, day: date) -> Sliced[str]:
    today, lines = today_in(files, day), [f"Retro Solitaire, {day}"]
    for game in today.done:
        if result := game.book(files).results_on(day).get(day):
            goal = goal_of(game)
            if not goal.is_judged(result):
                result = yield from _judged(game, day, result)
            name = f"{game.title}, as Practice" if result.practice else game.title
            lines.append(f"{name}: {goal.for_a_friend(result)}")
    return "\n".join([*lines, f"Streak: {counted(today.streak, 'day')}"])


def _judged(game: Game, day: date, result: DayResult) -> Sliced[DayResult]:
    """The player left the table before the caddie or the solver had finished."""
    card_game, pars = screens_of(game).CARD_GAME, []
    for deal in card_game.entry.course_deals(day_number(day), daily=True):
        pars.append((yield from par_of(card_game, card_game.entry.deal(deal, Variant()))))
    return with_pars(result, pars)
