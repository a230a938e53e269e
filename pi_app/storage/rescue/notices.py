"""What people are told when saving fails. A text for the OLED has 84 characters at most."""

from collections.abc import Set
from pathlib import Path

from pi_app.storage.db.errors import Cause
from pi_app.storage.db.merging import LATEST_CHANGE
from pi_app.text.message import NOTHING, Message, _, joined

EARLIER_STATE = "earlier state"  # among the tables that lack something: only that was left
SHELVED = _("The saved game no longer adds up, so it cannot go on. Its moves are kept.")
WAITING_SHELVED = _("A waiting game no longer adds up, so it cannot go on. Its moves are kept.")
RESCUING = _("The save file is damaged, and is being rescued. Leave the table switched on.")
UPGRADING = _("The save file is being upgraded. Leave the table switched on.")
REPLACED = _("Another save file was put in while the table ran. The table now uses that one.")
# The parts in which a loss is told, each with its tables.
_PARTS = (
    # Translators: one or two of this and the next parts follow "Some is lost: ".
    (_("running game"), {"running", "move"}),
    (_("waiting games"), {"waiting"}),
    (_("settings"), {"setting"}),
    (_("deck and stock"), {"supply"}),
    (_("standings"), {"player", "former_name", "codex_solved", "player_more", "known"}),
    (_("list of games"), {"game", "result", "result_more", "match_result"}),
    (_("game records"), {"record", "later_go"}),
    (_("discarded games"), {"discarded"}),
    (_("shelved games"), {"shelved"}),
    (_("imported puzzles"), {"imported"}),
)
_ADVICE = {
    Cause.FULL: _("Free some space on it."),
    Cause.DENIED: _("Run the installer again."),
    Cause.NO_FOLDER: _("Check state_dir in the config."),
    Cause.NEWER: _("Upgrade sudoku-table."),
    Cause.BUG: _("Upgrade sudoku-table."),
}


def not_saving(cause: Cause) -> Message:
    """Says why nothing is being saved, and what to do about it."""
    # Translators: the reason is a clause such as "The SD card is full".
    news = _("{reason}, so games are not kept.", reason=cause.reason)
    return joined(" ", (news, _ADVICE.get(cause, NOTHING)))


def no_second_copy(cause: Cause) -> Message:
    """Says that games are being saved, but only once."""
    # Translators: the reason is a clause such as "The SD card is full".
    return _("{reason}, so games are kept without a second copy.", reason=cause.reason)


def damaged(lacking: Set[str]) -> Message:
    """Says how a rescue ended, given the tables that lack something."""
    parts = _parts(lacking)
    if EARLIER_STATE in lacking:
        return _("The save file and its copy were damaged. An earlier state is in use.")
    if lacking == {LATEST_CHANGE}:
        return _("The save file was damaged. Its copy is in use, and may lack the last change.")
    if 1 <= len(parts) <= 2:
        return _("The save file was damaged. Some is lost: {parts}.", parts=joined(", ", parts))
    if not lacking:
        outcome = _("All in it was rescued.")
    elif len(parts) == len(_PARTS):
        outcome = _("A new one is begun.")
    else:
        outcome = _("Part of it was rescued.")
    return joined(" ", (_("The save file was damaged, and is set aside."), outcome))


def damaged_backup(lacking: Set[str]) -> Message:
    """Says what a restore could not read, given the tables that lack something."""
    parts = _parts(lacking)
    if 1 <= len(parts) <= 2:
        return _("The backup was damaged. Some is lost: {parts}.", parts=joined(", ", parts))
    return _("The backup was damaged. Only part of it is restored.")


def damage_report(aside: Path, lacking: Set[str]) -> str:
    """Says how a rescue ended, for the journal and the command line."""
    where = f", and is set aside in {aside}" if aside.exists() else ""
    return f"The save file was damaged{where}. {loss_report(lacking)}"


def loss_report(lacking: Set[str]) -> str:
    """Names all that was lost, for the journal and the command line."""
    if EARLIER_STATE in lacking:
        return "Not rescued in full: all that is newer than the latest earlier state."
    parts = [*_parts(lacking), *["perhaps the last change"] * (LATEST_CHANGE in lacking)]
    return f"Not rescued in full: {', '.join(parts)}." if lacking else "All in it was rescued."


def _parts(lacking: Set[str]) -> list[Message]:
    return [part for part, tables in _PARTS if tables & lacking]
