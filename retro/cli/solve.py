"""retro solve. It always searches, and replays each line through the rules before printing it."""

import time
from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from retro.cli.arguments import ruling_in
from retro.cli.batch import print_each
from retro.cli.output import about_file, read_input, remark
from retro.engine import golf, solitude
from retro.engine.golf.board import unlisted
from retro.engine.history import History
from retro.errors import RetroError
from retro.games import GAMES
from retro.storage.book.card_games import Ruling
from retro.storage.folder import FolderStore

_LOST_GAMES_NAMED = 40
_VERDICTS = {True: "winnable", False: "not winnable", None: "unsettled"}


class Answer(NamedTuple):
    winnable: bool | None
    text: str
    fields: dict[str, object]
    log: solitude.Log | None = None


def _solve_position(name: str, position: Any, number: int | None) -> Answer:
    engine = GAMES[name].engine
    solution = engine.solve(position)
    assert History(position, solution.moves).position.score == solution.best
    moves = [engine.format_move(move) for move in solution.moves]
    fields = {"deal": number, "winnable": solution.winnable, "best": solution.best}
    # Golf's solver never gives up, and doesn't say so.
    if hasattr(solution, "proven"):
        fields["proven"] = solution.proven
    best = f"best {solution.best}" if fields.get("proven", True) else f"best found {solution.best}"
    which = f"Deal {number}" if number else "Board"
    text = f"{which}: {_VERDICTS[solution.winnable]}, {best}: {' '.join(moves) or 'stop'}"
    return Answer(solution.winnable, text, fields | {"moves": moves})


def _solve_deal(name: str, ruling: Ruling, number: int) -> Answer:
    return _solve_position(name, GAMES[name].deal(number, ruling), number)


def _solve_game(mode: solitude.Mode, number: int) -> Answer:
    start = solitude.deal(number, mode)
    winnable, line, expanded = solitude.solve(start)
    assert History(start, line).position.won is winnable
    moves = [str(move) for move in line]
    verdict = f"winnable in {len(moves)} moves: {', '.join(moves)}" if winnable else "not winnable"
    fields = {"mode": mode.value, "game": number, "winnable": winnable, "moves": moves}
    log = solitude.Log(mode, number, line, won=True) if winnable else None
    return Answer(
        winnable, f"{mode.label} {number}: {verdict}", fields | {"expanded": expanded}, log
    )


def _task(args: Namespace) -> tuple[Callable[[int], Answer], range]:
    if args.game == "solitude":
        mode = solitude.Mode.HARD if args.hard else solitude.Mode.NORMAL
        return partial(_solve_game, mode), args.numbers
    ruling = ruling_in(args)
    if args.board is None:
        return partial(_solve_deal, args.game, ruling), args.numbers
    try:
        board = golf.parse_board(read_input(args.board), GAMES["golf"].rules(ruling))
    except RetroError as error:
        raise RetroError(about_file(args.board, error)) from None
    if gone := " ".join(map(str, unlisted(board))):
        # A card left out of the talon by mistake looks the same, so the reading is shown.
        remark(f"A game in progress, at score {board.score}. Out of play: {gone}.")
    return lambda _: _solve_position("golf", board, None), range(1)


def _keep(log: solitude.Log, folder: Path) -> None:
    try:
        FolderStore(folder).write(log.file_name, solitude.format_log(log).encode(), flush=False)
    except RetroError as error:
        raise RetroError(f"{folder / log.file_name}: {error}") from None


def run(args: Namespace) -> int:
    work, numbers = _task(args)
    started, verdicts, lost_games = time.monotonic(), Counter[bool | None](), []

    def take(number: int, answer: Answer) -> None:
        if answer.log and args.logs is not None:
            _keep(answer.log, Path(args.logs))
        verdicts[answer.winnable] += 1
        if args.game == "solitude" and not answer.winnable:
            lost_games.append(str(number))

    print_each(work, numbers, args, take, lambda: f"{verdicts[True]:,} winnable")
    named = f" ({', '.join(lost_games)})" if 0 < len(lost_games) <= _LOST_GAMES_NAMED else ""
    unsettled = f", {verdicts[None]:,} unsettled" if verdicts[None] else ""
    counts = f"{verdicts[True]:,} winnable, {verdicts[False]:,} not{named}{unsettled}"
    remark(f"Solved {len(numbers):,} in {time.monotonic() - started:.1f} s: {counts}.")
    return 0
