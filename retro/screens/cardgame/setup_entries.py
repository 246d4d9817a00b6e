"""The lines of the Setup Menu that every card game has."""

from collections.abc import Callable
from typing import Any, NamedTuple

from retro.screens.widgets.switches import DISPLAY, MONITOR, Switch
from retro.storage.settings import ListedSetting, Settings
from retro.textmode.events import KeyName


class SetupEntry(NamedTuple):
    """Its key steps its switch. `remark` describes the value that it has."""

    key: KeyName
    switch: Switch | str
    remark: Callable[[Any], str]
    fixed_for_a_game: bool = False


def either(off: str, on: str) -> Callable[[bool], str]:
    return lambda value: on if value else off


# These two open a screen.
CARD_SPEED = SetupEntry(
    "9",
    Switch("Card Movement Speed", Settings.card_speed, str),
    lambda speed: f"Cards move at {speed}, on a scale of 1 to 50.",
)
CARD_COLORS = SetupEntry("A", "Change Card Colors", lambda _: "Design your own cards.")

SHARED = (
    SetupEntry(
        "1",
        Switch("Display Shuffling", Settings.display_shuffling),
        either("The shuffle is not shown.", "The pack is shuffled on screen before a deal."),
    ),
    SetupEntry(
        "2",
        Switch("Sound", Settings.card_sound),
        either("The card games are silent.", "The card games play sounds on the PC speaker."),
    ),
    SetupEntry(
        "3",
        Switch("Save High Games", Settings.save_high_games),
        either("No high score is written.", "High scores are written to the .HIS files."),
    ),
    SetupEntry(
        "5",
        Switch("Show Card Movement", Settings.card_movement),
        either("Cards appear in their places at once.", "Cards travel to their places."),
    ),
    SetupEntry(
        "6",
        Switch("Sliding Screens", Settings.sliding_screens),
        either("A new screen appears at once.", "A new screen slides open."),
    ),
    SetupEntry(
        "7",
        Switch("Snow Removal", Settings.snow_removal),
        either(
            "The screen sparkles as it changes, as in 1989.",
            "No sparkle, but a screen is drawn more slowly.",
        ),
    ),
    CARD_SPEED,
    CARD_COLORS,
    SetupEntry(
        "B",
        DISPLAY,
        lambda name: "Sixteen colors." if name == "cga" else f"Monochrome, with {name} phosphor.",
    ),
    SetupEntry(
        "E",
        Switch("Four-Color Suits", Settings.four_color_suits),
        either("The suits have two colors.", "In color, each suit has its own."),
    ),
    SetupEntry(
        "F",
        MONITOR,
        lambda name: "A picture tube, as in 1989." if name == "tube" else "Flat, sharp pixels.",
    ),
)
LAMP = SetupEntry(
    "D",
    Switch("Winnable Lamp", Settings.card_lamp),
    either("No lamp shows whether you can still win.", "The lamp makes a game Practice."),
)
LEVEL_REMARKS = {
    "any": "Any deal, even one that can't be won.",
    "easy": "The deals that are won most often.",
    "medium": "Deals that are won now and then.",
    "hard": "These can all be won, but seldom are.",
}


def level_entry(setting: ListedSetting[Any]) -> SetupEntry:
    return SetupEntry("C", Switch("Level", setting, str.title), LEVEL_REMARKS.__getitem__, True)
