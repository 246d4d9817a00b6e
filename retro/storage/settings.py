"""RETRO.CFG: the settings of every game."""

import re
import struct
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Generic, NamedTuple, Self, TypeAlias, TypeVar, overload

from retro.assets import AssetError, config
from retro.engine.golf.rules import MOST_HOLES
from retro.storage.files import Files
from retro.storage.formats import Fields, Format, require
from retro.textmode import cp437

T = TypeVar("T")

NAME_LENGTH = 20
MONO_ATTRIBUTES = (0x07, 0x0F, 0x70)
# An ink or a table colour that the player leaves to the program.
AUTOMATIC = -1
# Share codes hold places in these two lists, so a new name goes at the end.
FACE_STYLES = ("classic", "pips", "large", "bold")
PAINTED = "painted"
BACK_DESIGNS = (
    *(PAINTED, "weave", "tartan", "argyle", "flag", "checkers", "bricks", "waves", "night"),
    *("maze", "medallion", "stripes", "invader", "sunset", "hearts"),
)
# A painted back is five cells by three, each a character code and an attribute.
PAINTING_BYTES = 5 * 3 * 2

SETTINGS_FILE = Format("RETRO.CFG", b"RSOLCFG\x1a", Fields(), Fields.parse, Fields.dump)


class CardColors(NamedTuple):
    """CGA colours, in the order of the colour screen's F1 to F6."""

    back_line: int
    back_behind: int
    pattern: int
    face_line: int
    face_behind: int
    face: int


class MonoCardColors(NamedTuple):
    """Whole attributes, since monochrome has no separate background."""

    back_border: int
    pattern: int
    face_border: int
    face: int


class SuitInks(NamedTuple):
    """Each is a CGA colour, or AUTOMATIC."""

    spades: int
    hearts: int
    diamonds: int
    clubs: int


class Setting(Generic[T]):
    """`Settings.holes` is the setting itself, and `settings.holes` its value.

    `check` returns a value in its proper type, or raises ValueError or TypeError.
    """

    def __init__(self, read: Callable[[Fields, str], object], check: Callable[[Any], T]) -> None:
        self.read, self.check = read, check
        # As RETRO.CFG and config/settings.toml have it.
        self.name = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = self.name or name

    @overload
    def __get__(self, holder: "Settings", owner: type) -> T: ...

    @overload
    def __get__(self, holder: object, owner: type) -> Self: ...

    def __get__(self, holder: object, owner: type) -> Self | T:
        return holder[self] if isinstance(holder, Settings) else self


class ListedSetting(Setting[T]):
    """A setting with a short list of values, which a menu steps through."""

    def __init__(self, read: Callable[[Fields, str], object], values: Sequence[T]) -> None:
        super().__init__(read, self._listed)
        self.values = values

    def _listed(self, value: T) -> T:
        require(type(value) is type(self.values[0]) and value in self.values)
        return value


def switch(stored_name: str = "", factory: bool = False) -> ListedSetting[bool]:
    """On or Off. `factory` is for one that a game's entry lists."""
    setting = ListedSetting(Fields.flag, (factory, not factory))
    setting.name = stored_name
    return setting


def choice(stored_name: str, values: Sequence[T]) -> ListedSetting[T]:
    """A game's own setting, of numbers or of words. It has its first value from the factory."""
    setting = ListedSetting(Fields.text if isinstance(values[0], str) else Fields.number, values)
    setting.name = stored_name
    return setting


def _name(text: str) -> str:
    require(isinstance(text, str) and len(text) <= NAME_LENGTH and all(map(cp437.is_typable, text)))
    return text


def _address(text: str) -> str:
    require(isinstance(text, str) and bool(re.fullmatch(r"(https?://[!$-;=?-~]{1,200})?", text)))
    return text


def _card_colors(colors: Sequence[int]) -> CardColors:
    require(all(color in range(16) for color in colors))
    return CardColors(*colors)


