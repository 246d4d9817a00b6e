"""Pyramid's rules, positions, scoring and notation."""

from itertools import combinations, pairwise
from typing import Final, Literal, NamedTuple, TypeAlias

from retro.engine.cards import KING, RANK_NAMES, Card, shuffled_pack
from retro.engine.errors import IllegalMoveError, MalformedError

# Places are numbered from the apex down, and from left to right.
ROWS = tuple(range(row * (row + 1) // 2, (row + 1) * (row + 2) // 2) for row in range(7))
PLACES = 28
# For each place, the two places whose cards lie on it. The bottom row has none.
COVERED_BY: tuple[tuple[int, ...], ...] = (
    *(below for row in ROWS[1:] for below in pairwise(row)),
    *(() for _ in ROWS[-1]),
)
PAIR_TOTAL = 13
# What a card scores on each pass through the deck. Later passes score as the last of these.
CARD_POINTS = (10, 8, 6, 4, 2)

# A move is the cards to remove (a King, or a pair in either order), DEAL or REDEAL.
Move: TypeAlias = tuple[Card, ...] | Literal["D", "R"]
DEAL: Final = "D"
REDEAL: Final = "R"


def removal(*cards: Card) -> Move:
    """The move that removes these cards. The lower comes first, so that equal moves are equal."""
    return tuple(sorted(cards))


def format_move(move: Move) -> str:
    """`KS` for a King, `5H+8C` for a pair, `D` for a deal and `R` for a redeal."""
    return move if isinstance(move, str) else "+".join(map(str, sorted(move)))


def parse_move(text: str) -> Move:
    """Read what `format_move` writes, in either letter case and order. Raises MalformedError."""
    spelled = text.strip().upper()
    if spelled == DEAL:
        return DEAL
    if spelled == REDEAL:
        return REDEAL
    try:
        return removal(*(Card.parse(card.strip()) for card in spelled.split("+", 1)))
    except MalformedError:
        raise MalformedError(
            f"malformed move {text[:30]!r} (a move is like KS or 5H+8C, or is D or R)"
        ) from None


def card_points(pass_number: int) -> int:
    """What a card scores on this pass through the deck, counted from 1."""
    return CARD_POINTS[min(pass_number, len(CARD_POINTS)) - 1]


class Rules(NamedTuple):
    """`face_up` says whether the player sees the covered cards. It changes no move."""

    redeals: bool = False
    face_up: bool = False


STANDARD_RULES = Rules()


class Position(NamedTuple):
    """A place is None once its card has gone. The waste has its top card last.

    The deck is in drawing order. `stock` is None only when the deck is empty too.
    """

    places: tuple[Card | None, ...]
    stock: Card | None
    waste: tuple[Card, ...]
    deck: tuple[Card, ...]
    rules: Rules = STANDARD_RULES
    pass_number: int = 1
    score: int = 0

    @property
    def card_points(self) -> int:
        """What each card that is removed now scores."""
        return card_points(self.pass_number)

    @property
    def talon(self) -> tuple[Card, ...]:
        """The waste, the stock card and the deck, in the order that a redeal would give."""
        if self.stock is None:
            return self.waste
        return (*self.waste, self.stock, *self.deck)

    @property
    def cards_left(self) -> int:
        return PLACES - self.places.count(None) + len(self.talon)

    @property
    def won(self) -> bool:
        return not self.cards_left

    @property
    def stuck(self) -> bool:
        """Whether no card can ever be removed again, which is also so when the game is won.

        It is False until the whole deck has been seen, so that it gives nothing away.
        """
        if (self.deck and self.pass_number == 1) or self.removals():
            return False
        if not self.rules.redeals:
            return True
        # Dealing round frees each card of the talon, and each two neighbours together.
        talon = self.talon
        wanted = {KING} | {PAIR_TOTAL - card.rank for card in self._free_in_pyramid()}
        if any(card.rank in wanted for card in talon):
            return False
        return all(one.rank + other.rank != PAIR_TOTAL for one, other in pairwise(talon))

    @property
    def deal_move(self) -> Move:
        """What asking for a card means now: DEAL, or REDEAL where that takes its place."""
        return REDEAL if self.rules.redeals and not self.deck else DEAL

    def is_covered(self, place: int) -> bool:
        return any(self.places[below] for below in COVERED_BY[place])

    def _free_in_pyramid(self) -> list[Card]:
        places = enumerate(self.places)
        return [card for place, card in places if card and not self.is_covered(place)]

    def free_cards(self) -> list[Card]:
        """The pyramid's free cards by place, then the stock card, then the top of the waste."""
        stock = [self.stock] if self.stock else []
        return [*self._free_in_pyramid(), *stock, *self.waste[-1:]]

    def partners(self, card: Card) -> list[Card]:
        """The free cards that this one can be removed with now. A King has none."""
        free = self.free_cards()
        if card not in free:
            return []
        return [other for other in free if card.rank + other.rank == PAIR_TOTAL]

    def removals(self) -> list[Move]:
        """The legal moves that remove cards."""
        free = self.free_cards()
        kings = [removal(card) for card in free if card.rank == KING]
        pairs = combinations(free, 2)
        return kings + [removal(a, b) for a, b in pairs if a.rank + b.rank == PAIR_TOTAL]

    def legal_moves(self) -> list[Move]:
        moves = (*self.removals(), self.deal_move)
        return [move for move in moves if self.refusal(move) is None]

    def refusal(self, move: Move) -> str | None:
        """Why the move is illegal, or None if it is legal. The one judge of legality."""
        if self.won:
            return "All the cards are gone"
        if move == DEAL:
            return None if self.deck else "The deck is empty"
        if move == REDEAL:
            return self._redeal_refusal()
        if len(move) not in (1, 2):
            return "Remove a King, or two cards that add up to 13"
        free = self.free_cards()
        for card in move:
            if card not in free:
                return self._why_not_free(card, move)
        return _rank_refusal(move)

    def _redeal_refusal(self) -> str | None:
        if not self.rules.redeals:
            return "Redeals are not allowed in this game"
        if self.deck:
            return "The deck still has cards to deal"
        return None if self.waste else "There is no waste to turn over"

    def _why_not_free(self, card: Card, move: tuple[Card, ...]) -> str:
        if card in self.places:
            for below in COVERED_BY[self.places.index(card)]:
                if (cover := self.places[below]) and cover in move:
                    return f"{cover.name} can't pair with a card that it covers"
            return f"{card.name} is still covered"
        if card in self.waste:
            return f"{card.name} is not on top of the waste"
        if card in self.deck:
            return f"{card.name} is still in the deck"
        return f"{card.name} has already gone"

    def play(self, move: Move) -> "Position":
        """The position after a move. Raises IllegalMoveError."""
        if reason := self.refusal(move):
            raise IllegalMoveError(reason)
        if move == DEAL:
            return self._replace(waste=self.talon[: len(self.waste) + 1])._turn_stock()
        if move == REDEAL:
            turned = self._replace(waste=(), deck=self.talon, pass_number=self.pass_number + 1)
            return turned._turn_stock()
        after = self._replace(
            places=tuple(None if card in move else card for card in self.places),
            waste=tuple(card for card in self.waste if card not in move),
            score=self.score + self.card_points * len(move),
        )
        return after._turn_stock() if self.stock in move else after

    def _turn_stock(self) -> "Position":
        return self._replace(stock=self.deck[0] if self.deck else None, deck=self.deck[1:])


def _rank_refusal(cards: tuple[Card, ...]) -> str | None:
    """Why these one or two free cards can't be removed."""
    total = sum(card.rank for card in cards)
    if total == PAIR_TOTAL:
        return None
    if any(card.rank == KING for card in cards):
        return "A King goes alone"
    first, last = cards[0], cards[-1]
    if first == last:
        return f"{first.name} needs {RANK_NAMES[PAIR_TOTAL - first.rank]} to make 13"
    return f"{first.name} and {last.name} add up to {total}, not 13"


def deal(number: int, rules: Rules = STANDARD_RULES) -> Position:
    """The opening position of a numbered deal."""
    cards = shuffled_pack(number)
    return Position(cards[:PLACES], cards[PLACES], (), cards[PLACES + 1 :], rules)


def format_layout(position: Position) -> str:
    """The deck, the stock card and any waste, then one row a line, with `--` for a gap."""
    lines: list[tuple[Card | str, ...]] = [
        ("Deck:", *position.deck),
        ("Stock:", position.stock or "--"),
    ]
    if position.waste:
        lines.append(("Waste:", *position.waste))
    lines += [tuple(position.places[place] or "--" for place in row) for row in ROWS]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)
