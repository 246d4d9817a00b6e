"""Osmosis's rules, positions, scoring and notation."""

from typing import Final, Literal, NamedTuple, TypeAlias

from retro.engine.cards import PACK, RANK_NAMES, Card, shuffled_pack
from retro.engine.errors import IllegalMoveError, MalformedError
from retro.engine.waste import why_no_redeal

PACKETS = 4
PACKET_SIZE = 4
ROWS = 4
CARDS_A_DEAL = 3
CARD_POINTS = 75

# A move is the card to play, DEAL, or REDEAL to turn the waste over.
Move: TypeAlias = Card | Literal["D", "R"]
DEAL: Final = "D"
REDEAL: Final = "R"


def format_move(move: Move) -> str:
    """A card such as `5H`, `D` for a deal and `R` for turning the waste over."""
    return str(move)


def parse_move(text: str) -> Move:
    """Read what `format_move` writes, in either letter case. Raises MalformedError."""
    spelled = text.strip().upper()
    if spelled == DEAL:
        return DEAL
    if spelled == REDEAL:
        return REDEAL
    try:
        return Card.parse(spelled)
    except MalformedError:
        raise MalformedError(
            f"malformed move {text[:30]!r} (a move is a card such as 5H, or D or R)"
        ) from None


class Position(NamedTuple):
    """Packets and the waste have their top card last; the deck is in drawing order.

    There are always four rows, each sorted by rank, and empty until it is begun.
    """

    packets: tuple[tuple[Card, ...], ...]
    rows: tuple[tuple[Card, ...], ...]
    waste: tuple[Card, ...]
    deck: tuple[Card, ...]
    base_rank: int  # The rank that begins a row.
    redealt: bool = False

    @property
    def cards_placed(self) -> int:
        return sum(map(len, self.rows))

    @property
    def score(self) -> int:
        return CARD_POINTS * self.cards_placed

    @property
    def won(self) -> bool:
        return self.cards_placed == len(PACK)

    @property
    def deck_seen(self) -> bool:
        return self.redealt or not self.deck

    @property
    def stuck(self) -> bool:
        """Whether no card can ever be played again, which is also so when the game is won.

        It is False until the whole deck has been seen, so that it gives nothing away.
        """
        if not self.deck_seen:
            return False
        # The rest of this pass, and then a whole one. Every later pass would be the same.
        coming = (*_dealt_on_top(self.deck), *_dealt_on_top(self.waste + self.deck))
        return all(self.row_for(card) is None for card in (*self.free_cards(), *coming))

    @property
    def deal_move(self) -> Move:
        """What asking for cards means now: DEAL, or REDEAL when the deck is empty."""
        return DEAL if self.deck else REDEAL

    def free_cards(self) -> list[Card]:
        """The top cards of the packets, and then of the waste."""
        return [pile[-1] for pile in (*self.packets, self.waste) if pile]

    def row_of_suit(self, suit: str) -> int | None:
        """The row, counted from 0, that this suit has begun."""
        for number, row in enumerate(self.rows):
            if row and row[0].suit == suit:
                return number
        return None

    def row_for(self, card: Card) -> int | None:
        """The row, counted from 0, that would take this card now if it were free."""
        number = self.row_of_suit(card.suit)
        if number is None:
            return self.rows.index(()) if card.rank == self.base_rank else None
        if number == 0 or any(above.rank == card.rank for above in self.rows[number - 1]):
            return number
        return None

    def legal_moves(self) -> list[Move]:
        moves = (*self.free_cards(), self.deal_move)
        return [move for move in moves if self.refusal(move) is None]

    def refusal(self, move: Move) -> str | None:
        """Why the move is illegal, or None if it is legal. The one judge of legality."""
        if self.won:
            return "All the cards are in their rows"
        if move == DEAL:
            return None if self.deck else "The deck is empty"
        if move == REDEAL:
            return why_no_redeal(self.deck, self.waste)
        if move not in self.free_cards():
            return self._why_not_free(move)
        return self._why_no_row(move) if self.row_for(move) is None else None

    def _why_not_free(self, card: Card) -> str:
        if card in self.deck:
            return f"{card.name} is still in the deck"
        if card in self.waste:
            return f"{card.name} is not on top of the waste"
        if any(card in packet for packet in self.packets):
            return f"{card.name} is not on top of its packet"
        return f"{card.name} is already in its row"

    def _why_no_row(self, card: Card) -> str:
        number = self.row_of_suit(card.suit)
        if number is None:
            return f"{card.name} has no row yet, and only {RANK_NAMES[self.base_rank]} begins one"
        awaited = Card(card.rank, self.rows[number - 1][0].suit)
        return f"{card.name} must wait until {awaited.name} is in the row above"

    def play(self, move: Move) -> "Position":
        """The position after a move. Raises IllegalMoveError."""
        if reason := self.refusal(move):
            raise IllegalMoveError(reason)
        if move == DEAL:
            waste = self.waste + self.deck[:CARDS_A_DEAL]
            return self._replace(waste=waste, deck=self.deck[CARDS_A_DEAL:])
        if move == REDEAL:
            return self._replace(waste=(), deck=self.waste, redealt=True)
        taker = self.row_for(move)
        return self._replace(
            packets=tuple(_without(move, packet) for packet in self.packets),
            rows=tuple(
                tuple(sorted((*row, move))) if number == taker else row
                for number, row in enumerate(self.rows)
            ),
            waste=_without(move, self.waste),
        )


def _without(card: Card, pile: tuple[Card, ...]) -> tuple[Card, ...]:
    return pile[:-1] if pile and pile[-1] == card else pile


def _dealt_on_top(deck: tuple[Card, ...]) -> tuple[Card, ...]:
    """The cards that dealing all of this deck would bring to the top of the waste."""
    return deck[CARDS_A_DEAL - 1 :: CARDS_A_DEAL] + deck[-1:]


def deal(number: int) -> Position:
    """The opening position of a numbered deal."""
    cards = shuffled_pack(number)
    in_packets = PACKETS * PACKET_SIZE
    first = cards[in_packets]
    return Position(
        packets=tuple(cards[packet:in_packets:PACKETS] for packet in range(PACKETS)),
        rows=((first,), (), (), ()),
        waste=(),
        deck=cards[in_packets + 1 :],
        base_rank=first.rank,
    )


def format_layout(position: Position) -> str:
    """The deck, any waste and the begun rows, then one packet a line, top card last."""
    lines: list[tuple[Card | str, ...]] = [("Deck:", *position.deck)]
    if position.waste:
        lines.append(("Waste:", *position.waste))
    lines += [(f"Row {number}:", *row) for number, row in enumerate(position.rows, 1) if row]
    lines += [packet or ("--",) for packet in position.packets]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)
