"""What a card game hands the table. See docs/architecture.md for how to add one.

A game overrides the methods that raise NotImplementedError. The rest suit most games.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from retro.engine.daily import hashed_deal
from retro.engine.slices import Sliced
from retro.engine.solution import Solution
from retro.engine.verdicts import Choice, Decision, Played, Verdict
from retro.games import Game
from retro.screens.cardgame.layout import Panels, Spot, usual_panels
from retro.screens.cardgame.setup_entries import SetupEntry
from retro.screens.cards.flight import Lying
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.storage.book.card_games import Ruling
from retro.storage.settings import Settings
from retro.textmode.geometry import Rect


class Position(Protocol):
    """What the table needs of a game's `Position`."""

    @property
    def score(self) -> int: ...

    @property
    def won(self) -> bool: ...

    @property
    def stuck(self) -> bool:
        """Whether no move is left that could change the score."""

    def refusal(self, move: Any) -> str | None: ...

    def play(self, move: Any) -> Self: ...


P = TypeVar("P", bound=Position)
M = TypeVar("M")

# The spot of the deck. A game numbers its other spots, in the order that the pointer visits them.
DECK = -1


class View(NamedTuple):
    """What decides where the cards lie, besides the position."""

    bounds: Rect
    settings: Settings
    # Hidden cards may be shown: it is a review, or the end of a game that `reveals_at_end`.
    revealing: bool = False


class Pick(NamedTuple, Generic[M]):
    """What acting on a spot does: it makes moves, takes hold of a spot, or is refused."""

    moves: tuple[M, ...] = ()
    held: int | None = None
    refusal: str = ""
    # What to do next, while a spot is held.
    prompt: str = ""


class Controls(NamedTuple, Generic[M]):
    """What a game's own keys can do at the table."""

    pointer: int
    held: int | None
    # Whether the pointer is on a hint or the caddie's choice.
    advised: bool
    # Move the pointer to a spot, act on a spot as a click does, and do what Up usually does.
    point: Callable[[int], None]
    act: Callable[[int], None]
    act_on_pointer: Callable[[], None]
    # Make these moves as one step, or say why the first is refused.
    attempt: Callable[[Sequence[M]], None]
    say: Callable[[str], None]
    refuse: Callable[[str], None]
    show_help: Callable[[], None]


class Words(NamedTuple):
    """A move in a sentence, as in "the caddie would play 5♥" and "you played 5♥"."""

    would: str
    did: str


class Solver(NamedTuple, Generic[P, M]):
    """It sees the hidden cards. A `quick` one takes less than a frame, so a key can wait for it."""

    search: Callable[[P], Sliced[Solution[M]]]
    verdict: Callable[[P], Sliced[bool | None]]
    quick: bool = False


class Caddie(NamedTuple, Generic[P, M]):
    """It sees only what the player sees."""

    ask: Callable[[P], Sliced[tuple[Choice[M], ...]]]
    play: Callable[[P], Sliced[Played[M]]]
    decisions: Callable[[P, Sequence[M]], list[Decision[P, M]]]
    judge: Callable[[Decision[P, M]], Sliced[Verdict[P, M]]]
    # In words: a whole hand, from its first and last positions and its verdicts; and one mistake.
    summary: Callable[[P, P, Sequence[Verdict[P, M]]], Sliced[str]]
    lesson: Callable[[Verdict[P, M]], str] = lambda _: ""
    # Of a move that was no decision.
    no_choice: str = "There was no other move."


