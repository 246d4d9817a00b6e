"""F2's menu: another deal, another game, or one that is waiting."""

from collections.abc import Callable
from functools import partial

from retro.engine.golf.rules import LAST_DEAL
from retro.screens.app import App
from retro.screens.canvas import Action
from retro.screens.golf.session import Session
from retro.screens.layer import Binding
from retro.screens.widgets.dialogs import AskNumber, Choice
from retro.textmode.events import KeyName


def choose_menu(
    app: App, session: Session, begin: Callable[[bool], None], open_history: Action
) -> Choice:
    """`begin` is told whether the hole that is then on the table was newly dealt."""

    def choose(number: int, afresh: bool = False) -> None:
        begin(session.choose(number, afresh))

    def ask() -> None:
        app.push(AskNumber(app, "Choose", "Deal", LAST_DEAL, choose))

    def go_back() -> None:
        if game := session.other_waiting():
            session.take(game)
            begin(not game.playing and not game.finished and session.next_hole())

    today, last = int(f"{app.outside.now():%Y%m%d}"), session.last_played
    options: dict[KeyName, tuple[str, Action]] = {}
    options["D"] = "Deal by number", ask
    if last:
        warning = ", making this game Practice" if last.playing and not last.practice else ""
        options["A"] = f"This deal again{warning}", partial(choose, last.hole.deal, afresh=True)
    options["T"] = f"Today's deal, {today}", partial(choose, today)
    warning = ", giving up the one in progress" if session.would_end else ""
    options["N"] = f"New game{warning}", lambda: begin(session.new_game())
    if waiting := session.other_waiting():
        what = f"deal {waiting.hole.deal}" if waiting.chosen else "the game that is waiting"
        options["B"] = f"Back to {what}", go_back
    options["H"] = "History: all your games", open_history
    rows = [Binding(key, action, key, text) for key, (text, action) in options.items()]
    return Choice(app, "Choose", rows, "A deal that you choose is Practice.")
