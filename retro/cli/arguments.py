"""The commands and their flags. Scripts rely on every name here."""

import re
from argparse import SUPPRESS, Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NoReturn

from retro import __version__
from retro.cli.output import say
from retro.errors import RetroError
from retro.games import GAMES, Game
from retro.storage.book.card_games import Variant
from retro.storage.book.results import LEVELS
from retro.storage.settings import Settings

_LARGEST_SCALE = 16
_MOST_JOBS = 1024


class UsageError(RetroError):
    """Bad arguments: the exit status is 2."""


class _Parser(ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today could become ambiguous with the next flag added.
        super().__init__(**options, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")

    def print_help(self, file: object = None) -> None:
        say(self.format_help(), end="")  # argparse would pass over a failure to write it.


class _Version(Action):
    def __call__(
        self, parser: ArgumentParser, args: Namespace, value: object, option: str | None = None
    ) -> None:
        say(f"Retro Solitaire {__version__}")
        parser.exit()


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
    flag("--table", "which table Golf has", choices=Settings.table.values, type=str.lower)
    flag(
        "--level", "how hard the random deals are", choices=(*LEVELS[1:], LEVELS[0]), type=str.lower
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


def _each_game(command: ArgumentParser, tool: str = "") -> Iterator[tuple[Game, ArgumentParser]]:
    """A parser for each game of the list, or for those that have this tool."""
    parsers = command.add_subparsers(dest="game", required=True)
    for name, game in GAMES.items():
        if not tool or tool in game.tools:
            parser = parsers.add_parser(name, help=f"{game.title} {game.noun}s")
            for mode, (help, _) in game.mode_flags.items():
                parser.add_argument(
                    f"--{mode}", dest="mode", action="store_const", const=mode, help=help
                )
            parser.set_defaults(mode=game.modes[0])
            yield game, parser


def _add_json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print one object a line")


def _add_listing(command: ArgumentParser) -> None:
    _add_json(command)
    _add_data_dir(command)


def _add_jobs(command: ArgumentParser) -> None:
    command.add_argument("--jobs", metavar="N", type=_number(_MOST_JOBS), help="default: all cores")
    _add_json(command)


def _add_rules(game: Game, parser: ArgumentParser) -> None:
    for option in {option.field: option for option in game.options}.values():
        flag, values = f"--{option.field.replace('_', '-')}", option.setting.values
        if option.word == "advanced":
            scorings = ("standard", "advanced")
            parser.add_argument("--scoring", choices=scorings, default=scorings[0], type=str.lower)
        elif not option.help:  # It changes only what a player sees.
            continue
        elif isinstance(option.when, bool):
            parser.add_argument(flag, action="store_true", help=option.help)
        else:
            parser.add_argument(flag, choices=values, type=type(values[0]), help=option.help)


def variant_in(args: Namespace) -> Variant:
    """What the flags of `_add_rules` ask for."""
    game = GAMES[args.game]
    flagged = [each.word for each in game.options if getattr(args, each.field, None) == each.when]
    return game.variant([*flagged, getattr(args, "scoring", "")])


def _range_argument(game: Game) -> dict[str, Any]:
    return {"metavar": "RANGE", "type": _range(game.last_number), "help": "17 or 1-200"}


def _add_caddie(command: ArgumentParser) -> None:
    for game, parser in _each_game(command, "caddie"):
        parser.add_argument("numbers", **_range_argument(game))
        _add_rules(game, parser)
        _add_jobs(parser)


def _add_solve(command: ArgumentParser) -> None:
    for game, parser in _each_game(command, "solve"):
        if "board" in game.tools:
            source = parser.add_mutually_exclusive_group(required=True)
            source.add_argument("numbers", nargs="?", **_range_argument(game))
            help = "a board as text, or - for standard input"
            source.add_argument("--board", metavar="FILE", help=help)
        else:
            parser.add_argument("numbers", **_range_argument(game))
        if "logs" in game.tools:
            parser.add_argument("--logs", metavar="DIR", help="write a log for each win")
        parser.set_defaults(board=None, logs=None)
        _add_rules(game, parser)
        _add_jobs(parser)


def _add_play(game: Game, command: ArgumentParser) -> None:
    number, help = _number(game.last_number), f"open this {game.noun}"
    numbered = command.add_mutually_exclusive_group()
    numbered.add_argument(f"--{game.noun}", dest="number", metavar="N", type=number, help=help)
    help = f"open today's {game.daily}"
    numbered.add_argument("--daily", action="store_true", help=help)
    numbered.add_argument("--challenge", metavar="CODE", help="play against a friend's game")
    for mode, help in game.number_flags.items():
        numbered.add_argument(
            f"--{mode}", metavar="N", type=number, help=help, action=_NumberInMode
        )
    for mode, (help, _) in game.mode_flags.items():
        command.add_argument(f"--{mode}", dest="mode", action="store_const", const=mode, help=help)
    command.set_defaults(mode=None)
    _add_play_flags(command)


def _add_deal(command: ArgumentParser) -> None:
    for game, parser in _each_game(command):
        parser.add_argument("number", metavar="N", type=_number(game.last_number))


def _add_verify(command: ArgumentParser) -> None:
    command.add_argument("logs", metavar="LOG", nargs="+")


def _add_game_name(command: ArgumentParser, names: Sequence[str], help: str) -> None:
    command.add_argument(
        "game", metavar="GAME", nargs="?", choices=names, type=str.lower, help=help
    )


def _add_scores(command: ArgumentParser) -> None:
    names = [name for name, game in GAMES.items() if game.score_tables]
    _add_game_name(command, names, f"default: {names[0]}")
    most = max(len(game.score_tables) for game in GAMES.values())
    help = "only the table for this many holes"
    command.add_argument("--holes", metavar="N", type=_number(most), help=help)
    _add_listing(command)


def _add_stats(command: ArgumentParser) -> None:
    _add_game_name(command, list(GAMES), "default: all that have been played")
    _add_listing(command)


def _add_export(command: ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE.zip")
    _add_data_dir(command)


def _add_import(command: ArgumentParser) -> None:
    command.add_argument("source", metavar="ZIP|FOLDER")
    help = "also take its settings, logs and high scores where yours would be replaced"
    command.add_argument("--replace", action="store_true", help=help)
    origin = command.add_mutually_exclusive_group()
    for flag, same, help in (
        ("--same-device", True, "its old totals and yours are one record, and count once"),
        ("--other-device", False, "its old totals and yours are from two devices, and add up"),
    ):
        origin.add_argument(flag, dest="same_device", action="store_const", const=same, help=help)
    _add_data_dir(command)


def _add_build(command: ArgumentParser) -> None:
    command.add_argument("target", choices=("web", "pyxapp"))
    command.add_argument("--out", metavar="DIR", default="dist", help="default: dist")
    command.add_argument(
        "--address",
        metavar="URL",
        default="",
        help="the page's public address, for the links that players copy (default: its own)",
    )


_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    **{name: (f"play {game.title}", partial(_add_play, game)) for name, game in GAMES.items()},
    "deal": ("print a layout", _add_deal),
    "solve": ("solve deals exactly", _add_solve),
    "caddie": ("have the caddie play deals without seeing the cards to come", _add_caddie),
    "verify": ("check that Solitude logs are legal wins", _add_verify),
    "scores": ("print the high scores", _add_scores),
    "stats": ("print each game's statistics", _add_stats),
    "export": ("pack all your files into a zip", _add_export),
    "import": ("join a zip's or a folder's games to yours", _add_import),
    "history": ("print the book of games, newest first", _add_listing),
    "looks": ("print the presets and the kept looks", _add_listing),
    "manual": ("print the manual", _add_data_dir),
    "where": ("print the folder of the player's files", _add_data_dir),
    "build": ("make the web page or a .pyxapp", _add_build),
}


def parse(argv: Sequence[str]) -> Namespace:
    parser = _Parser(prog="retro", description="Classic solitaires in text mode.")
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    _add_play_flags(parser)
    commands = parser.add_subparsers(
        dest="command", metavar="COMMAND", help="with none, the start menu opens"
    )
    for name, (summary, add_arguments) in _COMMANDS.items():
        add_arguments(commands.add_parser(name, help=summary))
    unset = dict.fromkeys(
        (
            "display",
            "monitor",
            "table",
            "level",
            "columns",
            "look",
            "scale",
            "data_dir",
            "seed",
            "keys",
            "screenshot",
        )
    )
    return parser.parse_args(argv, Namespace(**unset, fullscreen=False, terminal=False, dump=False))
