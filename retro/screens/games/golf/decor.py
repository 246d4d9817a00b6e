"""What Golf's table shows besides its cards: holes, a scorecard and a landscape."""

from functools import partial

from retro.prose import counted
from retro.screens.cardgame.decor import Decor, Outcome, Scores
from retro.screens.cardgame.layout import Panels
from retro.screens.cardgame.pars import Par
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.games.golf.scorecard import Scorecard, paint_scorecard
from retro.screens.widgets.bars import paint_title_bar
from retro.storage.book.card_games import CardRecord, Variant
from retro.storage.settings import Settings
from retro.textmode.geometry import Rect


class GolfDecor(Decor):
    def variant_words(self, variant: Variant) -> list[str]:
        words = super().variant_words(variant)
        return [*words, "Q on K"] if "queens" in variant.options else words

    def which_hand(self, game: CardRecord, number: int, narrow: bool) -> list[str]:
        return [f"Hole {number}" if narrow else f"Hole {number} of {game.length}"]

    def title_keys(self, app: App) -> list[Binding]:
        other = "1989" if app.settings.table == "modern" else "modern"
        switch = partial(app.preferences.step, Settings.table)
        return (
            [] if app.bounds.narrow else [Binding("T", switch, "T", f"Play on the {other} table")]
        )

    def paint_title(self, canvas: Canvas, scores: Scores) -> Rect:
        game, variant = scores.game, self.variant_words(scores.variant)
        if game is None:
            name = self.name if canvas.bounds.narrow else self.program
            return paint_title_bar(
                canvas, name, "   ".join([counted(scores.length, "Hole"), *variant])
            )
        deal, hole = f"Deal {game.hand.deal}", len(game.hands)
        course = scores.day or (f"Course {game.course}" if game.course else "")
        if canvas.bounds.narrow:
            advanced = " Adv" if "advanced" in game.variant.options else ""
            left = f"Hole {hole}/{game.length}{advanced}"
            return paint_title_bar(canvas, left, course or deal).after(1)
        facts = ("  " if course else "   ").join([f"Hole {hole} of {game.length}", deal, *variant])
        between = paint_title_bar(canvas, course.upper() or self.program, facts)
        return between.after(2 if between.width > 11 else 0)

    def paint_scores(
        self, canvas: Canvas, panels: Panels, scores: Scores, settings: Settings
    ) -> None:
        game, position = scores.game, scores.position
        playing = game is not None and game.playing
        card = Scorecard(
            holes=scores.length,
            results=game.ended_hands if game else (),
            score=position.score if position else None,
            playing=playing,
            past_games=scores.past_games,
            record=scores.record,
            caddie=[par.caddie if par else None for par in scores.pars],
            deck=position.deck if playing else None,
            shows_deck=settings.cards_to_come,
            has_lamp=scores.has_lamp,
            marks=scores.marks if game and not game.finished else None,
        )
        paint_scorecard(canvas, panels, card)

    def outcome(self, game: CardRecord, par: Par | None) -> Outcome:
        hole = game.hand
        # Only under STANDARD is a cleared layout the score that the rules call a hole in one.
        cheer = "A hole in one! " if game.variant.method == "S" else "All clear! "
        cleared = cheer if hole.won else ""
        if game.finished and game.length > 1:
            holes = counted(len(game.ended_hands), "hole")
            return Outcome(f"{cleared}The game is over: {game.total} for {holes}.")
        if hole.score == hole.best:
            return Outcome(f"{cleared}You made {hole.score}, the best possible.")
        words = f"{cleared}You made {hole.score}, and {hole.best} was possible."
        return Outcome(words, worth_a_review=True)
