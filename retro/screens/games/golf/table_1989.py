"""The table that people remember: black, with thin frames and four lines of keys."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from retro.engine.golf.rules import COLUMNS, DEAL, Move, Position, Scoring
from retro.screens.cardgame.decor import Decor, Scores
from retro.screens.cardgame.game import CardGame, TableView
from retro.screens.cardgame.layout import Panels, Spot
from retro.screens.cards.colors import CardLook, card_look
from retro.screens.cards.faces import paint_card
from retro.screens.framework.app import Animation, App
from retro.screens.framework.canvas import DOUBLE, Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import Role
from retro.screens.framework.theme import attribute_for
from retro.screens.games.golf.decor import GolfDecor
from retro.screens.games.golf.game import Golf
from retro.screens.games.golf.layout import Layout
from retro.screens.widgets.bars import LAMP_WIDTH
from retro.screens.widgets.keys import entries, labels
from retro.storage.book.card_games import CardRecord
from retro.storage.settings import CardColors, Settings, factory_settings
from retro.textmode.geometry import REST, Rect
from retro.textmode.memory import FRAMES_PER_SECOND
from retro.textmode.speaker import BEEP

_CARD_WIDTH, _CARD_HEIGHT, _PITCH = 6, 4, 7
_KEY_LINES = 4
_FRAMES_A_BONUS_CARD = 20
_LETTERS = (
    "▄█▀▀█▄ ▄█▀▀█▄ ██    ██▀▀▀",
    "██     ██  ██ ██    ██▄▄ ",
    "██ ▀██ ██  ██ ██    ██   ",
    "▀█▄▄█▀ ▀█▄▄█▀ ██▄▄▄ ██   ",
)
# A red line on black round a light gray face, and a white pattern on red.
_COLORS = CardColors(back_line=15, back_behind=4, pattern=15, face_line=4, face_behind=0, face=7)
# The roles that the shared screens paint in, and what each becomes here.
_TABLE_ROLES: dict[Role, Role] = {
    "table": "old frame",
    "table text": "old text",
    "table letters": "old letters",
    "status refusal": "old error",
    "notice": "old error",
    "hint": "old key",
    "bar mark": "old error",
}
_FAME_ROLES: dict[Role, Role] = dict.fromkeys(
    (
        *("panel", "panel frame", "panel title", "panel key"),
        *("panel value", "panel faint", "panel heading", "panel good"),
    ),
    "hall of fame",
)


class _Side(NamedTuple):
    games_played: Rect
    game_scores: Rect


@cache
def _layouts(bounds: Rect) -> tuple[Layout, _Side]:
    room, message = bounds.split_rows(REST, 1)
    box, _, side = room.split(COLUMNS * _PITCH + 3, 1, REST)
    field = box.inset(1, 1)
    base = field.split_rows(REST, _CARD_HEIGHT, 1)[1].centered(_CARD_WIDTH)
    deck = base.moved(_CARD_WIDTH + 4)
    options, played, scores = side.split_rows(REST, 4, 4)
    lamp = field.row(-2).after(1).sized(LAMP_WIDTH)
    layout = Layout(
        first_card=field.below(1).after(1).sized(_CARD_WIDTH, _CARD_HEIGHT),
        pitch=_PITCH,
        numbers=field.row(0),
        deck=deck,
        base=base,
        deck_mark=deck.row(2).moved(_CARD_WIDTH + 2),
        panels=Panels(field, options.centered(22), scores, scores.sized(0, 0), lamp, message),
    )
    return layout, _Side(played, scores)


class Golf1989(Golf):
    def layout(self, bounds: Rect) -> Layout:
        return _layouts(bounds)[0]

    def spots(self, position: Position, bounds: Rect) -> Mapping[int, Spot]:
        """The pointer doesn't skip an empty column."""
        layout = self.layout(bounds)
        empty = {at: Spot(layout.card(at, 0), layout.card(at, 0).row(0)) for at in range(1, 8)}
        return empty | dict(super().spots(position, bounds))

    def pointer_after(self, before: Position, move: Move, after: Position, pointer: int) -> int:
        return pointer if move == DEAL else move

    def paint_pointer(self, canvas: Canvas, spot: Spot) -> None:
        canvas.centered(spot.mark, "↑↑", "old error")

    def paint_cloth(self, canvas: Canvas, position: Position, view: TableView) -> None:
        _paint_frames(canvas)

    def paint_win(self, canvas: Canvas, position: Position, progress: float) -> None:
        """The last row says so."""


