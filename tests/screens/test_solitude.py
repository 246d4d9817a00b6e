import re

import pytest

from retro.engine import solitude
from retro.engine.solitude import MONTHS, Mode, Position
from retro.screens.framework.outside import RestoreSize
from retro.textmode.speaker import BEEP
from tests.player import Player, solitude_clicks, solitude_keys

START = solitude.deal(1)
WIN = solitude.solve(START).moves


def stacks(player):
    return [" ".join(re.findall("[A-Z]{3}", player.lines[y][9:58])) for y in range(5, 22, 4)]


def highlighted(player):
    found = re.search(r"║([A-Z]{3}(?:│[A-Z]{3})*)║", player.text)
    return found[1].replace("│", " ") if found else None


def at(stack, slot):
    return f"{7 + 4 * slot},{4 + 4 * 'ABCDE'.index(stack)}"


def playing(*rows, homes=""):
    """A player at a made-up position."""
    player = Player("solitude", 1)
    layout = tuple(tuple(map(MONTHS.index, row.split())) for row in (*rows, "", "", "", "")[:5])
    areas = (*((MONTHS.index(month),) for month in homes.split()), (), (), (), ())[:4]
    player.app.top.session.history.positions[0] = Position(layout, areas, (True,) * 5)
    player.app.repaint()
    return player.press("")


def test_the_table():
    player = Player("solitude", 1)
    assert player.lines[0].endswith("Normal 1   Tiles 48 ")
    assert player.lines[4].startswith("▐Flip▌")
    assert player.lines[5][9:50] == "▐NOV═DEC│FEB│NOV│JUN│MAR│OCT│MAR│AUG│MAR▌"
    assert stacks(player)[4] == "AUG MAR SEP APR FEB SEP AUG APR JAN"
    colors = {player.attribute(*player.find(month)) >> 4 for month in MONTHS}
    assert len(colors) == 12


def test_hard_has_no_flips():
    player = Player("solitude", 1, True)
    assert stacks(player)[0] == "JUL DEC JAN JUN AUG AUG JAN DEC APR JUL"
    assert "Flip" not in player.text
    assert "no flip" in player.press("F").text


def test_the_example_by_letters():
    player = playing("MAY MAR AUG DEC FEB", "SEP NOV MAY JAN").press("A B B")
    assert highlighted(player) == "JAN FEB"
    assert stacks(player.press("a"))[:2] == ["MAY MAR AUG DEC JAN FEB", "SEP NOV MAY"]
    assert stacks(player.press("F A"))[0] == "FEB JAN DEC AUG MAR MAY"
    assert player.text.count("▐Flip▌") == 4


def test_a_second_letter_moves_the_part_that_fits():
    player = playing("JAN FEB MAR APR", "FEB").press("A B")
    assert stacks(player)[:2] == ["JAN FEB", "FEB MAR APR"]


def test_left_shortens_and_right_lengthens_the_run():
    player = playing("JUN JAN FEB MAR").press("A")
    runs = [highlighted(player.press(key)) for key in ("RIGHT", "LEFT", "LEFT", "LEFT", "RIGHT")]
    assert runs == ["JAN FEB MAR", "FEB MAR", "MAR", "MAR", "FEB MAR"]
    assert "← Shorter   → Longer" in player.lines[24]
    assert stacks(player.press("C"))[2] == "FEB MAR"
    assert highlighted(player.press("A ESC")) is None


def test_playing_without_letters():
    player = playing("JAN", "MAY FEB").press("DOWN ENTER UP ENTER DOWN SPACE")
    assert stacks(player)[:2] == ["JAN FEB", ""]
    assert player.number("Tiles") == 2


def test_an_illegal_move_changes_nothing_and_beeps_once():
    player = Player("solitude", 1)
    before = stacks(player)
    assert player.press("A C").heard() == [BEEP]
    assert stacks(player) == before
    assert "MAR does not follow MAY" in player.text


def test_a_tile_with_no_legal_move_refuses_the_highlight():
    player = playing("DEC", "DEC", "DEC", "DEC", "AUG", homes="JAN FEB MAR APR")
    for keys in ("E", f"CLICK:{at('E', 1)}"):
        assert highlighted(player.press(keys)) is None
        assert player.heard() == [BEEP]


@pytest.mark.parametrize("home", ["59,10", "78,21", "68,15", "61,21"])
def test_a_click_anywhere_on_a_home_area_sends_the_tile_home(home):
    assert Player("solitude", 1).press(f"CLICK:{at('A', 10)} CLICK:{home}").number("Tiles") == 47


def test_a_right_click_or_a_double_click_sends_only_a_top_tile_home():
    player = Player("solitude", 1, effects=True)
    assert player.press(f"RCLICK:{at('A', 9)}").number("Tiles") == 48
    assert player.press(f"RCLICK:{at('A', 10)}").number("Tiles") == 47
    player.send(f"CLICK:{at('D', 9)} " * 3).press("")
    assert (player.number("Tiles"), stacks(player)[3][-7:]) == (46, "APR JUN")
    player.press(f"CLICK:{at('D', 8)}").wait(40).press(f"CLICK:{at('D', 8)}")
    assert (player.number("Tiles"), highlighted(player)) == (46, None)


