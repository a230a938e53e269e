"""On a write-on sheet the clocks wait while the ink catches up with the game."""

from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.contract.memory import SavedGame
from pi_app.contract.scene import SEAT_NAMES, Glow, GridScene, NoticeScreen, Screen
from pi_app.contract.shows import Verdict
from pi_app.rules import referee
from pi_app.rules.game import Game
from pi_app.rules.moves import Action
from pi_app.sudoku.grid import CELLS
from pi_app.table.core.games import Notes, Sitting, notes_of
from pi_app.table.core.looks import fade, game_looks, light, scene_of
from pi_app.table.core.pages import Page
from pi_app.table.core.seating import is_private, people, shown_seat
from pi_app.table.core.state import Table
from pi_app.table.core.words import who
from pi_app.text.message import Message, _, joined, plain
from pi_app.text.phrases import cell_words


def changed_cells(before: Game, game: Game) -> frozenset[int]:
    """Returns the cells of the shown grid whose digit differs."""
    seat = shown_seat(game)
    old, new = before.sheet(seat).digits, game.sheet(seat).digits
    return frozenset(() if old == new else (cell for cell in CELLS if old[cell] != new[cell]))


def _left_undone(game: Game) -> frozenset[int]:
    """The cells of a pen task that a power cut may have ended: the clocks have stood since then."""
    last = game.moves[-1] if game.moves else None
    if last is None or last.at < game.now:
        return frozenset()
    if last.action is Action.PLACE and last.seat in people(game.header):
        return frozenset()
    before = referee.start(game.header)
    for move in game.moves:
        if move.at < game.now:
            before = referee.apply(before, move)
    return changed_cells(before, game)


def open_pen_task(table: Table, title: Message) -> None:
    """Asks for the wiping that is due, or else for one pen's cells of the lowest digit."""
    to_ink, digits = table.sitting.cells_to_ink, table.game.sheet(shown_seat(table.game)).digits
    digit = min(digits[cell] for cell in to_ink)
    is_whole = to_ink.issuperset(table.game.header.geometry.cells)
    cells = tuple(cell for cell in sorted(to_ink) if digits[cell] == digit or is_whole)
    table.pages.close_all(PenTask)
    table.pages.open(PenTask(title, _by_pen(table, cells)[0] if digit else cells, digit))
    table.pads.interrupt_typing()


