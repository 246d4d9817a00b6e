"""Where everything lies on Solitude's table. Painting, clicks and animation all read this."""

from functools import cache
from typing import NamedTuple

from retro.engine.solitude.rules import (
    HOME_AREAS,
    SLOTS,
    STACK_NAMES,
    TILES_PER_MONTH,
    Move,
    Position,
    Transfer,
)
from retro.screens.widgets.bars import LAMP_WIDTH
from retro.screens.widgets.buttons import BUTTON_ROWS, SIDEWAYS_ROWS
from retro.textmode.events import Point
from retro.textmode.geometry import REST, Rect

# Neighbouring tiles share the cell between them, so twelve fit in 49 columns.
PITCH, TILE_HEIGHT = 4, 3
TILE_WIDTH = PITCH + 1
_NARROW_PITCH = 3


class Layout(NamedTuple):
    # All that lies between the title bar and the message.
    field: Rect
    flips: Rect
    # The stacks, each with its letter to the left.
    stacks: Rect
    first_tile: Rect
    # From one slot to the next, and from one stack to the next.
    pitch: int
    stack_pitch: int
    # The row of the slots' numbers.
    markings: Rect
    status: Rect
    lamp: Rect
    homes: Rect
    # The lowest slot of the first home area. In forty columns the others lie on top of it.
    first_home: Rect
    home_rise: int
    # Large buttons beside the stacks, for a finger. Otherwise it has no height.
    buttons: Rect
    # The words of a win.
    verdict: Rect
    message: Rect

    @property
    def edge(self) -> int:
        """The cells at a tile's left that it shares with its neighbour."""
        return self.first_tile.width - self.pitch

    def _row(self, area: Rect, stack: int) -> Rect:
        return area.below(self.stack_pitch * stack).sized(area.width, TILE_HEIGHT)

    def flip(self, stack: int) -> Rect:
        """In forty columns the stack's letter is a part of it."""
        row = self._row(self.flips, stack)
        return row if self.edge else row.sized(len("Flip"), BUTTON_ROWS)

    def stack(self, stack: int) -> Rect:
        return self._row(self.stacks, stack)

    def letter(self, stack: int) -> Rect:
        return self.stack(stack).row(1).after(self.edge)

    def cursor(self, stack: int) -> Rect:
        return self.letter(stack).moved(*((1, 0) if self.edge else (0, 1)))

    def arrows(self, area: Rect) -> tuple[Rect, str]:
        """The row for arrows that point at part of a stack, and which way they point."""
        if self.stack_pitch == TILE_HEIGHT:  # With no gaps, they cover the tiles' pictures.
            return area.row(0), "▼"
        if area.bottom < self.field.bottom:
            return area.moved(0, area.height).row(0), "▲"
        return area.moved(0, -1).row(0), "▼"

    def tile(self, stack: int, slot: int) -> Rect:
        return self.first_tile.moved(self.pitch * slot, self.stack_pitch * stack)

    def slot_under(self, point: Point | None, slot: int) -> int:
        """The left half of a shared cell is the neighbour's."""
        shared = self.tile(0, slot).x
        return (
            slot - 1 if self.edge and slot and point and shared <= point.x < shared + 0.5 else slot
        )

    def home_tile(self, area: int, slot: int) -> Rect:
        """A home area fills from the bottom up."""
        return self.first_home.moved((self.pitch + 1) * area, -self.home_rise * slot)

    def home_area(self, area: int) -> Rect:
        """In eighty columns: all four of its slots, with a row above and below for its frame."""
        top = self.home_tile(area, TILES_PER_MONTH - 1)
        return top.sized(top.width, TILE_HEIGHT * TILES_PER_MONTH).inset(0, -1)

    def landing(self, position: Position, move: Move) -> Rect:
        """Where a legal move's first tile will lie."""
        if isinstance(move, Transfer):
            return self.tile(move.to, len(position.stacks[move.to]))
        area = position.home_for(position.stacks[move.stack][-1])
        assert area is not None
        return self.home_tile(area, len(position.homes[area]))


@cache
def layout_for(bounds: Rect, tapping: bool = False) -> Layout:
    return _narrow(bounds) if bounds.narrow else _wide(bounds, tapping)


def _wide(bounds: Rect, tapping: bool) -> Layout:
    # A finger has no line of keys, and the message is a button in its place.
    _, field, message, _ = bounds.split_rows(1, REST, *((SIDEWAYS_ROWS, 0) if tapping else (1, 1)))
    # The gap below the last stack gives way to the slots' numbers above the first.
    rows = min((TILE_HEIGHT + 1) * len(STACK_NAMES), field.height - 1)
    above, table = field.centered(80, rows + 2).split_rows(REST, rows)
    flips, stacks, side = table.split(6, PITCH * SLOTS + 4, TILE_WIDTH * HOME_AREAS + 2)
    status, lamp, homes = side.split_rows(3, 1, REST)
    buttons = side.after(1).moved(0, -above.height).sized(side.width - 1, 4 if tapping else 0)
    if tapping:
        status, lamp, homes = side.below(buttons.bottom - side.y).split_rows(1, 1, REST)
    first_home = side.after(1).below(side.height - TILE_HEIGHT - 1).sized(TILE_WIDTH, TILE_HEIGHT)
    return Layout(
        field=field,
        flips=flips,
        stacks=stacks,
        first_tile=stacks.after(3).sized(TILE_WIDTH, TILE_HEIGHT),
        pitch=PITCH,
        stack_pitch=TILE_HEIGHT + 1,
        markings=above.row(-1),
        status=status,
        lamp=lamp.centered(LAMP_WIDTH),
        homes=homes,
        first_home=first_home,
        home_rise=TILE_HEIGHT,
        buttons=buttons,
        verdict=field.below(17),
        message=message,
    )


def _narrow(bounds: Rect) -> Layout:
    title, field, lower, _ = bounds.split_rows(1, REST, TILE_HEIGHT, BUTTON_ROWS)
    # A short screen has no gaps between the stacks, but a row above them.
    gaps = field.height >= (TILE_HEIGHT + 1) * len(STACK_NAMES) - 1
    flips, stacks = field.below(0 if gaps else 2).split(3, REST)
    homes, message = lower.split((_NARROW_PITCH + 1) * HOME_AREAS + 1, REST)
    return Layout(
        field=field,
        flips=flips,
        stacks=stacks,
        first_tile=stacks.after(1).sized(_NARROW_PITCH, TILE_HEIGHT),
        pitch=_NARROW_PITCH,
        stack_pitch=TILE_HEIGHT + 1 if gaps else TILE_HEIGHT,
        markings=field.row(TILE_HEIGHT if gaps else 0),
        status=message,
        lamp=title.split(REST, LAMP_WIDTH)[1],
        homes=homes,
        first_home=homes.after(1).sized(_NARROW_PITCH, TILE_HEIGHT),
        home_rise=0,
        buttons=lower.sized(0, 0),
        verdict=field.below(15).inset(1),
        message=message,
    )
