"""Faces, backs, tiles and the scorecard, and the files that the art is read from."""

import re
from datetime import date
from itertools import product

import pytest

from retro.assets import AssetError, read_asset
from retro.engine.cards import PACK, Card
from retro.engine.solitude import MONTHS
from retro.games import GAMES
from retro.screens.art import pictures
from retro.screens.art.pictures import ArtFile
from retro.screens.art.scenes import SCENES
from retro.screens.cards.backs import BACKS
from retro.screens.cards.bold import BOLD
from retro.screens.cards.colors import card_look
from retro.screens.cards.faces import paint_card
from retro.screens.cards.framed import FACES
from retro.screens.cards.studio.presets import presets, read_preset
from retro.screens.framework.canvas import Canvas
from retro.screens.games.golf.layout import layout_for
from retro.screens.games.golf.scorecard import PastGame, Scorecard, paint_scorecard
from retro.screens.games.solitude.tiles import paint_highlighted, paint_tiles
from retro.storage.book.card_games import Hand
from retro.storage.high_scores import HighScore
from retro.storage.settings import FACE_STYLES, factory_settings
from retro.textmode.geometry import Rect
from tests.contact_sheet import DESIGNS, PAGES, page
from tests.player import Player, settings_named

both_displays = pytest.mark.parametrize("has_color", [True, False])
both_widths = pytest.mark.parametrize("width", [7, 5])


def card_lines(card, width, has_color, covered=False, **chosen):
    canvas = Canvas(Rect(0, 0, width, 5), has_color)
    look = card_look(factory_settings().under(settings_named(**chosen)), has_color)
    paint_card(canvas, canvas.bounds, card, look, covered)
    assert not canvas.overflows
    return tuple(canvas.cells.lines())


@both_displays
@both_widths
@pytest.mark.parametrize("style", FACE_STYLES)
def test_a_covered_card_shows_its_rank_and_suit(style, width, has_color):
    for card in PACK:
        showing = card_lines(card, width, has_color, covered=True, face_style=style)[:2]
        assert card.name in "\n".join(showing)


@both_displays
@both_widths
def test_a_card_has_as_many_pips_as_its_rank(width, has_color):
    for card in (card for card in PACK if card.rank <= 10):
        below_the_index = "".join(card_lines(card, width, has_color, face_style="pips")[1:])
        assert re.findall("[♠♥♦♣]", below_the_index) == [card.name[-1]] * card.rank


@both_displays
@both_widths
def test_no_two_ranks_or_backs_are_drawn_alike(width, has_color):
    for style in ("pips", "large"):
        faces = {
            card_lines(Card(r, "S"), width, has_color, face_style=style)[1:] for r in range(1, 14)
        }
        assert len(faces) == 13
    one_shade = str.maketrans("░▓", "▒▒")
    backs = {
        "".join(card_lines(None, width, has_color, back_design=design)).translate(one_shade)
        for design in DESIGNS
    }
    assert len(backs) == len(DESIGNS) >= 12


def test_the_classic_face_is_the_first_releases():
    lines = card_lines(Card(12, "D"), 7, True, face_style="classic")
    assert lines == ("┌─────┐", "│Q♦   │", "│ «♦» │", "│   Q♦│", "└─────┘")


def tiles(names, width, has_color, paint=paint_tiles):
    canvas = Canvas(Rect(0, 0, 20, 5), has_color)
    paint(canvas, Rect(0, 1, width, 3), [MONTHS.index(name) for name in names.split()])
    return canvas.cells


@both_displays
@pytest.mark.parametrize("width", [5, 3])
def test_each_month_has_its_name_and_its_own_picture(width, has_color):
    drawn = [tiles(month, width, has_color).lines() for month in MONTHS]
    assert all(month in lines[3] for month, lines in zip(MONTHS, drawn, strict=True))
    assert len({tuple(lines[1:3]) for lines in drawn}) == 12


@both_displays
def test_only_tiles_in_calendar_order_are_joined(has_color):
    assert tiles("DEC JAN MAR FEB", 5, has_color).lines()[3][1:16] == "DEC═JAN│MAR│FEB"
    narrow = tiles("DEC JAN MAR FEB", 3, has_color).lines()[1]
    assert [narrow[x] == "═" for x in (2, 5, 8, 11)] == [True, False, False, False]


@pytest.mark.parametrize("width", [5, 3])
def test_in_monochrome_only_a_highlighted_tile_is_reverse(width):
    assert 0x70 not in b"".join(tiles(month, width, False).attributes for month in MONTHS)
    assert tiles("MAY", width, False, paint_highlighted).attributes.count(0x70) == 3


def test_a_highlight_leaves_the_slots_numbered():
    player = Player("solitude", 1, markings=True).press("A")
    assert re.findall(r"\d+", player.lines[2]) == [str(slot) for slot in range(1, 13)]


def ended_hole(score, best):
    return Hand(1, score=score, ended=True, best=best)


GAME = Scorecard(
    9,
    [ended_hole(12, 3), ended_hole(-16, -16)],
    35,
    True,
    [PastGame(82, 9, 0), PastGame(34, 1, 1), PastGame(7, 1, 0), PastGame(250, 9, 1)],
    HighScore("Ann", "A", 61, 9, date(1989, 7, 4), 0),
)


