"""What `puzzles check` reports of a puzzle: its solutions, its tier and its techniques."""

from msgspec import Struct

from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid
from pi_app.sudoku.logic import steps
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.tiers import Technique, Tier
from pi_app.text.phrases import all_of, cell_words


class Assessment(Struct, frozen=True):
    """A puzzle has a solution, a tier and techniques here only if it has just one solution."""

    puzzle: Grid
    solutions: int  # 2 for many
    solution: Grid | None = None
    tier: Tier | None = None
    techniques: tuple[Technique, ...] = ()  # of the solve, as far as it goes; easiest first
    geometry: Geometry = CLASSIC

    def fault(self) -> str:
        """Says why a puzzle without a `solution` cannot be played."""
        if self.solutions:
            return "several solutions: a given may be missing"
        if clash := self.geometry.first_clash(self.puzzle):
            cells = all_of(map(cell_words, clash))
            return f"no solution: the {self.puzzle[clash[0]]}s in {cells} clash"
        return "no solution: a given may be wrong"


def assess(puzzle: Grid, geometry: Geometry = CLASSIC) -> Assessment:
    """Counts a puzzle's solutions and, if it has just one, finds its tier and techniques."""
    found = solutions(puzzle, geometry=geometry)
    if len(found) != 1:
        return Assessment(puzzle, len(found), geometry=geometry)
    solve = list(steps(puzzle, geometry=geometry))
    used = sorted({step.technique for step in solve}, key=lambda technique: technique.rank)
    tier = used[-1].tier if used else Tier.NOVICE
    if sum(step.places is not None for step in solve) < len(geometry.blanks(puzzle)):
        tier = Tier.BEYOND
    return Assessment(puzzle, 1, found[0], tier, tuple(used), geometry)
