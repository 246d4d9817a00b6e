"""retro verify"""

from argparse import Namespace

from retro.cli.output import about_file, complain, read_input, say
from retro.engine.history import History
from retro.engine.solitude import Log, deal, parse_log
from retro.errors import RetroError
from retro.prose import counted


def _winning_log(name: str) -> Log:
    log = parse_log(read_input(name))
    if not log.won:
        left = History(deal(log.game, log.mode), log.moves).position.tiles_left
        made = counted(len(log.moves), "move")
        raise RetroError(
            f"not a win: {log.mode.label} {log.game} ends without WIN, "
            f"after {made}, with {counted(left, 'tile')} left"
        )
    return log


def run(args: Namespace) -> int:
    status = 0
    for name in args.logs:
        try:
            log = _winning_log(name)
        except RetroError as error:
            complain(about_file(name, error))
            status = 1
            continue
        say(f"{name}: {log.mode.label} {log.game} is won in {len(log.moves)} moves")
    return status
