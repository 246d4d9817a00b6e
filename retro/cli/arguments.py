"""The commands and their flags. Scripts rely on every name here."""

import re
from argparse import SUPPRESS, Action, ArgumentParser, ArgumentTypeError, HelpFormatter, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from retro import __version__
from retro.cli.output import say
from retro.engine.cards import LAST_DEAL
from retro.engine.golf.rules import MOST_HOLES, Scoring
from retro.engine.solitude.rules import LAST_GAME
from retro.errors import RetroError
from retro.games import GAMES, Game
from retro.storage.settings import Settings

_LARGEST_SCALE = 16
_MOST_JOBS = 1024


class UsageError(RetroError):
    """Bad arguments: the exit status is 2."""


class _Parser(ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today could become ambiguous with the next flag added.
        # A fixed width spares every start the cost of asking the terminal for its own.
        formatter = partial(HelpFormatter, width=80)
        super().__init__(**options, allow_abbrev=False, formatter_class=formatter)

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")

    def _print_message(self, message: str, file: object = None) -> None:
        say(message, end="")  # argparse would pass over a failure to write the help.


class _NumberInMode(Action):
    def __call__(
        self, parser: ArgumentParser, args: Namespace, value: object, option: str | None = None
    ) -> None:
        args.mode, args.number = self.dest, value


def _number(last: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,20}", text.strip()) or not 1 <= int(text) <= last:
            raise ArgumentTypeError(f"{text[:30]!r} is not a number from 1 to {last}")
        return int(text)

    return parse


def _range(last: int) -> Callable[[str], range]:
    def parse(text: str) -> range:
        ends = re.fullmatch(r"([0-9]+)(?:-([0-9]+))?", text.strip())
        if not ends:
            raise ArgumentTypeError(f"{text[:30]!r} is not a range such as 17 or 1-200")
        first, final = map(_number(last), (ends[1], ends[2] or ends[1]))
        if first > final:
            raise ArgumentTypeError(f"the range {text} runs backwards")
        return range(first, final + 1)

    return parse


def _add_data_dir(parser: ArgumentParser) -> None:
    parser.add_argument("--data-dir", metavar="DIR", default=SUPPRESS, help="keep the files here")


def _add_play_flags(parser: ArgumentParser) -> None:
    """With no defaults of their own, these can stand before or after the game's name."""

    def flag(name: str, help: str, **options: Any) -> None:
        parser.add_argument(name, default=SUPPRESS, help=help, **options)

    flag("--display", "the display, for this run", choices=Settings.display.values, type=str.lower)
    flag(
        "--monitor",
        "a picture tube, or sharp pixels",
        choices=Settings.monitor.values,
        type=str.lower,
    )
    flag("--columns", "the width of the screen", choices=(40, 80), type=int)
    flag("--look", "a look's name or code, for this run", metavar="NAME|CODE")
    flag("--scale", "the window's size, in multiples", metavar="N", type=_number(_LARGEST_SCALE))
    flag("--fullscreen", "fill the screen", action="store_true")
    flag("--terminal", "play in this terminal, with no window", action="store_true")
    _add_data_dir(parser)
    flag("--seed", "make every random choice repeatable", metavar="N", type=int)
    flag("--keys", 'play with no window, as in "RIGHT UP D F10"', metavar="WORDS")
    flag("--dump", "print the final screen as text", action="store_true")
    flag("--screenshot", "save the final screen as a PNG", metavar="FILE")


def _add_games(command: ArgumentParser) -> tuple[ArgumentParser, ArgumentParser]:
    games = command.add_subparsers(dest="game", required=True)
    golf = games.add_parser("golf", help="a Golf deal")
    solitude = games.add_parser("solitude", help="a Solitude game")
    solitude.add_argument("--hard", action="store_true", help="Hard, with no flips")
    return golf, solitude


def _add_json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print one object a line")


def _add_listing(command: ArgumentParser) -> None:
    _add_json(command)
    _add_data_dir(command)


def _add_jobs(command: ArgumentParser) -> None:
    command.add_argument("--jobs", metavar="N", type=_number(_MOST_JOBS), help="default: all cores")
    _add_json(command)


def _add_golf_rules(golf: ArgumentParser) -> None:
    golf.add_argument("--queens-on-kings", action="store_true", help="a Queen may go on a King")
    scorings = [scoring.value for scoring in Scoring]
    golf.add_argument("--scoring", choices=scorings, default=scorings[0], type=str.lower)


def _add_caddie(command: ArgumentParser) -> None:
    golf = command.add_subparsers(dest="game", required=True).add_parser("golf", help="Golf deals")
    golf.add_argument("numbers", metavar="RANGE", type=_range(LAST_DEAL), help="17 or 1-200")
    _add_golf_rules(golf)
    _add_jobs(golf)


def _add_solve(command: ArgumentParser) -> None:
    golf, solitude = _add_games(command)
    source = golf.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "numbers", metavar="RANGE", nargs="?", type=_range(LAST_DEAL), help="17 or 1-200"
    )
    source.add_argument("--board", metavar="FILE", help="a board as text, or - for standard input")
    _add_golf_rules(golf)
    solitude.add_argument("numbers", metavar="RANGE", type=_range(LAST_GAME), help="17 or 1-200")
    solitude.add_argument("--logs", metavar="DIR", help="write a log for each win")
    for game in (golf, solitude):
        _add_jobs(game)


