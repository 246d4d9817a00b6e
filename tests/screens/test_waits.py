"""Nobody waits long. These count work and frames, and `tests/bench/waits.py` has the times."""

from functools import partial
from random import Random

from retro.engine import accordion, pyramid
from retro.engine.history import History
from retro.games import GAMES
from retro.screens.common.opening import screens_of
from tests.player import Player


def test_a_move_in_a_very_long_game_replays_nothing(monkeypatch):
    monkeypatch.setattr("retro.screens.common.session._LONGEST_HISTORY", 20)
    player, played, play = Player("link", "#pyramid/1/redeals"), [], pyramid.Position.play
    player.press("D " * 25)
    monkeypatch.setattr(History, "without_loops", None)
    monkeypatch.setattr(pyramid.Position, "play", lambda *each: played.append(1) or play(*each))
    player.press("D")
    assert player.app.top.session.history.made == 26
    assert len(played) < 10


def slowed(monkeypatch, name):
    """Its whole search takes some sixty frames longer than it needs."""
    card_game = screens_of(GAMES[name]).CARD_GAME
    solver = card_game.solver

    def search(position):
        yield from [None] * 2000
        return (yield from solver.search(position))

    monkeypatch.setattr(card_game, "solver", solver._replace(search=search))


def wait_for(player, words):
    for _ in range(1000):
        if words in player.wait(1).app.canvas.announcement:
            return player
    raise AssertionError(f"{words!r} never came")


def test_a_slow_hint_gives_a_move_meanwhile_and_then_its_answer(monkeypatch):
    slowed(monkeypatch, "osmosis")
    player = wait_for(Player("osmosis", 1).send("H"), "Hint:")
    assert "The solver is still thinking" in player.text
    assert "A peek says you can make" in player.press("").text


def test_the_move_that_is_given_meanwhile_can_be_made(monkeypatch):
    slowed(monkeypatch, "osmosis")
    player = wait_for(Player("osmosis", 1).send("H"), "still thinking").send("UP")
    assert player.app.top.session.history.made == 1
    assert player.app.working_oracles(background=False) == []


def accordion_review():
    player, chance = Player("accordion", 1), Random(1)
    session = player.app.top.session
    while not session.position.stuck:
        moves = session.position.legal_moves()
        session.play(chance.choice([move for move in moves if isinstance(move, tuple)] or moves))
    return player.press("F10").send("F4")


def test_a_slow_review_shows_a_true_finding_first_and_then_the_worst(monkeypatch):
    slowed(monkeypatch, "accordion")
    player = wait_for(accordion_review(), "that cost")
    assert "The solver is going over the game" in player.app.canvas.announcement
    review, at, loss = player.app.top, player.app.top.at, player.app.top._loss
    assert "lost the game" in player.press("").text
    assert review._findings.losses[at][:2] == loss[:2]


def test_a_review_leaves_a_player_who_has_stepped_on_where_they_are(monkeypatch):
    slowed(monkeypatch, "accordion")
    player = wait_for(accordion_review(), "that cost")
    at = player.app.top.at
    assert player.send("LEFT").press("").app.top.at == at - 1


def test_a_first_finding_comes_though_the_short_search_missed_the_win(monkeypatch):
    card_game = screens_of(GAMES["accordion"]).CARD_GAME
    solver = card_game.solver

    def search(position):
        """Only a new deal is quick, as it really is."""
        yield from [None] * (0 if len(position.deck) > 50 else 10**6)
        return (yield from solver.search(position))

    blind = solver._replace(search=search, glance=partial(accordion.solver.search, limit=1))
    monkeypatch.setattr(card_game, "solver", blind)
    wait_for(accordion_review(), "The solver has yet to find a win after that.")
