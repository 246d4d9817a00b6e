"""No painting is lost by one key: the gallery has it, after a restart too."""

import pytest

from retro.screens.start.links import open_link
from retro.storage.kept_looks import KEPT_LOOKS, paintings_in
from retro.storage.look import settings_for
from retro.storage.look_codes import code_for
from tests.player import MemoryStore, Player
from tests.screens.test_studio import FACTORY, back, opened, worn
from tests.storage.examples import envelope, fields

MINE = b"m\x4f" * 15
THEIRS = FACTORY._replace(back_design="painted", painted_back=b"t\x1e" * 15)
PAINT_MINE = "B C m ENTER A"


def looks_file(*paintings, **others):
    return envelope(b"RSOLLKS\x1a", fields({"paintings": b"".join(paintings), **others}))


def with_my_painting():
    """As the last release left it, with no gallery."""
    settings = fields({"back_design": b"painted", "painted_back": MINE})
    return MemoryStore({"RETRO.CFG": envelope(b"RSOLCFG\x1a", settings)})


def assert_mine_comes_back(store):
    """In a new run, from among the first things that the gallery shows."""
    player = opened(store=store)
    assert worn(player).painted_back != MINE
    player.press("G").click("mmmmm")
    if "Studio" not in player.text:  # The first click only moved the cursor to it.
        player.press("ENTER")
    assert worn(opened(store=player.press("ENTER").store)).painted_back == MINE


@pytest.mark.parametrize("keys", ["ESC", "ENTER ESC", "ENTER U", "T ENTER", "C x ENTER A ENTER"])
def test_a_new_painting_outlives_discarding_and_painting_over(keys):
    assert_mine_comes_back(opened(careful=False).press(f"{PAINT_MINE} {keys}").store)


def test_esc_in_the_painter_says_where_the_painting_went_only_if_there_was_one():
    assert "in the Gallery" in opened().press(f"{PAINT_MINE} ESC").text
    assert "in the Gallery" not in opened().press("B ESC").text


def test_esc_gives_no_warning_for_a_painting_that_is_kept_by_name():
    player = opened(careful=False).press(f"{PAINT_MINE} ENTER K ENTER").command("Mine")
    assert "Studio" not in player.press("ESC").wait(45).press("ESC").text


def test_a_painting_outlives_a_kept_look_that_has_its_own():
    store = with_my_painting()
    store["LOOKS.SAV"] = looks_file(looks=f"{code_for(THEIRS)} Bo\n".encode())
    player = opened(store=store).press("K DOWN ENTER")
    assert "This is Bo. Your painting stays in the Gallery." in player.text
    assert_mine_comes_back(store)


def test_a_painting_outlives_a_friends_code():
    player = opened(store=with_my_painting()).press("C").command(code_for(THEIRS))
    assert_mine_comes_back(player.store)


@pytest.mark.parametrize("keys", ["ENTER", "F1", "B SPACE"])
def test_a_painting_outlives_the_reload_of_a_link(keys):
    player = Player("menu", store=with_my_painting())
    open_link(player.app, f"#look/{code_for(THEIRS)}")
    assert "Your painting stays in the Gallery." in player.press("").text
    assert_mine_comes_back(player.press(keys).store)


def test_a_painting_outlives_a_change_to_a_look_that_was_for_one_run():
    flags = {setting.name: value for setting, value in settings_for(THEIRS).items()}
    assert_mine_comes_back(opened(store=with_my_painting(), **flags).press("F1").store)


def test_a_painting_outlives_being_retouched_and_strokes_do_not_flood_the_gallery():
    player = opened(store=with_my_painting()).press("B SPACE RIGHT SPACE RIGHT SPACE ENTER U U G")
    assert "Number 1 of 3" in player.text
    assert worn(player.press("END ENTER")).painted_back == MINE


def test_a_painting_from_the_gallery_changes_only_the_back():
    player = opened(store=MemoryStore({"LOOKS.SAV": looks_file(MINE)})).press("S")
    before = worn(player)
    assert worn(player.press("G ENTER")) == before._replace(
        back_design="painted", painted_back=MINE
    )
    assert worn(player.press("U")) == before


def test_a_painting_is_deleted_after_a_question_but_never_the_present_one():
    player = opened().press(f"{PAINT_MINE} ENTER B C x ENTER A ENTER G D")
    assert "Your present painting always stays." in player.text
    assert "mmmmm" in player.press("RIGHT D ESC").text
    assert back(player.press("D Y")) == ["xxxxx"] * 3
    assert paintings_in(KEPT_LOOKS.decode(player.store["LOOKS.SAV"])) == [b"x\x4f" * 15]


def test_an_empty_gallery_says_so():
    player = opened().press(f"{PAINT_MINE} ESC G D Y G")
    assert "The Gallery is empty until you paint a back." in player.text


def imported(ours, theirs):
    player = Player("prompt", store=MemoryStore({"LOOKS.SAV": ours}), browser=True)
    player.command("import").app.upload("looks.sav", theirs)
    return player.press("")


def test_an_import_joins_its_paintings_to_the_players():
    player = imported(looks_file(MINE), looks_file(THEIRS.painted_back, MINE))
    assert "1 painting added" in player.text
    assert player.store["LOOKS.SAV"] == looks_file(THEIRS.painted_back, MINE)


def test_an_import_pushes_none_of_the_players_paintings_out():
    full = looks_file(*(number.to_bytes(30) for number in range(500)))
    player = imported(full, looks_file(MINE))
    assert "The rest are left out" in player.text
    assert player.store["LOOKS.SAV"] == full