def _add_play(game: Game, command: ArgumentParser) -> None:
    number, help = _number(game.last_number), f"open this {game.noun}"
    numbered = command.add_mutually_exclusive_group()
    numbered.add_argument(f"--{game.noun}", dest="number", metavar="N", type=number, help=help)
    for mode, help in game.number_flags.items():
        numbered.add_argument(
            f"--{mode}", metavar="N", type=number, help=help, action=_NumberInMode
        )
    for mode, (help, _) in game.mode_flags.items():
        command.add_argument(f"--{mode}", dest="mode", action="store_const", const=mode, help=help)
    command.set_defaults(mode=None)
    _add_play_flags(command)


def _add_deal(command: ArgumentParser) -> None:
    for game, last in zip(_add_games(command), (LAST_DEAL, LAST_GAME), strict=True):
        game.add_argument("number", metavar="N", type=_number(last))


def _add_verify(command: ArgumentParser) -> None:
    command.add_argument("logs", metavar="LOG", nargs="+")


def _add_scores(command: ArgumentParser) -> None:
    command.add_argument("--holes", metavar="N", type=_number(MOST_HOLES), help="one table only")
    _add_listing(command)


def _add_build(command: ArgumentParser) -> None:
    command.add_argument("target", choices=("web", "pyxapp"))
    command.add_argument("--out", metavar="DIR", default="dist", help="default: dist")


_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    **{name: (f"play {game.title}", partial(_add_play, game)) for name, game in GAMES.items()},
    "deal": ("print a layout", _add_deal),
    "solve": ("solve deals exactly", _add_solve),
    "caddie": ("have the caddie play deals without seeing the deck", _add_caddie),
    "verify": ("check that Solitude logs are legal wins", _add_verify),
    "scores": ("print Golf's high scores", _add_scores),
    "history": ("print the book of games, newest first", _add_listing),
    "looks": ("print the presets and the saved looks", _add_listing),
    "manual": ("print the manual", _add_data_dir),
    "where": ("print the folder of the player's files", _add_data_dir),
    "build": ("make the web page or a .pyxapp", _add_build),
}


def parse(argv: Sequence[str]) -> Namespace:
    parser = _Parser(prog="retro", description="Golf (1989) and Solitude (1995) in text mode.")
    parser.add_argument("--version", action="version", version=f"Retro Solitaire {__version__}")
    _add_play_flags(parser)
    commands = parser.add_subparsers(
        dest="command", metavar="COMMAND", help="with none, the start menu opens"
    )
    # Each parser costs the start a millisecond, so only one is built where that will do.
    for name in argv[:1] if not argv or argv[0] in _COMMANDS else _COMMANDS:
        summary, add_arguments = _COMMANDS[name]
        add_arguments(commands.add_parser(name, help=summary))
    unset = dict.fromkeys(
        ("display", "monitor", "columns", "look", "scale", "data_dir", "seed", "keys", "screenshot")
    )
    return parser.parse_args(argv, Namespace(**unset, fullscreen=False, terminal=False, dump=False))
