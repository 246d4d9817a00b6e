"""The card game on the table: dealing, choosing and ending one.

A game ends when it is played out, when the player ends it, or when a new game takes its place on
the table. An ended game is final. Any other that leaves the table waits until it is asked for.
"""

from collections.abc import Sequence
from typing import Any

from retro.challenges import Challenge, rival_in
from retro.engine.daily import numbered_day
from retro.engine.history import History
from retro.engine.slices import Sliced
from retro.engine.solution import Solution
from retro.screens.cardgame.day_marks import DayMarks
from retro.screens.cardgame.dealer import Dealer
from retro.screens.cardgame.game import CardGame, M, P
from retro.screens.cardgame.pars import Pars
from retro.screens.cardgame.stars import Marks, measure
from retro.screens.common.session import Session
from retro.screens.framework.app import App
from retro.screens.framework.oracle import Oracle
from retro.storage.book.card_book import CardBook
from retro.storage.book.card_games import SAME_STEP, CardRecord, Hand, Offer, Variant
from retro.storage.book.results import (
    CHOSEN,
    COURSE,
    DAILY,
    HELPED,
    MET_BEFORE,
    UNDER_LAMP,
    Level,
)
from retro.storage.book.saved_games import is_current
from retro.storage.files import Files
from retro.storage.settings import Values


