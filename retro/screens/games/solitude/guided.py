"""Solitude's guided deal. After its last step, the player can play on freely."""

from retro.engine.solitude.rules import Move
from retro.games import GAMES
from retro.screens.common.guide import KIND_WORD, Guide, scratch_files
from retro.screens.framework.app import App
from retro.screens.framework.layer import Binding
from retro.screens.framework.open_request import OpenRequest
from retro.screens.games.solitude.main import Solitude
from retro.screens.widgets.bars import Message


class GuidedSolitude(Solitude):
    def __init__(self, app: App) -> None:
        self._guide = Guide(GAMES["solitude"])
        super().__init__(app, OpenRequest(self._guide.deal, "normal"), scratch_files())
        self._guide.lay_out(self.session.position, lambda _, moves: moves)

    def bindings(self) -> list[Binding]:
        """It has no menus, since those lead to other games."""
        leave = Binding(("Q", "F10"), self.close, "Q", "Leave Guide", button="Leave")
        if self.session.position.won:
            return [leave]
        is_over = self._guide.due(self.session.history.made) is None
        others = [
            key
            for key in super().bindings()
            if not any(chord in ("M", "F10") or chord.startswith("ALT-") for chord in key.chords)
            if is_over or "H" not in key.chords
        ]
        return [*others, leave._replace(label="") if self._picker.highlight else leave]

    def _open_menu(self, menu: int) -> None:
        self._feedback.say("The menus are there once you have left the guide.")

    def _title_mark(self) -> str:
        return self._guide.progress(self.session.history.made)

    def _standing_message(self) -> Message:
        if self.session.position.won or self._assistance.message():
            return super()._standing_message()
        return Message(self._guide.sentence(self.session.history.made), "hint")

    def _attempt(self, *moves: Move) -> None:
        made = self.session.history.made
        if self.session.position.refusal(moves[0]) or self._guide.allows(made, moves):
            super()._attempt(*moves)
        else:
            due = self._guide.due(made)
            self._feedback.say(f"{KIND_WORD} Move from stack {str(due)[0]}.")
