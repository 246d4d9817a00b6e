"""The table: where the tiles lie, and the pictures of them on their way there."""

from retro.engine.solitude.rules import (
    HOME_AREAS,
    SLOTS,
    STACK_NAMES,
    TILES_PER_MONTH,
    Flip,
    Move,
    Position,
    Transfer,
)
from retro.screens.app import Animation, App
from retro.screens.canvas import Canvas
from retro.screens.solitude import sounds
from retro.screens.solitude.tiles import (
    PITCH,
    TILE_HEIGHT,
    paint_empty_slots,
    paint_highlighted,
    paint_home_tile,
    paint_tiles,
)
from retro.screens.widgets.big_letters import paint_big
from retro.screens.widgets.fireworks import FIREWORK_FRAMES, paint_fireworks
from retro.screens.widgets.motion import Point, path
from retro.textmode.cells import COLUMNS, WHOLE_SCREEN, Rect

MESSAGE_ROW = 23
_TOP, _ROW_PITCH = 3, 4
_STACKS_X, _HOMES_X, _HOME_PITCH = 9, 59, 5
_HOMES_Y = 9
HOMES = Rect(_HOMES_X - 1, _HOMES_Y - 2, COLUMNS - _HOMES_X + 1, TILES_PER_MONTH * TILE_HEIGHT + 4)
_FIELD = Rect(0, 1, COLUMNS, MESSAGE_ROW - 1)
_FLASH_FRAMES = 18


def slot_at(stack: int, slot: int) -> Point:
    return _STACKS_X + PITCH * slot, _TOP + _ROW_PITCH * stack


def tile_area(stack: int, slot: int) -> Rect:
    return Rect(*slot_at(stack, slot), PITCH + 1, TILE_HEIGHT)


def stack_area(stack: int) -> Rect:
    return Rect(_STACKS_X - 3, slot_at(stack, 0)[1], PITCH * SLOTS + 4, TILE_HEIGHT)


def flip_area(stack: int) -> Rect:
    return Rect(0, slot_at(stack, 0)[1], 6, TILE_HEIGHT)


def _home_slot_at(area: int, slot: int) -> Point:
    """A home area fills from the bottom up."""
    return _HOMES_X + _HOME_PITCH * area, _HOMES_Y + 1 + TILE_HEIGHT * (TILES_PER_MONTH - 1 - slot)


def landing_at(position: Position, move: Move) -> Point:
    """Where a legal move's first tile will lie."""
    if isinstance(move, Transfer):
        return slot_at(move.to, len(position.stacks[move.to]))
    area = position.home_for(position.stacks[move.stack][-1])
    assert area is not None
    return _home_slot_at(area, len(position.homes[area]))


class Table:
    def __init__(self, app: App) -> None:
        self._app = app
        # While tiles travel, the picture is of the position that they left, less those tiles.
        self._left_behind: Position | None = None
        self._sprite: tuple[Point, tuple[int, ...]] | None = None
        self._flashing: tuple[int, int] | None = None
        self._firework_frame: int | None = None

    def paint(self, canvas: Canvas, position: Position, letters: bool, banner: str) -> None:
        canvas.fill(WHOLE_SCREEN, "board")
        shown = self._left_behind or position
        if shown.won and not self._left_behind:
            self._paint_win(canvas, banner)
            return
        markings = self._app.preferences.current.markings
        for slot in range(SLOTS if markings else 0):
            canvas.text(slot_at(0, slot)[0] + 1, _TOP - 1, f"{slot + 1:^3}", "board")
        for stack, months in enumerate(shown.stacks):
            x, y = slot_at(stack, 0)
            paint_empty_slots(canvas, (x, y), SLOTS)
            paint_tiles(canvas, (x, y), months)
            if letters or markings:
                canvas.text(x - 2, y + 1, STACK_NAMES[stack], "board key")
            if shown.flips[stack]:
                canvas.tab(1, y + 1, "Flip", "button")
        self._paint_homes(canvas, shown)
        if self._sprite:
            paint_tiles(canvas, *self._sprite)

    def _paint_homes(self, canvas: Canvas, position: Position) -> None:
        canvas.text(_HOMES_X, _HOMES_Y - 1, " Home ".center(_HOME_PITCH * HOME_AREAS, "─"), "board")
        for area, months in enumerate(position.homes):
            for slot in range(TILES_PER_MONTH):
                x, y = _home_slot_at(area, slot)
                canvas.frame(Rect(x, y, PITCH + 1, TILE_HEIGHT), "slot")
                if self._flashing and self._flashing[0] == area:
                    paint_highlighted(canvas, (x, y), self._flashing[1:])
                elif slot < len(months):
                    paint_home_tile(canvas, (x, y), months[slot])

    def _paint_win(self, canvas: Canvas, banner: str) -> None:
        paint_big(canvas, _FIELD, 5, banner, "board letters")
        frame = self._firework_frame
        for month in range(12):
            # The year rises month by month, and then stands still.
            lift = 0 if frame is None else int((frame // 4 - month) % 16 < 3)
            paint_tiles(canvas, (10 + 5 * month, 12 - lift), (month,))
        if frame is not None:
            paint_fireworks(canvas, _FIELD, frame, "☼*+•", "board")

    def show_move(self, before: Position, move: Move) -> None:
        sounds.play(self._app, sounds.sound_of(before, move))
        if not isinstance(move, Flip):
            self._app.animate(self._travel(before, move, move.slot))

    def _travel(self, before: Position, move: Move, slot: int) -> Animation:
        settings, months = self._app.preferences.current, before.stacks[move.stack]
        stacks = (*before.stacks[: move.stack], months[:slot], *before.stacks[move.stack + 1 :])
        try:
            self._left_behind = before._replace(stacks=stacks)
            route = path(slot_at(move.stack, slot), landing_at(before, move), settings.card_speed)
            for at in route if settings.card_movement else ():
                self._sprite = (at, months[slot:])
                yield
            self._sprite = None
            area = before.home_for(months[-1])
            if area is not None and sounds.completes_month(before, move):
                self._flashing = (area, months[-1])
                yield from (None for _ in range(_FLASH_FRAMES))
            self._left_behind = self._flashing = None
            for frame in range(FIREWORK_FRAMES if before.play(move).won else 0):
                self._firework_frame = frame
                yield
        finally:
            self._left_behind = self._sprite = self._flashing = self._firework_frame = None
