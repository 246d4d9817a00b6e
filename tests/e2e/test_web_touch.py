"""The page on a phone. One page serves every test, and each plays a game of its own."""

import re
from zipfile import ZipFile

import pytest

from retro.engine import golf, solitude
from retro.screens.games.golf.layout import layout_for as golf_layout
from retro.screens.games.solitude.layout import layout_for as solitude_layout
from retro.textmode.geometry import Rect
from tests.e2e.browser import KEEP_PYTHON, Profile, browser, single_file  # noqa: F401
from tests.e2e.desktop import wait_for
from tests.e2e.phone import SIDEWAYS, UPRIGHT, Phone, phone_options

each_way = pytest.mark.parametrize(
    "size, ratio, number",
    [(UPRIGHT, 3, 3), (SIDEWAYS, 2, 4)],
    ids=["upright x3", "sideways x2"],
)
EMPTY_PART_OF_THE_PROMPT = Rect(20, 18, 1)


@pytest.fixture(scope="module")
def switched_on(browser):
    options = phone_options(permissions=["clipboard-read", "clipboard-write"])
    profile = Profile(browser, single_file(), **options)
    profile.context.add_init_script(KEEP_PYTHON)
    phone = Phone(profile)
    phone.tab.skip_what_only_takes_time()
    yield phone
    profile.context.close()
    assert not profile.faults


@pytest.fixture
def phone(switched_on):
    return switched_on.hold(UPRIGHT)


def figures(phone):
    return tuple(int(re.search(rf"{word} (-?\d+)", phone.text)[1]) for word in ("Score", "Deck"))


def play_golf(phone, position, moves):
    layout = golf_layout(phone.tab.bounds)
    for move in moves:
        depth = len(position.columns[move - 1]) - 1
        phone.tap(layout.deck if move == golf.DEAL else layout.card(move, depth))
        position = position.play(move)
        if not position.cleared:
            assert figures(phone) == (position.score, len(position.deck)), phone.text
    return position


def table(phone):
    return solitude_layout(phone.tab.bounds, tapping=True)


def assert_stacks(phone, position):
    layout, lines = table(phone), phone.text.split("\n")
    for stack, months in enumerate(position.stacks):
        area = layout.stack(stack).after(1)
        # In forty columns the names take the two lower rows by turns.
        rows = (line[area.x : area.right] for line in lines[area.y + 1 : area.bottom])
        names = [name for row in rows for name in re.finditer("[A-Z]{3}", row)]
        shown = [name[0] for name in sorted(names, key=re.Match.start)]
        assert shown == [solitude.MONTHS[month][:3].upper() for month in months], phone.text


def play_solitude(phone, position, moves):
    layout = table(phone)
    for move in moves:
        if isinstance(move, solitude.Flip):
            phone.tap(layout.flip(move.stack))
        else:
            home = isinstance(move, solitude.SendHome)
            phone.tap(
                layout.tile(move.stack, move.slot), layout.homes if home else layout.stack(move.to)
            )
        position = position.play(move)
        assert_stacks(phone, position)
    return position


@pytest.mark.parametrize("ratio", [2, 3])
@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_the_picture_fills_the_phone_and_a_tap_lands(phone, size, ratio):
    phone.hold(size, ratio).open(f"#golf/{size[0] + ratio}")
    left, top, width, height = phone.tab.place(phone.tab.bounds)
    assert phone.tab.bounds.width == (40 if size == UPRIGHT else 80)
    assert 0 <= left <= size[0] - width and 0 <= top <= size[1] - height
    assert height >= 0.96 * size[1]
    assert width >= (0.97 * size[0] if size == UPRIGHT else 8 * 80)
    play_golf(phone, golf.deal(size[0] + ratio), [golf.DEAL])


@each_way
def test_no_tap_of_a_golf_hole_goes_astray(phone, size, ratio, number):
    phone.hold(size, ratio).open(f"#golf/{number}")
    start = golf.deal(number)
    end = play_golf(phone, start, golf.solve(start).moves)
    if not end.cleared:
        play_golf(phone, end, [golf.DEAL] * len(end.deck))
        phone.tap_on("Tap here")
    assert re.search(rf"Strokes *│ *{end.score} ", phone.text), phone.text


@each_way
def test_no_tap_of_twenty_solitude_moves_goes_astray(phone, size, ratio, number):
    phone.hold(size, ratio).open(f"#solitude/normal/{number}")
    start = solitude.deal(number)
    moves = solitude.solve(start).moves[:20]
    assert len(moves) == 20
    play_solitude(phone, start, moves)


