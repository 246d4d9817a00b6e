"""One visit to the colour screen: the look in force, and the way back to each earlier one."""

from retro.screens.framework.app import App
from retro.screens.widgets.feedback import Feedback
from retro.storage.kept_looks import add_painting
from retro.storage.look import LOOK_SETTINGS, Look, look_in, settings_for
from retro.storage.settings import Checkpoint, Settings


class LookEdits:
    """Each change is saved at once, so closing the window loses nothing.

    The settings have room for one painting, so it goes into the gallery before it is replaced.
    """

    def __init__(self, app: App, feedback: Feedback) -> None:
        self._preferences, self._files, self.feedback = app.preferences, app.files, feedback
        self._checkpoints: list[Checkpoint] = []

    @property
    def look(self) -> Look:
        return look_in(self._preferences.current)

    @property
    def changes(self) -> int:
        return len(self._checkpoints)

    @property
    def saved_painting(self) -> bytes:
        """The player's own, even while a link's or --look's is on show in its place."""
        stored = self._preferences.checkpoint(LOOK_SETTINGS).stored
        return bytes(stored.get(Settings.painted_back, b""))

    def put_painting_in_gallery(self) -> None:
        if self.saved_painting:
            add_painting(self._files, self.saved_painting)

    def _make_room_for(self, look: Look) -> None:
        """The new painting goes into the gallery too, since Undo could take it away again."""
        if look.painted_back and look.painted_back != self.saved_painting:
            self.put_painting_in_gallery()
            add_painting(self._files, look.painted_back)

    def wear(self, look: Look) -> None:
        if look != self.look:
            self._make_room_for(look)
            self.retouch(look)

    def retouch(self, look: Look) -> None:
        """For the painter, whose every stroke would flood the gallery."""
        if look != self.look:
            self._checkpoints.append(self._preferences.checkpoint(LOOK_SETTINGS))
            self._preferences.change_together(settings_for(look))

    def join_changes_after(self, changes: int) -> None:
        """One Undo will take them all back."""
        del self._checkpoints[changes + 1 :]

    def try_on(self, look: Look) -> None:
        """Shown, but not saved until it is accepted or changed."""
        self._checkpoints.append(self._preferences.checkpoint(LOOK_SETTINGS))
        self._preferences.try_out(settings_for(look))

    def accept(self) -> None:
        """A look that came from --look and was never touched stays for this run only."""
        if self._checkpoints:
            self._make_room_for(self.look)
            self._preferences.change_together(settings_for(self.look))

    def undo(self, floor: int = 0) -> None:
        """One step, unless only `floor` changes are left."""
        if self.changes > floor:
            self._go_back_to(self.changes - 1)
        else:
            self.feedback.refuse("There is no change to undo")

    def discard(self, floor: int = 0) -> None:
        """Every change but the first `floor`."""
        if self.changes > floor:
            if self._checkpoints[floor].stored.get(Settings.painted_back) != self.saved_painting:
                self.put_painting_in_gallery()
            self._go_back_to(floor)

    def _go_back_to(self, changes: int) -> None:
        self._preferences.return_to(self._checkpoints[changes])
        del self._checkpoints[changes:]


def for_this_display(new: Look, old: Look, has_color: bool) -> Look:
    """The new look, but with the old one's choices for the other kind of display."""
    if has_color:
        return new._replace(mono_card_colors=old.mono_card_colors)
    return old._replace(
        mono_card_colors=new.mono_card_colors,
        face_style=new.face_style,
        back_design=new.back_design,
        painted_back=new.painted_back,
    )
