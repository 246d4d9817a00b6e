"""retro solve. It always searches, and replays each line through the rules before printing it."""

import time
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from retro.cli.batch import print_each
from retro.cli.output import about_file, read_input, remark
from retro.engine import golf, solitude
from retro.engine.golf.board import unlisted
from retro.engine.history import History
from retro.errors import RetroError
from retro.storage.folder import FolderStore

_LOST_GAMES_NAMED = 40


class Answer(NamedTuple):
    winnable: bool
    text: str
    fields: dict[str, object]
    log: solitude.Log | None = None


def _solve_board(position: golf.Position, number: int | None) -> Answer:
    winnable, best, line = golf.solve(position)
    assert History(position, line).position.score == best
    moves = [golf.format_move(move) for move in line]
    verdict = f"{'winnable' if winnable else 'not winnable'}, best {best}"
    text = f"{f'Deal {number}' if number else 'Board'}: {verdict}: {' '.join(moves) or 'stop'}"
    fields: dict[str, object] = {"deal": number, "winnable": winnable, "best": best, "moves": moves}
    return Answer(winnable, text, fields)


def _solve_deal(rules: golf.Rules, number: int) -> Answer:
    return _solve_board(golf.deal(number, rules), number)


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
    rules = golf.Rules(golf.Scoring(args.scoring), args.queens_on_kings)
    if args.board is None:
        return partial(_solve_deal, rules), args.numbers
    try:
        board = golf.parse_board(read_input(args.board), rules)
    except RetroError as error:
        raise RetroError(about_file(args.board, error)) from None
    if gone := " ".join(map(str, unlisted(board))):
        # A card left out of the talon by mistake looks the same, so the reading is shown.
        remark(f"A game in progress, at score {board.score}. Out of play: {gone}.")
    return lambda _: _solve_board(board, None), range(1)


def _keep(log: solitude.Log, folder: Path) -> None:
    try:
        FolderStore(folder).write(log.file_name, solitude.format_log(log).encode(), flush=False)
    except RetroError as error:
        raise RetroError(f"{folder / log.file_name}: {error}") from None


def run(args: Namespace) -> int:
    work, numbers = _task(args)
    started, winnable, lost_games = time.monotonic(), 0, []

    def take(number: int, answer: Answer) -> None:
        nonlocal winnable
        if answer.log and args.logs is not None:
            _keep(answer.log, Path(args.logs))
        winnable += answer.winnable
        if args.game == "solitude" and not answer.winnable:
            lost_games.append(str(number))

    print_each(work, numbers, args, take, lambda: f"{winnable:,} winnable")
    solved = len(numbers)
    summary = f"Solved {solved:,} in {time.monotonic() - started:.1f} s: {winnable:,} winnable, "
    named = f" ({', '.join(lost_games)})" if 0 < len(lost_games) <= _LOST_GAMES_NAMED else ""
    remark(f"{summary}{solved - winnable:,} not{named}.")
    return 0
