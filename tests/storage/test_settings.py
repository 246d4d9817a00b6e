import pytest

from retro.assets import AssetError, config
from retro.storage.settings import Preferences, Settings, factory_settings
from tests.player import settings_named
from tests.storage.examples import envelope, fields, files_in, numbers


def start(folder, **flags):
    return Preferences(files_in(folder), factory_settings(), settings_named(**flags))


def write_settings(folder, values):
    (folder / "RETRO.CFG").write_bytes(envelope(b"RSOLCFG\x1a", fields(values)))


def test_the_factory_settings_are_the_original_games(tmp_path):
    now = start(tmp_path).current
    assert (now.display, now.card_speed, now.holes) == ("cga", 20, 1)
    assert now.display_shuffling and now.card_sound and now.card_movement and now.sliding_screens
    assert not (now.save_high_games or now.advanced_scoring or now.snow_removal)
    assert not (now.queens_on_kings or now.card_lamp or now.four_color_suits)
    assert now.solitude_sound
    assert not (now.hard or now.log or now.markings or now.solitude_lamp)


@pytest.mark.parametrize(("name", "value"), [("holes", 10), ("log", 1), ("display", None)])
def test_a_mistake_in_the_factory_file_is_named(monkeypatch, name, value):
    monkeypatch.setitem(config("settings"), name, value)
    with pytest.raises(AssetError, match=f"settings.toml: {name} can't be {value}"):
        factory_settings()


def test_missing_settings_take_their_defaults_and_unknown_ones_are_kept(tmp_path):
    stored = {"from_the_future": b"\x00\xff?", "holes": 4, "display": b"vga"}
    write_settings(tmp_path, stored)
    preferences = start(tmp_path)
    assert preferences.current == factory_settings().under({Settings.holes: 4})
    preferences.change(Settings.log, True)
    expected = envelope(b"RSOLCFG\x1a", fields(stored | {"log": 1}))
    assert (tmp_path / "RETRO.CFG").read_bytes() == expected


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("card_speed", 0),
        ("card_speed", 51),
        ("holes", 10),
        ("holes", numbers(2, 3)),
        ("golf_sound", b""),
        ("log", 2),
        ("log", b"\x01"),
        ("display", b"\xff"),
        ("player_name", b"x" * 21),
        ("player_name", b"Ann\x1b[2J"),
        ("player_name", "Аня".encode()),
        ("card_colors", numbers(1, 2, 3, 4, 5, 16)),
        ("card_colors", numbers(1, 2, 3)),
        ("mono_card_colors", numbers(7, 7, 7, 0)),
        ("suit_inks", numbers(0, 4, 4, -2)),
        ("back_design", b"paisley"),
        ("painted_back", b"short"),
        ("table_color", 16),
    ],
)
def test_one_unusable_setting_costs_only_itself(tmp_path, name, value):
    write_settings(tmp_path, {name: value, "markings": 1})
    assert start(tmp_path).current == factory_settings().under({Settings.markings: True})


def test_two_copies_keep_each_others_changes(tmp_path):
    one, two = start(tmp_path), start(tmp_path)
    one.change(Settings.holes, 9)
    one.change(Settings.player_name, "Zoë §")
    two.change(Settings.card_colors, (0, 1, 2, 3, 4, 15))
    one.reload()
    now = one.current
    assert (now.holes, now.player_name, now.card_colors) == (9, "Zoë §", (0, 1, 2, 3, 4, 15))


def test_a_flag_holds_for_one_run_unless_the_player_changes_that_setting(tmp_path):
    preferences = start(tmp_path, display="amber", hard=True)
    preferences.change(Settings.holes, 2)
    preferences.reload()
    assert (preferences.current.display, preferences.current.hard) == ("amber", True)
    assert start(tmp_path).current == factory_settings().under({Settings.holes: 2})
    preferences.change(Settings.display, "green")
    preferences.reload()
    assert preferences.current.display == start(tmp_path).current.display == "green"


@pytest.mark.parametrize(
    ("name", "value"),
    [("holes", 10), ("holes", True), ("log", 1), ("display", "vga"), ("player_name", "Аня")],
)
def test_a_change_to_an_impossible_value_is_refused_and_not_saved(tmp_path, name, value):
    preferences = start(tmp_path)
    with pytest.raises(ValueError, match="out of range"):
        preferences.change(getattr(Settings, name), value)
    assert (preferences.current, list(tmp_path.iterdir())) == (factory_settings(), [])


def test_returning_to_a_mark_saves_no_flag_and_spares_another_copys_changes(tmp_path):
    one, two = start(tmp_path, holes=5), start(tmp_path)
    mark = one.checkpoint([Settings.holes, Settings.log, Settings.hard])
    one.change_together({Settings.holes: 5, Settings.log: True, Settings.hard: False})
    assert start(tmp_path).current.holes == 5
    two.change(Settings.hard, True)
    one.return_to(mark)
    assert (one.current.holes, one.current.log) == (5, False)
    assert start(tmp_path).current == factory_settings().under({Settings.hard: True})
