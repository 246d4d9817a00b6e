"""Sliding screens: two doors that part from the middle, or close on it."""

from retro.textmode.cells import Cells
from retro.textmode.geometry import Rect

WIPE_FRAMES = 20
_WITHOUT_BLINK = bytes(attribute & 0x7F for attribute in range(256))
_DOOR_ATTRIBUTE = 0x07


class Wipe:
    def __init__(self, old: Cells, area: Rect, opening: bool) -> None:
        self._old, self._area, self._opening = old, area, opening
        self._frame = 0

    @property
    def done(self) -> bool:
        return self._frame >= WIPE_FRAMES

    def step(self, new: Cells) -> Cells:
        """The next frame on the way to `new`."""
        self._frame += 1
        if self.done:
            return new
        area = self._area
        travelled = max(1, area.width // 2 * self._frame // WIPE_FRAMES)
        margin = area.width // 2 - travelled if self._opening else travelled
        inner, outer = _steady(new), _steady(self._old)
        if not self._opening:
            inner, outer = outer, inner
        page = _steady(new).copy()
        page.cursor = None
        left, right = area.x + margin, area.right - margin
        for y in range(area.y, area.bottom):
            for source, start, stop in ((outer, area.x, area.right), (inner, left, right)):
                span = slice(y * page.width + start, y * page.width + stop)
                page.codes[span], page.attributes[span] = (
                    source.codes[span],
                    source.attributes[span],
                )
            page.put(left - 1, y, "▌", _DOOR_ATTRIBUTE)
            page.put(right, y, "▐", _DOOR_ATTRIBUTE)
        return page


def _steady(page: Cells) -> Cells:
    """Two pages share the screen, and one's blink bit would be the other's bright background."""
    if not page.blink:
        return page
    steady = page.copy()
    steady.attributes, steady.blink = page.attributes.translate(_WITHOUT_BLINK), False
    return steady
