"""Klondike's rules, positions, scoring and notation."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

from retro.engine.cards import KING, PACK, SUIT_LETTERS, Card, shuffled_pack
from retro.engine.columns import (
    CELL,
    HOME,
    NONE_HOME,
    WIN_POINTS,
    Column,
    Homes,
    Transfer,
    alternates,
    find,
    home_rank,
    is_next_home,
    other_color_home,
    parse_transfer,
    score_of,
    why_not_home,
    why_not_on,
    with_home,
)
from retro.engine.errors import IllegalMoveError, MalformedError
from retro.engine.klondike.outline import COLUMNS as COLUMNS
from retro.engine.klondike.outline import Deal
from retro.engine.waste import why_no_redeal

DRAWS = (1, 3)

# REDEAL turns the waste over.
Move: TypeAlias = Transfer | Literal["D", "R"]
DEAL: Final = "D"
REDEAL: Final = "R"


class Rules(NamedTuple):
    """`draw` is how many cards a deal turns: 1 or 3."""

    draw: int = 1


STANDARD_RULES = Rules()


def format_move(move: Move) -> str:
    """As in `5H-3` and `5H-Home`, `D` for a deal and `R` for turning the waste over."""
    return str(move)


def parse_move(text: str) -> Move:
    """Read what `format_move` writes, in either letter case. Raises MalformedError."""
    spelled = text.strip().upper()
    if spelled == DEAL:
        return DEAL
    return REDEAL if spelled == REDEAL else parse_transfer(text, COLUMNS, (HOME,))


class Position(NamedTuple):
    """Each column is its `hidden` cards, and on them those in `columns`, with the free card last.

    The waste has its top card last, and the deck is in drawing order. `homes` counts the clubs,
    diamonds, hearts and spades.
    """

    hidden: tuple[Column, ...]
    columns: tuple[Column, ...]
    deck: tuple[Card, ...]
    waste: tuple[Card, ...] = ()
    homes: Homes = NONE_HOME
    rules: Rules = STANDARD_RULES
    redealt: bool = False
    moves_made: int = 0

    @property
    def score(self) -> int:
        return score_of(self.homes, self.moves_made)

    @property
    def won(self) -> bool:
        return sum(self.homes) == len(PACK)

    @property
    def stuck(self) -> bool:
        """Whether it is won, or its few moves only go round in circles.

        It is False until the whole deck has been seen, so that it gives nothing away.
        """
        return self.won or ((self.redealt or not self.deck) and _is_circling(self))

    @property
    def deal_move(self) -> Move:
        """What asking for cards means now: DEAL, or REDEAL when the deck is empty."""
        return DEAL if self.deck else REDEAL

    def free_cards(self) -> list[Card]:
        """The last card of each column, and then the top of the waste."""
        return [pile[-1] for pile in (*self.columns, self.waste) if pile]

    def home_cards(self) -> list[Card]:
        """The top card of each home."""
        return [
            Card(rank, suit) for rank, suit in zip(self.homes, SUIT_LETTERS, strict=True) if rank
        ]

    def cards_to_come(self) -> list[Card]:
        """Those that are on top of the waste, or that dealing would bring there."""
        draw, whole = self.rules.draw, self.waste + self.deck
        tops = (
            *self.waste[-1:],
            *self.deck[draw - 1 :: draw],
            *whole[-1:],
            *whole[draw - 1 :: draw],
        )
        return list(dict.fromkeys(tops))

    def is_spare(self, card: Card) -> bool:
        """Of a card that can go home: whether no card can ever need to lie on it.

        One that comes back from home may need it too, to hold a card of this one's colour.
        """
        if self.rules.draw > 1 and card in self.waste:  # Taking it changes what later deals show.
            return False
        same_color = self.homes[-1 - SUIT_LETTERS.index(card.suit)]
        return card.rank <= max(2, min(other_color_home(self.homes, card) + 1, same_color + 3))

    def moves_of(self, card: Card) -> list[Transfer]:
        """Where a card would fit, if it were free to move."""
        moves = [Transfer(card, HOME)] if is_next_home(self.homes, card) else []
        for number, column in enumerate(self.columns, 1):
            if alternates(card, column[-1]) if column else card.rank == KING:
                moves.append(Transfer(card, number))
        return moves

    def legal_moves(self) -> list[Move]:
        cards = (
            *(c for column in self.columns for c in column),
            *self.waste[-1:],
            *self.home_cards(),
        )
        moves = (*(move for card in cards for move in self.moves_of(card)), self.deal_move)
        return [move for move in moves if self.refusal(move) is None]

    def refusal(self, move: Move) -> str | None:
        """Why the move is illegal, or None if it is legal. The one judge of legality."""
        if self.won:
            return "All the cards are home"
        if move == DEAL:
            return None if self.deck else "The deck is empty"
        if move == REDEAL:
            return why_no_redeal(self.deck, self.waste)
        card, to = move
        source, run = find(self.columns, card)
        is_home = card.rank == home_rank(self.homes, card.suit)
        if source < 0 and not is_home and (card,) != self.waste[-1:]:
            return f"{card.name} is not free to move"
        if to == HOME:
            if is_home or len(run) > 1:
                return f"{card.name} {'is home already' if is_home else 'has cards on it'}"
            return why_not_home(self.homes, card)
        if to == CELL or not 1 <= to <= COLUMNS:
            return "Klondike has no cells" if to == CELL else f"There is no column {to}"
        if to == source + 1:
            return f"{card.name} is in that column already"
        if column := self.columns[to - 1]:
            return None if alternates(card, column[-1]) else why_not_on(card, column[-1])
        return None if card.rank == KING else "Only a King fills an empty column"

    def play(self, move: Move) -> "Position":
        """The position after a move. Raises IllegalMoveError."""
        if reason := self.refusal(move):
            raise IllegalMoveError(reason)
        after = self._replace(moves_made=min(self.moves_made + 1, WIN_POINTS))
        if move == DEAL:
            draw = self.rules.draw
            return after._replace(waste=self.waste + self.deck[:draw], deck=self.deck[draw:])
        if move == REDEAL:
            return after._replace(waste=(), deck=self.waste, redealt=True)
        card, to = move
        hidden, columns, waste, homes = (
            list(self.hidden),
            list(self.columns),
            self.waste,
            self.homes,
        )
        source, run = find(columns, card)
        if source >= 0:
            columns[source] = columns[source][: -len(run)]
            if not columns[source]:
                columns[source], hidden[source] = hidden[source][-1:], hidden[source][:-1]
        elif card in waste:
            waste = waste[:-1]
        else:
            homes = with_home(homes, card.suit, card.rank - 1)
        if isinstance(to, int):
            columns[to - 1] += run
        else:
            homes = with_home(homes, card.suit, card.rank)
        return after._replace(
            hidden=tuple(hidden), columns=tuple(columns), waste=waste, homes=homes
        )


@lru_cache(maxsize=8)
def _is_circling(position: Position) -> bool:
    return Deal(position, position.rules.draw).only_circles()


def deal(number: int, rules: Rules = STANDARD_RULES) -> Position:
    """The opening position of a numbered deal. Raises MalformedError."""
    if rules.draw not in DRAWS:
        raise MalformedError(f"a deal draws 1 card or 3, not {rules.draw!r}")
    cards = iter(shuffled_pack(number))
    piles: list[Column] = [()] * COLUMNS
    for lowest in (*range(1, COLUMNS), 0):
        for column in reversed(range(lowest, COLUMNS)):
            piles[column] += (next(cards),)
    hidden, columns = (tuple(pile[part] for pile in piles) for part in (slice(-1), slice(-1, None)))
    return Position(hidden, columns, tuple(cards), rules=rules)


def format_layout(position: Position) -> str:
    """The deck, any waste and homes, then one column a line. A hidden card is in angle brackets."""
    lines: list[tuple[Card | str, ...]] = [("Deck:", *position.deck)]
    if position.waste:
        lines.append(("Waste:", *position.waste))
    if any(position.homes):
        lines.append(("Home:", *position.home_cards()))
    for hidden, column in zip(position.hidden, position.columns, strict=True):
        lines.append((*(f"<{card}>" for card in hidden), *column) or ("--",))
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)
