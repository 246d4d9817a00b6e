"""The list of games. The menu, the prompt, links, the files and the command line all read it.

A game's rules are `retro.engine.NAME`, and its screens `retro.screens.games.NAME`. They are found
by name, and only when they are wanted, so that many games start as quickly as one.
"""

from collections.abc import Callable, Collection, Mapping
from datetime import date
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from retro.engine.cards import LAST_DEAL
from retro.engine.daily import hashed_deal, numbered_day
from retro.engine.golf.courses import course_deals
from retro.engine.golf.rules import Scoring
from retro.engine.solitude.rules import LAST_GAME, Mode
from retro.levels import deal_of_day, level_of_day
from retro.storage.book.book import Book
from retro.storage.book.card_book import CardBook
from retro.storage.book.card_games import Variant
from retro.storage.book.golf_book import GOLF_TABLES, GolfBook
from retro.storage.book.results import LEVELS, Level
from retro.storage.book.solitude_book import SolitudeBook
from retro.storage.files import Files
from retro.storage.high_scores import ScoreTable, points_table
from retro.storage.settings import (
    ListedSetting,
    Setting,
    Settings,
    choice,
    factory_settings,
    switch,
)


class Option(NamedTuple):
    """A way in which a card game's rules can differ. It is fixed when a game is dealt.

    A setting with several values has one of these for each but its first.
    """

    # As a link and the book have it.
    word: str
    setting: ListedSetting[Any]
    # The field of the engine's `Rules`, and its value when the option is on.
    field: str
    value: object = True
    # The letter that a high score gets, if the option changes the scoring.
    method: str = ""
    # Its flag's help. The flag is named after the field.
    help: str = ""
    # The setting's value when the option is on.
    when: object = True
    # Whether it can make a deal impossible that the factory rules allow.
    harder: bool = False


class Levels(NamedTuple):
    """A game's settings for its level, and for how far the player is through each list."""

    setting: ListedSetting[Level]
    # Counted from 1. It is 0 until the first deal.
    places: Mapping[Level, ListedSetting[int]]
    has_daily_lists: bool

    @classmethod
    def of(cls, name: str, factory: Level, has_daily_lists: bool = False) -> "Levels":
        at, listed = LEVELS.index(factory), LEVELS[1:3]
        places = {level: choice(f"{name}_{level}_place", range(100_000)) for level in listed}
        return cls(choice(f"{name}_level", LEVELS[at:] + LEVELS[:at]), places, has_daily_lists)


class Game(NamedTuple):
    title: str
    # On the start menu.
    key: str
    remark: str
    # One for each length of game.
    score_tables: tuple[ScoreTable, ...] = ()
    options: tuple[Option, ...] = ()
    levels: Levels | None = None
    # The commands that it has besides `retro deal`: "solve" and "caddie". Its `retro solve` may
    # also take a "board", write "logs", or say whether a best score is "proven".
    tools: tuple[str, ...] = ()
    book_type: type[Book[Any]] = CardBook
    # What a numbered game is called, which is also its flag, and how far the numbers go.
    noun: str = "deal"
    last_number: int = LAST_DEAL
    # The modes that a link can name before a number. The first goes without saying.
    modes: tuple[str, ...] = ("deal", "day")
    # What each day has one of.
    daily: str = "game"
    # For a day that was played in version 3: the share of the best possible that earned two stars.
    percent_for_two_stars: int = 0
    # Flags that name a mode and take its number, each with its help.
    number_flags: Mapping[str, str] = {}
    # Flags that name a mode, each with its help and the setting that it turns on for the run.
    mode_flags: Mapping[str, tuple[str, Setting[bool]]] = {}
    # The engine's value for each mode, if its `deal` takes one.
    engine_modes: Mapping[str, object] = {}
    # For a game of several deals: the setting that says how many, and the deals of a course.
    length: Setting[int] | None = None
    courses: Callable[[int, bool], list[int]] | None = None

    @property
    def name(self) -> str:
        return self.title.lower()

    @property
    def stem(self) -> str:
        """What the names of its book's files begin with."""
        return self.title.upper()[:4]

    @property
    def engine(self) -> ModuleType:
        return import_module(f"retro.engine.{self.name}")

    @property
    def fair_player(self) -> ModuleType:
        """It sees no hidden card. Only a game with levels or a caddie has one."""
        return import_module(f"retro.engine.{self.name}.player")

    def book(self, files: Files) -> Book[Any]:
        return self.book_type(files, self.stem)

    def variant(self, words: Collection[str]) -> Variant:
        chosen = [option for option in self.options if option.word in words]
        method = next((option.method for option in chosen if option.method), "S")
        return Variant(tuple(option.word for option in chosen), method)

    def variant_in(self, settings: Settings) -> Variant:
        return self.variant(
            [each.word for each in self.options if settings[each.setting] == each.when]
        )

    def length_in(self, settings: Settings) -> int:
        """How many deals a new game has."""
        return settings[self.length] if self.length else 1

    @property
    def factory_variant(self) -> Variant:
        """The rules of its daily game."""
        return self.variant(
            [each.word for each in self.options if each.when == each.setting.values[0]]
        )

    def daily_level(self, day: date) -> Level:
        return level_of_day(day) if self.levels and self.levels.has_daily_lists else "any"

    def course_deals(self, course: int, daily: bool, level: Level = "any") -> list[int]:
        """The deals of a course, or of the day whose number it is."""
        if self.courses:
            return self.courses(course, daily)
        if level != "any" and (day := numbered_day(course)):
            return [deal_of_day(self.name, day)]
        return [hashed_deal(f"{course}/{self.name}")]

    def rules(self, variant: Variant) -> Any:
        """The engine's `Rules`, for a game that has options."""
        on = {each.field: each.value for each in self.options if each.word in variant.options}
        return self.engine.Rules(**on)

    def deal(self, number: int, variant: Variant) -> Any:
        """A card game's opening position."""
        if self.options:
            return self.engine.deal(number, self.rules(variant))
        return self.engine.deal(number)


