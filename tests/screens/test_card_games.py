"""What every card game has, tried on each of the four that share Golf's table."""

import re
from hashlib import sha256

import pytest

from retro.games import GAMES
from retro.levels import deal_of_day
from retro.screens.cardgame.game import TableView
from retro.screens.framework.outside import CopyLink, PlayTune
from retro.storage.book.card_games import Variant
from retro.storage.files import Files
from retro.textmode.cells import FORTY_COLUMNS
from retro.textmode.geometry import Rect
from retro.textmode.speaker import BEEP
from tests.hands import play_out
from tests.player import TODAY, Player
from tests.storage.examples import book_in

NAMES = ("pyramid", "osmosis", "accordion", "poker")
# A deal that can be won, and its full score.
WINS = {"pyramid": (2, 520), "osmosis": (3, 3900), "accordion": (1, 520)}
each_game = pytest.mark.parametrize("name", NAMES)
each_solved_game = pytest.mark.parametrize("name", WINS)


def a_move(name):
    return "SPACE" if name == "poker" else "D"


def position(player):
    return player.app.top.session.position


def follow_advice(player):
    while player.app.top.session.playing:
        player.press("H UP")
    return player


def play_first_move(player):
    moves = position(player).legal_moves()
    player.app.top.session.play(min(moves, key=lambda move: isinstance(move, str)))
    player.app.update()


def said(player):
    return " ".join(player.text.split())


@each_solved_game
@pytest.mark.parametrize("bounds", [Rect(0, 0, 80, 25), Rect(0, 0, 40, 24)])
def test_up_after_each_hint_wins_a_deal_that_can_be_won(name, bounds):
    deal, score = WINS[name]
    player = follow_advice(Player(name, deal, bounds=bounds)).complete()
    assert f"You win, with {score}, the best possible." in said(player)
    assert (player.number("Score"), player.number("Possible"), player.number("Deal")) == (
        score,
        score,
        deal,
    )


@each_game
def test_a_game_waits_and_is_resumed_and_one_that_is_ended_is_counted_once(name):
    player = Player(name).press(f"F1 {a_move(name)} {a_move(name)} Q")
    again = Player(name, store=player.store)
    assert position(again) == position(player)
    assert re.search(rf"(?i){name} +■", Player("menu", store=player.store).text)
    assert "Main Options" in again.press("F10 U").text
    assert re.search("won or not +1 +0 ", again.press("F7 TAB").text)
    assert "Made " in again.press("ESC F6").text


@each_game
def test_the_first_undo_only_warns_and_redo_makes_the_move_again(name):
    player = Player(name, careful=False).press("F1")
    start, after = position(player), position(player.press(a_move(name)))
    assert "makes this game Practice" in player.press("U").text
    assert position(player) == after != start
    assert (position(player.press("U")), position(player.press("R"))) == (start, after)


@pytest.mark.parametrize(
    ("name", "setup", "file", "method"),
    [
        ("pyramid", "", "PYRAMID.HIS", "S"),
        ("pyramid", "4", "PYRAMID.HIS", "R"),
        ("osmosis", "", "OSMOSIS.HIS", "S"),
        ("accordion", "4", "ACCORD.HIS", "A"),
        ("poker", "", "POKER.HIS", "S"),
    ],
)
def test_a_high_game_is_signed_into_the_games_own_table(name, setup, file, method):
    player = Player(name).press(f"F3 3 {setup} F10 F1")
    while not position(player).score:  # Nothing at all is no high game.
        play_first_move(player)
    player.press("F10 A l ENTER")
    assert "Al takes place 1." in player.text
    assert re.search(rf"1\. Al-{method} +\d+  1989-07-04", player.press("F8").text)
    assert [each for each in player.store if each.endswith(".HIS")] == [file]
    assert f"Al-{method}" in Player("prompt", store=player.store).command(f"type {file}").text


def test_the_highest_score_is_first():
    player = Player("accordion", save_high_games=True).press("F1 F10 A ENTER F1 A")
    while not position(player).piles[0].size > 1:
        play_first_move(player)
    player.press("F10 B ENTER")
    rows = Files(player.store).load(GAMES["accordion"].score_tables[0].file)
    assert [row.name for row in rows] == ["B", "A"]


