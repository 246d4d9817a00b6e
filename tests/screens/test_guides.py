"""The guided deals."""

import re

import pytest

from retro.games import GAMES
from retro.textmode.cells import EIGHTY_COLUMNS, FORTY_COLUMNS
from tests.hands import keys_for
from tests.player import Player, solitude_keys

each_game = pytest.mark.parametrize("name", GAMES)


def guided(name, make_player=Player, **options):
    """By the game's help, which every game has."""
    player = make_player(name, **options).press("?")
    return player.press("G")


def keys(player, move):
    session = player.app.top.session
    if hasattr(session, "card_game"):
        return keys_for(session.card_game, session.position, move)
    return solitude_keys(session.position, [move])


def due(player):
    return player.app.top._guide.due(player.app.top.session.history.made)


@each_game
@pytest.mark.parametrize("bounds", [EIGHTY_COLUMNS, FORTY_COLUMNS])
def test_it_is_played_through_by_keys_and_nothing_is_kept(name, bounds):
    player, sentences = guided(name, bounds=bounds), []
    before = dict(player.store)
    while (move := due(player)) is not None:
        sentences.append(player.app.canvas.announcement)
        assert re.search(r"Step \d+ of \d+", player.lines[0])
        player.press(keys(player, move))
    assert 8 <= len(set(sentences)) <= 11
    assert max(map(len, sentences)) <= 78
    assert re.search("to win|a win|real game", player.app.canvas.announcement)
    assert "Guide done" in player.lines[0]
    assert "Guide" not in player.press("Q").lines[0]
    assert dict(player.store) == before


@pytest.mark.parametrize("name", [name for name in GAMES if name != "solitude"])
def test_the_title_screen_offers_it_and_does_not_force_it(name):
    title = Player("menu").send(GAMES[name].key).wait(2)
    assert "G Guided deal" in title.text
    assert "Step 1 of" in title.send("G").press("").lines[0]
    assert "Step" not in title.press("Q").text


@each_game
def test_a_wrong_move_gets_a_kind_word_and_is_not_made(name):
    player = guided(name)
    position = player.app.top.session.position
    wrong = next(move for move in position.legal_moves() if move != due(player))
    assert "Good try" in player.press(keys(player, wrong)).text
    assert player.app.top.session.position == position


def test_a_counted_game_waits_untouched_under_the_guide():
    player = Player("golf").press("F1 D")
    game = player.app.top.session.game
    player.press("? G 5 3 F1 F2 H Q")
    assert player.app.top.session.game == game
