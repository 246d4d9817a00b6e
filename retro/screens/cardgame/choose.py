"""F2's menu: another deal, a course, a daily game, a new game, or one that is waiting."""

from collections.abc import Callable
from functools import partial
from typing import Any

from retro.engine.cards import LAST_DEAL
from retro.screens.cardgame.session import CardSession
from retro.screens.cardgame.starting import Starter
from retro.screens.common.invitations import open_pasted
from retro.screens.daily.calendar import Calendar
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action
from retro.screens.framework.layer import Binding
from retro.screens.widgets.dialogs import AskNumber, ChoiceDialog
from retro.textmode.events import KeyName


def choose_menu(
    app: App, session: CardSession[Any, Any], starter: Starter, open_history: Action
) -> ChoiceDialog:
    book, entry, today = session.book, session.card_game.entry, app.today

    def choose(number: int) -> None:
        starter.begin(session.choose(number))

    def go_back(game_id: int) -> None:
        if game := session.playable(session.in_book(game_id)):
            starter.begin(session.go_on(game))

    def ask(noun: str, accept: Callable[[int], None]) -> Action:
        return lambda: app.push(AskNumber(app, "Choose", noun, LAST_DEAL, accept))

    def open_calendar() -> None:
        app.push(Calendar(app, entry, book, starter.day))

    options: dict[KeyName, tuple[str, Action]] = {"D": ("Deal by number", ask("Deal", choose))}
    on_table, ends_a_game = session.game, session.unfinished and session.unfinished.begun
    costly = {"A": False, "N": bool(ends_a_game)}
    if last := on_table or next(session.games(book.recent.saved_games), None):
        costly["A"] = last.playing and not last.practice
        words = "This deal again: both become Practice" if costly["A"] else "This deal again"
        options["A"] = words, partial(starter.same_deal, last.hand.deal)
    options["N"] = "New game, ending this one" if ends_a_game else "New game", starter.new_game
    others = (game for game in book.waiting() if not on_table or game.id != on_table.id)
    if waiting := next(filter(session.playable, others), None):
        options["B"] = (
            f"Back to the waiting game: {book.title(waiting)}",
            partial(go_back, waiting.id),
        )
    result = book.results_on(today).get(today)
    done = f", {'ended' if result.ended_early else 'done'} with {result.score}" if result else ""
    if result and result.practice:
        done += " as Practice"
    options["R"] = f"Today's {entry.daily}{done}", partial(starter.day, today)
    options["L"] = f"Calendar of daily {entry.daily}s", open_calendar
    counts = f"a daily {entry.daily}"
    if "course" in entry.modes:
        play_course = partial(starter.course, variant=None, daily=False)
        options["C"] = "Course by number", ask("Course", play_course)
        counts = f"a course or a {entry.daily}"
    options["H"] = "History: all your games", open_history
    rows = [
        Binding(key, action, key, text, costly=costly.get(key, False))
        for key, (text, action) in options.items()
    ]
    words = f"A deal by number is Practice, but your first try at {counts} counts."
    menu = ChoiceDialog(app, "Choose", rows, f"{words} A friend's challenge can be pasted here.")
    menu.on_paste = partial(open_pasted, app, make_way=partial(app.close_from, app.top))
    return menu
