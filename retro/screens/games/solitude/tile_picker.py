"""Turning keys and clicks into moves: the highlight, and what each input means with it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

from retro.engine.solitude.rules import (
    MONTHS,
    STACK_NAMES,
    Flip,
    Move,
    SendHome,
    Transfer,
)
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas, Target
from retro.screens.framework.layer import Binding
from retro.screens.framework.pointing import aimed_at, reaches
from retro.screens.games.solitude.assistance import Assistance
from retro.screens.games.solitude.layout import Layout
from retro.screens.games.solitude.session import SolitudeSession
from retro.screens.games.solitude.tiles import paint_highlighted, paint_tiles
from retro.screens.widgets.list_cursor import ListCursor
from retro.textmode.events import Click, Drag, KeyName, key_for, shift

_DOUBLE_CLICK_FRAMES = 30

_Listed: TypeAlias = dict[KeyName, tuple[str, str]]


class Highlight(NamedTuple):
    stack: int
    slot: int


class TilePicker:
    """`attempt` is given every move asked for, legal or not. `refuse` is for a non-move."""

    def __init__(
        self,
        app: App,
        session: SolitudeSession,
        assistance: Assistance,
        attempt: Callable[[Move], None],
        refuse: Callable[[str], None],
    ) -> None:
        self._app, self._session, self._assistance = app, session, assistance
        self._attempt, self._refuse = attempt, refuse
        self.highlight: Highlight | None = None
        self.flipping = False
        self._cursor = ListCursor(len(STACK_NAMES))
        self._cursor_shown = False
        self._drag: Drag | None = None
        # The tile that was last picked or dropped, and the frame in which it was.
        self._touched: tuple[Highlight | None, int] = (None, 0)

    def drop(self) -> None:
        self.highlight, self.flipping, self._touched = None, False, (None, 0)
        self._drag = None

    def bindings(self, letters_shown: bool) -> list[Binding]:
        """The keys that work now. Those without a label work too, but there is no room to say."""
        letters = [
            Binding(key_for(name), partial(self._letter, i)) for i, name in enumerate(STACK_NAMES)
        ]
        keys = [
            Binding("LEFT", partial(self._resize, 1), repeats=True),
            Binding("RIGHT", partial(self._resize, -1), repeats=True),
            Binding("UP", partial(self._move_cursor, -1), repeats=True),
            Binding("DOWN", partial(self._move_cursor, 1), repeats=True),
            Binding("ENTER", self._enter),
            Binding("SPACE", self._space, pad="X"),
            Binding("F", self._start_flip),
            Binding(shift("TAB"), partial(self._find_move, -1), repeats=True),
            Binding("TAB", partial(self._find_move, 1), repeats=True),
            *([Binding("ESC", self.drop)] if self.highlight or self.flipping else []),
        ]
        by_key = {binding.keys: binding for binding in keys}
        shown = [
            by_key[k]._replace(label=label, text=text)
            for k, (label, text) in self._listed(letters_shown).items()
        ]
        return [*shown, *letters, *keys]

    def _listed(self, letters_shown: bool) -> _Listed:
        """The label and the text of each key to list, by letter or by arrow as last played."""
        if self.flipping:
            return {"ENTER": ("A-E", "Flip That Stack"), "ESC": ("Esc", "Cancel")}
        verb = "Move There" if self.highlight else "Pick"
        listed: _Listed
        arrows: _Listed = {"UP": ("↑", ""), "DOWN": ("↓", "Stack")}
        if self._cursor_shown or not letters_shown:
            listed = {**arrows, "ENTER": ("Enter", verb)}
            if self.highlight:
                listed["SPACE"] = ("Space", "Home")
        elif self.highlight:
            listed = {"ENTER": ("A-E", verb), "SPACE": (STACK_NAMES[self.highlight.stack], "Home")}
        else:
            listed = {"ENTER": ("A-E", verb), **arrows}
        if self.highlight:
            listed |= {"LEFT": ("←", "Shorter"), "RIGHT": ("→", "Longer"), "ESC": ("Esc", "Cancel")}
        elif any(self._session.position.flips):
            listed["F"] = ("F", "Flip")
        return listed

    def paint(self, canvas: Canvas, layout: Layout) -> None:
        position = self._session.position
        canvas.target(canvas.bounds, self.drop)
        canvas.target(layout.homes, self._click_home)
        for stack, months in enumerate(position.stacks):
            canvas.target(layout.stack(stack), partial(self._click, stack, None))
            for slot in range(len(months)):
                area = layout.tile(stack, slot)
                canvas.target(area, partial(self._click_tile, layout, stack, slot))
                canvas.target(
                    area, partial(self._right_click, layout, stack, slot), right_button=True
                )
            if position.flips[stack]:
                canvas.target(layout.flip(stack), partial(self._act, Flip(stack)))
        canvas.cells.focus = layout.letter(self._cursor.at)[:2]
        if self._cursor_shown:
            canvas.text(layout.cursor(self._cursor.at), "►", "board text")
        if self.highlight:
            stack, slot = self.highlight
            run = position.stacks[stack][slot:]
            paint_highlighted(canvas, layout.tile(stack, slot), run, slot, layout.field)
            if self._drag:
                self._paint_dragged(canvas, layout, self._drag, self.highlight)

    def _paint_dragged(self, canvas: Canvas, layout: Layout, drag: Drag, run: Highlight) -> None:
        months, first = self._session.position.stacks[run.stack][run.slot :], layout.tile(*run)
        room = canvas.bounds.width - first.width - layout.pitch * (len(months) - 1)
        x = max(0, min(first.x + drag.end.column - drag.start.column, room))
        y = max(
            1, min(first.y + drag.end.row - drag.start.row, canvas.bounds.height - first.height)
        )
        paint_tiles(canvas, first._replace(x=x, y=y), months)

    def drag(self, layout: Layout, drag: Drag) -> None:
        if self._drag is None or self._drag.start != drag.start:
            tile = self.tile_at(layout, drag.start)
            if tile is None:
                self.drop()
            elif tile != self.highlight:
                self._pick(*tile)
            self._touched = (None, 0)  # A drag is no half of a double click.
        self._drag, end = None if drag.done else drag, drag.end
        if drag.done and end == drag.start:  # A drag that is cancelled ends where it began.
            self.drop()
        if not (drag.done and self.highlight):
            return
        stacks = [
            s for s in range(len(STACK_NAMES)) if layout.stack(s).inset(0, -1).contains(*end[:2])
        ]
        nearest = min(stacks, key=lambda s: abs(layout.stack(s).y + 1 - end.row), default=None)
        if layout.homes.contains(*end[:2]):
            self._act(SendHome(*self.highlight))
        elif nearest is not None and nearest != self.highlight.stack:
            self._click(nearest, None)

    def tile_at(self, layout: Layout, click: Click) -> Highlight | None:
        """A finger takes hold of the nearest one in reach."""
        tiles = {
            layout.tile(stack, slot): (stack, slot)
            for stack, months in enumerate(self._session.position.stacks)
            for slot in range(len(months))
        }
        hit = aimed_at([Target(area, self.drop) for area in tiles], click, self._app.bounds)
        if hit is None:
            return None
        stack, slot = tiles[hit.area]
        return Highlight(stack, layout.slot_under(click.point, slot))

    def _click_tile(self, layout: Layout, stack: int, slot: int) -> None:
        slot = layout.slot_under(self._app.point, slot)
        point, movable = self._app.point, self._movable_slots(stack)
        # A tile that can't move is no use to a finger, which goes to one within reach that can.
        if point and slot not in movable:
            near = [s for s in movable if reaches(point, layout.tile(stack, s).after(layout.edge))]
            slot = min(near, key=lambda other: abs(other - slot), default=slot)
        self._click(stack, slot)

    def _right_click(self, layout: Layout, stack: int, slot: int) -> None:
        self._act(SendHome(stack, layout.slot_under(self._app.point, slot)))

    def _movable_slots(self, stack: int) -> list[int]:
        moves = self._session.position.legal_moves()
        return sorted({m.slot for m in moves if m.stack == stack and not isinstance(m, Flip)})

    def _act(self, move: Move) -> None:
        self.drop()
        self._attempt(move)

    def _pick(self, stack: int, slot: int | None = None) -> None:
        """Highlight from a slot, or else the hinted run, or else the longest that can move."""
        self.drop()
        hinted = self._assistance.hinted
        if slot is None and isinstance(hinted, Transfer) and hinted.stack == stack:
            slot = hinted.slot
        movable, months = self._movable_slots(stack), self._session.position.stacks[stack]
        if movable and (slot is None or slot in movable):
            self.highlight = Highlight(stack, movable[0] if slot is None else slot)
            self._touched = (self.highlight, self._app.frame)
        elif months and slot in (None, len(months) - 1):
            self._refuse(f"{MONTHS[months[-1]]} fits on no stack, and no home area is free")
        elif slot is not None:
            self._refuse(f"{MONTHS[months[slot]]} has no legal move")
        else:
            self._refuse(f"Stack {STACK_NAMES[stack]} is empty")

    def _send_home(self, stack: int) -> None:
        if months := self._session.position.stacks[stack]:
            self._act(SendHome(stack, len(months) - 1))
        else:
            self._pick(stack)

    def _letter(self, stack: int) -> None:
        self._cursor.at, self._cursor_shown = stack, False
        self._choose(stack)

    def _choose(self, stack: int) -> None:
        if self.flipping:
            self._act(Flip(stack))
        elif not self.highlight:
            self._pick(stack)
        elif self.highlight.stack == stack:
            self._send_home(stack)
        else:
            source, first = self.highlight
            position = self._session.position
            parts = [Transfer(source, s, stack) for s in range(first, len(position.stacks[source]))]
            self._act(next((m for m in parts if position.refusal(m) is None), parts[0]))

    def _enter(self) -> None:
        self._cursor_shown = True
        if self.highlight and self.highlight.stack == self._cursor.at:
            self.drop()
        else:
            self._choose(self._cursor.at)

    def _space(self) -> None:
        self._cursor_shown = True
        self._send_home(self._cursor.at)

    def _move_cursor(self, step: int) -> None:
        self._cursor.move(step)
        self._cursor_shown = True

    def _find_move(self, step: int) -> None:
        """On to the next stack that can move, or that the highlighted tiles can go on."""
        count = len(STACK_NAMES)
        onwards = [(self._cursor.at + step * far) % count for far in range(1, count + 1)]
        if (stack := next(filter(self.can_use, onwards), None)) is None:
            self._refuse("They fit on no stack" if self.highlight else "No tile can move")
        else:
            self._cursor.at, self._cursor_shown = stack, True

    def can_use(self, stack: int) -> bool:
        if self.highlight is None:
            return bool(self._movable_slots(stack))
        return self._session.position.refusal(Transfer(*self.highlight, stack)) is None

    @property
    def cursor(self) -> int:
        return self._cursor.at

    def _resize(self, step: int) -> None:
        if self.highlight:
            movable = self._movable_slots(self.highlight.stack)
            at = movable.index(self.highlight.slot) + step
            if 0 <= at < len(movable):
                self.highlight = self.highlight._replace(slot=movable[at])

    def _start_flip(self) -> None:
        self.drop()
        self.flipping = any(self._session.position.flips)
        self._cursor_shown |= self.flipping
        if not self.flipping:
            self._refuse("There is no flip to use")

    def _click(self, stack: int, slot: int | None) -> None:
        touched, touched_at = self._touched
        self._cursor.at, self._cursor_shown = stack, False
        if self.flipping:
            self._act(Flip(stack))
        elif self.highlight and self.highlight.stack != stack:
            self._act(Transfer(*self.highlight, stack))
        elif slot is None and self._app.tapping and not self.highlight:
            self._pick(stack)
        elif slot is None:
            self.drop()
        elif touched == (stack, slot) and self._app.frame - touched_at <= _DOUBLE_CLICK_FRAMES:
            self._act(SendHome(stack, slot))
        elif self.highlight == (stack, slot):
            self.drop()
            self._touched = (Highlight(stack, slot), self._app.frame)
        else:
            self._pick(stack, slot)

    def _click_home(self) -> None:
        if self.highlight:
            self._act(SendHome(*self.highlight))
