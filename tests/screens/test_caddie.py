"""The caddie at the table, on the scorecard, in the review and in the statistics."""

import re

import pytest

from retro.engine import golf
from retro.engine.golf.fair import Choice, play_deal
from retro.engine.golf.review import Decision, Verdict
from retro.engine.slices import finish
from retro.engine.verdicts import Played
from retro.screens.games.golf.game import Golf
from retro.screens.games.golf.lessons import reason
from retro.textmode.cells import FORTY_COLUMNS
from tests.player import Player, golf_keys
from tests.storage.examples import book_in

OPENING = (golf.DEAL, 4, golf.DEAL)


def after(number, moves):
    position = golf.deal(number)
    for move in moves:
        position = position.play(move)
    return position


def sentence(player):
    return player.lines[24].strip()


def test_c_shows_each_choices_expected_score_under_its_cards_and_up_takes_the_first():
    position = after(1, OPENING)
    expected = golf.caddie(position)
    player = Player("golf", 1).press(golf_keys(OPENING) + " C")
    for move, score in expected.items():
        left, rows = (5, range(17, 24)) if move == golf.DEAL else (8 * move - 7, range(2, 17))
        assert any(f"{score:.1f}" in player.lines[row][left : left + 7] for row in rows), move
    choice = next(iter(expected))
    assert f"from column {choice}. Expect to make {expected[choice]:.1f}." in sentence(player)
    assert player.press("UP").app.top.session.position == position.play(choice)
    assert "Caddie:" not in player.text


def test_the_first_c_in_a_counted_game_only_says_what_it_would_cost():
    player = Player("golf", careful=False).press("F1 C")
    assert sentence(player) == "Advice makes this game Practice. Press C again to go on."
    assert "Practice" not in player.lines[0]
    assert "Practice" in player.press("C").lines[0]
    assert sentence(player).startswith("Caddie: ")


def test_late_advice_says_so_and_the_next_key_is_answered_in_the_next_frame():
    player = Player("golf", 1).press(golf_keys(OPENING)).send("C").wait(1)
    assert sentence(player) == "The caddie is thinking. You can play on."
    assert player.send("D").wait(1).number("Deck") == 13
    assert "addie" not in sentence(player.press(""))


def test_work_in_the_background_does_not_hold_up_the_lamp():
    def frames_until_lit(background):
        player = Player("golf", 2, careful=False, settle=False, card_lamp=True)
        player.machine.works_in_background = background
        frames = next(n for n in range(999) if "Winnable" in player.wait(1).text)
        assert player.app.working_oracles(background=True)
        return frames

    assert frames_until_lit(background=True) == frames_until_lit(background=False)


@pytest.mark.parametrize("bounds", [{}, {"bounds": FORTY_COLUMNS}])
def test_cards_to_come_counts_the_deck_and_is_not_practice(bounds):
    player = Player("golf", cards_to_come=True, **bounds).press("F1 D D")
    deck = player.app.top.session.position.deck
    counts = []
    for ranks in (
        ["A 2 3 4 5 6 7 8 9 10 J Q K"] if bounds else ["A  2  3  4  5  6  7", "8  9 10  J  Q  K"]
    ):
        column, row = player.find(ranks)
        counts += player.lines[row + 1][column : column + len(ranks)].replace("·", "0").split()
    assert list(map(int, counts)) == [sum(c.rank == rank for c in deck) for rank in range(1, 14)]
    assert not player.app.top.session.game.practice
    assert ranks not in Player("golf", **bounds).press("F1").text


def test_the_caddies_score_shows_only_once_the_hole_is_over_and_is_kept():
    score = finish(play_deal(golf.deal(2))).score
    player = Player("golf", 2, careful=False).complete()
    assert not re.search(r"Caddie │ *\d", player.text)
    assert re.search(rf"Caddie │ *{score} ", player.press("F10 Y").text)
    player.complete()
    again = Player("golf", store=player.store).press("F7 TAB")
    assert "catching up" not in again.text
    assert re.search(r"to the caddie +0-0-0 +0-0-1 ", again.text)


def test_playing_as_the_caddie_does_halves_the_hole_and_gives_nothing_away():
    moves = finish(play_deal(golf.deal(3))).moves
    player = Player("golf", 3).press(golf_keys(moves))
    player.press("F10" * ("Play Options" in player.text)).press("F4")
    assert re.search(r"You made (\d+), and the caddie \1\.", scorecard_words(player))
    player.press("HOME")
    said = {sentence(player.press("RIGHT")).partition(",")[2] for _ in moves}
    assert said - {" that lost your chance to clear the hole."} == {
        "",
        " as the caddie would have.",
    }
    player.press("ENTER F7 TAB").complete()
    assert re.search(r"to the caddie +0-0-0 +0-1-0 ", player.text)
    assert re.search(r"cost of your mistakes +- +0\.0 ", player.text)


