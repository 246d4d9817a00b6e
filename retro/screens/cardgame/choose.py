"""F2's menu: another deal, a course, a daily game, a new game, or one that is waiting."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from retro.engine.cards import LAST_DEAL
from retro.engine.daily import day_number
from retro.screens.cardgame.session import CardSession
from retro.screens.cardgame.starting import Starter
from retro.screens.common.calendar import Calendar
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action
from retro.screens.framework.layer import Binding
from retro.screens.widgets.dialogs import AskNumber, Choice
from retro.storage.book.card_book import PRACTICE_MARK
from retro.storage.book.card_games import Ruling
from retro.textmode.events import KeyName


def choose_menu(
    app: App, session: CardSession[Any, Any], starter: Starter, open_history: Action
) -> Choice:
    book, entry, today = session.book, session.rules.entry, app.outside.now().date()

    def choose(number: int, afresh: bool = False) -> None:
        starter.begin(session.choose(number, afresh))

    def play_day(day: date) -> None:
        """Everyone plays it under the factory rules, so that friends can compare."""
        starter.course(day_number(day), Ruling(), daily=True)

    def go_back() -> None:
        if game := session.other_waiting():
            starter.begin(session.go_on(game))

    def ask(noun: str, accept: Callable[[int], None]) -> Action:
        return lambda: app.push(AskNumber(app, "Choose", noun, LAST_DEAL, accept))

    def open_calendar() -> None:
        app.push(Calendar(app, book.calendar(), play_day, f"{PRACTICE_MARK} Practice"))

    options: dict[KeyName, tuple[str, Action]] = {"D": ("Deal by number", ask("Deal", choose))}
    if last := session.last_played():
        warning = ", making this game Practice" if last.playing and not last.practice else ""
        options["A"] = f"This deal again{warning}", partial(choose, last.hand.deal, afresh=True)
    options["T"] = f"Deal by the date, {day_number(today)}", partial(choose, day_number(today))
    warning = ""
    if ending := session.game_to_give_up():
        which = "in progress" if ending is session.game else "left waiting"
        warning = f", giving up the one {which}"
    options["N"] = f"New game{warning}", starter.new_game
    if waiting := session.other_waiting():
        what = "the game that is waiting" if waiting.random else book.title(waiting).lower()
        options["B"] = f"Back to {what}", go_back
    done = book.latest_days()(today).replace(PRACTICE_MARK, " as Practice")
    done = f", done in {done}" if done else ""
    options["R"] = f"Today's {entry.daily}{done}", partial(play_day, today)
    options["L"] = f"Calendar of daily {entry.daily}s", open_calendar
    counts = f"a daily {entry.daily}"
    if "course" in entry.modes:
        play_course = partial(starter.course, ruling=None, daily=False)
        options["C"] = "Course by number", ask("Course", play_course)
        counts = f"a course or a {entry.daily}"
    options["H"] = "History: all your games", open_history
    rows = [Binding(key, action, key, text) for key, (text, action) in options.items()]
    words = f"A deal that you choose is Practice. Your first try at {counts} counts."
    return Choice(app, "Choose", rows, words)
