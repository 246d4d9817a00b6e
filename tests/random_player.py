"""A seeded random player on the whole program: python -m tests.random_player EVENTS [SEED]

It sends keys, clicks, taps, drags and ticks, in animations and solver work too, to two copies
that share their files. It resizes and restarts them at random moments.
It stops at the first thing that is wrong.
"""

import re
import sys
from collections import Counter
from random import Random
from typing import get_args

from retro.engine import golf, solitude
from retro.engine.cards import PACK
from retro.games import GAMES
from retro.hosts.script import parse_script
from retro.screens.cardgame.game import DECK
from retro.screens.cardgame.guided import GuidedTable
from retro.screens.cardgame.table import Table
from retro.screens.framework.outside import Abilities
from retro.screens.games.solitude.main import Solitude
from retro.screens.widgets.dialogs import SecondThought
from retro.textmode.events import NAMED_KEYS, Click, Drag, Key, Pad, PadButton, Point, Wheel, typed
from retro.textmode.geometry import Rect
from retro.transfer.catalog import FORMATS
from tests.player import MemoryStore, Player, golf_keys, solitude_keys

KEYS = (
    *(Key(name) for name in sorted(NAMED_KEYS)),
    *map(typed, "1234567890abcdefghklmnopqrstuvwxyz?é*. "),
    *parse_script("ALT-G ALT-O ALT-H ALT-D SHIFT-F1 SHIFT-F6"),
)
PAD_AND_WHEEL = (*map(Pad, get_args(PadButton)), Pad("DOWN", True), Wheel(True), Wheel(False))
COMMANDS = (
    *(*GAMES, "menu", "dir", "help", "mode mono", "mode co80", "type golf1.his"),
    *("type logtemp.log", "copy logtemp.log a.log", "type golfplay.sav", "copy golfplay.sav a.bak"),
    *("dir/w", "type *.*", "type readme.doc", "copy *.log *.bak", "ren a.* b.*", "del *.bak"),
    *("undelete", "help copy", "date", "gstart", "mode co40", "mode 80"),
    *("export *.*", "import", "del *play.sav", "copy a.bak golfplay.sav"),
)
LINKS = (
    "golf/today",
    "golf/course/3/advanced",
    "golf/2",
    "solitude/today",
    "solitude/1",
    "x",
    "pyramid/2",
    "pyramid/today",
    "osmosis/3",
    "accordion/today",
    "poker/today",
    "golf/course/3",
    "freecell/today",
    "klondike/today",
    "klondike/5/three",
)
SIZES = ((80, 25), (80, 25), (80, 25), (80, 24), (40, 25), (40, 24))
WAYS_OUT = parse_script("ESC F10")


def golf_on_screen(lines):
    """The columns and the base, read from the picture."""

    def card(x, y):
        # The index is in a card's first row, or in its second under a frame.
        name = re.search("(10|[2-9AJQK])[♣♦♥♠]", lines[y - 1][x : x + 7] + lines[y][x : x + 7])
        has_top = lines[y - 1][x] == "┌" or lines[y - 1][x + 6] == "▐"
        return golf.Card.parse(name[0]) if name and has_top else None

    columns = [[card(x, y) for y in range(3, 12, 2)] for x in range(1, 56, 8)]
    return tuple(tuple(filter(None, column)) for column in columns), card(17, 18)


def stacks_on_screen(lines, tapping):
    top = 4 if tapping else 5  # A finger's larger message takes a row from the table.
    names = (re.findall("[A-Z]{3}", lines[y][9:58]) for y in range(top, 22, 4))
    return tuple(tuple(map(solitude.MONTHS.index, row)) for row in names)


def is_golf(screen):
    return isinstance(screen, Table) and screen.session.card_game.entry.name == "golf"


