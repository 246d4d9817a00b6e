"""How a frame's time is shared between a key, the solvers and the picture."""

from itertools import repeat

import pytest

from retro.hosts.machine import THINKING_SECONDS, THINKING_SECONDS_WHEN_STILL, Machine
from retro.screens.framework.layer import Binding
from retro.screens.framework.oracle import Oracle
from retro.screens.framework.screen import Screen
from retro.textmode.events import Key
from tests.player import Player

SLICE = 0.0007


class Thinker(Screen):
    """It keeps the clock, which only its own slices and keys move."""

    slides = False

    def __init__(self, app):
        super().__init__(app)
        self.now, self.key_seconds, self.paintings = 0.0, 0.0, 0
        self.oracle = Oracle(self.work)
        self.oracles = (self.oracle,)
        app.push(self)
        self.machine = Machine(app, lambda: self.now)
        self.machine.settle()

    def work(self, slices):
        for _ in range(slices):
            self.now += SLICE
            yield
        return "done"

    def press(self):
        self.now += self.key_seconds

    def bindings(self):
        return [Binding("UP", self.press)]

    def paint(self, canvas):
        self.paintings += 1

    def frame(self, key=False, fading=False):
        """Returns its seconds."""
        started = self.now
        if key:
            self.machine.send(Key("UP"))
        self.machine.tick(fading)
        return self.now - started


@pytest.fixture
def thinker():
    return Thinker(Player("menu").app)


def fills(seconds, allowance):
    return allowance - SLICE < seconds <= allowance


def test_thinking_stops_before_a_slice_that_would_overrun(thinker):
    thinker.oracle.ask(1000)
    assert fills(thinker.frame(), THINKING_SECONDS_WHEN_STILL)
    assert fills(thinker.frame(fading=True), THINKING_SECONDS)
    thinker.app.animate(_ for _ in repeat(None))
    assert fills(thinker.frame(), THINKING_SECONDS)


def test_a_keys_own_time_comes_out_of_its_frames_thinking(thinker):
    thinker.oracle.ask(1000)
    thinker.key_seconds = THINKING_SECONDS / 2
    assert fills(thinker.frame(key=True), THINKING_SECONDS)
    thinker.key_seconds = 2 * THINKING_SECONDS
    assert thinker.frame(key=True) == pytest.approx(thinker.key_seconds)
    assert fills(thinker.frame(), THINKING_SECONDS_WHEN_STILL)


@pytest.mark.parametrize(("slices", "frames"), [(2, 1), (9, 2)])
def test_an_answer_that_comes_late_in_a_frame_is_painted_in_the_next(thinker, slices, frames):
    before = thinker.paintings
    thinker.oracle.ask(slices)
    for _ in range(frames):
        assert not thinker.machine.at_rest
        assert thinker.paintings == before
        thinker.frame()
        assert thinker.oracle.known(slices)
    assert thinker.paintings == before + 1
    assert thinker.machine.at_rest


def test_a_key_that_is_answered_at_once_is_painted_once(thinker):
    before = thinker.paintings
    thinker.oracle.ask(1)
    thinker.frame(key=True)
    assert thinker.oracle.known(1)
    assert thinker.paintings == before + 1
