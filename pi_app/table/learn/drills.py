"""A drill: find a step of one technique, with help by degrees and a reason for each miss."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.contract.scene import BoxScreen, NoticeScreen, Screen
from pi_app.sudoku.bank import Drill, drill
from pi_app.sudoku.cover import Candidate, cover_of
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS, NO_CELL, bit, digits_in, with_value
from pi_app.sudoku.hint import HintPage
from pi_app.sudoku.hint_words import look_at_digit
from pi_app.sudoku.justified import justified
from pi_app.sudoku.logic import easiest_step
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.teacher import next_step
from pi_app.sudoku.tiers import Technique
from pi_app.sudoku.words import technique_name
from pi_app.table.core.entry import NO_DIGIT, Entry
from pi_app.table.core.pages import Page
from pi_app.table.core.state import Table
from pi_app.table.core.words import out_of
from pi_app.table.learn.board import UNLIT, Board, block_screen, board_screen, shows_digits
from pi_app.table.learn.exercise import Exercise, entry_prompt
from pi_app.table.learn.slides import Slide, Slides
from pi_app.table.learn.ticks import RIGHT_FOR_A_TICK, TICK, note_right_answer
from pi_app.table.play.prompts import END_SPOTLIGHT
from pi_app.text.message import NOTHING, Message, _, joined, plain
from pi_app.text.phrases import cell_words, one_of

RIGHT = _("Right!")
NOT_RIGHT = _("Not right")
# Translators: the title over an answer that is true, but does not follow from the technique.
TRUE_BUT = _("True, but...")


def first_drill(table: Table, technique: Technique, learner: str) -> Page:
    """Returns the page of a technique's first drill, which leads to the next."""
    return _drill_page(technique, learner, table.seed + table.outbox.next_serial(), 0)


def help_pages(position: Drill) -> tuple[HintPage, ...]:
    """Returns the pages of the hint that solves a drill."""
    hint = next_step(cover_of(CLASSIC), position.digits, position.marks, position.state)
    assert hint is not None  # the bank holds only positions with a step
    return hint.pages


def _drill_page(technique: Technique, learner: str, seed: int, number: int) -> Page:
    position = drill(technique, seed, number)
    return DrillPage(
        board=Board(position.digits, position.marks),
        position=position,
        learner=learner,
        following=partial(_drill_page, technique, learner, seed, number + 1),
    )


class DrillPage(Exercise, frozen=True, kw_only=True):
    position: Drill
    learner: str
    following: Callable[[], Page]
    help: tuple[HintPage, ...] = ()  # found at the first B
    at: int = 0
    furthest: int = 0
    reads_help: bool = False  # the OLED shows its words
    swapped: bool = False  # the grid in place of the task, or the task in place of the grid
    spotlight: int = 0
    choosing_spotlight: bool = False

    def lights(self) -> HintPage:
        if not self.spotlight:
            return self.help[self.at] if self.help else UNLIT
        digit, board = self.spotlight, self.board
        places = tuple(Candidate(c, digit) for c in CELLS if board.marks[c] & bit(digit))
        tiles = () if places else tuple(c for c in CELLS if board.digits[c] == digit)
        return HintPage(NOTHING, look_at_digit(digit), basis=tiles, marks=places)

    def next_key(self, table: Table) -> Message:
        entry, places = self.entry, self.position.technique.places
        if self.choosing_spotlight:
            return _("Spotlight a digit [1-9]")
        if entry.digit != NO_DIGIT:
            return _("[#] write  [*] back") if places else _("[#] remove  [*] back")
        words = entry_prompt(table, entry)
        return words if entry.begun else joined("  ", (words, _("[B] help")))

    def asking_screen(self, table: Table) -> Screen:
        name, entry = technique_name(self.position.technique), self.entry
        if entry.cell != NO_CELL or entry.area in CLASSIC.boxes:
            return self._box_screen(table)
        if self.reads_help and not entry.begun:
            page = self.help[self.at]
            return NoticeScreen(title=page.title, text=page.sentence, prompt=self._help_keys())
        # The other keys are offered only while they work, which is before any key is typed.
        is_idle = not (entry.begun or self.choosing_spotlight)
        spotlight = END_SPOTLIGHT if self.spotlight else _("[0] spotlight")
        if shows_digits(table) != self.swapped:
            keys = (spotlight, _("[#] grid")) if is_idle else ()
            text, corner = joined("\n", (self._task(), *keys)), self._score(table)
            return NoticeScreen(title=name, corner=corner, text=text, prompt=self.next_key(table))
        lines = (plain(self.spotlight) if self.spotlight else self._task(),)
        prompt = joined("  ", (self.next_key(table), spotlight if is_idle else NOTHING))
        screen = board_screen(self.board, self.lights(), lines, prompt)
        return replace(screen, area=frozenset(entry.area)) if entry.area else screen

    def _help_keys(self) -> Message:
        if self.at + 1 == len(self.help):
            return _("Key it in  [#] grid")
        return _("[B] more  [C] back  [#] grid") if self.at else _("[B] more  [#] grid")

    def awaits_digit(self) -> bool:
        return self.choosing_spotlight

    def press(self, table: Table, cell: int) -> None:
        Exercise.press(replace(self, choosing_spotlight=False), table, cell)

    def other_key(self, table: Table, key: str) -> None:
        if self.choosing_spotlight:
            digit = int(key) if key.isdigit() else 0
            table.pages.swap(replace(self, choosing_spotlight=False, spotlight=digit))
        elif key == "B":
            self._turn_to(table, self.at + 1 if self.reads_help else self.at)
        elif key == "C" and self.help:
            self._turn_to(table, self.at - 1)
        elif key == "0":
            table.pages.swap(replace(self, choosing_spotlight=True, reads_help=False))
        elif key in "#A" and self.reads_help:
            table.pages.swap(replace(self, reads_help=False, swapped=shows_digits(table)))
        elif key in "#A":
            table.pages.swap(replace(self, swapped=not self.swapped))
        elif key == "*" and (self.spotlight or self.reads_help):
            table.pages.swap(replace(self, spotlight=0, reads_help=False))
        else:
            Exercise.other_key(self, table, key)

    def answer(self, table: Table, given: Candidate) -> None:
        if (why := objection(self.position, given)) is not None:
            right = justified(cover_of(CLASSIC), self.position.state, self.position.technique)
            self.object_to(table, why, right)
            return
        text, sound = _("The help showed that one. Try the next with less."), Sound.WRITTEN
        if not any(_names_answer(page, self.help[-1]) for page in self.help[: self.furthest + 1]):
            note_right_answer(table.settings, self.learner, self.position.technique)
            text = self._score(table)
            if self._right_answers(table) == RIGHT_FOR_A_TICK:
                text, sound = _("That is three. You have earned your tick!"), Sound.WON
        table.sound(sound)
        page = HintPage(RIGHT, text, basis=(given.cell,))
        slide = Slide(self._after(given), page, _("[#] another"), _("[*] lessons"))
        table.pages.swap(Slides((slide,), lambda _table: self.following()))

    def _turn_to(self, table: Table, at: int) -> None:
        pages = self.help or help_pages(self.position)
        at = min(max(at, 0), len(pages) - 1)
        turned = replace(self, help=pages, at=at, furthest=max(at, self.furthest))
        table.pages.swap(replace(turned, reads_help=True, spotlight=0, entry=Entry()))

    def _after(self, given: Candidate) -> Board:
        board, (cell, digit) = self.board, given
        if not self.position.technique.places:
            marks = with_value(board.marks, cell, board.marks[cell] & ~bit(digit))
            return replace(board, marks=marks)
        return Board(board.digits).with_digit(cell, digit)

    def _task(self) -> Message:
        return _("Place a digit.") if self.position.technique.places else _("Remove a mark.")

    def _right_answers(self, table: Table) -> int:
        return table.settings.profile(self.learner).right_answers.get(self.position.technique, 0)

    def _score(self, table: Table) -> Message:
        right = self._right_answers(table)
        return out_of(right, RIGHT_FOR_A_TICK) if right < RIGHT_FOR_A_TICK else TICK

    def _box_screen(self, table: Table) -> BoxScreen:
        entry = self.entry
        box = CLASSIC.box_of(entry.area[0] if entry.cell == NO_CELL else entry.cell)
        lines = (self._task(), NOTHING if entry.digit == NO_DIGIT else plain(entry.digit))
        return block_screen(self.board, box, lines, self.next_key(table), entry.cell)


