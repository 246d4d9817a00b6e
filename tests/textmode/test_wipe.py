from itertools import pairwise

import pytest

from retro.textmode.cells import EIGHTY_COLUMNS
from retro.textmode.geometry import Rect
from retro.textmode.wipe import Wipe
from tests.textmode.monitor import Monitor, filled

OLD, NEW = filled("o", 0x1E), filled("n", 0x2F)
both_ways = pytest.mark.parametrize("opening", [True, False], ids=["opening", "shutting"])


def pages(opening, area=EIGHTY_COLUMNS, old=OLD, new=NEW):
    wipe, shown = Wipe(old, area, opening), []
    while not wipe.done:
        shown.append(wipe.step(new))
    return shown


@both_ways
def test_the_new_screen_grows_for_a_third_of_a_second_until_it_is_whole(opening):
    shown = pages(opening)
    assert 18 <= len(shown) <= 22
    assert all(len(set(page.lines())) == 1 for page in shown)
    widths = [page.lines()[0].count("n") for page in shown]
    assert all(0 < wider - narrower <= 6 for narrower, wider in pairwise([0, *widths]))
    assert shown[-1].differences(filled("n", 0x2F)) == OLD.differences(filled("o", 0x1E)) == []


@pytest.mark.parametrize(("opening", "edge", "middle"), [(True, "o", "n"), (False, "n", "o")])
def test_it_opens_from_the_middle_and_shuts_on_it(opening, edge, middle):
    halfway = pages(opening)[9]
    line = halfway.lines()[12]
    assert (line[:15], line[25:55], line[65:]) == (edge * 15, middle * 30, edge * 15)
    colors = set(zip(line, halfway.attributes, strict=False))
    assert {pair for pair in colors if pair[0] in "on"} == {("o", 0x1E), ("n", 0x2F)}


@both_ways
@pytest.mark.parametrize("width", [8, 21, 40])
def test_a_dialogs_wipe_stays_within_the_dialog(opening, width):
    area = Rect(10, 5, width, 6)
    touched = {cell for page in pages(opening, area) for cell in page.differences(NEW)}
    assert touched
    assert touched <= {y * 80 + x for y in range(5, 11) for x in range(10, 10 + width)}


@both_ways
def test_one_screens_blinking_does_not_brighten_or_blink_the_other(opening):
    blinking, bright = filled("▒", 0x9E), filled("▒", 0xF0)
    blinking.blink = True
    for old, new in ((blinking, bright), (bright, blinking)):
        colors = set(Monitor().settle(pages(opening, old=old, new=new)[9]))
        assert {1, 15} <= colors and 9 not in colors


def test_the_cursor_waits_for_the_end():
    new = NEW.copy()
    new.cursor = (1, 1)
    *during, last = pages(True, new=new)
    assert ({page.cursor for page in during}, last.cursor) == ({None}, (1, 1))


@pytest.mark.parametrize("snow_removal", [False, True])
def test_a_wipe_makes_snow_like_any_writing_and_ends_on_the_same_picture(snow_removal):
    old, new = filled("A", 0x1E), filled("B", 0x2F)
    monitor = Monitor()
    monitor.settle(old)
    pictures = [monitor.frame(page, snow_removal) for page in pages(True, old=old, new=new)]
    # Red comes only from a speck of a B, whose code is 42.
    assert any(4 in picture for picture in pictures) != snow_removal
    assert monitor.frame(new, snow_removal) == Monitor().settle(new)
