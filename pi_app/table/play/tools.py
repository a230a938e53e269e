"""Help for someone who plays alone: checking, going back, starting again."""

from collections.abc import Callable
from functools import partial

from pi_app.rules.moves import TABLE, Action
from pi_app.rules.rulebook import allows
from pi_app.rules.steps import undos_to_right_grid
from pi_app.rules.tiles import wrong_cells
from pi_app.rules.trial import may_hint
from pi_app.table.core.keypads import Flash
from pi_app.table.core.menu import Item, Menu
from pi_app.table.core.questions import LossQuestion
from pi_app.table.core.seating import is_leisurely, shown_seat
from pi_app.table.core.state import Table
from pi_app.table.core.words import yes_no
from pi_app.table.game.moving import make_move
from pi_app.table.game.pen_tasks import PenTask
from pi_app.table.play.hints import after_warning
from pi_app.table.play.typing import may_erase
from pi_app.table.play.undoing import redo
from pi_app.text.message import _, joined, ngettext


def _count_as_hint(table: Table, console: int) -> bool:
    """Asking twice about one grid costs once."""
    game, seat = table.game, shown_seat(table.game)
    asked = bool(game.moves) and game.moves[-1].action is Action.HINT
    return asked or make_move(table, console, seat, Action.HINT)


def check_grid(table: Table, console: int) -> None:
    """Says how many tiles are wrong so far, and not which. It counts as a hint."""
    if may_hint(table.game):
        after_warning(table, console, shown_seat(table.game), partial(_check, console=console))
    else:
        table.refuse(console, _("This game has no hints."))


def _check(table: Table, console: int) -> None:
    if not _count_as_hint(table, console):
        return
    if wrong := len(wrong_cells(table.game, shown_seat(table.game))):
        count = ngettext("{n} tile is wrong.", "{n} tiles are wrong.", wrong)
        way = _("[D][4] can take you back to the last right grid.")
        table.pads.flash(console, Flash(_("Not right"), joined(" ", (count, way))))
    else:
        _say_all_right(table, console)


def _say_all_right(table: Table, console: int) -> None:
    table.pads.flash(
        console, Flash(_("Right so far"), _("No tile is wrong. That counted as a hint."))
    )


def _back_to_right_grid(table: Table, console: int) -> None:
    seat = shown_seat(table.game)
    _count_as_hint(table, console)
    steps = undos_to_right_grid(table.game, seat)
    for _each in range(steps):
        make_move(table, console, seat, Action.UNDO)
    if not steps:
        _say_all_right(table, console)
    elif not isinstance(table.page, PenTask):
        text = ngettext(
            "{n} step back, every tile is right.", "{n} steps back, every tile is right.", steps
        )
        table.pads.flash(console, Flash(_("Undone"), text))


def clear_all_marks(table: Table, console: int, seat: int) -> None:
    """Wipes every pencil mark as one step, and says how to get them back."""
    if make_move(table, console, seat, Action.CLEAR_MARKS):
        words = _("All marks are cleared. [*] brings them back.")
        table.pads.flash(console, Flash(_("The marks"), words, star_undoes=True))


def _in_play(act: Callable[[Table, int], object], table: Table) -> None:
    """Leaves the pause first."""
    while not table.page.in_game:
        table.pages.back()
    act(table, table.pads.last_used)


def _start_again(table: Table, console: int) -> None:
    make_move(table, console, TABLE, Action.RESTART)


class Tools(Menu, frozen=True):
    title = _("Tools")

    def items(self, table: Table) -> list[Item]:
        game, hidden = table.game, table.choices.hide_clock
        seat = shown_seat(game)
        items = []
        if may_hint(game):
            items += [
                Item(_("Right so far?"), partial(_in_play, check_grid, table), _("a hint")),
                Item(_("Last right grid"), partial(self._go_back, table), _("a hint")),
            ]
        if allows(game, Action.REDO) and not game.header.tournament:
            text = _("Your tiles and marks are wiped. Errors and the clock stay.")
            sure = LossQuestion(_("Start again?"), text, partial(_in_play, _start_again))
            items += [
                Item(_("Redo"), partial(_in_play, partial(redo, seat=seat), table)),
                Item(_("Start again"), partial(table.pages.open, sure)),
            ]
        if is_leisurely(game.header):
            items.append(
                Item(
                    _("Hide the clock"),
                    lambda: table.settings.choose(hide_clock=not hidden),
                    yes_no(hidden),
                )
            )
        if allows(game, Action.CLEAR_MARKS) and may_erase(game):
            clear = partial(clear_all_marks, seat=seat)
            items.append(Item(_("Clear all marks"), partial(_in_play, clear, table)))
        return items

    def _go_back(self, table: Table) -> None:
        go = partial(_in_play, _back_to_right_grid)
        after_warning(table, table.pads.last_used, shown_seat(table.game), go)
