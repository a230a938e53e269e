"""A puzzle of the ladder, and the star that follows it. Neither has a word to read."""

from collections.abc import Iterable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.contract.scene import (
    CellLook,
    Glow,
    GridScene,
    GridScreen,
    Ink,
    Picture,
    PictureScreen,
    Screen,
    Show,
)
from pi_app.contract.shows import Stars, Sweep, Win
from pi_app.sudoku.geometry import Cells, Geometry
from pi_app.sudoku.grid import NO_CELL, Grid, with_value
from pi_app.table.core.cursor import CURSOR_KEYS, steered
from pi_app.table.core.entry import Entry, key_caps
from pi_app.table.core.looks import colour_by_digit, fade, light, puzzle_looks
from pi_app.table.core.pages import Page
from pi_app.table.core.seating import aim
from pi_app.table.core.slips import QUIET_MS
from pi_app.table.core.state import Table
from pi_app.table.core.timers import Timer
from pi_app.table.core.words import seat_name
from pi_app.table.game.pen_tasks import has_old_ink
from pi_app.table.ladder.children import all_stars, climb_of, keep_climb, name_of
from pi_app.table.ladder.leaving import LEAVING_KEYS, ask_to_leave
from pi_app.table.ladder.rungs import (
    CODEX_STEP,
    STEPS_TO_A_RUNG,
    Task,
    after_solving,
    reasons,
    rung_number,
    task_of,
    workable,
)
from pi_app.table.languages import OnePlayers
from pi_app.text.message import NOTHING, Message, _, joined, ngettext, plain
from pi_app.text.phrases import one_of

_CLASH_MS = 3000
_DOUBLED_MS = 400  # an answer's key, pressed again within this time, is one press
_FULL_GRID_MS = 1200  # the child sees it before the star comes


def next_puzzle(table: Table, seat: int, by_key: int = 0) -> Page:
    """Returns the page of that child's puzzle, as they left it.

    `by_key` is the digit whose key has led to it, which is no answer if it is pressed twice.
    """
    climb = climb_of(table, seat)
    task = task_of(climb)
    digits = task.digits(climb.filled)
    if digits == task.solution:  # the cells were stored for a puzzle that is no longer made
        digits = task.givens
    page = Puzzle(seat=seat, task=task, digits=digits, last_key=(by_key, table.now))
    return page.with_next_cell()


class _Answer(Struct, frozen=True):
    cell: int
    digit: int
    at: int


class _ChildsPage(Page, OnePlayers, frozen=True, kw_only=True):
    dims_after = 10 * 60_000
    seat: int
    task: Task
    digits: Grid
    answer: _Answer | None = None  # the latest

    def player(self, table: Table) -> str:
        return name_of(table, self.seat)

    def geometry(self, table: Table) -> Geometry:
        return self.task.rung.geometry

    def more_keys(self, table: Table, console: int) -> tuple[Message, ...]:
        return (_("[D] stop playing"),)

    def _looks(self) -> list[CellLook]:
        """Each digit has a colour of its own, until the child chooses cells as in a game."""
        looks = puzzle_looks(self.digits)
        if not self.task.rung.chooses_cells:
            colour_by_digit(looks)
            return looks
        return [
            replace(look, colour=self.seat) if look.digit and not given else look
            for look, given in zip(looks, self.task.givens, strict=True)
        ]

    def _scene(self, table: Table, looks: list[CellLook]) -> GridScene:
        """Returns the cells, under a sweep along the units that the latest answer has filled."""
        geometry, answer = self.task.rung.geometry, self.answer
        if has_old_ink(table):  # a lit cell would show another game's number as its answer
            return GridScene()
        shows: tuple[Show, ...] = ()
        if answer is not None and self.digits[answer.cell]:
            units = (geometry.units[place].cells for place in geometry.units_of[answer.cell])
            full = tuple(unit for unit in units if all(self.digits[cell] for cell in unit))
            sweep = Sweep(since=answer.at, seat=self.seat, cell=answer.cell, units=full)
            shows = (sweep,) if full else ()
        pips = climb_of(table, self.seat).pips
        return GridScene(tuple(looks), geometry=geometry, pips=pips, shows=shows)


