import re
from itertools import product

import pytest

from retro.engine.cards import PACK
from retro.screens.canvas import Canvas
from retro.screens.golf.card_colors import Part, card_look, stepped, stepped_mono
from retro.screens.golf.cards import paint_card
from retro.storage.settings import Settings, factory_settings
from retro.textmode.adapters import MDA
from retro.textmode.geometry import Rect
from tests.player import Player
from tests.textmode.colors import contrast


def colors_named(player):
    return re.findall(r"Color +◄ +(.+?) +►", player.text)


DEFAULTS = ["White", "Red", "Light Red", "Dark Gray", "White", "White"]


@pytest.mark.parametrize("choice", range(6))
def test_a_colour_key_changes_its_line_and_shift_steps_back(choice):
    player = Player("golf").press("F3 A")
    cards = player.cells.attributes[160:1040]
    changed = colors_named(player.press(f"F{choice + 1}"))
    assert [i for i in range(6) if changed[i] != DEFAULTS[i]] == [choice]
    assert player.cells.attributes[160:1040] != cards
    assert colors_named(player.press(f"SHIFT-F{choice + 1}")) == DEFAULTS


@pytest.mark.parametrize("keys", ["ALT-D", "DELETE", "ESC A"])
def test_changes_can_be_taken_back(keys):
    assert colors_named(Player("golf").press(f"F3 A F1 F3 F6 {keys}")) == DEFAULTS


def test_kept_colours_are_on_every_card_at_the_next_start():
    store = Player("golf").press("F3 A F3 F6 F6 ENTER").store
    player = Player("golf", 1, store=store)
    column, row = player.find("▒")
    assert player.attribute(column, row) == 0x4D  # Light magenta on red.
    suits = [
        (x, y) for y, line in enumerate(player.lines) for x, c in enumerate(line) if c in "♥♦♣♠"
    ]
    assert {player.attribute(*at) >> 4 for at in suits} == {1}


def test_monochrome_choices_are_kept_apart():
    player = Player("golf").press("F3 B A")
    before = colors_named(player)
    changed = colors_named(player.press("F3 F6"))
    assert changed != before
    assert colors_named(player.press("ENTER B B B A")) == DEFAULTS
    assert colors_named(player.press("ENTER B A")) == changed


def reachable(colors, has_color, choices):
    seen, waiting, step = {colors}, [colors], stepped if has_color else stepped_mono
    while waiting:
        colors = waiting.pop()
        found = {step(colors, *press) for press in product(map(Part, choices), (1, -1))}
        waiting += found - seen
        seen |= found
    return seen


def printed_inks(settings, has_color):
    """The attribute that each suit's rank is really printed in."""
    inks, look = {}, card_look(settings, has_color)
    for card in PACK[:4]:
        canvas = Canvas(Rect(0, 0, 7, 5), has_color)
        paint_card(canvas, canvas.bounds, card, look)
        inks[card.suit] = canvas.cells.attributes[canvas.cells.codes.index(b"A")]
    return inks


@pytest.mark.parametrize("four_colors", [False, True])
def test_every_reachable_face_is_readable(four_colors):
    factory = factory_settings().under({Settings.four_color_suits: four_colors})
    choices = reachable(factory.card_colors, True, (3, 4, 5))
    assert len({colors[5] for colors in choices}) >= 10
    for colors in choices:
        inks = printed_inks(factory.under({Settings.card_colors: colors}), True)
        assert all(contrast(ink & 15, ink >> 4) >= 3 for ink in inks.values()), colors
        assert len(set(inks.values())) == (4 if four_colors else 2), colors
        assert colors[3] != colors[4]


def test_every_reachable_back_shows_its_border_and_pattern():
    for line, behind, pattern, *_ in reachable(factory_settings().card_colors, True, (0, 1, 2)):
        assert behind not in (line, pattern)


def test_every_reachable_monochrome_face_tells_red_from_black():
    factory = factory_settings()
    for attributes in reachable(factory.mono_card_colors, False, range(6)):
        inks = printed_inks(factory.under({Settings.mono_card_colors: attributes}), False)
        red, black = (MDA.look(inks[suit], False) for suit in "HS")
        assert red.foreground != red.background != black.background != black.foreground
