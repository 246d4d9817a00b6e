"""What Solitude's message line says in play when there is no news: what can be done next."""

from retro.challenges import rival_in
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Action
from retro.screens.games.solitude.homes import home_rule
from retro.screens.games.solitude.session import SolitudeSession
from retro.screens.games.solitude.tile_picker import TilePicker
from retro.screens.widgets.bars import Message


class Guidance:
    """A message that offers to undo or to finish is also the button that does it."""

    def __init__(
        self, app: App, session: SolitudeSession, picker: TilePicker, undo: Action, finish: Action
    ) -> None:
        self._app, self._session, self._picker = app, session, picker
        self._undo, self._finish = undo, finish

    def message(self, can_finish: bool, keyboard_used: bool) -> Message:
        session, tapping = self._session, self._app.tapping
        if not any(True for _ in session.position.legal_moves()):
            if session.unwinnable:
                return Message("No more moves. This game can't be won.", "notice")
            if tapping:
                words = "Tap here to undo one, or Hint to go further back."
            else:
                words = "U undoes one, and H finds where you could still win."
            return Message(f"No more moves. {words}", "notice", self._undo)
        if can_finish:
            how = "Tap here" if tapping else "Press G"
            return Message(f"Every tile can go home. {how} to finish.", "hint", self._finish)
        if (rival := rival_in(session.game.challenge)) and not session.game.line:
            return Message(f"{rival.who} {rival.feat}. Can you do it in fewer?")
        if session.day and not session.game.line and not self._picker.highlight:
            return Message("Three stars for a win. This game can be won.")
        if (left := session.left) and not self._picker.highlight:
            how = "Tap here to bring" if tapping else "U brings"
            return Message(
                f"{how} back the game that you left, {left.title}.", "status", self._undo
            )
        return Message(self._prompt(keyboard_used), "status")

    def _prompt(self, keyboard_used: bool) -> str:
        app = self._app
        if self._picker.highlight and app.pointing:
            return f"Now {'tap' if app.tapping else 'click'} another stack, or a home area."
        if self._picker.flipping:
            return "Which stack is to be flipped?"
        if self._picker.highlight:
            return ""
        if self._session.history.made:
            return home_rule(self._session.position)
        if app.tapping:
            return "Tap a tile, or drag it."
        other_way = "press a stack's letter" if keyboard_used else "choose a stack with ↑ and ↓"
        how = f"Click a tile, or {other_way}."
        if app.bounds.narrow:
            return how
        return f"{how} {app.key_or('Alt-G', 'M')} opens the Game menu."
