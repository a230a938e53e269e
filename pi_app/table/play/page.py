"""The page of a running game in any mode: its screens, its grid, and what a tap does."""

from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.contract.events import MAIN
from pi_app.contract.scene import WHITE, CellLook, Glow, GridScene, KeyLabel, Screen
from pi_app.rules.game import Game
from pi_app.rules.moves import Action
from pi_app.rules.turns import running_turn
from pi_app.sudoku.grid import CELLS, bit
from pi_app.table.core.entry import Entry
from pi_app.table.core.hint_pages import light_page
from pi_app.table.core.keypads import Pad, PadView
from pi_app.table.core.looks import cells_of, game_looks, light, light_entry, single_out
from pi_app.table.core.pages import Page
from pi_app.table.core.seating import is_private, people, seat_at, shown_seat
from pi_app.table.core.sheet_screens import box_screen, grid_screen
from pi_app.table.core.shows import play_scene
from pi_app.table.core.state import Table
from pi_app.table.game.moving import make_move
from pi_app.table.modes import table_mode
from pi_app.table.play.hint_screens import hint_page, hint_screen
from pi_app.table.play.keys import press_key
from pi_app.table.play.narration import play_instruction, play_keys, play_lines
from pi_app.table.play.prompts import key_labels, prompt
from pi_app.table.play.typing import (
    awaits_tap,
    busy_pad,
    has_typed,
    is_taken,
    only_reads,
    refuse_locked,
    set_entry,
    takes_own_key,
    viewed_seat,
    why_not,
    write,
)
from pi_app.text.message import Message, _

_WRITING_MS = 5000


class Play(Page, frozen=True):
    in_game = True
    takes_holds = True

    def runs_clock(self) -> bool:
        return True

    def screen(self, table: Table, console: int) -> Screen:
        return _play_screen(table, console)

    def spoken(self, table: Table, console: int) -> tuple[Message, ...]:
        return play_lines(table, console, self.screen(table, console))

    def instruction(self, table: Table, console: int) -> Message:
        return play_instruction(table, console, self.screen(table, console))

    def more_keys(self, table: Table, console: int) -> tuple[Message, ...]:
        return play_keys(table, console)

    def pulses(self, table: Table) -> bool:
        page = hint_page(table.sitting.hint)
        return page is not None and bool(page.target)

    def grid(self, table: Table) -> GridScene:
        looks, entry = game_looks(table), Entry()
        keys: tuple[KeyLabel, ...] = ()
        seat = seat_at(table, MAIN)
        if seat is not None and not is_private(table.game):
            console = busy_pad(table, seat)
            entry, keys = table.pads[console].entry, key_labels(table, console, seat)
            colour = WHITE if only_reads(table, console, seat) else seat
            _light_pad(table, looks, table.pads[console], seat, colour)
            flash = table.pads[MAIN].flash or table.pads[seat].flash
            if flash is not None:
                light(looks, flash.cells, flash.glow, WHITE if flash.glow is Glow.ALARM else seat)
        return play_scene(table, looks, entry, wants_tap=awaits_tap(table), keys=keys)

    def takes_key_of(self, table: Table, owner: int, key: str) -> bool:
        return takes_own_key(table, owner, key)

    def cursor_cell(self, table: Table, console: int) -> int:
        return table.pads[console].entry.cell

    def key(self, table: Table, key: str, console: int) -> None:
        seat = seat_at(table, console)
        if seat is None:
            table.sound(Sound.REFUSED)
        else:
            press_key(table, key, console, seat)

    def tap(self, table: Table, seat: int) -> None:
        turn = table.game.turn
        if seat not in people(table.game.header):
            return
        console = busy_pad(table, seat)
        if turn is not None and turn.seat != seat:
            _tap_out_of_turn(table, seat)
        elif awaits_tap(table):
            table.slips.begin_turn()
            table.pads.reset(MAIN)
            table.sound(Sound.JOINED)
        elif has_typed(table, seat):
            _write_and_pass(table, console, seat)
        elif turn is None:
            return
        elif table.pads[console].entry.begun and not only_reads(table, console, seat):
            table.refuse(console, _("Finish your move, or clear it with [*]. Then tap to pass."))
        elif turn.written or not table.slips.tap_is_early():
            make_move(table, console, seat, Action.PASS)

    def press(self, table: Table, cell: int) -> None:
        game, seat = table.game, seat_at(table, MAIN)
        if seat is None or is_private(game):
            return
        # A pen presses the cell that it writes in.
        pen = is_taken(game, seat, cell) or why_not(table, seat) or _is_being_inked(game, cell)
        chosen = table.pads[busy_pad(table, seat)].entry.cell
        reads_it_out = table.choices.speech and not has_typed(table, seat)
        if (pen and not reads_it_out) or cell == chosen:
            return
        if table.slips.locks(MAIN):
            refuse_locked(table)
            return
        set_entry(table, MAIN, seat, Entry(cell=cell))
        if not only_reads(table, MAIN, seat):
            table.pads[table.pads.of_seat(seat)].entry = Entry(cell=cell)
        table.sound(Sound.KEY)