class CardSession(Session[CardRecord, P, M]):
    book: CardBook

    def __init__(self, app: App, card_game: CardGame[P, M], files: Files) -> None:
        super().__init__(app, card_game.entry.book(files))
        self.card_game = card_game
        # The table of 1989 has none.
        self.has_levels = card_game.entry.levels is not None
        self.pars = Pars(card_game)
        self.day_marks = DayMarks(card_game, self.pars)
        self._dealer = Dealer(app, card_game)
        self._best_of_deal: Oracle[P, Solution[M]] = Oracle(self._search)
        self.oracles = (self._best_of_deal, self._dealer.oracle, self.day_marks.oracle)
        self._keep_what_was_usual()

    def _keep_what_was_usual(self) -> None:
        """Someone who played this game in version 3 goes on with its deals and its rules."""
        entry = self.card_game.entry
        if entry.levels and not all(
            is_current(each.priority) for each in self.book.recent.saved_games
        ):
            newly_on = (
                each for each in entry.options if each.word in entry.factory_variant.options
            )
            usual: Values = {
                entry.levels.setting: "any",
                **{each.setting: False for each in newly_on},
            }
            self.app.preferences.keep(usual)

    def replay(self, game: CardRecord) -> History[P, M]:
        return self.replay_hand(game.hand, game.variant)

    def replay_hand(self, hand: Hand, variant: Variant) -> History[P, M]:
        line = (
            self.card_game.entry.engine.parse_move(move.removeprefix(SAME_STEP))
            for move in hand.line
        )
        return History(self.card_game.entry.deal(hand.deal, variant), line, hand.undone)

    def table_state(self, game: CardRecord) -> object:
        hand = game.hand
        return game.id, len(game.hands), hand.line, hand.undone, hand.ended, game.given_up

    def played_at(self, game: CardRecord, time: int) -> CardRecord:
        return game._replace(played=time)

    def after_move(self, game: CardRecord, history: History[P, M], step: int) -> CardRecord:
        line = game.hand.line
        if step:
            first, *others = map(self.card_game.entry.engine.format_move, history.line[-step:])
            earlier = line[: history.made - step]
            if len(earlier) != game.hand.made:  # A very long line has had its loops cut out.
                earlier = tuple(map(self.card_game.entry.engine.format_move, history.line[:-step]))
            line = (*earlier, first, *(SAME_STEP + move for move in others))
        position = history.position
        hand = game.hand._replace(line=line, undone=history.undone, score=position.score)
        game = game.with_hand(hand)
        if self.card_game.is_over(position):
            return self._ended(game, position)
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
    def next_variant(self) -> Variant:
        return self.card_game.entry.variant_in(self.app.settings)

    @property
    def next_level(self) -> Level:
        levels = self.card_game.entry.levels
        return self.app.settings[levels.setting] if levels and self.has_levels else "any"

    @property
    def marks(self) -> Marks | None:
        """Those of the day's game on the table, once they are known, unless it can earn none."""
        game = self.game
        return self.day_marks.of(game) if game and game.daily and not game.ended_early else None

    def cost_of_ending(self, whole_game: bool) -> str:
        """For a question, a sentence on the stars that ending the deal or the game would lose."""
        game, position = self.game, self.position
        if not (game and game.daily and position) or game.ended_early:
            return ""
        is_cut_short = whole_game and len(game.hands) < game.length
        if self.card_game.is_played_out(position) and not is_cut_short:
            return ""
        return " It would earn no star, and no day of your streak."

    @property
    def rival(self) -> Challenge | None:
        return rival_in(self.game.challenge) if self.game else None

    @property
    def has_lamp(self) -> bool:
        return self.app.settings.card_lamp and self.card_game.solver is not None

    @property
    def unfinished(self) -> CardRecord | None:
        """The game on the table, if there is more of it to play."""
        return self.game if self.game and not self.game.finished else None

    def qualifies(self, game: CardRecord) -> bool:
        table = self.card_game.entry.score_tables[game.length - 1]
        scored = self.book.low_wins or game.total > 0
        return scored and table.qualifies(self.app.files.load(table.file), game.total)

    def awaits_name(self, game: CardRecord) -> bool:
        saving = self.app.settings.save_high_games
        return saving and game.offer is Offer.UNASKED and self.qualifies(game)

    def resume(self, game_id: int | None = None) -> None:
        """Open that game, or else the one played last if anything is left to do in it."""
        last = next(self.games(self.book.recent.saved_games), None)
        if game_id and (wanted := self.playable(self.in_book(game_id))):
            self.show(wanted)
        elif last and (not last.finished or last.offer in (Offer.UNASKED, Offer.PUT_OFF)):
            self.show(last)

    def prepare(self) -> None:
        """Start the solver on what will be needed next, so that no key has to wait for it."""
        solver = self.card_game.solver
        if solver and solver.quick and self.playing and self.history:
            self._best_of_deal.ask(self.history.positions[0])
        game = self.unfinished
        if game and len(game.hands) < game.length and not game.course:
            self._dealer.is_ready(game.level, game.variant)
        else:
            self.deal_is_ready()

    def deal_is_ready(self) -> bool:
        """Whether a new game can be dealt at once. If not, the search for its deal goes on."""
        return self._dealer.is_ready(self.next_level, self.next_variant)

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
        variant, level = self.next_variant, self.next_level
        length = self.card_game.entry.length_in(self.app.settings)
        self._begin(self._random_hand(variant, level, ()), variant, length, level=level)

    def choose(self, number: int, afresh: bool = False, variant: Variant | None = None) -> bool:
        """Play a deal by its number, by default under Setup's rules. Says if it is newly dealt.

        A counted game goes on under its own rules, since other rules would show its cards.
        """
        for game in self.book.waiting():
            suits = variant in (None, game.variant) or not game.practice
            if game.playing and game.hand.deal == number and suits:
                untouched = game.hand.tags & CHOSEN and not game.begun
                if not afresh or (untouched and game.variant == self.next_variant):
                    self.take(game)
                    return afresh
                self._spoil(game)
        variant = variant or self.next_variant
        self._begin(self._hand(number, variant, CHOSEN), variant)
        return True

    def accept(self, rival: Challenge) -> bool:
        """Play a friend's cards, or go on with them. Says whether a hand was dealt."""
        for game in self.book.waiting():
            if game.challenge == rival.code:
                return self.go_on(game)
        deals, variant = (
            [hand.deal for hand in rival.hands],
            self.card_game.entry.variant(rival.options),
        )
        for game in self.book.waiting():
            if game.hand.deal in deals:
                self._spoil(game)
        self._begin(
            self._hand(deals[0], variant, CHOSEN), variant, len(deals), challenge=rival.code
        )
        return True

    def try_again(self, deal: int, variant: Variant, moves: Sequence[M]) -> None:
        """A Practice game from part of the way through a deal."""
        line = tuple(map(self.card_game.entry.engine.format_move, moves))
        hand = self._hand(deal, variant, CHOSEN)._replace(line=line)
        self._begin(hand._replace(score=self.replay_hand(hand, variant).position.score), variant)

    def spoiled_by(self, course: int, variant: Variant | None, daily: bool) -> list[CardRecord]:
        """The counted games whose cards would be shown by beginning this course afresh."""
        waiting = [game for game in self.book.waiting() if game.course == course]
        if any(_is_same_course(game, variant, daily) for game in waiting):
            return []
        return [game for game in waiting if not game.practice]

    def choose_course(self, course: int, variant: Variant | None, daily: bool = False) -> bool:
        """Resume a course, or else begin it. Says whether a hand was dealt.

        With no `variant`, a waiting game keeps its own, and a new one takes Setup's.
        """
        for game in self.book.waiting():
            if game.course == course and _is_same_course(game, variant, daily):
                return self.go_on(game)
        for game in self.spoiled_by(course, variant, daily):
            self._spoil(game)
        entry, level = self.card_game.entry, self._level_of_day(course) if daily else "any"
        deals = entry.course_deals(course, daily, level)
        variant = entry.factory_variant if daily else variant or self.next_variant
        tags = COURSE | DAILY if daily else COURSE
        if self.book.has_met(course, deals):
            tags |= MET_BEFORE
        self._begin(
            self._hand(deals[0], variant, tags), variant, len(deals), course=course, level=level
        )
        return True

    def _level_of_day(self, number: int) -> Level:
        """A day that was played before there were levels keeps the cards that it had then."""
        day, played = numbered_day(number), self.book.results_of(number)
        assert day
        levels = (row.level for row in played if row.tags & DAILY)
        return next(levels, self.card_game.entry.daily_level(day))

    def undo(self, moves: int = 1) -> bool:
        assert self.game
        made = self.game.hand.line[: self.game.hand.made]
        while moves < len(made) and made[-moves].startswith(SAME_STEP):
            moves += 1
        if made:
            self.game = self._helped(self.game)
        return super().undo(moves)

    def redo(self, moves: int = 1) -> bool:
        assert self.game
        undone = self.game.hand.line[self.game.hand.made :]
        while moves < len(undone) and undone[moves].startswith(SAME_STEP):
            moves += 1
        return super().redo(moves)

    def mark_helped(self) -> None:
        if self.game and not self.game.practice:
            self.take(self._helped(self.game))

    def end_hand(self) -> None:
        assert self.game and self.history
        self.take(self._ended(self.game, self.history.position))

    def _begin(self, hand: Hand, variant: Variant, length: int = 1, **others: Any) -> None:
        """`others` are further fields of its record."""
        low_wins = self.book.low_wins
        self.take(
            CardRecord(self.new_id(), 0, variant, (hand,), length, low_wins=low_wins, **others)
        )

    def _hand(self, deal: int, variant: Variant, tags: int = 0) -> Hand:
        return Hand(
            deal, score=self.card_game.entry.deal(deal, variant).score, tags=tags, time=self.now()
        )

    def _with_next_hand(self, game: CardRecord) -> CardRecord:
        if rival := rival_in(game.challenge):
            hand = self._hand(rival.hands[len(game.hands)].deal, game.variant)
        elif game.course:
            deal = self.card_game.entry.course_deals(game.course, game.daily)[len(game.hands)]
            # It may have been opened by its number since the course began.
            tags = MET_BEFORE if self.book.has_met_by_number(deal) else 0
            hand = self._hand(deal, game.variant, tags)
        else:
            hand = self._random_hand(game.variant, game.level, game.hands)
        return game.with_hands(*game.hands, hand)

    def _random_hand(self, variant: Variant, level: Level, earlier: Sequence[Hand]) -> Hand:
        number = self._dealer.deal(level, variant, but=[hand.deal for hand in earlier])
        return self._hand(number, variant, UNDER_LAMP if self.has_lamp else 0)

    def _search(self, position: P) -> Sliced[Solution[M]]:
        assert self.card_game.solver
        return self.card_game.solver.search(position)

    def _helped(self, game: CardRecord) -> CardRecord:
        if game.practice:
            return game
        hand = game.hand._replace(tags=game.hand.tags | HELPED, time=self.now())
        return game.with_note(len(game.hands) - 1, hand)

    def _spoil(self, game: CardRecord) -> None:
        """Make a game Practice, as its deck is about to be seen. Its ended hands stay counted."""
        if not game.practice:
            self.amend(self._helped(game if game.playing else self._with_next_hand(game)))

    def _ended(self, game: CardRecord, end: P) -> CardRecord:
        hand, solver = game.hand._replace(ended=True, won=end.won), self.card_game.solver
        if not hand.tags & HELPED:  # Help has already ended the streak, at its own time.
            hand = hand._replace(time=self.now())
        if solver and solver.quick:
            start = self.card_game.entry.deal(hand.deal, game.variant)
            hand = hand._replace(best=self._best_of_deal.wait_for(start).best)
        game = game.with_hand(hand)
        if self.card_game.counts_piles:
            game = game._replace(piles=measure(self.card_game, end))
        if game.daily:
            early = game.ended_early or not self.card_game.is_played_out(end)
            game = self._with_stars(game._replace(ended_early=early))
        if game.played_out and not game.practice and self.qualifies(game):
            return game._replace(offer=Offer.UNASKED)
        return game

    def _with_stars(self, game: CardRecord) -> CardRecord:
        if not game.played_out:
            return game
        return game._replace(stars=0 if game.ended_early else self.day_marks.stars(game))

    def _give_up(self, game: CardRecord) -> None:
        if game.playing:
            end = self.replay(game).position
            game = self._ended(game, end) if game.hand.line else game.with_hands(*game.hands[:-1])
        self.take(game._replace(given_up=True, offer=Offer.NONE))


def _is_same_course(game: CardRecord, variant: Variant | None, daily: bool) -> bool:
    return game.daily == daily and (daily or variant in (None, game.variant))
