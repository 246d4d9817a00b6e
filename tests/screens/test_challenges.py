"""A game that is sent to a friend."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from retro import challenges
from retro.challenges import ChallengeError, code_of, read_challenge
from retro.engine import solitude
from retro.engine.history import History
from retro.games import GAMES
from retro.screens.framework.outside import CopyLink
from retro.storage.book.card_games import CardRecord, Hand
from retro.storage.book.solitude_games import SolitudeRecord
from tests.cli.shell import assert_refused, retro
from tests.hands import play_out
from tests.player import Player, solitude_keys
from tests.screens.test_daily_habit import copies, finish
from tests.screens.test_review_truth import random_line

each_game = pytest.mark.parametrize("name", GAMES)


def random_game(name, chance):
    """Its record, and its total by the rules."""
    game = GAMES[name]
    if name == "solitude":
        mode, number = chance.choice(list(solitude.Mode)), chance.randint(1, 50)
        line = solitude.solve(solitude.deal(number, mode)).moves
        return SolitudeRecord(1, 1, mode, number, line), len(line)
    variant, hands = game.variant([each.word for each in game.options if chance.random() < 0.5]), []
    for _ in range(chance.randint(1, 3) if name == "golf" else 1):
        start = game.deal(number := chance.randint(1, game.last_number), variant)
        line = random_line(start, chance, chance.randint(0, 130))
        hands.append(
            Hand(
                number,
                tuple(map(game.engine.format_move, line)),
                score=History(start, line).position.score,
                ended=True,
            )
        )
    record = CardRecord(1, 1, variant, tuple(hands), len(hands))
    return record, record.total


def sent(name, make_player=Player, signature="Zoe"):
    player = (
        finish(make_player(name, 2, browser=True))
        .press("")
        .press("V")
        .type(signature)
        .press("ENTER")
    )
    return player, copies(player)[0]


def pasted(player, text):
    player.app.paste(lambda: text)
    return player.press("")


@each_game
def test_any_game_comes_back_whole_in_a_short_code(name):
    chance = Random(name)
    for _ in range(8):
        (record, total), signature = (
            random_game(name, chance),
            chance.choice(["", "Zoë ♥", "<b>&amp;"]),
        )
        back = read_challenge(code := code_of(GAMES[name], record, signature))
        hands = [
            (hand.deal, tuple(map(back.game.engine.format_move, hand.moves))) for hand in back.hands
        ]
        assert (back.game.name, back.name, back.total) == (name, signature, total)
        assert ((back.options, hands), len(code) < 200) == (record.as_played(), True)


@pytest.mark.parametrize(
    "row", Path(__file__).with_name("challenge_codes.tsv").read_text().splitlines()
)
def test_a_code_that_version_4_made_keeps_its_meaning(row):
    *facts, code = row.split()
    back = read_challenge(code)
    assert facts == [
        back.game.name,
        ",".join(back.options) or "-",
        str(back.hands[0].deal),
        str(back.total),
    ]


@pytest.mark.parametrize(
    "form",
    [
        '"{}".',
        "({})!",
        "Try this: {} and tell me",
        "> {}\n> Zoe",
        "https://example.org/#vs/{}?utm=1",
        "*{}*",
    ],
)
def test_a_code_survives_a_chat(form):
    code = code_of(GAMES["freecell"], random_game("freecell", Random(3))[0])
    folded = "\r\n> ".join(re.findall(".{1,17}", code))
    for text in (code, code.lower(), folded, code.replace("A", "A\u200b")):
        assert read_challenge(form.format(text)).code == code


@each_game
def test_a_damaged_code_is_refused(name):
    chance = Random(name)
    code = code_of(GAMES[name], random_game(name, chance)[0])
    for _ in range(200):
        at, digit = (
            chance.randrange(len(code)),
            chance.choice("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
        )
        head, tail = code[:at], code[at + 1 :]
        damaged = chance.choice(
            [head, head + tail, head + digit + tail, head + digit + code[at:], code + digit]
        )
        if damaged != code:
            with pytest.raises(ChallengeError):
                read_challenge(damaged)


def test_a_made_up_code_with_a_true_checksum_is_refused_or_scores_what_its_moves_make():
    chance, refused = Random(1), 0
    for _ in range(300):
        body = "".join(chance.choices(challenges._DIGITS, k=chance.randint(1, 80)))
        head = f"VS1{challenges._digits(len(body) + 12, 3)}{body}"
        try:
            made_up = read_challenge(head + challenges._checksum(head))
        except ChallengeError:
            refused += 1
        else:
            start = made_up.game.deal(made_up.hands[0].deal, made_up.game.variant(made_up.options))
            assert History(start, made_up.hands[0].moves).position.score == made_up.hands[0].score
    assert refused > 290


@pytest.mark.parametrize(
    "text, cause",
    [
        ("Hello", "no challenge in it"),
        ("VS100ZABCDEF", "damaged"),
        ("VS1" + "A" * 4000, "over 4,000 characters"),
        ("VS2ABCDEFGHJK", "later version"),
    ],
)
def test_a_bad_paste_is_refused_in_words_and_changes_nothing(text, cause):
    player = Player("golf").press("F1 D F2")
    before = dict(player.store)
    assert cause in pasted(player, text).app.canvas.announcement
    assert (dict(player.store), player.press("ESC ESC").number("Deck")) == (before, 15)


@each_game
def test_a_friend_plays_the_same_cards_and_answers_with_one_key(name):
    sender, copied = sent(name)
    friend = Player("link", f"#{copied.link}", browser=True)
    session = friend.app.top.session
    assert session.position == sender.app.top.session.history.positions[0]
    assert re.search(r"Zoe (made|won in) \d+", friend.app.canvas.announcement)
    assert "It's a tie." in finish(friend).press("").text
    (answer,) = copies(friend.press("V"))
    assert read_challenge(answer.link).hands == read_challenge(copied.link).hands


def test_the_review_shows_either_line_and_where_they_parted():
    sender, copied = sent("pyramid")
    theirs = sender.app.top.session.history.moves
    friend = Player("link", f"#{copied.link}")
    parted = next(at for at, move in enumerate(theirs) if move != "D" and at > 1)
    friend.app.top.session.play(*theirs[:parted], "D")
    assert "Zoe wins by" in friend.press("F10").text
    assert "Your games differ here. You dealt, and they removed" in friend.press("F4 V").text
    assert friend.number("Move") == parted + 1
    assert re.search("Zoe (dealt|removed)", friend.press("RIGHT").text)


def test_a_game_of_several_holes_is_sent_whole_under_its_rules_and_resumed():
    sender = play_out(Player("golf", browser=True, holes=2, queens_on_kings=True).press("F1"))
    link = copies(sender.press("V ENTER"))[0].link
    friend = Player("link", f"#{link}").press("F10 F1 D")
    game = Player("link", f"#{link}", store=friend.store).app.top.session.game
    assert [hand.deal for hand in game.hands] == [
        hand.deal for hand in sender.app.top.session.game.hands
    ]
    assert (game.variant.options, game.hand.moves, game.practice) == (("queens",), ("D",), True)


def test_a_window_copies_words_on_how_to_play_and_a_link_once_it_has_seen_one():
    _, copied = sent("poker")
    message = copied.as_text("")
    assert "paste this message at Retro Solitaire's start menu" in message
    window = pasted(Player("golf").press("F2"), message)
    assert ("POKER" in window.lines[0], window.app.settings.page_address) == (True, "")
    window = pasted(Player("menu"), f"Beat this! https://example.org/retro/#{copied.link}.")
    assert (
        CopyLink("poker/1").as_text(window.app.settings.page_address)
        == "https://example.org/retro/#poker/1"
    )
    assert (
        pasted(Player("menu"), CopyLink("golf/617/queens", "Look").as_text("")).number("Deal")
        == 617
    )


def test_a_link_deals_the_same_game_whatever_its_readers_setup_says():
    reader = Player("pyramid").press("F3 4 8 F10").store
    positions = {
        Player("link", "#pyramid/617", store=store).app.top.session.position
        for store in (reader, None)
    }
    assert len(positions) == 1


def test_the_command_line_takes_a_code_and_history_gives_one(tmp_path):
    retro(tmp_path, "golf", "--deal", 1, "--keys", "D 4 F10")
    code = json.loads(retro(tmp_path, "history", "--json").stdout)["code"]
    assert "Your friend made 34" in retro(tmp_path, "golf", "--challenge", code, "--dump").stdout
    assert_refused(
        retro(tmp_path, "poker", "--challenge", code, "--dump"), 2, "is for `retro golf`"
    )
    assert_refused(retro(tmp_path, "golf", "--challenge", code[:-1], "--dump"), 2, "damaged")


def test_solitudes_review_tries_again_and_shows_the_friends_line():
    _, copied = sent("solitude")
    friend = Player("link", f"#{copied.link}")
    start = friend.app.top.session.position
    line = solitude.solve(start).moves
    friend.press(solitude_keys(start, line)).press("F4 V")
    assert "Zoe" in friend.lines[0]
    assert friend.press("HOME RIGHT T").app.top.session.position == start.play(line[0])
