"""Keeps the number of today's puzzle in step with the date, while the table knows one."""

from pi_app.contract.contests import DateChanged
from pi_app.sudoku.daily import number_of
from pi_app.table.core.state import Table


def take_date(table: Table, event: DateChanged) -> None:
    """Notes the new date, and moves the days on to it."""
    table.date = event.day
    follow_date(table, jumped=event.jumped)


def follow_date(table: Table, *, jumped: bool) -> None:
    """Moves the days on to the date. None are kept until today's puzzle is first opened."""
    if table.date is not None and (days := table.choices.days) is not None:
        table.settings.choose(days=days.dated(number_of(table.date), jumped=jumped))