class Decor1989(GolfDecor):
    plain = True
    pause_frames = 2 * FRAMES_PER_SECOND
    high_scores_title = "Hall of Fame"
    first_spot = 4

    def __init__(self, card_game: CardGame[Position, Move], modern: Decor) -> None:
        super().__init__(card_game)
        self.for_review = modern
        # The deck cards that have yet to be taken off a cleared ADVANCED hole's score.
        self._bonus_left = 0

    def dress(self, canvas: Canvas, settings: Settings) -> None:
        _override(canvas, _TABLE_ROLES)

    def dress_high_scores(self, canvas: Canvas) -> None:
        _override(canvas, _FAME_ROLES)
        canvas.overrides["backdrop"] = attribute_for("old ground", canvas.has_color)

    def card_look(self, settings: Settings, has_color: bool) -> CardLook:
        """A player who has changed the card colours keeps them."""
        settings = settings.under({Settings.face_style: "classic"})
        if not has_color or settings.card_colors != factory_settings().card_colors:
            return card_look(settings, has_color)
        look = card_look(settings.under({Settings.card_colors: _COLORS}), has_color)
        return look._replace(back_border=look.face_border)

    def finale(
        self,
        app: App,
        position: Position,
        last_move: Animation,
        show: Callable[[Animation], Animation],
    ) -> Animation:
        yield from last_move
        advanced = position.rules.scoring is Scoring.ADVANCED
        try:
            for self._bonus_left in range(len(position.deck) if advanced else 0, 0, -1):
                yield from (None for _ in range(_FRAMES_A_BONUS_CARD))
                app.speaker(Settings.card_sound)(BEEP)
        finally:
            self._bonus_left = 0

    def paint_title(self, canvas: Canvas, scores: Scores) -> Rect:
        """There is no title bar. The little that 1989 lacked is set into the frame."""
        layout, game = _layouts(canvas.bounds)[0], scores.game
        top = layout.panels.field.moved(0, -1).row(0).inset(1)
        if game is None:
            return top
        deck = self._bonus_left or len(scores.position.deck)
        canvas.text(layout.deck.row(1).moved(_CARD_WIDTH + 2).sized(8), f"Deck {deck}", "old text")
        canvas.right_aligned(top, f" {scores.day or f'Deal {game.hand.deal}'} ", "old text")
        return top

    def paint_keys(self, canvas: Canvas, area: Rect, title: str, keys: Sequence[Binding]) -> None:
        side = _layouts(canvas.bounds)[1].games_played
        _, letters, _, box, help = area._replace(x=side.x, width=side.width).split_rows(
            1, 4, REST, _KEY_LINES + 2, 2
        )
        for row, line in enumerate(_LETTERS):
            canvas.centered(letters.row(row), line, "old letters")
        inside = _box(canvas, box, title)
        for row, entry in enumerate(entries(keys)[:_KEY_LINES]):
            key, words = inside.row(row).split(6, REST)
            canvas.text(words, entry[-1].text, "old text")
            for binding in entry:
                canvas.target(
                    inside.row(row)._replace(x=key.x, width=words.right - key.x), binding.action
                )
                key = canvas.text(key, binding.label, "old key").after(1)
        for entry in entries(keys):
            if labels(entry) == "?":
                canvas.right_aligned(help.inset(1), "?", "old frame")
                canvas.target(help.after(help.width - 3), entry[0].action)

    def paint_scores(
        self, canvas: Canvas, panels: Panels, scores: Scores, settings: Settings
    ) -> None:
        side, game = _layouts(canvas.bounds)[1], scores.game
        played = _box(canvas, side.games_played, "Games Played")
        _paint_figure(canvas, played.row(0), "Current", len(game.hands) if game else 0)
        _paint_figure(canvas, played.row(1), "Total", scores.length)
        inside = _box(canvas, side.game_scores, "Game Scores")
        score = scores.position.score + self._bonus_left if game else 0
        running = sum(hole.score for hole in game.hands[:-1]) + score if game else 0
        canvas.text(inside, f"Score {score}", "old text")
        if scores.length > 1:
            canvas.right_aligned(inside, f"Running {running}", "old text")
        best = scores.record.score if scores.record else None
        counted = [past.total for past in scores.past_games if past[1:] == (scores.length, False)]
        best = min(counted if best is None else [best, *counted], default=None)
        _paint_figure(canvas, inside.row(1), "Best single game", best)

    def paint_empty(self, canvas: Canvas, view: TableView, how: str) -> None:
        """The 1989 table is bare until the first deal."""
        _paint_frames(canvas)
        look = self.card_look(view.settings, canvas.has_color)
        paint_card(canvas, _layouts(view.bounds)[0].deck, None, look)

    def pause_words(self, game: CardRecord) -> str:
        return f"Hole #{len(game.hands) + 1} of {game.length}"


def _paint_frames(canvas: Canvas) -> None:
    layout = _layouts(canvas.bounds)[0]
    canvas.frame(layout.panels.field.inset(-1, -1), "old frame")
    canvas.frame(layout.base.inset(-2, -1), "old frame", DOUBLE)


def _override(canvas: Canvas, roles: Mapping[Role, Role]) -> None:
    canvas.overrides |= {role: attribute_for(old, canvas.has_color) for role, old in roles.items()}


def _box(canvas: Canvas, area: Rect, title: str) -> Rect:
    inside = canvas.frame(area, "old frame").inset(1)
    canvas.centered(area, f" {title} ", "old text")
    return inside


def _paint_figure(canvas: Canvas, line: Rect, label: str, figure: int | None) -> None:
    canvas.text(line, label, "old text")
    canvas.right_aligned(line, "-" if figure is None else str(figure), "old key")
