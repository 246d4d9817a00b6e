"""A player's games of Golf: which one is on the table, and keeping all of it saved."""

from collections.abc import Callable
from datetime import datetime
from itertools import takewhile
from random import Random

from retro.engine.golf.advice import winnable_deal
from retro.engine.golf.rules import DEAL, LAST_DEAL, Move, Position, Rules
from retro.engine.golf.solver import search
from retro.engine.history import History
from retro.screens.oracle import Oracle
from retro.storage.files import Files
from retro.storage.formats import stamp
from retro.storage.golf_games import (
    CHOSEN_DEAL,
    ORDINARY_GAME,
    GolfGame,
    Hole,
    Result,
    Stage,
    rules_of,
)
from retro.storage.golf_records import GOLF_RECORDS
from retro.storage.high_scores import HIGH_SCORE_FILES, HighScore, qualifies, with_scores
from retro.storage.settings import Preferences, Settings


def _unfinished(game: GolfGame | None) -> bool:
    return game is not None and not game.over


class Session:
    def __init__(
        self, files: Files, preferences: Preferences, chance: Random, now: Callable[[], datetime]
    ) -> None:
        self._files, self._preferences, self._chance, self._now = files, preferences, chance, now
        self._best_of_deal = Oracle(search)
        self._winnable_deal: Oracle[tuple[int, Rules], int] = Oracle(
            lambda question: winnable_deal(*question)
        )
        self.oracles = (self._best_of_deal, self._winnable_deal)
        self._upcoming = self._random_deal()
        self.records = self._files.load(GOLF_RECORDS)
        self.on_chosen_deal = False
        self.game: GolfGame | None = None
        self.history: History[Position, Move] | None = None
        # The ordinary game, while a chosen deal is on the table instead.
        self.waiting: GolfGame | None = None

    @property
    def playing(self) -> bool:
        return self.game is not None and self.game.stage is Stage.PLAYING

    @property
    def position(self) -> Position | None:
        return self.history.position if self.history else None

    @property
    def streak(self) -> int:
        """The cards played since the last deal."""
        moves = self.history.moves if self.history else []
        return len(list(takewhile(lambda move: move != DEAL, reversed(moves))))

    @property
    def next_rules(self) -> Rules:
        settings = self._preferences.current
        return rules_of(settings.advanced_scoring, settings.queens_on_kings)

    @property
    def in_progress(self) -> GolfGame | None:
        """The ordinary game if it is unfinished, whether on the table or waiting."""
        ordinary = self.waiting if self.on_chosen_deal else self.game
        return ordinary if _unfinished(ordinary) else None

    def awaits_name(self, game: GolfGame | None) -> bool:
        saving = self._preferences.current.save_high_games
        return saving and game is not None and game.stage is Stage.UNSIGNED

    def chosen_deal_waiting(self) -> int | None:
        chosen = None if self.on_chosen_deal else self._files.load(CHOSEN_DEAL)
        return chosen.hole.deal if chosen and not chosen.over else None

    def resume(self) -> None:
        """Open on the ordinary game if it is in progress, or else on a chosen deal left in play."""
        ordinary, chosen = self._files.load(ORDINARY_GAME), self._files.load(CHOSEN_DEAL)
        if _unfinished(ordinary) or self.awaits_name(ordinary):
            self._take(ordinary, chosen=False)
        elif _unfinished(chosen) and not self._files.is_newer(ORDINARY_GAME, than=CHOSEN_DEAL):
            self._take(chosen, chosen=True)
        elif ordinary and ordinary.stage is Stage.UNSIGNED:  # The offer to record it still stands.
            self._take(ordinary, chosen=False)

    def prepare(self) -> None:
        """Start the solver on what will be needed next, so that no key has to wait for it."""
        if self.playing and self.history:
            self._best_of_deal.ask(self.history.positions[0])
        if self._preferences.current.winnable_only:
            self._winnable_deal.ask((self._upcoming, self._rules_of_next_hole()))

    def next_hole(self) -> bool:
        """Go on with the ordinary game. False if it was waiting in mid-hole, or for a name."""
        if self.on_chosen_deal:
            self._take(self._files.load(ORDINARY_GAME), chosen=False)
        if self.playing or self.awaits_name(self.game):
            return False
        rules, number = self._rules_of_next_hole(), self._upcoming
        if self._preferences.current.winnable_only:
            number = self._winnable_deal.wait_for((number, rules))
        self._upcoming = self._random_deal()
        if self.game and not self.game.over:
            game = self.game._replace(hole=Hole(number, rules), stage=Stage.PLAYING)
        else:
            holes = self._preferences.current.holes
            game = GolfGame(stamp(self._now(), self._chance.random()), holes, Hole(number, rules))
        self._take(game, chosen=False)
        self._save()
        return True

    def new_game(self) -> bool:
        """False if the last game has first to be signed."""
        ordinary = self._files.load(ORDINARY_GAME)
        self._abandon(ordinary)
        self._take(ordinary if self.awaits_name(ordinary) else None, chosen=False)
        return self.next_hole()

    def choose(self, number: int, afresh: bool = False) -> bool:
        """Play a chosen deal, apart from the ordinary game. False if it was resumed."""
        ordinary, chosen = self._files.load(ORDINARY_GAME), self._files.load(CHOSEN_DEAL)
        if ordinary and ordinary.stage is Stage.PLAYING and ordinary.hole.deal == number:
            # Its deck is about to be seen.
            marked: GolfGame | None = ordinary._replace(practice=True)
            self._files.replace(ORDINARY_GAME, marked)
        if chosen and not chosen.over and chosen.hole.deal == number and not afresh:
            self._take(chosen, chosen=True)
            return False
        self._abandon(chosen)
        hole = Hole(number, self.next_rules)
        self._take(
            GolfGame(stamp(self._now(), self._chance.random()), 1, hole, practice=True), chosen=True
        )
        self._save()
        return True

    def play(self, move: Move) -> None:
        assert self.history
        self.history.play(move)
        self._moved()

    def undo(self) -> bool:
        assert self.history and self.game
        if undone := self.history.undo():
            self.game = self.game._replace(practice=True)
            self._moved()
        return undone

    def redo(self) -> bool:
        assert self.history
        if redone := self.history.redo():
            self._moved()
        return redone

    def mark_practice(self) -> None:
        if self.game and not self.game.practice:
            self._save(self.game._replace(practice=True))

    def end_hole(self) -> None:
        assert self.game
        game = self._recorded(self.game)
        if game.over and not game.practice:
            table = self._files.load(HIGH_SCORE_FILES[game.holes])
            if qualifies(table, game.total):
                game = game._replace(stage=Stage.UNSIGNED)
        self._save(game)

    def sign(self, name: str) -> HighScore:
        game = self.game
        assert game
        day = self._now().date()
        row = HighScore(name, game.hole.rules.scoring, game.total, game.holes, day, game.stamp)
        # If a kill comes between these writes, the same name is offered and adds no second row.
        self._preferences.change(Settings.player_name, name)
        self._files.update(HIGH_SCORE_FILES[game.holes], lambda table: with_scores(table, [row]))
        self.decline()
        return row

    def decline(self) -> None:
        assert self.game
        self._save(self.game._replace(stage=Stage.HOLE_OVER))

    def _rules_of_next_hole(self) -> Rules:
        return self.in_progress.hole.rules if self.in_progress else self.next_rules

    def _random_deal(self) -> int:
        return self._chance.randint(1, LAST_DEAL)

    def _take(self, game: GolfGame | None, chosen: bool) -> None:
        self.on_chosen_deal = chosen
        self.game, self.history = game, game.hole.history() if game else None
        ordinary = self._files.load(ORDINARY_GAME) if chosen else None
        self.waiting = ordinary if _unfinished(ordinary) or self.awaits_name(ordinary) else None

    def _moved(self) -> None:
        assert self.game and self.history
        hole = self.game.hole._replace(line=tuple(self.history.line), undone=self.history.undone)
        self.game = self.game._replace(hole=hole)
        if self.history.position.cleared:
            self.end_hole()
        else:
            self._save()

    def _abandon(self, game: GolfGame | None) -> None:
        """A hole that was begun counts as it stands, or the statistics would show only the good."""
        if game and game.stage is Stage.PLAYING and game.hole.line:
            self._recorded(game)

    def _recorded(self, game: GolfGame) -> GolfGame:
        """The game with its hole ended. The statistics go first, as they count a hole only once."""
        history = game.hole.history()
        best = self._best_of_deal.wait_for(history.positions[0]).best
        results = (*game.results, Result(history.position.score, best))
        ended = game._replace(results=results, stage=Stage.HOLE_OVER)
        self.records = self._files.update(GOLF_RECORDS, lambda records: records.with_hole(ended))
        return ended

    def _save(self, game: GolfGame | None = None) -> None:
        self.game = game or self.game
        self._files.replace(CHOSEN_DEAL if self.on_chosen_deal else ORDINARY_GAME, self.game)
