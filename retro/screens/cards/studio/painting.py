"""A painted back as a value: fifteen cells, each a character code and an attribute."""

from enum import Enum

from retro.screens.cards.colors import worked_out
from retro.screens.cards.faces import paint_card
from retro.screens.cards.sizes import CARD_HEIGHT, CARD_WIDTH, INSIDE_HEIGHT, INSIDE_WIDTH
from retro.screens.framework.canvas import Canvas
from retro.storage.look import Look
from retro.textmode import cp437
from retro.textmode.events import Click
from retro.textmode.geometry import Rect

CELLS = [(x, y) for y in range(INSIDE_HEIGHT) for x in range(INSIDE_WIDTH)]


def _swapping(pairs: str) -> bytes:
    """A table that turns each character into its neighbour in a pair."""
    firsts, seconds = (cp437.encode(pairs.replace(" ", "")[half::2]) for half in (0, 1))
    return bytes.maketrans(firsts + seconds, seconds + firsts)


_SIDEWAYS = _swapping("() [] {} <> /\\ «» ►◄ →← ▌▐ ≤≥ ⌐¬ ┌┐ └┘ ├┤ ╔╗ ╚╝ ╠╣ ╒╕ ╘╛ ╞╡ ╓╖ ╙╜ ╟╢ bd pq")
_UPSIDE_DOWN = _swapping("/\\ ▲▼ ↑↓ ▀▄ ┌└ ┐┘ ┬┴ ╔╚ ╗╝ ╦╩ ╒╘ ╕╛ ╤╧ ╓╙ ╖╜ ╥╨ ^v !¡ MW bp dq")


class Mirror(Enum):
    OFF, ACROSS, DOWN, BOTH = "Off", "Left-Right", "Top-Bottom", "Both Ways"

    def following(self) -> "Mirror":
        mirrors = list(Mirror)
        return mirrors[(mirrors.index(self) + 1) % len(mirrors)]


def cell_at(painting: bytes, x: int, y: int) -> tuple[int, int]:
    at = 2 * (y * INSIDE_WIDTH + x)
    return painting[at], painting[at + 1]


def cells_crossed(grid: Rect, start: Click, end: Click) -> list[tuple[int, int]]:
    """In order. A quick hand can pass over several between two reports of where it is."""
    across, down = end.column - start.column, end.row - start.row
    steps = max(abs(across), abs(down), 1)
    places = (
        (start.column + round(across * step / steps), start.row + round(down * step / steps))
        for step in range(steps + 1)
    )
    cells = (
        ((x - grid.x) * INSIDE_WIDTH // grid.width, (y - grid.y) * INSIDE_HEIGHT // grid.height)
        for x, y in places
        if grid.contains(x, y)
    )
    return list(dict.fromkeys(cells))


def with_stroke(
    painting: bytes, x: int, y: int, code: int, attribute: int, mirror: Mirror
) -> bytes:
    """The cell is painted, and so are its reflections, with the character turned to match."""
    codes = {(x, y): code}
    if mirror in (Mirror.ACROSS, Mirror.BOTH):
        codes = {(INSIDE_WIDTH - 1 - x, y): _SIDEWAYS[code]} | codes
    if mirror in (Mirror.DOWN, Mirror.BOTH):
        below = INSIDE_HEIGHT - 1 - y
        codes = {(column, below): _UPSIDE_DOWN[each] for (column, _), each in codes.items()} | codes
    return b"".join(
        bytes((codes[cell], attribute) if cell in codes else cell_at(painting, *cell))
        for cell in CELLS
    )


def traced(look: Look, has_color: bool) -> bytes:
    """The look's back as a painting, to start from."""
    if look.painted_back:
        return look.painted_back
    canvas = Canvas(Rect(0, 0, CARD_WIDTH, CARD_HEIGHT), has_color)
    if not has_color:  # Reverse video is no colour to paint in.
        look = look._replace(mono_card_colors=look.mono_card_colors._replace(pattern=0x07))
    paint_card(canvas, canvas.bounds, None, worked_out(look, has_color))
    places = ((y + 1) * CARD_WIDTH + x + 1 for x, y in CELLS)
    return b"".join(bytes((canvas.cells.codes[at], canvas.cells.attributes[at])) for at in places)
