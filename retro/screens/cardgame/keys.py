"""The table's keys, arranged for a panel, and as large buttons with a menu for a finger."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from retro.screens.cardgame.layout import Panels
from retro.screens.cardgame.play import PlayKeys
from retro.screens.framework.canvas import Action, Canvas
from retro.screens.framework.layer import Binding
from retro.screens.widgets.buttons import paint_button
from retro.screens.widgets.keys import paint_table_keys
from retro.textmode.geometry import REST


class OtherKeys(NamedTuple):
    """What can be opened at any time. There is a `menu` only where the keys are large buttons."""

    choose: Action
    setup: Action
    history: Action
    statistics: Action
    high_scores: Action
    leave: Action
    help: Binding
    menu: Action | None


class TableKeys(NamedTuple):
    # All of them, in the order of the panel.
    listed: list[Binding]
    # As large buttons: those that are always there, and one that a sideways phone has room for.
    buttons: list[Binding]
    far_button: list[Binding]
    # The rest, in groups. What ends a game is in the last, away from what is used in play.
    menu: list[list[Binding]]


def _screens(others: OtherKeys) -> tuple[Binding, Binding, Binding, Binding, Binding]:
    return (
        Binding("F2", others.choose, "F2", "Choose Game", button="Choose"),
        Binding("F3", others.setup, "F3", "Setup Menu"),
        Binding("F6", others.history, "F6", "History"),
        Binding("F7", others.statistics, "F7", "Statistics"),
        Binding("F8", others.high_scores, "F8", "High Scores"),
    )


def _menu_key(others: OtherKeys) -> list[Binding]:
    return [Binding("M", others.menu, "M", "Menu")] if others.menu else []


def in_play(play: PlayKeys, others: OtherKeys, title: str) -> TableKeys:
    choose, setup, history, statistics, high_scores = _screens(others)
    leave = Binding("Q", others.leave, "Q", f"Quit {title}")
    menu, all_keys = _menu_key(others), others.help._replace(text="All Keys", button="Help")
    # The panel has the four lines of 1989, and then only what is used in every game.
    usual = [
        *(key for key in play.own if key.label and key.place != "help"),
        play.undo,
        *play.advice[:1],
    ]
    usual[0] = usual[0]._replace(place="apart")
    rest = [
        *play.unlisted,
        *(key for key in play.own if not key.label or key.place == "help"),
        *(play.redo, *play.advice[1:]),
        *(choose, setup, history, statistics, high_scores, leave, *menu),
    ]
    listed = [
        *(*play.pointer, *play.deal, play.end, *usual, all_keys),
        *(key._replace(place="help") for key in rest),
    ]
    buttons = [key._replace(label=key.label or "D") for key in play.deal if key.button]
    buttons += [key for key in play.own if key.button]
    return TableKeys(
        listed=listed,
        buttons=[*buttons, play.undo, *play.advice, *menu],
        far_button=[play.end],
        menu=[
            [play.redo, play.undo, others.help],
            [setup, history, statistics, high_scores],
            [choose, play.end, leave],
        ],
    )


def between_games(
    deal: Binding, review: Binding, offers: Sequence[Binding], others: OtherKeys, is_empty: bool
) -> TableKeys:
    """An empty table has nothing to review, so the level has that button."""
    level = [
        key._replace(button=key.text.split()[-1]) for key in offers if key.keys == "L" and is_empty
    ]
    choose, setup, history, statistics, high_scores = _screens(others)
    # Quit is not on the row that End Game had, or a double click would reach it.
    leave = Binding("F10", others.leave, "F10", "Quit", place="apart", spare="Q")
    menu = _menu_key(others)
    return TableKeys(
        listed=[
            *(deal, setup, high_scores, leave),
            *(choose, review, history, statistics, others.help, *menu, *offers),
        ],
        buttons=[deal, *(level or [review]), choose, *menu],
        far_button=[],
        menu=[
            [*(offer for offer in offers if offer.label), review, others.help],
            [setup, history, statistics, high_scores],
            [choose, leave],
        ],
    )


def paint_large(
    canvas: Canvas, panels: Panels, keys: TableKeys | None, shown: Callable[[Binding], Binding]
) -> None:
    """Paint the keys as large buttons. `keys` is None while a dialog covers the table."""
    buttons = list(map(shown, keys.buttons)) if keys else []
    if canvas.bounds.narrow:
        paint_table_keys(canvas, buttons)
        return
    # The rows below these are for the lamp, or for Golf's cards to come.
    first, second, last = panels.options._replace(y=panels.field.y).split_rows(4, 4, 4)
    places = [place for row in (first, second) for place in row.split(11, 11)]
    near, _, far = last.split(7, REST, 7)
    for binding, place in zip(buttons, [*places, near], strict=False):
        paint_button(canvas, place, binding)
    for binding in keys.far_button if keys else ():
        paint_button(canvas, far, shown(binding))
