"""The colour screen's keys of 1989, and the promise that no look hides anything."""

import re
from random import Random

import pytest
from hypothesis import given, settings

from retro.engine.cards import Card
from retro.screens.cards.colors import card_look, worked_out
from retro.screens.cards.faces import paint_card
from retro.screens.cards.studio.presets import presets
from retro.screens.cards.studio.surprise import surprise
from retro.screens.framework.canvas import Canvas
from retro.storage.look import look_in
from retro.storage.settings import Settings, factory_settings
from retro.textmode.adapters import MDA
from retro.textmode.geometry import Rect
from tests.looks import any_look
from tests.player import MemoryStore, Player
from tests.storage.examples import envelope, fields, numbers
from tests.textmode.colors import contrast

DEFAULTS = ["White", "Red", "Light Red", "Dark Gray", "White", "White"]


def colors_named(player):
    return re.findall(r"F\d [A-Za-z ]+ Color +◄ *(.+?) *►", player.text)


@pytest.mark.parametrize("choice", range(6))
def test_a_colour_key_changes_its_line_and_shift_steps_back(choice):
    player = Player("golf").press("F3 A")
    cards = player.cells.attributes[160:1040]
    changed = colors_named(player.press(f"F{choice + 1}"))
    assert [i for i in range(6) if changed[i] != DEFAULTS[i]] == [choice]
    assert player.cells.attributes[160:1040] != cards
    assert colors_named(player.press(f"SHIFT-F{choice + 1}")) == DEFAULTS


@pytest.mark.parametrize(
    ("keys", "colors"),
    [
        ("F1 F1 F2 F3 F4 F5 F6", (1, 5, 13, 9, 0, 0)),
        ("SHIFT-F2 SHIFT-F2 SHIFT-F2 SHIFT-F3 6 6 6 6 6 6 6", (15, 1, 11, 8, 15, 8)),
        ("5 5 5 5 5 5 5 5 5 SHIFT-4 SHIFT-6 SHIFT-6 ENTER A F1 ESC", (15, 4, 12, 7, 9, 11)),
        ("F2 F2 F2 F2 F2 F2 F2 F2 ALT-D F3 F3 F3", (15, 4, 15, 8, 15, 15)),
    ],
)
def test_a_script_gives_the_colours_that_it_gave_in_the_first_release(keys, colors):
    store = Player("golf").press(f"F3 A {keys}").store
    assert Player("golf", store=store).app.settings.card_colors == colors


@pytest.mark.parametrize("keys", ["ALT-D", "DELETE", "ESC A", "U U U"])
def test_changes_can_be_taken_back(keys):
    assert colors_named(Player("golf").press(f"F3 A F1 F3 F6 {keys}")) == DEFAULTS


def test_the_defaults_leave_four_color_suits_to_the_setup_menu():
    assert Player("golf").press("F3 E A F1 ALT-D").app.settings.four_color_suits


def test_first_release_colours_are_on_every_card():
    stored = {"card_colors": numbers(14, 1, 11, 9, 0, 0), "four_color_suits": 1}
    store = MemoryStore({"RETRO.CFG": envelope(b"RSOLCFG\x1a", fields(stored))})
    player = Player("golf", 1, store=store)
    column, row = player.find("▒")
    assert (player.attribute(column, row), player.attribute(column - 1, row)) == (0x1B, 0x1E)
    inks = [player.attribute(*player.find(name)) for name in ("9♠", "5♥", "J♦", "J♣")]
    assert (inks, player.attribute(*player.find("┌"))) == ([0x0F, 0x0C, 0x0B, 0x0A], 0x09)


@pytest.mark.parametrize("keys", ["F3 F6", "S", "F3 F3 P END ENTER F6"])
def test_monochrome_choices_are_kept_apart(keys):
    player = Player("golf").press("F3 B A")
    before = colors_named(player)
    changed = colors_named(player.press(keys))
    assert changed != before
    assert colors_named(player.press("ENTER B B B A")) == DEFAULTS
    assert colors_named(player.press("S DELETE ENTER B A")) == changed


