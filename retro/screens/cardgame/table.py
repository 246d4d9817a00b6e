"""A card game's main screen: its cards, the keys that work now, and its scores."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from retro.challenges import Challenge, read_challenge
from retro.screens.cardgame.appraiser import Appraiser
from retro.screens.cardgame.cloth import Cloth
from retro.screens.cardgame.decor import Decor, Scores
from retro.screens.cardgame.finished import finished
from retro.screens.cardgame.game import M, P
from retro.screens.cardgame.high_scores import paint_new_high_score
from retro.screens.cardgame.keys import OtherKeys, TableKeys, between_games, in_play, paint_large
from retro.screens.cardgame.layout import Panels
from retro.screens.cardgame.play import Play
from retro.screens.cardgame.session import CardSession
from retro.screens.cardgame.setup_entries import LEVEL_REMARKS
from retro.screens.cardgame.side_screens import SideScreens
from retro.screens.cardgame.signing import Signing
from retro.screens.cardgame.stars import marks_in_short, marks_in_words
from retro.screens.cardgame.starting import Starter, why_practice
from retro.screens.common.invitations import send_challenge
from retro.screens.common.versus import paint_versus, versus_words
from retro.screens.daily.goals import day_label
from retro.screens.daily.result_card import ResultCard
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.open_request import OpenRequest
from retro.screens.framework.screen import Screen
from retro.screens.widgets.bars import Message, paint_message
from retro.screens.widgets.button_menu import ButtonMenu
from retro.screens.widgets.feedback import AS_YOU_LEFT_IT, MOVED_ELSEWHERE, Feedback
from retro.screens.widgets.keys import entries, labels
from retro.storage.book.card_games import CardRecord
from retro.storage.files import Files
from retro.storage.settings import Settings
from retro.textmode.events import Click, Drag, Key

_GIVEN_UP_ELSEWHERE = "Another window has ended this game for a new one."


class Table(Screen, Generic[P, M]):
    def __init__(
        self, app: App, decor: Callable[[], Decor], request: OpenRequest, files: Files | None = None
    ) -> None:
        """Its book is among the player's files, unless it is given others."""
        super().__init__(app)
        self._wanted_decor = decor
        self.program, self.help_topic = decor().program, decor().card_game.entry.title
        self.session: CardSession[P, M] = CardSession(app, decor().card_game, files or app.files)
        self._appraiser = Appraiser(self.session, eager=not app.outside.scripted)
        self._feedback = Feedback(app, Settings.card_sound)
        self._signing = Signing(app, self.session, self._feedback)
        self._card = ResultCard(app, decor().card_game.entry, self.session.book, self._feedback)
        self._paused_frames = 0
        self._lay_out()
        self._grant(request)

    def _lay_out(self) -> None:
        app, session = self.app, self.session
        self._decor = self._wanted_decor()
        self._card_game = session.card_game = self._decor.card_game
        session.has_levels = self._card_game.entry.levels is not None and not self._decor.plain
        self._cloth: Cloth[P, M] = Cloth(app, self._decor)
        self._play = Play(app, session, self._decor, self._cloth, self._feedback)
        self._starter = Starter(app, session, self._cloth, self._begin)
        self._screens = SideScreens(
            app,
            self,
            session,
            self._decor,
            self._appraiser,
            self._signing,
            self._starter,
            self._feedback,
        )
        self.oracles = (*self._play.advice.oracles, *session.oracles, self._appraiser.oracle)

    @property
    def busy(self) -> bool:
        """Whether the next deal of this game is about to come by itself."""
        game = self.session.game
        return bool(self._decor.pause_frames and game and not game.playing and not game.finished)

    def tick(self) -> None:
        self._paused_frames = self._paused_frames + 1 if self.busy and not self.app.animation else 0
        if self._paused_frames > self._decor.pause_frames:
            self._starter.next_deal()
            self.app.update()

    def on_other_key(self, key: Key) -> None:
        if self._decor.plain:
            *others, last = map(labels, entries(self.shown_keys())[:4])
            self._feedback.refuse(f"The keys are {', '.join(others)} and {last}")

    def _grant(self, request: OpenRequest) -> None:
        variant = self._card_game.entry.variant(request.options) if request.options else None
        if request.challenge:
            self._begin(self.session.accept(read_challenge(request.challenge)))
        elif day := request.day(self.app.today):
            self._starter.link_to_day(day)
        elif request.number and request.mode == "course":
            self._starter.link_to_course(request.number, variant, daily=False)
        elif request.number:
            self._begin(self.session.choose(request.number, variant=variant))
        else:
            self.session.resume(request.game_id)
            self._begin(dealt=False)

    @property
    def _large(self) -> bool:
        return self.app.bounds.narrow or self.app.tapping

    def _keys(self) -> TableKeys:
        others = OtherKeys(
            choose=self._screens.choose,
            setup=self._screens.setup,
            history=self._screens.history,
            statistics=self._screens.statistics,
            high_scores=self._screens.high_scores,
            leave=self.close,
            help=self.help_key(),
            menu=self._open_menu if self._large else None,
        )
        if self.session.playing:
            return in_play(self._play.keys(), others, self._card_game.entry.title)
        noun = self._card_game.terms.deal.title()
        deal = Binding(
            ("F1", "ENTER"), self._starter.next_deal, "F1", f"Deal a {noun}", button="Deal", pad="X"
        )
        review = Binding("F4", self._screens.review_latest, "F4", f"Review {noun}", button="Review")
        offers = []
        if self._on_offer:
            offers.append(Binding("S", partial(self._sign, self._on_offer), "S", "Sign Game"))
        if (
            (game := self.session.game)
            and game.finished
            and self.app.outside.abilities.copies_links
        ):
            send = partial(send_challenge, self.app, self._card_game.entry, game)
            offers.append(Binding("V", send, "V", "Send Reply" if game.challenge else "Challenge"))
        # The panel has room for the level only where there is no name to sign.
        offers += (
            key._replace(place="help" if self._on_offer else "below") for key in self._level_keys()
        )
        offers += (key._replace(label="") for key in self._card.bindings())
        return between_games(deal, review, offers, others, self.session.game is None)

    def _level_keys(self) -> list[Binding]:
        levels = self._card_game.entry.levels
        if not levels or not self.session.has_levels or self.session.unfinished:
            return []
        level = self.session.next_level

        def step() -> None:
            self.app.preferences.step(levels.setting)
            level = self.session.next_level
            self._feedback.say(f"{level.title()}: {LEVEL_REMARKS[level]}")

        return [Binding("L", step, "L", f"Level {level.title()}")]

    def bindings(self) -> list[Binding]:
        return self._keys().listed

    def follow(self) -> bool:
        before, moved = self.session.game, self.session.follow()
        game = self.session.game
        if moved:
            self._play.begin()
            self._signing.signed = None
            self._feedback.say(_GIVEN_UP_ELSEWHERE if game and game.given_up else MOVED_ELSEWHERE)
        elif before and game and game.practice > before.practice:
            self._feedback.say("Another window has made this game Practice.")
        if self._signing.retry() or self.session.book.recent is not self._book_as_read:
            self._read_files()
            self.app.repaint()
        return moved

    def before_input(self) -> None:
        self._feedback.clear()
        self._play.narrator.words = ""

    def can_drag(self, click: Click) -> bool:
        return self.session.playing and self._play.can_drag(click)

    def on_drag(self, drag: Drag) -> None:
        if self.session.playing:
            self._play.drag(drag)

    def menu_groups(self) -> list[list[Binding]]:
        keys = self._keys()
        listed = {key.keys for group in keys.menu for key in group} | {"M"}
        on_card = [] if self.session.playing else self._card.bindings()[1:]
        return [[key for key in keys.buttons if key.keys not in listed] + on_card, *keys.menu]

    def on_return(self) -> None:
        if self.session.game and not self.session.playing:
            self.app.guards.against_doubled("ENTER")

    def on_answer(self) -> None:
        self._appraiser.update()
        self._read_files()

    def _follow_decor(self) -> None:
        if self._wanted_decor() is not self._decor:
            self._lay_out()
            self._play.begin()

    def update(self) -> None:
        self._follow_decor()
        if self.session.playing:
            self._play.update()
        self.session.prepare()
        self.on_answer()
        self._starter.ask_if_due()
        if self.app.top is self and not self.app.show_is_on:
            self._signing.ask_if_due(self._name_box_top)

    def _read_files(self) -> None:
        """Painting must not read files, so what it needs is read here after each event."""
        session, game, entry = self.session, self.session.game, self._card_game.entry
        length = game.length if game else self._card_game.entry.length_in(self.settings)
        table = self.app.files.load(entry.score_tables[length - 1].file)
        self._book_as_read = session.book.recent
        self._on_offer = None if session.playing else self._signing.on_offer()
        self._scores = Scores(
            game=game,
            position=session.position,
            variant=game.variant if game else session.next_variant,
            length=length,
            pars=self._appraiser.pars(game) if game else (),
            past_games=session.book.past_games(),
            record=table[0] if table else None,
            day=day_label(entry, game.day, self.app.today) if game and game.day else "",
            has_lamp=session.playing and session.has_lamp,
            marks=session.marks,
            to_beat=session.rival.total if session.rival else None,
        )
        if game and game.course and game.played_out:
            again = partial(self._starter.course, game.course, game.variant, game.daily)
            review = self._screens.review_latest
            self._card.show(finished(self._decor, session, self._scores.pars, review, again))
        else:
            self._card.show(None)

    def paint(self, canvas: Canvas) -> None:
        self._follow_decor()
        if not self._cloth.show.paint(canvas):
            self._paint_table(canvas)

    def _paint_table(self, canvas: Canvas) -> None:
        session, panels = self.session, self._card_game.areas(canvas.bounds).panels
        self._cloth.paint(canvas, session.position, ended=not session.playing)
        room = self._decor.paint_title(canvas, self._scores)
        if mark := self._title_mark():
            canvas.text(room, f" {mark} " if room.width > len(mark) + 1 else mark, "bar mark")
        if session.game is None:
            canvas.target(panels.field, self._starter.next_deal)
        if self._large:
            paint_large(canvas, panels, None if self.covered else self._keys(), self.shown)
        else:
            title = "Play Options" if session.playing else "Main Options"
            self._decor.paint_keys(canvas, panels.options, title, self.live_keys())
        self._decor.paint_scores(canvas, panels, self._scores, self.settings)
        if session.playing:
            self._paint_in_play(canvas)
        else:
            self._paint_ending(canvas, panels)
        self._cloth.paint_flying(canvas)
        message = self._feedback.message or self._standing_message()
        paint_message(canvas, panels.message, message)
        # Forty columns have no other room for the marks. They are not read out at every move.
        if canvas.bounds.narrow and session.playing and not message.text and self._scores.marks:
            canvas.centered(panels.message, marks_in_short(self._scores.marks), "status")
        heard = [message.after(self._play.narrator.words)]
        if self._card.showing:
            heard.append(self._card.in_words())
        canvas.announcement = " ".join(filter(None, heard))

    def _title_mark(self) -> str:
        return "Practice" if self.session.practice else ""

    def _paint_in_play(self, canvas: Canvas) -> None:
        self._play.paint(canvas)

    def _paint_ending(self, canvas: Canvas, panels: Panels) -> None:
        room, signed = panels.field, self._signing.signed
        if self._card.showing and not self.app.animation:
            if canvas.bounds.narrow:
                room = room.sized(room.width, panels.message.y - room.y)
            canvas.fill(room, "table")
            self._card.paint(
                canvas, room, [] if self.covered else map(self.shown, self._card.bindings())
            )
        elif (rival := self._rival_at_the_end) and self.session.game and not self.app.animation:
            canvas.fill(room, "table")
            paint_versus(canvas, room, rival, self.session.game.total)
        elif signed:
            canvas.fill(room, "table")
            room = room.below(1).inset(0 if canvas.bounds.narrow else 1)
            table = self._card_game.entry.score_tables[signed.holes - 1]
            rows = self.app.files.load(table.file)
            paint_new_high_score(canvas, room, self._decor, table, rows, signed)

    @property
    def _rival_at_the_end(self) -> Challenge | None:
        """The friend's game, once the player's own has been played out."""
        return self.session.rival if self.session.game and self.session.game.played_out else None

    def _standing_message(self) -> Message:
        game, tapping = self.session.game, self.app.tapping
        if self._signing.trouble and not self.session.playing:
            return Message(self._signing.trouble, "notice")
        if game and not game.playing:
            return self._result(game)
        if self.covered:  # The other messages name keys, which don't work under a dialog.
            return Message("", "status")
        if game:
            return self._play.standing_message() or self._opening_words(game)
        if self._decor.plain:
            return Message("", "status")
        advice = "Tap here for help." if tapping else "? for help."
        return Message(f"{self._card_game.goal} {advice}", "status", self.app.show_help)

    def _opening_words(self, game: CardRecord) -> Message:
        if (rival := self.session.rival) and not game.begun:
            return Message(f"{rival.who} {rival.feat} with these cards. Can you beat that?")
        if game.day and not game.begun and not game.practice:
            marks = self._scores.marks
            return Message(
                marks_in_words(self._card_game, marks) if marks else "Setting the stars..."
            )
        level = "" if game.begun or game.level == "any" else f"This deal is {game.level.title()}."
        return Message("" if self._decor.plain else why_practice(game) or level, "status")

    def _result(self, game: CardRecord) -> Message:
        words, worth_a_review = self._decor.outcome(game, self._scores.pars[-1])
        tapping, offer = self.app.tapping, self._on_offer
        if self.busy and not self.app.animation:
            return Message(self._decor.pause_words(game))
        if rival := self._rival_at_the_end:
            words = versus_words(rival, game.total)
            if not self.covered and self.app.outside.abilities.copies_links:
                answer = partial(send_challenge, self.app, self._card_game.entry, game)
                return Message(
                    f"{words} {'Tap here to reply' if tapping else 'V sends your reply'}.",
                    action=answer,
                )
            return Message(words)
        if self.covered or self._decor.plain:
            return Message(words)
        if offer and offer.id == game.id:
            advice = (
                "Tap here to add your name." if tapping else "S adds your name to the high scores."
            )
            return Message(f"{words} {advice}", action=partial(self._sign, offer))
        if worth_a_review:
            advice = "Tap here to see how." if tapping else "F4 shows how."
            return Message(f"{words} {advice}", action=self._screens.review_latest)
        return Message(words)

    @property
    def _name_box_top(self) -> int:
        """The name box goes below the cards, which the player may still want to look at."""
        return self._card_game.areas(self.app.bounds).panels.field.bottom - 2

    def _sign(self, game: CardRecord) -> None:
        self._signing.ask(game, self._name_box_top)

    def _begin(self, dealt: bool, shuffled: bool = False) -> None:
        """Another game or deal has come to the table."""
        self._play.begin()
        self._signing.signed = None
        self._feedback.clear()
        self._read_files()
        game = self.session.game
        if dealt and self.session.position:
            self._cloth.show_deal(self.session.position, shuffled)
            if self in self.app.screens:  # In Poker, a doubled Enter would place the first card.
                self.app.guards.against_doubled("ENTER")
        elif game and game.playing and not self._decor.plain:
            goal_shows = game.daily and not game.begun
            if not goal_shows and not self._play.standing_message():
                self._feedback.say(AS_YOU_LEFT_IT)

    def _open_menu(self) -> None:
        self.app.push(ButtonMenu(self.app, self._keys().menu))
