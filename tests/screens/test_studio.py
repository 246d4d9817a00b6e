"""What the colour screen adds to 1989: its lines, presets, painter, kept looks and codes."""

import re
from random import Random

import pytest

from retro.screens.cards.studio.color_screen import ColorScreen
from retro.screens.framework.outside import CopyLink
from retro.screens.start.links import open_link
from retro.storage.kept_looks import KEPT_LOOKS, kept_in
from retro.storage.look import look_in, settings_for
from retro.storage.look_codes import code_for, look_from
from retro.storage.settings import Settings, factory_settings
from retro.textmode import cp437
from retro.textmode.cells import FORTY_COLUMNS
from retro.textmode.events import NAMED_KEYS, Click, Key, typed
from retro.textmode.geometry import Rect
from retro.textmode.speaker import BEEP
from tests.player import Player
from tests.screens.look_scenes import CODE, VISITS, studio
from tests.screens.test_card_colors import unreadable

FACTORY, FRIENDS = look_in(factory_settings()), look_from(CODE)
SIZES = [Rect(0, 0, width, height) for width in (80, 40) for height in (25, 24)]


def opened(**options):
    return Player("golf", **options).press("F3 A")


def worn(player):
    return look_in(player.app.settings)


def saved(player):
    return worn(Player("menu", store=player.store))


def kept(player):
    return [look.name for look in kept_in(KEPT_LOOKS.decode(player.store["LOOKS.SAV"]))]


def swatch(player, color):
    return f"CLICK:{47 + 2 * color},{player.find('Face Style')[1]}"


@pytest.mark.parametrize(
    ("downs", "change"),
    [
        (2, {"card_colors": (15, 4, 13, 8, 15, 15)}),
        (3, {"back_design": "tartan"}),
        (7, {"face_style": "classic"}),
        (8, {"table_color": 0}),
        (9, {"overscan_color": 1}),
        (11, {"suit_inks": (-1, 0, -1, -1)}),
    ],
)
def test_the_arrows_choose_a_line_and_step_it(downs, change):
    player = opened().press("DOWN " * downs + "RIGHT")
    assert saved(player) == FACTORY._replace(**change)
    assert saved(player.press("LEFT")) == FACTORY


def test_the_palette_marks_and_refuses_what_would_hide_something():
    player = opened().press("UP UP UP")
    row = player.find("Face Style")[1]
    marked = [color for color in range(16) if player.lines[row][47 + 2 * color] == "x"]
    assert marked == [3, 7, 10, 11, 13, 14, 15]  # These have a contrast under 3 with white.
    assert [player.attribute(47 + 2 * color, row - 1) >> 4 for color in range(16)] == [*range(16)]
    assert "Yellow would hide the hearts." in player.press(swatch(player, 14)).text
    assert (player.heard(), worn(player)) == ([BEEP], FACTORY)
    assert worn(player.press(swatch(player, 5))).suit_inks.hearts == 5
    assert player.attribute(*player.find("7♦")) == 0xF5  # Automatic diamonds follow the hearts.
    assert worn(player.press(swatch(player, 5))) == FACTORY


def test_an_ink_that_a_new_face_would_hide_waits_for_another():
    player = opened().press("UP UP UP RIGHT RIGHT F6 UP UP UP UP UP UP UP UP UP")
    assert "Your Blue can't be read on this face." in player.text
    assert player.press("SHIFT-F6").attribute(*player.find("10♥")) == 0xF1


def test_a_preset_is_previewed_and_only_enter_takes_it():
    player = opened().press("P DOWN DOWN DOWN DOWN")
    assert ("Pale inks on blue" in player.text, player.attribute(0, 3) >> 4) == (True, 0)
    assert saved(player) == worn(player.press("ESC")) == FACTORY
    player.press("P").click("High Contrast").click("High Contrast")
    assert saved(player) == FRIENDS


def test_undo_steps_back_through_every_kind_of_change():
    player = opened()
    changes = ["F1", "S", "P END ENTER", "B SPACE ENTER", "DELETE"]
    looks = [worn(player), *(worn(player.press(keys)) for keys in changes)]
    assert [saved(player.press("U")) for _ in changes] == looks[-2::-1]
    assert "There is no change to undo." in player.press("U").text


def back(player):
    characters = cp437.decode(worn(player).painted_back[::2])
    return [characters[at : at + 5] for at in (0, 5, 10)]


