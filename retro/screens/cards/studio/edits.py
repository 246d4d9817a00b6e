"""One visit to the colour screen: the look in force, and the way back to each earlier one."""

from retro.screens.widgets.feedback import Feedback
from retro.storage.look import LOOK_SETTINGS, Look, look_in, settings_for
from retro.storage.settings import Mark, Preferences


class LookEdits:
    """Each change is saved at once, so closing the window loses nothing."""

    def __init__(self, preferences: Preferences, feedback: Feedback) -> None:
        self._preferences, self.feedback = preferences, feedback
        self._marks: list[Mark] = []

    @property
    def look(self) -> Look:
        return look_in(self._preferences.current)

    @property
    def changes(self) -> int:
        return len(self._marks)

    def wear(self, look: Look) -> None:
        if look != self.look:
            self._marks.append(self._preferences.mark(LOOK_SETTINGS))
            self._preferences.change_together(settings_for(look))

    def try_on(self, look: Look) -> None:
        """Shown, but not saved until it is kept or changed."""
        self._marks.append(self._preferences.mark(LOOK_SETTINGS))
        self._preferences.try_out(settings_for(look))

    def keep(self) -> None:
        """A look that came from --look and was never touched stays for this run only."""
        if self._marks:
            self._preferences.change_together(settings_for(self.look))

    def undo(self, floor: int = 0) -> None:
        """One step, unless only `floor` changes are left."""
        if self.changes > floor:
            self.go_back_to(self.changes - 1)
        else:
            self.feedback.refuse("There is no change to undo")

    def go_back_to(self, changes: int) -> None:
        if changes < self.changes:
            self._preferences.return_to(self._marks[changes])
            del self._marks[changes:]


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