@each_game
def test_the_daily_deal_is_the_same_for_all_and_has_a_result_to_copy(name):
    number = 1 + int.from_bytes(sha256(f"19890704/{name}".encode()).digest()[:4]) % 2_147_483_647
    if name in ("pyramid", "osmosis"):
        number = deal_of_day(name, TODAY.date())
    store = Player(name).press("F3 4 F10").store
    player = Player("link", f"#{name}/today", store=store, browser=True)
    assert player.number("Deal") == number
    assert position(player) == GAMES[name].deal(number, Variant(("faceup",)))
    assert "Practice" not in player.text
    play_out(player).press("C")
    (copied,) = (each for each in player.app.take_requests() if isinstance(each, CopyLink))
    assert copied.link == f"{name}/day/19890704"
    assert copied.words.startswith(f"Daily {name.title()}, 1989-07-04\n")
    assert "Streak: 1 day" in player.press("F2 L").text
    assert re.search(f"{name.title()} +√", Player("menu", store=store).text)
    assert "had these cards before" in player.press("ENTER A").text


def test_a_daily_deal_that_was_first_played_by_its_number_is_practice():
    number = Player("link", "#pyramid/today").number("Deal")
    store = Player("pyramid", number).press("D F10").store
    assert "had these cards before" in Player("link", "#pyramid/today", store=store).text


@pytest.mark.parametrize(("name", "key"), list(zip(NAMES, "POAK", strict=True)))
def test_every_route_leads_to_the_game(name, key):
    title = f"{name.upper()} SOLITAIRE"
    assert title in Player("menu").press(key).lines[0]
    assert title in Player("prompt").command(name).lines[0]
    assert title in Player("link", f"#{name}").lines[0]
    assert Player("link", f"#{name}/617").number("Deal") == 617


@each_game
def test_the_help_fits_one_screen_beside_all_the_keys(name):
    player = Player(name, 1).press("?")
    assert "More" not in player.text
    assert "Setup Menu" in player.click("F3").lines[1] + player.text


@each_game
def test_setup_has_golfs_keys_and_only_the_entries_that_apply(name):
    keys = re.findall(r"║ +►? +(\w)  [A-Z]", Player(name).press("F3").text)
    own = {"pyramid": "48", "accordion": "4"}.get(name, "")
    solver = {"poker": "", "accordion": "D"}.get(name, "CD")
    assert sorted(keys) == sorted(f"1235679ABEF{own}{solver}")


@each_solved_game
def test_a_hard_deal_can_be_won_and_the_lamp_says_so(name):
    player = Player(name, level="hard", card_lamp=True).press("F1")
    assert GAMES[name].engine.solve(position(player)).winnable
    assert "☼ Winnable" in player.text


def test_a_key_never_waits_for_a_winnable_deal_and_none_is_lost():
    player = Player("link", "#pyramid/5", level="hard", effects=True, settle=False)
    assert "Shuffling for a deal that can be won." in player.send("F2 N D").wait(1).text
    assert "Deal 5 " in player.send("ESC").wait(1).lines[0]
    player.send("F2 N D").press("")
    assert player.number("Deck") == 22
    assert GAMES["pyramid"].engine.solve(player.app.top.session.history.positions[0]).winnable


def test_a_hint_that_is_late_says_so_and_play_goes_on():
    player = Player("pyramid", 1).send("H").wait(1)
    assert "The solver is thinking" in player.text
    assert player.send("UP D").wait(1).number("Deck") == 22
    assert "Hint:" not in player.press("").text


def test_the_review_finds_the_move_that_lost_the_game_and_plays_the_best_line():
    engine, moves = GAMES["pyramid"].engine, 0
    at = engine.deal(2)
    while engine.solve(at := at.play(engine.DEAL)).winnable:
        moves += 1
    player = Player("pyramid", 2).press("D " * 9 + "F10 F4")
    assert (
        player.number("Move"),
        "You dealt. As the cards lay, that lost the game." in player.text,
    ) == (
        moves + 1,
        True,
    )
    assert "To win, " in player.text
    assert player.press("B").number("Score") == 520


def test_an_unproven_score_is_never_called_the_best_possible():
    player = Player("pyramid").press("F3 4 F10 F2 D 1 ENTER H")
    assert "A peek says you can win" in player.text
    player.press("F10").complete()
    assert re.search(r"You made 0, and the solver made \d+\.", player.text)
    assert "Possible" not in player.text
    assert "possible" not in player.press("F4").text


