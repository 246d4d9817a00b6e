"""Playing from the page's announcements alone."""

import re
from random import Random

import pytest

from retro.engine.cards import PACK
from retro.screens.common.speech import in_words
from tests.player import Player

CARD_GAMES = ("golf", "pyramid", "osmosis", "accordion", "poker", "freecell", "klondike")


class Listener:
    """It can press keys and hear, and has no way to see."""

    def __init__(self, name, deal):
        player = Player(name, deal, browser=True)
        self.hear = lambda keys: in_words(player.press(keys).app.canvas.announcement)
        self.session = player.app.top.session


def test_a_pointer_step_says_what_it_is_on_and_whether_that_can_move():
    hear = Listener("golf", 1).hear
    assert hear("D").startswith("You dealt. Base, eight of hearts.")
    assert hear("RIGHT").startswith("Column 2, ace of clubs, can't move.")
    assert hear("TAB").startswith("Column 4, seven of spades, can go on the base, key 4.")
    assert hear("UP").startswith("You played seven of spades. Column 4, four of clubs.")
    assert re.match(r"Column 4: (\w+ of \w+, ){3}four of clubs\.", hear("P"))
    assert re.match(r"Deck: 15 hidden cards\. Column 1: .* Base: seven of spades", hear("T"))


def test_hints_results_and_the_review_name_cards_in_words():
    hear = Listener("pyramid", 2).hear
    assert re.search(r"Hint: remove \w+ of \w+", hear("H"))
    assert "You made 0" in hear("F10")
    assert re.search(r"To win, remove \w+ of \w+", hear("F4 N"))


@pytest.mark.parametrize("name", CARD_GAMES[:5])
def test_a_game_is_played_to_its_end_by_ear(name):
    listener = Listener(name, 3)
    hear, heard = listener.hear, ""
    for _ in range(400):
        assert not re.search("[♠♥♦♣↑↓]", heard)
        if re.search("You made|You win|hole in one", heard):
            break
        if "No more moves" in heard:
            heard = hear("ENTER")
        elif "No card can move" in (heard := hear("TAB")):
            heard = hear("D")
        else:
            assert re.search(", can |has a choice", heard)
            heard = hear("ENTER")
            if not heard.startswith("You "):  # It has a choice of places.
                heard = hear("TAB ENTER")
            assert heard.startswith("You ")
    assert listener.session.game.finished
    assert listener.session.position.stuck
    assert len(listener.session.history.moves) > 15


@pytest.mark.parametrize("name", ["freecell", "klondike"])
def test_a_game_of_columns_is_won_by_ear_from_its_hints_and_its_table(name):
    listener = Listener(name, 1)
    hear, heard = listener.hear, ""
    keys = {"Waste": "W", "Home": "0"}

    def key_of(card):
        piles = re.findall(r"(?:Column |Cell )?(\w+): ([^.]*)", hear("T"))
        return next(keys.get(pile, pile) for pile, cards in piles if card in cards)

    while "You win" not in heard:
        if "G finishes" in heard:
            heard = hear("G")
        elif move := re.search(r"Hint: (?:put|send) (\w+ of \w+) ([^.]*)", hear("H")):
            card, where = move.groups()
            to = {"home": "0"}.get(where, where[-1] if "column" in where else "")
            if where == "in a cell":
                to = next(key for key in "ABCD" if f"Cell {key}" not in hear("T"))
            to, source = to or key_of(where.removeprefix("on ")), key_of(card)
            heard = hear(source)
            for _ in range(13 if "column" in where else 0):  # Fewer cards could go there too.
                if f"put {card}" not in heard and f"send {card}" not in heard:
                    heard = hear("BACKSPACE")
            heard = hear(to)
            assert heard.startswith(("You put", "You sent")), heard
        else:
            heard = hear("D")
    assert listener.session.position.won


def test_solitude_is_won_by_ear_with_its_hints():
    listener = Listener("solitude", 1)
    hear = listener.hear
    assert re.match(r"Stack A: (\w+, ){9}\w+\..* Stack E: .* 4 home areas are free", hear("T"))
    assert re.match(r"Stack B ends in \w+, and can go home", hear("DOWN"))
    while "You win" not in (heard := hear("H")):
        if flip := re.search(r"flip stack (.)", heard):
            heard = hear(f"F {flip[1]}")
        elif home := re.search(r"home from stack (.)", heard):
            heard = hear(f"{home[1]} {home[1]}")
        else:
            heard = hear(" ".join(re.search(r"put stack (.)'s .* stack (.)\.", heard).groups()))
        if "You win" in heard:
            break
        assert heard.startswith("Done: ")
    assert listener.session.position.won


def hidden_in(name, position):
    """From the rules alone."""
    if name == "poker":
        return position.to_come[1:]
    if name == "osmosis":
        return (*position.deck, *(card for packet in position.packets for card in packet[:-1]))
    if name == "pyramid":
        covered = [
            card for at, card in enumerate(position.places) if card and position.is_covered(at)
        ]
        return (*position.deck, *covered)
    if name == "klondike":
        return (*position.deck, *position.waste[:-1], *sum(position.hidden, ()))
    return position.deck


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", [name for name in CARD_GAMES if name != "freecell"])
def test_nothing_announced_or_lit_depends_on_a_hidden_card(name, seed):
    rules = "/standard" if name == "pyramid" else ""
    chance, player = Random(seed), Player("link", f"#{name}/{100 + seed}{rules}", browser=True)
    session = player.app.top.session
    for _ in range(60):
        key = chance.choice(["TAB", "TAB", "SPACE", "SPACE", "D", "RIGHT", "T", "P", "1", "F", "B"])
        heard = player.press(key).app.canvas.announcement
        if not session.playing:
            break
        hidden = hidden_in(name, session.position)
        assert not [card for card in PACK if card in hidden and card.name in heard]
        # With the deck in another order, every cell of the picture is the same.
        field = "to_come" if name == "poker" else "deck"
        cards, kept = getattr(session.position, field), name == "poker"
        other = session.position._replace(**{field: (*cards[:kept], *cards[kept:][::-1])})
        if name == "klondike":
            other = other._replace(hidden=tuple(pile[::-1] for pile in other.hidden))
        if other.stuck == session.position.stuck:
            history, before = session.history, player.app.canvas.cells
            real, history.positions[history.made] = history.position, other
            player.app.repaint()
            assert not player.app.canvas.cells.differences(before)
            history.positions[history.made] = real
            player.app.repaint()