def test_the_phone_is_turned_in_mid_game_and_in_mid_drag(phone):
    position = golf.deal(6)
    moves = golf.solve(position).moves
    phone.open("#golf/6")
    for turn, (size, columns) in enumerate(((UPRIGHT, 40), (SIDEWAYS, 80), (UPRIGHT, 40))):
        assert phone.hold(size).tab.bounds.width == columns
        position = play_golf(phone, position, moves[3 * turn : 3 * turn + 3])

    start = solitude.deal(6)
    phone.open("#solitude/normal/6").slide(*ends_of(phone, first_transfer(start)), lift=False)
    phone.hold(SIDEWAYS).touch("touchEnd")
    phone.tab.settle()
    assert_stacks(phone, start)


def first_transfer(position):
    return next(move for move in position.legal_moves() if isinstance(move, solitude.Transfer))


def ends_of(phone, move):
    layout, middle = table(phone), phone.tab.middle
    return middle(layout.tile(move.stack, move.slot)), middle(layout.stack(move.to))


def test_a_finger_drags_a_tile_and_a_wandering_or_double_tap_is_still_a_tap(phone):
    position = solitude.deal(7)
    phone.open("#solitude/normal/7")
    move = first_transfer(position)
    phone.slide(*ends_of(phone, move))
    assert_stacks(phone, position := position.play(move))

    x, y = phone.tab.spot(*phone.tab.find("Undo"))
    phone.slide((x, y), (x + 12, y - 12))
    assert_stacks(phone, position := solitude.deal(7))

    moves = solitude.solve(position).moves
    before = next(at for at, move in enumerate(moves) if isinstance(move, solitude.SendHome))
    position, home = play_solitude(phone, position, moves[:before]), moves[before]
    double_tap(phone, table(phone).tile(home.stack, home.slot))
    assert_stacks(phone, position.play(home))


def double_tap(phone, area):
    """Holding the clock keeps the two taps together on a busy machine."""
    phone.tab.run_python("app.frame += 60; app.tick = lambda hold_animation: None")
    for _ in range(2):
        phone.tap_at(phone.tab.middle(area))
    phone.tab.run_python("del app.tick; app.frame += 60")
    return phone.tab.settle()


@pytest.mark.parametrize("size, number", [(UPRIGHT, 21), (SIDEWAYS, 22)])
def test_a_clumsy_finger_costs_no_card_no_game_and_no_file(phone, size, number):
    tab = phone.hold(size).open(f"#golf/{number}").tab.press("F10 Y")
    phone.tap_at(tab.spot(0, 0))
    assert "Deck 16" in double_tap(phone, Rect(*tab.settle().find("Deal    "), 1)).text

    phone.tap(golf_layout(tab.bounds).deck).tap_on("Menu", "Choose", "New game", " No ")
    assert "Deck 15" in phone.text
    phone.open("#golf").tab.press("F10 Y")  # Or it would be left waiting for the next test.

    phone.open("#prompt").tab.command("help").press("ESC").command("help").press("ESC")
    tab.command("del retro.cfg")
    for _ in range(3):
        assert "(Y/N)? Y" not in phone.tap_on("(Y/N)?").text
    assert "0 File(s) deleted" in phone.tap_on("No").text


def test_a_swipe_scrolls_the_help(phone):
    tab = phone.open("#solitude/normal/8").tab.press("?")
    line = tab.text.split("\n")[12]
    assert phone.slide(tab.spot(20, 16), tab.spot(20, 8)).text.split("\n")[4] == line


def test_a_pinch_zooms_and_plays_nothing_and_taps_are_true_when_zoomed(phone):
    phone.open("#golf/8")
    x, y = phone.tab.middle(golf_layout(phone.tab.bounds).deck)
    phone.touch("touchStart", (x, y))
    for spread in range(40, 200, 20):
        phone.touch("touchMove" if spread > 40 else "touchStart", (x, y), (x + spread, y - spread))
        phone.tab.wait_for_refit()
    phone.touch("touchEnd")
    phone.page.wait_for_function("visualViewport.scale > 1.5")
    phone.tab.settle()
    assert figures(phone) == (35, 16)

    view = phone.page.evaluate("[visualViewport.offsetLeft, visualViewport.offsetTop]")
    phone.tap_at((x - view[0], y - view[1]))
    phone.tab.settle()
    phone.devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})
    assert figures(phone) == (35, 15)


def test_the_picture_keeps_clear_of_notches_and_a_tap_just_beyond_it_counts(phone):
    phone.open("#golf/9")
    phone.devtools.send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}}
    )
    _, top, _, height = phone.hold(UPRIGHT).tab.place(phone.tab.bounds)
    x, _ = phone.tab.spot(*phone.tab.find("Deal "))
    for beyond in (8, 30):
        phone.tap_at((x, top + height + beyond))
        phone.tab.settle()
    phone.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    assert 47 <= top <= 720 - 34 - height and height >= 0.85 * 720
    assert figures(phone) == (35, 15)


