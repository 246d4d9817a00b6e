"""Every screen fits every size, and suits a finger or a terminal."""

import re
from itertools import product

import pytest

from retro.cli.terminal import ABILITIES
from retro.screens.cardgame.title import Title
from retro.screens.cards.colors import card_look
from retro.screens.cards.faces import paint_card
from retro.screens.common.manual import Manual, topics
from retro.screens.daily.calendar import Calendar
from retro.screens.daily.today_screen import TodayScreen
from retro.screens.dos.prompt import Prompt
from retro.screens.framework.canvas import Canvas
from retro.screens.framework.outside import Abilities
from retro.screens.widgets.dialogs import Alert, Dialog
from retro.storage.settings import Settings, factory_settings
from retro.textmode.cells import FORTY_COLUMNS
from retro.textmode.geometry import Rect
from tests.player import Player
from tests.screens.overlaps import WatchedCanvas, overlaps_on
from tests.screens.scenes import SCENES, scene

PHONE = Abilities(quits=False, transfers_files=True, copies_links=True, offers_keyboard=True)
# An upright phone of 390 by 720 CSS pixels, with the picture on 85% of its height.
CELL_WIDTH, CELL_HEIGHT = 390 / 40, 0.85 * 720 / 25
# Sideways it is 390 high, and the picture fills that.
SIDEWAYS_CELL_HEIGHT = 390 / 25


def test_words_are_cut_at_their_areas_edge_and_that_is_noted():
    canvas = Canvas(Rect(0, 0, 8, 2), has_color=True)
    canvas.text(Rect(1, 0, 4), "fits", "panel")
    assert canvas.overflows == []
    canvas.centered(Rect(1, 1, 4), "too long", "panel")
    canvas.text(canvas.bounds.row(2), "too low", "panel")
    assert canvas.cells.lines() == [" fits   ", " too    "]
    assert canvas.overflows == ["too long", "too low"]


def test_an_overflow_fails_any_test_that_shows_it():
    player = Player("menu")
    player.app.push(Alert(player.app, "A title far too long for it" * 3, ""))
    with pytest.raises(AssertionError, match="far too long"):
        player.wait(1)


def seen_at(player, *size):
    """The screen at another size, as when a phone is turned or a terminal is dragged."""
    player.app.resize(Rect(0, 0, *size))
    assert not player.app.canvas.overflows, size
    return "\n".join(player.app.canvas.cells.lines())


def words_at(player, *size):
    """The top screen's names and cards. What a dialog covers depends on the size."""
    lines = seen_at(player, *size).split("\n")
    top, bounds = player.app.top, player.app.bounds
    area = top.layout(bounds).box if isinstance(top, Dialog) else top.area(bounds)
    text = " ".join(line[area.x : area.right] for line in lines[area.y : area.bottom])
    # In one line of keys, the review's Back and Step are the two arrows of Step.
    return set(re.findall(r"[A-Z][a-z]{2,}|[0-9AJQK][♥♦♣♠]", text.replace("◄ Back", "")))


@pytest.mark.parametrize("name", [name for name in SCENES if "sideways" not in name])
def test_a_screen_in_a_terminal_is_whole_and_names_only_keys_that_work_there(name):
    player = scene(name, abilities=ABILITIES)
    for size in ((80, 23), (40, 25), (40, 23), (100, 30)):
        text = seen_at(player, *size)
        assert isinstance(player.app.top, Manual) or not re.search(r"\bF1\b|F10|Alt-", text)
    for width in (80, 40):
        whole = words_at(player, width, 25)
        for height in (24, 23):
            lost = whole - words_at(player, width, height)
            assert not lost or isinstance(player.app.top, Manual | Prompt), (width, height)


@pytest.mark.parametrize("height", [23, 24])
def test_on_a_short_screen_the_manuals_list_follows_the_topic(height):
    player = Player("menu", bounds=Rect(0, 0, 80, height)).press("M")
    for topic in list(topics())[:-1]:
        assert f"║ {topic}" in player.text
        player.press("RIGHT")