def _mono_card_colors(attributes: Sequence[int]) -> MonoCardColors:
    require(all(attribute in MONO_ATTRIBUTES for attribute in attributes))
    return MonoCardColors(*attributes)


def _suit_inks(inks: Sequence[int]) -> SuitInks:
    require(all(ink in range(AUTOMATIC, 16) for ink in inks))
    return SuitInks(*inks)


def _painting(cells: Sequence[int]) -> bytes:
    require(len(cells) in (0, PAINTING_BYTES))
    return bytes(cells)


Values: TypeAlias = Mapping[Setting[Any], Any]


class Settings(dict[Setting[Any], Any]):
    """config/settings.toml explains these and gives their factory values."""

    display = ListedSetting(Fields.text, ("cga", "green", "amber", "white"))
    monitor = ListedSetting(Fields.text, ("tube", "flat"))
    columns = ListedSetting(Fields.number, (80, 40))
    table = ListedSetting(Fields.text, ("modern", "1989"))
    sliding_screens = switch()
    snow_removal = switch()
    card_movement = switch()
    card_speed = ListedSetting(Fields.number, range(1, 51))
    display_shuffling = switch()
    card_sound = switch("golf_sound")
    save_high_games = switch()
    advanced_scoring = switch()
    queens_on_kings = switch()
    holes = ListedSetting(Fields.number, range(1, MOST_HOLES + 1))
    card_lamp = switch("golf_lamp")
    four_color_suits = switch()
    cards_to_come = switch()
    player_name = Setting(Fields.text, _name)
    page_address = Setting(Fields.text, _address)
    card_colors = Setting(Fields.numbers, _card_colors)
    mono_card_colors = Setting(Fields.numbers, _mono_card_colors)
    suit_inks = Setting(Fields.numbers, _suit_inks)
    face_style = ListedSetting(Fields.text, FACE_STYLES)
    back_design = ListedSetting(Fields.text, BACK_DESIGNS)
    painted_back = Setting(Fields.__getitem__, _painting)
    table_color = ListedSetting(
        lambda f, name: f.number(name, range(AUTOMATIC, 16)), range(AUTOMATIC, 16)
    )
    overscan_color = ListedSetting(Fields.number, range(16))
    hard = switch()
    solitude_sound = switch()
    log = switch()
    markings = switch()
    solitude_lamp = switch()

    def __getitem__(self, setting: Setting[T]) -> T:
        value: T = super().__getitem__(setting)
        return value

    def under(self, others: Values) -> "Settings":
        return Settings({**self, **{each: each.check(value) for each, value in others.items()}})


ALL_SETTINGS = [each for each in vars(Settings).values() if isinstance(each, Setting)]


def factory_settings() -> Settings:
    settings = Settings()
    for setting in ALL_SETTINGS:
        value = config("settings").get(setting.name)
        try:
            settings[setting] = setting.check(value)
        except (ValueError, TypeError):
            raise AssetError(f"config/settings.toml: {setting.name} can't be {value!r}") from None
    return settings


def _stored(fields: Fields, settings: Iterable[Setting[Any]]) -> Values:
    """A value that this version doesn't understand is passed over, and stays in the file."""
    values = {}
    for setting in settings:
        if setting.name in fields:
            with suppress(ValueError, TypeError, struct.error):
                values[setting] = setting.check(setting.read(fields, setting.name))
    return values


# What a look changes, besides the face. Only differences are stored, so a look that was stored
# while Large was the factory's face doesn't name it. Every later look names its face.
_LOOK: tuple[Setting[Any], ...] = (
    *(Settings.card_colors, Settings.mono_card_colors, Settings.suit_inks),
    *(Settings.back_design, Settings.table_color, Settings.overscan_color),
)


def _face_in(fields: Fields, defaults: Settings) -> str:
    stored = _stored(fields, (*_LOOK, Settings.face_style))
    has_look = any(stored.get(each, defaults[each]) != defaults[each] for each in _LOOK)
    return str(stored.get(Settings.face_style, "large" if has_look else defaults.face_style))


