"""Looks for property tests: every value that a file or a code can hold, legible or not."""

from hypothesis import strategies as st

from retro.storage.look import Look
from retro.storage.settings import BACK_DESIGNS, CardColors, MonoCardColors, SuitInks

_color, _or_automatic = st.integers(0, 15), st.integers(-1, 15)


@st.composite
def any_look(draw):
    design = draw(st.sampled_from(("painted", "painted", *BACK_DESIGNS)))
    return Look(
        draw(st.builds(CardColors, *[_color] * 6)),
        draw(st.builds(MonoCardColors, *[st.sampled_from((0x07, 0x0F, 0x70))] * 4)),
        draw(st.builds(SuitInks, *[_or_automatic] * 4)),
        draw(st.booleans()),
        draw(st.sampled_from(("classic", "pips", "large"))),
        design,
        draw(_or_automatic),
        draw(_color),
        draw(st.binary(min_size=30, max_size=30)) if design == "painted" else b"",
    )
