"""What a table shows besides its cards and its keys. A game may have its own."""

from collections.abc import Callable, Sequence
from textwrap import wrap
from typing import Any, NamedTuple

from retro.screens.art.cloth import lay_cloth
from retro.screens.art.scenes import SCENE_HEIGHT, paint_framed_scene
from retro.screens.cardgame.game import CardGame, TableView
from retro.screens.cardgame.layout import Panels
from retro.screens.cardgame.pars import Par
from retro.screens.cardgame.stars import Marks
from retro.screens.cards.colors import CardLook, card_look, with_reds_reversed
from retro.screens.framework.app import Animation, App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import Role
from retro.screens.widgets.bars import paint_title_bar
from retro.screens.widgets.keys import paint_panel
from retro.storage.book.card_games import CardRecord, Variant
from retro.storage.book.card_statistics import PastGame
from retro.storage.high_scores import METHOD_NAMES, HighScore
from retro.storage.settings import Settings
from retro.textmode.geometry import REST, Rect


class Scores(NamedTuple):
    """All that the title bar and the panel of scores tell of."""

    game: CardRecord | None
    position: Any
    # Of the game on the table, or else of the next.
    variant: Variant
    length: int
    # For each finished hand, or None while it is being worked out.
    pars: Sequence[Par | None]
    # The latest first.
    past_games: Sequence[PastGame]
    record: HighScore | None
    # Whose daily game it is, in a few words.
    day: str
    has_lamp: bool
    marks: Marks | None
    # A friend's total, in a challenge.
    to_beat: int | None


class Outcome(NamedTuple):
    """A finished hand in words, and whether its review has more to show."""

    words: str
    worth_a_review: bool = False


class Decor:
    # A plain table says and asks nothing unbidden, and answers a key that does nothing with those
    # that do.
    plain = False
    # Unless it is 0, a game's next deal comes by itself after this many frames.
    pause_frames = 0
    high_scores_title = "High Scores"
    # Where the pointer starts, or as near as it can.
    first_spot = 0

    def __init__(self, card_game: CardGame[Any, Any]) -> None:
        self.card_game = card_game
        self.name = card_game.entry.title.upper()
        self.program = f"{self.name} SOLITAIRE"
        self.for_review = self

    def dress(self, canvas: Canvas, settings: Settings) -> None:
        """Give the table's roles their colours."""
        lay_cloth(canvas, settings)

    def dress_high_scores(self, canvas: Canvas) -> None:
        """Give the roles of the high-score table their colours."""

    def card_look(self, settings: Settings, has_color: bool) -> CardLook:
        if self.card_game.colors_count and not has_color:
            return with_reds_reversed(settings)
        return card_look(settings, has_color, self.card_game.suits_count)

    def finale(
        self, app: App, position: Any, last_move: Animation, show: Callable[[Animation], Animation]
    ) -> Animation:
        """The winning move, and what follows it."""
        return show(last_move)

    def pause_words(self, game: CardRecord) -> str:
        """What shows during `pause_frames`."""
        return ""

    def title_keys(self, app: App) -> list[Binding]:
        """The keys that the opening screen offers, besides any key to go on."""
        return []

    def paint_keys(self, canvas: Canvas, area: Rect, title: str, keys: Sequence[Binding]) -> None:
        paint_panel(canvas, area, title, keys)

    def variant_words(self, variant: Variant) -> list[str]:
        has_methods = any(option.method for option in self.card_game.entry.options)
        return [METHOD_NAMES[variant.method].upper()] if has_methods else []

    def which_hand(self, game: CardRecord, number: int, narrow: bool) -> list[str]:
        """For the review's title bar, in a game of several deals."""
        return []

    def paint_title(self, canvas: Canvas, scores: Scores) -> Rect:
        """Paint the title bar, and return the room that is left in it."""
        game, variant = scores.game, self.variant_words(scores.variant)
        deal = [f"Deal {game.hand.deal}"] if game else []
        if canvas.bounds.narrow:
            return paint_title_bar(canvas, self.name, scores.day or "".join(deal or variant)).after(
                1
            )
        facts = filter(None, (scores.day, *deal, *variant))
        return paint_title_bar(canvas, self.program, "   ".join(facts)).after(2)

    def paint_scores(
        self, canvas: Canvas, panels: Panels, scores: Scores, settings: Settings
    ) -> None:
        figures = self._figures(scores._replace(marks=None) if canvas.bounds.narrow else scores)
        if canvas.bounds.narrow:
            canvas.fill(panels.status, "panel")
            line = panels.status.inset(1)
            if scores.has_lamp:
                line = line._replace(width=panels.lamp.x - line.x - 1)
            gap = 2 if len("  ".join(figures)) <= line.width else 1
            for at, figure in enumerate(figures):
                if len(figure) <= line.width:
                    role: Role = "panel value" if at else "panel key"
                    line = canvas.text(line, figure, role).after(gap)
            return
        past = [game.total for game in scores.past_games]
        rows = len(figures) + (2 if past else 0)
        box = panels.scores.split_rows(REST, max(rows, 2) + 2)[1]
        inside = canvas.window(box, "Scores").inset(1)
        for row, figure in enumerate(figures):
            canvas.text(inside.row(row), figure, "panel value" if row else "panel key")
        if past and rows <= inside.height:
            canvas.text(inside.row(-2), "Past games", "panel")
            listed = wrap(" ".join(map(str, past)), inside.width)[0]
            canvas.text(inside.row(-1), listed, "panel value")

    def _figures(self, scores: Scores) -> list[str]:
        figures = [f"Score {scores.position.score}" if scores.position else "High score wins"]
        if scores.game and scores.game.playing:
            figures += self.card_game.figures(scores.position)
            if scores.to_beat is not None:
                figures.append(f"To beat {scores.to_beat}")
            if scores.marks:
                figures.append(f"☼ {scores.marks.one}  ☼☼ {scores.marks.two}")
        elif scores.game and scores.game.piles:
            figures.append(f"Piles {scores.game.piles}")
        for par in filter(None, scores.pars):
            figures += [f"Possible {par.best}"] if par.best is not None else []
            figures += [f"Caddie {par.caddie}"] if par.caddie is not None else []
        if scores.record:
            figures.append(f"Record {scores.record.score}")
        return figures

    def outcome(self, game: CardRecord, par: Par | None) -> Outcome:
        score = game.hand.score
        made = f"You win, with {score}" if game.hand.won else f"You made {score}"
        if par is None:
            return Outcome(f"{made}.")
        if par.caddie == score:
            return Outcome(f"{made}, and so did the caddie.")
        if par.caddie is not None:
            return Outcome(f"{made}, and the caddie made {par.caddie}.", worth_a_review=True)
        if par.best == score:
            return Outcome(f"{made}, the best possible.")
        if par.best is not None:
            return Outcome(f"{made}, and {par.best} was possible.", worth_a_review=True)
        if par.found is not None and par.found > score:
            return Outcome(f"{made}, and the solver made {par.found}.", worth_a_review=True)
        return Outcome(f"{made}.")

    def paint_empty(self, canvas: Canvas, view: TableView, how: str) -> None:
        """The table before a deal."""
        field = self.card_game.areas(view.bounds).panels.field
        picture, words = field.centered(field.width, SCENE_HEIGHT + 4).split_rows(REST, 2)
        paint_framed_scene(canvas, picture, self.card_game.entry.name)
        canvas.centered(words.row(-1), f"{how} to {self.card_game.terms.begin}", "table text")