def _write_and_pass(table: Table, console: int, seat: int) -> None:
    before = table.game.turn
    written = write(table, console, seat)
    turn = table.game.turn
    # In a Relay a right tile has passed the turn already, and a wrong one does not pass it.
    if (
        written
        and before
        and turn
        and turn.count == before.count
        and not table.rules.verifies_tiles
    ):
        make_move(table, console, seat, Action.PASS)


def _tap_out_of_turn(table: Table, seat: int) -> None:
    turn = running_turn(table.game)
    if table.game.header.computer_level(turn.seat):
        table.sitting.hurried_turn = turn.count
    elif table.slips.tap_is_early():
        table.slips.renew_turn()  # everyone is still tapping, to start or to agree
    elif (
        table.choices.speech
        and seat not in table.pads.consoles
        and not table.pads[MAIN].entry.begun
    ):
        table.pads.reset(MAIN)
        table.slips.lend_keypad()


def _is_being_inked(game: Game, cell: int) -> bool:
    last = game.moves[-1] if game.moves else None
    if last is None or last.action is not Action.PLACE or game.now >= last.at + _WRITING_MS:
        return False
    return last.cell == cell and game.sheet(last.seat).digits[cell] == last.digit


def _light_pad(table: Table, looks: list[CellLook], pad: Pad, seat: int, colour: int) -> None:
    game = table.game
    viewed = viewed_seat(game, pad.view)
    if viewed is not None:
        single_out(looks, cells_of(game, viewed), viewed)
    elif pad.spotlight:
        single_out(looks, frozenset(cell for cell in CELLS if looks[cell].digit == pad.spotlight))
        for cell in CELLS:
            if looks[cell].marks:
                looks[cell] = replace(looks[cell], marks=looks[cell].marks & bit(pad.spotlight))
    elif (page := hint_page(table.sitting.hint)) is not None:
        light_page(table, looks, page, seat)
    entry = pad.entry
    if entry.digit > 0 and is_taken(game, seat, entry.cell):
        entry = entry.back()
    light_entry(looks, entry, colour)


def _play_screen(table: Table, console: int) -> Screen:
    game, pad = table.game, table.pads[console]
    mode, seat = table_mode(game.header.mode), seat_at(table, console)
    words = prompt(table, console, seat)
    if (screen := mode.onlooker_screen(game, seat, words)) is not None:
        return screen
    hint, entry = table.sitting.hint, pad.entry
    sheet_of = seat or shown_seat(game)
    swapped = pad.view == PadView.SWAPPED
    if hint is not None and hint.shown and not entry.begun:
        return hint_screen(table, hint, sheet_of, swapped)
    if (viewed := viewed_seat(game, pad.view)) is not None:
        return mode.seat_screen(table, viewed)
    if entry.marking:
        return box_screen(table, sheet_of, entry, mode.side_lines(table, sheet_of, entry), words)
    gridless = is_private(game) or not table.has_grid
    # The big grid shows the mover's spotlight alone.
    bystander = game.turn is not None and game.turn.seat != seat
    if gridless == swapped and not (pad.spotlight and bystander):
        return mode.screen(table, console, words)
    lines = mode.side_lines(table, sheet_of, entry)
    keys = () if seat is None else key_labels(table, console, seat)
    grid = grid_screen(
        table, sheet_of, entry, lines, prompt(table, console, seat, narrow=True), keys
    )
    if pad.spotlight and not entry.begun:
        lit = (cell for cell in CELLS if grid.digits[cell] == pad.spotlight)
        return replace(grid, chosen=frozenset(lit))
    return grid
