"""What the three modes of Sudoku Classic share at the table."""

from itertools import islice

from msgspec.structs import replace

from pi_app.contract.credit import is_practice, sets_times
from pi_app.contract.scene import ScholarScreen, Screen
from pi_app.rules.game import End, Game
from pi_app.rules.header import Header, Source
from pi_app.rules.moves import Action
from pi_app.rules.trial import may_hint
from pi_app.sudoku.grid import NO_CELL
from pi_app.table.core.clocks import clock_of, hides_clock
from pi_app.table.core.looks import tiles_placed
from pi_app.table.core.menu import Item
from pi_app.table.core.seating import seat_at, shown_seat
from pi_app.table.core.settings import Choices
from pi_app.table.core.sheet_screens import box_screen
from pi_app.table.core.state import Table
from pi_app.table.core.words import (
    clock_text,
    error_count,
    hint_count,
    log_line,
    out_of,
    puzzle_name,
    turn_of,
    who,
    yes_no,
)
from pi_app.table.modes.choosing import SAND_TIMER_MINUTES, PlayingTime, playing_time_item
from pi_app.table.modes.puzzle_choice import puzzle_item
from pi_app.table.modes.result_screens import ending
from pi_app.table.modes.table_mode import TableMode
from pi_app.text.message import NOTHING, Message, _, joined

_LOGGED = (Action.PLACE, Action.ERASE, Action.UNDO, Action.REDO, Action.PASS, Action.HINT)


class Classic(TableMode):
    timers = (SAND_TIMER_MINUTES, 10, 30)

    def options(self, table: Table) -> list[Item]:
        chosen = table.choices
        return [
            puzzle_item(table),
            playing_time_item(
                chosen.classic_minutes,
                lambda: table.pages.open(PlayingTime("classic_minutes", self.timers)),
            ),
            Item(
                _("Tournament"),
                lambda: table.settings.choose(tournament=not chosen.tournament),
                yes_no(chosen.tournament),
            ),
        ]

    def agree(self, table: Table, header: Header) -> Header:
        chosen = table.choices
        playing_ms = chosen.classic_minutes * 60_000 or None
        return replace(header, playing_ms=playing_ms, tournament=chosen.tournament)

    def source(self, choices: Choices) -> Source:
        return choices.source

    def introduce(self, header: Header) -> Message:
        return joined("\n", (self.introduction, committed(header)))

    def screen(self, table: Table, console: int, prompt: Message) -> Screen:
        game, entry = table.game, table.pads[console].entry
        seat = seat_at(table, console) or shown_seat(game)
        if entry.cell != NO_CELL:
            return box_screen(table, seat, entry, self.side_lines(table, seat, entry), prompt)
        screen = self.register(table, console, seat, prompt)
        if hides_clock(table):
            done = out_of(
                tiles_placed(game, seat), len(game.header.geometry.blanks(game.header.puzzle))
            )
            return replace(screen, clock=done)
        return screen

    def register(self, table: Table, console: int, seat: int, prompt: Message) -> ScholarScreen:
        """Returns the Scholar Console: the clock, the errors, the hints and the latest moves."""
        return scholar_screen(table.game, seat, move_log(table.game, seat), prompt)

    def status(self, game: Game, seat: int) -> Message:
        return _("Errors {errors}", errors=game.sheet(seat).errors)

    def spoken_standing(self, game: Game, seat: int) -> list[Message]:
        sheet = game.sheet(seat)
        return [error_count(sheet.errors), *([hint_count(sheet.hints)] if may_hint(game) else [])]


def committed(header: Header) -> Message:
    """Returns a tournament's warning that tiles are final, or nothing."""
    return _("Tournament: tiles are final.") if header.tournament else NOTHING


def move_log(game: Game, seat: int | None) -> tuple[Message, ...]:
    """Returns the latest three moves of that seat, or of all seats."""
    moves = game.moves
    latest = (
        log_line(moves[index], game.was_lifted(index))
        for index in reversed(range(len(moves)))
        if moves[index].action in _LOGGED and seat in (None, moves[index].seat)
    )
    return tuple(islice(latest, 3))[::-1]


def scholar_screen(
    game: Game, seat: int, log: tuple[Message, ...], prompt: Message
) -> ScholarScreen:
    """Returns a seat's Scholar Console, with that log of moves."""
    header, sheet = game.header, game.sheet(seat)
    clock, sand = clock_of(game)
    return ScholarScreen(
        title=turn_of(header, game.turn.seat) if game.turn else who(header, seat),
        corner=puzzle_name(header) if sand is None else clock_text(game.now // 1000),
        clock=clock,
        sand=sand,
        errors=sheet.errors,
        hints=sheet.hints if may_hint(game) else None,
        log=log,
        prompt=prompt,
    )


def summary(game: Game) -> Screen:
    """Returns the screen that says how a game on one grid ended."""
    assert game.outcome is not None
    sheet = game.sheets[0]
    counts = (error_count(sheet.errors), hint_count(sheet.hints) if sheet.hints else NOTHING)
    lines = [clock_text(game.now // 1000), joined(", ", counts)]
    if sets_times(game.header):
        if sheet.hints:
            lines.append(_("A hinted game sets no best time."))
        elif is_practice(game.header):
            lines.append(_("Practice sets no best time."))
        elif set(game.header.seats) <= set(game.header.second_try):
            lines.append(_("Second try: no best time."))
    if game.outcome.end is End.DEADLOCK:
        lines.append(_("A committed tile is wrong."))
    return ending(game, joined("\n", lines), puzzle_name(game.header))
