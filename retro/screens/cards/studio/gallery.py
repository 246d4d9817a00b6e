"""The gallery: the backs that the player has painted or worn, to bring any of them back."""

from functools import partial

from retro.screens.cards.colors import worked_out
from retro.screens.cards.faces import paint_card
from retro.screens.cards.sizes import CARD_HEIGHT, CARD_WIDTH
from retro.screens.cards.studio.edits import LookEdits
from retro.screens.cards.studio.shelves import Item, Shelf
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.widgets.dialogs import Question
from retro.storage.kept_looks import KEPT_LOOKS, delete_painting, paintings_in
from retro.storage.look import Look
from retro.storage.settings import PAINTED
from retro.textmode.geometry import Rect


class Gallery(Shelf):
    """Using a painting changes only the back of the look."""

    title = "Gallery"

    def __init__(self, app: App, edits: LookEdits) -> None:
        super().__init__(app, edits)
        self._restock(0)

    @property
    def grid(self) -> tuple[int, int]:
        return (4, 2) if self.app.bounds.narrow else (7, 1)

    def _restock(self, at: int) -> None:
        self._paintings = paintings_in(self.app.files.load(KEPT_LOOKS))
        items = []
        for number, painting in enumerate(self._paintings, 1):
            remark = f"Number {number} of {len(self._paintings)}, latest first."
            items.append(Item("Painting", remark, self._look_with(painting)))
        self.stock(items, at)

    def _look_with(self, painting: bytes) -> Look:
        return self.edits.look._replace(back_design=PAINTED, painted_back=painting)

    def bindings(self) -> list[Binding]:
        use = Binding("ENTER", self.choose, "Enter", "Use")
        delete = Binding(("D", "DELETE"), self._ask_to_delete, "D", "Delete")
        return [*self.moving_keys(), use, delete, *self.last_keys()]

    def choose(self) -> None:
        self.edits.wear(self._look_with(self._paintings[self.cursor.at]))
        self.close()

    def _ask_to_delete(self) -> None:
        if self._paintings[self.cursor.at] == self.edits.saved_painting:
            self.feedback.refuse("Your present painting always stays")
        else:
            words = "Delete this painting for good?"
            self.app.push(Question(self.app, "Delete", words, ("Delete", self._delete)))

    def _delete(self) -> None:
        delete_painting(self.app.files, self._paintings[self.cursor.at])
        self._restock(self.cursor.at)
        if not self.items:
            self.close()

    def paint_item(self, canvas: Canvas, area: Rect, at: int) -> None:
        card = area.centered(CARD_WIDTH, CARD_HEIGHT)
        look = self._look_with(self._paintings[at])
        paint_card(canvas, card, None, worked_out(look, canvas.has_color))
        if at == self.cursor.at:
            canvas.draw(card.x, card.bottom, "▲" * card.width, "panel key")
        canvas.target(area, partial(self.click, at))
