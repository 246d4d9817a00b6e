import pytest

from retro.textmode.adapters import CGA
from retro.textmode.cells import Cells
from tests.textmode.monitor import Monitor, filled, find


def hidden(cells):
    """Black on black, so that all that shows is snow."""
    return find(b"\xb1" * cells, bytes(cells))


def specks(picture, clean):
    """The pixels of each scanline of a cell that differs, by (column, scanline of the screen)."""
    found = {}
    for y in range(400):
        for x in range(0, 720, 8):
            span = slice(y * 720 + x, y * 720 + x + 8)
            if picture[span] != clean[span]:
                found.setdefault((x // 8 - 5, y // 2), []).append(tuple(picture[span]))
    return found


def test_a_speck_is_a_scanline_of_the_written_byte_in_an_even_column():
    # Code and attribute are both 41, so every speck is part of a blue A on red.
    monitor, page = Monitor(), find(b"A" * 160, b"A" * 160)
    found = specks(monitor.frame(page), monitor.frame(page))
    assert found
    for (column, scanline), rows in found.items():
        pixels = tuple(1 if bit == "1" else 4 for bit in f"{CGA.font[0x41][scanline % 8]:08b}")
        assert rows == [pixels, pixels]
        assert column in range(0, 80, 2)
    assert {scanline % 8 for _, scanline in found} == set(range(8))


@pytest.mark.parametrize("cells", [40, 400, 2000])
def test_about_one_speck_a_cell_falls_all_over_the_screen(cells):
    monitor, page = Monitor(), find(b"A" * cells, b"\x1e" * cells)
    found = specks(monitor.frame(page), monitor.frame(page))
    # Some fall on one another, or on their own colour.
    assert 0.7 * cells <= len(found) <= 1.2 * cells
    assert len({(column // 40, scanline // 100) for column, scanline in found}) == 4


def test_snow_lasts_one_frame_and_a_still_screen_has_none():
    monitor, page = Monitor(), hidden(2000)
    assert any(monitor.frame(page))
    assert not any(monitor.frame(page))
    assert monitor.changed
    assert not any(monitor.frame(page.copy()))


def test_blinking_makes_no_snow():
    monitor, page = Monitor(), filled("█", 0x87)
    page.blink = True
    monitor.frame(page)
    assert len({monitor.frame(page) for _ in range(64)}) == 2


def test_the_same_seed_gives_the_same_snow():
    one, same, other = (Monitor(seed=seed).frame(hidden(50)) for seed in (1, 1, 2))
    assert one == same != other


def test_monochrome_never_has_snow():
    assert not any(Monitor("green").frame(hidden(2000)))


def test_snow_does_not_follow_a_change_to_monochrome():
    monitor = Monitor()
    monitor.memory.write(hidden(2000), snow_removal=False)
    monitor.connect("green")
    assert not any(monitor.frame(hidden(2000)))


def test_snow_removal_repaints_240_cells_a_frame_and_makes_no_specks():
    monitor, page, progress = Monitor(), filled("█", 0x0E), []
    for _ in range(10):
        picture = monitor.frame(page, snow_removal=True)
        assert set(picture) == {0, 14}
        progress.append((picture.count(14) / (8 * 16), monitor.memory.behind))
    assert progress == [(240 * frame, True) for frame in range(1, 9)] + [(2000, False)] * 2
    assert picture == Monitor().settle(page)


def test_snow_removal_shows_a_small_change_in_the_next_frame():
    monitor, page = Monitor(), Cells()
    for y in (0, 12, 24):
        page.put(0, y, "█" * 80, 0x0E)
    assert monitor.frame(page, snow_removal=True).count(14) == 240 * 8 * 16
    assert not monitor.memory.behind


def test_urgent_cells_overtake_a_repaint_within_the_same_budget():
    monitor = Monitor()
    picture = monitor.frame(filled("█", 0x0E), snow_removal=True, urgent=[1000, 1999])
    assert monitor.shades(1000) == monitor.shades(1999) == {14}
    assert picture.count(14) == 240 * 8 * 16


def test_blinking_text_has_no_bright_background_during_a_slow_repaint():
    monitor = Monitor()
    for character in "░▒":
        page = filled(character, 0x1E)
        page.put(0, 0, "Press a key", 0x9E)
        page.blink = True
        for _ in range(9):
            assert set(monitor.frame(page, snow_removal=True)) <= {0, 1, 14}


def test_snow_removal_does_not_slow_a_monochrome_display():
    assert Monitor("green").frame(filled("█", 0x07), snow_removal=True).count(1) == 720 * 350
