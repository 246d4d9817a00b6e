"""The table: where the tiles lie, and the pictures of them on their way there."""

from collections.abc import Sequence
from functools import partial

from retro.engine.solitude.rules import MONTHS, SLOTS, STACK_NAMES, Flip, Move, Position
from retro.screens.art.cloth import lay_cloth
from retro.screens.framework.app import Animation, App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.roles import Role
from retro.screens.games.solitude import sounds
from retro.screens.games.solitude.homes import Flash, paint_homes
from retro.screens.games.solitude.layout import Layout, layout_for
from retro.screens.games.solitude.tiles import paint_empty_slots, paint_tiles
from retro.screens.widgets.big_letters import paint_big
from retro.screens.widgets.fireworks import paint_fireworks
from retro.screens.widgets.motion import path
from retro.screens.widgets.win_show import FINALE_FRAMES, Piece, WinShow
from retro.storage.settings import Settings
from retro.textmode.geometry import Rect

_FLASH_FRAMES = 18


def paint_flip(canvas: Canvas, layout: Layout, stack: int, role: Role) -> None:
    if canvas.bounds.narrow:
        canvas.text(layout.flip(stack), "Flip", role)
        canvas.text(layout.flip(stack).row(1), f"◄► {STACK_NAMES[stack]}", role)
    else:
        canvas.tab(layout.flip(stack).inset(1, 1), "Flip", role)


class Board:
    def __init__(self, app: App) -> None:
        self._app, self._sound = app, app.speaker(Settings.solitude_sound)
        # While tiles travel, the picture is of the position that they left, less those tiles.
        self._left_behind: Position | None = None
        self._sprite: tuple[Rect, tuple[int, ...]] | None = None
        self._flashing: Flash | None = None
        self.show = WinShow(app)

    @property
    def layout(self) -> Layout:
        return layout_for(self._app.bounds, self._app.tapping)

    def paint(self, canvas: Canvas, position: Position, letters: bool, banner: str) -> None:
        lay_cloth(canvas, self._app.settings)
        canvas.fill(canvas.bounds, "board")
        shown = self._left_behind or position
        if shown.won and not self._left_behind:
            self._paint_win(canvas, banner)
            return
        markings, layout = self._app.settings.markings, self.layout
        for slot in range(SLOTS if markings else 0):
            place = layout.tile(0, slot).after(layout.edge)._replace(y=layout.markings.y)
            canvas.text(place, f"{slot + 1:^3}", "board")
        for stack, months in enumerate(shown.stacks):
            paint_empty_slots(canvas, layout.tile(stack, 0), SLOTS)
            paint_tiles(canvas, layout.tile(stack, 0), months)
            if letters or markings:
                canvas.text(layout.letter(stack), STACK_NAMES[stack], "board key")
            if shown.flips[stack]:
                paint_flip(canvas, layout, stack, "button")
        paint_homes(canvas, layout, shown, self._flashing)
        if self._sprite:
            paint_tiles(canvas, *self._sprite)

    def _paint_win(self, canvas: Canvas, banner: str) -> None:
        field, narrow, progress = self.layout.field, canvas.bounds.narrow, self.show.progress
        frame = round(progress * FINALE_FRAMES) if progress < 1 else None
        words = [banner] if not narrow else banner.split() if " " in banner else ["DONE"]
        for number, word in enumerate(words):
            paint_big(canvas, field.below(1 + 4 * number if narrow else 4), word, "board letters")
        tile = self.layout.first_tile
        first = field.below(11).centered(tile.width * len(MONTHS)).sized(tile.width, tile.height)
        for month in range(len(MONTHS)):
            # The year rises month by month, and then stands still.
            lift = 0 if frame is None else int((frame // 4 - month) % 16 < 3)
            paint_tiles(canvas, first.moved(tile.width * month, -lift), (month,), slot=month)
        if frame is not None:
            paint_fireworks(canvas, field, frame, "☼*+•", "board")

    def show_moves(self, before: Position, moves: Sequence[Move], wins: bool = False) -> None:
        if isinstance(moves[0], Flip):
            self._sound(sounds.sound_of(before, moves[0]))
        elif wins:
            size = self.layout.first_tile[2:]
            year = [Piece(*size, partial(paint_tiles, months=(at,))) for at in range(len(MONTHS))]
            self._app.animate(self.show.play(self._show(before, moves), year))
        else:
            self._app.animate(self._show(before, moves))

    def _show(self, position: Position, moves: Sequence[Move]) -> Animation:
        try:
            for move in moves:
                self._sound(sounds.sound_of(position, move))
                if not isinstance(move, Flip):
                    yield from self._travel(position, move, move.slot, hurried=len(moves) > 1)
                position = position.play(move)
        finally:
            self._left_behind = self._sprite = self._flashing = None

    def _travel(self, before: Position, move: Move, slot: int, hurried: bool) -> Animation:
        settings, months = self._app.settings, before.stacks[move.stack]
        stacks = (*before.stacks[: move.stack], months[:slot], *before.stacks[move.stack + 1 :])
        self._left_behind = before._replace(stacks=stacks)
        start, end = self.layout.tile(move.stack, slot), self.layout.landing(before, move)
        route = path(start, end, settings.card_speed * (3 if hurried else 1))
        for at in route if settings.card_movement else ():
            self._sprite = (at, months[slot:])
            yield
        self._sprite = None
        area = before.home_for(months[-1])
        if area is not None and sounds.completes_month(before, move):
            self._flashing = Flash(area, months[-1])
            yield from (None for _ in range(_FLASH_FRAMES // (3 if hurried else 1)))
        self._left_behind = self._flashing = None
