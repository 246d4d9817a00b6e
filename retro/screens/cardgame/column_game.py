"""A card game whose cards move in runs between columns, and end on four homes.

Its moves are `Transfer`s. It says where its piles lie, and picking, dragging and words follow.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from retro.engine.cards import PACK, SUIT_LETTERS, SUIT_SYMBOLS, Card
from retro.engine.columns import (
    CELL,
    HOME,
    WIN_POINTS,
    Column,
    Homes,
    Homing,
    Transfer,
    automatic_moves,
    find,
    finishing_moves,
    home_rank,
)
from retro.engine.history import History
from retro.screens.art.scenes import Scene, paint_framed_scene
from retro.screens.cardgame.fans import top_and_columns
from retro.screens.cardgame.game import (
    DECK,
    CardGame,
    Controls,
    Pick,
    Position,
    TableView,
    Terms,
    Words,
)
from retro.screens.cardgame.layout import Spot, usual_panels
from retro.screens.cardgame.places import paint_place
from retro.screens.cards.flight import Lying, extent, run_from
from retro.screens.cards.sizes import CARD_HEIGHT, CARD_WIDTH, foot_of
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.widgets.banner import BANNER_ROWS, paint_banner
from retro.textmode.cells import EIGHTY_COLUMNS
from retro.textmode.geometry import REST, Rect

# A column's spot is its number. After the game's other piles come the homes, each suit's place
# among them, and a spot for each card.
HOMES, _FIRST_SUIT, _FIRST_CARD = 20, 30, 100
# For asking what a pile holds, which is the same on every screen.
_ANY_SCREEN = EIGHTY_COLUMNS
_CARD_SPOTS = {card: spot for spot, card in enumerate(PACK, _FIRST_CARD)}


class ColumnPosition(Position, Homing, Protocol):
    @property
    def columns(self) -> tuple[Column, ...]: ...

    @property
    def moves_made(self) -> int: ...


C = TypeVar("C", bound=ColumnPosition)


class Pile(NamedTuple):
    name: str
    key: str
    # Where a move to it goes. None is for a pile that takes no card.
    to: int | Literal["Cell", "Home"] | None
    # All its room. Its first card lies at the top.
    room: Rect
    lying: list[Lying]
    # The cards that can be picked from it, those that would take most with them first.
    cards: Sequence[Card]


def _home_places(room: Rect) -> list[Rect]:
    places = room.grid(len(SUIT_LETTERS), room.height)
    return [place.sized(min(place.width, CARD_WIDTH), place.height) for place in places]


def homes_pile(homes: Homes, room: Rect) -> Pile:
    """Low cards come first, which is the order that they fly in. Only a top card is spoken of."""
    places = dict(zip(SUIT_LETTERS, _home_places(room), strict=True))
    lying = [
        Lying(card, places[card.suit], pile="Home" if card.rank == top else "")
        for card in PACK
        if card.rank <= (top := home_rank(homes, card.suit))
    ]
    return Pile("Home", "0", HOME, room, lying, [each.card for each in lying if each.pile])


def paint_finale(canvas: Canvas, name: str, progress: float) -> Scene:
    """The game's picture where the columns were, and the words of the win over it."""
    room = top_and_columns(usual_panels(canvas.bounds).field, canvas.bounds.narrow)[1]
    words, picture = room.split_rows(BANNER_ROWS, REST)
    if progress > 0.5:
        paint_banner(canvas, words)
    return paint_framed_scene(canvas, picture, name)