def _levels_of_version_3(fields: Fields, settings: Iterable[Setting[Any]]) -> Values:
    """It had one switch, Winnable Deals Only, where each game now has a level."""
    for was_on in _stored(fields, [switch("winnable_only")]).values():
        return {
            each: "hard" if was_on else "any" for each in settings if each.name.endswith("_level")
        }
    return {}


class Checkpoint(NamedTuple):
    """Where some settings stood, and which of them held for this run only."""

    settings: Sequence[Setting[Any]]
    stored: Values
    flags: Values


class Preferences:
    """The settings in force: the defaults, under RETRO.CFG, under this run's flags."""

    def __init__(self, files: Files, defaults: Settings, flags: Values) -> None:
        self._files, self._defaults, self._flags = files, defaults, dict(flags)
        self._latest_writes: deque[dict[str, Any]] = deque(maxlen=32)
        self.reload()

    def reload(self) -> None:
        fields = self._files.load(SETTINGS_FILE)
        self._stored = {
            **_levels_of_version_3(fields, self._defaults),
            **_stored(fields, self._defaults),
        }
        self._stored[Settings.face_style] = _face_in(fields, self._defaults)
        self.current = self._defaults.under({**self._stored, **self._flags})

    def change(self, setting: Setting[T], value: T) -> None:
        """Only this one is written, so another copy's changes to the others are kept."""
        self._store({setting: value})

    def keep(self, values: Values) -> None:
        """Store those of these that the player has never set. This run's flags still hold."""
        flags = dict(self._flags)
        self._store({each: value for each, value in values.items() if each not in self._stored})
        self.try_out(flags)

    def change_together(self, values: Values) -> None:
        """In one write, of those that differ or that held for this run only."""
        self._store({s: v for s, v in values.items() if s in self._flags or v != self.current[s]})

    def try_out(self, values: Values) -> None:
        """For this run only, like a flag."""
        self.current = self.current.under(values)
        self._flags.update(values)

    def checkpoint(self, settings: Sequence[Setting[Any]]) -> Checkpoint:
        stored, flags = (
            {each: values[each] for each in settings if each in values}
            for values in (self._stored, self._flags)
        )
        return Checkpoint(settings, stored, flags)

    def return_to(self, checkpoint: Checkpoint) -> None:
        """What held for this run only at the checkpoint does so again, and is not saved."""
        before = {
            each: checkpoint.stored.get(each, self._defaults[each]) for each in checkpoint.settings
        }
        now = self._defaults | self._stored
        self._store({each: value for each, value in before.items() if value != now[each]})
        self._flags = {each: value for each, value in self._flags.items() if each not in before}
        self.current = self.current.under(before)
        self.try_out(checkpoint.flags)

    def _store(self, values: Values) -> None:
        self.current = self.current.under(values)
        for setting in values:
            self._flags.pop(setting, None)
            self._stored[setting] = self.current[setting]
        if written := {setting.name: value for setting, value in values.items()}:
            self._write(written)

    def _write(self, written: dict[str, Any]) -> None:
        self._latest_writes.append(written)

        def changed(fields: Fields) -> Fields:
            face = Settings.face_style.name
            if face not in fields and any(each.name in written for each in _LOOK):
                fields = fields.updated(**{face: _face_in(fields, self._defaults)})
            return fields.updated(**written)

        self._files.update(SETTINGS_FILE, changed)

    def redo(self, writes: int) -> None:
        """Make the last few changes again, because another tab has written over them."""
        if writes:
            lost = list(self._latest_writes)[-writes:]
            self._write({name: value for written in lost for name, value in written.items()})

    def step(self, setting: ListedSetting[T], step: int = 1) -> None:
        """On to the setting's next value, or back to its last. Both wrap round."""
        values = setting.values
        self.change(setting, values[(values.index(self.current[setting]) + step) % len(values)])