@pytest.mark.parametrize("name", SCENES)
def test_on_a_phone_every_target_is_large_and_no_message_speaks_of_keys(name):
    player = scene(name, abilities=PHONE)
    player.app.tapping = True
    player.app.top.before_input()
    for width, cell_height in ((40, CELL_HEIGHT), (80, SIDEWAYS_CELL_HEIGHT)):
        player.app.repaint()
        text, top = seen_at(player, width, 25), player.app.top
        # Sideways, a message is one row, but as wide as the screen.
        areas = [target.area for target in player.app.canvas.targets if target.area.width < 80]
        small = [area for area in areas if area.height * cell_height < 44]
        if name.startswith(("freecell", "klondike")):  # A column that has closed up has no more.
            small = [area for area in small if area[2:] not in ((5, 1), (7, 1))]
        assert not small or (width == 80 and isinstance(top, Calendar | Title | TodayScreen))
        keys = re.search(r"[Pp]ress |[Cc]lick |\b(F\d+|Esc|Enter|Space)\b", text)
        assert isinstance(top, Manual) or not keys


def test_on_a_phone_cards_are_wide_enough_and_sideways_the_keys_of_play_are_large():
    player = Player("golf", 1, bounds=FORTY_COLUMNS, touch_screen=True)
    assert min(target.area.width for target in player.app.canvas.targets) * CELL_WIDTH >= 44
    for game, words in (("golf", "Deal Undo Hint Quit Menu"), ("solitude", "Undo Hint Menu")):
        player = Player(game, 1, touch_screen=True)
        for word in words.split():
            lines = player.lines
            row = next(y for y in range(1, 25) if word in lines[y][57:])
            area = player.target_at(lines[row].rindex(word), row)
            assert area.height * 0.85 * 390 / 25 >= 44
            assert area.width * 8 >= 44


def test_on_a_narrow_screen_the_manual_reflows():
    player = Player("prompt", bounds=FORTY_COLUMNS)
    player.app.show_help()
    player.press("RIGHT " * 9)
    assert player.lines[2] == "║ Remove all 52 cards, in pairs that   ║"
    assert player.lines[3].startswith("║ add up to 13.")
    assert "C:\\GAMES>" in player.click("Leave").text


def test_mode_co40_and_co80_change_the_width_for_good():
    player = Player("prompt").command("mode co40")
    assert {len(line) for line in Player("golf", 1, store=player.store).lines} == {40}
    assert len(player.command("mode co80").lines[0]) == 80


def test_the_search_for_overlaps_finds_a_panel_over_a_word_or_a_card():
    canvas = WatchedCanvas(Rect(0, 0, 20, 8), True)
    canvas.text(Rect(0, 0, 9), "Score 12", "panel")
    paint_card(canvas, Rect(0, 2, 7, 5), None, card_look(factory_settings(), True))
    canvas.text(Rect(9, 0, 4), "Lamp", "panel")
    assert not canvas.overlaps
    canvas.text(Rect(7, 0, 1), "!", "panel")
    canvas.fill(Rect(6, 4, 1), "panel")
    assert canvas.overlaps == {"'!' is over 'Score 12' in row 0", "' ' is over a card in row 4"}


@pytest.mark.parametrize("name", SCENES)
def test_nothing_overlaps_at_any_size(name):
    player = scene(name)
    player.app.finish_animation()
    for display in ("cga", "amber"):
        player.app.preferences.try_out({Settings.display: display})
        for width, height, tapping in product((80, 40), (25, 24, 23), (False, True)):
            if height == 25 or not tapping:  # Only a terminal is short.
                player.app.tapping = tapping
                player.app.resize(Rect(0, 0, width, height))
                player.app.update()
                assert not overlaps_on(player), (display, width, height, tapping)
