"""The real program on a pseudo-terminal, read back by an emulator."""

import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pyte

from retro.cli.terminal import ABILITIES
from retro.hosts.machine import Machine
from retro.storage.folder import FolderStore
from retro.textmode.geometry import Rect
from tests.player import NO_EFFECTS, Player, settings_named

PATIENCE_SECONDS = 30
RETRO = (sys.executable, "-m", "retro")
_ENVIRONMENT = {
    "PATH": os.environ["PATH"],
    "PYTHONPATH": str(Path(__file__).parents[2]),
    "LANG": "C.UTF-8",
    "TERM": "xterm-256color",
    # On a busy machine the emulator can be slow to answer.
    "BLESSED_QUERY_TIMEOUT_SECONDS": str(PATIENCE_SECONDS),
}
_KEYS = {"ENTER": "\r", "LEFT": "\x1b[D", "RIGHT": "\x1b[C", "F1": "\x1bOP", "ESC": "\x1b"}


def turn_effects_off(folder):
    app = Player("menu", store=FolderStore(folder)).app
    for setting, value in settings_named(**NO_EFFECTS).items():
        app.preferences.change(setting, value)
    app.files.retry()


def twin(*start, size=(80, 25), **options):
    """A player with no terminal, whose screen the terminal's must match."""
    player = Player(*start, bounds=Rect(0, 0, *size), careful=False, settle=False, **options)
    player.machine = Machine(player.app)  # Whether text fits is for the screens' own tests.
    player.machine.works_in_background = False
    player.app.outside = player.app.outside._replace(abilities=ABILITIES)
    player.app.update()
    return player.press("")


class Emulator(pyte.Screen):
    bells = 0

    def bell(self, *_):
        self.bells += 1

    def select_graphic_rendition(self, *attributes, private=False):
        if not private:  # tmux sends one, and pyte has no word for it.
            super().select_graphic_rendition(*attributes)


class Terminal:
    """`answers` has the replies to questions that pyte doesn't know."""

    def __init__(self, command, size, env, answers):
        self._master, self._slave = os.openpty()
        self.screen, self.received, self._answers = Emulator(*size), b"", answers
        self.screen.write_process_input = self.send
        self._stream = pyte.ByteStream(self.screen)
        self.resize(*size)
        self.first_modes = self.modes
        self.process = subprocess.Popen(
            command,
            **dict.fromkeys(("stdin", "stdout", "stderr"), self._slave),
            env=_ENVIRONMENT | env,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    @property
    def modes(self):
        """The line's settings, the emulator's, and its pen."""
        return termios.tcgetattr(self._slave), set(self.screen.mode), self.screen.cursor.attrs

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def send(self, text):
        os.write(self._master, text if isinstance(text, bytes) else text.encode())

    def read(self, seconds):
        if not select.select([self._master], [], [], seconds)[0]:
            return b""
        data = os.read(self._master, 1 << 16)
        self.received, self.heard_at = self.received + data, time.perf_counter()
        for question, answer in self._answers.items():
            if question in data:
                self.send(answer)
        self._stream.feed(data)
        return data

    def listen(self, seconds):
        """All that comes in this time."""
        start, deadline = len(self.received), time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            self.read(left)
        return self.received[start:]

    def wait_for(self, condition, wanted=""):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, f"gave up on\n{self.text}\nwanting\n{wanted}"
            self.read(0.02)

    def wait_until_taken(self):
        """Until the program has read all that was sent."""
        self.listen(0.05)
        self.wait_for(lambda: not select.select([self._slave], [], [], 0)[0])

    def shows(self, player, left=0, top=0):
        """Wait until the terminal has this player's screen here, and is blank all round it."""
        width, height = self.screen.columns, self.screen.lines
        lines = ([""] * top + player.lines + [""] * height)[:height]
        wanted = [(" " * left + line).ljust(width) for line in lines]
        self.wait_for(lambda: self.screen.display == wanted, "\n".join(wanted))

    def play(self, player, keys):
        """Press each key here and for the twin, and see that the two agree."""
        for word in keys.split():
            self.send(_KEYS.get(word, word.lower()))
            self.shows(player.press(word))

    def answer(self, text, keys):
        """Once this text shows, send these keys."""
        self.wait_for(lambda: text in self.text, text)
        self.send(keys)

    def click(self, column, row, right=False):
        self.send("".join(f"\x1b[<{2 * right};{column + 1};{row + 1}{end}" for end in "Mm"))

    def status(self):
        self.wait_for(lambda: self.process.poll() is not None)
        while self.read(0.05):
            pass
        return self.process.returncode

    def hang_up(self):
        os.close(self._master)
        self._master = None

    def close(self):
        if self._master is not None:
            self.hang_up()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(5)
        self.process.kill()
        self.process.wait()
        os.close(self._slave)


@contextmanager
def on_terminal(*command, size=(80, 25), answers=None, **env):
    terminal = Terminal(list(map(str, command)), size, env, answers or {})
    try:
        yield terminal
    finally:
        terminal.close()
