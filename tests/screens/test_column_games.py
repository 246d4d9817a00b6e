"""FreeCell and Klondike at the table."""

from itertools import product

import pytest

from retro.engine import freecell, klondike
from retro.engine.cards import PACK
from retro.textmode.cells import FORTY_COLUMNS
from retro.textmode.events import Click, Drag
from retro.textmode.geometry import Rect
from tests.engine.test_column_rules import cards, cell_game, klondike_game
from tests.hands import best_line, play_line
from tests.player import Player
from tests.screens.overlaps import overlaps_on

DOWN_FROM_A_KING = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"


def moves(player):
    return " ".join(player.app.top.session.game.hand.moves)


def at_table(name, position, **options):
    """Only until the game is next read from the book, which replays it from its deal."""
    player = Player(name, 1, **options)
    player.app.top.session.history.positions[0] = position
    player.app.update()
    return player.press("")


def drag(player, card, to):
    start = Click(*player.find(card))
    player.machine.send(Drag(start, Click(*to), False))
    carried = player.wait(1).text
    player.machine.send(Drag(start, Click(*to), True))
    player.press("")
    return carried


@pytest.mark.parametrize(
    "link", ["freecell/1", "freecell/2/bakers", "klondike/1", "klondike/1/three"]
)
def test_a_game_is_won_by_where_from_and_where_to(link):
    player = Player("link", f"#{link}")
    session = player.app.top.session
    presses, made = play_line(player, best_line(session.card_game, session.position))
    assert presses <= 2.1 * made
    assert f"You win, with {520 + 500 - len(session.history.moves)}" in player.text


def test_a_key_only_picks_and_the_same_key_again_makes_the_obvious_move():
    player = Player("klondike", 1).press("6")
    assert (moves(player), "Pick it again to send A♥ home" in player.text) == ("", True)
    assert moves(player.press("6")) == "AH-Home AS-Home"
    assert moves(player.press("U")) == "", "a move that is made for you is part of the step"


def test_a_click_plays_a_card_with_one_place_and_a_tap_makes_the_obvious_move():
    assert moves(Player("freecell", 1).click("6♠")) == "6S-Cell"
    player = Player("freecell", 1).press("6 6").click("2♣")
    assert moves(player).endswith("2C-Cell AC-Home AS-Home 2C-Home")
    player = at_table("freecell", cell_game("KS 5H", "6S", "6C")).click("5♥")
    assert (moves(player), player.text.count("►")) == ("", 8), "two Sixes, a cell and five columns"
    player = at_table("freecell", cell_game("KS 5H", "6S", "6C")).click("5♥", tap=True)
    assert moves(player) == "5H-2"


def test_a_double_click_makes_the_obvious_move():
    player = at_table("freecell", cell_game("KS 5H", "6S", "6C"), careful=False)
    for _ in range(2):
        player.machine.send(Click(*player.find("5♥")))
        player.wait(5)
    assert moves(player) == "5H-2"


def test_a_run_is_dragged_whole_and_may_be_dropped_anywhere_in_a_column():
    player = at_table("freecell", cell_game("KC 9S 8H 7S", "TD"))
    x, _ = player.find("10♦")
    lines = drag(player, "9♠", (x, 16)).split("\n")
    assert [line[x : x + 2] for line in lines[14:]].count("8♥") == 1
    assert moves(player) == "9S-2"


def test_a_wrong_drop_says_why_and_the_run_goes_back():
    player = at_table("freecell", cell_game("KC 9S 8H 7S", "TC"))
    before = player.find("8♥")
    drag(player, "9♠", player.find("10♣"))
    assert "10♣ takes only a red Nine." in player.text
    assert (moves(player), player.find("8♥")) == ("", before)


def test_a_run_flies_as_one_and_the_cards_that_follow_it_home_wait_their_turn():
    player = at_table("freecell", cell_game("AC 9S 8H", "", "", "", "", "TD"), effects=True)
    player.send("1 6").wait(4)
    (x, y), (other_x, other_y) = player.find("9♠"), player.find("8♥")
    assert (other_x, other_y, 8 < x < 36) == (x, y + 2, True)
    assert player.press("").number("Score") == 10


def test_an_empty_column_takes_the_whole_run_unless_backspace_picks_fewer():
    position = cell_game("KC 9S 8H 7S")
    assert moves(at_table("freecell", position).press("1 2")) == "9S-2"
    assert moves(at_table("freecell", position).press("1 BACKSPACE BACKSPACE 2")) == "7S-2"


@pytest.mark.parametrize(
    "name, keys, words",
    [
        ("freecell", "1 2", "9♣ takes only a red Eight."),
        ("freecell", "1 0", "6♠ can't go home before A♠."),
        ("freecell", "A", "Cell A is empty."),
        ("freecell", "1 A 2 A", "Cell A has 6♠ in it."),
        ("klondike", "W", "The waste is empty."),
        ("klondike", "6 W", "The waste takes no cards."),
        ("klondike", "1", "Q♥ has nowhere to go."),
    ],
)
def test_a_refusal_says_why(name, keys, words):
    assert words in Player(name, 1).press(keys).text


