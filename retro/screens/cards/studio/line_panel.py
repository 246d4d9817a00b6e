"""Paints the colour screen's lines: all at once, or as large buttons one at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import wrap
from typing import Any, NamedTuple

from retro.screens.cards.studio.lines import BACK, FACE, TABLE, Line
from retro.screens.cards.studio.palette import paint_palette
from retro.screens.cards.studio.stage import paint_button
from retro.screens.framework.canvas import Canvas
from retro.screens.widgets.buttons import button_height
from retro.storage.settings import AUTOMATIC
from retro.textmode.geometry import REST, Rect

_LEFT_WIDTH, _VALUE_WIDTH = 45, 14
_ONLY_IN_COLOR = "A color display adds the table's color, the overscan and the suits' inks."


class LinePanel(NamedTuple):
    """`step` and `go_to` take a line's place in the list, and `pick` a value of the chosen line."""

    lines: Sequence[Line]
    at: int
    step: Callable[[int, int], object]
    go_to: Callable[[int], object]
    pick: Callable[[Any], object]
    # "F", or nothing where the digits stand in for the function keys, or None for a finger.
    key_prefix: str | None

    def paint_wide(self, canvas: Canvas, area: Rect) -> None:
        left, wall, right = canvas.window(area, "").split(_LEFT_WIDTH, 1, REST)
        back, rule, face = left.split_rows(4, 1, 4)
        table, choices_rule, choices = right.split_rows(6, 1, REST)
        canvas.fill(wall, "panel frame", "│")
        canvas.draw(wall.x, area.y, "╤", "panel frame")
        canvas.draw(wall.x, area.bottom - 1, "╧", "panel frame")
        canvas.text(rule.inset(-1), "╟" + "─" * rule.width + "┤", "panel frame")
        canvas.text(choices_rule.inset(-1), "├" + "─" * choices.width + "╢", "panel frame")
        for group, part in ((BACK, back), (FACE, face), (TABLE, table)):
            canvas.centered(part.moved(0, -1), f" {group} ", "panel title")
            members = (at for at, line in enumerate(self.lines) if line.group == group)
            for row, at in enumerate(members):
                self._paint_line(canvas, part.row(row), at)
        for row, words in enumerate(() if canvas.has_color else wrap(_ONLY_IN_COLOR, 28), 1):
            canvas.centered(table.row(row), words, "panel faint")
        line = self.lines[self.at]
        canvas.centered(choices_rule, f" {line.label} ", "panel title")
        self._paint_choices(canvas, choices)

    def _paint_line(self, canvas: Canvas, row: Rect, at: int) -> None:
        line, chosen = self.lines[at], at == self.at
        indent = 1 if line.group == TABLE else 4
        key, label, less, value, more, _ = row.split(indent, REST, 1, _VALUE_WIDTH, 1, 1)
        if line.part is not None:
            canvas.text(key.after(1), f"{self.key_prefix}{line.part + 1}", "panel key")
        canvas.text(label, line.label, "panel value" if chosen else "panel")
        canvas.text(less, "◄", "panel key")
        canvas.text(
            value, line.shown.center(value.width), "panel choice" if chosen else "panel value"
        )
        canvas.text(more, "►", "panel key")
        # A line of 1989 steps at a click on its label too. The others only become the chosen one.
        canvas.target(row, partial(self.step, at, 1))
        if line.part is None:
            canvas.target(row.sized(less.x - row.x), partial(self.go_to, at))
        canvas.target(row, partial(self.step, at, -1), right_button=True)
        canvas.target(less.sized(3), partial(self.step, at, -1))

    def paint_large(self, canvas: Canvas, area: Rect) -> None:
        line, height = self.lines[self.at], button_height(canvas.bounds)
        title, value, _, choices = area.centered(48).split_rows(height, height, REST, 2 * height)
        up, words, down = title.after(1).split(6, REST, 6)
        paint_button(canvas, up, "▲", partial(self.go_to, self.at - 1))
        paint_button(canvas, down, "▼", partial(self.go_to, self.at + 1))
        key = (
            ""
            if line.part is None or self.key_prefix is None
            else f", {self.key_prefix}{line.part + 1}"
        )
        canvas.centered(words, line.group + key, "panel faint")
        canvas.centered(words.row(1), line.label, "panel title")
        less, name, more = value.after(1).split(6, REST, 6)
        paint_button(canvas, less, "◄", partial(self.step, self.at, -1))
        paint_button(canvas, name, line.shown, partial(self.step, self.at, 1), "panel choice")
        paint_button(canvas, more, "►", partial(self.step, self.at, 1))
        self._paint_choices(canvas, choices)

    def _paint_choices(self, canvas: Canvas, area: Rect) -> None:
        line = self.lines[self.at]
        if line.of_colors:
            paint_palette(canvas, area, line.value, self._pick_color, line.barred)
        elif len(line.values) <= 3:
            count = len(line.values)
            row = area.after(1).centered(area.width - 1, button_height(canvas.bounds))
            places = row.centered(row.width // count * count).grid(count, row.height)
            for value, place in zip(line.values, places, strict=True):
                name, choose = line.name_of(value), partial(self.pick, value)
                if value == line.value:
                    paint_button(canvas, place, name, choose, "panel choice")
                else:
                    canvas.centered(place.row(1).sized(place.width - 1), name, "panel")
                    canvas.target(place, choose)
        else:
            self._paint_dots(canvas, area)

    def _pick_color(self, color: int) -> None:
        """Picking the chosen colour again gives it up, on a line that can be automatic."""
        line = self.lines[self.at]
        self.pick(AUTOMATIC if color == line.value and AUTOMATIC in line.values else color)

    def _paint_dots(self, canvas: Canvas, area: Rect) -> None:
        """A dot for each design. They are too small for fingers, which have the arrows."""
        line = self.lines[self.at]
        dots, count = area.centered(2 * len(line.values), 2).split_rows(1, 1)
        for at, value in enumerate(line.values):
            chosen = value == line.value
            canvas.text(
                dots.after(2 * at), "■" if chosen else "∙", "panel key" if chosen else "panel"
            )
            if area.height < 4:
                canvas.target(dots.after(2 * at).sized(2, 2), partial(self.pick, value))
        place = line.values.index(line.value) + 1
        canvas.centered(count, f"{place} of {len(line.values)}", "panel faint")