def test_a_second_flip_is_refused_also_after_resuming():
    player = Player("solitude", 1).press("CLICK:2,4")
    flipped = stacks(player)
    assert flipped[0].startswith("MAR AUG MAR OCT")
    again = Player("solitude", store=player.store).press("CLICK:2,4 F A")
    assert stacks(again) == flipped
    assert again.heard() == [BEEP]


def test_removing_a_month_plays_a_rising_run_of_tones():
    player = playing("MAY JUN JUN JUN JUN").press("A A A A A A")
    player.heard()
    (tones,) = player.press("A A").heard()
    pitches = [tone.hertz for tone in tones]
    assert len(pitches) >= 4
    assert pitches == sorted(pitches)
    assert "JUN" not in player.text


def test_difficulty_and_log_wait_for_the_next_game_once_a_move_is_made():
    player = Player("solitude", 1).press("A A ALT-O D ALT-O L D D")
    assert "Normal 1" in player.text
    assert "LOGTEMP.LOG" not in player.store
    assert "Hard 17" in player.press("ALT-G S 1 7 ENTER").text
    player.press("A A ALT-O L B B U")
    assert player.store["LOGTEMP.LOG"] == b"Solitude log: Hard 00017\r\nA10-Home\r\n"


def test_log_takes_effect_at_once_before_the_first_move():
    player = Player("solitude", 1).press("ALT-O L A A")
    assert player.store["LOGTEMP.LOG"] == b"Solitude log: Normal 00001\r\nA10-Home\r\n"


def test_sound_and_markings_act_at_once():
    player = Player("solitude", 1)
    assert (player.lines[2].split(), player.lines[4][7]) == ([], "A")
    player.click("Options").click("Markings")
    assert (player.lines[2].split(), player.lines[4][7]) == ([str(n) for n in range(1, 13)], "A")
    assert player.press("ALT-O S A C A A").heard() == []


def test_the_letters_show_once_the_keyboard_is_used():
    assert [line[7] for line in Player("solitude", 1).press("DOWN").lines[4:21:4]] == [*"ABCDE"]


def test_the_menus_work_by_arrows():
    player = Player("solitude", 1).press("ALT-G RIGHT UP UP UP UP UP ENTER")
    assert RestoreSize() in player.app.take_requests()
    assert "SoftPaw" in player.press("ALT-G LEFT UP UP ENTER").text
    assert player.press("ESC ALT-G Q").app.finished


def test_restart_begins_the_log_afresh_and_loses_no_move():
    player = Player("solitude", 1, log=True).press("A A D D ALT-G T")
    assert player.store["LOGTEMP.LOG"] == b"Solitude log: Normal 00001\r\n"
    assert player.number("Tiles") == 48
    assert player.press("R R").number("Tiles") == 46


def test_a_game_is_resumed_only_if_it_is_the_one_asked_for():
    store = Player("solitude", 1).press("A A").store
    assert Player("solitude", 1, store=store).number("Tiles") == 47
    assert "Normal 1   Tiles 47" in Player("solitude", store=store, hard=True).text
    assert "Hard 1   Tiles 48" in Player("solitude", 1, True, store=store).text


@pytest.mark.parametrize("by", ["keys", "clicks"])
def test_a_win_leaves_its_log_and_is_counted(by):
    player = Player("solitude", 1, log=True)
    player.store["NOR00001.LOG"] = b"an older one"
    clicks = (f"CLICK:{x},{y}" for x, y, _ in solitude_clicks(WIN, right_button=False))
    player.press(solitude_keys(START, WIN) if by == "keys" else " ".join(clicks))
    lines = ["Solitude log: Normal 00001", *map(str, WIN), "WIN", ""]
    assert player.store["NOR00001.LOG"] == "\r\n".join(lines).encode()
    assert f"in {len(WIN)} moves, unaided" in player.text
    assert re.search(r"Played +1 +0.*\n.*Won +1 +0", player.press("U R ALT-G A TAB").text)
    assert " 1* " in player.press("ENTER C TAB").text
    assert "Normal 2   Tiles 48" in player.press("P").text


def test_select_refuses_a_number_out_of_range():
    player = Player("solitude", 1).press("ALT-G S").type("30001").press("ENTER")
    assert "Games are numbered 1 to 30000" in player.text
    assert "Normal 1 " in player.press("ESC").text


def test_select_warns_of_an_unwinnable_game_and_then_allows_it():
    player = Player("solitude", 1, hard=True).press("ALT-G S").type("23611").press("ENTER")
    assert "can't be won" in player.text
    assert "Hard 1 " in player.lines[0]
    assert "Hard 23611" in player.press("ENTER").lines[0]
    assert "23611" in player.press("ALT-G C").text


