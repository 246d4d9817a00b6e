"""The longest waits: python -m tests.bench.waits [logs long_game streak past slices review hint]

Times are the processor's, so a busy machine changes them little, and they leave out the disk's.
"""

import gc
import sys
import tempfile
from collections import Counter
from datetime import timedelta
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from time import thread_time

from retro.cli.dispatch import ALLOCATIONS
from retro.engine.cards import LAST_DEAL
from retro.engine.daily import day_number
from retro.engine.solitude.daily import solitude_of
from retro.games import GAMES
from retro.hosts.machine import Machine
from retro.hosts.script import parse_script
from retro.screens.common.manual import help_for
from retro.screens.common.opening import screens_of
from retro.screens.framework.app import App
from retro.screens.framework.outside import Outside
from retro.storage.book.card_games import Appraisal, CardRecord, Hand
from retro.storage.book.results import COURSE, DAILY
from retro.storage.book.saved_games import milliseconds
from retro.storage.folder import FolderStore
from tests.bench.book import copied
from tests.player import NO_EFFECTS, TODAY, MemoryStore, now, open_screen, settings_named
from tests.storage.books import filled, solitude_game

FRAME = 1 / 60
DAYS, RESULTS, LOGS, REPEATS, REVIEWS = 3650, 36_500, 3000, 5, 40
_folders = count()


def folder_of(top, store):
    return copied(store, Path(top, str(next(_folders))))


def player_at(folder, *start, **settings):
    flags = settings_named(**NO_EFFECTS, **settings)
    outside = Outside(FolderStore(folder), Random(1), now=now, flags=flags, scripted=True)
    app = App(outside, help_for)
    open_screen(app, *start)
    machine = Machine(app, clock=thread_time)
    machine.works_in_background = False
    machine.settle()
    app.files.retry(patient=False)
    gc.freeze()  # As the program does once it has started.
    return machine


def seconds_for(work, *arguments):
    started = thread_time()
    work(*arguments)
    return thread_time() - started


def key(machine, name):
    """From the key to the new page, with the save."""
    (event,) = parse_script(name)
    seconds = seconds_for(lambda: (machine.send(event), machine.app.canvas))
    machine.settle()
    return seconds


def press(machine, script):
    return [key(machine, name) for name in script.split()]


def report(what, seconds, target="three frames"):
    print(f"{what:52}{seconds * 1000:9.1f} ms  (target: {target})", flush=True)


def compare(what, usual, other, script):
    """The two players take turns, so that both meet the same load."""
    times = [(key(usual, name), key(other, name)) for name in script.split()]
    base, seconds = map(median, zip(*times, strict=True))
    report(what, seconds, f"1.2x of {base * 1000:.1f} ms, and it is {seconds / base:.2f}x")


def logs(top):
    folder = folder_of(top, {f"H{number:05}.LOG": b"" for number in range(LOGS)})

    times = [press(player_at(folder, "solitude"), "ALT-G L")[-1] for _ in range(REPEATS)]
    report(f"The list of {LOGS:,} logs", median(times))


def long_game(top):
    """Dealing alone goes round for ever in these games. Only Pyramid's never repeats a position."""
    for link, lengths in (
        ("pyramid/1/redeals", (210, 2100)),
        ("osmosis/1", (1900,)),
        ("klondike/1", (1900,)),
    ):
        for moves in lengths:
            players = [player_at(folder_of(top, {}), "link", link) for _ in range(2)]
            for machine, length in zip(players, (1, moves), strict=True):
                session = machine.app.top.session
                position, line = session.position, []
                for _ in range(length):
                    line.append(session.card_game.deal_move(position))
                    position = position.play(line[-1])
                session.play(*line[:-1])
                press(machine, "D")
                assert session.history.made >= length
            compare(f"A move after {moves:,} in {link}", *players, "D " * 60)
    players = [player_at(folder_of(top, {}), "solitude", 13, log=True) for _ in range(2)]
    for machine, length in zip(players, (1, 950), strict=True):
        session = machine.app.top.session
        for move in session.position.legal_moves():
            after = session.position.play(move)
            if back := [
                each for each in after.legal_moves() if after.play(each) == session.position
            ]:
                session.play(*[move, back[0]] * length)
                break
        assert session.history.made == 2 * length
    compare("A key after 1,900 moves of Solitude, with a log", *players, "U R " * 30)


def played_hand(chance, time, tags=0):
    """Its moves are nonsense, but take as much room as real ones. They are never shown."""
    score, line = chance.randrange(20), tuple(chance.choices("1234567DDD", k=45))
    hand = Hand(chance.randint(1, LAST_DEAL), line, score=score, ended=True, tags=tags, time=time)
    appraisal = Appraisal(chance.randrange(20), chance.randrange(40))
    return hand._replace(won=not score, best=chance.randint(0, score), appraisal=appraisal)


def past_game(game, id, day=None):
    chance, low_wins = Random(id), game.book_type.low_wins
    played = milliseconds(TODAY - (TODAY.date() - day)) if day else id * 200_000
    if not game.score_tables:
        return solitude_game(id)._replace(number=solitude_of(day), played=played, began=played)
    length = len(game.course_deals(day_number(day), True)) if day and game.courses else 1
    tags = COURSE | DAILY if day else 0
    hands = tuple(played_hand(chance, played + at, tags) for at in range(length))
    record = CardRecord(id, played, game.factory_variant, hands, length, low_wins=low_wins)
    return record._replace(course=day_number(day), stars=1) if day else record


def with_streak(days):
    """Every game's daily, on each day up to yesterday."""
    store, ids = MemoryStore(), count(1)
    dates = [TODAY.date() - timedelta(ago) for ago in range(days, 0, -1)]
    for name, game in GAMES.items():
        filled((past_game(game, next(ids), day) for day in dates), name, store)
    return store


