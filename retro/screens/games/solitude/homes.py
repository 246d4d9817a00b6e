"""The four home areas, and what the table says of them."""

from typing import NamedTuple

from retro.engine.solitude.rules import MONTHS, TILES_PER_MONTH, Position
from retro.screens.framework.canvas import Canvas
from retro.screens.games.solitude.layout import Layout
from retro.screens.games.solitude.tiles import paint_lit, paint_tiles


class Flash(NamedTuple):
    """A month that is lit for a moment, as its fourth tile arrives."""

    area: int
    month: int


def free_areas(position: Position) -> str:
    free = position.homes.count(())
    if free > 1:
        return f"{free} home areas are free"
    return "1 home area is free" if free else "No home area is free"


def home_rule(position: Position) -> str:
    """A newcomer loses by opening any month, so this is said until a first one is removed."""
    at_home = sum(map(len, position.homes))
    if at_home and at_home + position.tiles_left == len(MONTHS) * TILES_PER_MONTH:
        return f"{free_areas(position)}. Only a month's fourth tile frees one."
    return ""


def paint_homes(canvas: Canvas, layout: Layout, position: Position, flash: Flash | None) -> None:
    if canvas.bounds.narrow:
        canvas.fill(layout.homes, "slot")
    else:
        _paint_heading(canvas, layout, position)
    paint_area = _paint_narrow_area if canvas.bounds.narrow else _paint_area
    for area, months in enumerate(position.homes):
        if flash and flash.area == area:
            paint_area(canvas, layout, area, (flash.month,) * TILES_PER_MONTH)
        else:
            paint_area(canvas, layout, area, months)


def _paint_heading(canvas: Canvas, layout: Layout, position: Position) -> None:
    free = position.homes.count(())
    line = layout.homes._replace(y=layout.home_area(0).y - 1)
    canvas.centered(line, f"Home: {free or 'none'} free", "board text" if free else "board key")


def _paint_area(canvas: Canvas, layout: Layout, area: int, months: tuple[int, ...]) -> None:
    """One tall box, which fills from the bottom."""
    canvas.frame(layout.home_area(area), "status")
    paint = paint_lit if len(months) == TILES_PER_MONTH else paint_tiles
    # From the top down, since a tile's top edge lies in the row above it.
    for slot in reversed(range(TILES_PER_MONTH)):
        place = layout.home_tile(area, slot)
        if slot < len(months):
            paint(canvas, place, months[:1])
        elif months:
            canvas.centered(place.row(1), "·", "slot")
    if not months:
        canvas.centered(layout.home_tile(area, 0).row(1), "⌂", "status")


def _paint_narrow_area(canvas: Canvas, layout: Layout, area: int, months: tuple[int, ...]) -> None:
    """One tile stands for the month, with a pip beside it for each that is there."""
    place = layout.home_tile(area, 0)
    if len(months) == TILES_PER_MONTH:
        paint_lit(canvas, place, months[:1])
    elif months:
        paint_tiles(canvas, place, months[:1])
        pips = place.moved(place.width, place.height - len(months)).sized(1, len(months))
        canvas.fill(pips, "status news", "•")
    else:
        canvas.text(canvas.frame(place, "slot"), "⌂", "status")