@each_game
@pytest.mark.parametrize("height", [25, 24])
def test_all_that_can_be_tapped_on_a_phone_is_five_cells_by_two_at_least(name, height):
    player = Player(name, 1, bounds=FORTY_COLUMNS._replace(height=height)).press("A")
    rules, bounds = player.app.top.session.card_game, player.app.bounds
    areas = [spot.area for spot in rules.spots(position(player), bounds).values()]
    assert all(area.width >= 5 and area.height >= 2 for area in areas)
    assert not any(a.overlaps(b) for at, a in enumerate(areas) for b in areas[:at])
    field = rules.areas(bounds).panels.field
    for lying in rules.place(position(player), TableView(bounds, player.app.settings)):
        assert field.x <= lying.area.x < lying.area.right <= field.right
        assert field.y <= lying.area.y < lying.area.bottom <= field.bottom


def is_refused(player, keys, words):
    player.heard()
    before = position(player)
    player.press(keys)
    beeped = PlayTune(BEEP) in player.app.take_requests()
    return beeped and words in player.text and position(player) == before


class TestPyramid:
    """Deal 2's bottom row is 4♠ 5♦ Q♥ 7♠ 9♦ K♠ 7♣. Deal 1's is A♠ A♥ 3♣ 4♣ 5♣ 10♠ Q♥."""

    def test_a_king_goes_at_once_and_so_does_a_card_with_one_partner(self):
        assert Player("pyramid", 2).press("RIGHT " * 5 + "UP").number("Score") == 10
        assert Player("pyramid", 2).press("UP").number("Score") == 20
        assert Player("pyramid", 2, columns=40).click("4♠", tap=True).number("Score") == 20

    def test_a_card_with_two_partners_takes_a_second_pick(self):
        player = Player("pyramid", 1).press("7")
        assert "Now pick an Ace to go with Q♥." in player.text
        assert ("A♠" in player.press("2").text, "A♥" in player.text) == (True, False)

    def test_down_puts_a_card_back_or_else_deals(self):
        player = Player("pyramid", 1).press("7 DOWN")
        assert ("Now pick" in player.text, player.number("Deck")) == (False, 23)
        assert player.press("DOWN").number("Deck") == 22

    def test_a_refusal_says_why_and_names_no_hidden_card(self):
        assert is_refused(Player("pyramid", 2), "RIGHT UP", "5♦ needs an Eight to make 13")
        assert is_refused(Player("pyramid", 1), "7 3", "12 and 3 make 15, not 13")
        assert is_refused(Player("pyramid", 2), "CLICK:28,7", "That card is still covered.")

    def test_covered_cards_show_only_with_face_up(self):
        def cards_shown(player):
            return len(re.findall("(?:10|[2-9AJQK])[♣♦♥♠]", player.text))

        player = Player("pyramid", 2)
        assert (cards_shown(player), cards_shown(player.press("F3 8 F10 F2 N"))) == (29, 8)

    def test_a_redeal_lowers_what_a_card_scores(self):
        player = Player("pyramid").press("F3 4 F10 F2 D 2 ENTER" + " D" * 24)
        assert (player.number("Pass"), player.number("Deck")) == (2, 23)
        assert player.click("K♠").number("Score") == 8
        assert is_refused(Player("pyramid", 2).press("D " * 23), "D", "The deck is empty")


class TestOsmosis:
    def test_keys_and_clicks_play_the_packets_and_the_waste(self):
        start = GAMES["osmosis"].engine.deal(3)
        player = Player("osmosis", 3)
        assert (player.number("Score"), player.number("Deck")) == (75, 35)
        assert is_refused(player, "W", "The waste is empty")
        fits = next(
            at
            for at, packet in enumerate(start.packets, 1)
            if packet[-1].suit == start.rows[0][0].suit
        )
        assert player.press(str(fits)).number("Score") == 150
        assert player.press("D").number("Deck") == 32

    def test_turning_the_waste_over_deals_nothing(self):
        player = Player("osmosis", 3).press("D " * 12)
        assert (player.number("Deck"), "Turn Waste" in player.text) == (0, True)
        assert player.press("D").number("Deck") == 35

    def test_a_lost_game_says_so_and_then_shows_its_packets(self):
        player = Player("osmosis", 1)
        while not position(player).stuck:
            cards = [move for move in position(player).legal_moves() if not isinstance(move, str)]
            player.press("1 2 3 4 W" if cards else "D")
        assert "No more moves." in player.text
        buried = [card for packet in position(player).packets for card in packet[:-1]]
        before = len(re.findall("[♣♦♥♠]", player.text))
        assert (
            len(re.findall("[♣♦♥♠]", player.press("ENTER").text)) == before + len(buried) > before
        )


