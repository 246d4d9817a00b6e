"""A screen's key table, painted as a panel or as a bar. Every listed key can be clicked."""

from collections.abc import Iterable, Sequence

from retro.screens.canvas import Canvas
from retro.screens.screen import Binding
from retro.textmode.cells import COLUMNS, ROWS, Rect


def entries(bindings: Iterable[Binding]) -> list[list[Binding]]:
    """The listed bindings, with those that share a text grouped. The text is the last one's."""
    groups: list[list[Binding]] = [[]]
    for binding in bindings:
        if binding.label:
            groups[-1].append(binding)
            if binding.text:
                groups.append([])
    return groups[:-1]


def labels(entry: Sequence[Binding]) -> str:
    return " ".join(binding.label for binding in entry)


def _paint_entry(
    canvas: Canvas, x: int, y: int, entry: Sequence[Binding], kind: str, key_width: int = 0
) -> int:
    text_x = x + max(key_width, len(labels(entry)) + 1)
    end = canvas.text(text_x, y, entry[-1].text, kind)
    for binding in entry:
        canvas.target(Rect(x, y, end - x), binding.action)
        x = canvas.text(x, y, binding.label, f"{kind} key") + 1
    return end


def paint_panel(canvas: Canvas, area: Rect, title: str, bindings: Iterable[Binding]) -> None:
    """The panel is as tall as its keys need."""
    y, listed = area.y, entries(bindings)
    rows = sum({"below": 1, "apart": 2, "beside": 0}[entry[0].place] for entry in listed)
    canvas.window(area._replace(height=rows + 2), title)
    key_width = max(len(labels(entry)) for entry in listed) + 2
    for entry, following in zip(listed, [*listed[1:], None], strict=True):
        place = entry[0].place
        if place == "apart":
            y += 1
            canvas.rule(area, y)
        if place == "beside":
            _paint_entry(canvas, area.x + area.width // 2 + 2, y, entry, "panel")
        else:
            y += 1
            shared = following is not None and following[0].place == "beside"
            _paint_entry(canvas, area.x + 2, y, entry, "panel", 0 if shared else key_width)


def paint_keys(canvas: Canvas, line: Rect, bindings: Iterable[Binding], kind: str) -> None:
    """The keys side by side, centred in a line."""
    listed = entries(bindings)
    widths = [len(labels(entry)) + 1 + len(entry[-1].text) for entry in listed]
    gap = max(1, min(3, (line.width - sum(widths)) // max(1, len(listed) - 1)))
    x = line.x + (line.width - sum(widths) - gap * (len(listed) - 1)) // 2
    for entry in listed:
        x = _paint_entry(canvas, x, line.y, entry, kind) + gap


def paint_key_bar(canvas: Canvas, bindings: Iterable[Binding]) -> None:
    """The keys along the bottom of the screen."""
    line = Rect(0, ROWS - 1, COLUMNS)
    canvas.fill(line, "status")
    paint_keys(canvas, line, bindings, "status")