def test_factory_monochrome_faces_are_alike_and_never_reverse():
    player = Player("golf", 1, display="amber")
    assert {player.attribute(*player.find(name)) for name in ("9♠", "5♥", "J♦", "J♣")} == {0x0F}
    underlined_key = 0x09
    shades = {player.attribute(x, y) for x in range(56) for y in range(1, 15)}
    assert shades == {0x07, 0x0F, underlined_key}


def unreadable(player):
    """The letters, digits and suits of an index that don't stand out from their background."""
    found = []
    for y, line in enumerate(player.lines):
        for word in re.finditer(r"[0-9A-Za-z]{2,}|(10|[2-9AJQK])[♠♥♦♣]|\b[0-9A-E]\b", line):
            for ink in {player.attribute(x, y) for x in range(*word.span())}:
                if player.app.display.adapter.has_color:
                    legible = contrast(ink & 15, ink >> 4) >= 3
                else:
                    legible = ink in (0x01, 0x07, 0x09, 0x0F, 0x70)
                found += [] if legible else [(word[0], hex(ink))]
    return found


@settings(max_examples=40)
@given(any_look())
def test_no_look_hides_any_text_on_either_table(look):
    # What a player paints on a back is a picture, even if it has letters in it.
    flags = look._replace(back_design="weave", painted_back=b"")._asdict()
    for display in ("cga", "amber"):
        assert unreadable(Player("golf", 1, display=display, **flags)) == []
        assert unreadable(Player("solitude", 1, display=display, markings=True, **flags)) == []


@pytest.mark.parametrize("table", range(16))
def test_every_table_colour_reaches_both_games(table):
    golf = Player("golf", table_color=table, overscan_color=15 - table)
    solitude = Player("solitude", 1, table_color=table, overscan_color=15 - table)
    for player, label in ((golf, "tee off"), (solitude, "Moves")):
        assert player.attribute(*player.find(label)) >> 4 == table
        assert (player.app.canvas.cells.border, unreadable(player)) == (15 - table, [])


def painted(card, look, has_color, width=7):
    canvas = Canvas(Rect(0, 0, width, 5), has_color)
    paint_card(canvas, canvas.bounds, card, look)
    assert not canvas.overflows
    return canvas.cells


@settings(max_examples=300)
@given(any_look())
def test_no_look_hides_a_pip_a_rank_a_border_or_a_pattern(look):
    for card in (Card(10, suit) for suit in "SHDC"):
        cells = painted(card, worked_out(look, True), True)
        for character, ink in zip("".join(cells.lines()), cells.attributes, strict=True):
            if character in "10♠♥♦♣█":
                assert contrast(ink & 15, ink >> 4) >= 3
            assert character != "┌" or ink & 15 != ink >> 4
        for ink in painted(card, worked_out(look, False), False).attributes:
            assert MDA.look(ink, False).foreground != MDA.look(ink, False).background
    back = painted(None, worked_out(look._replace(back_design="weave"), True), True)
    assert all(ink & 15 != ink >> 4 for ink in back.attributes)


@pytest.mark.parametrize("four_colors", [False, True])
def test_automatic_inks_tell_the_suits_apart_on_every_face(four_colors):
    faces = set()
    for face in range(16):
        chosen = {Settings.four_color_suits: four_colors}
        chosen[Settings.card_colors] = (15, 4, 12, 8, 15, face)
        inks = card_look(factory_settings().under(chosen), True).inks
        assert len(set(inks.values())) == (4 if four_colors else 2)
        faces.add(inks["S"] >> 4)
    assert len(faces) >= 10


def test_presets_and_surprises_need_no_rescue():
    """Each colour is shown as it was chosen, and none is hard to see."""
    chance, factory = Random(1989), look_in(factory_settings())
    surprises = [surprise(chance, factory) for _ in range(500)]
    assert len(set(surprises)) > 490
    for look in surprises + [preset.look for preset in presets()]:
        line, behind, pattern, face_line, face_behind, face = look.card_colors
        assert worked_out(look, True).inks["S"] >> 4 == face
        assert contrast(line, behind) >= 3 and contrast(pattern, behind) >= 2
        assert contrast(face_line, face_behind) >= 2
        assert all(contrast(ink, face) >= 3 for ink in look.suit_inks if ink >= 0)
