"""Today's puzzle: which puzzle each number is, and which number each date has.

The puzzles are read from `data/daily.txt`, and never worked out, so that no change to the
generator can alter one. That file must not change. After its 520 weeks it is read again from the
top, in disguise. Line N was made with `Random("daily N")`, by `generate_symmetric`, or on Sundays
by `generate`.
"""

from importlib.resources import files
from random import Random

from pi_app.sudoku.collection import Entry
from pi_app.sudoku.disguise import symmetric_disguise
from pi_app.sudoku.grid import parse_grid
from pi_app.sudoku.tiers import TIERS, Tier

FIRST_DAY = 19_723  # Monday 1 January 2024, in days since 1970. It has number 1.
WEEK = (Tier.NOVICE, Tier.NOVICE, Tier.APPRENTICE, *TIERS[1:])  # from Monday


def number_of(day: int) -> int:
    """Returns the number for a date, which is given in days since 1970."""
    return day - FIRST_DAY + 1


def weekday(number: int) -> int:
    """Returns the day of the week that has that number, from 0 for Monday."""
    return (number - 1) % len(WEEK)


def daily(number: int) -> Entry:
    """Returns the puzzle of that number, from 1. It is the same on every table, for ever."""
    lines = files("pi_app.sudoku").joinpath("data/daily.txt").read_text("ascii").split()
    lap, index = divmod(number - 1, len(lines))
    puzzle = parse_grid(lines[index])
    if lap:
        puzzle = symmetric_disguise(Random(number)).of_grid(puzzle)
    return Entry(number, puzzle, WEEK[weekday(number)])
