"""FreeCell and Klondike again, from their rules alone, with none of the engine's code.

A card is two letters, and a position is a dictionary of lists.
"""

from copy import deepcopy

RANKS = "A23456789TJQK"


def rank(card):
    return RANKS.index(card[0]) + 1


def stacks(card, under, in_suit=False):
    same_color = (card[1] in "HD") == (under[1] in "HD")
    return rank(under) - rank(card) == 1 and (card[1] == under[1] if in_suit else not same_color)


def plain(position):
    def names(cards):
        return [str(card) for card in cards if card]

    table = {"home": dict(zip("CDHS", position.homes, strict=True))}
    table |= {name: names(getattr(position, name, ())) for name in ("cells", "deck", "waste")}
    table["cells"].sort()
    return table | {
        name: [names(pile) for pile in getattr(position, name, ())]
        for name in ("columns", "hidden")
    }


def _moved(table, card, to):
    table, run = deepcopy(table), [card]
    if table["home"][card[1]] == rank(card):
        table["home"][card[1]] -= 1
    for pile in (table["cells"], table["waste"]):
        if card in pile:
            pile.remove(card)
    for at, column in enumerate(table["columns"]):
        if card in column:
            run = column[column.index(card) :]
            del column[-len(run) :]
            if not column and table["hidden"] and table["hidden"][at]:
                column.append(table["hidden"][at].pop())
    if to == "Home":
        table["home"][card[1]] += 1
    else:
        (table["cells"] if to == "Cell" else table["columns"][to - 1]).extend(run)
    table["cells"].sort()
    return table


def freecell_moves(table, in_suit):
    """Each move's notation, and the position after it."""
    columns, moves = table["columns"], []
    runs = [[card] for card in table["cells"]]
    runs += [column[at:] for column in columns for at in range(len(column))]
    for run in runs:
        if not all(stacks(run[at], run[at - 1], in_suit) for at in range(1, len(run))):
            continue
        if len(run) == 1 and table["home"][run[0][1]] == rank(run[0]) - 1:
            moves.append((run[0], "Home"))
        if len(run) == 1 and run[0] not in table["cells"] and len(table["cells"]) < 4:
            moves.append((run[0], "Cell"))
        for to, column in enumerate(columns, 1):
            spare = sum(not other and other is not column for other in columns)
            fits = not column or stacks(run[0], column[-1], in_suit)
            if fits and len(run) <= (5 - len(table["cells"])) * 2**spare:
                moves.append((run[0], to))
    return {f"{card}-{to}": _moved(table, card, to) for card, to in moves}


def klondike_moves(table, draw):
    columns, moves = table["columns"], []
    for card in [*(column[-1] for column in columns if column), *table["waste"][-1:]]:
        if table["home"][card[1]] == rank(card) - 1:
            moves.append((card, "Home"))
    tops = [RANKS[count - 1] + suit for suit, count in table["home"].items() if count]
    for card in [*(card for column in columns for card in column), *table["waste"][-1:], *tops]:
        for to, column in enumerate(columns, 1):
            if stacks(card, column[-1]) if column else card[0] == "K":
                moves.append((card, to))
    after = {f"{card}-{to}": _moved(table, card, to) for card, to in moves}
    deck, waste = table["deck"], table["waste"]
    if deck:
        after["D"] = table | {"deck": deck[draw:], "waste": waste + deck[:draw]}
    elif waste:
        after["R"] = table | {"deck": waste, "waste": []}
    return after


def can_be_won(table, moves_of):
    """By trying everything."""
    seen, waiting = set(), [table]
    while waiting:
        table = waiting.pop()
        if sum(table["home"].values()) == 52:
            return True
        piles = sorted(zip(table["columns"], table["hidden"] or table["columns"], strict=True))
        key = repr((piles, sorted(table["cells"]), table["deck"], table["waste"]))
        if key not in seen:
            seen.add(key)
            waiting += sorted(moves_of(table).values(), key=lambda t: sum(t["home"].values()))
    return False
