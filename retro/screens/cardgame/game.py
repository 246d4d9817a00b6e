"""What a card game hands the table. See docs/architecture.md for how to add one.

A game overrides the methods that raise NotImplementedError. The rest suit most games.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar, final

from retro.engine.slices import Sliced
from retro.engine.solution import Solution
from retro.engine.verdicts import Choice, Decision, Played, Verdict
from retro.games import Game
from retro.screens.cardgame.layout import Areas, Spot
from retro.screens.cardgame.setup_entries import SetupEntry
from retro.screens.cards.flight import Lying
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.widgets.banner import paint_banner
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

    def __hash__(self) -> int: ...

    def legal_moves(self) -> Sequence[Any]: ...

    def refusal(self, move: Any) -> str | None: ...

    def play(self, move: Any) -> Self: ...


P = TypeVar("P", bound=Position)
M = TypeVar("M")

# The spot of the deck. A game numbers its other spots, in the order that the pointer visits them.
DECK = -1
# In place of a spot, for a card that is dropped on the game's `Areas.landing`.
LANDING = -2


class TableView(NamedTuple):
    """What decides where the cards lie, besides the position."""

    bounds: Rect
    settings: Settings
    # In a review, hidden cards are shown. A game may also choose to show them once it has ended.
    reviewing: bool = False
    ended: bool = False


class Pick(NamedTuple, Generic[M]):
    """What acting on a spot does: it makes moves, takes hold of a spot, or is refused."""

    moves: tuple[M, ...] = ()
    held: int | None = None
    refusal: str = ""
    # What to do next, while a spot is held.
    prompt: str = ""
    # What acting on the held spot again would do. A tap does it without taking hold.
    obvious: tuple[M, ...] = ()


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
    # Do what a `Pick` says, as if it had come from acting on a spot.
    follow: Callable[[Pick[M]], None]
    # Make these moves as one step, or say why the first is refused.
    attempt: Callable[[Sequence[M]], None]
    say: Callable[[str], None]
    refuse: Callable[[str], None]
    show_help: Callable[[], None]


class Words(NamedTuple):
    """A move in a sentence, as in "the caddie would play 5♥" and "you played 5♥"."""

    would: str
    did: str
    # What a hint adds, such as " from column 3".
    where: str = ""
    # What a screen reader says of the card that would move.
    can: str = "can be played"


class Solver(NamedTuple, Generic[P, M]):
    """A solver sees the hidden cards. A `quick` one is so fast that a key can wait for it."""

    search: Callable[[P], Sliced[Solution[M]]]
    verdict: Callable[[P], Sliced[bool | None]]
    quick: bool = False
    # In place of `search`, for a hint. Its first move is the hint, and with none it is to stop.
    hint: Callable[[P], Sliced[Solution[M]]] | None = None
    # Where `search` can take seconds, this is the same with a small limit, to show meanwhile.
    glance: Callable[[P], Sliced[Solution[M]]] | None = None
    # Where a shorter win scores more, it finds a win but not the best.
    proves_best: bool = True


class Caddie(NamedTuple, Generic[P, M]):
    """A caddie sees only what the player sees."""

    ask: Callable[[P], Sliced[tuple[Choice[M], ...]]]
    play: Callable[[P], Sliced[Played[M]]]
    decisions: Callable[[P, Sequence[M]], list[Decision[P, M]]]
    judge: Callable[[Decision[P, M]], Sliced[Verdict[P, M]]]
    # Why a move was a mistake, in terms that can be checked on the table.
    lesson: Callable[[Verdict[P, M]], str] = lambda _: ""
    # What the review says of a move that had no alternative worth weighing.
    no_choice: str = "There was no other move."
    # Whether it plays a deal in under a second, so that a day's stars can wait for it.
    quick: bool = False


class Terms(NamedTuple):
    """A game's own words for what all games have."""

    # What one deal is called, what its score is made of, and the key that ends it.
    deal: str = "game"
    unit: str = "point"
    end_key: str = "End Game"
    # As in "games won", "you won" and "the game is won".
    won: str = "won"
    you_won: str = "won"
    is_won: str = "the game is won"
    # As in "Press Enter to deal".
    begin: str = "deal"
    # Why a card that was dropped in the wrong place goes back.
    drop_it: str = "It can't go there"
    no_moves: str = "No more moves"
    # As in "that lost the game".
    lost: str = "lost the game"
    # What a hint says of a game that is lost, where {} is the best score that is left.
    best_of_a_loss: str = "you can make {}"
    # For the statistics, where "Won" would not say what it takes.
    wins: str = ""


