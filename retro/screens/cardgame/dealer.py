"""Choosing a random deal at the player's level."""

from collections.abc import Collection
from itertools import count
from random import Random
from typing import Any, NamedTuple

from retro.engine.cards import LAST_DEAL
from retro.engine.slices import Sliced, within
from retro.levels import listed_deals
from retro.screens.cardgame.game import CardGame
from retro.screens.framework.app import App
from retro.screens.framework.oracle import Oracle
from retro.storage.book.card_games import Variant
from retro.storage.book.results import Level

# A Hard deal is one that the sensible player loses so many times running.
_LOSSES = 10
# A deal that takes longer to settle is passed over.
_MOST_SLICES = 1500


class _Wanted(NamedTuple):
    level: Level
    # A deal's number, or at Easy and Medium a place in the list.
    start: int
    variant: Variant


class Dealer:
    def __init__(self, app: App, card_game: CardGame[Any, Any]) -> None:
        self._app, self._entry, self._solver = app, card_game.entry, card_game.solver
        self.oracle: Oracle[_Wanted, int] = Oracle(self._first_that_suits)
        self._upcoming = self._random_number()

    def is_ready(self, level: Level, variant: Variant) -> bool:
        """Whether a deal can be had at once. If not, the search for one goes on."""
        if not self._needs_search(level, variant):
            return True
        assert self._solver
        return self.oracle.ask(self._wanted(level, variant)) is not None or self._solver.quick

    def deal(self, level: Level, variant: Variant, but: Collection[int]) -> int:
        """With --seed each run draws the same numbers, so any in `but` is passed over."""
        while True:
            wanted = self._wanted(level, variant)
            at = (
                self.oracle.wait_for(wanted) if self._needs_search(level, variant) else wanted.start
            )
            self._upcoming = self._random_number()
            if self._entry.levels and level in self._entry.levels.places:
                following = at % len(listed_deals(self._entry.name, level)) + 1
                self._app.preferences.change(self._entry.levels.places[level], following + 1)
                at = self._number(level, at)
            if at not in but:
                return at

    def _needs_search(self, level: Level, variant: Variant) -> bool:
        is_harder = any(
            each.harder and each.word in variant.options for each in self._entry.options
        )
        return level == "hard" or (level != "any" and is_harder)

    def _wanted(self, level: Level, variant: Variant) -> _Wanted:
        """A list is gone through in order from a random place, so that no deal comes twice."""
        place = self._entry.levels.places.get(level) if self._entry.levels else None
        stored = self._app.settings[place] if place else 0
        return _Wanted(level, stored - 1 if stored else self._upcoming, variant)

    def _number(self, level: Level, at: int) -> int:
        if level == "hard":
            return (at - 1) % LAST_DEAL + 1
        deals = listed_deals(self._entry.name, level)
        return deals[at % len(deals)]

    def _random_number(self) -> int:
        return self._app.outside.chance.randint(1, LAST_DEAL)

    def _first_that_suits(self, wanted: _Wanted) -> Sliced[int]:
        assert self._solver
        for at in count(wanted.start):
            number = self._number(wanted.level, at)
            if wanted.level == "hard" and (yield from self._is_often_won(number)):
                continue
            verdict = self._solver.verdict(self._entry.deal(number, wanted.variant))
            if (yield from within(_MOST_SLICES, verdict)):
                return number if wanted.level == "hard" else at
        raise AssertionError

    def _is_often_won(self, number: int) -> Sliced[bool]:
        start, chance = self._entry.engine.deal(number), Random(number).random
        for _ in range(_LOSSES):
            if self._entry.fair_player.play(start, chance).won:
                return True
            yield
        return False