class Puzzle(_ChildsPage, frozen=True, kw_only=True):
    """A digit's key writes it at once. A wrong one stays only to show what it clashes with."""

    entry: Entry = Entry()
    clash: Cells = ()  # the cells that hold the latest answer's digit already
    tried: frozenset[int] = frozenset()  # the digits that have clashed in this cell
    misses: int = 0
    last_key: tuple[int, int] = (0, 0)  # the digit of the latest answer or way in, and when

    def with_next_cell(self) -> "Puzzle":
        """Returns the page with the easiest blank lit, or with none if the child chooses."""
        return self._at(NO_CELL) if self.task.rung.chooses_cells else self._at(self._easiest())

    def _easiest(self) -> int:
        return workable(self.task.rung.geometry, self.digits)[0]

    def _at(self, cell: int) -> "Puzzle":
        return replace(self, entry=Entry(cell=cell), clash=(), tried=frozenset())

    def _choices(self, table: Table, console: int) -> dict[int, Cells]:
        """Returns the blanks that each key leads to, until a cell is chosen."""
        way, area = aim(table, console), self.entry.area
        if self.entry.cell != NO_CELL:
            return {}
        keys = {key: (cell,) for key, cell in way.cells(area).items()} if area else way.areas()
        blanks = {key: tuple(c for c in cells if not self.digits[c]) for key, cells in keys.items()}
        return {key: cells for key, cells in blanks.items() if cells}

    def _within_reach(self, table: Table, console: int) -> frozenset[int]:
        return frozenset(cell for cells in self._choices(table, console).values() for cell in cells)

    def _cells_to_look_at(self) -> frozenset[int]:
        if self.entry.cell == NO_CELL:
            return frozenset(self.entry.area)
        units = reasons(self.task.rung.geometry, self.digits, self.entry.cell)
        return frozenset(cell for unit in units for cell in unit.cells)

    def grid(self, table: Table) -> GridScene:
        looks, cell, geometry = self._looks(), self.entry.cell, self.task.rung.geometry
        blink = Glow.BRIGHT if table.beat else Glow.AREA
        if near := self._cells_to_look_at():
            fade(looks, set(geometry.cells) - near - set(self.clash))
        if self.clash and self.answer is not None:
            digit = self.answer.digit
            ink = Ink.SOLID if table.beat else Ink.FAINT
            for each in (cell, *self.clash):
                colour = looks[self.clash[0]].colour
                looks[each] = CellLook(digit, colour, ink, glow=Glow.ALARM)
        elif cell != NO_CELL:
            light(looks, (cell,), blink)
        else:
            light(looks, self._within_reach(table, table.pads.last_used), blink, self.seat)
        return self._scene(table, looks)

    def screen(self, table: Table, console: int) -> Screen:
        geometry, cell, digits = self.task.rung.geometry, self.entry.cell, self.digits
        keys = tuple(sorted(self._choices(table, console) or set(geometry.digits) - self.tried))
        every_digit = key_caps(geometry.digits)
        if self.clash and self.answer is not None:
            digits = with_value(digits, cell, self.answer.digit)
        return GridScreen(
            digits=digits,
            geometry=geometry,
            area=self._cells_to_look_at(),
            chosen=frozenset(() if cell == NO_CELL else (cell, *self.clash)),
            spots=self._within_reach(table, console),
            pips=climb_of(table, self.seat).pips,
            digit_keys=keys,
            said=self._said(table),
            prompt=_("Press {keys}", keys=one_of(keys) if cell == NO_CELL else every_digit),
        )

    def _said(self, table: Table) -> Message:
        geometry, cell = self.task.rung.geometry, self.entry.cell
        if cell == NO_CELL:
            if self.entry.area:
                return _("Which cell?")
            return _("Which row?") if table.choices.by_rows else _("Which box?")
        units = reasons(geometry, self.digits, cell)
        if self.clash and self.answer is not None:
            all_its = (*units, *geometry.units_at(cell))
            unit = next(each for each in all_its if self.clash[0] in each.cells)
            return _("{unit} has a {digit} already.", unit=unit.title, digit=self.answer.digit)
        heard = (
            joined(
                ": ",
                (unit.title, joined(", ", (plain(d) for c in unit.cells if (d := self.digits[c])))),
            )
            for unit in units
        )
        return joined(". ", (*heard, _("Which number is missing?")))

    def spoken(self, table: Table, console: int) -> tuple[Message, ...]:
        """A child who does not choose the cell has no use for its name."""
        if self.task.rung.chooses_cells and not self.clash:
            return Page.spoken(self, table, console)
        return (self._said(table),)

    def pulses(self, table: Table) -> bool:
        return True

    def timers(self, table: Table) -> Iterable[Timer]:
        if not self.clash or self.answer is None:
            return ()
        calm = partial(table.pages.exchange, self, replace(self, clash=()))
        return [Timer(self.answer.at + _CLASH_MS, calm)]

    def cursor_cell(self, table: Table, console: int) -> int | None:
        return self.entry.cell if self.task.rung.chooses_cells else None

    def key(self, table: Table, key: str, console: int) -> None:
        entry, geometry = self.entry, self.task.rung.geometry
        number = int(key) if key.isdigit() else 0
        last, at = self.last_key
        is_doubled = 0 < number == last and table.now < at + _DOUBLED_MS
        if key in CURSOR_KEYS:
            table.pages.swap(self._at(steered(table, console, entry, key)))
        elif key == "*" and entry.begun and self.task.rung.chooses_cells:
            table.pages.swap(replace(self._at(NO_CELL), entry=entry.back()))
        elif key in LEAVING_KEYS:
            ask_to_leave(table)
        elif key == "#" or is_doubled:
            pass  # a # that follows a digit, as it does in a game, is no mistake
        elif number in self._choices(table, console):
            table.pages.swap(replace(self, entry=entry.typed(number, aim(table, console))))
        elif entry.cell != NO_CELL and not self.digits[entry.cell] and number in geometry.digits:
            page = replace(self, last_key=(number, table.now))
            page._take(table, _Answer(entry.cell, number, table.now))
        else:
            table.sound(Sound.REFUSED)
            self._miss(table, self)

    def press(self, table: Table, cell: int) -> None:
        """Where the table lights the cells, a touch moves only to one that can be worked out."""
        rung = self.task.rung
        blanks = rung.geometry.blanks if rung.chooses_cells else partial(workable, rung.geometry)
        if cell != self.entry.cell and cell in blanks(self.digits):
            table.pages.swap(self._at(cell))
            table.sound(Sound.KEY)

    def _take(self, table: Table, answer: _Answer) -> None:
        geometry, cell, digit = self.task.rung.geometry, answer.cell, answer.digit
        if digit == self.task.solution[cell]:
            self._write(table, answer)
        elif clash := geometry.clashes(self.digits, cell, digit):
            near = self._cells_to_look_at()
            shown = tuple(each for each in clash if each in near) or clash
            table.sound(Sound.ERROR)
            self._miss(table, replace(self, answer=answer, clash=shown, tried=self.tried | {digit}))
        else:  # nothing shows that it is wrong, so the child is led to an easier cell
            table.sound(Sound.REFUSED)
            table.say(_("Not yet. Try this one first."))
            self._miss(table, replace(self._at(self._easiest()), answer=answer))

    def _miss(self, table: Table, page: "Puzzle") -> None:
        table.pages.swap(replace(page, misses=self.misses + 1))
        if self.misses >= self.task.misses_allowed:
            keep_climb(table, self.seat, replace(climb_of(table, self.seat), guessed=True))

    def _write(self, table: Table, answer: _Answer) -> None:
        digits = with_value(self.digits, answer.cell, answer.digit)
        climb = climb_of(table, self.seat)
        if digits != self.task.solution:
            filled = frozenset(c for c, given in enumerate(self.task.givens) if digits[c] != given)
            keep_climb(table, self.seat, replace(climb, filled=filled))
            table.sound(Sound.WRITTEN)
            table.say(_("Right!"))
            table.pages.swap(replace(self, digits=digits, answer=answer).with_next_cell())
            return
        after = after_solving(climb)
        keep_climb(table, self.seat, after)
        picture = Picture.LADDER if rung_number(after) > rung_number(climb) else Picture.STAR
        table.sound(Sound.WON)
        table.pages.swap(
            Prize(
                seat=self.seat,
                task=self.task,
                digits=digits,
                answer=answer,
                since=table.now + _FULL_GRID_MS,
                picture=Picture.CUP if climb.step == CODEX_STEP else picture,
            )
        )


