"""The two lessons for a newcomer: the rule of Sudoku, and the Board Game."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from random import Random

from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.contract.events import MAIN
from pi_app.contract.scene import Screen
from pi_app.sudoku.cover import Candidate
from pi_app.sudoku.full_grids import full_grid
from pi_app.sudoku.grid import (
    BOXES,
    CELLS,
    COLUMNS,
    NO_CELL,
    ROWS,
    Grid,
    box_of,
    clashes,
    with_value,
)
from pi_app.sudoku.hint import HintPage
from pi_app.sudoku.hint_words import THE_DIGIT, put
from pi_app.table.core.entry import NO_DIGIT, Entry
from pi_app.table.core.pages import Page
from pi_app.table.core.seating import aim
from pi_app.table.core.state import Table
from pi_app.table.learn.board import LEARNER, Board, board_screen, spoken_cells
from pi_app.table.learn.drills import NOT_RIGHT, RIGHT, TRUE_BUT, clash
from pi_app.table.learn.exercise import Exercise, cell_prompt
from pi_app.table.learn.slides import Slide, Slides
from pi_app.table.learn.ticks import BOARD_GAME, RULE, note_right_answer
from pi_app.table.play.typing import cells_can_be_pressed
from pi_app.text.message import NOTHING, Message, _, joined
from pi_app.text.phrases import cell_words, one_of

_RIVAL = 2
_GIVENS = frozenset(cell for cell in CELLS if cell * cell % 7 in (0, 2))  # a scattering
_DONE = _("[#] done")


class FillAGap(Exercise, frozen=True, kw_only=True):
    """Each gap is the last empty cell of its box. Of several, the highest number is wanted."""

    task: Message
    gaps: tuple[Candidate, ...]
    then: Callable[[Table, Board], Page]

    def lights(self) -> HintPage:
        return HintPage(NOTHING, self.task, target=tuple(gap.cell for gap in self.gaps))

    def next_key(self, table: Table) -> Message:
        entry, way = self.entry, aim(table, table.pads.last_used)
        if entry.digit != NO_DIGIT:
            return _("[#] write  [*] back")
        if any(gap.cell == entry.cell for gap in self.gaps):
            return _("Digit [1-9]  [*] back")
        if entry.cell != NO_CELL:
            return _("Not that one  [*] back")
        if len(self.gaps) > 1 or (cells_can_be_pressed(table) and not entry.area):
            return cell_prompt(table, entry)
        first, second = way.keys(self.gaps[0].cell)
        if not entry.area:
            row, box = (
                _("Its row: press [{key}]", key=first),
                _("Its box: press [{key}]", key=first),
            )
            return row if way.by_rows else box
        if entry.area != way.area(first):
            # The key may well have been the missing number, so say what it was taken for.
            return _("Not its row  [*] back") if way.by_rows else _("Not its box  [*] back")
        column = _("Its column: press [{key}]", key=second)
        return column if way.by_rows else _("Its cell: press [{key}]", key=second)

    def asking_screen(self, table: Table) -> Screen:
        entry, board = self.entry, self.board
        if entry.digit != NO_DIGIT:
            board = replace(board, digits=with_value(board.digits, entry.cell, entry.digit))
        screen = board_screen(board, self.lights(), (self.task,), self.next_key(table))
        if entry.cell != NO_CELL:
            return replace(screen, chosen=frozenset([entry.cell]))
        return replace(screen, area=frozenset(entry.area))

    def asking_speech(self, table: Table) -> Message:
        boxes = (
            joined(": ", (_("Box {number}", number=box + 1), spoken_cells(self.board, BOXES[box])))
            for box in (box_of(gap.cell) for gap in self.gaps)
        )
        return joined(". ", (self.task, *boxes, self.next_key(table)))

    def other_key(self, table: Table, key: str) -> None:
        if key == "B":
            cell, digit = self._wanted()
            table.pages.swap(
                replace(
                    self,
                    entry=Entry(),
                    objection=HintPage(THE_DIGIT, put(cell, digit), target=(cell,)),
                )
            )
        else:
            Exercise.other_key(self, table, key)

    def answer(self, table: Table, given: Candidate) -> None:
        cell, digit = given
        board = self.board
        if given == self._wanted():
            table.sound(Sound.WRITTEN)
            owners = with_value(board.owners, cell, LEARNER)
            table.pages.swap(
                self.then(table, Board(with_value(board.digits, *given), owners=owners))
            )
        elif given in self.gaps:
            why = _("It scores only {digit}. The other gap scores more.", digit=digit)
            self.object_to(table, HintPage(TRUE_BUT, why, target=(self._wanted().cell,)))
        elif any(gap.cell == cell for gap in self.gaps):
            others = set(clashes(board.digits, cell, digit)) & set(BOXES[box_of(cell)])
            self.object_to(table, clash(given, min(others)))
        else:
            gaps = self.lights().target
            why = _("Write in a blinking cell: {cells}.", cells=one_of(map(cell_words, gaps)))
            self.object_to(table, HintPage(NOT_RIGHT, why, target=gaps))

    def _wanted(self) -> Candidate:
        return max(self.gaps, key=lambda gap: gap.digit)


@cache
def _solution() -> Grid:
    return full_grid(Random(1))


def _only(cells: Iterable[int]) -> Board:
    kept = set(cells)
    return Board(tuple(digit if cell in kept else 0 for cell, digit in enumerate(_solution())))


def _written(board: Board, cell: int, digit: int, seat: int) -> Board:
    return Board(with_value(board.digits, cell, digit), owners=with_value(board.owners, cell, seat))


def _law(cells: tuple[int, ...], words: Message) -> Slide:
    return Slide(_only(cells), HintPage(NOTHING, words, area=cells))


def rule_lesson(learner: str) -> Page:
    """Returns the first page of the lesson on Sudoku's one rule."""
    row, box = ROWS[4], BOXES[4]
    twice = replace(_written(_only(row), row[7], _solution()[row[1]], 0), alarm=(row[1], row[7]))
    slides = (
        # Translators: this and the next five stand beside the OLED's grid, in 50 characters.
        Slide(_only(_GIVENS), HintPage(NOTHING, _("Fill each empty cell with a number."))),
        _law(row, _("Each row has 1 to 9, once each.")),
        _law(COLUMNS[4], _("Each column has 1 to 9, once each.")),
        _law(box, _("Each box has 1 to 9, once each.")),
        Slide(twice, HintPage(NOTHING, _("So no number comes twice."))),
    )
    gap = Candidate(box[2], _solution()[box[2]])
    task = FillAGap(
        board=_only(set(box) - {gap.cell}),
        task=_("Which number is missing?"),
        gaps=(gap,),
        then=partial(_rule_learned, learner),
    )
    return Slides(slides, lambda _table: task)


