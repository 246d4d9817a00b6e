"""A card table in sentences, for a screen reader.

They are made from the cards as they are drawn, so none can give away a hidden card.
"""

from collections.abc import Sequence
from typing import Any

from retro.engine.cards import Card
from retro.prose import counted
from retro.screens.cardgame.game import CardGame
from retro.screens.cardgame.layout import Spot
from retro.screens.cards.flight import Lying, on_top


def _seen(cards: Sequence[Lying]) -> list[Lying]:
    return [lying for lying in on_top([each for each in cards if each.drawn]) if lying.face_up]


def _name(lying: Lying) -> str:
    return f"{lying.pile}, {lying.card.name}" if lying.pile else lying.card.name


def can_move(card_game: CardGame[Any, Any], position: Any, spot: int, held: int | None) -> str:
    """In words, or "" if it can't."""
    pick = card_game.pick(position, spot, held)
    moves = pick.moves or pick.obvious
    if moves and position.refusal(moves[0]) is None:
        words = card_game.words(position, moves[0])
        return words.can if held is None else f"can {words.would}"
    return "" if pick.held is None else "has a choice"


def about_spot(spot: Spot, cards: Sequence[Lying], can: str, key: str) -> str:
    """As in: Column 3, 4♦, can go on the base, key 3."""
    there = cards_at(spot, _seen(cards))
    what = ", ".join([_name(there[0]), *(lying.card.name for lying in there[1:])]) if there else ""
    parts = [
        what or f"{spot.name}, empty",
        can or "can't move",
        f"key {key}" if key and can else "",
    ]
    return ", ".join(filter(None, parts)) + "."


def cards_at(spot: Spot, cards: Sequence[Lying]) -> list[Lying]:
    """A spot may be a row of places, as the four homes are."""
    _, y, _, height = area = spot.area
    in_row = (each for each in cards if (each.area.y, each.area.height) == (y, height))
    return [each for each in in_row if area.x <= each.area.x <= area.right - each.area.width]


def about_pile(name: str, cards: Sequence[Lying]) -> str:
    """Its cards in the order that they lie, with those that can't be seen only counted."""
    pile = [lying for lying in cards if lying.pile == name and lying.drawn]
    seen = _seen(pile)
    parts = [", ".join(lying.card.name for lying in seen)] if seen else []
    if unseen := len(pile) - len(seen):
        parts.append(counted(unseen, "hidden card"))
    elif pile and pile[0].note:
        parts.append(f"{int(pile[0].note) - 1} more")
    return f"{name}: {' and '.join(parts)}."


def about_table(cards: Sequence[Lying]) -> str:
    names = dict.fromkeys(lying.pile for lying in cards if lying.drawn and lying.pile)
    return " ".join(about_pile(name, cards) for name in names)


def about_change(
    before: Sequence[Lying], was_free: Sequence[Spot], after: Sequence[Lying], free: Sequence[Spot]
) -> str:
    """The cards that have come into sight, or within the pointer's reach."""

    def in_reach(cards: Sequence[Lying], spots: Sequence[Spot]) -> set[Card]:
        areas = {spot.area for spot in spots if spot.within is None}
        return {lying.card for lying in cards if lying.area in areas}

    was, now = _seen(before), _seen(after)
    fresh = {lying.card for lying in now} - {lying.card for lying in was}
    fresh |= in_reach(now, free) - in_reach(was, was_free)
    return " ".join(f"{_name(lying)}." for lying in now if lying.card in fresh)
