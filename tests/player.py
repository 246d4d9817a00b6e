"""A player who sits at the whole program, with no window and no disk."""

import re
from datetime import datetime, timedelta
from itertools import count
from random import Random

from retro.engine import golf, solitude
from retro.games import GAMES
from retro.hosts.machine import Machine
from retro.hosts.script import parse_script, run_script
from retro.hosts.web.host import ABILITIES
from retro.screens.common.manual import help_for
from retro.screens.common.opening import open_game
from retro.screens.dos.prompt import Prompt
from retro.screens.framework.app import App
from retro.screens.framework.guards import DOUBLED_KEY_FRAMES
from retro.screens.framework.open_request import OpenRequest
from retro.screens.framework.outside import Abilities, Outside, PlayTune
from retro.screens.games.solitude.layout import layout_for
from retro.screens.start.links import open_link
from retro.screens.start.menu import StartMenu
from retro.screens.widgets.dialogs import SecondThought
from retro.storage import memory
from retro.storage.settings import Settings
from retro.storage.store import StoreError
from retro.textmode.cells import EIGHTY_COLUMNS
from retro.textmode.events import Click, Point, typed
from retro.textmode.video import Video

TODAY = datetime(1989, 7, 4, 12, 30)
NO_EFFECTS = {"sliding_screens": False, "card_movement": False, "display_shuffling": False}
_instants = count()


def now():
    return TODAY + timedelta(microseconds=next(_instants))


class MemoryStore(memory.MemoryStore):
    place = "/home/player/retro"

    def now(self):
        return now()

    def bytes_free(self):
        return 362_496 - sum(map(len, self.values()))


class FailingStore(MemoryStore):
    """A disk that is full after `writes_left` more writes. To a later start, that is a kill."""

    writes_left = None

    def write(self, name, data, *, flush=True):
        if self.writes_left == 0:
            raise StoreError("No space left on device")
        self.writes_left = self.writes_left and self.writes_left - 1
        super().write(name, data)


def settings_named(**values):
    """`level` is every game's."""
    level = values.pop("level", None)
    levels = {game.levels.setting: level for game in GAMES.values() if game.levels and level}
    return levels | {getattr(Settings, name): value for name, value in values.items()}


def open_screen(app, start, *which):
    if start == "link":
        open_link(app, *which)
    elif start in GAMES:
        number, hard, *_ = (*which, None, None)
        open_game(
            app,
            GAMES[start],
            OpenRequest(number, {True: "hard", False: "normal", None: None}[hard]),
        )
    else:
        app.push(StartMenu(app) if start == "menu" else Prompt(app, StartMenu))


class CheckedMachine(Machine):
    """Any text that doesn't fit its area, in any frame of any test, is a failure."""

    def tick(self):
        super().tick()
        assert not self.app.canvas.overflows, self.app.canvas.overflows


