"""How the table follows when storage has renamed, removed or brought back a player.

Storage does the renaming, for the table and for the command line alike. Until the table says
that it has followed, storage takes each name to mean the player who had it before.
"""

import contextlib
from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from pi_app.contract.effects import SaveSetting
from pi_app.contract.memory import (
    ROSTER_SETTING,
    Memory,
    Roster,
    name_key,
    renamed_game,
    renamed_header,
    renames_between,
    seat_name,
)
from pi_app.errors import UserError
from pi_app.rules.record import judge, read_record, write_record
from pi_app.table.core.menu import Notice
from pi_app.table.core.state import Table
from pi_app.table.menus.home import Home, More
from pi_app.table.menus.join import Join
from pi_app.table.menus.ledger import Standings
from pi_app.table.menus.names import NameChoice, Players
from pi_app.table.menus.next_puzzle import NextPuzzles
from pi_app.table.menus.waiting import WaitingGames
from pi_app.table.play.page import Play
from pi_app.table.play.pause import Pause

# Any other page may hold a name of its own, so the table waits until it has been left.
_HOLD_NO_NAME = (
    Home,
    More,
    Join,
    NameChoice,
    NextPuzzles,
    Players,
    Standings,
    WaitingGames,
    Play,
    Pause,
    Notice,
)


def follow_ledger(table: Table) -> None:
    """Takes up the latest ledger, and with it any new names, as soon as the pages allow."""
    if (changed := table.next_ledger) is None:
        return
    renames = renames_between(table.roster, changed.roster)
    if renames and not all(isinstance(page, _HOLD_NO_NAME) for page in table.pages):
        return
    table.ledger, table.next_ledger = changed.ledger, None
    _take_roster(table, changed.roster)
    if renames:
        table.games.rename_players(renames)
        profiles = table.settings.profiles.items()
        kept = {key: each for key, each in profiles if key not in renames}
        for new in renames.values():
            kept.pop(name_key(new), None)
        moved = {name_key(renames[key]): each for key, each in profiles if key in renames}
        table.settings.profiles = kept | moved
        sitters = (replace(s, name=seat_name(s.name, renames)) for s in table.party.sitters)
        table.party.gather(table.party.mode, sitters)
        _rename_in_choices(table, renames)


def recall_roster(table: Table, memory: Memory) -> None:
    """Follows the renaming that was done while the table was off. Storage has done the rest."""
    table.roster, table.next_ledger = {}, None
    with contextlib.suppress(KeyError, msgspec.DecodeError):
        table.roster = msgspec.json.decode(memory.settings[ROSTER_SETTING], type=dict[str, str])
    if renames := renames_between(table.roster, memory.roster):
        _rename_in_choices(table, renames)
    _take_roster(table, memory.roster)


def _take_roster(table: Table, roster: Roster) -> None:
    if roster != table.roster:
        table.roster = roster
        table.outbox.ask(SaveSetting(ROSTER_SETTING, msgspec.json.encode(roster).decode()))


def _rename_in_choices(table: Table, renames: Mapping[str, str]) -> None:
    choices, choose = table.choices, table.settings.choose
    choose(names=tuple(seat_name(name, renames) for name in choices.names))
    if draft := choices.draft:
        choose(draft=replace(draft, header=renamed_header(draft.header, renames)))
    if choices.scoreboard:
        with contextlib.suppress(UserError):
            last_round = judge(read_record(choices.scoreboard, "the scoreboard")).game
            choose(scoreboard=write_record(renamed_game(last_round, renames)))