def test_the_licences_mark_is_on_the_start_menu_and_out_of_the_way_in_play(phone):
    licence, corner = phone.page.get_by_text("Mozilla Public License"), (380, 10)
    phone.open("#golf/10").tap_at(corner)
    assert phone.page.evaluate("p => document.elementFromPoint(...p).id", corner) == "screen"
    menu = phone.open("#/").text
    phone.tap_at(corner)
    licence.wait_for()
    phone.page.get_by_label("Licences").tap()
    licence.wait_for(state="hidden")
    assert phone.tab.settle().text == menu


def command_line(text):
    return re.findall(r"C:\\GAMES>(.*)", text)[-1].rstrip()


def test_the_devices_keyboard_types_through_any_input_method(phone):
    phone.open("#no-game")
    assert not phone.keyboard_is_open
    assert phone.tap(EMPTY_PART_OF_THE_PROMPT).keyboard_is_open
    assert "Erase" not in phone.text

    assert command_line(phone.compose("z", "zo", "zoe")) == "zoe"
    assert command_line(phone.commit("Zoë ")) == "Zoë"
    phone.compose("n", "ni", "你", "你🙂")
    assert command_line(phone.commit("泥巴")) == "Zoë NiBa"
    phone.compose("´")
    assert command_line(phone.commit("é")) == "Zoë NiBaé"
    assert command_line(phone.erase()) == "Zoë NiBa"

    phone.page.keyboard.type("ab")  # A hardware keyboard, or an iPhone's.
    assert command_line(phone.tab.press("BACKSPACE").text) == "Zoë NiBaa"
    phone.page.evaluate("navigator.clipboard.writeText('Søren\\nver')")
    phone.page.keyboard.press("Control+v")
    assert command_line(phone.tab.settle().text) == "Zoë NiBaaSoren"
    # These reach back beyond what the field holds.
    assert [command_line(phone.erase())[-4:] for _ in range(2)] == ["Sore", "aSor"]
    assert "EXPORT *.*" in phone.text  # The player is still tapping.

    phone.tab.press("ESC")
    phone.compose("cls")
    assert "Links look" not in phone.enter()
    assert command_line(phone.commit("v")) == "v"
    phone.page.evaluate("document.activeElement.blur()")  # The keyboard is put away.
    assert not phone.tap_on("DIR").keyboard_is_open
    assert phone.tap(Rect(39, 0, 1)).keyboard_is_open


def test_a_name_is_signed_with_a_word_too_long_for_its_box(phone):
    phone.tab.run_python("app.preferences.change(Settings.holes, 1)")
    phone.open("#golf/11").tap_on(
        "Menu", "Choose", "New game", "Menu", "Quit Hole", "End It", "add your name"
    )
    assert "A High Game" in phone.text
    assert phone.keyboard_is_open
    phone.compose("maximiliana wolfeschlegelsteinhausen")
    assert " Máx " in phone.commit("Máx")
    assert "Máx takes place 1" in phone.tab.press("ENTER").text
    assert not phone.keyboard_is_open


def test_the_keyboard_changes_no_layout_and_covers_no_line_that_is_being_typed(phone):
    phone.open("#no-game").tap(EMPTY_PART_OF_THE_PROMPT)
    phone.tab.press("ENTER " * 24)
    before, size = phone.text, phone.tab.place(phone.tab.bounds)[2:]
    line = Rect(0, phone.tab.find("C:\\GAMES>")[1], 40)
    assert phone.tab.middle(line)[1] > 600

    phone.hold((390, 370))  # Some browsers shorten the page to make room for their keyboard.
    assert (phone.text, phone.tab.place(phone.tab.bounds)[2:]) == (before, pytest.approx(size))
    assert 300 < phone.tab.middle(line)[1] < 350
    phone.hold(UPRIGHT).commit("menu")
    phone.tab.press("ENTER")
    wait_for(lambda: not phone.keyboard_is_open)
    assert phone.tab.place(phone.tab.bounds)[1] >= 0


def test_all_the_files_are_exported_and_imported_by_tapping(phone, tmp_path):
    phone.open("#golf/31").tap_on("Deal ")
    with phone.page.expect_download() as download:
        phone.open("#no-game").tap_on("EXPORT *.*")
    download.value.save_as(tmp_path / "retro.zip")
    assert "GOLFPLAY.SAV" in ZipFile(tmp_path / "retro.zip").namelist()
    with ZipFile(tmp_path / "retro.zip", "a") as archive:
        archive.writestr("FRIEND.LOG", "Normal 1\nA10-Home")
    with phone.page.expect_file_chooser() as chooser:
        phone.tap_on("IMPORT")
    chooser.value.set_files(tmp_path / "retro.zip")
    wait_for(lambda: "FRIEND.LOG" in phone.text, lambda: phone.text)
