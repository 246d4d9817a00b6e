"""retro solve. It always searches, and replays each line through the rules before printing it."""

import time
from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from retro.cli.arguments import variant_in
from retro.cli.batch import print_each
from retro.cli.output import about_file, read_input, remark
from retro.engine.history import History
from retro.errors import RetroError
from retro.games import GAMES
from retro.storage.book.card_games import Variant
from retro.storage.folder import FolderStore

_LOST_GAMES_NAMED = 40
_VERDICTS = {True: "winnable", False: "not winnable", None: "unsettled"}


class Answer(NamedTuple):
    winnable: bool | None
    text: str
    fields: dict[str, object]
    # The name and the text of its log, for a game that has logs and was won.
    log: tuple[str, str] | None = None


def _solve_position(name: str, position: Any, number: int | None) -> Answer:
    engine = GAMES[name].engine
    solution = engine.solve(position)
    assert History(position, solution.moves).position.score == solution.best
    moves = [engine.format_move(move) for move in solution.moves]
    fields = {"deal": number, "winnable": solution.winnable, "best": solution.best}
    if "proven" in GAMES[name].tools:
        fields["proven"] = solution.proven
    best = f"best {solution.best}" if solution.proven else f"best found {solution.best}"
    which = f"Deal {number}" if number else "Board"
    text = f"{which}: {_VERDICTS[solution.winnable]}, {best}: {' '.join(moves) or 'stop'}"
    return Answer(solution.winnable, text, fields | {"moves": moves})


def _solve_deal(name: str, variant: Variant, number: int) -> Answer:
    return _solve_position(name, GAMES[name].deal(number, variant), number)


def _solve_for_log(name: str, mode_name: str, number: int) -> Answer:
    """A game that has logs is only won or lost, and has no score."""
    engine, mode = GAMES[name].engine, GAMES[name].engine_modes[mode_name]
    start = engine.deal(number, mode)
    winnable, line, expanded = engine.solve(start)
    assert History(start, line).position.won is winnable
    moves = [str(move) for move in line]
    verdict = f"winnable in {len(moves)} moves: {', '.join(moves)}" if winnable else "not winnable"
    fields = {"mode": mode_name, "game": number, "winnable": winnable, "moves": moves}
    log = engine.Log(mode, number, line, won=True)
    return Answer(
        winnable,
        f"{mode_name.title()} {number}: {verdict}",
        fields | {"expanded": expanded},
        (log.file_name, engine.format_log(log)) if winnable else None,
    )


def _task(args: Namespace) -> tuple[Callable[[int], Answer], range]:
    game, variant = GAMES[args.game], variant_in(args)
    if "logs" in game.tools:
        return partial(_solve_for_log, game.name, args.mode), args.numbers
    if args.board is None:
        return partial(_solve_deal, game.name, variant), args.numbers
    boards = import_module(f"{game.engine.__name__}.board")
    try:
        board = boards.parse_board(read_input(args.board), game.rules(variant))
    except RetroError as error:
        raise RetroError(about_file(args.board, error)) from None
    if gone := " ".join(map(str, boards.unlisted(board))):
        # A card left out of the talon by mistake looks the same, so the reading is shown.
        remark(f"A game in progress, at score {board.score}. Out of play: {gone}.")
    return lambda _: _solve_position(game.name, board, None), range(1)


def _keep(name: str, text: str, folder: Path) -> None:
    try:
        FolderStore(folder).write(name, text.encode(), flush=False)
    except RetroError as error:
        raise RetroError(f"{folder / name}: {error}") from None


def run(args: Namespace) -> int:
    work, numbers = _task(args)
    started, verdicts, lost_games = time.monotonic(), Counter[bool | None](), []

    def take(number: int, answer: Answer) -> None:
        if answer.log and args.logs is not None:
            _keep(*answer.log, Path(args.logs))
        verdicts[answer.winnable] += 1
        if "logs" in GAMES[args.game].tools and not answer.winnable:
            lost_games.append(str(number))

    print_each(work, numbers, args, take, lambda: f"{verdicts[True]:,} winnable")
    named = f" ({', '.join(lost_games)})" if 0 < len(lost_games) <= _LOST_GAMES_NAMED else ""
    unsettled = f", {verdicts[None]:,} unsettled" if verdicts[None] else ""
    counts = f"{verdicts[True]:,} winnable, {verdicts[False]:,} not{named}{unsettled}"
    remark(f"Solved {len(numbers):,} in {time.monotonic() - started:.1f} s: {counts}.")
    return 0
