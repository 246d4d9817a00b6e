"""Lists of looks, each shown on the cards as the cursor passes: the presets, and the player's."""

from functools import partial
from typing import NamedTuple

from retro.screens.art.contrast import legible_on
from retro.screens.cards.colors import worked_out
from retro.screens.cards.studio.edits import LookEdits, for_this_display
from retro.screens.cards.studio.presets import Preset, presets
from retro.screens.cards.studio.stage import (
    StudioScreen,
    paint_button,
    paint_samples,
)
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.theme import attribute_for
from retro.screens.widgets.dialogs import Ask, Question
from retro.screens.widgets.list_cursor import ListCursor
from retro.screens.widgets.text_field import TextField
from retro.storage.kept_looks import (
    KEPT_LOOKS,
    LOOK_NAME_LENGTH,
    MOST_KEPT,
    KeptLook,
    delete_look,
    keep_look,
    kept_in,
    same_name,
)
from retro.storage.look import Look, settings_for
from retro.storage.look_codes import CodeError, code_for, look_from
from retro.storage.settings import AUTOMATIC
from retro.textmode.geometry import REST, Rect


class Item(NamedTuple):
    name: str
    remark: str
    # None leaves the cards as they are.
    look: Look | None


class Shelf(StudioScreen):
    title = ""

    def __init__(self, app: App, edits: LookEdits) -> None:
        super().__init__(app, edits)
        self.items: list[Item] = []
        self.cursor = ListCursor(1, wraps=False)

    def stock(self, items: list[Item], at: int) -> None:
        self.items, self.cursor.length = items, len(items)
        self.cursor.go_to(at)

    @property
    def item(self) -> Item:
        return self.items[self.cursor.at]

    @property
    def grid(self) -> tuple[int, int]:
        """The columns and rows of a page."""
        return (2, 5) if self.app.bounds.narrow else (4, 4) if self.large else (3, 7)

    def moving_keys(self) -> list[Binding]:
        columns, rows = self.grid
        cursor, page, in_a_row = self.cursor, columns * rows, rows == 1
        pages = -(-cursor.length // page)
        turn = partial(cursor.go_to, (cursor.at // page + 1) % pages * page)
        return [
            *cursor.bindings("" if in_a_row else self.if_wide("Preview")),
            Binding("LEFT", partial(cursor.move, -rows), "←" if in_a_row else "", repeats=True),
            Binding("RIGHT", partial(cursor.move, rows), "→" if in_a_row else "", "Preview", True),
            *(key._replace(label="") for key in cursor.page_bindings(page)),
            Binding("M", turn, "M" if pages > 1 else "", "More"),
        ]

    def last_keys(self) -> list[Binding]:
        return [self.cancel_key(), self.help_key()._replace(label=self.if_wide("?"))]

    def choose(self) -> None:
        if self.item.look is None:
            self.feedback.refuse(self.item.remark.rstrip("."))
        else:
            self.use(self.item.look, f"This is {self.item.name}.")

    def click(self, at: int) -> None:
        if at == self.cursor.at:
            self.choose()
        else:
            self.cursor.go_to(at)

    def paint(self, canvas: Canvas) -> None:
        look = self.item.look
        settings = self.settings.under(settings_for(look)) if look else self.settings
        stage = self.paint_stage(canvas, self.title, settings, self.live_keys())
        paint_samples(canvas, stage.cards, settings)
        room = stage.panel if self.large else canvas.window(stage.panel, self.title).inset(0, 1)
        columns, rows = self.grid
        first = room.after(1).sized((room.width - 1) // columns, room.height // rows)
        for place, at in enumerate(self.cursor.page(columns * rows)):
            area = first.moved(place // rows * first.width, place % rows * first.height)
            self.paint_item(canvas, area, at)
        canvas.announcement = f"{self.item.name}. "
        self.paint_remark(canvas, stage.message, self.item.remark)

    def paint_item(self, canvas: Canvas, area: Rect, at: int) -> None:
        item, chosen, click = self.items[at], at == self.cursor.at, partial(self.click, at)
        if self.large:
            paint_button(canvas, area, item.name, click, "panel choice" if chosen else "panel")
            return
        chip, name, _ = area.split(6, REST, 1)
        canvas.text(name, f" {item.name}".ljust(name.width), "panel choice" if chosen else "panel")
        canvas.target(area, click)
        if item.look and canvas.has_color:
            cards, cloth = worked_out(item.look, True), item.look.table_color
            cloth = attribute_for("table", True) >> 4 if cloth == AUTOMATIC else cloth
            canvas.fill(chip, cloth << 4 | legible_on(cloth))
            chip = canvas.text(chip.after(1), "▒▒", cards.pattern)
            canvas.text(canvas.text(chip, "♠", cards.inks["S"]), "♥", cards.inks["H"])


class Presets(Shelf):
    title = "Presets"

    def __init__(self, app: App, edits: LookEdits) -> None:
        super().__init__(app, edits)
        items = list(map(self._item_for, presets()))
        self.stock(items, next((i for i, item in enumerate(items) if item.look == edits.look), 0))

    def bindings(self) -> list[Binding]:
        use = Binding("ENTER", self.choose, "Enter", "Use")
        return [*self.moving_keys(), use, *self.last_keys()]

    def _item_for(self, preset: Preset) -> Item:
        """Four-Color Suits belongs to the Setup Menu, and stays as it is."""
        worn = self.edits.look
        look = preset.look._replace(four_color_suits=worn.four_color_suits)
        # A remark tells of colours, which a monochrome display would make untrue.
        remark = preset.remark if self.has_color else ""
        return Item(preset.name, remark, for_this_display(look, worn, self.has_color))


class KeptLooks(Shelf):
    """The first item keeps the present look, and the rest are those that have been kept."""

    title = "Kept Looks"

    def __init__(self, app: App, edits: LookEdits) -> None:
        super().__init__(app, edits)
        self._restock(0)

    def _kept(self) -> list[KeptLook]:
        return kept_in(self.app.files.load(KEPT_LOOKS))

    def _restock(self, at: int) -> None:
        items = [Item("Keep this look...", "Give this look a name, to come back to it.", None)]
        for name, code in self._kept():
            try:
                items.append(Item(name, "", look_from(code)))
            except CodeError as error:
                items.append(Item(name, str(error), None))
        self.stock(items, at)

    def bindings(self) -> list[Binding]:
        actions = [Binding("ENTER", self.choose, "Enter", "Use" if self.cursor.at else "Name")]
        if self.cursor.at:
            actions.append(Binding(("D", "DELETE"), self._ask_to_delete, "D", "Delete"))
        return [*self.moving_keys(), *actions, *self.last_keys()]

    def choose(self) -> None:
        if self.cursor.at:
            super().choose()
            return
        words, field = "What shall this look be called?", TextField(LOOK_NAME_LENGTH)
        self.app.push(Ask(self.app, "Keep", words, field, self._named, self._objection))

    def _objection(self, name: str) -> str:
        if not name:
            return "A look needs a name"
        if any(same_name(name, preset.name) for preset in presets()):
            return "A preset has that name"
        others = [kept for kept in self._kept() if not same_name(name, kept.name)]
        return f"{MOST_KEPT} looks are the most" if len(others) >= MOST_KEPT else ""

    def _named(self, name: str) -> None:
        new = KeptLook(name, code_for(self.edits.look))
        old = next((kept for kept in self._kept() if same_name(name, kept.name)), new)
        if old.code == new.code:
            self._keep(new)
        else:
            words = f"You have another look called {old.name}. This one would take its place."
            self.app.push(Question(self.app, "Keep", words, ("Replace", partial(self._keep, new))))

    def _keep(self, look: KeptLook) -> None:
        keep_look(self.app.files, look)
        self._restock(1 + self._kept().index(look) if look in self._kept() else 0)
        if self.app.files.is_saved(KEPT_LOOKS):
            self.feedback.say(f"This look is kept as {look.name}.")

    def _ask_to_delete(self) -> None:
        words = f"Delete the look called {self.item.name}?"
        self.app.push(Question(self.app, "Delete", words, ("Delete", self._delete)))

    def _delete(self) -> None:
        name = self.item.name
        delete_look(self.app.files, name)
        self._restock(self.cursor.at)
        if self.app.files.is_saved(KEPT_LOOKS):
            self.feedback.say(f"{name} is deleted.")
