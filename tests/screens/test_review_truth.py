"""Whatever the review says is true: seeded properties over random play."""

import re
from random import Random

import pytest

from retro.engine import pyramid
from retro.engine.cards import PACK, RANK_NAMES
from retro.engine.hindsight import look_back
from retro.engine.history import History
from retro.engine.slices import finish
from retro.games import GAMES
from retro.levels import listed_deals
from retro.screens.common.opening import screens_of
from tests.player import Player

CARD = "((?:10|[2-9AJQK])[♠♥♦♣])"
NAMED = {card.name: card for card in PACK}


def random_line(position, chance, most):
    line = []
    while len(line) < most and not position.stuck:
        moves = position.legal_moves()
        plays = [move for move in moves if move not in ("D", "R", 0)]
        line.append(chance.choice(plays if plays and chance.random() < 0.8 else moves))
        position = position.play(line[-1])
    return line


def reviewed(link, line):
    player = Player("link", f"#{link}")
    if line:
        player.app.top.session.play(*line)
        player.app.update()
    return player.press("F10" if player.app.top.session.playing else "").press("F4")


def heard(player):
    return player.app.canvas.announcement


def winnable_start(name, seed):
    number = listed_deals(name, "medium")[seed] if GAMES[name].levels else seed + 1
    return number, GAMES[name].deal(number, GAMES[name].factory_variant)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", ["golf", "pyramid", "osmosis", "freecell", "klondike"])
def test_it_opens_on_the_first_move_after_which_no_win_is_left(name, seed):
    (number, start), engine = winnable_start(name, seed), GAMES[name].engine
    line = random_line(start, Random(seed), 14 if name == "freecell" else 60)
    positions, player = History(start, line).positions, reviewed(f"{name}/{number}", line)
    if positions[-1].won:
        assert "lost" not in heard(player)
        return
    at = player.app.top.at
    assert re.search("lost (the game|your chance)", heard(player))
    assert engine.solve(positions[at]).winnable
    assert at == len(line) or engine.solve(positions[at + 1]).winnable is False


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", ["golf", "pyramid", "osmosis", "poker", "freecell", "klondike"])
def test_every_score_that_it_states_can_be_made_with_those_cards(name, seed):
    (number, start), card_game = winnable_start(name, seed), screens_of(GAMES[name]).CARD_GAME
    line = random_line(start, Random(seed), 25)
    words = heard(reviewed(f"{name}/{number}", line))
    lines = {"You made": line}
    if card_game.caddie:
        lines["and the caddie"] = finish(card_game.caddie.play(start)).moves
    if card_game.solver:
        lines["(?:best possible was|solver made)"] = GAMES[name].engine.solve(start).moves
    for phrase, moves in lines.items():
        assert int(re.search(rf"{phrase} (\d+)", words)[1]) == History(start, moves).position.score
    assert not re.search(r"\d\.\d(?! \w+ better on average)", words)


def test_a_hole_with_many_mistakes_states_no_figure_that_cannot_add_up():
    player = Player("golf", 5).press(" ".join("1477dd24d1242dd1d366dd2d5d5243d5d45dddd"))
    assert re.search(
        r"You made 12, and the caddie \d+\. The best possible was \d+\.$",
        heard(player.press("F10 F4")),
    )


def test_with_redeals_it_names_the_move_that_lost_though_no_score_is_proven():
    text = (
        "KS D 6C+7H D D 2S+JC D KC D D 4S+9S D D D 4D+9D 3S+TS 3C+TH 5C+8C D AH+QS 4H+9H 3D+TD "
        "5S+8H KD D 6S+7S KH D D R D 2H+JS D AC+QC"
    )
    player = reviewed("pyramid/49/redeals", list(map(pyramid.parse_move, text.split())))
    assert re.match(r"Move 6 of 34\. You removed 2♠ and J♣\. .* lost the game", heard(player))


def test_a_search_that_gave_up_is_overruled_by_a_later_win():
    start = pyramid.deal(2)
    positions = History(start, pyramid.solve(start).moves[:8]).positions

    def search(position):
        yield
        return pyramid.Solution(None if position == positions[3] else True, 520, ("D",), False)

    assert list(finish(look_back(positions, search)).losses) == [8]


def covered(position):
    return {card for at, card in enumerate(position.places) if card and position.is_covered(at)}


def count(word):
    return 0 if word in ("no", "none") else int(word)


# Each kind of reason, and a check of it from the position, the two moves and the reason's parts.
REASONS = {
    rf"Dealing covers {CARD}( on the waste)?\.": lambda p, own, _, card, __: (
        NAMED[card] == p.waste[-1] != (*p.play(own).waste[-1:], None)[0]
    ),
    r"That frees (\d) cards?, and yours frees (\w+)\.": lambda p, own, better, more, less: (
        [len(covered(p) - covered(p.play(move))) for move in (better, own)]
        == [int(more), count(less)]
    ),
    rf"Yours spends {CARD}, which {CARD} could use\.": lambda p, own, _, spent, other: (
        NAMED[spent] in own
        and NAMED[other] in p.places
        and NAMED[spent].rank + NAMED[other].rank == 13
    ),
    r"A King needs no partner\.": lambda p, own, better: better[0].rank == 13,
    rf"{CARD} begins the next row.*": lambda p, own, _, card: (NAMED[card],) in p.play(own).rows,
    rf"Taking {CARD} changes which cards.*": lambda p, own, _, card: NAMED[card] == p.waste[-1],
    r"After yours, no pile can move\.": lambda p, own, _: not p.play(own).legal_moves(),
    rf"Yours covers {CARD}, and (\w+) more of its suit are in play\.": lambda p, _, __, card, n: (
        count(n) + 1
        == sum(each.suit == NAMED[card].suit for each in (*(pile.top for pile in p.piles), *p.deck))
    ),
    rf"Once {CARD} is home.*": lambda p, own, _, card: own == (NAMED[card], "Home"),
    r"Yours leaves (\d) cells? and (\d) columns? free\.": lambda p, own, _, cells, columns: (
        (int(cells), int(columns))
        == (sum(not cell for cell in p.play(own).cells), sum(not c for c in p.play(own).columns))
    ),
    rf"Yours covers {CARD}\.": lambda p, own, _, card: (
        NAMED[card] in p.free_cards() and NAMED[card] not in p.play(own).free_cards()
    ),
    r"Yours fills an empty column\.": lambda p, own, _: not p.columns[own.to - 1],
    r"That turns up a hidden card, and yours doesn't\.": lambda p, own, better: (
        [len(sum(p.hidden, ())) - len(sum(p.play(move).hidden, ())) for move in (better, own)]
        == [1, 0]
    ),
}


