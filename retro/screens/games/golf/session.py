"""Which game of Golf is on the table. Each change to it goes into the book at once."""

from datetime import date
from itertools import takewhile

from retro.engine.cards import LAST_DEAL
from retro.engine.daily import ROUND_HOLES, day_number
from retro.engine.golf.advice import winnable_deal
from retro.engine.golf.courses import course_deal
from retro.engine.golf.rules import DEAL, MOST_HOLES, Move, Position, Rules
from retro.engine.golf.solver import search
from retro.engine.history import History
from retro.screens.common.seat import Seat
from retro.screens.framework.oracle import Oracle
from retro.storage.golf_book import GolfBook
from retro.storage.golf_games import GolfGame, Hole, Offer, Result, rules_of
from retro.storage.high_scores import HIGH_SCORE_FILES, qualifies
from retro.storage.pages import Standing


class Session:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self.book = GolfBook(seat.files)
        self._best_of_deal = Oracle(search)
        self._winnable_deal: Oracle[tuple[int, Rules], int] = Oracle(
            lambda question: winnable_deal(*question)
        )
        self.oracles = (self._best_of_deal, self._winnable_deal)
        self._upcoming = self._random_deal()
        self.game: GolfGame | None = None
        self.history: History[Position, Move] | None = None
        # This window's game of random deals, which F1 goes on with. It waits behind a chosen one.
        listed = filter(None, map(self.book.read, self.book.front.pages))
        random = next((game for game in listed if not game.chosen), None)
        self.ordinary = self.book.playable(random.page()) if random else None
        self._recall_counted()

    @property
    def playing(self) -> bool:
        return self.game is not None and self.game.playing

    @property
    def practice(self) -> bool:
        return self.game is not None and self.game.practice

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
        settings = self._seat.preferences.current
        return rules_of(settings.advanced_scoring, settings.queens_on_kings)

    @property
    def in_progress(self) -> GolfGame | None:
        """The game that F1 goes on with, if it is not a new one."""
        return next((g for g in (self.game, self.ordinary) if g and not g.finished), None)

    @property
    def last_played(self) -> GolfGame | None:
        """The game on the table, or with an empty table the one that was there last."""
        return self.game or self.book.read(next(iter(self.book.front.pages), None))

    def awaits_name(self, game: GolfGame | None) -> bool:
        saving = self._seat.preferences.current.save_high_games
        return saving and game is not None and game.offer is Offer.UNASKED

    def other_waiting(self) -> GolfGame | None:
        """The game to go back to from the one on the table."""
        ordinary = self.ordinary
        if (
            ordinary is not self.game
            and ordinary
            and (not ordinary.finished or self.awaits_name(ordinary))
        ):
            return ordinary
        return next((g for g in self.book.waiting() if not self.game or g.id != self.game.id), None)

    def resume(self) -> None:
        """Open the game played last. If nothing is left of that, the ordinary one may wait."""
        last = next(self.book.latest(), None)
        for game in (last, self.ordinary):
            if game and (not game.finished or game.offer in (Offer.UNASKED, Offer.PUT_OFF)):
                self._show(game)
                return

    def follow(self) -> bool:
        """Take up what other windows have done. Says whether the table has changed."""
        before = self.game
        if self.ordinary and self.ordinary is not before:
            self.ordinary = self._as_in_book(self.ordinary)
        if before and (game := self._as_in_book(before)) is not before:
            self._show(game)
            return game.holes != before.holes
        self._recall_counted()
        return False

    def _waiting_counted(self) -> GolfGame | None:
        begun = (page for page in self.book.front.pages if page.standing == Standing.BEGUN)
        games = filter(None, map(self.book.read, begun))
        counted = (game for game in games if not game.chosen and not game.practice)
        return next(filter(None, (self.book.playable(game.page()) for game in counted)), None)

    def _recall_counted(self) -> None:
        """F1 goes back to a counted game before it deals another, so a bad hole can't be dodged."""
        ordinary = self.ordinary
        if not self.playing and (
            not ordinary or (ordinary.finished and not self.awaits_name(ordinary))
        ):
            self.ordinary = self._waiting_counted() or ordinary

    def prepare(self) -> None:
        """Start the solver on what will be needed next, so that no key has to wait for it."""
        if self.playing and self.history:
            self._best_of_deal.ask(self.history.positions[0])
        if self._seat.preferences.current.winnable_only:
            going_on = self.ordinary if self.ordinary and not self.ordinary.finished else None
            rules = going_on.hole.rules if going_on else self.next_rules
            self._winnable_deal.ask((self._upcoming, rules))

    def take(self, game: GolfGame) -> None:
        """Put a game of the book on the table. The one that was there waits."""
        self._save(game)

    def next_hole(self) -> bool:
        """Says whether a hole was dealt, and not found waiting."""
        game = self.in_progress
        if game is None:
            return self.new_game()
        if not game.playing:
            hole = (
                Hole(course_deal(game.course, len(game.holes) + 1), game.hole.rules)
                if game.course
                else self._random_hole(game.hole.rules, game.holes)
            )
            game = game.with_holes(*game.holes, hole)
            self._save(game if game.course else self._under_lamp(game))
            return True
        self.take(game)
        return False

    def new_game(self) -> bool:
        """False if the last game has first to be signed."""
        ordinary = self.ordinary
        if ordinary and self.awaits_name(ordinary):
            self.take(ordinary)
            return False
        if game := self.would_end:
            self._give_up(game)
        hole = self._random_hole(self.next_rules, ())
        length = self._seat.preferences.current.holes
        self._save(self._under_lamp(GolfGame(self._seat.new_id(), 0, length, (hole,))))
        return True

    @property
    def would_end(self) -> GolfGame | None:
        """The counted game that a new one takes the place of."""
        game = self.game
        if game and game.begun and not game.finished and not game.practice:
            return game
        return self._waiting_counted()

    def choose(self, number: int, afresh: bool = False) -> bool:
        """Play a deal by its number. False if it was waiting in the book."""
        for game in self.book.waiting(number):
            if not afresh or (
                game.chosen
                and not game.course
                and not game.begun
                and game.hole.rules == self.next_rules
            ):
                self.take(game)
                return afresh
            if not game.practice:  # Its deck is about to be seen.
                self._save(game._replace(practice=True))
        hole = Hole(number, self.next_rules)
        self._save(GolfGame(self._seat.new_id(), 0, 1, (hole,), chosen=True, practice=True))
        return True

    def choose_course(self, course: int, rules: Rules | None, length: int = MOST_HOLES) -> bool:
        """With no `rules`, it goes on under its own or begins under Setup's. False if resumed."""
        for game in [game for game in self.book.waiting() if game.course == course]:
            if game.length == length and rules in (None, game.hole.rules):
                self.take(game)
                return not game.playing and self.next_hole()
            if not game.practice:  # Its decks are about to be seen.
                self.amend(game._replace(practice=True))
        hole = Hole(course_deal(course, 1), rules or self.next_rules)
        game = GolfGame(self._seat.new_id(), 0, length, (hole,), chosen=True, course=course)
        self._save(game._replace(practice=self.book.has_attempted(course)))
        return True

    def choose_day(self, day: date) -> bool:
        """Everyone plays a day's round under the factory rules, so that friends can compare."""
        return self.choose_course(day_number(day), Rules(), ROUND_HOLES)

    def play(self, move: Move) -> None:
        assert self.history
        self.history.play(move)
        self._moved()

    def undo(self) -> bool:
        assert self.history
        if undone := self.history.undo():
            self._moved(helped=True)
        return undone

    def redo(self) -> bool:
        assert self.history
        if redone := self.history.redo():
            self._moved()
        return redone

    def mark_practice(self) -> None:
        if self.game and not self.game.practice:
            self._save(self.game._replace(practice=True))

    def mark_reviewed(self, game: GolfGame) -> None:
        """A review shows the deck, so a hole that is reopened after it is Practice."""
        if game.can_reopen and game.reviewed < len(game.holes):
            self.amend(game._replace(reviewed=len(game.holes)))

    def end_hole(self) -> None:
        assert self.game
        self._save(self._ended(self.game), flush=True)

    def reopen(self) -> None:
        game = self.last_played
        assert game
        practice = game.practice or game.reviewed == len(game.holes)
        reopened = game.with_hole(game.hole.in_play())
        self._save(
            reopened._replace(
                offer=Offer.NONE, practice=practice, appraisals=game.appraisals[: game.counted]
            )
        )

    def amend(self, game: GolfGame) -> None:
        """Save a change to any game's marks, which is not playing it."""
        self.book.save(game)
        self.follow()

    def _under_lamp(self, game: GolfGame) -> GolfGame:
        return game._replace(practice=game.practice or self._seat.preferences.current.golf_lamp)

    def _random_deal(self) -> int:
        return self._seat.chance.randint(1, LAST_DEAL)

    def _random_hole(self, rules: Rules, earlier: tuple[Hole, ...]) -> Hole:
        """A seed starts the same numbers again with each run, but a game has no deal twice."""
        while True:
            number, self._upcoming = self._upcoming, self._random_deal()
            if self._seat.preferences.current.winnable_only:
                number = self._winnable_deal.wait_for((number, rules))
            if all(hole.deal != number for hole in earlier):
                return Hole(number, rules)

    def _moved(self, helped: bool = False) -> None:
        assert self.game and self.history
        hole = self.game.hole._replace(line=tuple(self.history.line), undone=self.history.undone)
        self.game = self.game.with_hole(hole)._replace(practice=self.game.practice or helped)
        if self.history.position.cleared:
            self.end_hole()
        else:
            self._save(self.game)

    def _ended(self, game: GolfGame) -> GolfGame:
        hole = game.hole
        best = self._best_of_deal.wait_for(hole.history().positions[0]).best
        game = game.with_hole(hole._replace(result=Result(hole.score, best)))
        if len(game.results) < game.length or game.practice:
            return game
        table = self._seat.files.load(HIGH_SCORE_FILES[game.length])
        return game._replace(offer=Offer.UNASKED if qualifies(table, game.total) else Offer.NONE)

    def _give_up(self, game: GolfGame) -> None:
        if game.playing:
            game = self._ended(game) if game.hole.line else game.with_holes(*game.holes[:-1])
        self._save(game._replace(given_up=True, offer=Offer.NONE), flush=True)

    def _as_in_book(self, game: GolfGame) -> GolfGame:
        page = self.book.page_of(game.id)
        return game if page == game.page() else self.book.playable(page) or game

    def _save(self, game: GolfGame, flush: bool = False) -> None:
        played = max(self._seat.time(), game.played + 1)  # Which is what brings it to the front.
        self._show(self.book.save(game._replace(played=played), flush=flush))

    def _show(self, game: GolfGame) -> None:
        if not self.game or self.game.hole.in_play() != game.hole.in_play():
            self.history = game.hole.history()
        self.game = game
        if not game.chosen:
            self.ordinary = game
        self._recall_counted()
