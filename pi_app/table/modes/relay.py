"""The Relay at the table."""

from msgspec.structs import replace

from pi_app.contract.events import MAIN
from pi_app.contract.scene import ScholarScreen, Screen
from pi_app.rules.game import Game
from pi_app.rules.header import Header
from pi_app.rules.moves import Action
from pi_app.table.core.menu import Item
from pi_app.table.core.seating import seat_at
from pi_app.table.core.state import Table
from pi_app.table.core.words import NEXT_OR_BACK, in_minutes, who
from pi_app.table.modes.choosing import SAND_TIMER_MINUTES
from pi_app.table.modes.classic import Classic, move_log, scholar_screen, summary
from pi_app.table.modes.result_screens import itemised
from pi_app.text.message import Message, _, pgettext


class Relay(Classic):
    name = _("Relay")
    introduction = _("Solve it together, one right tile a turn. Who taps goes first.")
    first_codex_number = 61  # Master

    def options(self, table: Table) -> list[Item]:
        timed = table.choices.timed_relay
        length = in_minutes(SAND_TIMER_MINUTES) if timed else _("untimed")
        turns = Item(
            pgettext("their length", "Turns"),
            lambda: table.settings.choose(timed_relay=not timed),
            length,
        )
        return [*super().options(table), turns]

    def agree(self, table: Table, header: Header) -> Header:
        turn_ms = (SAND_TIMER_MINUTES * 60_000,) if table.choices.timed_relay else ()
        return replace(super().agree(table, header), turn_ms=turn_ms)

    def register(self, table: Table, console: int, seat: int, prompt: Message) -> ScholarScreen:
        """A player's own console shows their share; any other screen, the team's."""
        game = table.game
        if console != MAIN and seat_at(table, console) is not None:
            return _share(game, seat, prompt)
        return scholar_screen(game, seat, move_log(game, None), prompt)

    def seat_screen(self, table: Table, seat: int) -> Screen:
        return replace(_share(table.game, seat, NEXT_OR_BACK), title=who(table.game.header, seat))

    def results(self, game: Game) -> list[Screen]:
        return [summary(game), itemised(game, game.header.seats[0], _("Team's score"))]


def _share(game: Game, seat: int, prompt: Message) -> ScholarScreen:
    moves = [move for move in game.moves if move.seat == seat]
    screen = scholar_screen(game, seat, move_log(game, seat), prompt)
    return replace(
        screen,
        errors=sum(m.action is Action.PLACE and m.digit != game.solution[m.cell] for m in moves),
        hints=screen.hints and sum(move.action is Action.HINT for move in moves),
    )


MODE = Relay()
