"""What the colour screen and those that it opens share: the table, sample cards and the keys."""

from collections.abc import Sequence
from textwrap import wrap
from typing import NamedTuple

from retro.engine.cards import Card
from retro.screens.art.cloth import lay_cloth
from retro.screens.cards.colors import SUITS, card_look, shown_inks
from retro.screens.cards.faces import paint_card
from retro.screens.cards.sizes import CARD_HEIGHT, CARD_WIDTH, NARROW_CARD_WIDTH
from retro.screens.cards.studio.edits import LookEdits
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action, Canvas, Ink
from retro.screens.framework.layer import Binding
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import Message, paint_title_bar
from retro.screens.widgets.dialogs import Question
from retro.screens.widgets.keys import keys_height, paint_key_bar
from retro.storage.look import Look
from retro.storage.settings import Settings
from retro.textmode.geometry import REST, Rect

_SAMPLES = tuple(map(Card.parse, ("AS", "7D", "5C", "TH", "JC", "QH", "KS", "2D", "9S")))
_NARROW_SAMPLES = (None, None, *map(Card.parse, ("7D", "JC", "QH", "KS")))
_PANEL_HEIGHT = 11


class Stage(NamedTuple):
    cards: Rect
    panel: Rect
    message: Rect


class StudioScreen(Screen):
    help_topic = "Card Colors"

    def __init__(self, app: App, edits: LookEdits) -> None:
        super().__init__(app)
        self.edits, self.feedback = edits, edits.feedback

    @property
    def has_color(self) -> bool:
        return self.app.display.adapter.has_color

    def before_input(self) -> None:
        self.feedback.clear()

    def on_return(self) -> None:
        self.app.guards.against_doubled("ESC")

    def ask_to_keep(self, keep: Action, discard: Action) -> None:
        words = "Do you want to keep your changes?"
        self.app.push(Question(self.app, "Go Back", words, ("Keep", keep), ("Discard", discard)))

    def side_effects(self, look: Look) -> list[str]:
        """Sentences on what wearing this look would change, and the player might not notice."""
        told, four_colors = [], look.four_color_suits
        if four_colors != self.settings.four_color_suits:
            told.append(f"It turns Four-Color Suits {'On' if four_colors else 'Off'}.")
        elif four_colors and self.has_color and len(set(shown_inks(look).values())) < len(SUITS):
            told.append("Its own inks override Four-Color Suits.")
        if look.painted_back and self.edits.saved_painting not in (b"", look.painted_back):
            told.append("Your painting stays in the Gallery.")
        return told

    def use(self, look: Look, news: str) -> None:
        """Wears the look, and goes back to the colour screen to say so."""
        self.feedback.say(" ".join([news, *self.side_effects(look)]))
        self.edits.wear(look)
        self.close()

    def cancel_key(self) -> Binding:
        return Binding(("ESC", "F10"), self.close, "Esc", "Leave")

    def if_wide(self, label: str) -> str:
        """The label of a key that has no large button."""
        return "" if self.large else label

    def paint_remark(self, canvas: Canvas, area: Rect, standing: str) -> None:
        """What was said about the last key, or else the standing remark."""
        message = self.feedback.message or Message(standing, "panel good")
        role = "panel value" if message.role == "status news" else message.role
        lines = wrap(message.text, area.width - 2)
        # On a short screen, a long message rises over whatever is above it.
        top = area.row(0).moved(0, min(0, area.height - len(lines)))
        for row, line in enumerate(lines):
            canvas.centered(top.moved(0, row), f" {line} ", role)
        canvas.announcement += message.text

    def paint_surroundings(
        self, canvas: Canvas, title: str, settings: Settings, keys: Sequence[Binding]
    ) -> Rect:
        """The cloth, the title bar and the keys. Returns the room between them."""
        lay_cloth(canvas, settings)
        canvas.fill(canvas.bounds, "table")
        canvas.announcement = ""
        if canvas.bounds.narrow:
            paint_title_bar(canvas, title)
        else:
            paint_title_bar(canvas, self.program, title)
        paint_key_bar(canvas, keys)
        return self.room_above(keys)

    def room_above(self, keys: Sequence[Binding]) -> Rect:
        bounds = self.app.bounds
        return bounds.split_rows(1, REST, keys_height(keys, bounds.width, bounds.narrow))[1]

    def paint_stage(
        self, canvas: Canvas, title: str, settings: Settings, keys: Sequence[Binding]
    ) -> Stage:
        """A panel of small keys is for its screen to frame, with the message in that frame."""
        room = self.paint_surroundings(canvas, title, settings, keys)
        if not self.large:
            cards, panel = room.split_rows(REST, _PANEL_HEIGHT)
            return Stage(cards, panel, panel.row(-1).inset(1))
        cards, panel, message = room.split_rows(CARD_HEIGHT + 2, REST, 2)
        canvas.fill(room.below(cards.height), "panel")
        return Stage(cards, panel, message)


def paint_samples(canvas: Canvas, area: Rect, settings: Settings) -> None:
    """A row of backs over a row of faces, or where there is no room one row of both."""
    if area.height < 2 * CARD_HEIGHT:
        _paint_row(canvas, area.centered(area.width, CARD_HEIGHT), _NARROW_SAMPLES, settings)
        return
    faces = _SAMPLES[: (area.width - 1) // (CARD_WIDTH + 1)]
    gap = 1 if area.height > 2 * CARD_HEIGHT else 0
    _, backs, _, fronts = area.split_rows(REST, CARD_HEIGHT, gap, CARD_HEIGHT)
    _paint_row(canvas, backs, [None] * len(faces), settings)
    _paint_row(canvas, fronts, faces, settings)


def _paint_row(canvas: Canvas, row: Rect, cards: Sequence[Card | None], settings: Settings) -> None:
    width = NARROW_CARD_WIDTH if canvas.bounds.narrow else CARD_WIDTH
    first = row.centered((width + 1) * len(cards) - 1).sized(width, CARD_HEIGHT)
    look = card_look(settings, canvas.has_color)
    for at, card in enumerate(cards):
        paint_card(canvas, first.moved((width + 1) * at), card, look)


def paint_button(
    canvas: Canvas, area: Rect, text: str, action: Action, ink: Ink = "button"
) -> None:
    """Half a row and a column are left clear, so that buttons can lie side by side."""
    face = area._replace(width=area.width - 1)
    canvas.half_block(face.x, face.y, "▄" * face.width, ink)
    canvas.text(face.row(1), text.center(face.width), ink)
    if face.height > 2:
        canvas.half_block(face.x, face.y + 2, "▀" * face.width, ink)
    canvas.target(area, action)