class RandomPlayer:
    def __init__(self, seed):
        self.chance, self.store = Random(seed), MemoryStore()
        self.visits, self.events = Counter(), 0
        self.start("menu")
        self.other_copy = self.player
        self.start(self.chance.choice(list(GAMES)))

    def start(self, what, *which):
        seed = self.chance.random()
        if hasattr(self, "app"):
            self.app.files.retry()  # As every host does as it ends.
        player = Player(
            what,
            *which,
            store=self.store,
            seed=seed,
            effects=True,
            settle=False,
            careful=seed < 0.5,
            abilities=Abilities(announces=self.chance.random() < 0.5),
            bounds=Rect(0, 0, *self.chance.choice(SIZES)),
        )
        player.machine.works_in_background = self.chance.random() < 0.05
        self.sit_at(player)

    def sit_at(self, player):
        self.player, self.app, self.machine = player, player.app, player.machine

    def change_copies(self):
        """The one that was left has heard nothing of what was played meanwhile."""
        self.other_copy, waiting = self.player, self.other_copy
        self.sit_at(waiting)
        self.visits["changes of copy"] += 1

    def click(self, place=None):
        chance, bounds = self.chance, self.app.bounds
        x, y = place or (chance.randrange(bounds.width), chance.randrange(bounds.height))
        # Only a terminal has 24 rows, and it has no finger.
        if chance.random() < 0.3 and bounds.height == 25:
            return Click(x, y, point=Point(x + chance.random(), y + chance.random(), 2, 0.7))
        return Click(x, y, not place and chance.random() < 0.2)

    def send(self, *events):
        for event in events:
            self.events += 1
            self.machine.send(event)
            self.visits[type(self.app.top).__name__] += 1
            self.check_position()
            if self.chance.random() < 0.3:
                self.wait(self.chance.choice((1, 1, 1, 2, 6)))

    def wait(self, frames):
        self.events += frames
        self.player.wait(frames).heard()
        self.check_picture()

    def step(self):
        chance, roll = self.chance, self.chance.random()
        if self.app.finished or roll < 0.004:
            self.restart()
        elif roll < 0.006:
            self.find_the_way_out()
        elif roll < 0.009:
            self.change_copies()
        elif roll < 0.011:
            self.app.tapping = False
            self.app.resize(Rect(0, 0, *chance.choice(SIZES)))
        elif roll < 0.025:
            self.wait(40)
        elif roll < 0.3:
            self.play_sensibly()
        elif roll < 0.32:
            targets = [target.area[:2] for target in self.app.canvas.targets]
            start = self.click(chance.choice([None, *targets]))
            self.send(Drag(start, self.click()), Drag(start, self.click(), chance.random() < 0.9))
        elif roll < 0.42:
            self.send(self.click())
        elif roll < 0.47:
            self.send(chance.choice(PAD_AND_WHEEL))
        elif roll < 0.58:
            targets = self.app.canvas.targets
            self.send(*(self.click(chance.choice(targets).area[:2]),) if targets else ())
        else:
            self.send(chance.choice(KEYS)._replace(repeat=chance.random() < 0.05))

    def play_sensibly(self):
        """Pure chance would seldom win, or type a command."""
        top, well = self.app.top, self.chance.random() < 0.03
        position = top.session.position if isinstance(top, Table | Solitude) else None
        if is_golf(top) and top.session.playing:
            moves = golf.solve(position).moves if well else position.legal_moves()[:1]
            self.send(*parse_script(golf_keys(moves)))
        elif isinstance(top, Table) and top.session.playing:
            for _ in range(60 if well else 1):
                if self.app.top is top and top.session.playing:
                    self.click_a_legal_move(top)
        elif isinstance(top, Solitude) and (legal := list(position.legal_moves())):
            fresh = well and not top.session.history.made
            moves = solitude.solve(position).moves if fresh else [self.chance.choice(legal)]
            self.send(*parse_script("ESC " + solitude_keys(position, moves)))
        elif top.takes_text:
            self.send(Key("ESC"), *map(typed, self.chance.choice(COMMANDS)), Key("ENTER"))

    def click_a_legal_move(self, table):
        rules, position, bounds = table.session.card_game, table.session.position, self.app.bounds
        spots = {DECK: rules.areas(bounds).deck, **rules.spots(position, bounds)}
        for move in self.chance.sample(position.legal_moves(), 1) if position.legal_moves() else ():
            areas = [spots[spot].area for spot in rules.spots_of(position, move)]
            self.send(*(Click(area.x + 1, area.y + 1) for area in areas))

    def restart(self):
        top = self.app.top
        session = top.session if isinstance(top, Table | Solitude) else None
        if not (
            session
            and session.game
            and session.book.files is self.app.files  # A guided deal is never kept.
            and (session.game.as_saved(),) == session.book.recent.saved_games[:1]
        ):
            what = self.chance.choice((*GAMES, "menu", "prompt", "link"))
            self.start(what, *[self.chance.choice(LINKS)] * (what == "link"))
        elif isinstance(top, Table) and top.session.playing:
            self.visits["resumes checked"] += 1
            game = top.session.game
            self.start(top.session.card_game.entry.name)
            self.machine.send(Key("F9"))
            assert self.app.top.session.game == game
        elif isinstance(top, Solitude) and top.session.game.line and not top.session.position.won:
            game = top.session.game
            self.start("solitude")
            assert self.app.top.session.game == game
        else:
            self.start("link", self.chance.choice(LINKS))

    def find_the_way_out(self):
        for _ in range(3 * len(self.app.screens) + 6):
            at_prompt = type(self.app.top).__name__ == "Prompt"
            self.send(*parse_script("ESC ESC e x i t ENTER") if at_prompt else WAYS_OUT)
            if isinstance(self.app.top, SecondThought):
                self.send(*parse_script("Y"))
        assert self.app.finished, self.app.screens

    def check_position(self):
        assert not self.app.files.notices
        top = self.app.top
        if is_golf(top) and (position := top.session.position):
            piles = (position.deck, position.waste, *position.columns)
            assert sorted(card for pile in piles for card in pile) == sorted(PACK)
        elif isinstance(top, Solitude):
            position = top.session.position
            piles = (*position.stacks, *position.homes)
            assert set(Counter(month for pile in piles for month in pile).values()) <= {4}

    def check_picture(self):
        top, saved = self.app.top, self.app.canvas.cells
        if self.app.animation or saved.differences(self.machine.memory.cells):
            return
        lines, number = self.player.lines, self.player.number
        # A run that is being dragged may hang over the figures.
        if isinstance(top, Table) and top.session.playing and not self.app._dragged_from:
            position, game = top.session.position, top.session.game
            assert number("Score") == position.score
            if hasattr(position, "deck"):
                assert number("Deck") == len(position.deck)
            # Where there is room for one label, a course or a day has it.
            if not (game.course and (self.app.bounds.narrow or self.app.settings.table == "1989")):
                assert number("Deal") == game.hand.deal
            assert position.stuck or "No more moves" not in self.player.text
            if (
                is_golf(top)
                and not isinstance(top, GuidedTable)  # Its marks are on a card's edges.
                and self.app.bounds[2:] == (80, 25)
                and self.app.settings.table != "1989"
            ):
                assert golf_on_screen(lines) == (position.columns, position.base)
        elif isinstance(top, Solitude) and not top.session.position.won and not top._picker._drag:
            assert (
                self.app.bounds[2:] != (80, 25)
                or stacks_on_screen(lines, self.app.tapping) == top.session.position.stacks
            )
            assert number("Tiles") == top.session.position.tiles_left
        self.visits["pictures checked"] += 1

    def run(self, events):
        while self.events < events:
            self.step()
        for name in self.store.keys() & FORMATS.keys():
            FORMATS[name].decode(self.store[name])
        return self


def main(events, seed=0):
    import psutil

    player = RandomPlayer(seed)
    for tenth in range(1, 11):
        player.run(events * tenth // 10)
        megabytes = psutil.Process().memory_info().rss / 1e6
        print(f"{player.events:>9,} events  {megabytes:5.0f} MB", flush=True)
    print(dict(player.visits))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
