"""X-wing and swordfish: a few lines whose places for a digit lie on as many crossing lines."""

from pi_app.sudoku.cover import need_for
from pi_app.sudoku.step import Step
from pi_app.sudoku.techniques.locked import locked_set, locked_step
from pi_app.sudoku.techniques.position import Position
from pi_app.sudoku.tiers import Technique
from pi_app.text.message import Message, _
from pi_app.text.phrases import all_of


def fish(position: Position, size: int) -> Step | None:
    """Finds an X-wing (size 2) or a swordfish (size 3) that removes a candidate."""
    side = position.cover.geometry.size
    for digit, plane in position.planes.items():
        for along, across in ((0, side), (side, 0)):
            if found := locked_set(plane[along : along + side], size):
                lines, crossing = found
                return locked_step(
                    position,
                    Technique.X_WING if size == 2 else Technique.SWORDFISH,
                    _sentence(digit, along == 0, lines, crossing),
                    [need_for(along + line, digit) for line in lines],
                    [need_for(across + line, digit) for line in crossing],
                )
    return None


def _sentence(
    digit: int, along_rows: bool, lines: tuple[int, ...], crossing: tuple[int, ...]
) -> Message:
    first, second = (all_of(line + 1 for line in each) for each in (lines, crossing))
    if along_rows:
        # Translators: a hint, in 84 characters. {rows} and {columns} are like "1, 4 and 7": two or
        # three of each.
        return _(
            "The {digit}s of rows {rows} must lie in columns {columns}, so no other {digit} can.",
            digit=digit,
            rows=first,
            columns=second,
        )
    # Translators: a hint, in 84 characters. {rows} and {columns} are like "1, 4 and 7": two or
    # three of each.
    return _(
        "The {digit}s of columns {columns} must lie in rows {rows}, so no other {digit} can.",
        digit=digit,
        columns=first,
        rows=second,
    )