def scorecard(card, rows=25):
    canvas = Canvas(Rect(0, 0, 80, rows), True)
    layout = layout_for(canvas.bounds).panels
    paint_scorecard(canvas, layout, card)
    assert not canvas.overflows
    area = layout.scores
    return [line[area.x : area.right] for line in canvas.cells.lines()[area.y : area.bottom]]


def test_the_scorecard():
    assert scorecard(GAME)[1:] == [
        "║ Score 35  Record 61  Past 82 (9 holes)         ║",
        "║Hole     1   2   3   4   5   6   7   8   9 Total║",
        "║Strokes│12 │-16│   │   │   │   │   │   │   │ -4 ║",
        "║Caddie │   │   │   │   │   │   │   │   │   │    ║",
        "║Best   │ 3 │-16│   │   │   │   │   │   │   │-13 ║",
        "╚════════════════════════════════════════════════╝",
    ]


def test_the_scorecard_draws_only_the_holes_being_played():
    lines = scorecard(GAME._replace(holes=3))
    assert lines[2].startswith("║Hole     1   2   3 Total  Record 61  Ann-A ")
    assert lines[4].endswith(" Past games            ║")


def test_the_caddies_row_lies_between_and_has_no_total_until_it_is_whole():
    lines = scorecard(GAME._replace(caddie=[5, None]))
    assert [line[1:8].strip() for line in lines[3:6]] == ["Strokes", "Caddie", "Best"]
    assert re.findall(r"-?\d+", lines[4]) == ["5"]
    assert re.findall(r"-?\d+", scorecard(GAME._replace(caddie=[5, -9]))[4]) == ["5", "-9", "-4"]


@pytest.mark.parametrize("rows", [25, 24])
def test_a_small_scorecard_keeps_the_hole_in_play_the_record_and_the_last_game(rows):
    ninth = GAME._replace(results=[ended_hole(43, 0)] * 8, caddie=[1] * 8)
    text = "\n".join(scorecard(ninth, rows))
    assert re.search(r"Past 82.*8   9 Total.*│344 ", text, re.DOTALL)
    assert re.search("Record +61", text)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("|ab|", r"line 1: a picture needs a \[heading\]"),
        ("[a]\n|ab|\n|cd|", r"line 1: \[a\] needs 1 rows, not 2"),
        ("; note\n[a]\n|abc|", "line 3: a row must be 2 wide, not 3"),
        ("[a]\n|ab|7|", "line 2: a row must be 2 wide, not 1"),
        ("[a]\n|a€|", "line 2: '€' is not in code page 437"),
        ("[a]\n|ab|7z|", "line 2: 'z' is not a colour"),
        ("[a]\n|ab", r"line 2: a row is \|characters"),
        ("[a]\n77\n7G", "line 3: 'G' is not a colour"),
        ("[a]\n|ab|\n[a]\n|ab|", "line 3: there is already"),
        ("[b]\n|ab|", r"there is no picture headed \[a\]"),
    ],
)
def test_a_bad_art_file_is_named_with_the_place_and_the_cause(monkeypatch, text, fault):
    monkeypatch.setattr(pictures, "read_asset", lambda _: text)
    with pytest.raises(AssetError, match=f"^config/art/test.txt: {fault}"):
        ArtFile("test", (2, 1), (1, 1)).picture("a", False, True)


def test_an_art_file_may_come_back_from_notepad():
    text, file = read_asset("config/art/months.txt"), ArtFile("months", (3, 2), (2, 1))
    assert file.parse(text.replace("\n", " \r\n")) == file.parse(text) != {}


@pytest.mark.parametrize(
    ("entries", "fault"),
    [
        ({"table": "puce"}, "there is no colour called 'puce'"),
        ({"back": ["red"]}, "back can't be"),
        ({"design": "paisley"}, "design can't be 'paisley'"),
        ({"remark": 7}, "remark can't be 7"),
        ({"colour": "red"}, "a preset has nothing called 'colour'"),
    ],
)
def test_a_bad_preset_is_named_with_the_cause(entries, fault):
    with pytest.raises(AssetError, match=rf"^config/presets.toml: \[Mine\]: {fault}"):
        read_preset("Mine", entries)


def test_the_presets_differ_and_include_the_two_for_poor_sight():
    assert len({preset.look for preset in presets()}) == len(presets()) >= 10
    assert {"Color-Blind Safe", "High Contrast"} <= {preset.name for preset in presets()}


@pytest.mark.parametrize("display", ["cga", "amber"])
def test_every_picture_on_the_contact_sheet_fits(display):
    assert [name for name in PAGES if page(name, display).app.canvas.overflows] == []


@pytest.mark.parametrize("art", [BACKS, BOLD, SCENES, *FACES.values()], ids=lambda art: art.path)
def test_every_picture_in_a_file_can_be_read(art):
    headings = list(art.parse(read_asset(art.path)))
    assert all(art.picture(heading, False, True) for heading in headings)


def test_each_game_has_its_own_picture_for_each_adapter_and_width():
    for name, kind in product(GAMES, ("", " narrow", " mono", " narrow mono")):
        assert SCENES.has(name + kind)
