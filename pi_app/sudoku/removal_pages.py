"""The pages of a step that removes marks, and the marks that each of them lights."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from pi_app.sudoku import hint_words
from pi_app.sudoku.cover import Candidate, Cover, need_for, unit_of
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grid import CELLS
from pi_app.sudoku.hint import HintPage
from pi_app.sudoku.marks import marks_of
from pi_app.sudoku.shape import Unit
from pi_app.sudoku.step import Step
from pi_app.sudoku.techniques.position import sight_of
from pi_app.sudoku.tiers import Technique
from pi_app.sudoku.words import technique_name

_MOST_COLOURING_LINKS = 9  # that a title can count: "Simple colouring 9/9" fills it


def removal_pages(cover: Cover, state: int, step: Step) -> tuple[HintPage, ...]:
    """Returns a hint of this step alone: where to look, the reason, and what goes."""
    look = _look_page(cover, state, step)
    *links, whole = reason_pages(cover, state, step)
    if links:
        return look, *links, whole
    sentence = hint_words.remove(in_order(digit for _, digit in step.removes), whole.target)
    reason = replace(whole, target=(), doomed=())
    return look, reason, replace(whole, title=hint_words.THE_MARKS, sentence=sentence)


def reason_pages(cover: Cover, state: int, step: Step) -> Iterator[HintPage]:
    """Yields a page for each link of a chain, and then one for the whole step."""
    title, count = technique_name(step.technique), len(step.links)
    numbered = step.technique is not Technique.SIMPLE_COLOURING or count <= _MOST_COLOURING_LINKS
    marks = _marks_in_question(cover, state, step)
    for number, link in enumerate(step.links, 1):
        needs = () if link.need is None else (link.need,)
        heading = hint_words.link_title(step.technique, number, count) if numbered else title
        lit = marks
        if step.technique is Technique.FORCING_CHAIN:
            lit = (*step.basis[:number], *cover.candidates_of(state, needs))
        yield HintPage(
            heading,
            link.sentence,
            _area(cover.geometry, needs),
            link.causes,
            link.effects,
            numbered,
            lit,
        )
    basis = [cell for cell, _ in step.basis]
    yield HintPage(
        title,
        step.sentence,
        area=_pattern_area(cover.geometry, step),
        basis=in_order(basis),
        target=in_order(cell for cell, _ in step.removes),
        marks=(*marks, *step.removes),
        doomed=step.removes,
        second_colour=tuple(basis[1::2]) if step.technique is Technique.SIMPLE_COLOURING else (),
    )


def in_order(numbers: Iterable[int]) -> tuple[int, ...]:
    """Returns the numbers in rising order, each once."""
    return tuple(sorted(set(numbers)))


def _look_page(cover: Cover, state: int, step: Step) -> HintPage:
    title, first = hint_words.LOOK_HERE, step.basis[0]
    if step.technique is Technique.FORCING_CHAIN:
        return HintPage(title, hint_words.try_marks(first.cell), basis=(first.cell,))
    if step.technique is Technique.XY_WING:
        twos = tuple(cell for cell, marks in enumerate(marks_of(state)) if marks.bit_count() == 2)
        return HintPage(title, hint_words.LOOK_AT_TWOS, marks=cover.candidates_of(state, twos))
    if _is_on_one_digit(step):
        marks = _marks_in_question(cover, state, step)
        return HintPage(title, hint_words.look_at_digit(first.digit), marks=marks)
    unit = _subset_unit(cover.geometry, step)
    marks = cover.candidates_of(state, unit.cells)
    return HintPage(title, hint_words.look_at_marks(unit), unit.cells, marks=marks)


def _is_on_one_digit(step: Step) -> bool:
    digits = {digit for _, digit in step.basis}
    return len(digits) == 1 and step.technique is not Technique.FORCING_CHAIN


def _marks_in_question(cover: Cover, state: int, step: Step) -> tuple[Candidate, ...]:
    """A pattern on one digit is seen among all of that digit's places."""
    if step.technique is Technique.FORCING_CHAIN:
        return (*step.basis, *cover.candidates_of(state, step.needs))
    if not _is_on_one_digit(step):
        return step.basis
    rows = cover.geometry.row_units
    return cover.candidates_of(state, (need_for(row, step.basis[0].digit) for row in rows))


def _pattern_area(geometry: Geometry, step: Step) -> tuple[int, ...]:
    """The units that give the step its shape. A long chain's would cover the grid."""
    if step.technique is Technique.FORCING_CHAIN:
        dead_end = step.needs[-1]
        return (dead_end,) if dead_end in CELLS else _area(geometry, [dead_end])
    if step.technique in (Technique.SIMPLE_COLOURING, Technique.XY_WING):
        return ()
    return _area(geometry, step.needs) or _subset_unit(geometry, step).cells


def _subset_unit(geometry: Geometry, step: Step) -> Unit:
    if (place := unit_of(step.needs[0])) is not None:
        return geometry.units[place]
    # A naked subset's unit holds its cells and all that it removes.
    cells = {*step.needs, *(cell for cell, _ in step.removes)}
    units = (geometry.units[place] for place in sight_of(geometry).boxes_first)
    return next(unit for unit in units if cells.issubset(unit.cells))


def _area(geometry: Geometry, needs: Iterable[int]) -> tuple[int, ...]:
    units = (unit_of(need) for need in needs)
    return in_order(
        cell for unit in units if unit is not None for cell in geometry.units[unit].cells
    )
