"""The exact solver: singles, then a guess at the need with the fewest candidates."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from pi_app.sudoku.chance import shuffled
from pi_app.sudoku.cover import FLAGS, WIDTH, Cover, cover_of, field, scan
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import EMPTY, Grid

_DEAD_END_LIMIT = 40  # after this many, the search guesses at the needs that cause them
_PATIENCE = 60  # guesses of a random search, after which starting again is quicker


def solutions(grid: Grid, limit: int = 2, geometry: Geometry = CLASSIC) -> list[Grid]:
    """Returns the grid's solutions, `limit` at most. Givens that clash have none."""
    cover = cover_of(geometry)
    state = cover.state_of(grid)
    if not cover.is_legal(grid, state):
        return []
    found = islice(_Search(cover).run(state, []), limit)
    return [_filled_in(cover, grid, placed) for placed in found]


def is_solvable(cover: Cover, state: int) -> bool:
    """Tells whether the state has any solution."""
    return next(_Search(cover).run(state, []), None) is not None


def guessed_solution(cover: Cover, rng: Random) -> Grid | None:
    """Fills an empty grid by random guesses, or gives None if they do not soon succeed."""
    untried: list[tuple[int, list[int]]] = [(cover.blank, [])]
    for _ in range(_PATIENCE):
        state, placed = untried.pop()
        state = cover.fill_singles(state, FLAGS, placed)
        if not state:
            return _filled_in(cover, EMPTY, placed)
        if not scan(state)[0]:
            first = WIDTH * _fewest_candidates(state)
            lengths = (bit + 1 for bit in range(first, first + 9) if state >> bit & 1)
            table = cover.survivors_by_bit
            untried += [(state & table[n], [*placed, n]) for n in shuffled(lengths, rng)]
        if not untried:
            break
    return None


def _filled_in(cover: Cover, grid: Grid, placed: list[int]) -> Grid:
    digits = list(grid)
    for length in placed:
        cell, digit = cover.options[length // WIDTH][length % WIDTH - 1]
        digits[cell] = digit
    return tuple(digits)


class _Search:
    def __init__(self, cover: Cover) -> None:
        self._cover = cover
        self._dead_ends = 0
        self._failures: dict[int, int] = {}

    def run(self, state: int, placed: list[int]) -> Iterator[list[int]]:
        state = self._cover.fill_singles(state, FLAGS, placed)
        if not state:
            yield placed
            return
        impossible, _ = scan(state)
        if impossible:
            self._dead_ends += 1
            self._count_failure(impossible.bit_length() // WIDTH - 1)
            return
        need = self._most_failed(state) if self._dead_ends > _DEAD_END_LIMIT else None
        if need is None:
            need = _fewest_candidates(state)
        table = self._cover.survivors_by_bit
        guesses = state & field(need)
        while guesses:
            length = guesses.bit_length()
            guesses ^= 1 << length - 1
            yield from self.run(state & table[length], [*placed, length])
        self._count_failure(need)

    def _count_failure(self, need: int) -> None:
        self._failures[need] = self._failures.get(need, 0) + 1

    def _most_failed(self, state: int) -> int | None:
        """The need that has failed most for its size, which spares a sparse grid many guesses."""
        best, highest = None, 0.0
        for need, failures in self._failures.items():
            if failures > 4 * highest and (left := (state >> WIDTH * need & 0x1FF).bit_count()):
                score = failures / left**2
                if score > highest:
                    best, highest = need, score
        return best


def _fewest_candidates(state: int) -> int:
    """An unmet need with the fewest candidates."""
    unmet = state & FLAGS
    ones = unmet >> 9
    while True:
        state &= state - ones
        if spent := unmet ^ (state & FLAGS):
            return (spent & -spent).bit_length() // WIDTH - 1
