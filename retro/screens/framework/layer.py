"""What the stack of screens needs of each, and a screen's table of keys."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from retro.screens.framework.canvas import Action, Canvas
from retro.screens.framework.oracle import Oracle
from retro.textmode.events import Chord, Click, Drag, Key, KeyName
from retro.textmode.geometry import Rect


class Binding(NamedTuple):
    """A row of a screen's key table, which also feeds its panel, its help and its mouse targets.

    A row without a `label` works but is not listed, and one without `keys` can only be clicked.
    One without `text` shares the next row's, as the two halves of `← →  Move Pointer` do.
    `place` lists it after a rule, or only in the help.
    `button` is its words on a large button if `text` won't do, or "" if it needs no button.
    `spare` stands in for F1, F10 or an Alt key on a host that keeps those for itself.
    One that is `costly` can't be taken back at no cost, and a pointer must not stray onto it.
    `pad` is its button on a gamepad.
    """

    keys: Chord | tuple[Chord, ...]
    action: Action
    label: str = ""
    text: str = ""
    repeats: bool = False
    place: Literal["below", "apart", "help"] = "below"
    button: str | None = None
    spare: KeyName | None = None
    shows_key: bool = True
    costly: bool = False
    pad: Literal["X", "Y"] | None = None

    @property
    def chords(self) -> tuple[Chord, ...]:
        return self.keys if isinstance(self.keys, tuple) else (self.keys,)

    @property
    def caption(self) -> str:
        return self.text if self.button is None else self.button

    def without_kept_keys(self) -> "Binding":
        """The binding for a terminal, which keeps F1, F10 and Alt for itself."""
        others = [*filter(None, [self.spare]), *(key for key in self.chords if not _is_kept(key))]
        label = others[0].title() if _is_kept(self.label.upper()) and others else self.label
        return self._replace(keys=(*others, *self.chords), label=label)


def _is_kept(chord: str) -> bool:
    return chord in ("F1", "F10") or chord.startswith("ALT-")


class Layer:
    slides = True
    help_topic = "Welcome"
    # The name in the title bar.
    program = "RETRO SOLITAIRE"
    takes_text = False
    # Whether it only offers the keys of the screen below as buttons.
    is_menu = False
    # Whether pasted lines are one text, as a long code is that a mail program has folded.
    joins_lines = False
    # What it does with a message that is pasted on it, if anything.
    on_paste: Callable[[str], None] | None = None
    oracles: Sequence[Oracle[Any, Any]] = ()

    @property
    def busy(self) -> bool:
        """Whether the screen is about to change by itself. A script waits for that."""
        return False

    def area(self, bounds: Rect) -> Rect:
        """Whatever lies outside this shows through from the screen below."""
        return bounds

    def bindings(self) -> list[Binding]:
        return []

    def menu_groups(self) -> list[list[Binding]]:
        """Its keys for the menu of buttons. The arrows need no button."""
        listed = [key for key in self.bindings() if key.label and key.caption and key.keys]
        return [[key for key in listed if key.chords[0] not in ("UP", "DOWN", "LEFT", "RIGHT")]]

    def help_notes(self) -> list[str]:
        """Paragraphs to follow its `help_topic`, as the manual writes them."""
        return []

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def follow(self) -> bool:
        """Catch up with what another window has done, and say whether any card or tile moved."""
        return False

    def before_input(self) -> None:
        """Called before each key, click or drag, to clear what was said about the last one."""

    def on_return(self) -> None:
        """Called when the screen that covered this one has closed."""

    def ask_before_back(self) -> bool:
        """A screen whose Esc would throw work away asks about a browser's Back, and says True."""
        return False

    def on_cleared(self) -> None:
        """Called when a link sweeps this screen away."""

    def on_other_key(self, key: Key) -> None:
        """Called with a key that has no binding."""

    def can_drag(self, click: Click) -> bool:
        """Whether a drag can begin there. If so, a mouse clicks only as its button comes up."""
        return False

    def on_drag(self, drag: Drag) -> None:
        """The pointer has moved with its button down, or with a finger on the glass."""

    def on_upload(self, name: str, data: bytes) -> None:
        """Called with the file that the player picked in a browser."""

    def on_answer(self) -> None:
        """Called on every screen, covered or not, when an oracle has finished."""

    def update(self) -> None:
        """Called on the top screen after each event and answer: ask and act on oracles here."""

    def tick(self) -> None:
        """Called on the top screen once a frame."""
