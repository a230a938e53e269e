"""From a puzzle to the first turn: inking the givens where there are pens, then a tap."""

from enum import Enum, auto

from msgspec.structs import replace

from pi_app.contract.credit import is_practice
from pi_app.contract.effects import DropGame, Sound
from pi_app.contract.scene import Glow, GridScene, NoticeScreen, Screen
from pi_app.rules import referee
from pi_app.rules.header import Header
from pi_app.rules.trial import is_attempt, is_trial
from pi_app.rules.turns import starting_with
from pi_app.sudoku.grid import CELLS, DIGITS
from pi_app.sudoku.tiers import Tier
from pi_app.table.core.games import Sitting
from pi_app.table.core.givens import Givens
from pi_app.table.core.looks import DARK, hidden_looks, light, scene_of
from pi_app.table.core.pages import Page
from pi_app.table.core.screen_words import screen_lines
from pi_app.table.core.seating import is_inked, is_private, people, shown_seat
from pi_app.table.core.state import Table
from pi_app.table.core.words import (
    NEXT_OR_BACK,
    in_minutes,
    minutes_up,
    players_in_runs,
    puzzle_name,
    who,
)
from pi_app.table.game.correcting import may_correct
from pi_app.table.game.pen_tasks import ask_for_ink, changed_ink, put_back
from pi_app.table.menus.last_check import Compare, LastCheck, block_looks, block_screen
from pi_app.table.modes import table_mode
from pi_app.table.modes.classic import committed
from pi_app.table.modes.start_notes import start_pages
from pi_app.table.play.page import Play
from pi_app.text.message import NOTHING, Message, _, joined, ngettext, plain

# Translators: compare the keyed-in puzzle with the newspaper. One line.
_COMPARE = _("[B] check against your copy")
_LINE_MS = 2000
_BEATS_A_PAGE = 2
_NAMES_ROOM = 17  # letters
_TIMER_ROOM = 5


def lay_out(table: Table, header: Header, key: str = "") -> None:
    """Puts a new game on the table. One that was left unfinished waits."""
    before = table.games.current
    table.games.put_aside()
    table.games.current = Sitting(
        key=key or table.games.new_key(), game=referee.start(header), set_up=False
    )
    table.games.save()
    if not header.totals:
        table.settings.choose(scoreboard="")
    came_from = tuple(page for page in table.pages if page.leads_to_a_game)
    table.pages.go_home(SetUp(came_from, before))


class _Task(Enum):
    WIPE = auto()
    INK_DIGIT = auto()
    CHECK_BOX = auto()
    START = auto()


def _steps(table: Table) -> list[tuple[_Task, int]]:
    if not is_inked(table):
        return [(_Task.START, 0)]
    puzzle, geometry = table.game.header.puzzle, table.game.header.geometry
    return [
        (_Task.WIPE, 0),
        *((_Task.INK_DIGIT, digit) for digit in geometry.digits if digit in puzzle),
        *((_Task.CHECK_BOX, block) for block in range(geometry.size)),
        (_Task.START, 0),
    ]


