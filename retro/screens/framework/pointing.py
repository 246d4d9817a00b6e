"""Which target a click or a tap is for."""

from collections.abc import Sequence
from math import hypot

from retro.screens.framework.canvas import Target
from retro.textmode.events import Click, Spot
from retro.textmode.geometry import Rect


def _distance(spot: Spot, area: Rect) -> float:
    """In reaches of the finger."""
    across = max(area.x - spot.x, 0, spot.x - area.right)
    down = max(area.y - spot.y, 0, spot.y - area.bottom)
    return hypot(across / spot.reach_x, down / spot.reach_y)


def reaches(spot: Spot, area: Rect) -> bool:
    return spot.reach_x > 0 and _distance(spot, area) <= 1


def aimed_at(targets: Sequence[Target], click: Click, bounds: Rect) -> Target | None:
    """The topmost one there. A tap that hits nothing but the background takes one within reach."""
    answering = [target for target in reversed(targets) if target.right_button == click.right]
    hit = next((t for t in answering if t.area.contains(click.column, click.row)), None)
    if click.is_tap and (spot := click.spot) and (hit is None or hit.area == bounds):
        near = [t for t in answering if t.area != bounds and reaches(spot, t.area)]
        nearest = min(near, key=lambda target: _distance(spot, target.area), default=None)
        hit = nearest if nearest and not nearest.costly else hit
    return hit
