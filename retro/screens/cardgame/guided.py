"""A card game's guided deal. After its last step, the player can play on freely."""

from collections.abc import Sequence
from typing import Any

from retro.screens.cardgame.decor import Decor
from retro.screens.cardgame.keys import TableKeys
from retro.screens.cardgame.marks import paint_move
from retro.screens.cardgame.table import Table
from retro.screens.common.guide import KIND_WORD, Guide, scratch_files
from retro.screens.framework.app import App
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.framework.open_request import OpenRequest
from retro.screens.widgets.bars import Message

# The table's keys that lead to other games, or to records that a guided deal doesn't have.
_LEFT_OUT = {"F1", "F2", "F3", "F4", "F6", "F7", "F8", "F10", "L", "M", "Q", "S", "V"}


class GuidedTable(Table[Any, Any]):
    def __init__(self, app: App, decor: Decor) -> None:
        self._guide = guide = Guide(decor.card_game.entry)
        request = OpenRequest(guide.deal, options=(*guide.options, "standard"))
        super().__init__(app, lambda: decor, request, scratch_files())
        if guide.earlier:
            app.finish_animation()
            self.session.play(*guide.earlier)
        guide.lay_out(self.session.position, self._card_game.with_forced_moves)
        self._play.objection = self._objection

    @property
    def _made(self) -> int:
        assert self.session.history
        return self.session.history.made

    def _objection(self, moves: Sequence[Any]) -> str:
        if self._guide.allows(self._made, moves):
            return ""
        would = self._card_game.words(self.session.position, self._guide.due(self._made)).would
        return f"{KIND_WORD} {would[0].upper()}{would[1:]}."

    def _keys(self) -> TableKeys:
        """Undo and hints wait until the guide is over, since they would lead off its line."""
        unwanted = _LEFT_OUT | ({"U", "R"} if self._made <= len(self._guide.earlier) else set())
        if self._guide.due(self._made) is not None:
            unwanted |= {"H", "C"}
        leave = Binding(("Q", "F10", "ESC"), self.close, "Q", "Leave")
        keys = super()._keys()
        listed, buttons = (
            [key for key in each if not (key.label in unwanted and key.text)]
            for each in (keys.listed, keys.buttons)
        )
        return TableKeys([*listed, leave], [*buttons, leave], [], [[leave]])

    def _title_mark(self) -> str:
        return self._guide.progress(self._made)

    def _standing_message(self) -> Message:
        if self._guide.due(self._made) is None and (
            message := self._play.standing_message() if self.session.playing else None
        ):
            return message
        return Message(self._guide.sentence(self._made), "hint")

    def _paint_in_play(self, canvas: Canvas) -> None:
        super()._paint_in_play(canvas)
        due = self._guide.due(self._made)
        if due is not None and not self.app.animation and not self._play.is_holding:
            paint_move(canvas, self._card_game, self.session.position, due, with_pointer=False)
