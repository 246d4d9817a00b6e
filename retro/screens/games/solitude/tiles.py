"""How tiles are drawn. Each function is given the place of the first.

A tile is its month's picture over its name. Tiles five cells wide share the cell between them,
which is their edge. Tiles three cells wide give their last column to the edge, and their names
would run together. So their pictures have one row, and their names take the other two by turns:
`slot` is that of the first tile.
"""

from collections.abc import Sequence
from itertools import pairwise
from string import ascii_uppercase, digits

from retro.engine.solitude.rules import MONTHS
from retro.screens.art.pictures import FIXED_COLORS, ArtFile, paint_picture
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.roles import Role
from retro.screens.framework.theme import BRIGHT, NORMAL, UNDERLINE
from retro.screens.games.solitude.layout import TILE_WIDTH
from retro.textmode.geometry import Rect

PICTURES = ArtFile("months", wide=(3, 2), narrow=(2, 1))
_ROLES: tuple[Role, ...] = (
    *("JAN", "FEB", "MAR", "APR", "MAY", "JUN"),
    *("JUL", "AUG", "SEP", "OCT", "NOV", "DEC"),
)
_SHADES = {"7": NORMAL, "F": BRIGHT}
_NAME_WIDTH = 3
_INTENSITY = 0x08


def _is_narrow(tile: Rect) -> bool:
    return tile.width < TILE_WIDTH


def _faces(first: Rect, count: int) -> list[Rect]:
    """Each tile without the cells that it shares."""
    edge = 0 if _is_narrow(first) else 1
    face = first.after(edge).sized(_NAME_WIDTH, first.height)
    return [face.moved((_NAME_WIDTH + edge) * place) for place in range(count)]


def _in_order(left: int, right: int) -> bool:
    return right == (left + 1) % len(MONTHS)


def paint_tiles(canvas: Canvas, first: Rect, months: Sequence[int], slot: int = 0) -> None:
    if months and not canvas.has_color:
        _paint_top_edge(canvas, first, len(months))
    _paint_run(canvas, first, months, slot, lit=False)


def _paint_run(canvas: Canvas, first: Rect, months: Sequence[int], slot: int, lit: bool) -> None:
    narrow, faces = _is_narrow(first), _faces(first, len(months))
    letters = FIXED_COLORS if canvas.has_color else _SHADES
    for place, (face, month) in enumerate(zip(faces, months, strict=True)):
        ink = canvas.attribute(_ROLES[month])
        if narrow:
            joined = place + 1 < len(months) and _in_order(month, months[place + 1])
            _paint_narrow_face(canvas, face, ink, joined)
        picture = PICTURES.picture(MONTHS[month], narrow, canvas.has_color)
        paint_picture(canvas, face.x, face.y, picture, ink if canvas.has_color else BRIGHT, letters)
        name = face.row(1 if narrow and (slot + place) % 2 else 2)
        canvas.draw(name.x, name.y, MONTHS[month], "selected" if lit else ink)
    if months and not narrow:
        _paint_shared_edges(canvas, faces, months)


def _paint_top_edge(canvas: Canvas, first: Rect, count: int) -> None:
    """Monochrome underlines the row above, whatever is written there."""
    faces, cells = _faces(first, count), canvas.cells
    for x in range(faces[0].x, faces[-1].right):
        if canvas.bounds.contains(x, first.y - 1):
            at = (first.y - 1) * cells.width + x
            cells.attributes[at] = cells.attributes[at] & _INTENSITY | UNDERLINE


def _paint_shared_edges(canvas: Canvas, faces: Sequence[Rect], months: Sequence[int]) -> None:
    top, bottom = faces[0].y, faces[0].bottom - 1
    for y in range(top, bottom + 1):
        if canvas.has_color:
            canvas.half_block(faces[0].x - 1, y, "▐", "tile edge")
            canvas.half_block(faces[-1].right, y, "▌", "tile edge")
        else:
            canvas.draw(faces[0].x - 1, y, "│", "tile edge")
            canvas.draw(faces[-1].right, y, "│", "tile edge")
    for face, (left, right) in zip(faces, pairwise(months), strict=False):
        ink, next_ink = canvas.attribute(_ROLES[left]), canvas.attribute(_ROLES[right])
        for y in range(top, bottom + 1):
            if not _in_order(left, right):
                canvas.draw(face.right, y, "│", "tile edge")
            elif y == bottom:
                canvas.draw(face.right, y, "═", ink)
            elif canvas.has_color:  # No edge: one colour runs into the next.
                canvas.draw(face.right, y, "▌", next_ink & 0xF0 | ink >> 4)
            else:
                canvas.draw(face.right, y, " ", NORMAL)


def _paint_narrow_face(canvas: Canvas, face: Rect, ink: int, joined: bool) -> None:
    """A blank tile, with an edge down its right side, or else a link to the next month."""
    paper = ink if canvas.has_color else NORMAL
    canvas.fill(face, paper)
    edge = face.after(face.width - 1)
    if joined:
        canvas.draw(edge.x, edge.y, "═", paper)
    elif canvas.has_color:
        canvas.fill(edge, ink & 0xF0, "▐")
    else:
        canvas.fill(edge, NORMAL, "│")


def paint_highlighted(
    canvas: Canvas, first: Rect, months: Sequence[int], slot: int = 0, field: Rect | None = None
) -> None:
    """The run in a bright frame, with its names lit. The frame takes the rows above and below."""
    paint_lit(canvas, first, months, slot)
    faces = _faces(first, len(months))
    across = "═" * (faces[-1].right - faces[0].x)
    for y, (left, right) in ((first.y - 1, "╔╗"), (first.bottom, "╚╝")):
        line = across if _is_narrow(first) else left + across + right
        for x, character in enumerate(line, first.x):
            if (field or canvas.bounds).contains(x, y) and not _is_lettering(canvas, x, y):
                canvas.draw(x, y, character, "selected edge")


def _is_lettering(canvas: Canvas, x: int, y: int) -> bool:
    """A slot's number, or a name in the next stack where a short screen leaves no gap."""
    return chr(canvas.cells.codes[y * canvas.cells.width + x]) in digits + ascii_uppercase


def paint_lit(canvas: Canvas, first: Rect, months: Sequence[int], slot: int = 0) -> None:
    """As much of the highlight as lies on the tiles themselves."""
    _paint_run(canvas, first, months, slot, lit=True)
    if _is_narrow(first):
        return
    faces = _faces(first, len(months))
    for face in faces[:-1]:
        canvas.draw(face.right, face.bottom - 1, "│", "selected")
    for y in range(first.y, first.bottom):
        canvas.draw(first.x, y, "║", "selected edge")
        canvas.draw(faces[-1].right, y, "║", "selected edge")


def paint_empty_slots(canvas: Canvas, first: Rect, count: int) -> None:
    narrow = _is_narrow(first)
    dots = " · " * count if narrow else "  · " * count + " "
    canvas.fill(first._replace(width=len(dots)), "slot")
    canvas.draw(first.x, first.y + 1, dots, "slot")
