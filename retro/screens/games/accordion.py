"""Accordion at the card table."""

from collections.abc import Mapping
from functools import cache, lru_cache, partial
from math import cos, pi

from retro.engine.accordion.rules import DEAL, STEPS, Move, Pile, Position, matches
from retro.engine.accordion.solver import TABLE_LIMIT, search, verdict
from retro.games import GAMES
from retro.screens.art.contrast import YELLOW
from retro.screens.cardgame.game import (
    DECK,
    CardGame,
    Controls,
    Pick,
    Solver,
    TableView,
    Terms,
    Words,
)
from retro.screens.cardgame.layout import Areas, Spot, usual_panels
from retro.screens.cardgame.opening import open_table
from retro.screens.cardgame.setup_entries import SetupEntry, either
from retro.screens.cards.flight import Lying
from retro.screens.cards.sizes import (
    TALL_CARD_HEIGHT,
    foot_of,
)
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.layer import Binding
from retro.screens.widgets.banner import BANNER_ROWS, paint_banner
from retro.screens.widgets.switches import Switch
from retro.textmode.events import key_for
from retro.textmode.geometry import REST, Rect

_ENTRY = GAMES["accordion"]
# A card's width and height, and the steps to the next pile and the next row. The piles take the
# first of these that has room for them all, so they are as large as they can be.
_WIDE_SIZES = ((7, 6, 8, 7), (7, 4, 8, 4), (5, 3, 6, 3), (5, 3, 5, 3))
_NARROW_SIZES = ((5, 5, 6, 6), (5, 3, 5, 3), (5, 2, 5, 2))
# For the piles that can move. These are the keys that mean nothing else here.
_KEYS = "BCFGIJKLNOSVWYZ2456789"


def _deck_area(bounds: Rect) -> Rect:
    """In the far corner, which the line reaches last."""
    field = usual_panels(bounds).field
    width, margin = (5, 0) if bounds.narrow else (7, 1)
    return Rect(field.right - width - margin, field.bottom - 3, width, 3)


@cache
def _places(bounds: Rect, piles: int, has_deck: bool) -> list[Rect]:
    """Every row runs from left to right, as print does, so that "left" always means earlier."""
    field, deck = usual_panels(bounds).field, _deck_area(bounds)
    for width, height, across, down in _NARROW_SIZES if bounds.narrow else _WIDE_SIZES:
        columns = (field.width + across - width) // across
        rows = (field.height - 1) // down
        first = field.below(1).centered(columns * across - across + width).sized(width, height)
        grid = [first.moved(across * x, down * y) for y in range(rows) for x in range(columns)]
        clear = [place for place in grid if not (has_deck and place.overlaps(deck))]
        if len(clear) >= piles and clear[:piles] == grid[:piles]:
            break
    return clear[:piles]


def _places_of(position: Position, bounds: Rect) -> list[Rect]:
    return _places(bounds, len(position.piles), bool(position.deck))


@lru_cache(maxsize=2)
def _keys_for(piles: tuple[Pile, ...]) -> Mapping[int, str]:
    """From the left, so that a move changes none before it. The first may have to go without."""
    movable = [
        at
        for at, pile in enumerate(piles)
        if any(step <= at and matches(pile.top, piles[at - step].top) for step in STEPS)
    ]
    return dict(zip(movable[-len(_KEYS) :], _KEYS, strict=False))


def _spot(card: Rect) -> Spot:
    """A card's foot has its key, the size of its pile, and the pointer."""
    return Spot(card, foot_of(card).after(card.width - 2), foot_of(card))