class SetUp(Page, frozen=True):
    dims_after = 15 * 60_000  # the pens are at work, and press no key
    is_about_the_game = True
    came_from: tuple[Page, ...] = ()  # where * leads back to, with everyone still seated
    before: Sitting | None = None  # what it then puts back on the table
    wiped: bool = False

    def _now(self, table: Table) -> tuple[_Task, int]:
        steps = _steps(table)
        return steps[min(table.sitting.set_up_step, len(steps) - 1)]

    def inked_up_to(self, table: Table) -> int:
        """Returns the highest digit whose givens the pens have been asked for."""
        task, which = self._now(table)
        return {_Task.WIPE: 0, _Task.INK_DIGIT: which}.get(task, DIGITS[-1])

    def screen(self, table: Table, console: int) -> Screen:
        return self._screen(table, aloud=False)

    def spoken(self, table: Table, console: int) -> tuple[Message, ...]:
        return screen_lines(self._screen(table, aloud=True))

    def _screen(self, table: Table, *, aloud: bool) -> Screen:
        header = table.game.header
        # Many a slip leaves a puzzle with one solution, which only the paper can show up.
        keyed_in = any(isinstance(page, Givens) for page in self.came_from)
        task, which = self._now(table)
        if task is _Task.WIPE:
            text = _("Wipe the board clean, and take the black pen.")
            text = joined("\n", (text, _COMPARE if keyed_in else NOTHING))
            title = _("Practice") if is_practice(header) else _("Set up")
            return NoticeScreen(
                title=title, corner=puzzle_name(header), text=text, prompt=NEXT_OR_BACK
            )
        if task is _Task.INK_DIGIT:
            text = ngettext(
                "Write it in black in the {n} lit cell.",
                "Write it in black in the {n} lit cells.",
                header.puzzle.count(which),
            )
            return NoticeScreen(title=_("Set up"), big=plain(which), text=text, prompt=NEXT_OR_BACK)
        if task is _Task.CHECK_BOX:
            return block_screen(header, which, _("Is the lit box the same?"))
        start = how_it_starts(header)
        again = _("It carries on from where it was left.")
        if table.build.pens and table.has_grid and is_private(table.game):
            again = _("Wipe off any ink. It carries on from where it was left.")
            # Translators: before a Duel, whose lanes light up under the last game's ink.
            start = _("Wipe off any ink. The first to fill the puzzle with no error wins.")
        if keyed_in and not is_trial(header):
            start = joined("\n", (_("Keyed in right?"), _COMPARE))
        pages = start_pages(header, start)
        start = joined("\n", pages) if aloud else pages[_beat(table) // _BEATS_A_PAGE % len(pages)]
        return NoticeScreen(
            title=_("Practice") if is_practice(header) else game_name(header),
            corner=puzzle_name(header),
            text=again
            if table.sitting.set_up
            else joined("\n", (start, who_and_how_long(table, aloud=aloud))),
            prompt=_("Tap your button to start"),
        )

    def changes_at(self, table: Table) -> int | None:
        return next_line_at(table) if self._now(table)[0] is _Task.START else None

    def grid(self, table: Table) -> GridScene:
        task, which = self._now(table)
        header = table.game.header
        looks = [DARK] * len(CELLS)
        if task is _Task.INK_DIGIT:
            light(looks, (cell for cell in CELLS if header.puzzle[cell] == which), Glow.BRIGHT)
        elif task is _Task.CHECK_BOX:
            looks = block_looks(header, which)
        elif task is _Task.START:
            looks = hidden_looks(table)  # nobody gets a head start
        return scene_of(table.game, looks)

    def key(self, table: Table, key: str, console: int) -> None:
        header, last = table.game.header, len(_steps(table)) - 1
        step = min(table.sitting.set_up_step, last)
        if key == "#" and step < last:
            table.sitting.set_up_step = step + 1
            table.pages.swap(replace(self, wiped=True))
        elif key == "#" and len(people(header)) < 2:
            start_game(table, shown_seat(table.game))
        elif key == "*" and step > table.sitting.is_spent:  # step 0 would pass for not begun
            table.sitting.set_up_step = step - 1
        elif key == "A" and step == last and not (table.sitting.set_up or is_attempt(header)):
            table.pages.open(LastCheck(people(header)))
        elif key == "B" and may_correct(table.game) and not table.sitting.set_up:
            table.pages.open(Compare(self._corrected))
        elif key == "*" and self.came_from and not (is_trial(header) or table.sitting.is_spent):
            self._take_back(table)
        elif key in "*D":
            table.settings.choose(scoreboard="")  # this round waits, and holds the totals
            table.pages.go_home()
        else:
            table.sound(Sound.REFUSED)

    def _corrected(self, table: Table, header: Header) -> None:
        old, step, highest = table.game, self._now(table), self.inked_up_to(table)
        table.sitting.game = referee.start(header)
        if step in (steps := _steps(table)):  # the list has a step for each digit that is given
            table.sitting.set_up_step = steps.index(step)
        came_from = tuple(
            replace(page, header=header, puzzle=header.puzzle) if isinstance(page, Givens) else page
            for page in self.came_from
        )
        table.pages.restack(
            replace(page, came_from=came_from) if isinstance(page, SetUp) else page
            for page in table.pages
        )
        if is_inked(table):
            changed = changed_ink(old, table.game)
            wipe, write = (
                frozenset(cell for cell in changed if 0 < puzzle[cell] <= highest)
                for puzzle in (old.header.puzzle, header.puzzle)
            )
            ask_for_ink(table, wipe, write)
        table.games.save()

    def _take_back(self, table: Table) -> None:
        table.games.current = self.before
        if table.games.is_unfinished:
            put_back(table, table.sitting.as_saved(), wiped=self.wiped)
            table.games.save()
        else:
            table.outbox.ask(DropGame())
        table.pages.go_home(*self.came_from)

    def tap(self, table: Table, seat: int) -> None:
        if self._now(table)[0] is not _Task.START:
            return
        if is_attempt(table.game.header) and not table.sitting.set_up:  # nobody has joined a seat
            table.sitting.game = referee.start(replace(table.game.header, seats=(seat,)))
        if seat in people(table.game.header):
            start_game(table, seat)
        else:
            table.sound(Sound.REFUSED)


def game_name(header: Header) -> Message:
    """Returns the mode's name, or "Time trial" for a go of one."""
    return _("Time trial") if is_trial(header) else table_mode(header.mode).name


def _beat(table: Table) -> int:
    return (table.now - table.clock.idle_since) // _LINE_MS


def _terms(header: Header, names: Message) -> Message:
    timer = in_minutes(minutes_up(header.playing_ms)) if header.playing_ms else NOTHING
    return joined(", ", (names, timer))


def _with_key(header: Header, terms: Message) -> Message:
    """Everyone in a contest plays on the same terms, under their own name."""
    return terms if is_attempt(header) else _("{terms}  [A] change", terms=terms)


def _lines_in_turn(header: Header) -> list[Message]:
    """Several seats leave one line, on which the names and the key take turns."""
    room = _NAMES_ROOM - _TIMER_ROOM * bool(header.playing_ms)
    runs, more = players_in_runs(header, room), ""
    if runs[1:]:
        runs, more = players_in_runs(header, room - len("…")), "…"
    lines = [_terms(header, joined("", (joined(", ", run), more))) for run in runs]
    if len(header.seats) < 2:
        return [_with_key(header, line) for line in lines]
    return [*lines, _("[A] change names or time")]


def next_line_at(table: Table) -> int | None:
    """Returns when the start screen's words or its line of names next change, if they do."""
    header = table.game.header
    if len(_lines_in_turn(header)) < 2 and len(start_pages(header, NOTHING)) < 2:
        return None
    return table.clock.idle_since + (_beat(table) + 1) * _LINE_MS


def who_and_how_long(table: Table, *, aloud: bool) -> Message:
    """Returns the start screen's line of names and the timer."""
    header = table.game.header
    if aloud:
        names = (name for run in players_in_runs(header, _NAMES_ROOM) for name in run)
        return _with_key(header, _terms(header, joined(", ", names)))
    lines = _lines_in_turn(header)
    return lines[_beat(table) % len(lines)]


def how_it_starts(header: Header) -> Message:
    """Returns the start screen's words on what this game is, and who goes first."""
    first = who(header, header.seats[0])
    if is_trial(header):
        return _("House rule: one at a time, against the clock. It is {name}'s go.", name=first)
    if is_attempt(header):
        return joined("\n", (_("One attempt, with no hints."), committed(header)))
    if header.totals and header.rounds:
        count = _("Round {round} of {rounds}.", round=header.round, rounds=header.rounds)
        return joined(" ", (count, _("This time {name} goes first.", name=first)))
    if header.tier is Tier.BEYOND:
        return _("This one is harder than Grandmaster, and scores the same.")
    if header.totals:
        return _("A rematch. This time {name} goes first.", name=first)
    return table_mode(header.mode).introduce(header)


def start_game(table: Table, seat: int) -> None:
    """Starts or resumes the game at that seat's tap, which in a first round also goes first."""
    game = table.game
    if not table.sitting.set_up and game.turn is not None and not game.header.totals:
        game = referee.start(starting_with(game.header, seat))
    # The set-up has inked the givens, and no more.
    digits = game.sheet(shown_seat(game)).digits
    written = (cell for cell in CELLS if digits[cell] != game.header.puzzle[cell])
    to_ink = frozenset(written if is_inked(table) else game.header.geometry.cells)
    if table.sitting.inked:
        to_ink |= table.sitting.cells_to_ink  # a correction, whose inking a power cut ended
    table.sitting.game = game
    table.sitting.set_up = True
    table.sitting.inked = True
    table.sitting.set_up_step = 0
    table.sitting.cells_to_ink = to_ink
    table.settings.choose(scoreboard="")
    table.games.save()
    table.pads.clear()
    table.pages.go_home(Play())
    table.slips.begin_turn()
    table.sound(Sound.TURN)