def test_random_never_picks_an_unwinnable_game(monkeypatch):
    player, rolls = Player("solitude", 1, hard=True), iter([23611, 23611, 5])
    monkeypatch.setattr(player.app.outside.chance, "randint", lambda *_: next(rolls))
    assert "Hard 5 " in player.press("ALT-G R").lines[0]


@pytest.mark.parametrize(("number", "mode"), [(2, Mode.NORMAL), (5, Mode.HARD), (6, Mode.HARD)])
def test_following_the_hints_wins_without_going_in_circles(number, mode):
    player, position = Player("solitude", number, mode is Mode.HARD), solitude.deal(number, mode)
    seen = set()
    while not position.won:
        assert position not in seen
        seen.add(position)
        move = solitude.parse_move(re.search(r"Hint: (.+?),", player.press("H").text)[1])
        # Only the letters that the hint names, as a player would press them.
        player.press(solitude_keys(position, [move]).replace("LEFT", ""))
        position = position.play(move)
        assert player.app.top.session.position == position
    assert "moves, aided" in player.text


def test_play_goes_on_while_the_solver_thinks_and_its_answer_is_dropped():
    player = Player("solitude", 17, True).send("H H").wait(1)
    assert "Thinking" in player.text
    assert player.press("A A").number("Tiles") == 47
    assert "Hint:" not in player.text


def test_a_lost_position_is_called_lost_but_a_search_cut_short_is_not(monkeypatch):
    lost = playing("DEC", "DEC", "DEC", "DEC", "NOV JUN", homes="JAN FEB MAR APR")
    assert "Not winnable" in lost.press("ALT-O W").text
    monkeypatch.setattr("retro.screens.games.solitude.assistance.PLAY_LIMIT", 10)
    unsure = Player("solitude", 17, True, solitude_lamp=True).press("H")
    assert "Unsettled" in unsure.text
    assert "may still be winnable" in unsure.text


def test_the_lamp_stays_out_after_the_losing_move_and_lights_again_on_undo():
    player, position = (
        Player("solitude", 17, True, solitude_lamp=True),
        solitude.deal(17, Mode.HARD),
    )
    verdicts = []
    while moves := list(position.legal_moves()) if verdicts.count(False) < 2 else []:
        move = min(moves, key=lambda move: not isinstance(move, solitude.SendHome))
        player.press(solitude_keys(position, [move]))
        position = position.play(move)
        verdicts.append(solitude.solve(position).winnable)
        assert ("☼ Winnable" if verdicts[-1] else "Not winnable") in player.text
    assert False in verdicts
    assert "☼ Winnable" in player.press("U " * verdicts.count(False)).text


def test_watching_a_solution_is_no_win_and_writes_no_log():
    player = Player("solitude", 1, log=True).send("ALT-G O O")
    while "Solution" not in player.wait(1).lines[0]:
        pass
    assert player.press("").number("Tiles") == 0
    assert player.press("ENTER").number("Tiles") == 48
    assert sorted(player.store) == ["LOGTEMP.LOG", "SOLIPLAY.SAV"]
    assert "moves, aided" in player.press("ALT-G T " + solitude_keys(START, WIN)).text


def test_a_log_is_replayed_forwards_and_back():
    player = Player("solitude", 5)
    player.store["MAIL.LOG"] = b"> normal 1\n> a10 - home\n> Flip B\n> d9-home\n"
    player.store["BAD.LOG"] = b"Normal 1\nA10-C\n"
    assert "BAD.LOG: line 2: illegal move" in player.press("ALT-G L ENTER").text
    player.press("ENTER m ENTER")
    steps = ("RIGHT", "END", "LEFT", "BACKSPACE", "SPACE")
    assert [player.press(key).number("Tiles") for key in steps] == [47, 46, 47, 48, 46]
    assert "Normal 5   Tiles 48" in player.press("ESC").text


def test_endless_shuffling_does_not_grow_the_save(monkeypatch):
    monkeypatch.setattr("retro.screens.common.session._LONGEST_HISTORY", 20)
    player = Player("solitude", 1, log=True)
    history = player.app.top.session
    for move in WIN:
        position = history.position
        after = position.play(move)
        back = [m for m in after.legal_moves() if after.play(m) == position]
        for step in [move, *back] * 30 if back else [move]:
            history.play(step)
        if back:
            break
    assert history.history.made < 60
    assert len(solitude.parse_log(player.store["LOGTEMP.LOG"]).moves) == history.history.made


def test_f6_and_f7_open_what_they_do_in_the_card_games():
    for key, item in (("F6", "Y"), ("F7", "A")):
        by_key, by_menu = (Player("solitude", 1).press(keys) for keys in (key, f"M {item}"))
        assert type(by_key.app.top) is type(by_menu.app.top) is not type(by_key.app.screens[0])
