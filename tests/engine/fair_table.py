"""The positions of golf_fair.tsv, each with the exact expected score of every choice."""

from pathlib import Path
from typing import NamedTuple

from retro.engine.golf import Position, Rules, Scoring, deal, parse_move
from retro.engine.history import History

RULES = {
    "standard": Rules(),
    "advanced": Rules(Scoring.ADVANCED),
    "queens": Rules(queens_on_kings=True),
    "advanced-queens": Rules(Scoring.ADVANCED, queens_on_kings=True),
}


class Row(NamedTuple):
    rules: str
    deal: int
    play: str
    moves: str
    exact: dict

    @property
    def position(self) -> Position:
        moves = map(parse_move, self.moves.strip("-"))
        return History(deal(self.deal, RULES[self.rules]), moves).position

    @property
    def held_out(self):
        """No setting of the caddie was chosen or fitted on every third deal."""
        return self.deal % 3 == 0

    def cost(self, choice):
        return self.exact[choice] - min(self.exact.values())


def _row(line):
    rules, number, play, moves, values = line.split("\t")
    pairs = (value.split("=") for value in values.split())
    exact = {None if key == "S" else parse_move(key): float(value) for key, value in pairs}
    return Row(rules, int(number), play, moves, exact)


ROWS = list(map(_row, (Path(__file__).parent / "golf_fair.tsv").read_text().splitlines()[3:]))
