"""What is said of the stick and its jobs."""

from pi_app.contract import stick as told
from pi_app.contract.stick import FOLDER, StickContents, Tally
from pi_app.table.core.stick import StickNews
from pi_app.text.message import NOTHING, Message, _, joined, ngettext

STICK = _("USB stick")
NO_STICK = StickNews(STICK, _("Plug one in, to add puzzles, make a backup or get PDFs to print."))
UNUSABLE = StickNews(STICK, _("It cannot be read. Format it as FAT or exFAT on a computer."))
RESTORED = StickNews(_("Restored"), _("The backup is in place. You can pull the stick."))
NOT_RESTORED = _("Not restored")
_LOOKING = _("Looking for puzzles...")
_SAFE = _("You can pull the stick.")


def found_count(contents: StickContents) -> Message:
    """Returns the short count of puzzles that stands beside "Add puzzles"."""
    count = contents.puzzles
    if not count and not contents.searched:
        return _("looking...")
    if contents.more or not contents.searched:
        # Translators: puzzles; at least so many. Short: it shares a row with "Add puzzles".
        return _("{count}+ found", count=min(count, 999))
    return ngettext("{n} found", "{n} found", count)


def offer_text(contents: StickContents) -> Message:
    """Counts the puzzles on the stick, and the files that are meant for the table but give none."""
    count = contents.puzzles
    if not count:
        found = _("No puzzles found.") if contents.searched else _LOOKING
    elif contents.more or not contents.searched:
        found = ngettext("At least {n} puzzle found.", "At least {n} puzzles found.", count)
    else:
        found = ngettext("{n} puzzle found.", "{n} puzzles found.", count)
    if missed := _files_missed(contents):
        return joined("\n", (found, *missed, _('"Add puzzles" says why.')))
    return joined("\n", (found, _("It can also take a backup, or PDFs to print.")))


def job_title(job: told.Job | None) -> Message:
    """Names the job while it runs."""
    if isinstance(job, told.AddPuzzles):
        return _("Adding puzzles")
    if isinstance(job, told.BackUp):
        return _("Backing up")
    return _("Restoring") if isinstance(job, told.FetchBackup) else _("Writing")


def added_so_far(added: int) -> Message:
    """Counts the puzzles that a running job has added, if there are any."""
    return ngettext("{n} added so far.", "{n} added so far.", added) if added else NOTHING


def puzzles_added(done: told.PuzzlesAdded) -> StickNews:
    """Says what became of the stick's puzzles, or that the rest go in by themselves."""
    if done.more:
        text = _("You can play them now. The rest go in by themselves.")
        return StickNews(_("The first are in"), joined("\n", (text, _SAFE)))
    where = _("See why on the stick.") if done.reported else _("No report was written.")
    lines = (*_not_added(done.tally), where if done.tally.needs_report else NOTHING, _SAFE)
    return StickNews(_added(done.tally), joined("\n", lines))


def grading_ended(tally: Tally) -> StickNews:
    """Gives the count of an import that went on in the background."""
    # It is not called finished if some files were never looked at.
    finished = NOTHING if tally.cut_short else _("The import has finished.")
    # Translators: this and the sentences that count what was not added get one line each.
    why = _("A USB stick can take a report.") if tally.needs_report else NOTHING
    return StickNews(_added(tally), joined("\n", (finished, *_not_added(tally), why)))


def _added(tally: Tally) -> Message:
    return ngettext("{n} puzzle added", "{n} puzzles added", tally.added)


def _not_added(tally: Tally) -> list[Message]:
    """Returns up to three lines, which is all that fit. The first, which is no fault, gives way."""
    known = ngettext("{n} was already there.", "{n} were already there.", tally.known)
    left_out = ngettext("{n} was left out.", "{n} were left out.", tally.left_out)
    lines = [line for line, count in ((known, tally.known), (left_out, tally.left_out)) if count]
    return (lines + _files_missed(tally))[-3:]


def _files_missed(counts: StickContents | Tally) -> list[Message]:
    lines = []
    if count := counts.unread_files:
        lines.append(ngettext("{n} file could not be read.", "{n} files could not be read.", count))
    if counts.cut_short:
        lines.append(_("Too many files to search."))
    return lines


def written(name: str) -> StickNews:
    """Says where on the stick a new file or folder is."""
    place = _("{name} is in the folder {folder}.", name=name, folder=FOLDER)
    return StickNews(_("Written"), joined("\n", (place, _SAFE)))


def failed(job: told.Job, reason: Message) -> StickNews:
    """Says that the job was not done, and why."""
    return StickNews(NOT_RESTORED if isinstance(job, told.FetchBackup) else _("Not done"), reason)


def held_up(reason: Message) -> StickNews:
    """Says why the import in the background has to wait."""
    return StickNews(_("Import paused"), joined("\n", (reason, _("It is tried again later."))))


def pulled_early(job: told.Job) -> StickNews:
    """Says what it means that the stick was pulled during the job."""
    if isinstance(job, told.AddPuzzles):
        text = _("Some puzzles may be missing. Plug it in and add them again.")
    elif isinstance(job, told.FetchBackup):
        text = _("Nothing was restored. Plug it in and try again.")
    else:
        text = _("Nothing is lost at the table. Plug it in and try again.")
    return StickNews(_("Pulled too early"), text)
