"""FreeCell at the card table."""

from collections.abc import Mapping
from functools import partial

from retro.engine.cards import Card
from retro.engine.columns import CELL, HOME, Transfer, find
from retro.engine.freecell.rules import COLUMNS, Position, why_not_lifted, why_too_long
from retro.engine.freecell.solver import TABLE_LIMIT, search, verdict
from retro.games import GAMES
from retro.prose import counted
from retro.screens.art.contrast import WHITE
from retro.screens.cardgame.column_game import HOMES, ColumnGame, Pile, homes_pile, paint_finale
from retro.screens.cardgame.fans import fan, top_and_columns
from retro.screens.cardgame.game import Solver
from retro.screens.cardgame.layout import Areas, Spot, usual_panels
from retro.screens.cardgame.opening import open_table
from retro.screens.cardgame.setup_entries import SetupEntry, either
from retro.screens.cards.flight import Lying
from retro.screens.cards.sizes import CARD_HEIGHT, CARD_WIDTH, NARROW_CARD_WIDTH
from retro.screens.framework.canvas import Canvas
from retro.screens.widgets.switches import Switch
from retro.textmode.geometry import Rect

_ENTRY = GAMES["freecell"]
_FIRST_CELL, _CELL_KEYS = 11, "ABCD"


def _card_width(bounds: Rect) -> int:
    return NARROW_CARD_WIDTH if bounds.narrow else CARD_WIDTH


class FreeCell(ColumnGame[Position]):
    entry = _ENTRY
    original = "Paul Alfille's FreeCell, 1978"
    goal = "Send every card home, with four cells to park in."
    emblem = "KS QH"
    solver = Solver(
        partial(search, limit=TABLE_LIMIT),
        partial(verdict, limit=TABLE_LIMIT),
        glance=partial(search, limit=100),
        proves_best=False,
    )
    key_lines = (("1-8", "From, To"), ("A-D 0", "Cell, Home"))
    setup_entries = (
        SetupEntry(
            "4",
            Switch("Baker's Game", _ENTRY.options[0].setting),
            either("Columns build down in alternate colors.", "Columns build down in suit."),
            fixed_for_a_game=True,
        ),
    )

    def piles(self, position: Position, bounds: Rect, reviewing: bool) -> Mapping[int, Pile]:
        field = usual_panels(bounds).field.after(not bounds.narrow)
        top, below = top_and_columns(field, bounds.narrow)
        piles = {}
        for number, room in enumerate(below.grid(COLUMNS, below.height), 1):
            cards, name = position.columns[number - 1], f"Column {number}"
            piles[number] = Pile(name, str(number), number, room, fan((), cards, room, name), cards)
        cells, homes = top.grid(2, top.height)
        for at, place in enumerate(cells.grid(len(_CELL_KEYS), top.height)):
            key, card = _CELL_KEYS[at], position.cells[at]
            lying = [Lying(card, place, pile=f"Cell {key}")] if card else []
            held = [card] if card else []
            piles[_FIRST_CELL + at] = Pile(f"Cell {key}", key, CELL, place, lying, held)
        return piles | {HOMES: homes_pile(position.homes, homes)}

    def areas(self, bounds: Rect) -> Areas:
        """It has no deck, so the cards are dealt from the foot of the table."""
        panels = usual_panels(bounds)
        foot = panels.field.below(panels.field.height - CARD_HEIGHT)
        return Areas(panels, Spot.of_card(foot.centered(_card_width(bounds))))

    def reason(self, position: Position, played: Transfer, better: Transfer) -> str:
        after = position.play(played)
        if played.to == HOME:
            return f"Once {played.card.name} is home, no card in a column can go on it."
        if played.to == CELL or not position.columns[played.to - 1]:
            cells, columns = after.cells.count(None), after.columns.count(())
            return f"Yours leaves {counted(cells, 'cell')} and {counted(columns, 'column')} free."
        return f"Yours covers {position.columns[played.to - 1][-1].name}."

    def has_unseen_cards(self, position: Position) -> bool:
        return False

    def why_stays(self, position: Position, card: Card) -> str:
        _, run = find(position.columns, card)
        reason = why_not_lifted(position, run) or why_too_long(run, position.longest_move())
        return reason or super().why_stays(position, card)

    def paint_win(self, canvas: Canvas, position: Position, progress: float) -> None:
        """A bird flies from each cell's window."""
        scene = paint_finale(canvas, self.entry.name, progress)
        for cell in range(len(_CELL_KEYS)):
            flown = min(1.0, max(0.0, 1.6 * progress - cell / 5))
            x = scene.whole.width // 2 - 11 + 7 * cell + round(flown * (5 * cell - 7))
            wings = "^^" if int(progress * 24 + cell) % 2 and flown < 1 else "\\/"
            scene.add(canvas, x, round(7 - flown * (6 + cell % 2)), wings if flown else "", WHITE)


CARD_GAME = FreeCell()
first_screen = partial(open_table, CARD_GAME)
