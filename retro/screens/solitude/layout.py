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
from retro.textmode.geometry import REST, Rect

# Neighbouring tiles share the cell between them, so twelve fit in 49 columns.
PITCH, TILE_HEIGHT = 4, 3
TILE_WIDTH = PITCH + 1


class Layout(NamedTuple):
    # All that lies between the menu bar and the message.
    field: Rect
    flips: Rect
    # The stacks, each with its letter to the left.
    stacks: Rect
    status: Rect
    lamp: Rect
    homes: Rect
    message: Rect

    def _row(self, area: Rect, stack: int) -> Rect:
        return area.below((TILE_HEIGHT + 1) * stack).sized(area.width, TILE_HEIGHT)

    def flip(self, stack: int) -> Rect:
        return self._row(self.flips, stack)

    def stack(self, stack: int) -> Rect:
        return self._row(self.stacks, stack)

    def tile(self, stack: int, slot: int) -> Rect:
        return self.stack(stack).after(3 + PITCH * slot).sized(TILE_WIDTH, TILE_HEIGHT)

    def home_tile(self, area: int, slot: int) -> Rect:
        """A home area fills from the bottom up."""
        first = self.homes.after(1).below(3).sized(TILE_WIDTH, TILE_HEIGHT)
        return first.moved(TILE_WIDTH * area, TILE_HEIGHT * (TILES_PER_MONTH - 1 - slot))

    def landing(self, position: Position, move: Move) -> Rect:
        """Where a legal move's first tile will lie."""
        if isinstance(move, Transfer):
            return self.tile(move.to, len(position.stacks[move.to]))
        area = position.home_for(position.stacks[move.stack][-1])
        assert area is not None
        return self.home_tile(area, len(position.homes[area]))


@cache
def layout_for(bounds: Rect) -> Layout:
    _, field, message, _ = bounds.split_rows(1, REST, 1, 1)
    table = field.centered(80, 2 + (TILE_HEIGHT + 1) * len(STACK_NAMES)).below(2)
    flips, stacks, side = table.split(6, PITCH * SLOTS + 4, TILE_WIDTH * HOME_AREAS + 2)
    status, lamp, homes = side.split_rows(3, 1, REST)
    return Layout(field, flips, stacks, status, lamp.centered(LAMP_WIDTH), homes, message)
