"""The ways from the menus into today's puzzle and the clubs' contests.

Each imports the contests only when it is taken, since they would slow the start.
"""

from functools import partial

from pi_app.rules.header import Header, Source
from pi_app.table.contests.doors import Doors
from pi_app.table.core.state import Table
from pi_app.table.menus.names import Spelling
from pi_app.table.menus.set_up import lay_out
from pi_app.table.menus.waiting import before_another_game, carry_on


def _lay_out(table: Table, header: Header) -> None:
    before_another_game(table, partial(lay_out, header=header))


_DOORS = Doors(_lay_out, carry_on, Spelling)


def open_contest(table: Table, source: Source, number: int = 0, latest: str = "") -> None:
    """Opens a contest's standings, at the player who has just finished, if one is named.

    With no number it opens today's puzzle, or the list of the clubs' contests.
    """
    from pi_app.table.contests.clubs import open_club
    from pi_app.table.contests.today import open_day

    (open_day if source is Source.DAILY else open_club)(table, _DOORS, number, latest)
