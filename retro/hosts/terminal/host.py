"""The terminal's frame loop."""

import signal
from contextlib import ExitStack
from time import monotonic

from retro.hosts.machine import Machine
from retro.hosts.pasting import pasted_keys
from retro.hosts.terminal.console import Console, escape_seconds
from retro.hosts.terminal.keyboard import Control, Keyboard
from retro.hosts.terminal.mouse import Mouse, is_report
from retro.hosts.terminal.painter import TerminalPainter, centered, fits, room_in
from retro.hosts.terminal.pastes import Paste, Pastes
from retro.hosts.terminal.repeats import Repeats
from retro.hosts.terminal.sequences import Sequences
from retro.hosts.terminal.signals import Signals
from retro.screens.framework.outside import CopyLink, PlayTune, Request
from retro.textmode.events import Input, Key
from retro.textmode.memory import FRAMES_PER_SECOND
from retro.textmode.speaker import BEEP

_FRAME_SECONDS = 1 / FRAMES_PER_SECOND
# At rest it sleeps through this many frames, unless a key comes, and then runs them all.
_RESTING_FRAMES = 6
# After a longer hold-up, time is let slip.
_MOST_OWED_FRAMES = 15
_FANFARE_MILLISECONDS = 1000


def rings_bell(request: Request) -> bool:
    """A bell has one loud note. It suits a refusal or a win, but not the click of every card."""
    return isinstance(request, PlayTune) and (
        request.tune == BEEP
        or sum(tone.milliseconds for tone in request.tune) >= _FANFARE_MILLISECONDS
    )


class TerminalHost:
    def __init__(self, machine: Machine, console: Console, signals: Signals) -> None:
        self._machine, self._console, self._signals = machine, console, signals
        self._sequences = Sequences(console.key_encoding, escape_seconds())
        self._pastes = Pastes()
        self._keyboard, self._mouse = Keyboard(console.terminal), Mouse(machine.can_drag)
        self._repeats = Repeats(self._send, machine.app.accepts)
        self._next_frame = monotonic()

    def run(self) -> None:
        """Until the player quits or a signal comes. On any way out, the terminal is put back."""
        app, signals = self._machine.app, self._signals
        with ExitStack() as afterwards:
            afterwards.callback(self._console.give_back)
            afterwards.callback(self._repeats.flush)
            self._console.take_over()
            self._start_afresh()
            while not app.finished and not signals.ending:
                self._show()
                self._step()
                if signals.suspending or signals.continued:
                    self._suspend()

    def _start_afresh(self) -> None:
        self._repeats.flush()  # A waiting key belongs to the size at which it was pressed.
        console, self._signals.resized = self._console, False
        self._painter = TerminalPainter(console.size, console.colors, console.glyphs)
        self._machine.app.resize(room_in(self._painter.size))
        self._machine.tick()

    def _show(self) -> None:
        app = self._machine.app
        requests = app.take_requests()
        address = self._machine.app.settings.page_address
        for text in (each.as_text(address) for each in requests if isinstance(each, CopyLink)):
            app.answer_copy(text, copied=None if self._console.copy(text) else False)
        bell = any(map(rings_bell, requests))
        self._console.write(self._painter.paint(self._machine.memory) + "\a" * bell)

    def _step(self) -> None:
        idle = self._machine.at_rest and not self._machine.app.working_oracles(background=True)
        rest = _RESTING_FRAMES * _FRAME_SECONDS if idle else 0
        deadlines = self._sequences.deadline, self._pastes.deadline, self._repeats.deadline
        wake = min(self._next_frame + rest, *deadlines)
        data = self._console.read(max(0, wake - monotonic()))
        now = monotonic()
        # The frames go first: the screens time a double click by them.
        self._next_frame = max(self._next_frame, now - _MOST_OWED_FRAMES * _FRAME_SECONDS)
        while self._next_frame <= now:
            self._machine.tick()
            self._next_frame += _FRAME_SECONDS
        # Windows has no signal for this, and a size that changed and changed back needs one.
        if self._signals.resized or self._console.size != self._painter.size:
            self._start_afresh()
        pieces = self._sequences.feed(data, now) if data else self._sequences.silence(now)
        for piece in self._pastes.feed(pieces, now):
            if isinstance(piece, Paste):
                self._paste(piece)
            else:
                self._receive(piece, now)
        if not data:
            self._repeats.silence(now)

    def _paste(self, paste: Paste) -> None:
        self._repeats.flush()
        screen = self._machine.app.top
        if screen.takes_text:
            for key in pasted_keys(paste.text, screen.joins_lines):
                self._send(key)
            if paste.may_be_a_command:
                self._send(Key("ENTER"))
        else:
            self._machine.app.paste(lambda: paste.text)

    def _receive(self, sequence: str, now: float) -> None:
        if is_report(sequence):
            picture = centered(self._machine.app.bounds, self._painter.size)
            if event := self._mouse.read(sequence, picture):
                self._repeats.flush()
                self._send(event)
            return
        key = self._keyboard.read(sequence)
        if key is Control.INTERRUPT:
            self._signals.ending = signal.SIGINT
        elif key is Control.SUSPEND:
            self._signals.suspending = True
        elif key is Control.REDRAW:
            self._start_afresh()
        elif key and self._console.marks_repeats:
            self._send(key)
        elif key:
            self._repeats.press(key, now)

    def _send(self, event: Input) -> None:
        """Nothing is played blind, in a terminal that is too small to show it."""
        if fits(self._machine.app.bounds, self._painter.size):
            self._machine.send(event)

    def _suspend(self) -> None:
        signals = self._signals
        self._repeats.flush()
        self._machine.app.files.retry()
        self._console.give_back()
        if signals.suspending:
            signals.stop_until_continued()
        if not signals.ending:  # `kill %1` continues a job only so that it can end.
            self._console.take_over()
            self._start_afresh()
        signals.suspending = signals.continued = False
