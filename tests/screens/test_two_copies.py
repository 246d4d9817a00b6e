"""Two copies of the program on one store, against a simple model of what the player has done.

The model hears only what a window shows, once the disk works and that window has saved it.
"""

import re

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from retro.engine import solitude
from retro.engine.solitude import Mode
from retro.games import GAMES
from retro.screens.cardgame.table import Table
from retro.screens.games.solitude.main import Solitude
from retro.screens.start.links import open_link
from retro.storage.files import Files
from tests.player import FailingStore, Player, solitude_keys
from tests.storage.examples import HIGH_SCORE_FILES

WINDOWS = st.sampled_from([0, 1])
LINKS = st.sampled_from(
    ["#golf", "#golf", "#golf/2", "#golf/617", "#solitude", "#solitude/hard/17"]
)
GOLF_KEYS = ["D", "D D", "H H", "U U", "R", "F10", "F10", "F1", "F1", "F2 N", "F2 A", "F2 B", "S Z"]
HARD_17 = solitude.deal(17, Mode.HARD)
WIN = solitude_keys(HARD_17, solitude.solve(HARD_17).moves)
SOLITUDE_KEYS = ["A A", "B B", "E E", "U", "R", "H", "M T", "M R", f"M T {WIN}"]


class TwoCopies(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.store, self.starts = FailingStore(), 0
        self.windows = [self.start("#golf"), self.start("#golf")]
        # By game: whether it was seen marked, and the most holes that it was seen to have.
        self.marked, self.holes = {}, {}

    def start(self, link):
        self.starts += 1
        options = {"holes": 2, "save_high_games": True, "careful": False, "settle": False}
        player = Player("link", link, store=self.store, seed=self.starts, browser=True, **options)
        return player.send("F9")

    @rule(window=WINDOWS, golf=st.sampled_from(GOLF_KEYS), other=st.sampled_from(SOLITUDE_KEYS))
    def play(self, window, golf, other):
        player = self.windows[window]
        if type(player.app.top).__name__ == "Prompt":
            return
        player.send("Y ENTER" if player.app.top.takes_text else "ESC")
        top = player.app.top
        player.send(golf if isinstance(top, Table) else other if isinstance(top, Solitude) else "")
        self.listen(player)

    @rule(window=WINDOWS, link=LINKS)
    def follow_a_link(self, window, link):
        player = self.windows[window]
        open_link(player.app, link)
        self.listen(player.send("F9"))

    @rule(window=WINDOWS, link=LINKS)
    def kill_and_start_again(self, window, link):
        self.windows[window] = self.start(link)

    @rule(writes=st.integers(0, 3))
    def fill_the_disk(self, writes):
        self.store.writes_left = writes

    @precondition(lambda self: self.store.writes_left is not None)
    @rule()
    def make_room(self):
        self.store.writes_left = None
        for player in self.windows:
            player.app.catch_up()
            self.listen(player)

    def listen(self, player):
        top = player.app.screens[:2][-1]
        if self.store.writes_left is not None or not isinstance(top, Table | Solitude):
            return
        if game := top.session.game:
            marked = bool(re.search("Practice|Aided|with help", "".join(self.shown(player))))
            assert marked or not self.marked.get(game.id) or top.covered
            self.marked[game.id] = marked or self.marked.get(game.id, False)
            self.holes[game.id] = len(game.ended_hands) if isinstance(top, Table) else 0
            book = type(top.session.book)(Files(self.store), top.session.book.stem)
            assert book.read(book.find(game.id)) == game, "what is on show is what is saved"

    def shown(self, player):
        player.app.finish_animation()
        lines = player.app.canvas.cells.lines()
        return lines[:1] if isinstance(player.app.screens[1], Table) else lines

    @invariant()
    def nothing_is_lost_and_all_is_counted_once(self):
        files = Files(self.store)
        golf_book, solitude_book = GAMES["golf"].book(files), GAMES["solitude"].book(files)
        rounds = [golf_book.read(saved) for saved in golf_book.saved_games()]
        layouts = [solitude_book.read(saved) for saved in solitude_book.saved_games()]
        tags = {game.id: game.practice for game in rounds} | {g.id: g.aided for g in layouts}
        assert all(tags[id] >= marked for id, marked in self.marked.items())
        assert all(len(game.ended_hands) >= self.holes.get(game.id, 0) for game in rounds)
        totals = golf_book.statistics()
        ended = sum(len(game.ended_hands) for game in rounds)
        assert totals.counted.played + totals.practice.played == ended
        signed = [row.short_id for row in files.load(HIGH_SCORE_FILES[2])]
        assert len(signed) == len(set(signed))
        progress = [solitude_book.progress(mode) for mode in Mode]
        assert sum(each.played for each in progress) == sum(bool(game.line) for game in layouts)
        assert sum(each.wins for each in progress) == sum(game.finished for game in layouts)
        assert not files.notices


TestTwoCopies = TwoCopies.TestCase
TestTwoCopies.settings = settings(max_examples=40, stateful_step_count=40)
