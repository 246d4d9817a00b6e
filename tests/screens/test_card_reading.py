"""Cards read at a glance: ranks stand clear, suits differ, and marks leave a card as it is."""

import re
from itertools import product

import pytest

from retro.engine.cards import PACK, Card
from retro.screens.cards.colors import card_look
from retro.screens.cards.faces import paint_card
from retro.screens.cards.studio.presets import presets
from retro.screens.framework.canvas import Canvas
from retro.storage.formats import Fields
from retro.storage.look import settings_for
from retro.storage.look_codes import look_from
from retro.storage.settings import FACE_STYLES, SETTINGS_FILE, factory_settings
from retro.textmode.geometry import Rect
from tests.player import MemoryStore, Player, settings_named

SIZES = [(7, 6), (7, 5), (7, 4), (5, 6), (5, 5), (5, 3), (5, 2), (4, 3), (3, 3)]
LARGE = [(7, 6), (7, 5), (5, 6), (5, 5)]
GREEN = 2


def painted(card, size, has_color=True, suits_count=False, settings=None, **chosen):
    """On a table with a margin of one cell."""
    settings = settings or factory_settings().under(settings_named(**chosen))
    canvas = Canvas(Rect(0, 0, size[0] + 2, size[1] + 2), has_color)
    table = GREEN if settings.table_color < 0 else settings.table_color
    canvas.fill(canvas.bounds, table << 4 if has_color else 7)
    paint_card(canvas, Rect(1, 1, *size), card, card_look(settings, has_color, suits_count))
    assert not canvas.overflows
    return canvas.cells


@pytest.mark.parametrize("has_color", [True, False])
@pytest.mark.parametrize("style", FACE_STYLES)
def test_at_every_size_clubs_differ_from_spades_by_more_than_the_sign(style, has_color):
    for size, rank in product(SIZES, (2, 10, 12)):
        club, spade = (
            painted(Card(rank, suit), size, has_color, True, face_style=style) for suit in "CS"
        )
        unsigned = [line.replace("♣", "♠") for line in club.lines()]
        assert unsigned != spade.lines() or club.attributes != spade.attributes, (size, rank)


@pytest.mark.parametrize("size", LARGE)
def test_the_factory_face_draws_what_the_game_turns_on(size):
    def pictures(cards, suits_count):
        return {tuple(painted(card, size, True, suits_count).lines()[2:-2]) for card in cards}

    spades, nines = [card for card in PACK if card.suit == "S"], [c for c in PACK if c.rank == 9]
    assert (len(pictures(spades, False)), len(pictures(nines, False))) == (13, 1)
    assert len(pictures(nines, True)) == (4 if size[0] == 7 else 1)


def test_the_factory_face_has_its_court_pictures():
    king = painted(Card(13, "H"), (7, 6)).lines()
    assert [line[2:7] for line in king[2:4]] == ["▐▄█▄▌", "▐∙_∙▌"]


def color_at_foot(cells, x, y):
    ink = cells.attribute_at(x, y)
    return ink & 15 if cells.character_at(x, y) in "▄█" else ink >> 4


def test_no_rank_touches_an_edge_of_its_own_colour():
    looks = [factory_settings().under(settings_for(preset.look)) for preset in presets()]
    looks += [
        factory_settings().under(settings_named(table_color=table, face_style=style))
        for table, style in product((0, 2, 4), FACE_STYLES)
    ]
    for settings, size, suit in product(looks, SIZES, "SHC"):
        cells = painted(Card(8, suit), size, suits_count=True, settings=settings)
        y, line = next((y, line) for y, line in enumerate(cells.lines()) if "8" in line)
        x = line.index("8")
        assert cells.attribute_at(x, y) & 15 != color_at_foot(cells, x, y - 1), (size, suit)


def test_on_the_1989_table_a_black_rank_has_the_face_above_it_and_beside_it():
    player = Player("golf", 1, table="1989")
    x, y = player.find("J♣")
    assert color_at_foot(player.cells, x, y - 1) == player.attribute(x - 1, y) >> 4 == 7


@pytest.mark.parametrize("display", ["cga", "amber"])
def test_a_hint_marks_the_mover_and_its_target_differently_and_keeps_their_inks(display):
    player = Player("accordion", 1, display=display).press("A")
    before = player.cells.copy()
    mover, target = re.search(r"put (\S+) on (\S+)\.", player.press("H").text).groups()
    for name in (mover, target):
        x, y = player.find(name)
        assert player.attribute(x, y) == before.attribute_at(x, y)
    (x, y), table = player.find(target), "\n".join(player.lines[:-1])
    assert re.search(f"►.?{target}.{{0,2}}◄", player.lines[y][max(0, x - 2) : x + 5])
    assert (table.count("►"), table.count("↑↑")) == (1, 1)


def test_face_up_cards_that_are_still_covered_are_gray_and_framed():
    player = Player("pyramid", 2).press("F3 8 F10")
    x, y = player.find("Q♦")
    assert player.lines[y - 1][x - 1 : x + 6] == "┌─────┐"
    assert player.attribute(x, y) >> 4 == 7
    assert player.attribute(*player.find("Q♥")) >> 4 == 15


def test_accordion_counts_only_a_pile_of_more_than_one():
    player = Player("accordion", 1).press("D")
    assert "≡" not in player.text
    assert re.findall(r"≡\d+", player.press("UP").text) == ["≡2"]


def test_pokers_rows_and_columns_are_named_as_its_moves_are():
    player = Player("poker", 1).press("DOWN RIGHT RIGHT")
    x, y = player.find("►")
    assert (player.lines[y][9], player.lines[1][x + 3]) == ("B", "3")


def stored(**fields):
    return MemoryStore({"RETRO.CFG": SETTINGS_FILE.encode(Fields().updated(**fields))})


@pytest.mark.parametrize(
    ("fields", "face"),
    [
        ({}, "bold"),
        ({"golf_sound": False}, "bold"),
        ({"back_design": "weave"}, "bold"),
        ({"back_design": "invader", "table_color": 0}, "large"),
        ({"back_design": "tartan", "face_style": "pips"}, "pips"),
    ],
)
def test_a_look_that_was_stored_without_its_face_had_the_large_one(fields, face):
    assert Player("golf", store=stored(**fields)).app.settings.face_style == face


def test_recolouring_keeps_the_face_that_the_player_sees():
    new, old = Player("golf").press("F3 A F1 ENTER"), Player("golf", store=stored(table_color=1))
    old.press("F3 A F1 ENTER")
    faces = [Player("golf", store=each.store).app.settings.face_style for each in (new, old)]
    assert faces == ["bold", "large"]


def test_the_earlier_factory_code_still_means_the_large_face():
    assert look_from("29UE-KZS2-222H-NJA3-RK9J").face_style == "large"