class Accordion(CardGame[Position, Move]):
    entry = _ENTRY
    original = "Accordion Solitaire 1.01 by Raymond M. Buti"
    goal = "Squeeze the line of cards into one pile."
    emblem = "QC QH"
    solver = Solver(
        partial(search, limit=TABLE_LIMIT),
        partial(verdict, limit=TABLE_LIMIT),
        glance=partial(search, limit=1500),
    )
    scores = {"S": range(0, 521, 10)}
    suits_count = counts_piles = True
    terms = Terms(drop_it="Drop it on a pile to its left")
    act_label = "Pick Pile"
    setup_entries = (
        SetupEntry(
            "4",
            Switch("Scoring Method", _ENTRY.options[0].setting, either("STANDARD", "ADVANCED")),
            either("Only the first pile scores.", "The first four piles score."),
            fixed_for_a_game=True,
        ),
    )

    def place(self, position: Position, view: TableView) -> list[Lying]:
        deck = _deck_area(view.bounds)
        piles = enumerate(zip(position.piles, _places_of(position, view.bounds), strict=True), 1)
        return [
            *(Lying(card, deck, face_up=False, pile="Deck") for card in reversed(position.deck)),
            *(
                Lying(pile.top, area, note=str(pile.size) * (pile.size > 1), pile=f"Pile {number}")
                for number, (pile, area) in piles
            ),
        ]

    def areas(self, bounds: Rect) -> Areas:
        panels = usual_panels(bounds)
        if bounds.narrow:  # The lamp gives up its margins, so that three figures fit beside it.
            panels = panels._replace(lamp=panels.lamp.after(2))
        return Areas(panels, _spot(_deck_area(bounds)))

    def spots(self, position: Position, bounds: Rect) -> Mapping[int, Spot]:
        return dict(enumerate(map(_spot, _places_of(position, bounds))))

    def pick(self, position: Position, spot: int, held: int | None) -> Pick[Move]:
        card, moves = position.piles[spot].top, position.moves_from(spot)
        if held is not None:
            return Pick(moves=((position.piles[held].top, card),))
        if len(moves) == 1:
            return Pick(moves=(moves[0],))
        if moves:
            choices = " or ".join(target.name for _, target in moves)
            return Pick(held=spot, prompt=f"{card.name} can go on {choices}. Pick one of them.")
        others = [position.piles[spot - step].top.name for step in STEPS if step <= spot]
        if not others:
            return Pick(refusal=f"{card.name} is on the first pile, which never moves")
        return Pick(refusal=f"{card.name} shares no suit or rank with {' or '.join(others)}")

    def drop(self, position: Position, spot: int, onto: int | None) -> Pick[Move]:
        if spot == DECK or onto is None or onto == DECK:
            return super().drop(position, spot, onto)
        return self.pick(position, onto, spot)

    def worn_keys(self, position: Position, held: int | None) -> Mapping[int, str]:
        if held is None:
            return _keys_for(position.piles)
        return {spot: str(held - spot) for spot in self.partners(position, held)}

    def partners(self, position: Position, held: int) -> list[int]:
        return [self.spots_of(position, move)[1] for move in position.moves_from(held)]

    def deal_move(self, position: Position) -> Move:
        return DEAL

    def spots_of(self, position: Position, move: Move) -> list[int]:
        tops = [pile.top for pile in position.piles]
        return [DECK] if move == DEAL else [tops.index(card) for card in move]

    def pointer_after(self, before: Position, move: Move, after: Position, pointer: int) -> int:
        """On the pile that has just been dealt, or has just grown."""
        return len(after.piles) - 1 if move == DEAL else self.spots_of(before, move)[1]

    def words(self, position: Position, move: Move) -> Words:
        if move == DEAL:
            return Words("deal a card", "dealt")
        words = f"put {move[0].name} on {move[1].name}"
        return Words(words, words, can=f"can go on {move[1].name}")

    def own_keys(self, position: Position, controls: Controls[Move]) -> list[Binding]:
        at = controls.pointer if controls.held is None else controls.held

        def move_left(step: int) -> None:
            if step > at:
                controls.refuse(f"There is no pile {step} to the left")
            else:
                controls.attempt([(position.piles[at].top, position.piles[at - step].top)])

        explain = "1 or 3 moves the pile at the pointer that many places to the left."
        deal_all = partial(controls.attempt, [DEAL] * max(1, len(position.deck)))
        return [
            Binding(
                (),
                partial(controls.say, "Press the key under a pile to move it."),
                "B-Z",
                "Move Pile",
            ),
            Binding("A", deal_all, "A", "Deal All", button="Deal All", costly=True),
            Binding((), partial(controls.say, explain), "1 3", "Move Left"),
            *(Binding(key_for(step), partial(move_left, step)) for step in STEPS),
            Binding("HOME", partial(controls.point, 0)),
            Binding("END", partial(controls.point, len(position.piles) - 1)),
        ]

    def reason(self, position: Position, played: Move, better: Move) -> str:
        if played == DEAL:
            return ""
        after, buried = position.play(played), played[1]
        if after.stuck:
            return "After yours, no pile can move."
        cards = (*(pile.top for pile in after.piles), *after.deck)
        left = sum(card.suit == buried.suit for card in cards)
        return f"Yours covers {buried.name}, and {left or 'no'} more of its suit are in play."

    def has_unseen_cards(self, position: Position) -> bool:
        return bool(position.deck)

    def figures(self, position: Position) -> list[str]:
        return [f"Piles {len(position.piles)}", f"Deck {len(position.deck)}"]

    def paint_pointer(self, canvas: Canvas, spot: Spot) -> None:
        canvas.text(spot.mark, "↑↑", "pointer")

    def paint_in_play(self, canvas: Canvas, position: Position, controls: Controls[Move]) -> None:
        """The two piles that the pointer's could go on are tagged, wherever the line bends."""
        at = controls.pointer if controls.held is None else controls.held
        spots = self.spots(position, canvas.bounds)
        for step in STEPS if not controls.advised else ():
            if step <= at:
                fits = matches(position.piles[at].top, position.piles[at - step].top)
                canvas.text(spots[at - step].mark, f"←{step}", "hint" if fits else "status")

    def paint_win(self, canvas: Canvas, position: Position, progress: float) -> None:
        """The accordion is played, and squeezed shut."""
        room = usual_panels(canvas.bounds).field.below(TALL_CARD_HEIGHT + 2)
        words, box = room.centered(room.width, 11).split_rows(BANNER_ROWS + 1, REST)
        paint_banner(canvas, words)
        most = (box.width - 16) // 2
        folds = 3 + round((most - 3) * (1 - progress / 2) * abs(cos(2 * pi * progress)))
        keys, bellows, buttons = box.centered(2 * folds + 10).split(5, REST, 5)
        canvas.fill(canvas.frame(keys, "bar mark"), "button", "≡")
        canvas.fill(canvas.frame(buttons, "bar mark"), "bar mark", "•")
        canvas.fill(bellows, "old error", "▌")
        canvas.text(bellows, "/\\" * folds, "table text")
        canvas.text(bellows.row(-1), "\\/" * folds, "table text")
        for at, x in enumerate((keys.x - 2, buttons.right + 1)):
            rise = int(progress * 20 + 2 * at) % box.height
            canvas.overlay(x, box.bottom - 1 - rise, "♪♫"[at], YELLOW)


CARD_GAME = Accordion()
first_screen = partial(open_table, CARD_GAME)