def test_a_card_that_is_brought_back_from_home_is_not_sent_straight_there_again():
    player = at_table("klondike", klondike_game("3S", "KH", waste="9C", homes=(0, 0, 2, 0)))
    assert moves(player.press("0 1")) == "2H-1"


def test_g_finishes_a_game_that_needs_only_moves_home():
    assert "Finish" not in Player("freecell", 1).press("G").text
    player = at_table("freecell", cell_game("KS QS", homes=(13, 13, 13, 11)))
    assert "G finishes the game" in player.text
    assert "You win, with 1018" in player.press("G").text


def test_the_screen_says_when_no_useful_move_is_left():
    player = at_table("klondike", klondike_game("9S 8H", "9C", "KH", waste="4C 2D"))
    assert "No useful move is left. Press F10 or Enter" in player.text


def longest_columns():
    dealt = cards("TC TD 2C 9D 5C QD")
    yield "freecell", cell_game(" ".join(map(str, dealt)) + " " + DOWN_FROM_A_KING), 19
    position = klondike_game(DOWN_FROM_A_KING, waste="AC")
    yield "klondike", position._replace(hidden=(dealt, *[()] * 6)), 13


@pytest.mark.parametrize(
    "name, position, faces", list(longest_columns()), ids=["freecell", "klondike"]
)
def test_a_column_shows_every_face_at_any_length_on_any_screen(name, position, faces):
    for display, width, height in product(("cga", "amber"), (80, 40), (25, 23)):
        player = Player(name, 1, display=display, bounds=Rect(0, 0, width, height))
        for length in range(faces, 0, -1):
            column = position.columns[0][:length]
            shorter = position._replace(columns=(column, *position.columns[1:]))
            player.app.top.session.history.positions[0] = shorter
            player.app.update()
            left = [line[:9] for line in player.press("").lines[4:]]
            assert [card for card in column if not any(card.name in line for line in left)] == []
            assert not overlaps_on(player)


def test_draw_three_shows_all_three_cards():
    player = Player("link", "#klondike/1/three", bounds=FORTY_COLUMNS).press("D")
    assert player.number("Deck") == 21
    assert [
        sign for sign in "".join(line[6:19] for line in player.lines[1:4]) if sign in "♠♥♦♣"
    ] == list("♥♣♦")


def test_in_monochrome_the_red_cards_are_the_lit_ones():
    player = Player("freecell", 1, display="amber")
    lit = {card for card in PACK if player.attribute(*player.find(card.name)) == 0x70}
    assert lit == {card for card in PACK if card.suit in "HD"}


def test_setup_chooses_the_rules_of_the_next_game():
    player = Player("klondike").press("F3 4 F10 F1")
    assert player.app.top.session.position.rules == klondike.Rules(draw=3)
    player = Player("freecell", store=player.store).press("F3 4 F10 F1")
    assert player.app.top.session.position.rules == freecell.Rules(bakers_game=True)
    assert "DRAW THREE" in Player("klondike", store=player.store).text


def test_klondikes_hint_and_review_say_that_they_peek_and_freecells_need_not():
    assert "A peek says you can win" in Player("klondike", 1).press("H").text
    assert "The solver says you can win" in Player("freecell", 1).press("H").text
    best_line = Player("klondike", 1).press("F10 F4").send("B").wait(1)
    assert "The solver's line, with a peek" in best_line.text
    assert "You stopped. That lost the game." in Player("freecell", 1).press("F10 F4 N").text


def test_enter_plays_a_held_card_though_no_useful_move_is_left():
    player = Player("freecell", 1).press("1 A 1 B 6 6 6 6 2 2")
    assert "No useful move is left" in player.text
    assert "Where to?" in player.press("3").text
    assert player.press("ENTER").app.top.session.playing


def test_a_hint_says_that_a_lost_deal_is_lost():
    assert "The solver says you can't win." in Player("link", "#freecell/22/bakers").press("H").text


def test_the_review_marks_a_card_where_it_lies_among_the_hidden_ones():
    player = Player("klondike", 31).press("4 3 F10 F4 HOME")
    assert "6♥ on 7♠" in player.text
    (_, arrows), (_, seven) = player.find("►"), player.find("7♠")
    assert seven < arrows <= seven + 2


def test_the_review_gives_no_reason_that_is_as_true_of_the_better_move():
    player = Player("freecell", 1)
    line = "2H-Cell 9C-Cell 6C-Cell 8S-Cell 9C-2 3D-Cell 8H-2"
    player.app.top.session.play(*map(freecell.parse_move, line.split()))
    heard = player.press("F10 F4").app.canvas.announcement
    assert "To win, put 8♦ on 9♣." in heard
    assert "covers" not in heard
