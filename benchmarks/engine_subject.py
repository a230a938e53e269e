"""Times the engine of the folder that it is given, for each puzzle on a line.

It uses only what the last release has too, so that both sides of a comparison run this program.
"""

import json
import sys
from pathlib import Path
from time import process_time


def main() -> None:
    """Answers each puzzle with the CPU time to solve it and to grade it, and its solutions."""
    sys.path.insert(0, sys.argv[1])
    from pi_app.sudoku import grading, grid, solver

    assert Path(solver.__file__).is_relative_to(sys.argv[1]), "another engine was imported"
    for line in sys.stdin:
        puzzle = grid.parse_grid(line.strip())
        start = process_time()
        found = solver.solutions(puzzle)
        middle = process_time()
        grading.grade(puzzle)
        end = process_time()
        print(json.dumps([middle - start, end - middle, sorted(found)]), flush=True)


if __name__ == "__main__":
    main()