def _names_answer(page: HintPage, last: HintPage) -> bool:
    """Whether a page of help is its last, or singles out the very mark that the last is about."""
    is_alone = len(page.marks) == 1 and page.marks[0].cell in last.target
    return page == last or is_alone


def objection(drill: Drill, given: Candidate) -> HintPage | None:
    """Returns why an answer is wrong, or None for any that the technique justifies."""
    cover, state = cover_of(CLASSIC), drill.state
    if given in justified(cover, state, drill.technique):
        return None
    cell, digit = given
    names = {"cell": cell_words(cell), "digit": digit}
    if drill.digits[cell]:
        return HintPage(NOT_RIGHT, _("{cell} is filled already.", **names), basis=(cell,))
    if drill.technique.places and (others := CLASSIC.clashes(drill.digits, cell, digit)):
        return clash(given, others[0])
    if not drill.marks[cell] & bit(digit):
        return HintPage(NOT_RIGHT, _("{cell} has no mark {digit}.", **names), basis=(cell,))
    is_true = solutions(drill.puzzle, 1)[0][cell] == digit
    step = easiest_step(cover, state)
    if drill.technique.places:
        title, why = TRUE_BUT if is_true else NOT_RIGHT, _not_single(drill, given)
    elif step and given in step.basis and drill.technique is not Technique.FORCING_CHAIN:
        title, why = NOT_RIGHT, _("That mark is part of the pattern. Find one that it rules out.")
    elif is_true:
        title, why = NOT_RIGHT, _("{cell} really is {digit}, so that mark must stay.", **names)
    else:
        title = TRUE_BUT
        why = _("{cell} is not {digit}, but this technique does not show it.", **names)
    return HintPage(title, why, basis=(cell,))


def clash(given: Candidate, other: int) -> HintPage:
    """Returns the objection to a digit that clashes with another cell."""
    why = _("It clashes with the {digit} in {cell}.", digit=given.digit, cell=cell_words(other))
    return HintPage(NOT_RIGHT, why, basis=(other,), target=(given.cell,))


def _not_single(drill: Drill, given: Candidate) -> Message:
    cell, digit = given
    if drill.technique is Technique.NAKED_SINGLE:
        others = one_of(digits_in(drill.marks[cell] & ~bit(digit)))
        return _("{cell} could also be {digits}.", cell=cell_words(cell), digits=others)
    if drill.technique is Technique.HIDDEN_SINGLE:
        return _("The {digit} has other places, both in that row and in that column.", digit=digit)
    rival = next(
        c for c in CLASSIC.boxes[CLASSIC.box_of(cell)] if c != cell and drill.marks[c] & bit(digit)
    )
    return _(
        "In that box, the {digit} could also go in {cell}.", digit=digit, cell=cell_words(rival)
    )
