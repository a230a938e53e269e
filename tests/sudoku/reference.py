"""The tier table again, slowly, with sets: a second opinion that shares no code with the engine.

`marks` holds each empty cell's candidates. Each technique yields the (cell, digit) that it removes.
"""

from itertools import combinations, permutations
from unittest.mock import patch

ROWS = [{9 * r + c for c in range(9)} for r in range(9)]
COLUMNS = [{9 * r + c for r in range(9)} for c in range(9)]
BOXES = [{i for i in range(81) if (i // 27, i % 9 // 3) == divmod(b, 3)} for b in range(9)]
LINES = ROWS + COLUMNS
UNITS = LINES + BOXES
SEES = [set().union(*(unit for unit in UNITS if i in unit)) - {i} for i in range(81)]
DIGITS = range(1, 10)


def on(geometry):
    """A context in which all this is about another shape, of which it takes only the units."""
    units = [set(unit.cells) for unit in geometry.units]
    size = geometry.size
    return patch.multiple(
        __name__,
        ROWS=units[:size],
        COLUMNS=units[size : 2 * size],
        BOXES=units[2 * size : 3 * size],
        LINES=units[: 2 * size] + units[3 * size :],
        UNITS=units,
        SEES=[set().union(*(unit for unit in units if i in unit)) - {i} for i in range(81)],
        DIGITS=range(1, size + 1),
    )


def marks_of(grid):
    return {
        i: set(DIGITS) - {grid[j] for j in SEES[i]} for i in range(81) if SEES[i] and not grid[i]
    }


def place(marks, cell, digit):
    del marks[cell]
    for other in SEES[cell] & marks.keys():
        marks[other].discard(digit)


def homes(marks, unit, digit):
    return {cell for cell in unit if digit in marks.get(cell, ())}


def singles(marks, units):
    for cell, digits in marks.items():
        if len(digits) == 1:
            yield cell, min(digits)
    for unit in units:
        for digit in DIGITS:
            if len(cells := homes(marks, unit, digit)) == 1:
                yield min(cells), digit


def naked(marks, size):
    for unit in UNITS:
        for cells in combinations(unit & marks.keys(), size):
            digits = set().union(*(marks[cell] for cell in cells))
            if len(digits) == size:
                yield from ((cell, digit) for cell in unit - set(cells) for digit in digits)


def hidden(marks, size):
    for unit in UNITS:
        places = {digit: cells for digit in DIGITS if (cells := homes(marks, unit, digit))}
        for digits in combinations(places, size):
            cells = set().union(*(places[digit] for digit in digits))
            if len(cells) == size:
                yield from ((cell, d) for cell in cells for d in DIGITS if d not in digits)


def confined(marks, units, others):
    for unit in units:
        for digit in DIGITS:
            cells = homes(marks, unit, digit)
            for other in others:
                if cells and cells <= other:
                    yield from ((cell, digit) for cell in other - unit)


def fish(marks, size):
    for digit in DIGITS:
        for lines, across in ((ROWS, COLUMNS), (COLUMNS, ROWS)):
            places = [cells for line in lines if (cells := homes(marks, line, digit))]
            for chosen in combinations(places, size):
                cells = set().union(*chosen)
                cover = [line for line in across if line & cells]
                if len(cover) == size:
                    yield from ((cell, digit) for cell in set().union(*cover) - cells)


def strong_links(marks, digit):
    pairs = (homes(marks, unit, digit) for unit in UNITS)
    return {link for pair in pairs if len(pair) == 2 for link in permutations(pair)}


def three_links(marks):
    for digit in DIGITS:
        for (a, b), (c, d) in permutations(strong_links(marks, digit), 2):
            if c in SEES[b] and len({a, b, c, d}) == 4:
                yield from ((cell, digit) for cell in SEES[a] & SEES[d])


def xy_wing(marks):
    pairs = {cell for cell in marks if len(marks[cell]) == 2}
    for pivot in pairs:
        x, y = marks[pivot]
        for a, b in permutations(pairs & SEES[pivot], 2):
            for z in set(DIGITS) - {x, y}:
                if marks[a] == {x, z} and marks[b] == {y, z}:
                    yield from ((cell, z) for cell in SEES[a] & SEES[b])


def colouring(marks):
    for digit in DIGITS:
        links = strong_links(marks, digit)
        for start, _ in links:
            on, off = {start}, set()
            for _ in links:
                off |= {b for a, b in links if a in on}
                on |= {b for a, b in links if a in off}
            seen_on, seen_off = (set().union(*(SEES[cell] for cell in c)) for c in (on, off))
            doomed = on if on & seen_on else seen_on & seen_off
            yield from ((cell, digit) for cell in doomed)


def forcing(marks):
    def unmet(marks):
        return sum(any(d in marks.get(c, ()) for c in unit) for unit in UNITS for d in DIGITS)

    for cell, digits in marks.items():
        for digit in digits:
            trial = {other: set(left) for other, left in marks.items()}
            single = cell, digit
            while single:
                place(trial, *single)
                single = next(singles(trial, UNITS), None)
            if not all(trial.values()) or unmet(trial) < sum(len(u & trial.keys()) for u in UNITS):
                yield cell, digit


REMOVERS = (
    ("naked pair", "journeyman", lambda marks: naked(marks, 2)),
    ("naked triple", "journeyman", lambda marks: naked(marks, 3)),
    ("pointing", "master", lambda marks: confined(marks, BOXES, LINES)),
    ("claiming", "master", lambda marks: confined(marks, LINES, UNITS)),
    ("hidden pair", "master", lambda marks: hidden(marks, 2)),
    ("hidden triple", "master", lambda marks: hidden(marks, 3)),
    ("X-wing", "master", lambda marks: fish(marks, 2)),
    ("three links", "master", three_links),
    ("XY-wing", "master", xy_wing),
    ("swordfish", "grandmaster", lambda marks: fish(marks, 3)),
    ("simple colouring", "grandmaster", colouring),
    ("forcing chain", "grandmaster", forcing),
)
TIERS = ["novice", "apprentice", "journeyman", "master", "grandmaster"]


def first_removal(marks):
    """The first technique that applies, its tier, and one thing that it removes."""
    for name, tier, technique in REMOVERS:
        for cell, digit in technique(marks):
            if digit in marks.get(cell, ()):
                return name, tier, cell, digit
    return None


def solve(grid):
    """The tier, and the techniques beyond singles that the solve used."""
    marks = marks_of(grid)
    tiers, used = {"novice"}, set()
    while marks:
        if single := next(singles(marks, BOXES), None):
            place(marks, *single)
        elif single := next(singles(marks, LINES), None):
            tiers.add("apprentice")
            place(marks, *single)
        elif removal := first_removal(marks):
            name, tier, cell, digit = removal
            used.add(name)
            tiers.add(tier)
            marks[cell].remove(digit)
        else:
            return "beyond", used
    return max(tiers, key=TIERS.index), used