class TestAccordion:
    """Deal 1 begins J♦ 2♦ 9♥ J♣ 5♦ 7♥ 7♣ 5♥."""

    def test_a_pile_with_one_place_goes_at_once(self):
        player = Player("accordion", 1).press("D UP")
        assert (player.number("Score"), len(position(player).piles)) == (20, 1)

    def test_a_pile_with_two_places_waits_for_a_choice(self):
        player = Player("accordion", 1)
        while len(position(player).moves_from(len(position(player).piles) - 1)) < 2:
            player.press("D")
        *_, far, _, near, last = (pile.top for pile in position(player).piles)
        assert f"{last.name} can go on {near.name} or {far.name}." in player.press("UP").text
        assert position(player.press("LEFT LEFT LEFT UP")).piles[-3] == (last, 2)

    def test_a_refusal_names_both_piles(self):
        player = Player("accordion", 1).press("D D D D D D")
        assert is_refused(player, "LEFT LEFT LEFT LEFT UP", "9♥ shares no suit or rank with 2♦")
        assert is_refused(player, "3", "There is no pile 3 to the left")

    def test_dealing_all_the_rest_is_one_step_even_after_a_restart(self):
        player = Player("accordion", 1).press("D A")
        (game,) = book_in(player.store, "accordion").waiting()
        assert game.hand.moves == ("D",) * 51
        again = Player("accordion", store=player.store)
        assert [again.press(key).number("Deck") for key in "UURR"] == [50, 51, 50, 0]

    @pytest.mark.parametrize("bounds", [(80, 25), (80, 24), (40, 25), (40, 24)])
    def test_all_the_piles_are_always_on_the_screen(self, bounds):
        player = Player("accordion", 1, bounds=Rect(0, 0, *bounds))
        for _ in range(51):
            shown = re.findall("(?:10|[2-9AJQK])[♣♦♥♠]", player.press("D").text)
            assert shown == [pile.top.name for pile in position(player).piles]
        assert all(tag in player.text for tag in ("←1", "←3"))


class TestPoker:
    def test_the_last_card_is_placed_for_the_player_and_the_game_ends(self):
        player = Player("poker", 1).press("SPACE ENTER " * 12).complete()
        (saved,) = book_in(player.store, "poker").saved_games()
        game = book_in(player.store, "poker").read(saved)
        assert game.hand.moves == tuple(row + column for row in "ABCDE" for column in "12345")
        assert re.search(r"You made \d+, and the caddie made \d+\.", player.text)

    def test_arrows_wrap_round_the_square_and_a_full_place_is_refused(self):
        player = Player("poker", 1).press("UP LEFT SPACE")
        assert position(player).square[24].name == "J♦"
        assert is_refused(player, "UP LEFT SPACE", "E5 already holds the J♦")

    def test_a_line_shows_its_hand_so_far_and_scores_when_full(self):
        player = Player("poker", 1).press("SPACE " * 4)
        assert ("Pair" in player.text, "(2)" in player.text, player.number("Score")) == (
            True,
            True,
            0,
        )
        assert player.press("SPACE").number("Score") == 2
        assert "100 Royal flush" in player.press("V").text

    def test_following_the_caddie_ties_with_it_and_gives_nothing_away(self):
        player = follow_advice(Player("poker", 1)).complete()
        assert player.number("Score") == player.number("Caddie")
        assert f"and the caddie {player.number('Score')}." in " ".join(
            " ".join(line[58:78] for line in player.press("F4").lines).split()
        )


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.score_tables])
def test_every_remark_on_a_rule_or_a_level_fits_during_a_game(name):
    player, remarks = Player(name, 1).press("F3"), set()
    keys = [entry.key for entry in player.app.top._entries if entry.fixed_for_a_game]
    for key in 4 * keys:
        remarks |= {line for line in player.press(key).lines if "From the next game." in line}
    assert len(remarks) >= 2 * len(keys)
