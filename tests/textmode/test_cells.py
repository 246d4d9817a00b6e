from hypothesis import given
from hypothesis import strategies as st

from retro.textmode.cells import Cells
from retro.textmode.geometry import REST, Rect


@given(
    st.integers(-90, 90) | st.sampled_from([-1, 0, 79, 80]),
    st.sampled_from([-1, 0, 12, 24, 25]),
    st.text("a♥░", min_size=1, max_size=12).map(lambda text: text * len(text)),
)
def test_text_lands_where_it_is_put_and_is_clipped_at_the_edges(x, y, text):
    page = Cells()
    page.put(x, y, text, 0x1E)
    landed = {
        y * 80 + column: character
        for column, character in enumerate(text, x)
        if 0 <= column < 80 and 0 <= y < 25
    }
    assert "".join(page.lines()) == "".join(landed.get(cell, " ") for cell in range(2000))
    assert list(page.attributes) == [0x1E if cell in landed else 0x07 for cell in range(2000)]


@given(st.integers(-4, 82), st.integers(-4, 27), st.text("a♥", max_size=5), st.integers(-1, 4))
def test_filling_rows_is_putting_each_of_them(x, y, text, height):
    filled, put = Cells(), Cells()
    fits = [put.put(x, y + row, text, 0x1E) for row in range(height)]
    assert filled.fill(x, y, text, 0x1E, height) == all(fits)
    assert (filled.codes, filled.attributes) == (put.codes, put.attributes)


def test_differences_are_in_code_or_attribute_and_in_the_beams_order():
    page = Cells()
    page.put(79, 24, "x", 0x07)
    page.put(79, 0, " ", 0x70)
    page.put(0, 1, "x", 0x70)
    assert page.differences(Cells()) == [79, 80, 1999]


def test_a_copy_is_whole_and_apart():
    page = Cells()
    page.put(2, 1, "a", 0x1E)
    page.blink, page.cursor = True, (4, 5)
    twin = page.copy()
    page.put(2, 1, "b", 0x70)
    assert (twin.lines()[1][2], twin.attribute_at(2, 1)) == ("a", 0x1E)
    assert (twin.blink, twin.cursor) == (True, (4, 5))


def test_a_rectangle_contains_its_cells_only():
    inside = {(x, y) for x in range(9) for y in range(9) if Rect(2, 3, 2, 1).contains(x, y)}
    assert inside == {(2, 3), (3, 3)}


def test_a_buffer_has_the_size_that_it_is_given():
    page = Cells(Rect(0, 0, 3, 2))
    page.put(1, 1, "abc", 0x07)
    assert (page.copy().lines(), page.differences(Cells(page.area))) == (["   ", " ab"], [4, 5])


def test_a_rectangle_is_cut_up_without_gaps_or_overlap():
    area = Rect(2, 1, 10, 4)
    assert area.split(3, REST, 2) == [(2, 1, 3, 4), (5, 1, 5, 4), (10, 1, 2, 4)]
    assert area.split_rows(3, REST, 3) == [(2, 1, 10, 3), (2, 4, 10, 0), (2, 4, 10, 1)]
    assert (area.centered(5, 2), area.centered(99)) == ((4, 2, 5, 2), area)
    assert (area.row(-1), area.row(4).width, area.inset(6).width) == ((2, 4, 10, 1), 0, 0)
