"""The keys that move the pointer, along a row of spots or over a grid of them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from retro.screens.cardgame.game import Controls
from retro.screens.framework.layer import Binding
from retro.textmode.events import KeyName, shift


def row_keys(
    controls: Controls[Any], spots: Sequence[int], act_label: str, also: tuple[KeyName, ...]
) -> list[Binding]:
    """`also` are the other keys that do what Up does."""

    def step(by: int) -> None:
        if spots:
            controls.point(spots[(spots.index(controls.pointer) + by) % len(spots)])

    return [
        Binding("LEFT", partial(step, -1), "←", repeats=True),
        Binding("RIGHT", partial(step, 1), "→", "Move Pointer", repeats=True),
        Binding(
            ("UP", *also),
            controls.act_on_pointer,
            "↑",
            "Take Advice" if controls.advised else act_label,
        ),
    ]


def grid_keys(controls: Controls[Any], count: int, width: int, act_label: str) -> list[Binding]:
    """The spots are numbered from 0, in the order of reading."""

    def step(rows: int, columns: int) -> None:
        row, column = divmod(controls.pointer, width)
        controls.point((row + rows) * width % count + (column + columns) % width)

    up = Binding("UP", partial(step, -1, 0), "↑", repeats=True)
    if controls.advised:  # As in every card game, Up after advice makes the move.
        up = up._replace(action=controls.act_on_pointer, repeats=False)
    return [
        Binding("LEFT", partial(step, 0, -1), "←", repeats=True),
        up,
        Binding("DOWN", partial(step, 1, 0), "↓", repeats=True),
        Binding("RIGHT", partial(step, 0, 1), "→", "Point", repeats=True),
        Binding(("SPACE", "ENTER"), controls.act_on_pointer, "Space", act_label),
    ]


def tab_keys(controls: Controls[Any], movable: Callable[[], Sequence[int]]) -> list[Binding]:
    def step(forwards: bool) -> None:
        spots = sorted(movable(), reverse=not forwards)
        ahead = [
            at for at in spots if at != controls.pointer and (at > controls.pointer) == forwards
        ]
        if spots:
            controls.point([*ahead, *spots][0])
        else:
            controls.say("No card can move now.")

    return [
        Binding(shift("TAB"), partial(step, False), repeats=True, place="help"),
        Binding("TAB", partial(step, True), "Tab", "Find a Move", True, "help", button=""),
    ]