class Prize(_ChildsPage, frozen=True, kw_only=True):
    """The next puzzle comes by itself, once the show is over and the keys have been left alone."""

    since: int  # when its show begins
    picture: Picture  # a star, a ladder for a new rung, or the cup at the top

    def _show(self, table: Table) -> Show:
        if self.picture is Picture.CUP:
            name = seat_name(self.seat, name_of(table, self.seat))
            return Win(since=self.since, seats=(self.seat,), names=(name,))
        return Stars(since=self.since)

    def grid(self, table: Table) -> GridScene:
        scene = self._scene(table, self._looks())
        return replace(scene, shows=(*scene.shows, self._show(table)))

    def changes_at(self, table: Table) -> int | None:
        return self.since if table.now < self.since else None

    def screen(self, table: Table, console: int) -> Screen:
        stars, step = all_stars(table, self.seat), climb_of(table, self.seat).step
        news = {
            Picture.LADDER: _("Up the ladder!"),
            Picture.CUP: _("You are at the top! Now you can play any game."),
        }.get(self.picture, NOTHING)
        count = ngettext("You have {n} star.", "You have {n} stars.", stars)
        done = STEPS_TO_A_RUNG if news else step % STEPS_TO_A_RUNG
        return PictureScreen(
            picture=self.picture,
            number=stars,
            steps=(done, STEPS_TO_A_RUNG) if step <= CODEX_STEP else (0, 0),
            name=plain(name_of(table, self.seat)),
            said=joined(" ", (_("Right!"), count, news)),
            prompt=_("Wait a moment"),
        )

    def key(self, table: Table, key: str, console: int) -> None:
        if key in LEAVING_KEYS:
            ask_to_leave(table)

    def timers(self, table: Table) -> Iterable[Timer]:
        over = self.since + (self._show(table).lasts_ms or 0)
        return [Timer(max(over, table.clock.idle_since + QUIET_MS), partial(self._go_on, table))]

    def _go_on(self, table: Table) -> None:
        table.pages.exchange(self, next_puzzle(table, self.seat))