class CardGame(Generic[P, M]):
    entry: Game
    # The credit on the title screen, and the sentence under the empty table.
    original: str
    goal: str
    # Two cards for the title screen, such as "QH KS".
    emblem: str
    solver: Solver[P, M] | None = None
    caddie: Caddie[P, M] | None = None
    # In the Setup Menu, under the keys that are left for each game: 4, 8, 0, G and H.
    setup_entries: Sequence[SetupEntry] = ()
    # The scores that the statistics' chart has bars for, by the letter of the scoring method.
    # Those for "S" serve for any other.
    scores: Mapping[str, range]
    # For the statistics, where few wins would otherwise look like poor play.
    odds = ""
    terms = Terms()
    # Whether it turns on suits as much as on ranks. Its cards then show their suits large.
    suits_count = False
    # Whether it builds red on black. A monochrome display then shows the red cards in reverse.
    colors_count = False
    # Whether its stars and its best game go by the `piles` that are left, and not by its score.
    counts_piles = False
    act_label = "Pick Card"
    # If its spots are a grid, how many are in a row. All four arrows then move the pointer.
    grid_width = 0
    # Whether it is over as soon as no move is left. If not, it waits, so that one can be undone.
    ends_when_stuck = False

    def place(self, position: P, view: TableView) -> list[Lying]:
        """Where every card lies, hidden ones too, in the order that they are dealt and stacked."""
        raise NotImplementedError

    def areas(self, bounds: Rect) -> Areas:
        """Where the deck and the panels are."""
        raise NotImplementedError

    def spots(self, position: P, bounds: Rect) -> Mapping[int, Spot]:
        """What the pointer can reach now."""
        raise NotImplementedError

    def spots_in_review(self, position: P, bounds: Rect) -> Mapping[int, Spot]:
        """They differ where the review makes room to show hidden cards."""
        return self.spots(position, bounds)

    def is_played_out(self, position: P) -> bool:
        """Whether a day's game that ends here earns its stars."""
        return position.stuck

    def pick(self, position: P, spot: int, held: int | None) -> Pick[M]:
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

    def drop(self, position: P, spot: int, onto: int | None) -> Pick[M]:
        """What dragging a spot's card does. `onto` is a spot, LANDING, or else None."""
        if spot == DECK and (deal := self.deal_move(position)) is not None:
            return Pick(moves=(deal,))
        if onto == LANDING:
            return self.pick(position, spot, None)
        return Pick(refusal=self.terms.drop_it)

    def worn_keys(self, position: P, held: int | None) -> Mapping[int, str]:
        """The key that each spot wears on the table. Pressing it acts on that spot."""
        return {}

    def partners(self, position: P, held: int) -> list[int]:
        """The spots to light while this one is held."""
        return []

    def paint_cloth(self, canvas: Canvas, position: P, view: TableView) -> None:
        """What lies under and beside the cards, such as the outlines of piles and their names."""

    def paint_in_play(self, canvas: Canvas, position: P, controls: Controls[M]) -> None:
        """Labels and targets that are there only while a game is being played."""

    def own_keys(self, position: P, controls: Controls[M]) -> list[Binding]:
        """Its keys besides the usual ones. One with a label is in the panel unless its `place` is
        the help, and one that has words for a `button` gets a large one.
        """
        return []

    def pointer_after(self, before: P, move: M, after: P, pointer: int) -> int:
        """Where the pointer is after a move. By default it goes to where the move was made."""
        spots = [spot for spot in self.spots_of(before, move) if spot != DECK]
        return spots[-1] if spots and pointer not in spots else pointer

    def figures(self, position: P) -> list[str]:
        """Figures to go beside the score, such as the deck's count if the cloth has no room."""
        return []

    def paint_pointer(self, canvas: Canvas, spot: Spot) -> None:
        canvas.tab(spot.mark.centered(2), "↑↑", "pointer")

    def deal_label(self, position: P) -> str:
        return "Deal Card"

    def with_forced_moves(self, position: P, moves: Sequence[M]) -> Sequence[M]:
        """These moves, and any that are then made for the player."""
        return moves

    def has_unseen_cards(self, position: P) -> bool:
        """Whether the solver knows more here than the player can."""
        return True

    def reason(self, position: P, played: M, better: M) -> str:
        """A fact on the table that tells why the solver's move was better, if there is one."""
        return ""

    def finishing_moves(self, position: P) -> Sequence[M]:
        """The rest of the game, once that is sure to win and needs no more thought."""
        return ()

    def paint_win(self, canvas: Canvas, position: P, progress: float) -> None:
        """Its finale, as `progress` goes from 0 to 1 and stays there. It must cover no card."""
        paint_banner(canvas, self.areas(canvas.bounds).panels.field)

    @final
    def is_over(self, position: P) -> bool:
        return position.won or (self.ends_when_stuck and position.stuck)