def test_painting_with_mirrors_turns_the_character_too():
    to_corner = "C" + " DOWN" * 6 + " RIGHT" * 5 + " ENTER"  # From 04 to C9.
    player = opened().press(f"B {to_corner} M M M SHIFT-F B SPACE RIGHT DOWN DELETE ENTER")
    assert back(player) == ["╔░▒░╗", "░ ░ ░", "╚░▒░╝"]
    again = Player("golf", 1, store=player.store)
    assert again.attribute(*again.find("╔░▒░╗")) == 0x5E


def test_painting_by_mouse():
    player = opened().press("B").click("@").click("Mirror")
    row = player.find("Foreground")[1]
    player.press(f"CLICK:36,{row} CLICK:12,7 RCLICK:3,3 CLICK:20,7")
    assert back(player) == ["▒░▒░▒", "░@▒@░", "▒░▒░▒"]
    assert worn(player).painted_back[13] == 0x42


def test_the_painter_discards_and_undoes_only_its_own_strokes():
    player = opened().press("F1 B SPACE RIGHT SPACE U")
    assert back(player)[0] == "♦░▒░▒"
    assert "no change to undo" in player.press("U U").text
    assert saved(player.press("A ESC")) == FACTORY._replace(card_colors=(0, 4, 12, 8, 15, 15))


def test_starting_over_in_monochrome_keeps_a_paintings_colours():
    player = opened().press("B SPACE ENTER")
    painting = worn(player).painted_back
    assert worn(player.press("ENTER B A B A T ENTER")).painted_back == painting


def test_a_code_can_be_typed_by_touch():
    player = studio(Player, bounds=FORTY_COLUMNS).click("Share").click("Type or paste")
    for character in CODE.replace("-", ""):
        row = next(y for y in range(1, 10) if f"{character} " in player.lines[y][:31])
        player.press(f"CLICK:{player.lines[row].index(character)},{row}")
    assert worn(player.click("Use ")) == FRIENDS


def test_a_painting_outlives_other_backs():
    player = opened().press("B A ENTER S DELETE P END ENTER ENTER A DELETE DOWN DOWN DOWN LEFT")
    assert back(player) == ["♦♦♦♦♦"] * 3


def test_a_look_is_kept_used_and_deleted():
    player = opened().press("S K ENTER").command("My deck")
    mine = worn(player)
    later = opened(store=player.press("ESC ESC").store)
    assert worn(later) == FACTORY
    assert saved(later.press("K DOWN ENTER")) == mine
    assert kept(later.press("K DOWN DELETE ESC")) == ["My deck"]
    assert kept(later.press("DELETE Y")) == []


def test_a_name_that_is_taken_is_not_replaced_unasked():
    player = opened().press("K ENTER").command("Ann").press("ESC F1 K ENTER")
    assert "A preset has that name" in player.command("midnight").text
    assert "another look called Ann" in player.press("ESC ENTER").command("ANN").text
    assert kept(player.press("ESC")) == ["Ann"]
    assert kept(player.press("ENTER").command("ANN").press("Y")) == ["ANN"]


def test_a_code_on_one_screen_gives_the_look_on_another():
    mine = opened().press("S B SPACE ENTER C")
    code = "".join(re.findall(r"(?:[A-Z0-9]{4}-)+(?:[A-Z0-9]{4})?", mine.text))
    assert saved(opened().press("C").command(code.lower())) == worn(mine)


def test_a_mistyped_code_changes_nothing_and_can_be_corrected():
    player = opened().press("C").command(CODE[:-1] + "X")
    assert ("mistyped" in player.text, worn(player)) == (True, FACTORY)
    assert worn(player.press("BACKSPACE").command(CODE[-1])) == FRIENDS


def test_a_link_is_copied_only_on_request_and_where_the_host_can():
    player = opened().press("C TAB")
    assert ("Copy" in player.text, player.app.take_requests()) == (False, [])
    player = opened(browser=True).press("C")
    assert player.app.take_requests() == []
    assert player.click("Copy Link").app.take_requests() == [CopyLink(f"look/{code_for(FACTORY)}")]


