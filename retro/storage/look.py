"""A look: the settings that decide how the cards and the tables appear, as one value."""

from typing import Any, NamedTuple

from retro.storage.settings import (
    PAINTED,
    CardColors,
    MonoCardColors,
    Setting,
    Settings,
    SuitInks,
    Values,
)


class Look(NamedTuple):
    """Each field is the setting of the same name."""

    card_colors: CardColors
    mono_card_colors: MonoCardColors
    suit_inks: SuitInks
    four_color_suits: bool
    face_style: str
    back_design: str
    table_color: int
    overscan_color: int
    # Empty unless the design is PAINTED.
    painted_back: bytes = b""


LOOK_SETTINGS: tuple[Setting[Any], ...] = tuple(getattr(Settings, name) for name in Look._fields)


def look_in(settings: Settings) -> Look:
    look = Look._make(settings[setting] for setting in LOOK_SETTINGS)
    if look.back_design != PAINTED:
        return look._replace(painted_back=b"")
    return look if look.painted_back else look._replace(back_design="weave")


def settings_for(look: Look) -> Values:
    """A look with a ready-made back leaves the player's own painting where it is."""
    values = dict(zip(LOOK_SETTINGS, look, strict=True))
    if look.back_design != PAINTED:
        del values[Settings.painted_back]
    return values