_GAMES = (
    Game(
        "Golf",
        "G",
        "Seven columns, one base card",
        GOLF_TABLES,
        options=(
            Option("advanced", Settings.advanced_scoring, "scoring", Scoring.ADVANCED, method="A"),
            Option(
                "queens",
                Settings.queens_on_kings,
                "queens_on_kings",
                help="a Queen may go on a King",
            ),
        ),
        levels=Levels.of("golf", "any"),
        tools=("solve", "board", "caddie"),
        book_type=GolfBook,
        modes=("deal", "course", "day"),
        daily="round",
        length=Settings.holes,
        courses=course_deals,
        number_flags={"course": "play this course of nine holes"},
    ),
    Game(
        "Solitude",
        "S",
        "48 tiles, 60,000 games",
        tools=("solve", "logs"),
        book_type=SolitudeBook,
        noun="game",
        last_number=LAST_GAME,
        modes=("normal", "hard", "day"),
        mode_flags={"hard": ("Hard, with no flips", Settings.hard)},
        engine_modes={mode.value: mode for mode in Mode},
    ),
    Game(
        "Pyramid",
        "P",
        "Pairs that add up to 13",
        (points_table("PYRAMID.HIS"),),
        options=(
            Option(
                "redeals",
                switch("pyramid_redeals"),
                "redeals",
                method="R",
                help="the waste may be turned over and dealt again",
            ),
            Option("faceup", switch("pyramid_face_up", factory=True), "face_up"),
        ),
        levels=Levels.of("pyramid", "easy", has_daily_lists=True),
        tools=("solve", "proven"),
        percent_for_two_stars=90,
    ),
    Game(
        "Osmosis",
        "O",
        "Ranks seep from row to row",
        (points_table("OSMOSIS.HIS"),),
        levels=Levels.of("osmosis", "easy", has_daily_lists=True),
        tools=("solve", "proven"),
        percent_for_two_stars=90,
    ),
    Game(
        "Accordion",
        "A",
        "Squeeze a line into one pile",
        (points_table("ACCORD.HIS"),),
        options=(Option("advanced", switch("accordion_advanced"), "advanced", method="A"),),
        tools=("solve", "proven"),
        percent_for_two_stars=50,
    ),
    Game("Poker", "K", "Ten hands in a square", (points_table("POKER.HIS"),), tools=("caddie",)),
    Game(
        "FreeCell",
        "F",
        "Every card showing, four cells",
        (points_table("FREECELL.HIS"),),
        options=(
            Option(
                "bakers",
                switch("freecell_bakers_game"),
                "bakers_game",
                method="B",
                help="columns build down in suit",
                harder=True,
            ),
        ),
        levels=Levels.of("freecell", "any"),
        tools=("solve", "board", "proven"),
    ),
    Game(
        "Klondike",
        "L",
        "The one that everyone knows",
        (points_table("KLONDIKE.HIS"),),
        options=(
            Option(
                "three",
                choice("klondike_draw", (1, 3)),
                "draw",
                3,
                method="3",
                help="how many cards a deal turns",
                when=3,
                harder=True,
            ),
        ),
        levels=Levels.of("klondike", "easy", has_daily_lists=True),
        tools=("solve", "proven"),
    ),
)
GAMES = {game.name: game for game in _GAMES}
# The one that a command or a link means when it names none.
FIRST_GAME = _GAMES[0]


def default_settings() -> Settings:
    """The factory's, and the first value of each game's own settings."""
    own = [option.setting for game in GAMES.values() for option in game.options]
    for levels in filter(None, (game.levels for game in GAMES.values())):
        own += [levels.setting, *levels.places.values()]
    return Settings({each: each.values[0] for each in own} | factory_settings())
