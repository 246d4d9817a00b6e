"""F2's menu: another deal, a course, a daily round, a new game, or one that is waiting."""

from collections.abc import Callable
from datetime import date
from functools import partial

from retro.engine.cards import LAST_DEAL
from retro.engine.daily import day_number
from retro.engine.golf.courses import LAST_COURSE
from retro.screens.common.calendar import Calendar
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action
from retro.screens.framework.layer import Binding
from retro.screens.games.golf.session import Session
from retro.screens.widgets.dialogs import AskNumber, Choice
from retro.storage.golf_book import PRACTICE_MARK
from retro.textmode.events import KeyName


def choose_menu(
    app: App, session: Session, begin: Callable[[bool], None], open_history: Action
) -> Choice:
    """`begin` is told whether the hole that is then on the table was newly dealt."""

    def choose(number: int, afresh: bool = False) -> None:
        begin(session.choose(number, afresh))

    def play_course(course: int) -> None:
        begin(session.choose_course(course, None))

    def play_day(day: date) -> None:
        begin(session.choose_day(day))

    def go_back() -> None:
        if game := session.other_waiting():
            session.take(game)
            begin(not game.playing and not game.finished and session.next_hole())

    def ask(noun: str, last: int, accept: Callable[[int], None]) -> Action:
        return lambda: app.push(AskNumber(app, "Choose", noun, last, accept))

    note = f"{PRACTICE_MARK} Practice"
    today, last = app.outside.now().date(), session.last_played
    options: dict[KeyName, tuple[str, Action]] = {}
    options["D"] = "Deal by number", ask("Deal", LAST_DEAL, choose)
    if last:
        warning = ", making this game Practice" if last.playing and not last.practice else ""
        options["A"] = f"This deal again{warning}", partial(choose, last.hole.deal, afresh=True)
    options["T"] = f"Today's deal, {day_number(today)}", partial(choose, day_number(today))
    warning = ""
    if ending := session.would_end:
        which = "in progress" if ending is session.game else "left waiting"
        warning = f", giving up the one {which}"
    options["N"] = f"New game{warning}", lambda: begin(session.new_game())
    if waiting := session.other_waiting():
        what = waiting.summary().title.lower() if waiting.chosen else "the game that is waiting"
        options["B"] = f"Back to {what}", go_back
    done = session.book.day_result(today).replace(PRACTICE_MARK, " as Practice")
    options["R"] = f"Today's round{f', done in {done}' if done else ''}", partial(play_day, today)
    options["L"] = (
        "Calendar of daily rounds",
        lambda: app.push(Calendar(app, session.book.day_result, play_day, note)),
    )
    options["C"] = "Course by number", ask("Course", LAST_COURSE, play_course)
    options["H"] = "History: all your games", open_history
    rows = [Binding(key, action, key, text) for key, (text, action) in options.items()]
    words = "A deal that you choose is Practice. Your first try at a course or a round counts."
    return Choice(app, "Choose", rows, "" if app.bounds.narrow else words)
