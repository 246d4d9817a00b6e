import pytest

from retro.engine import MalformedError
from retro.engine.golf.courses import course_deal

# Worked out in the shell, from sha256sum.
KNOWN = {
    (1, 1): 624792848,
    (1, 9): 2109691812,
    (20261226, 3): 1902936202,
    (2147483647, 2): 628957047,
}


def test_a_courses_holes_are_fixed_deals():
    assert {hole: course_deal(*hole) for hole in KNOWN} == KNOWN


@pytest.mark.parametrize(("course", "hole"), [(0, 1), (2**31, 1), (1, 0), (1, 10)])
def test_a_course_or_hole_out_of_range_is_refused(course, hole):
    with pytest.raises(MalformedError):
        course_deal(course, hole)