def scorecard_words(player):
    return " ".join(" ".join(line[30:78] for line in player.lines[17:23]).split())


def test_the_review_names_the_costliest_mistake_in_cards_after_the_move_that_lost_the_hole():
    moves = (*golf.solve(golf.deal(2)).moves[:12], *[golf.DEAL] * 8)
    player = Player("golf", 2).press(golf_keys(moves) + " F10 F4")
    made = after(2, moves).score
    assert "lost your chance to clear the hole" in sentence(player)

    costs = []
    while cost := re.search(r": (\S+) strokes better on average", sentence(player.press("N"))):
        at = len(moves) if "The End" in player.text else player.number("Move") - 1
        if costs and at == costs[0][0]:
            break
        costs.append((at, float(cost[1])))
        assert re.fullmatch(
            r"You (dealt|stopped|played \S+[♣♦♥♠])\. The caddie .*", sentence(player)
        )
    assert [cost for _, cost in costs] == sorted((cost for _, cost in costs), reverse=True)
    at, cost = costs[0]
    choices = golf.caddie(after(2, moves[:at]))
    played = choices[moves[at]] if at < len(moves) else made
    assert cost == pytest.approx(played - min(choices.values()), abs=0.051)

    assert player.press("HOME RIGHT RIGHT LEFT").number("Move") == 2
    assert player.press("B").number("Score") == 0
    assert player.press("B END").number("Score") == made
    assert "Main Options" in player.press("ENTER").text


def test_any_hole_of_a_game_in_history_can_be_reviewed(hasty_caddie):
    player = Player("golf", holes=2).press("F1")
    first = player.number("Deal")
    player.press("F10 F1 F10 F2 D 5 ENTER D")
    player = Player("golf", store=player.store).press("F6 DOWN ENTER")
    assert "Review   Hole 2 of 2" in player.lines[0]
    assert f"Hole 1 of 2   Deal {first}" in player.press("UP").lines[0]


@pytest.mark.parametrize(
    ("columns", "deck", "played", "lesson"),
    [
        ("9C 8C 7C, 5D", "2C", 2, "7♣ 8♣ 9♣ is a run of 3. From your 5♦, the longest is 1."),
        ("9C 8C 7C, 5D", "2C", golf.DEAL, "Before dealing, you could have played 7♣ 8♣ 9♣."),
        (
            "7C, 5D",
            "4C 4D 8H",
            2,
            "Of the Sixes or Eights, only 1 is left in the deck, so take 7♣ now.",
        ),
        (
            "KC 7C, 7D",
            "2C",
            2,
            "7♣ is on a column of 2, and yours on one of 1. Clear tall columns first.",
        ),
        ("JC 7C, 2C 7D, QH", "2D", 2, "Taking 7♣ uncovers J♣, which makes a run with Q♥."),
        (
            "JC 7C, 2C 7D",
            "2D",
            2,
            "7♣ did better when the caddie tried the deck in many orders.",
        ),
    ],
)
def test_a_lesson_names_something_that_could_be_seen_on_the_table(columns, deck, played, lesson):
    def cards(names):
        return tuple(map(golf.Card.parse, names.split()))

    layout = (*map(cards, columns.split(",")), *[()] * 7)[:7]
    position = golf.deal(1)._replace(columns=layout, deck=cards(deck), waste=cards("6S"))
    choices = (Choice(1, 1.0, 0.0), Choice(played, 3.0, 0.0))
    assert reason(Verdict(Decision(0, position, played), choices, 2.0, True)) == lesson


def test_n_pressed_before_the_review_is_ready_still_goes_to_the_costliest_decision():
    moves = "D 4 D F10"
    patient = Player("golf", 1).press(f"{moves} F4 N")
    hasty = Player("golf", 1).press(moves).send("F4 N").wait(1)
    assert "You stopped" not in hasty.text
    assert hasty.press("").text == patient.text
    assert "You stopped. The caddie would play 3♠" in patient.text


def test_a_hole_keeps_the_score_that_an_earlier_caddie_made(monkeypatch):
    def earlier_caddie(position):
        yield
        return Played(33, ())

    with monkeypatch.context() as patch:
        patch.setattr(Golf, "caddie", Golf.caddie._replace(play=earlier_caddie))
        player = Player("golf", 1).press("D F10").press("F7 TAB").complete().press("ESC")
    assert "Caddie │33" in player.text
    (saved,) = book_in(player.store).saved_games()
    again = Player("golf", 1, store=player.store).press("D D F10").complete()
    assert "Caddie │33" not in again.text
    table = again.app.top
    again.press("F7 TAB").complete()
    kept = book_in(player.store).read(saved)
    assert kept.hands[0].appraisal.caddie == 33
    assert table._appraiser.pars(kept)[0].caddie == 33
