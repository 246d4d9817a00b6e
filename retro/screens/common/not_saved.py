"""Quitting while something can't be saved."""

from retro.errors import RetroError
from retro.screens.framework.app import App
from retro.screens.framework.layer import Binding
from retro.screens.framework.outside import Download
from retro.screens.widgets.dialogs import Dialog
from retro.textmode import cp437


def hold_if_unsaved(app: App) -> None:
    """If the player has just quit, and that would lose something, ask first."""
    if app.finished and app.guards.on and not isinstance(app.top, NotSaved):
        app.save_all()
        if app.files.failures:
            app.finished = False
            app.push(NotSaved(app))
            app.update()


class NotSaved(Dialog):
    def __init__(self, app: App) -> None:
        words = f"{app.files.unsaved_notice} A zip can keep them, to import later."
        super().__init__(app, "Not Saved", words, 0)
        self._exported = False

    def bindings(self) -> list[Binding]:
        """The keys that quit are not among them, so a doubled one does not answer."""
        export = Binding("X", self._export, "X", "Export")
        words = "Quit" if self._exported else "Quit and Lose Them"
        leave = Binding("Y", self._quit, "Y", words, button="Quit", costly=True)
        stay = Binding(("ESC", "N"), self.close, "Esc", "Stay")
        return [export, leave, stay] if self.app.outside.abilities.quits else [export, stay]

    def _quit(self) -> None:
        self.app.finished = True

    def _export(self) -> None:
        from retro.transfer.exporting import ZIP_NAME, exported  # zipfile is slow to import.

        app = self.app
        try:
            if app.outside.export_elsewhere:
                self.words = f"Your games are in {app.outside.export_elsewhere(app.files)}"
            else:
                app.request(Download(ZIP_NAME, exported(app.files).data))
                self.words = f"Your games are being downloaded, as {ZIP_NAME}"
        except RetroError as error:
            self.words = f"That failed too: {error}. Make some room, and try again."
        else:
            self._exported = True
            self.words += ". Import it once saving works again."
        self.words = "".join(map(cp437.nearest, self.words))