def test_a_preset_leaves_four_color_suits_on_and_says_when_its_inks_override_it():
    player = Player("golf").press("F3 E A P END ENTER")
    assert "This is High Contrast. Its own inks override Four-Color Suits." in player.text
    assert "Four-Color" not in player.press("P HOME ENTER").text
    signs = [(player.find(card), len(card) - 1) for card in ("A♠", "10♥", "7♦", "5♣")]
    inks = [player.attribute(x + rank, y) & 15 for (x, y), rank in signs]
    assert (saved(player).four_color_suits, inks) == (True, [0, 4, 1, 2])


def test_a_code_or_a_link_that_changes_four_color_suits_says_so():
    player = Player("golf").press("F3 E")
    assert (
        "It turns Four-Color Suits Off." in Player("link", f"look/{CODE}", store=player.store).text
    )
    assert "It turns Four-Color Suits Off." in player.press("A C").command(CODE).text


@pytest.mark.parametrize("bounds", [SIZES[0], FORTY_COLUMNS], ids=str)
def test_keep_only_ever_means_by_name(bounds):
    player = studio(Player, bounds=bounds)
    assert (len(re.findall("Keep|Kept", player.text)), "Accept" in player.text) == (1, True)
    assert "Keep" not in player.press("B").text


def test_a_refusal_is_as_quiet_as_the_game_that_opened_the_studio():
    player = Player("solitude", 1, solitude_sound=False, card_sound=True)
    player.app.push(ColorScreen(player.app, sound=Settings.solitude_sound))
    assert ("no change to undo" in player.press("U").text, player.heard()) == (True, [])


@pytest.mark.parametrize(
    ("keys", "result"), [("", FACTORY), ("ESC", FACTORY), ("F1 ESC", FACTORY), ("ENTER", FRIENDS)]
)
def test_a_links_look_is_saved_only_if_it_is_accepted(keys, result):
    player = Player("link", f"#Look/{CODE.lower()}/")
    assert ("Change Card Colors" in player.text, worn(player)) == (True, FRIENDS)
    assert saved(player.press(keys)) == result
    assert not keys or (worn(player), "Main Options" in player.text) == (result, True)


def test_a_bad_link_says_why():
    player = Player("link", f"#look/{CODE[:-1]}")
    assert ("letters and digits, not 19" in player.text, worn(player)) == (True, FACTORY)


@pytest.mark.parametrize("keys", ["ENTER", "F1 ESC", "F1 U ENTER"])
def test_a_look_for_one_run_is_not_saved_by_a_visit(keys):
    flags = {setting.name: value for setting, value in settings_for(FRIENDS).items()}
    player = opened(**flags).press(keys)
    assert (worn(player), saved(player)) == (FRIENDS, FACTORY)


@pytest.mark.parametrize("name", sorted(VISITS.keys() - {"kept"}))
def test_forty_columns_have_room_for_fingers(name):
    targets = VISITS[name](studio(Player, bounds=FORTY_COLUMNS)).app.canvas.targets
    assert min(target.area.height for target in targets) >= 2
    assert min(target.area.width for target in targets) >= 5


@pytest.mark.parametrize("display", ["cga", "amber"])
@pytest.mark.parametrize("bounds", SIZES, ids=str)
def test_a_clumsy_player_breaks_nothing(bounds, display):
    """Player fails any frame with a text that doesn't fit."""
    chance, player = (
        Random(bounds.width + bounds.height),
        studio(Player, bounds=bounds, display=display),
    )
    keys = [*map(Key, sorted(NAMED_KEYS)), *map(typed, "123456abcdfgkmpstu é")]
    home, visited = player.app.top, set()
    for _ in range(220):
        top, targets = player.app.top, player.app.canvas.targets
        visited.add(type(top).__name__)
        # Help is another screen's business.
        ours = [target for target in targets if target.action != player.app.show_help]
        click = Click(*chance.choice(ours).area[:2], right=chance.random() < 0.1)
        player.machine.send(click if chance.random() < 0.4 else chance.choice(keys))
        if home not in player.app.screens:
            player.app.push(home)
        player.wait(1)
        assert saved(player) == worn(player) == look_from(code_for(worn(player)))
        assert player.app.top is not home or worn(player).painted_back or not unreadable(player)
    assert len(visited) >= 3


def test_a_links_look_that_was_not_accepted_goes_when_another_link_is_followed():
    player = Player("link", f"#look/{CODE}")
    assert worn(player) == FRIENDS
    open_link(player.app, "#golf/1")
    assert worn(player) == worn(Player("golf"))
