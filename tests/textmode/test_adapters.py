"""What the two adapters make of the cells, read from the picture."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.textmode.adapters import CGA, MDA, display_named
from retro.textmode.cells import Cells
from tests.textmode.colors import PALETTES
from tests.textmode.monitor import Monitor, filled, find

EVERY_BYTE = bytes(range(256))
LEFT_HALF = b"\xdd" * 256
DARK, NORMAL, BRIGHT = 0, 1, 2
each_adapter = pytest.mark.parametrize("display", ["cga", "green"])


def bits(row):
    return tuple(map(int, f"{row:08b}"))


def ink_and_paper(monitor, cell):
    """Of a cell that holds a left half block."""
    top = monitor.cell(cell)[0]
    return top[0], top[7]


@pytest.mark.parametrize("name", PALETTES)
def test_palettes(name):
    assert " ".join(f"{color:06X}" for color in display_named(name).palette) == PALETTES[name]


def test_cga_text_is_640_by_400_in_a_black_border():
    assert Monitor().settle(filled("█", 0x0E)) == (bytes(40) + b"\x0e" * 640 + bytes(40)) * 400


def test_monochrome_text_is_720_by_350_in_a_black_border():
    border = bytes(720 * 25)
    assert Monitor("green").settle(filled("█", 0x07)) == border + b"\x01" * 720 * 350 + border


@pytest.mark.parametrize(
    ("display", "first", "last"), [("cga", (40, 0), (679, 399)), ("green", (0, 25), (719, 374))]
)
def test_a_pixel_is_traced_to_its_cell(display, first, last):
    cell_at = Monitor(display).video.cell_at
    assert (cell_at(*first), cell_at(*last)) == ((0, 0), (79, 24))
    for (x, y), outwards in ((first, -1), (last, 1)):
        assert cell_at(x + outwards, y) is cell_at(x, y + outwards) is None


def test_cga_draws_each_scanline_twice():
    monitor = Monitor()
    monitor.settle(find(EVERY_BYTE, b"\x01" * 256))
    for code in range(256):
        assert monitor.cell(code) == [bits(row) for row in CGA.font[code] for _ in range(2)]


def test_only_c0_to_df_repeat_their_eighth_column_in_the_ninth():
    monitor = Monitor("green")
    monitor.settle(find(EVERY_BYTE, b"\x07" * 256))
    for code in range(256):
        joins = 0xC0 <= code <= 0xDF
        assert monitor.cell(code) == [(*bits(row), joins and row % 2) for row in MDA.font[code]]


@pytest.mark.parametrize("blink", [False, True])
def test_every_cga_attribute_in_both_phases(blink):
    monitor, page = Monitor(), find(LEFT_HALF, EVERY_BYTE, blink)
    for off in (False, True):
        for _ in range(16):
            monitor.frame(page)
        for attribute in range(256):
            paper, ink = divmod(attribute, 16)
            if blink and paper >= 8:
                paper -= 8
                ink = paper if off else ink
            assert ink_and_paper(monitor, attribute) == (ink, paper), hex(attribute)


def test_every_monochrome_attribute_in_both_phases():
    monitor, page = Monitor("green"), find(LEFT_HALF, EVERY_BYTE)
    for off in (False, True):
        for _ in range(16):
            monitor.frame(page)
        for attribute in range(256):
            if attribute in (0x00, 0x08, 0x80, 0x88):
                ink, paper = DARK, DARK
            elif attribute in (0x70, 0xF0, 0x78, 0xF8):
                ink, paper = DARK, NORMAL
            else:
                ink, paper = BRIGHT if attribute & 8 else NORMAL, DARK
            ink = paper if off and attribute >= 0x80 else ink
            rows = [(ink,) * 4 + (paper,) * 5] * 14
            if attribute % 8 == 1:
                rows[12] = (ink,) * 9
            assert monitor.cell(attribute) == rows, hex(attribute)


def blinks(display, frames, count):
    """Lit or not in each sixtieth of a second, by an adapter that counts its own frames."""
    hertz = 60 if display == "cga" else 50
    return [Fraction(sixtieth, 60) // Fraction(frames, hertz) % 2 == 0 for sixtieth in range(count)]


@each_adapter
def test_text_blinks_16_frames_on_and_16_off_which_is_slower_at_50_hertz(display):
    monitor, page, lit = Monitor(display), find(b"\xdb", b"\x87", blink=True), []
    for _ in range(96):
        monitor.frame(page, snow_removal=True)
        lit.append(monitor.shades(0) != {0})
    assert lit == blinks(display, 16, 96)


@pytest.mark.parametrize(
    ("display", "attribute", "ink", "paper", "rows"),
    [
        ("cga", 0x1E, 14, 1, [12, 13, 14, 15]),  # Scanlines 6 and 7, each drawn twice.
        ("green", 0x0F, BRIGHT, DARK, [11, 12]),
        ("green", 0x70, DARK, NORMAL, [11, 12]),
    ],
)
def test_the_cursor_is_two_scanlines_8_frames_on_and_8_off(display, attribute, ink, paper, rows):
    monitor, page = Monitor(display), Cells()
    page.put(79, 24, " ", attribute)
    page.cursor = (79, 24)
    for on in blinks(display, 8, 48):
        monitor.frame(page, snow_removal=True)
        for y, pixels in enumerate(monitor.cell(1999)):
            assert set(pixels) == {ink if on and y in rows else paper}


@each_adapter
def test_a_still_screen_is_not_drawn_again(display):
    monitor, page = Monitor(display), filled("x", 0x9E if display == "cga" else 0x07)
    picture = monitor.settle(page)
    for _ in range(40):
        assert (monitor.frame(page), monitor.changed) == (picture, False)


@each_adapter
@pytest.mark.parametrize("attribute", [0x07, 0x70])
def test_the_mouse_shows_in_its_cell_and_leaves_no_trace(display, attribute):
    monitor, page = Monitor(display), filled(" ", attribute)
    picture = monitor.settle(page)
    monitor.video.mouse = (3, 2)
    monitor.frame(page)
    assert monitor.shades(163) != monitor.shades(162) == monitor.shades(164)
    monitor.video.mouse = None
    assert monitor.frame(page) == picture


def test_changing_monitors_shows_the_same_page_on_the_new_one():
    monitor, page = Monitor(), filled("▒", 0x1F)
    monitor.settle(page)
    for name in ("green", "amber", "cga"):
        monitor.connect(name)
        monitor.frame(page)
        assert monitor.changed
        assert monitor.frame(page) == Monitor(name).settle(page)


writes = st.tuples(
    st.integers(-3, 80), st.integers(0, 24), st.text("a░█ ", max_size=9), st.integers(0, 255)
)


@each_adapter
@settings(max_examples=25)
@given(st.lists(st.tuples(writes, st.booleans(), st.integers(1, 18)), min_size=2, max_size=6))
def test_drawing_only_the_changes_equals_drawing_the_last_page_afresh(display, steps):
    monitor, afresh, page = Monitor(display), Monitor(display), Cells()
    for write, page.blink, frames in steps:
        page.put(*write)
        for _ in range(frames):
            monitor.frame(page)
            afresh.memory.next_frame()  # Keeps its blinking in step.
    assert monitor.settle(page) == afresh.settle(page)
