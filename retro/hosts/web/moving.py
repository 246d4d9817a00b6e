"""Safari deletes a site's files after seven days without a visit, unless the site is installed.

The installed app has a storage of its own, which starts empty, and nothing of the site's reaches
it but the clipboard. So the site offers to copy the player's files, and the app to paste them.
"""

from typing import Protocol

from retro.errors import RetroError
from retro.games import GAMES
from retro.screens.framework.app import App
from retro.screens.framework.outside import Download
from retro.screens.widgets.dialogs import Alert, Question
from retro.storage.book.saved_games import Status

_TITLE = "Keep Your Games"
_RISK = "This browser can delete your games after seven days without a visit."
# By where the device keeps its apps.
_STEPS = {
    "Home Screen": "Tap Share, and Add to Home Screen.",
    "Dock": "In the File menu, choose Add to Dock.",
}


class Mover(Protocol):
    """page/keeping.js."""

    # Where this page can be installed, as one of _STEPS, or "".
    home: str

    def note_warning(self) -> None:
        """It has been given, and is not to be given again."""

    def copy(self, packed: bytes) -> None:
        """It answers with `Host.answer_moving`."""

    def paste(self) -> None:
        """It answers with `Host.drop`, or failing that with `Host.answer_moving`."""


def _statuses(app: App) -> set[int]:
    books = (game.book(app.files) for game in GAMES.values())
    return {saved.status for book in books for saved in book.recent.saved_games}


class Moving:
    def __init__(self, app: App, mover: Mover) -> None:
        self._app, self._mover = app, mover
        self._warning_is_due = False

    def begin(self, installed: bool) -> None:
        """The page calls this as it starts: in the app, or where a warning has yet to be given."""
        self._warning_is_due = not installed
        self.warn_if_due()
        if installed and _statuses(self._app) <= {Status.DEALT}:
            words = "If you have copied your games in the browser, paste them here."
            paste = "Paste Them", self._mover.paste
            self._app.interrupt(Question(self._app, "Bring Your Games", words, paste))

    def warn_if_due(self) -> None:
        """A player has something to lose once a game has been finished."""
        if not self._warning_is_due or Status.FINISHED not in _statuses(self._app):
            return
        self._warning_is_due = False
        self._mover.note_warning()
        if home := self._mover.home:
            words = f"{_RISK} An app on your {home} keeps them. Copy them for it now?"
            self._app.interrupt(Question(self._app, _TITLE, words, ("Copy Them", self._copy)))
        else:
            self._offer_download(_RISK)

    def answer(self, outcome: str) -> None:
        if outcome == "copied":
            steps = _STEPS[self._mover.home]
            words = f"They are copied. {steps} Then open the app, and choose Paste Them."
            self._app.interrupt(Alert(self._app, _TITLE, words))
        elif outcome == "not copied":
            self._offer_download("The clipboard can't be reached.")
        else:
            words = (
                "No games were pasted. To bring them as a zip, use EXPORT at the DOS prompt in "
                "the browser, and then IMPORT here."
            )
            again = "Paste Again", self._mover.paste
            self._app.interrupt(Question(self._app, "Bring Your Games", words, again))

    def _offer_download(self, why: str) -> None:
        words = f"{why} Download your games as a zip? IMPORT at the DOS prompt takes it in."
        self._app.interrupt(Question(self._app, _TITLE, words, ("Download", self._download)))

    def _copy(self) -> None:
        if download := self._packed():
            self._mover.copy(download.data)

    def _download(self) -> None:
        if download := self._packed():
            self._app.request(download)

    def _packed(self) -> Download | None:
        from retro.transfer.exporting import ZIP_NAME, exported  # zipfile is slow to import.

        try:
            return Download(ZIP_NAME, exported(self._app.files).data)
        except RetroError as error:
            self._app.interrupt(Alert(self._app, _TITLE, str(error)))
            return None
