"""A bar chart, a column a bar and half a cell a step, and a trend in words."""

from collections.abc import Sequence

from retro.screens.framework.canvas import Canvas
from retro.textmode.geometry import REST, Rect


def paint_chart(canvas: Canvas, area: Rect, values: Sequence[int], least: int = 0) -> Rect:
    """Bars from `least` up, with their scale to the left of the area. Returns the axis's row."""
    bars, axis = area.split_rows(REST, 1)
    most = max(*values, least + 1, 0)
    canvas.draw(bars.x - 1 - len(str(most)), bars.y, f"{most}┐", "panel faint")
    canvas.fill(bars.moved(-1, 1).sized(1, bars.height - 1), "panel faint", "│")
    canvas.draw(axis.x - 1 - len(str(least)), axis.y, f"{least}└" + "─" * axis.width, "panel faint")
    for x, value in enumerate(values, bars.x):
        halves = -(-(value - least) * 2 * bars.height // max(1, most - least))
        for height, block in enumerate("█" * (halves // 2) + "▄" * (halves % 2), 1):
            canvas.draw(x, axis.y - height, block, "panel key" if x % 2 else "panel good")
    return axis


def paint_recent(canvas: Canvas, area: Rect, latest_first: Sequence[int]) -> None:
    """As many as there is room for, in the order that they happened."""
    chart, labels = area.split_rows(REST, 1)
    shown = latest_first[: chart.width][::-1]
    axis = paint_chart(canvas, chart, shown, min(*shown, 0, 0))
    for x, value in enumerate(shown, axis.x):
        if not value and min(shown) == 0:  # It has no bar, but it did happen.
            canvas.draw(x, axis.y, "•", "panel value")
    if len(shown) > 1:
        canvas.text(labels, "earlier" if len(shown) > 15 else "", "panel")
        canvas.text(
            labels.after(max(0, len(shown) - 6)), "latest" if len(shown) > 15 else "", "panel"
        )
