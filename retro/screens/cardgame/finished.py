"""What the result card says of a daily game or a course that has been played out."""

from collections.abc import Sequence

from retro.screens.cardgame.appraiser import Par, with_pars
from retro.screens.cardgame.decor import Decor
from retro.screens.daily.result_card import Finished
from retro.screens.framework.canvas import Action
from retro.storage.book.card_book import CardBook
from retro.storage.book.card_games import CardRecord
from retro.storage.book.days import DayResult


def finished(
    decor: Decor,
    book: CardBook,
    game: CardRecord,
    pars: Sequence[Par | None],
    review: Action,
    again: Action,
) -> Finished:
    entry, holes = decor.card_game.entry, tuple(hand.score for hand in game.hands)
    result = DayResult(game.total, game.practice, game.id, holes if game.length > 1 else ())
    if None not in pars:
        result = with_pars(result, list(filter(None, pars)))
    if game.day:
        return Finished.daily(entry, game.day, result, review, again)
    rules = [word for word in decor.variant_words(game.variant) if word != "STANDARD"]
    name = ", ".join([f"{entry.title} course {game.course}", *rules])
    return Finished(result, None, name, "/".join([entry.name, *book.link_to(game)]), review, again)