class CardGame(Generic[P, M]):
    entry: Game
    # Under its name on the title screen, and under the empty table.
    original: str
    goal: str
    # Five cards that stand for the game there, such as "9S TH JC QD KS".
    emblem: str
    solver: Solver[P, M] | None = None
    caddie: Caddie[P, M] | None = None
    # In the Setup Menu, under the keys that Golf's own entries have: 4, 8, 0 and G.
    setup_entries: Sequence[SetupEntry] = ()
    # The scores that the statistics' chart has bars for.
    scores: range
    # For the statistics, where few wins would otherwise look like poor play.
    odds = ""
    # What one deal is called, what its score is made of, and the key that ends it.
    noun, unit, end_label = "game", "point", "End Game"
    act_label = "Pick Card"
    # Whether the caddie's figure for a spot is drawn where the pointer would be.
    figure_is_pointer = True
    # Where the pointer starts, or as near as it can.
    first_spot = 0
    # Whether the end of a game shows its hidden cards.
    reveals_at_end = False
    # As in "games won", "you won" and "the game is won".
    won_word, won_words, won_state = "won", "won", "the game is won"

    def place(self, position: P, view: View) -> list[Lying]:
        """Where every card lies, hidden ones too, in the order that they are dealt and stacked."""
        raise NotImplementedError

    def deck(self, bounds: Rect) -> Spot:
        """Where the cards are dealt from."""
        raise NotImplementedError

    def spots(self, position: P, bounds: Rect) -> Mapping[int, Spot]:
        """What the pointer can reach now."""
        raise NotImplementedError

    def pick(self, position: P, spot: int, held: int | None, tapping: bool) -> Pick[M]:
        """What acting on a spot does, while another may be `held`."""
        raise NotImplementedError

    def spots_of(self, position: P, move: M) -> list[int]:
        """Where to point to show a move."""
        raise NotImplementedError

    def words(self, position: P, move: M) -> Words:
        raise NotImplementedError

    def deal_move(self, position: P) -> M | None:
        """What D does, in a game that has a deck to deal from."""
        return None

    def partners(self, position: P, held: int) -> list[int]:
        """The spots to light while this one is held."""
        return []

    def paint_cloth(self, canvas: Canvas, position: P | None, view: View) -> None:
        """What lies under and beside the cards, such as the outlines of piles and their names."""

    def paint_in_play(self, canvas: Canvas, position: P, controls: Controls[M]) -> None:
        """Labels and targets that are there only while a game is being played."""

    def own_keys(self, position: P, controls: Controls[M]) -> list[Binding]:
        """Its keys besides the usual ones. One that has words for a `button` gets a large one."""
        return []

    def pointer_keys(self, position: P, controls: Controls[M]) -> list[Binding]:
        """If there are any, they take the place of Left, Right and Up."""
        return []

    def nearest_spot(self, spots: Sequence[int], gone: int) -> int:
        """Where the pointer goes when its spot is no more."""
        return min(spots, key=lambda spot: abs(spot - gone))

    def pointer_after(self, before: P, move: M, after: P, pointer: int) -> int:
        """It stays, unless the move was made elsewhere."""
        spots = [spot for spot in self.spots_of(before, move) if spot != DECK]
        return spots[-1] if spots and pointer not in spots else pointer

    def figures(self, position: P) -> list[str]:
        """Any that go beside the score, such as the deck's count if the cloth has no room."""
        return []

    def paint_pointer(self, canvas: Canvas, spot: Spot) -> None:
        canvas.tab(spot.mark.centered(2), "↑↑", "pointer")

    def deal_label(self, position: P) -> str:
        return "Deal Card"

    def with_forced_moves(self, position: P, moves: Sequence[M]) -> Sequence[M]:
        """These moves, and any that are then made for the player."""
        return moves

    def banner_area(self, bounds: Rect) -> Rect:
        """Where the cloth is bare once the game is won."""
        return self.panels(bounds).field

    def is_over(self, position: P) -> bool:
        """Whether the game ends here by itself."""
        return position.won

    def panels(self, bounds: Rect) -> Panels:
        return usual_panels(bounds)

    def shuffle_area(self, bounds: Rect) -> Rect:
        deck = self.deck(bounds).area
        return self.panels(bounds).field.centered(deck.width, deck.height)

    def start(self, deal: int, ruling: Ruling) -> P:
        position: P = self.entry.deal(deal, ruling)
        return position

    def parse_move(self, text: str) -> M:
        move: M = self.entry.engine.parse_move(text)
        return move

    def format_move(self, move: M) -> str:
        return str(self.entry.engine.format_move(move))

    def length(self, settings: Settings) -> int:
        """How many deals a new game has."""
        return 1

    def course_deals(self, course: int, daily: bool) -> list[int]:
        """The deals of a course, or of the day whose number it is."""
        return [hashed_deal(f"{course}/{self.entry.name}")]

    def score_range(self, method: str) -> range:
        return self.scores

    def hint_words(self, position: P, move: M) -> str:
        return self.words(position, move).would

    def search_for_hint(self, position: P) -> Sliced[Solution[M]]:
        """Its first move is the hint, and with none the hint is to stop."""
        assert self.solver
        return self.solver.search(position)