def streak(top):
    stores = with_streak(1), with_streak(DAYS)
    new, old = folders = [folder_of(top, store) for store in stores]
    compare("Ten years: a key on the menu", *(player_at(f, "menu") for f in folders), "DOWN " * 99)
    players = [player_at(folder, "link", "pyramid/today") for folder in folders]
    for machine in players:
        press(machine, "D")
    compare("Ten years: a key in today's game", *players, "U R " * 100)
    base, seconds = (max(press(machine, "F10 Y")) for machine in players)
    report(
        "Ten years: the key that ends it",
        seconds,
        f"three frames. It is {base * 1000:.1f} ms when new",
    )
    compare("Ten years: a key on its result card", *players, "LEFT " * 99)
    for what, start, script in (
        ("the Today screen", ("menu",), "Y"),
        ("a month back in it", ("menu",), "Y PGUP"),
        ("F7 in Golf", ("golf",), "F7"),
        ("F7 in Pyramid", ("pyramid",), "F7"),
        ("History in Golf", ("golf",), "F6"),
        ("the calendar in Golf", ("golf",), "F2 L"),
    ):
        base, seconds = (
            median(press(player_at(folder, *start), script)[-1] for _ in range(REPEATS))
            for folder in (new, old)
        )
        report(f"Ten years: {what}", seconds, f"three frames. It is {base * 1000:.1f} ms when new")


def with_results(results):
    return filled(past_game(GAMES["golf"], id) for id in range(1, results + 1))


def past(top):
    """Games are archived twenty at a time, so fifty include the key that does it."""
    folder = folder_of(top, with_results(RESULTS))
    machine = player_at(folder, "golf", holes=1, save_high_games=False)
    times = press(machine, "F1 D F10 Y " * 50)
    assert machine.app.top.session.book.overview().played == RESULTS + 50
    report(f"{RESULTS:,} results: the worst key of 50 games", max(times))
    times = [key(player_at(folder, "golf"), "F7") for _ in range(REPEATS)]
    report(f"{RESULTS:,} results: F7", median(times))


def slices_of(work):
    """The last includes letting go of the search's tables."""
    while True:
        started = thread_time()
        done = next(work, work) is work
        yield thread_time() - started
        if done:
            return


# Deals whose searches are among the longest, or reach the table's limit.
HARD_DEALS = {"osmosis": (17924, 11673, 18745, 19928), "freecell": (11982,), "klondike": (12,)}


def slices(top, names=GAMES, seconds=6):
    """Each game's searches, from its hard deals and then from deal 1 on, for a few seconds."""
    for game in map(GAMES.get, names):
        longest, spent = 0, Counter()
        gc.collect()
        gc.freeze()
        for number in (*HARD_DEALS.get(game.name, ()), *range(1, 1000)):
            for work in searches(game, number):
                for each in slices_of(work):
                    longest = max(longest, each)
                    spent[number] += each
            if spent.total() > seconds:
                break
        report(f"The longest slice in {len(spent)} deals of {game.title}", longest, "one frame")


def searches(game, number):
    if not game.score_tables:
        yield from (
            game.engine.solver.search(game.engine.deal(number, mode)) for mode in game.engine.Mode
        )
        return
    card_game = screens_of(game).CARD_GAME
    for words in ((), *([option.word] for option in game.options)):
        start = game.deal(number, game.variant(words))
        if solver := card_game.solver:
            yield solver.search(start)
            yield from [solver.hint(start)] if solver.hint else []
        if card_game.caddie:
            yield card_game.caddie.ask(start)


def seconds_until(machine, is_there=lambda app: False):
    """As a player would wait, at 60 frames a second with each frame's share of thinking."""
    seconds = 0
    while not (is_there(machine.app) or machine.at_rest):
        seconds += max(FRAME, seconds_for(machine.tick))
    return seconds


def review(top):
    """The player joins any piles that can be joined, and otherwise deals."""
    firsts, lasts = [], []
    for number in range(1, REVIEWS + 1):
        machine, chance = player_at(folder_of(top, {}), "accordion", number), Random(number)
        session = machine.app.top.session
        while session.playing and not session.position.stuck:
            moves = session.position.legal_moves()
            joins = [move for move in moves if isinstance(move, tuple)]
            session.play(chance.choice(joins or moves))
        session.end_hand()
        machine.app.update()
        machine.send(*parse_script("F4"))
        firsts.append(seconds_until(machine, lambda app: app.top._findings.losses))
        if number <= REPEATS:
            lasts.append(firsts[-1] + seconds_until(machine))
    report(f"The first finding in {REVIEWS} Accordion reviews: median", median(firsts), "a second")
    report("  and the slowest", max(firsts), "a second")
    report(f"  and the last finding, in the slowest of {REPEATS}", max(lasts), "while it is read")


def hint(top):
    for number in HARD_DEALS["osmosis"]:
        machine = player_at(folder_of(top, {}), "osmosis", number)
        machine.send(*parse_script("H"))
        started = thread_time()
        first = seconds_until(machine, lambda app: "Hint:" in app.canvas.announcement)
        seconds_until(machine)
        report(f"Osmosis {number}: something to go on", first, "a second")
        report("  and all the hint's work", thread_time() - started, "2.6 s")


def main(*names):
    gc.set_threshold(ALLOCATIONS)  # As the program has it.
    for part in (logs, long_game, streak, past, slices, review, hint):
        if part.__name__ in names or not names:
            with tempfile.TemporaryDirectory() as top:
                part(top)


if __name__ == "__main__":
    main(*sys.argv[1:])