class Player:
    """`start` is a game's name, "menu", "prompt" or "link"; `which` goes to its opener.

    Every key goes through the guards against slips. A `careful` player reads the screen before
    each one, never doubles it, and answers a warning or a question by going on.
    """

    def __init__(
        self,
        start,
        *which,
        store=None,
        seed=1,
        effects=False,
        browser=False,
        settle=True,
        careful=True,
        now=now,
        abilities=None,
        touch_screen=False,
        bounds=EIGHTY_COLUMNS,
        **flags,
    ):
        self.store = MemoryStore() if store is None else store
        outside = Outside(
            self.store,
            Random(seed),
            now=now,
            flags=settings_named(**(flags if effects else NO_EFFECTS | flags)),
            abilities=abilities or (ABILITIES if browser else Abilities()),
            touch_screen=touch_screen,
            bounds=bounds,
            scripted=careful,
        )
        self._careful = careful
        self.app = App(outside, help_for)
        open_screen(self.app, start, *which)
        # Each look at this clock takes 0.3 ms, so a run does not depend on the machine.
        self.machine = CheckedMachine(self.app, clock=count(0, 0.0003).__next__)
        self.machine.works_in_background = False
        self._video = Video(self.machine.memory, Random(seed))
        if settle:
            self.machine.settle()
            self.app.files.retry(patient=False)  # As it does half a second after the start.

    def press(self, script):
        return self._play(parse_script(script))

    def _play(self, events):
        run_script(self.machine, ())
        for event in events:
            if self._careful and not self.app.finished:
                self._play_carefully(event)
            else:
                run_script(self.machine, [event])
        return self

    def _play_carefully(self, event):
        app = self.app
        app.catch_up()
        while not app.accepts(event):
            self.wait(DOUBLED_KEY_FRAMES)
        run_script(self.machine, [event])
        if app.guards.warning:
            run_script(self.wait(DOUBLED_KEY_FRAMES).machine, [event])
        elif isinstance(app.top, SecondThought):
            self.press("Y")

    def send(self, script):
        """Press without waiting for a single frame."""
        for event in parse_script(script):
            self.machine.send(event)
        return self

    def type(self, text):
        run_script(self.machine, map(typed, text))
        return self

    def command(self, line):
        return self.type(line).press("ENTER")

    def wait(self, frames):
        for _ in range(frames):
            self.machine.tick()
        return self

    def find(self, text):
        """The column and row where a text first stands."""
        for row, line in enumerate(self.lines):
            if text in line:
                return line.index(text), row
        raise AssertionError(f"{text!r} is not on the screen:\n{self.text}")

    def click(self, text, tap=False):
        if tap:
            return self.tap(*(place + 0.5 for place in self.find(text)))
        return self.press("CLICK:{},{}".format(*self.find(text)))

    @property
    def video(self):
        """With the present frame's picture."""
        self._video.scan()
        return self._video

    @property
    def cells(self):
        return self.machine.memory.cells

    @property
    def lines(self):
        return self.machine.memory.cells.lines()

    @property
    def text(self):
        return "\n".join(self.lines)

    def complete(self):
        """Let the caddie finish too."""
        self.machine.complete()
        return self

    def tap(self, x, y):
        """As on an upright phone, where 3 mm is two columns or two thirds of a row."""
        tap = Click(int(x), int(y), point=Point(x, y, 2, 0.66))
        while self._careful and not self.app.accepts(tap):
            self.wait(DOUBLED_KEY_FRAMES)
        self.machine.send(tap)
        return self.press("")

    def target_at(self, column, row):
        return next(
            t.area for t in reversed(self.app.canvas.targets) if t.area.contains(column, row)
        )

    def number(self, label):
        """The one number that follows a label such as Score."""
        (found,) = re.findall(rf"\b{label} +(-?\d+)", self.text)
        return int(found)

    def attribute(self, column, row):
        return self.machine.memory.cells.attribute_at(column, row)

    def heard(self):
        """The tunes played since the last call."""
        return [r.tune for r in self.app.take_requests() if isinstance(r, PlayTune)]


def golf_keys(moves):
    return " ".join(map(golf.format_move, moves))


def best_golf_keys(number, rules=golf.Rules()):  # noqa: B008
    return golf_keys(golf.solve(golf.deal(number, rules)).moves)


def solitude_keys(position, moves):
    """The keys that make these moves, by stack letter."""
    words = []
    for move in moves:
        letter = "ABCDE"[move.stack]
        if isinstance(move, solitude.Flip):
            words += ["F", letter]
        elif isinstance(move, solitude.SendHome):
            words += [letter, letter]
        else:
            others = (m for m in position.legal_moves() if not isinstance(m, solitude.Flip))
            longer = {m.slot for m in others if m.stack == move.stack and m.slot < move.slot}
            words += [letter, *["LEFT"] * len(longer), "ABCDE"[move.to]]
        position = position.play(move)
    return " ".join(words)


def solitude_clicks(moves, right_button=True):
    """The (column, row, right button) of the clicks that make these moves."""

    layout = layout_for(EIGHTY_COLUMNS)

    def middle(area, right=False):
        return area.x + area.width // 2, area.y + area.height // 2, right

    for move in moves:
        if isinstance(move, solitude.Flip):
            yield middle(layout.flip(move.stack))
        elif isinstance(move, solitude.SendHome) and right_button:
            yield middle(layout.tile(move.stack, move.slot), right=True)
        else:
            yield middle(layout.tile(move.stack, move.slot))
            yield middle(
                layout.homes if isinstance(move, solitude.SendHome) else layout.stack(move.to)
            )


def first_move(game):
    """Keys that change the table of a new game."""
    return {"solitude": "F A", "poker": "ENTER", "freecell": "1 A"}.get(game, "D")