def _rule_learned(learner: str, table: Table, board: Board) -> Page:
    note_right_answer(table.settings, learner, RULE)
    table.sound(Sound.WON)
    words = _("That is how every number goes in. Now you can play Sudoku.")
    return Slides((Slide(board, HintPage(RIGHT, words), _DONE),))


def board_game_lesson(learner: str) -> Page:
    """Returns the first page of the lesson on scoring, passing and challenging."""
    low, high = _gap(BOXES[3], 2), _gap(BOXES[5], 9)
    board = _only({*BOXES[3], *BOXES[5]} - {low.cell, high.cell})
    played = _only(_GIVENS)
    for seat, cell in enumerate([cell for cell in CELLS if cell not in _GIVENS][::9]):
        played = _written(played, cell, _solution()[cell], 1 + seat % 2)
    turns = _("Take turns. Write one number in your colour, then tap your button.")
    scores = _("A right number scores its value. So look for high ones!")
    slides = (
        Slide(played, HintPage(_("Turns"), turns)),
        Slide(played, HintPage(_("Points"), scores)),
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
    return next(Candidate(cell, digit) for cell in box if _solution()[cell] == digit)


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
    slide = Slide(board, page, _("Tap your button to pass"))
    return _Passing((slide,), lambda _table: _challenging(learner, board, cell))


def _challenging(learner: str, board: Board, nine: int) -> Page:
    cell = ROWS[nine // 9][4]
    words = _("Green wrote a second 9 in your row. The table never tells: you must spot it.")
    page = HintPage(_("A wrong number"), words, basis=(nine, cell))
    slide = Slide(_written(board, cell, 9, _RIVAL), page, _("Hold button to challenge"))
    return _Challenging((slide,), partial(_board_game_learned, learner, board))


def _board_game_learned(learner: str, board: Board, table: Table) -> Page:
    note_right_answer(table.settings, learner, BOARD_GAME)
    table.sound(Sound.WON)
    words = _("It is wiped. Take care: after three failed challenges, you may make no more.")
    return Slides((Slide(board, HintPage(_("It was wrong"), words), _DONE),))
