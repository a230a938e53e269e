"""A shape's lesson, made from its data. That of the classic shape is "How to play"."""

from functools import partial
from itertools import permutations
from random import Random

from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.contract.scene import WHITE
from pi_app.sudoku.cover import Candidate
from pi_app.sudoku.full_grids import lay_out
from pi_app.sudoku.geometry import Cells, Geometry
from pi_app.sudoku.hint import HintPage
from pi_app.sudoku.laws import laws
from pi_app.sudoku.shape import Shape
from pi_app.table.core.pages import Page
from pi_app.table.core.state import Table
from pi_app.table.learn.basics import key_slides
from pi_app.table.learn.board import Board
from pi_app.table.learn.drills import RIGHT
from pi_app.table.learn.gaps import FillAGap, board_of, scattering, solution
from pi_app.table.learn.slides import DONE, Slide, Slides
from pi_app.table.learn.ticks import RULE, note_right_answer, shape_lesson_name
from pi_app.text.message import NOTHING, _


def shape_lesson(table: Table, shape: Shape, learner: str) -> Page:
    """Returns the lesson's first page. It shows the laws and the keys, and then asks for a digit.

    The clash and the question are in the unit of the last law, which is the shape's most special.
    """
    geometry = lay_out(shape.name, Random(1))
    taught = laws(geometry)
    unit = taught[-1][0]
    # Translators: this and the laws stand beside the OLED's grid, in 50 characters.
    task = _("Fill each empty cell with a number.")
    slides = (
        Slide(board_of(scattering(geometry), geometry), HintPage(NOTHING, task)),
        *(Slide(board_of(c, geometry), HintPage(NOTHING, law, area=c)) for c, law in taught),
        Slide(_with_a_clash(geometry, unit), HintPage(NOTHING, _("So no number comes twice."))),
        *key_slides(table, geometry),
    )
    gap = Candidate(unit[2], solution(geometry)[unit[2]])
    question = FillAGap(
        board=board_of(set(unit) - {gap.cell}, geometry),
        task=_("Which number is missing?"),
        gaps=(gap,),
        then=partial(_learned, learner, shape),
    )
    return Slides(slides, lambda _table: question)


def _with_a_clash(geometry: Geometry, unit: Cells) -> Board:
    """The two cells share as little else as they can, so that only this unit forbids it."""
    first, second = min(
        permutations(unit, 2),
        key=lambda pair: (
            len(set(geometry.units_of[pair[0]]) & set(geometry.units_of[pair[1]])),
            any(set(pair) <= set(block) for block in geometry.blocks),
        ),
    )
    board = board_of(unit, geometry).with_digit(second, solution(geometry)[first], WHITE)
    return replace(board, alarm=(first, second))


def _learned(learner: str, shape: Shape, table: Table, board: Board) -> Page:
    lesson = shape_lesson_name(shape)
    note_right_answer(table.settings, learner, lesson)
    table.sound(Sound.WON)
    if lesson == RULE:
        words = _("That is how every number goes in. Now you can play Sudoku.")
    else:
        words = _("To play it, choose {shape} under Puzzle in a game's options.", shape=shape.title)
    return Slides((Slide(board, HintPage(RIGHT, words), DONE, NOTHING),))
