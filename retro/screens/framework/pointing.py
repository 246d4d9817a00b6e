"""Which target a click or a tap is for."""

from collections.abc import Sequence
from math import hypot

from retro.screens.framework.canvas import Target
from retro.textmode.events import Click, Point
from retro.textmode.geometry import Rect


def _distance(point: Point, area: Rect) -> float:
    """How far the area is from the point, where 1 is as far as a finger may miss by."""
    across = max(area.x - point.x, 0, point.x - area.right)
    down = max(area.y - point.y, 0, point.y - area.bottom)
    return hypot(across / point.reach_x, down / point.reach_y)


def reaches(point: Point, area: Rect) -> bool:
    return point.reach_x > 0 and _distance(point, area) <= 1


def _gap_to(click: Click, area: Rect) -> float:
    """In columns. A row is as high as two of them."""
    x, y = click.point[:2] if click.point else (click.column + 0.5, click.row + 0.5)
    return hypot(max(area.x - x, 0, x - area.right), 2 * max(area.y - y, 0, y - area.bottom))


def aimed_at(targets: Sequence[Target], click: Click, bounds: Rect) -> Target | None:
    """The topmost one there. A tap that hits nothing but the background takes one within reach."""
    answering = [target for target in reversed(targets) if target.right_button == click.right]
    hit = next((t for t in answering if t.area.contains(click.column, click.row)), None)
    if hit is None or hit.area == bounds:
        cards = [t for t in answering if t.shares_gaps and _gap_to(click, t.area) <= 1]
        hit = min(cards, key=lambda card: _gap_to(click, card.area), default=hit)
    if click.is_tap and (point := click.point) and (hit is None or hit.area == bounds):
        near = [t for t in answering if t.area != bounds and reaches(point, t.area)]
        nearest = min(near, key=lambda target: _distance(point, target.area), default=None)
        hit = nearest if nearest and not nearest.costly else hit
    return hit
