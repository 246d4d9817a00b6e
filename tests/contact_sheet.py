"""Every card, back, preset and tile on one sheet. tests.pictures puts it in the docs.

A sheet is whole screens side by side, so any monitor can show them: `render` takes a Player and
gives its picture.
"""

from functools import partial

from PIL import Image

from retro.engine.cards import RANKS, Card
from retro.screens.art.cloth import lay_cloth
from retro.screens.cards.colors import card_look
from retro.screens.cards.faces import paint_card
from retro.screens.cards.studio.presets import presets
from retro.screens.framework.screen import Screen
from retro.screens.games.solitude.tiles import paint_empty_slots, paint_highlighted, paint_tiles
from retro.storage.look import settings_for
from retro.storage.settings import BACK_DESIGNS, FACE_STYLES, PAINTED, Settings
from retro.textmode.geometry import Rect
from tests.player import Player

WIDE, NARROW = Rect(0, 0, 80, 25), Rect(0, 0, 40, 25)
DESIGNS = [design for design in BACK_DESIGNS if design != PAINTED]
FRAMED = [style for style in FACE_STYLES if style != "bold"]
PACK = [Card(rank, suit) for suit in "SHDC" for rank in RANKS]
SHUFFLED = (10, 1, 5, 2, 9, 0, 7, 4, 11, 8, 3, 6)


def places(canvas, width, height, across):
    left = (canvas.bounds.width - across * width + 1) // 2
    for y in range(0, canvas.bounds.height - height + 2, height):
        for column in range(across):
            yield Rect(left + column * width, y, width, height)


def card_at(canvas, place):
    return place.sized(7 if canvas.bounds == WIDE else 5, 5)


def packs(cards, canvas, settings):
    """Faces in the styles that go with them, close enough for 52 on a screen."""
    for (style, card), place in zip(cards, places(canvas, 7, 5, 11), strict=False):
        look = card_look(settings.under({Settings.face_style: style}), canvas.has_color)
        paint_card(canvas, card_at(canvas, place), card, look)


def bold(suits_count, canvas, settings):
    """With no frames, they need gaps."""
    look = card_look(settings, canvas.has_color, suits_count)
    wide = canvas.bounds == WIDE
    for at, place in enumerate(places(canvas, 8, 8, 9) if wide else places(canvas, 6, 8, 6)):
        card = Card(13 - at % 13, "SHCD"[at % 4])
        paint_card(canvas, place.moved(0, 1).sized(7 if wide else 5, 6), card, look)


def backs(canvas, settings):
    wide = canvas.bounds == WIDE
    grid = places(canvas, 11, 7, 7) if wide else places(canvas, 5, 6, 7)
    for design, place in zip(DESIGNS, grid, strict=False):
        look = card_look(settings.under({Settings.back_design: design}), canvas.has_color)
        card = card_at(canvas, place.moved(2 * wide, wide))
        paint_card(canvas, card, None, look)
        if wide:
            canvas.centered(card.moved(0, 5).inset(-2), design.title(), "table text")
    first = Rect(15, 16, 5, 3) if wide else Rect(2, 14, 3, 3)
    for row, months in enumerate((range(12), SHUFFLED)):
        paint_empty_slots(canvas, first.moved(0, 4 * row), 12)
        paint_tiles(canvas, first.moved(0, 4 * row), months)
    if not wide:
        paint_highlighted(canvas, first.moved(27), (9, 10, 11))


def looks(canvas, settings):
    for preset, place in zip(presets(), places(canvas, 16, 8, 5), strict=False):
        worn = settings.under(settings_for(preset.look))
        canvas.overrides.clear()
        lay_cloth(canvas, worn)
        canvas.fill(place, "table")
        canvas.centered(place.row(6), preset.name, "table text")
        for at, card in enumerate((None, Card(12, "H"))):
            area = place.moved(1 + 7 * at, 1).sized(7, 5)
            paint_card(canvas, area, card, card_look(worn, canvas.has_color))
    canvas.cells.border = 0


PAGES = {
    "ranks": (WIDE, partial(bold, False)),
    "suits": (WIDE, partial(bold, True)),
    "narrow ranks": (NARROW, partial(bold, False)),
    **{style: (WIDE, partial(packs, [(style, card) for card in PACK])) for style in FRAMED},
    "backs": (WIDE, backs),
    "presets": (WIDE, looks),
    "narrow backs": (NARROW, backs),
}


class Page(Screen):
    def __init__(self, app, painter):
        super().__init__(app)
        self._painter = painter

    def paint(self, canvas):
        canvas.fill(canvas.bounds, "table")
        self._painter(canvas, self.settings)


def page(name, display):
    bounds, painter = PAGES[name]
    player = Player("prompt", display=display, bounds=bounds, settle=False)
    player.app.push(Page(player.app, painter))
    return player.press("")


def tiled(images, across):
    width, height = images[0].size
    sheet = Image.new("RGB", (width * across, height * -(-len(images) // across)))
    for at, image in enumerate(images):
        sheet.paste(image, (at % across * width, at // across * height))
    return sheet


def contact_sheet(render, displays=("cga", "amber")):
    return tiled([render(page(name, display)) for display in displays for name in PAGES], 3)
