"""A screen's key table, painted as a panel or as a bar. Every listed key can be clicked."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.roles import DIALOG, PANEL, STATUS, Style
from retro.screens.widgets.buttons import BUTTON_ROWS, SIDEWAYS_ROWS, button_rows, paint_buttons
from retro.textmode.geometry import REST, Rect

# Bindings that share one text, which is the last one's.
Entry: TypeAlias = Sequence[Binding]

_WIDEST_GAP = 3


def entries(bindings: Iterable[Binding]) -> list[Entry]:
    groups: list[list[Binding]] = [[]]
    for binding in bindings:
        if binding.label:
            groups[-1].append(binding)
            if binding.text:
                groups.append([])
    return [*groups[:-1]]


def labels(entry: Entry) -> str:
    return " ".join(binding.label for binding in entry)


def _width(entry: Entry) -> int:
    return len(labels(entry)) + 1 + len(entry[-1].text)


def _paint_entry(
    canvas: Canvas, line: Rect, entry: Entry, style: Style, key_width: int = 0
) -> Rect:
    words = line.after(max(key_width, len(labels(entry)) + 1))
    rest = canvas.text(words, entry[-1].text, style.text)
    for binding in entry:
        canvas.target(line.sized(rest.x - line.x), binding.action, shows=entry[-1].text)
        line = canvas.text(line, binding.label, style.key).after(1)
    return rest


def panel_height(bindings: Iterable[Binding]) -> int:
    listed = entries(binding for binding in bindings if binding.place != "help")
    return len(listed) + sum(entry[0].place == "apart" for entry in listed) + 2


def paint_panel(canvas: Canvas, area: Rect, title: str, bindings: Iterable[Binding]) -> None:
    """The panel is as tall as its keys need, within the area. With none it is not there."""
    listed = entries(binding for binding in bindings if binding.place != "help")
    if not listed:
        return
    height = panel_height(binding for entry in listed for binding in entry)
    lines = canvas.window(area.split_rows(height, REST)[0], title)
    key_width = max(len(labels(entry)) for entry in listed) + 2
    for entry in listed:
        if entry[0].place == "apart":
            canvas.rule(lines.row(0))
            lines = lines.below(1)
        _paint_entry(canvas, lines.row(0).after(1), entry, PANEL, key_width)
        lines = lines.below(1)


def _buttons(bindings: Iterable[Binding]) -> list[Binding]:
    return [binding for binding in bindings if binding.label and binding.caption]


def _are_large(bindings: Sequence[Binding], narrow: bool) -> bool:
    """They are buttons on a narrow screen, and for a player who is tapping."""
    return narrow or not all(binding.shows_key for binding in bindings)


def keys_height(bindings: Sequence[Binding], width: int, narrow: bool) -> int:
    if _are_large(bindings, narrow):
        rows = len(button_rows(_buttons(bindings), width))
        return rows * (BUTTON_ROWS if narrow else SIDEWAYS_ROWS)
    return len(_key_rows(bindings, width))


def _key_rows(bindings: Iterable[Binding], width: int) -> list[list[Entry]]:
    """The listed keys side by side, on as many rows as this width needs."""
    rows: list[list[Entry]] = [[]]
    for entry in entries(bindings):
        if rows[-1] and sum(_width(each) + 1 for each in rows[-1]) + _width(entry) > width:
            rows.append([])
        rows[-1].append(entry)
    return rows


def paint_keys(canvas: Canvas, area: Rect, bindings: Sequence[Binding], style: Style) -> None:
    if _are_large(bindings, canvas.bounds.narrow):
        paint_buttons(
            canvas, area, _buttons(bindings), "touch key" if style is DIALOG else "button"
        )
    else:
        _paint_small(canvas, area, bindings, style)


def _paint_small(canvas: Canvas, area: Rect, bindings: Sequence[Binding], style: Style) -> None:
    for number, row in enumerate(_key_rows(bindings, area.width)):
        width, gaps = sum(map(_width, row)), max(0, len(row) - 1)
        gap = min(_WIDEST_GAP, (area.width - width) // max(1, gaps))
        line = area.row(number).centered(width + gap * gaps)
        for entry in row:
            line = _paint_entry(canvas, line, entry, style).after(gap)


def table_key_rows(bounds: Rect) -> int:
    """Below a card table in forty columns. A short screen has a keyboard, so one line will do."""
    return 1 if bounds.short else BUTTON_ROWS


def paint_table_keys(canvas: Canvas, bindings: Iterable[Binding]) -> None:
    if table_key_rows(canvas.bounds) == BUTTON_ROWS:
        paint_key_bar(canvas, bindings)
        return
    line = canvas.bounds.row(-1)
    keys = [
        key._replace(label=key.label.split()[0], text=key.caption.strip("◄► ") if key.text else "")
        for key in _buttons(bindings)
    ]
    if len(_key_rows(keys, line.width)) > 1:
        keys = [key._replace(text=key.text.partition(" ")[0]) for key in keys]
    while len(_key_rows(keys, line.width)) > 1:
        del keys[0]  # The arrows come first, and are the easiest to guess.
    canvas.fill(line, STATUS.text)
    _paint_small(canvas, line, keys, STATUS)


def paint_key_bar(canvas: Canvas, bindings: Iterable[Binding]) -> Rect:
    """The keys along the bottom of the screen. Returns the room above them."""
    listed = list(bindings)
    bounds = canvas.bounds
    above, bar = bounds.split_rows(REST, keys_height(listed, bounds.width, bounds.narrow))
    canvas.fill(bar, STATUS.text)
    paint_keys(canvas, bar, listed, STATUS)
    return above
