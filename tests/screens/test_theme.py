"""Every role can be read on every display."""

from typing import get_args

import pytest

from retro.assets import config
from retro.screens.framework.roles import Role
from retro.screens.framework.theme import attribute_for
from retro.textmode.adapters import CGA, MDA
from tests.textmode.colors import contrast

ROLES = list(config("themes")["roles"])
# WCAG 2 asks 3 of large text. These roles carry lines, dots and block letters, never words.
ORNAMENTS = {"shadow", "slot", "dialog frame", "table letters", "scorecard rule", "prize missed"}


# The 1989 table's ground is plain black: nothing is written in it.
@pytest.mark.parametrize("role", [role for role in ROLES if role != "old ground"])
def test_a_role_stands_out_from_its_background(role):
    blinks = config("themes")["roles"][role][0].startswith("blinking")
    color = CGA.look(attribute_for(role, True), blinks)
    assert contrast(color.foreground, color.background) >= (2 if role in ORNAMENTS else 3)
    mono = MDA.look(attribute_for(role, False), blinks)
    assert mono.foreground != mono.background


def test_the_theme_has_exactly_the_roles_that_screens_can_name():
    assert sorted(ROLES) == sorted(get_args(Role))