def _by_pen(table: Table, cells: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Parts the cells by whose they are, so that each task names one pen."""
    owners = table.game.sheet(shown_seat(table.game)).owners
    pens = sorted({owners[cell] for cell in cells})
    return [tuple(cell for cell in cells if owners[cell] == pen) for pen in pens]


class PenTask(Page, frozen=True):
    in_game = True
    ignores_first_taps = True
    outlasts_a_move = True
    title: Message
    cells: tuple[int, ...]
    digit: int  # 0 wipes

    def screen(self, table: Table, console: int) -> Screen:
        return NoticeScreen(
            title=self.title,
            text=self._instruction(table.game),
            big=plain(self.digit or ""),
            prompt=_("[#] when that is done"),
        )

    def _instruction(self, game: Game) -> Message:
        count, cell = len(self.cells), cell_words(self.cells[0])
        owner = game.sheet(shown_seat(game)).owners[self.cells[0]]
        if count > 1 and self.digit and not owner:
            return _("Write it in the {count} pulsing cells. White is the black pen.", count=count)
        if count > 1 and self.digit:
            pen = _pen(game, owner)
            return _("Pen: {pen}. Write it in the {count} pulsing cells.", pen=pen, count=count)
        if count > 1:
            return _("Wipe the {count} pulsing cells.", count=count)
        if not self.digit:
            return _("Wipe the pulsing cell, {cell}.", cell=cell)
        if owner:
            name = who(game.header, owner)
            return _("Write it for {name} in the pulsing cell, {cell}.", name=name, cell=cell)
        return _("Write it in the pulsing cell, {cell}. White is the black pen.", cell=cell)

    def grid(self, table: Table) -> GridScene:
        looks = game_looks(table)
        if not table.beat:
            fade(looks, self.cells)
        elif not self.digit:
            light(looks, self.cells, Glow.ALARM)
        # A verdict leads to the wipe. Any other show would only distract from the pulsing cells.
        verdict = table.sitting.flourish
        shows = (verdict,) if isinstance(verdict, Verdict) else ()
        return replace(scene_of(table.game, looks), shows=shows)

    def pulses(self, table: Table) -> bool:
        return True

    def key(self, table: Table, key: str, console: int) -> None:
        if key == "#":
            self._done(table)
        elif key.isdigit():
            table.sound(Sound.REFUSED)

    def tap(self, table: Table, seat: int) -> None:
        self._done(table)

    def _done(self, table: Table) -> None:
        digits = table.game.sheet(shown_seat(table.game)).digits
        done = {cell for cell in self.cells if digits[cell] == self.digit}
        table.sitting.cells_to_ink = table.sitting.cells_to_ink - done
        table.pages.back()


def _pen(game: Game, seat: int) -> Message:
    return joined(", ", (plain(game.header.name_of(seat)), SEAT_NAMES[seat]))


class StillWriting(PenTask, frozen=True):
    """The turn ran out between the keys and the pen."""

    ignores_first_taps = False  # a tap that comes just too late to pass says the same
    seat: int

    def screen(self, table: Table, console: int) -> Screen:
        return NoticeScreen(
            title=self.title,
            big=plain(self.digit),
            text=_(
                "{name}, finish writing. The clock waits.", name=who(table.game.header, self.seat)
            ),
            prompt=_("Then tap your button"),
        )

    def tap(self, table: Table, seat: int) -> None:
        if seat == self.seat:
            self._done(table)


def put_back(table: Table, saved: SavedGame, *, wiped: bool) -> None:
    """Lays a saved game on the table. `wiped` says that the sheet no longer holds its ink."""
    notes = notes_of(saved)
    if notes is None:
        notes = Notes(cells_to_ink=_left_undone(saved.game) if table.build.pens else frozenset())
    table.games.put_back(saved, notes)
    table.pads.clear()
    table.slips.begin_turn()
    if wiped and table.build.pens:
        _lose_ink(table)


def _lose_ink(table: Table) -> None:
    """Sends the game on the table through its set-up again, before it is carried on with."""
    sitting = table.sitting
    sitting.set_up_step, sitting.inked = 0, not table.has_grid
    sitting.cells_to_ink = frozenset(sitting.game.header.geometry.cells)


def _is_on_the_sheet(sitting: Sitting) -> bool:
    """Whether the sheet has been wiped for that game, and not for anything else since."""
    return bool(sitting.set_up_step) or (sitting.set_up and sitting.inked)


def note_ink(table: Table) -> None:
    """Remembers whether the game on the table has left ink on the sheet. A Duel wipes it."""
    sitting = table.games.current
    if sitting is None or not table.build.pens or not table.has_grid:
        return
    if _is_on_the_sheet(sitting):
        table.settings.choose(sheet_has_ink=not is_private(sitting.game))


def has_old_ink(table: Table) -> bool:
    """Whether a game's ink would lie over what the LEDs show."""
    return table.choices.sheet_has_ink and table.build.pens and table.has_grid


def ink_is_needed(table: Table) -> bool:
    """Whether the sheet holds a game that someone is in the middle of."""
    return table.games.is_unfinished and _is_on_the_sheet(table.sitting)


def note_wipe(table: Table) -> None:
    """Is told that the sheet has been wiped for something other than a game."""
    table.settings.choose(sheet_has_ink=False)
    if table.games.current is not None and _is_on_the_sheet(table.sitting):
        _lose_ink(table)


def changed_ink(old: Game, game: Game) -> frozenset[int]:
    """Returns the cells whose digit or pen differs."""
    was, now = old.sheet(shown_seat(old)), game.sheet(shown_seat(game))
    return frozenset(
        c for c in CELLS if (was.digits[c], was.owners[c]) != (now.digits[c], now.owners[c])
    )


def ask_for_ink(table: Table, wipe: frozenset[int], write: frozenset[int]) -> None:
    """Opens a task to wipe those cells, and then one for each digit and pen, lowest first."""
    table.sitting.cells_to_ink = table.sitting.cells_to_ink | wipe | write
    digits = table.game.sheet(shown_seat(table.game)).digits
    for digit in sorted({digits[cell] for cell in write} - {0}, reverse=True):
        cells = tuple(sorted(cell for cell in write if digits[cell] == digit))
        for own in reversed(_by_pen(table, cells)):
            table.pages.open(PenTask(_("Corrected"), own, digit))
    if wipe:
        table.pages.open(PenTask(_("Corrected"), tuple(sorted(wipe)), 0))
