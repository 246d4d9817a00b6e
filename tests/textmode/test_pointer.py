import pytest

from retro.textmode.adapters import CGA
from retro.textmode.cells import FORTY_COLUMNS
from retro.textmode.events import Click, Drag, Point
from retro.textmode.fit import View, fit
from retro.textmode.pointer import Pointer, click_at


def finger(x, y):
    return Point(x, y, 2, 0.66)


def pressed(point, right=False, can_drag=True):
    pointer, click = Pointer(lambda _: can_drag), click_at(point, FORTY_COLUMNS, right)
    return pointer, click, pointer.press(click)


def test_a_mouse_clicks_at_once_where_there_is_nothing_to_drag():
    pointer, click, sent = pressed(Point(4.9, 3.5), can_drag=False)
    assert sent == click == Click(4, 3, point=Point(4.9, 3.5))
    assert pointer.move(Point(9, 9)) is pointer.release(Point(9, 9)) is None


def test_elsewhere_it_clicks_as_it_comes_up_and_a_tremor_across_a_cells_edge_is_no_drag():
    pointer, click, sent = pressed(Point(4.9, 3.5))
    assert sent is pointer.move(Point(5.1, 3.5)) is None
    assert pointer.release(Point(5.1, 3.5)) == click


def test_a_drag_reports_each_new_cell_and_its_end_even_beyond_the_picture():
    pointer, click, _ = pressed(Point(4.5, 3.5))
    assert pointer.move(Point(6.1, 3.5)) == Drag(click, Click(6, 3, point=Point(6.1, 3.5)))
    assert pointer.move(Point(6.9, 3.5)) is None
    assert pointer.move(Point(4.5, 3.5)) == Drag(click, click)
    end = Point(-0.5, 26)
    assert pointer.release(end) == Drag(click, Click(-1, 26, point=end), done=True)
    assert pointer.move(Point(9, 9)) is None


def test_the_right_button_drags_nothing():
    pointer, click, sent = pressed(Point(4.5, 3.5), right=True)
    assert sent == click
    assert pointer.move(Point(9, 9)) is pointer.release(Point(9, 9)) is None


def test_a_finger_taps_where_it_went_down_unless_it_leaves_its_reach():
    pointer, click, sent = pressed(finger(4.5, 3.5))
    assert sent is pointer.move(finger(6, 3.8)) is None
    assert pointer.release(finger(6, 3.8)) == click

    pointer.press(click)
    assert pointer.release(finger(4.5, 4.5)) == Drag(
        click, Click(4, 4, point=finger(4.5, 4.5)), True
    )


def test_a_cancelled_touch_is_no_tap_and_puts_back_what_it_dragged():
    pointer, click, _ = pressed(finger(4.5, 3.5))
    assert pointer.cancel() is pointer.release(finger(4.5, 3.5)) is None
    pointer.press(click)
    pointer.move(finger(20, 20))
    assert pointer.cancel() == Drag(click, click, done=True)


@pytest.mark.parametrize(
    "point, cell",
    [
        (finger(-1.5, 25.5), (0, 24)),
        (finger(41.5, -0.5), (39, 0)),
        (finger(-2.5, 3), None),
        (finger(3, 25.7), None),
        (Point(-0.1, 3), None),
        (Point(40, 3), None),
    ],
)
def test_only_a_finger_reaches_the_picture_from_outside(point, cell):
    click = click_at(point, FORTY_COLUMNS)
    assert (click and click[:2]) == cell


def test_pixels_become_cells_and_fractions():
    cells = fit(View(820, 1010, tube=True, stretched=True), CGA, FORTY_COLUMNS)
    assert cells.point_at(35, 15, 40, 20) == Point(1.25, 0.25, 2, 0.5)
