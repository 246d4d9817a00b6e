"""The pixels and the samples that Pyxel really produces."""

import subprocess
import sys
import wave
from array import array
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from tests.textmode.colors import CGA_COLORS, PALETTES


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pyxel")
    command = [sys.executable, "-m", "tests.hosts.pyxel_probe", folder]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True)
    return folder


def frame(folder, scene, number):
    return Image.open(folder / f"{scene}{number}.png").convert("RGB")


def colors(picture):
    return {bytes(rgb).hex().upper() for _, rgb in picture.getcolors()}


def changed_pixels(first, second):
    mask = ImageChops.difference(first, second).point(lambda level: 255 * bool(level)).convert("L")
    return [divmod(at, 720)[::-1] for at, level in enumerate(mask.tobytes()) if level]


def test_only_the_sixteen_colours_show_even_in_snow(folder):
    shown = set().union(*(colors(frame(folder, "snow", n)) for n in range(23)))
    assert len(shown) > 12
    assert shown <= set(CGA_COLORS)


@pytest.mark.parametrize("display", ["green", "amber", "white"])
def test_only_the_phosphors_shades_show(folder, display):
    for number in range(3):
        assert colors(frame(folder, display, number)) == set(PALETTES[display].split())


def test_specks_are_eight_pixels_by_one_scanline_and_last_one_frame(folder):
    last_write, after, later = (frame(folder, "snow", n) for n in (20, 21, 22))
    specks = {((x - 40) // 8, y // 2) for x, y in changed_pixels(last_write, after)}
    assert 30 < len(specks) <= 150  # The wipe's last step writes six columns of cells.
    assert all(column % 2 == 0 for column, _ in specks)
    assert sum((column, line + 1) in specks for column, line in specks) < len(specks) / 10
    assert not changed_pixels(after, later)


def test_monochrome_has_no_snow(folder):
    assert changed_pixels(frame(folder, "green", 19), frame(folder, "green", 20))
    assert not changed_pixels(frame(folder, "green", 20), frame(folder, "green", 21))


def test_snow_removal_changes_at_most_240_cells_a_frame_and_makes_no_speck(folder):
    pictures = [frame(folder, "removal", n) for n in range(13)]
    changes = [{(x // 8, y // 16) for x, y in changed_pixels(*two)} for two in pairwise(pictures)]
    assert 7 <= sum(map(bool, changes)) <= 9
    assert max(map(len, changes)) <= 240
    # A speck would melt, and so change its cell a second time.
    assert sum(map(len, changes)) == len(set().union(*changes))


def test_a_keys_effect_is_in_the_very_next_frame(folder):
    before, following, settled = (frame(folder, "pointer", n) for n in (0, 1, 3))
    pointer_row = (40, 16 * 16, 40 + 16 * 8, 17 * 16)
    assert changed_pixels(before.crop(pointer_row), following.crop(pointer_row))
    assert len(changed_pixels(following, settled)) <= 8 * 16  # Only its own eight specks differ.


def hertz(path, start, stop):
    with wave.open(str(path)) as sound:
        rate, samples = sound.getframerate(), array("h", sound.readframes(sound.getnframes()))
    heard = samples[int(start * rate) : int(stop * rate)]
    rises = [at for at, (a, b) in enumerate(pairwise(heard)) if a < 0 <= b]
    return (len(rises) - 1) * rate / (rises[-1] - rises[0]) if max(heard) > 200 else 0


def test_the_beep_is_896_hertz(folder):
    assert hertz(folder / "beep.wav", 0.01, 0.11) == pytest.approx(896, rel=0.01)


def test_a_tune_keeps_its_pitches_and_its_time(folder):
    spans = ((0.01, 0.09), (0.13, 0.19), (0.202, 0.211), (0.22, 0.30))
    heard = [hertz(folder / "tune.wav", *span) for span in spans]
    assert heard == pytest.approx([440, 0, 1000, 2000], rel=0.02)
