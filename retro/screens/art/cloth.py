"""The colour of both games' tables, and of the overscan round them."""

from retro.screens.art.contrast import BLACK, WHITE, legible_on
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.roles import Role
from retro.screens.framework.theme import attribute_for
from retro.storage.settings import AUTOMATIC, Settings

_ON_THE_CLOTH: tuple[Role, ...] = (
    *("table", "table text", "table letters"),
    *("board", "board text", "board key", "board letters"),
)


def lay_cloth(canvas: Canvas, settings: Settings) -> None:
    """From here on the tables' roles lie on the player's colour, in inks that stand out from it."""
    if not canvas.has_color:
        return
    canvas.cells.border = settings.overscan_color
    cloth = settings.table_color
    if cloth == attribute_for("button", True) >> 4:  # A button must not pass for a label.
        canvas.overrides["button"] = WHITE << 4 | BLACK
    for role in _ON_THE_CLOTH if cloth != AUTOMATIC else ():
        canvas.overrides[role] = cloth << 4 | legible_on(cloth, attribute_for(role, True) & 15)
