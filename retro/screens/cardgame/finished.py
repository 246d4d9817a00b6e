"""What the result card says of a daily game or a course that has been played out."""

from collections.abc import Sequence
from typing import Any

from retro.screens.cardgame.decor import Decor
from retro.screens.cardgame.pars import Par, with_pars
from retro.screens.cardgame.session import CardSession
from retro.screens.cardgame.stars import marks_in_short
from retro.screens.daily.goals import made
from retro.screens.daily.result_card import Finished
from retro.screens.framework.canvas import Action
from retro.storage.book.days import DayResult


def finished(
    decor: Decor,
    session: CardSession[Any, Any],
    pars: Sequence[Par | None],
    review: Action,
    again: Action,
) -> Finished:
    game, book, entry = session.game, session.book, decor.card_game.entry
    assert game
    holes = tuple(hand.score for hand in game.hands) if game.length > 1 else ()
    result = DayResult(game.total, game.practice, game.id, holes)._replace(
        stars=game.stars, ended_early=game.ended_early, piles=game.piles
    )
    if None not in pars:
        result = with_pars(result, list(filter(None, pars)))
    if game.day:
        marks = marks_in_short(session.marks) if session.marks and game.stars is not None else ""
        first = book.results_on(game.day).get(game.day) if game.practice else None
        if first and first.game != game.id and not first.ended_early:
            marks = f"Your first result stands: {made(entry, first)}."
        return Finished.daily(entry, game.day, result, review, again)._replace(remark=marks)
    rules = [word for word in decor.variant_words(game.variant) if word != "STANDARD"]
    name = ", ".join([f"{entry.title} course {game.course}", *rules])
    return Finished(result, None, name, "/".join([entry.name, *book.link_to(game)]), review, again)