class ColumnGame(CardGame[C, Any]):
    colors_count = True
    terms = Terms(
        drop_it="Drop it on a column or a home",
        no_moves="No useful move is left",
        best_of_a_loss="you can't win",
    )
    scores = {"S": range(0, 1001, 10)}
    # For the panel: the keys of its piles, and what they are.
    key_lines: Sequence[tuple[str, str]]

    def __init__(self) -> None:
        self._piles = lru_cache(maxsize=4)(self.piles)
        self._transfers = lru_cache(maxsize=2)(self._worthwhile_moves)
        self._finish = lru_cache(maxsize=2)(finishing_moves)

    def piles(self, position: C, bounds: Rect, reviewing: bool) -> Mapping[int, Pile]:
        """By their spots, with the homes last."""
        raise NotImplementedError

    def _pile_at(self, position: C, spot: int) -> tuple[int, Pile]:
        """The pile that a spot is, or is within. It has no true place on the screen."""
        piles = self._piles(position, _ANY_SCREEN, False)
        if spot >= _FIRST_CARD:
            card = PACK[spot - _FIRST_CARD]
            spot = next(at for at, pile in piles.items() if card in pile.cards)
        spot = HOMES if spot >= _FIRST_SUIT else spot
        return spot, piles[spot]

    def _cards_at(self, position: C, spot: int) -> Sequence[Card]:
        if spot >= _FIRST_CARD:
            return [PACK[spot - _FIRST_CARD]]
        cards = self._pile_at(position, spot)[1].cards
        suit = SUIT_LETTERS[spot - _FIRST_SUIT] if spot >= _FIRST_SUIT else None
        return [card for card in cards if suit in (None, card.suit)]

    def _worthwhile_moves(self, position: C) -> list[Transfer]:
        """The most obvious first. A column that only moves over to an empty one is left out."""
        ranked = []
        for move in position.legal_moves():
            if isinstance(move, Transfer):
                source, run = find(position.columns, move.card)
                if isinstance(move.to, str):
                    ranked.append((0 if move.to == HOME else 3, 0, move))
                elif position.columns[move.to - 1]:
                    ranked.append((1, -len(run), move))
                elif source < 0 or not self.is_whole_column(position, source, run):
                    ranked.append((2 if len(run) > 1 else 4, -len(run), move))
        return [move for *_, move in sorted(ranked, key=lambda each: each[:2])]

    def is_whole_column(self, position: C, column: int, run: Column) -> bool:
        return run == position.columns[column]

    def _moves_from(self, position: C, spot: int) -> list[Transfer]:
        cards = self._cards_at(position, spot)
        return [move for move in self._transfers(position) if move.card in cards]

    def place(self, position: C, view: TableView) -> list[Lying]:
        piles = self._piles(position, view.bounds, view.reviewing).values()
        # The columns are dealt row by row.
        rows = (each for pile in piles for each in enumerate(pile.lying) if each[1].fanned)
        others = (lying for pile in piles for lying in pile.lying if not lying.fanned)
        return [*(lying for _, lying in sorted(rows, key=lambda each: each[0])), *others]

    def spots(self, position: C, bounds: Rect) -> Mapping[int, Spot]:
        return self._spots_in(position, self._piles(position, bounds, False))

    def spots_in_review(self, position: C, bounds: Rect) -> Mapping[int, Spot]:
        return self._spots_in(position, self._piles(position, bounds, True))

    def _spots_in(self, position: C, piles: Mapping[int, Pile]) -> Mapping[int, Spot]:
        spots, cards = {}, {}
        for number, pile in piles.items():
            spots[number] = spot = self._pile_spot(position, number, pile)
            for lying in pile.lying if isinstance(pile.to, int) else ():
                if lying.face_up:
                    run = extent(run_from(lying, pile.lying))
                    cards[_CARD_SPOTS[lying.card]] = Spot(
                        lying.area, spot.mark, None, "", number, run
                    )
        for number, place in enumerate(_home_places(spots[HOMES].area), _FIRST_SUIT):
            cards[number] = Spot(place, foot_of(place), within=HOMES)
        return spots | cards

    def _pile_spot(self, position: C, number: int, pile: Pile) -> Spot:
        if not isinstance(pile.to, int):
            foot = foot_of(pile.room)
            key_cell = foot.after(foot.width // 2 - 1) if pile.to == HOME else foot
            return Spot(pile.room, key_cell.after(1).sized(2), key_cell, pile.name)
        head = pile.room.moved(0, -1).centered(3).row(0)
        area = pile.lying[-1].area if pile.lying else pile.room.sized(pile.room.width, CARD_HEIGHT)
        movers = {move.card for move in self._moves_from(position, number)}
        first = next((lying for lying in pile.lying if lying.card in movers), None)
        run = extent(run_from(first, pile.lying)) if first else None
        return Spot(area, head.after(1), head, pile.name, run=run, zone=pile.room)

    def pick(self, position: C, spot: int, held: int | None) -> Pick[Any]:
        if held is None:
            return self._take(position, spot)
        (source, _), (target, pile) = self._pile_at(position, held), self._pile_at(position, spot)
        if source != target:
            return self._put(position, self._cards_at(position, held), pile)
        if spot == target:
            return Pick(moves=self._take(position, held).obvious)
        return self._take(position, spot)

    def _take(self, position: C, spot: int) -> Pick[Any]:
        cards, moves = self._cards_at(position, spot), self._moves_from(position, spot)
        if moves:
            would = self.words(position, moves[0]).would
            prompt = f"Where to? Pick it again to {would}."
            return Pick(held=spot, prompt=prompt, obvious=(moves[0],))
        if not cards:
            return Pick(refusal=f"{self._pile_at(position, spot)[1].name} is empty")
        return Pick(refusal=self.why_stays(position, cards[-1]))

    def why_stays(self, position: C, card: Card) -> str:
        """For a card that has no move."""
        return f"{card.name} has nowhere to go"

    def _put(self, position: C, cards: Sequence[Card], pile: Pile) -> Pick[Any]:
        """The longest run that can go there. If none can, the likeliest is tried, to say why."""
        if pile.to is None:
            return Pick(refusal=f"{pile.name} takes no cards")
        if pile.to == CELL and pile.cards:
            return Pick(refusal=f"{pile.name} has {pile.cards[0].name} in it")
        moves = [Transfer(card, pile.to) for card in cards]
        legal = [move for move in moves if position.refusal(move) is None]
        under = pile.cards[-1].rank if pile.cards and isinstance(pile.to, int) else 0
        likely = [move for move in reversed(moves) if move.card.rank == under - 1]
        return Pick(moves=((*legal, *likely, moves[-1])[0],))

    def drop(self, position: C, spot: int, onto: int | None) -> Pick[Any]:
        if spot == DECK or onto is None or onto == DECK:
            return super().drop(position, spot, onto)
        return self._put(position, self._cards_at(position, spot), self._pile_at(position, onto)[1])

    def partners(self, position: C, held: int) -> list[int]:
        targets = (self._target(position, move) for move in self._moves_from(position, held))
        return list(dict.fromkeys(targets))

    def _target(self, position: C, move: Transfer) -> int:
        if move.to == HOME:
            return _FIRST_SUIT + SUIT_LETTERS.index(move.card.suit)
        piles = self._piles(position, _ANY_SCREEN, False).items()
        return next(
            at for at, pile in piles if pile.to == move.to and not (move.to == CELL and pile.cards)
        )

    def _spot_of(self, position: C, card: Card) -> int:
        number, pile = self._pile_at(position, _CARD_SPOTS[card])
        if pile.to == HOME:
            return _FIRST_SUIT + SUIT_LETTERS.index(card.suit)
        return _CARD_SPOTS[card] if isinstance(pile.to, int) else number

    def spots_of(self, position: C, move: Any) -> list[int]:
        if not isinstance(move, Transfer):
            return [DECK]
        return [self._spot_of(position, move.card), self._target(position, move)]

    def pointer_after(self, before: C, move: Any, after: C, pointer: int) -> int:
        """It stays where the card came from, since what that uncovered is the next to look at."""
        if not isinstance(move, Transfer):
            return pointer
        return self._pile_at(before, _CARD_SPOTS[move.card])[0]

    def words(self, position: C, move: Any) -> Words:
        name = move.card.name
        is_run = len(find(position.columns, move.card)[1]) > 1
        can = f"with {name} can go" if is_run else "can go"
        if move.to == HOME:
            return Words(f"send {name} home", f"sent {name} home", can=f"{can} home")
        if move.to == CELL:
            where = "in a cell"
        elif column := position.columns[move.to - 1]:
            where = f"on {column[-1].name}"
        else:
            where = f"in column {move.to}"
        return Words(f"put {name} {where}", f"put {name} {where}", can=f"{can} {where}")

    def worn_keys(self, position: C, held: int | None) -> Mapping[int, str]:
        return {at: pile.key for at, pile in self._piles(position, _ANY_SCREEN, False).items()}

    def own_keys(self, position: C, controls: Controls[Any]) -> list[Binding]:
        explain = "Type where from, and then where to. One key twice makes the obvious move."
        keys = [Binding((), partial(controls.say, explain), *line) for line in self.key_lines]
        if controls.held is not None:
            other = partial(self._hold_another, position, controls)
            keys.append(Binding("BACKSPACE", other, "Bksp", "Fewer Cards", place="help"))
        return keys

    def _hold_another(self, position: C, controls: Controls[Any]) -> None:
        """The next card of the held pile that has a move, for when the keys alone can't say."""
        assert controls.held is not None
        number, pile = self._pile_at(position, controls.held)
        movers = {move.card for move in self._moves_from(position, number)}
        spots = [self._spot_of(position, card) for card in pile.cards if card in movers]
        at = spots.index(controls.held) if controls.held in spots else 0
        controls.follow(self._take(position, spots[(at + 1) % len(spots)]))

    def with_forced_moves(self, position: C, moves: Sequence[Any]) -> Sequence[Any]:
        """A card that the player has just brought back from home is left where it is."""
        last = moves[-1]
        came_back = isinstance(last, Transfer) and last.card.rank == home_rank(
            position.homes, last.card.suit
        )
        after = History[C, Any](position, moves).position
        return [*moves, *automatic_moves(after, but=last.card if came_back else None)]

    def finishing_moves(self, position: C) -> Sequence[Any]:
        return self._finish(position)

    def figures(self, position: C) -> list[str]:
        return [f"Moves {position.moves_made}{'+' * (position.moves_made == WIN_POINTS)}"]

    def paint_pointer(self, canvas: Canvas, spot: Spot) -> None:
        canvas.text(spot.mark, "↓↓" if spot.mark.y < spot.area.y else "↑↑", "pointer")

    def paint_cloth(self, canvas: Canvas, position: C, view: TableView) -> None:
        for pile in self._piles(position, view.bounds, view.reviewing).values():
            if pile.to == HOME:
                homes = zip(_home_places(pile.room), SUIT_SYMBOLS, position.homes, strict=True)
                for place, suit, count in homes:
                    paint_place(canvas, place, "" if count else suit)
            elif not position.won and not isinstance(pile.to, int):
                paint_place(canvas, pile.room)
            elif not position.won and not pile.cards:
                paint_place(canvas, pile.room.sized(pile.room.width - 1, CARD_HEIGHT))
