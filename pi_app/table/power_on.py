"""How the table starts: from what was on disk, where it was left."""

from msgspec.structs import replace

from pi_app.contract.memory import Memory
from pi_app.table.core.menu import Notice
from pi_app.table.core.pages import Page
from pi_app.table.core.settings import Choices
from pi_app.table.core.state import Build, Table
from pi_app.table.core.words import players_words
from pi_app.table.game.pen_tasks import put_back
from pi_app.table.menus.home import Home
from pi_app.table.menus.key_in import KeyIn
from pi_app.table.menus.results import recall_scoreboard
from pi_app.table.menus.set_up import SetUp
from pi_app.table.play.page import Play
from pi_app.table.play.pause import Pause
from pi_app.table.renaming import recall_roster
from pi_app.text.message import _

CONSOLE_SETTING = "console:"  # then a console's uid; the value is its seat


def switch_on(
    build: Build, defaults: Choices, memory: Memory, *, run: str, seed: int, now: int
) -> Table:
    """Returns a table that carries on where the last one was left."""
    table = Table(build, defaults, Home(), run=run, seed=seed, now=now)
    recall_memory(table, memory)
    return table


def recall_memory(table: Table, memory: Memory, *, wiped: bool = False) -> None:
    """Replaces all that the table remembers. `wiped` says that the sheet has other ink."""
    table.settings.recall(memory.settings)
    recall_roster(table, memory)
    table.games.forget_all(memory.not_saving)
    table.party.gather(table.party.mode)
    table.ledger, table.clock.idle_since = memory.ledger, table.now
    if memory.saved is not None:
        put_back(table, memory.saved, wiped=wiped)
    table.pages.go_home(*_where_it_was_left(table))
    if memory.notice:
        table.pages.open(Notice(_("Please note"), memory.notice))


def _where_it_was_left(table: Table) -> tuple[Page, ...]:
    if (draft := table.choices.draft) is not None:
        return (KeyIn(replace(draft.header, puzzle=draft.kept), draft.header.puzzle, draft.cursor),)
    sitting = table.games.current
    if sitting is not None and not table.build.can_show(sitting.game.header.geometry.kind):
        return ()
    if sitting is not None and sitting.set_up and sitting.inked:
        header = sitting.game.header
        named = _("{players}: paused", players=players_words(header))
        return Play(), Pause(named if any(header.names) else _("Your game, paused"))
    if not table.choices.scoreboard or (last_round := recall_scoreboard(table)) is None:
        return ()
    if sitting is None:
        table.games.current = last_round[0]
        return (last_round[1],)
    return (SetUp((last_round[1],), last_round[0]),) if sitting.game.header.totals else ()


def console_seats(memory: Memory) -> dict[str, int]:
    """Returns the seat that each console was last given, by its uid."""
    return {
        name.removeprefix(CONSOLE_SETTING): int(seat)
        for name, seat in memory.settings.items()
        if name.startswith(CONSOLE_SETTING) and seat in ("1", "2", "3", "4")
    }
