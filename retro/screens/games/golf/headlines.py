"""The main screen's title bar, and its line on a hole that has ended."""

from retro.engine.golf.rules import Scoring
from retro.prose import counted
from retro.screens.framework.canvas import Action, Canvas
from retro.screens.games.golf.session import Session
from retro.screens.games.golf.title import PROGRAM
from retro.screens.widgets.bars import Message, paint_title_bar
from retro.storage.golf_games import GolfGame


def paint_title(canvas: Canvas, session: Session, holes: int) -> None:
    game = session.game
    rules = game.hole.rules if game else session.next_rules
    ruling = [rules.scoring.name, *["Q on K"] * rules.queens_on_kings]
    if game is None:
        name = "GOLF" if canvas.bounds.narrow else PROGRAM
        paint_title_bar(canvas, name, "   ".join([counted(holes, "Hole"), *ruling]))
        return
    deal = f"Deal {game.hole.deal}"
    if canvas.bounds.narrow:
        advanced = " Adv" * (rules.scoring is Scoring.ADVANCED)
        deal = "Daily round" if game.daily else f"Course {game.course}" if game.course else deal
        between = paint_title_bar(canvas, f"Hole {len(game.holes)}/{game.length}{advanced}", deal)
        between = between.after(1)
    else:
        name = "DAILY ROUND" if game.daily else f"COURSE {game.course}" if game.course else PROGRAM
        facts = [f"Hole {len(game.holes)} of {game.length}", deal, *ruling]
        between = paint_title_bar(canvas, name, ("  " if game.course else "   ").join(facts))
        between = between.after(2 if between.width > 11 else 0)
    if game.practice:
        canvas.text(between, " Practice " if between.width > 9 else "Practice", "bar mark")


def result(
    game: GolfGame, covered: bool, tapping: bool, review: Action, sign: Action | None
) -> Message:
    score, best = game.results[-1]
    words, wants_review = "" if game.hole.cards_left else "A hole in one! ", False
    if game.finished and game.length > 1:
        words += f"The game is over: {game.total} for {counted(len(game.results), 'hole')}."
    elif score == best:
        words += f"You made {score}, the best possible."
    else:
        words, wants_review = f"{words}You made {score}, and {best} was possible.", True
    if covered or not (sign or wants_review):
        return Message(words)
    if sign:
        advice = "Tap here to record it." if tapping else "S saves it as a high game."
    else:
        advice = "Tap here to see how." if tapping else "F4 shows how."
    return Message(f"{words} {advice}", action=sign or review)
