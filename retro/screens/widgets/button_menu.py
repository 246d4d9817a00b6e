"""A table's keys as a screen of large buttons, where there is no room for a panel."""

from collections.abc import Sequence

from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import paint_backdrop
from retro.screens.widgets.buttons import paint_button


class ButtonMenu(Screen):
    """Each group stands apart, so that what ends a game is not beside what is used in play."""

    slides = False

    def __init__(self, app: App, groups: Sequence[Sequence[Binding]]) -> None:
        super().__init__(app)
        self.help_topic = app.top.help_topic
        self._groups = [
            [binding._replace(action=self.after_closing(binding.action)) for binding in group]
            for group in groups
            if group
        ]

    def bindings(self) -> list[Binding]:
        back = Binding(("ESC", "M"), self.close, "Esc", "Back to the Table")
        return [*(binding for group in self._groups for binding in group), back]

    def paint(self, canvas: Canvas) -> None:
        *_, back = self.live_keys()
        room = paint_backdrop(canvas, self.program, [back], "Menu").inset(1, 1)
        across, height = (2, 2 if canvas.bounds.short else 3) if canvas.bounds.narrow else (4, 4)
        for group in self._groups:
            for at, binding in enumerate(group):
                row, column = divmod(at, across)
                place = room.below(row * height).after(column * (room.width // across))
                paint_button(canvas, place.sized(room.width // across, height), self.shown(binding))
            room = room.below(-(-len(group) // across) * height + 1)
        canvas.announcement = "Menu"
