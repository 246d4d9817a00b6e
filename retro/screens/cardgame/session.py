"""The card game on the table: dealing, choosing and ending one.

A game ends when it is played out, when the player ends it, or when a new game takes its place on
the table. An ended game is final. Any other that leaves the table waits until it is asked for.
"""

from collections.abc import Sequence

from retro.engine.cards import LAST_DEAL
from retro.engine.history import History
from retro.engine.slices import Sliced
from retro.engine.solution import Solution
from retro.screens.cardgame.game import CardGame, M, P
from retro.screens.common.session import Session
from retro.screens.framework.app import App
from retro.screens.framework.oracle import Oracle
from retro.storage.book.card_book import CardBook
from retro.storage.book.card_games import SAME_STEP, CardRecord, Hand, Offer, Ruling
from retro.storage.book.results import (
    CHOSEN,
    COURSE,
    DAILY,
    HELPED,
    MET_BEFORE,
    UNDER_LAMP,
)


class CardSession(Session[CardRecord, P, M]):
    book: CardBook

    def __init__(self, app: App, rules: CardGame[P, M]) -> None:
        super().__init__(app, rules.entry.book(app.files))
        self.rules = rules
        self._winnable_deal: Oracle[tuple[int, Ruling], int] = Oracle(self._first_winnable)
        self._best_of_deal: Oracle[P, Solution[M]] = Oracle(self._search)
        self.oracles = (self._best_of_deal, self._winnable_deal)
        self._upcoming = self._random_number()

    def replay(self, game: CardRecord) -> History[P, M]:
        return self.replay_hand(game.hand, game.ruling)

    def replay_hand(self, hand: Hand, ruling: Ruling) -> History[P, M]:
        line = (
            self.rules.entry.engine.parse_move(move.removeprefix(SAME_STEP)) for move in hand.line
        )
        return History(self.rules.entry.deal(hand.deal, ruling), line, hand.undone)

    def table_state(self, game: CardRecord) -> object:
        hand = game.hand
        return game.id, len(game.hands), hand.line, hand.undone, hand.ended, game.given_up

    def played_at(self, game: CardRecord, time: int) -> CardRecord:
        return game._replace(played=time)

    def after_move(self, game: CardRecord, history: History[P, M], step: int) -> CardRecord:
        line = game.hand.line
        if step:
            first, *others = map(self.rules.entry.engine.format_move, history.line[-step:])
            earlier = line[: history.made - step]
            if len(earlier) != len(game.hand.moves):  # Its detours have been forgotten.
                earlier = tuple(map(self.rules.entry.engine.format_move, history.line[:-step]))
            line = (*earlier, first, *(SAME_STEP + move for move in others))
        position = history.position
        hand = game.hand._replace(line=line, undone=history.undone, score=position.score)
        game = game.with_hand(hand)
        if self.rules.is_over(position):
            return self._ended(game, position.won)
        return game

    @property
    def playing(self) -> bool:
        return self.game is not None and self.game.playing

    @property
    def practice(self) -> bool:
        return self.game is not None and self.game.practice

    @property
    def position(self) -> P | None:
        return self.history.position if self.history else None

    @property
    def next_ruling(self) -> Ruling:
        return self.rules.entry.ruling_in(self.app.settings)

    @property
    def has_lamp(self) -> bool:
        return self.app.settings.card_lamp and self.rules.solver is not None

    @property
    def unfinished(self) -> CardRecord | None:
        """The game on the table, if there is more of it to play."""
        return self.game if self.game and not self.game.finished else None

    def qualifies(self, game: CardRecord) -> bool:
        table = self.rules.entry.score_tables[game.length - 1]
        scored = self.book.low_wins or game.total > 0
        return scored and table.qualifies(self.app.files.load(table.file), game.total)

    def awaits_name(self, game: CardRecord) -> bool:
        saving = self.app.settings.save_high_games
        return saving and game.offer is Offer.UNASKED and self.qualifies(game)

    def resume(self, game_id: int | None = None) -> None:
        """Open that game, or else the one played last if anything is left to do in it."""
        last = next(self.games(self.book.recent.pages), None)
        if game_id and (wanted := self.playable(self.in_book(game_id))):
            self.show(wanted)
        elif last and (not last.finished or last.offer in (Offer.UNASKED, Offer.PUT_OFF)):
            self.show(last)

    def prepare(self) -> None:
        """Start the solver on what will be needed next, so that no key has to wait for it."""
        solver = self.rules.solver
        if solver and solver.quick and self.playing and self.history:
            self._best_of_deal.ask(self.history.positions[0])
        if self.app.settings.winnable_only:
            game = self.unfinished
            has_more = game is not None and len(game.hands) < game.length and not game.course
            self.deal_is_ready(game.ruling if game and has_more else None)

    def deal_is_ready(self, ruling: Ruling | None = None) -> bool:
        """Whether a random deal can be had at once. If not, the search for one goes on."""
        solver = self.rules.solver
        if not solver or not self.app.settings.winnable_only:
            return True
        found = self._winnable_deal.ask((self._upcoming, ruling or self.next_ruling))
        return found is not None or solver.quick

    def go_on(self, game: CardRecord) -> bool:
        """Put a game on the table, with its next hand if one is due. Says whether one was dealt."""
        if game.playing or game.finished:
            self.take(game)
            return False
        self.take(self._with_next_hand(game))
        return True

    def new_game(self) -> None:
        """It takes the place of the game on the table, which ends if it has been begun."""
        if (game := self.unfinished) and game.begun:
            self._give_up(game)
        ruling = self.next_ruling
        self._begin(
            self._random_hand(ruling, ()), ruling, self.rules.entry.length_in(self.app.settings)
        )

    def choose(self, number: int, afresh: bool = False, ruling: Ruling | None = None) -> bool:
        """Play a deal by its number, by default under Setup's rules. False if it was waiting.

        A counted game goes on under its own rules, since other rules would show its cards.
        """
        for game in self.book.waiting():
            suits = ruling in (None, game.ruling) or not game.practice
            if game.playing and game.hand.deal == number and suits:
                untouched = game.hand.marks & CHOSEN and not game.begun
                if not afresh or (untouched and game.ruling == self.next_ruling):
                    self.take(game)
                    return afresh
                self._spoil(game)
        ruling = ruling or self.next_ruling
        self._begin(self._hand(number, ruling, CHOSEN), ruling)
        return True

    def spoiled_by(self, course: int, ruling: Ruling | None, daily: bool) -> list[CardRecord]:
        """The counted games whose cards would be shown by beginning this course afresh."""
        waiting = [game for game in self.book.waiting() if game.course == course]
        if any(_is_same_course(game, ruling, daily) for game in waiting):
            return []
        return [game for game in waiting if not game.practice]

    def choose_course(self, course: int, ruling: Ruling | None, daily: bool = False) -> bool:
        """With no `ruling`, it goes on under its own or begins under Setup's. False if resumed."""
        for game in self.book.waiting():
            if game.course == course and _is_same_course(game, ruling, daily):
                return self.go_on(game)
        for game in self.spoiled_by(course, ruling, daily):
            self._spoil(game)
        deals, ruling = self.rules.entry.course_deals(course, daily), ruling or self.next_ruling
        marks = COURSE | DAILY if daily else COURSE
        if self.book.has_met(course, deals):
            marks |= MET_BEFORE
        self._begin(self._hand(deals[0], ruling, marks), ruling, len(deals), course)
        return True

    def undo(self, moves: int = 1) -> bool:
        assert self.game
        made = self.game.hand.line[: len(self.game.hand.moves)]
        while moves < len(made) and made[-moves].startswith(SAME_STEP):
            moves += 1
        if made:
            self.game = self._helped(self.game)
        return super().undo(moves)

    def redo(self, moves: int = 1) -> bool:
        assert self.game
        undone = self.game.hand.line[len(self.game.hand.moves) :]
        while moves < len(undone) and undone[moves].startswith(SAME_STEP):
            moves += 1
        return super().redo(moves)

    def mark_helped(self) -> None:
        if self.game and not self.game.practice:
            self.take(self._helped(self.game))

    def end_hand(self) -> None:
        assert self.game
        self.take(self._ended(self.game))

    def _begin(self, hand: Hand, ruling: Ruling, length: int = 1, course: int = 0) -> None:
        game = CardRecord(self.new_id(), 0, ruling, (hand,), length, course)
        self.take(game._replace(low_wins=self.book.low_wins))

    def _hand(self, deal: int, ruling: Ruling, marks: int = 0) -> Hand:
        return Hand(
            deal, score=self.rules.entry.deal(deal, ruling).score, marks=marks, time=self.now()
        )

    def _with_next_hand(self, game: CardRecord) -> CardRecord:
        if game.course:
            deal = self.rules.entry.course_deals(game.course, game.daily)[len(game.hands)]
            hand = self._hand(deal, game.ruling)
        else:
            hand = self._random_hand(game.ruling, game.hands)
        return game.with_hands(*game.hands, hand)

    def _random_number(self) -> int:
        return self.app.outside.chance.randint(1, LAST_DEAL)

    def _random_hand(self, ruling: Ruling, earlier: Sequence[Hand]) -> Hand:
        """A seed starts the same numbers again with each run, but a game has no deal twice."""
        while True:
            number, self._upcoming = self._upcoming, self._random_number()
            if self.app.settings.winnable_only and self.rules.solver:
                number = self._winnable_deal.wait_for((number, ruling))
            if all(hand.deal != number for hand in earlier):
                return self._hand(number, ruling, UNDER_LAMP if self.has_lamp else 0)

    def _first_winnable(self, start: tuple[int, Ruling]) -> Sliced[int]:
        assert self.rules.solver
        number, ruling = start
        while not (yield from self.rules.solver.verdict(self.rules.entry.deal(number, ruling))):
            number = number % LAST_DEAL + 1
        return number

    def _search(self, position: P) -> Sliced[Solution[M]]:
        assert self.rules.solver
        return self.rules.solver.search(position)

    def _helped(self, game: CardRecord) -> CardRecord:
        if game.practice:
            return game
        hand = game.hand._replace(marks=game.hand.marks | HELPED, time=self.now())
        return game.with_note(len(game.hands) - 1, hand)

    def _spoil(self, game: CardRecord) -> None:
        """Its deck is about to be seen. The hands that it has ended stay counted."""
        if not game.practice:
            self.amend(self._helped(game if game.playing else self._with_next_hand(game)))

    def _ended(self, game: CardRecord, won: bool = False) -> CardRecord:
        hand, solver = game.hand._replace(ended=True, won=won), self.rules.solver
        if not hand.marks & HELPED:  # Help has already ended the streak, at its own time.
            hand = hand._replace(time=self.now())
        if solver and solver.quick:
            start = self.rules.entry.deal(hand.deal, game.ruling)
            hand = hand._replace(best=self._best_of_deal.wait_for(start).best)
        game = game.with_hand(hand)
        if game.played_out and not game.practice and self.qualifies(game):
            return game._replace(offer=Offer.UNASKED)
        return game

    def _give_up(self, game: CardRecord) -> None:
        if game.playing:
            game = self._ended(game) if game.hand.line else game.with_hands(*game.hands[:-1])
        self.take(game._replace(given_up=True, offer=Offer.NONE))


def _is_same_course(game: CardRecord, ruling: Ruling | None, daily: bool) -> bool:
    return game.daily == daily and ruling in (None, game.ruling)
