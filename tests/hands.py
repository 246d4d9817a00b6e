"""The fewest keys that make a card game's moves, by the keys that its table shows."""

from retro.engine.cards import PACK
from retro.screens.cardgame.column_game import ColumnGame
from retro.screens.cardgame.game import DECK
from retro.textmode.cells import EIGHTY_COLUMNS


def best_line(game, position):
    """The solver's moves, or else the caddie's."""
    work = (game.solver.search if game.solver else game.caddie.play)(position)
    try:
        while True:
            next(work)
    except StopIteration as done:
        return done.value.moves


def keys_for(game, position, move):
    if game.grid_width:
        return " ".join(game.entry.engine.format_move(move))
    spots, worn = game.spots_of(position, move), game.worn_keys(position, None)
    if spots == [DECK]:
        return "D"
    if isinstance(game, ColumnGame):
        return _from_and_to(game, position, move)
    for spot in spots:
        if spot in worn and game.pick(position, spot, None).moves == (move,):
            return worn[spot]
    first, *others = spots
    if first in worn:
        start = worn[first]
    else:  # More piles can move than there are keys, so Tab must find this one.
        earlier = [at for at in range(first + 1) if not game.pick(position, at, None).refusal]
        start = " ".join(["HOME", *["TAB"] * len(earlier), "ENTER"])
    if game.pick(position, first, None).moves:
        return start
    return f"{start} {game.worn_keys(position, first)[others[0]]}"


def _from_and_to(game, position, move):
    spots, worn = game.spots(position, EIGHTY_COLUMNS), game.worn_keys(position, None)
    source, target = (spots[spot].within or spot for spot in game.spots_of(position, move))
    pile = game.piles(position, EIGHTY_COLUMNS, False)[source]
    movers = [card for card in pile.cards if game.partners(position, 100 + PACK.index(card))]
    is_usual = game.pick(position, target, source).moves == (move,)
    fewer = [] if is_usual else ["BACKSPACE"] * (movers.index(move.card) or len(movers))
    return " ".join([worn[source], *fewer, worn[target]])


def play_line(player, line):
    """Returns how many presses and how many moves that took. Deal All is a press but no move."""
    session, presses, moves = player.app.top.session, 0, 0
    game = session.card_game
    while session.playing and (rest := line[session.history.made :]):
        position, deck = session.position, len(getattr(session.position, "deck", ()))
        all_dealt = game.entry.name == "accordion" and deck and set(rest[:deck]) == {"D"}
        keys = "A" if all_dealt else keys_for(game, position, rest[0])
        player.press(keys)
        assert session.position != position, keys
        first, *following = session.history.moves[len(line) - len(rest) :]
        # The table sends a safe card home at once, where Klondike's solver may first move it aside.
        has_left_line = following != list(rest[1 : len(following) + 1])
        if game.entry.name == "klondike" and first == rest[0] and has_left_line:
            line = (*session.history.moves, *best_line(game, session.position))
        presses, moves = presses + len(keys.split()), moves + (not all_dealt)
    assert tuple(session.history.moves) == tuple(line)
    return presses, moves


def play_out(player):
    """Every deal of the game on the table, to its end. Only a game of columns is played to win."""
    session = player.app.top.session
    while not session.game.finished:
        if not session.playing:
            player.press("F1")
        position, game, line = session.position, session.card_game, []
        if isinstance(game, ColumnGame):
            line = best_line(game, position)
        while not isinstance(game, ColumnGame) and not position.stuck:
            line.append(min(position.legal_moves(), key=lambda move: move in ("D", "R", 0)))
            position = position.play(line[-1])
        session.play(*line)
        player.app.update()
        player.press("F10" if session.playing else "")
    return player
