"""The show that follows a win: the game's own finale, and then its pieces bouncing away."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, repeat, zip_longest
from typing import NamedTuple

from retro.screens.framework.app import Animation, App
from retro.screens.framework.canvas import Canvas
from retro.textmode.geometry import Rect

FINALE_FRAMES = 150
# So few are in the air at once that Snow Removal can write them all, and none tears.
_LAUNCH_EVERY = 26
# In rows a frame each frame, and the share of its speed that a piece keeps when it lands.
_GRAVITY, _SPRING = 0.11, 0.78
_LINGER_FRAMES = 20


class Piece(NamedTuple):
    """A card or a tile."""

    width: int
    height: int
    paint: Callable[[Canvas, Rect], None]


def _bounces(piece: Piece, number: int, bounds: Rect) -> Iterator[Rect]:
    """Where it is in each frame, from the top of the screen until it has left by a side."""
    # Irrational steps scatter the pieces evenly with no random numbers.
    share, pace = number * 0.618 % 1, 0.7 + 0.5 * (number * 0.414 % 1)
    x, y = (bounds.width - piece.width) * (0.1 + 0.8 * share), 0.0
    across, down = bounds.width / 80 * pace * (1 if share < 0.5 else -1), 0.0
    floor = bounds.height - piece.height
    while -piece.width < x < bounds.width:
        yield Rect(round(x), round(y), piece.width, piece.height)
        x, y, down = x + across, y + down, down + _GRAVITY
        if y > floor:
            y, down = floor, -down * _SPRING


class WinShow:
    def __init__(self, app: App) -> None:
        self._app = app
        # How far the finale has got, from 0 to 1. At 1 it is the still picture of a won game.
        self.progress = 1.0
        # The whole screen, with the trails that the pieces have left on it.
        self._trails: Canvas | None = None
        self._in_the_air: list[tuple[Piece, Rect]] = []

    def play(self, last_move: Animation, pieces: Sequence[Piece]) -> Animation:
        app = self._app
        if app.outside.reduced_motion:
            yield from last_move
            return
        try:
            app.show_is_on, self.progress = True, 0.0
            yield from last_move
            for frame in range(FINALE_FRAMES):
                self.progress = frame / FINALE_FRAMES
                yield
            self.progress = 1.0
            yield from self._bounce(pieces)
        finally:
            app.show_is_on, self.progress, self._trails = False, 1.0, None

    def _bounce(self, pieces: Sequence[Piece]) -> Animation:
        self._in_the_air = []
        self._app.repaint()
        table = self._app.canvas
        self._trails = trails = Canvas(table.bounds, table.has_color)
        trails.cells = table.cells.copy()
        routes = [
            chain(repeat(None, _LAUNCH_EVERY * number), _bounces(piece, number, table.bounds))
            for number, piece in enumerate(pieces)
        ]
        # Where each piece last left a print. Prints are apart, so that each can be made out.
        prints: dict[Piece, Rect] = {}
        for places in zip_longest(*routes):
            self._in_the_air = [(piece, at) for piece, at in zip(pieces, places, strict=True) if at]
            for piece, place in self._in_the_air:
                last = prints.get(piece)
                if (
                    not last
                    or abs(place.x - last.x) > piece.width // 2
                    or abs(place.y - last.y) > 1
                ):
                    piece.paint(trails, place)
                    prints[piece] = place
            yield
        self._in_the_air = []
        yield from (None for _ in range(_LINGER_FRAMES))

    def paint(self, canvas: Canvas) -> bool:
        """Says whether the show has taken the whole screen, so that there is no more to paint."""
        if not self._trails:
            return False
        picture = Canvas(canvas.bounds, canvas.has_color)  # A piece may hang over its edge.
        canvas.cells = picture.cells = self._trails.cells.copy()
        for piece, place in self._in_the_air:
            piece.paint(picture, place)
        canvas.announcement = "You win!"
        return True
