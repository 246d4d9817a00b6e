"""Games for the book, made without the screens, and devices that exchange them."""

from retro.engine import golf, solitude
from retro.games import GAMES
from retro.storage.book.card_games import CardRecord, Hand, Variant
from retro.storage.book.results import CHOSEN
from retro.storage.book.solitude_games import SolitudeRecord
from retro.storage.files import Files
from retro.transfer.exporting import exported
from retro.transfer.importing import Import, members_of
from tests.player import TODAY, MemoryStore

WINNING_LINE = tuple(map(golf.format_move, golf.solve(golf.deal(2)).moves))
HARD_17 = solitude.solve(solitude.deal(17, solitude.Mode.HARD)).moves


def cleared(id, holes=1):
    """A game of Golf that is played at the time `id`."""
    hole = Hand(2, WINNING_LINE, score=0, ended=True, won=True, best=0, time=id)
    return CardRecord(id, id, Variant(), (hole,) * holes, length=holes, revision=50, low_wins=True)


def begun(id):
    return CardRecord(
        id, id, Variant(), (Hand(id, ("D",), score=35, tags=CHOSEN, time=id),), low_wins=True
    )


def solitude_game(id, line=HARD_17, mode=solitude.Mode.HARD, tags=0):
    return SolitudeRecord(id, id, mode, 17, line, tags=tags, began=id, revision=len(line))


def filled(games, name="golf", store=None):
    """As if they had been played one by one, but far sooner."""
    store = MemoryStore() if store is None else store
    book, games = GAMES[name].book(Files(store)), list(games)
    for at in range(0, len(games), 250):
        book.save(*games[at : at + 250])
    return store


def zip_of(store):
    return exported(Files(store)).data


def take_in(store, data, name="RETRO.ZIP", replace=False):
    """What `retro import` says, on one line."""
    arrival = Import(Files(store), name, members_of(name, data, TODAY))
    assert not arrival.doubt
    lines = [*arrival.add(), *arrival.troubles]
    return " ".join([*lines, *(arrival.replace() if replace else arrival.warnings)])
