"""Generated puzzles, and the ways in which people's files lay them out."""

import random
import re

from pi_app.sudoku.formats import read_puzzles
from pi_app.sudoku.formats.labels import labelled
from pi_app.sudoku.full_grids import lay_out
from pi_app.sudoku.generator import generate
from pi_app.sudoku.grid import grid_text, parse_grid
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.tiers import Tier

A, B, C = (grid_text(generate(Tier.NOVICE, random.Random(seed))) for seed in range(3))


def fresh(shape, seed=0, tier="novice"):
    """A puzzle with its label, as `generate` prints it."""
    rng = random.Random(seed)
    geometry = lay_out(shape, rng)
    return labelled(generate(Tier(tier), rng, geometry), geometry)


FOUR, SIX, JIGSAW = map(fresh, ("4x4", "6x6", "jigsaw"))
# It has one solution without its diagonals too, so nothing would show if its shape were lost.
_XS = (fresh("x", seed) for seed in range(99))
X = next(each for each in _XS if len(solutions(parse_grid(each[2:]))) == 1)


def solo_id(kind, puzzle):
    """A labelled or classic puzzle, as Solo writes it."""
    cells, *regions = puzzle.split(":")[1:] or [puzzle]
    letters = "_abcdefghijklmnopqrstuvwxyz"
    givens = re.sub(r"\.+|(?<=[1-9])(?=[1-9])", lambda run: letters[len(run[0])], cells)
    if not regions:
        return f"{kind}:{givens}"
    lines = rows(regions[0]) + [regions[0][column::9] for column in range(9)]
    edges = "".join(" |"[line[n] != line[n + 1]] for line in lines for n in range(8))
    return f"{kind}:{givens}," + "".join(letters[len(run)] for run in edges.split("|"))


def shaped(text):
    """The puzzles with their labels, and the problems as (line, cause)."""
    reading = read_puzzles(text)
    return (
        [labelled(found.puzzle, found.geometry) for found in reading.puzzles],
        [(problem.line, problem.cause) for problem in reading.problems],
    )


def solved(puzzle):
    return grid_text(solutions(parse_grid(puzzle))[0])


def without_row(row):
    """A puzzle with no given in one row."""
    full = solved(A)
    return full[: 9 * row] + "." * 9 + full[9 * row + 9 :]


def changed(puzzle, cell, text):
    return puzzle[:cell] + text + puzzle[cell + 1 :]


def zeros(puzzle):
    return puzzle.replace(".", "0")


def rows(puzzle):
    return [puzzle[start : start + 9] for start in range(0, 81, 9)]


def block(puzzle):
    return "\n".join(rows(puzzle))


def sheet(puzzle, delimiter=",", blank="", form="{}"):
    return "\n".join(
        delimiter.join(blank if cell == "." else form.format(cell) for cell in row)
        for row in rows(puzzle)
    )


def framed(puzzle, rule, form="{}{}{}|{}{}{}|{}{}{}", edge=None):
    lines = [form.format(*row) for row in rows(puzzle)]
    lines = [*lines[:3], rule, *lines[3:6], rule, *lines[6:]]
    return "\n".join([edge, *lines, edge] if edge else lines)


def each_line(text, form):
    return "\n".join(form.format(line, n=n) for n, line in enumerate(text.split("\n"), 1))


def read(text):
    """The puzzles as text, and the problems as (line, cause)."""
    reading = read_puzzles(text)
    return (
        [grid_text(found.puzzle) for found in reading.puzzles],
        [(problem.line, problem.cause) for problem in reading.problems],
    )
