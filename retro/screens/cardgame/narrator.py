"""What a screen reader is told in play: the last step, the pile at the pointer, or the table."""

from typing import Generic

from retro.screens.cardgame import narration
from retro.screens.cardgame.cloth import Cloth
from retro.screens.cardgame.game import CardGame, M, P
from retro.screens.framework.app import App


class Narrator(Generic[P, M]):
    """On a host that announces nothing, it does no work."""

    def __init__(self, app: App, card_game: CardGame[P, M], cloth: Cloth[P, M]) -> None:
        self._card_game, self._cloth = card_game, cloth
        self.is_heard = app.outside.abilities.announces
        self.words = ""

    def arrive(self) -> None:
        if self.is_heard:
            self.words = "T reads the table, and P the pile at the pointer. Tab finds a move."

    def point(self, position: P, spot: int, held: int | None) -> None:
        card_game = self._card_game
        if self.is_heard and (there := self._cloth.spots(position).get(spot)):
            can = (
                "is picked" if spot == held else narration.can_move(card_game, position, spot, held)
            )
            key = card_game.worn_keys(position, held).get(spot, "")
            self.words = narration.about_spot(there, self._cloth.lying(position), can, key)

    def move(self, what: str, before: P, after: P) -> None:
        if self.is_heard:
            was, now = ([*self._cloth.spots(at).values()] for at in (before, after))
            lying = self._cloth.lying
            self.words = f"{what}. {narration.about_change(lying(before), was, lying(after), now)}"

    def read_table(self, position: P) -> None:
        self.words = f"{narration.about_table(self._cloth.lying(position))} Score {position.score}."

    def read_pile(self, position: P, spot: int) -> None:
        cards, here = self._cloth.lying(position), self._cloth.spots(position).get(spot)
        there = narration.cards_at(here, [lying for lying in cards if lying.pile]) if here else []
        self.words = narration.about_pile(there[-1].pile, cards) if there else "No card is there."
