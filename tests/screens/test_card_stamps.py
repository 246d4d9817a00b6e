"""A card that is copied from its stamp is the card that would have been painted there."""

from itertools import product

import pytest

from retro.engine.golf import deal
from retro.games import default_settings
from retro.screens.cards import faces
from retro.screens.cards.colors import card_look
from retro.screens.framework.canvas import Canvas
from retro.storage.settings import PAINTED, Settings
from retro.textmode.geometry import Rect

SIZES = [(7, 5), (7, 6), (5, 5), (5, 6), (5, 4), (5, 3), (3, 3), (5, 2)]
PLACES = [(1, 1), (-1, 1), (8, 1), (1, 6)]


@pytest.mark.parametrize("has_color", [True, False])
@pytest.mark.parametrize("style", Settings.face_style.values)
def test_over_any_table_and_at_the_screens_edge(style, has_color):
    plain = card_look(default_settings().under({Settings.face_style: style}), has_color)
    looks = (
        plain,
        plain._replace(inks=dict.fromkeys("SHDC", 0x70)),
        plain._replace(back_design=PAINTED, painted_back=b"x\x1e" * 15),
    )
    cards = (None, *deal(1).deck[:3])
    for look, card, size, place, covered in product(looks, cards, SIZES, PLACES, (False, True)):
        pictures = []
        for paint in (faces.paint_card, faces._paint):
            canvas = Canvas(Rect(0, 0, 10, 8), has_color)
            canvas.fill(canvas.bounds, 0x25, "?")
            paint(canvas, Rect(*place, *size), card, look, covered)
            pictures.append((canvas.cells.codes, canvas.cells.attributes, canvas.overflows))
        assert pictures[0] == pictures[1], (card, size, place)