@pytest.mark.parametrize("name", ["pyramid", "osmosis", "accordion", "freecell", "klondike"])
def test_each_reason_is_true_of_the_position(name):
    card_game, checked = screens_of(GAMES[name]).CARD_GAME, 0
    for seed in range(1, 7):
        start = GAMES[name].deal(seed, GAMES[name].variant(["three"] * (seed % 2)))
        for position in History(start, random_line(start, Random(seed), 100)).positions:
            if len(moves := position.legal_moves()) > 1:
                own, better = Random(checked).sample(moves, 2)
                if reason := card_game.reason(position, own, better):
                    ((parts, is_true),) = (
                        (parts, check)
                        for form, check in REASONS.items()
                        if (parts := re.fullmatch(form, reason))
                    )
                    assert is_true(position, own, better, *parts.groups()), reason
                    checked += 1
    assert checked > 10


def longest_run(position, column):
    after = position.play(column)
    return 1 + max((longest_run(after, move) for move in after.legal_moves() if move), default=0)


def is_true_in_golf(lesson, position, played):
    tops, cards = (
        {c[-1]: c for c in position.columns if c},
        [NAMED[n] for n in re.findall(CARD, lesson)],
    )
    if parts := re.match(r"(?:No|Of the) (.+?)(?: are|, only (\d) \w+) left in the deck", lesson):
        ranks = [r for r in range(1, 14) if RANK_NAMES[r].split()[1] in parts[1]]
        fitting = [rank for rank in (cards[0].rank - 1, cards[0].rank + 1) if 1 <= rank < 13]
        return ranks == fitting and sum(c.rank in ranks for c in position.deck) == int(
            parts[2] or 0
        )
    if parts := re.search(r"is a run of (\d+)\. .* the longest is (\d+)", lesson):
        column = 1 + position.columns.index(tops[cards[0]])
        return [int(parts[1]), int(parts[2])] == [
            longest_run(position, column),
            longest_run(position, played),
        ]
    if parts := re.search(r"column of (\d), and yours on one of (\d)", lesson):
        return [int(parts[1]), int(parts[2])] == [
            len(tops[cards[0]]),
            len(position.columns[played - 1]),
        ]
    if "uncovers" in lesson:
        return tops[cards[0]][-2] == cards[1] and abs(cards[1].rank - cards[2].rank) == 1
    if parts := re.match(r"The deck still had (\d+)", lesson):
        return int(parts[1]) == len(position.deck)
    return cards[0] in tops and abs(cards[0].rank - position.base.rank) == 1


def is_true_in_poker(lesson, position, played):
    place = GAMES["poker"].engine.parse_move(lesson[3:5])
    hand, *others = (NAMED[name] for name in re.findall(CARD, lesson))
    row, column = position.square[place // 5 * 5 :][:5], position.square[place % 5 :: 5]
    lines = [[card for card in line if card] for line in (row, column)]
    if "in line with" in lesson:
        return set(others) == {card for line in lines for card in line if card.rank == hand.rank}
    length, spoiled = int(re.search(r"line of (\d)", lesson)[1]), "spoiled" in lesson
    suited = [line for line in lines if len({card.suit for card in line}) == 1]
    return any(
        (len(line) + (not spoiled), line[0].suit != hand.suit) == (length, spoiled)
        for line in suited
    )


@pytest.mark.parametrize("name, is_true", [("golf", is_true_in_golf), ("poker", is_true_in_poker)])
def test_each_of_the_caddies_reasons_is_true_of_the_position(name, is_true):
    caddie, checked = screens_of(GAMES[name]).CARD_GAME.caddie, 0
    for seed in range(1, 5):
        start = GAMES[name].engine.deal(seed)
        for decision in caddie.decisions(start, random_line(start, Random(seed), 60)):
            verdict = finish(caddie.judge(decision))
            if verdict.mistake and (lesson := caddie.lesson(verdict)):
                assert is_true(lesson, decision.position, decision.played), lesson
                checked += 1
    assert checked > 8


@pytest.mark.parametrize("name", ["golf", "pyramid", "poker", "klondike"])
def test_t_tries_again_from_the_position_shown_as_practice(name):
    number, start = winnable_start(name, 0)
    line = random_line(start, Random(1), 6)
    player = reviewed(f"{name}/{number}", line).press("HOME RIGHT RIGHT RIGHT T")
    session = player.app.top.session
    assert (session.position, session.practice, session.playing) == (
        History(start, line[:3]).position,
        True,
        True,
    )
    assert player.press("U").app.top.session.position == History(start, line[:2]).position
    assert len(session.book.saved_games()) == 2
