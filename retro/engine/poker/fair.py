"""The caddie: advice from what a player can see, and whole deals played by it."""

from retro.engine.cards import Card
from retro.engine.poker.estimate import estimated_scores
from retro.engine.poker.exact import exact_score
from retro.engine.poker.rules import Move, Position
from retro.engine.poker.sight import Sight, card_set, sight_of
from retro.engine.slices import Sliced, finish
from retro.engine.verdicts import Choice, Played

# With no more empty places than this, the expected scores are exact.
EXACT_PLACES = 3


def weigh(sight: Sight, card: Card) -> Sliced[tuple[Choice[Move], ...]]:
    """Every place for this card, best first. Equal ones keep their order."""
    # Empty lines are interchangeable, so places whose lines hold the same cards are judged once.
    bit = card_set([card])
    afterwards = {sight.lines_at(place): sight.place(bit, place) for place in sight.empty}
    if len(sight.empty) > EXACT_PLACES:
        scores = yield from estimated_scores(list(afterwards.values()))
    else:
        scores = []
        for after in afterwards.values():
            scores.append((yield from exact_score(after)))
    expected = dict(zip(afterwards, scores, strict=True))
    choices = [Choice(place, expected[sight.lines_at(place)]) for place in sight.empty]
    return tuple(sorted(choices, key=lambda choice: -choice.expected))


def ask_caddie(position: Position) -> Sliced[tuple[Choice[Move], ...]]:
    """Every legal move, with the caddie's own choice first. A full square has none."""
    if position.in_hand is None:
        return ()
    return (yield from weigh(sight_of(position), position.in_hand))


def play_deal(position: Position) -> Sliced[Played[Move]]:
    """Follow the caddie's choice from here until the square is full."""
    moves = []
    while choices := (yield from ask_caddie(position)):
        move = choices[0].move
        assert move is not None  # Stopping is never right in Poker.
        moves.append(move)
        position = position.play(move)
    return Played(position.score, tuple(moves))


def caddie(position: Position) -> dict[Move, float]:
    """Each legal move's expected final score, judged without the cards to come; the best first."""
    choices = finish(ask_caddie(position))
    return {move: expected for move, expected, _ in choices if move is not None}
