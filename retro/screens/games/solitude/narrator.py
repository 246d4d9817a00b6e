"""Solitude in sentences, for a screen reader."""

from functools import partial

from retro.engine.solitude.rules import MONTHS, STACK_NAMES, Position, SendHome
from retro.screens.framework.app import App
from retro.screens.framework.layer import Binding
from retro.screens.games.solitude.assistance import describe
from retro.screens.games.solitude.homes import free_areas
from retro.screens.games.solitude.session import SolitudeSession
from retro.screens.games.solitude.tile_picker import TilePicker


def _stack(position: Position, stack: int) -> str:
    months = ", ".join(MONTHS[month] for month in position.stacks[stack]) or "empty"
    return f"Stack {STACK_NAMES[stack]}: {months}.{' It has a flip.' * bool(position.flips[stack])}"


def _table(position: Position) -> str:
    stacks = (_stack(position, stack) for stack in range(len(STACK_NAMES)))
    homes = (f"At home: {len(tiles)} of {MONTHS[tiles[0]]}." for tiles in position.homes if tiles)
    return " ".join((*stacks, *homes, f"{free_areas(position)}."))


class Narrator:
    def __init__(self, app: App, session: SolitudeSession, picker: TilePicker) -> None:
        self._session, self._picker = session, picker
        self._is_heard = app.outside.abilities.announces
        self._asked = "T reads the table, and P the stack at the pointer. Tab finds a move."
        self._before = session.history.made

    def bindings(self) -> list[Binding]:
        position, stack = self._session.position, self._picker.cursor
        return [
            Binding("T", lambda: self._answer(_table(position))),
            Binding("P", partial(self._answer, _stack(position, stack))),
        ] * self._is_heard

    def _answer(self, words: str) -> None:
        self._asked = words

    def before_input(self) -> None:
        self._asked, self._before = "", self._session.history.made

    def words(self) -> str:
        """What the last key asked for or did, or else what the pointer is on."""
        if not self._is_heard or self._asked:
            return self._asked * self._is_heard
        history = self._session.history
        if history.made == self._before + 1:
            move = history.moves[-1]
            done = describe(history.positions[history.made - 1], move)
            return f"Done: {done}. {self._end_of(move.stack)}."
        undone = "Undone. " if history.made < self._before else ""
        return "" if history.position.won else undone + self._at_pointer()

    def _end_of(self, stack: int) -> str:
        months = self._session.position.stacks[stack]
        end = f"ends in {MONTHS[months[-1]]}" if months else "is empty"
        return f"Stack {STACK_NAMES[stack]} {end}"

    def _at_pointer(self) -> str:
        position, stack, picked = (
            self._session.position,
            self._picker.cursor,
            self._picker.highlight,
        )
        if picked and picked.stack == stack:
            run = ", ".join(MONTHS[month] for month in position.stacks[stack][picked.slot :])
            return f"Picked {run} from stack {STACK_NAMES[stack]}."
        can = "can" if self._picker.can_use(stack) else "can't"
        if picked:
            return f"{self._end_of(stack)}, and {can} take them."
        last = SendHome(stack, len(position.stacks[stack]) - 1)
        home = position.stacks[stack] and position.refusal(last) is None
        return f"{self._end_of(stack)}, and {'can go home' if home else f'{can} move'}."
