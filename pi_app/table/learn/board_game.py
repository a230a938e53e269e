"""The lesson on the Board Game: scoring, passing and challenging."""

from functools import partial

from pi_app.contract.effects import Sound
from pi_app.contract.events import MAIN
from pi_app.sudoku.cover import Candidate
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.hint import HintPage
from pi_app.table.core.pages import Page
from pi_app.table.core.state import Table
from pi_app.table.learn.basics import keys_if_new
from pi_app.table.learn.board import Board
from pi_app.table.learn.drills import RIGHT
from pi_app.table.learn.gaps import FillAGap, board_of, scattering, solution
from pi_app.table.learn.slides import DONE, Slide, Slides
from pi_app.table.learn.ticks import BOARD_GAME, note_right_answer
from pi_app.text.message import NOTHING, _

_RIVAL = 2


def board_game_lesson(table: Table, learner: str) -> Page:
    """Returns the first page of the lesson on scoring, passing and challenging."""
    left, right = CLASSIC.boxes[3], CLASSIC.boxes[5]
    low, high = _gap(left, 2), _gap(right, 9)
    board = board_of({*left, *right} - {low.cell, high.cell})
    played = board_of(scattering())
    for seat, cell in enumerate(CLASSIC.blanks(played.digits)[::9]):
        played = played.with_digit(cell, solution()[cell], 1 + seat % 2)
    turns = _("Take turns. Write one number in your colour, then tap your button.")
    scores = _("A right number scores its value. So look for high ones!")
    slides = (
        Slide(played, HintPage(_("Turns"), turns)),
        Slide(played, HintPage(_("Points"), scores)),
        *keys_if_new(table, learner),
    )
    task = FillAGap(
        board=board,
        # Translators: beside the OLED's grid, in 40 characters.
        task=_("Fill the gap that scores more."),
        gaps=(low, high),
        then=partial(_passing, learner, high.cell),
    )
    return Slides(slides, lambda _table: task)


def _gap(box: tuple[int, ...], digit: int) -> Candidate:
    return next(Candidate(cell, digit) for cell in box if solution()[cell] == digit)


class _Passing(Slides, frozen=True):
    turns_by_key = False

    def tap(self, table: Table, seat: int) -> None:
        table.sound(Sound.TURN)
        self.finish(table)


class _Challenging(Slides, frozen=True):
    turns_by_key = False

    def key(self, table: Table, key: str, console: int) -> None:
        if key == "C":
            self.finish(table)
        else:
            Slides.key(self, table, key, console)

    def release(self, table: Table, seat: int, held: bool) -> None:
        if held:
            self.finish(table)
        else:
            table.refuse(MAIN, _("A short tap passes. Hold your button for a second."))


def _passing(learner: str, cell: int, table: Table, board: Board) -> Page:
    page = HintPage(RIGHT, _("Nine points. Now end your turn."), basis=(cell,))
    slide = Slide(board, page, _("Tap your button"), NOTHING)
    return _Passing((slide,), lambda _table: _challenging(learner, board, cell))


def _challenging(learner: str, board: Board, nine: int) -> Page:
    cell = CLASSIC.rows[nine // 9][4]
    words = _("Green wrote a second 9 in your row. The table never tells. Challenge it!")
    page = HintPage(_("A wrong number"), words, basis=(nine, cell))
    slide = Slide(board.with_digit(cell, 9, _RIVAL), page, _("Hold your button"), NOTHING)
    return _Challenging((slide,), partial(_board_game_learned, learner, board))


def _board_game_learned(learner: str, board: Board, table: Table) -> Page:
    note_right_answer(table.settings, learner, BOARD_GAME)
    table.sound(Sound.WON)
    words = _("It is wiped. Take care: after three failed challenges, you may make no more.")
    return Slides((Slide(board, HintPage(_("It was wrong"), words), DONE, NOTHING),))
