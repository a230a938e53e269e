"""What can be done with a stick."""

from functools import partial

from msgspec.structs import replace

from pi_app.contract import stick as told
from pi_app.contract.scene import NoticeScreen, Screen
from pi_app.contract.stick import Backup, Paper, StickContents
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.words import tier_name
from pi_app.table.core.menu import Item, Menu, Notice
from pi_app.table.core.pages import Page
from pi_app.table.core.restoring import ask_to_restore, game_count
from pi_app.table.core.state import Table
from pi_app.table.core.words import BACK, short_name
from pi_app.table.stick import words
from pi_app.text.message import Message, _, joined, plain

PAPER_NAMES: dict[Paper, Message] = {"a4": plain("A4"), "letter": _("US Letter")}


def open_stick(table: Table) -> None:
    """Opens the stick's menu, with the running job above it, or says that there is no stick."""
    table.stick.to_offer = False
    if table.stick.contents is None:
        table.pages.open(Notice(words.NO_STICK.title, words.NO_STICK.text))
        return
    table.pages.open(StickMenu())
    if table.stick.job is not None:
        table.pages.open(Busy())


def close_stick(table: Table) -> bool:
    """Closes the menu and all above it. Returns whether it was open."""
    for place, page in enumerate(table.pages):
        if isinstance(page, StickMenu):
            table.pages.restack(table.pages.stack[:place])
            return True
    return False


def _contents(table: Table) -> StickContents:
    return table.stick.contents or StickContents()


def start_job(table: Table, job: told.Job) -> None:
    """Starts a job on the stick, and shows it over the stick's menu."""
    table.stick.job = job
    table.stick.added = 0
    table.outbox.ask(job)
    close_stick(table)
    open_stick(table)


class StickMenu(Menu, frozen=True):
    """Lists the jobs that a stick can do."""

    title = words.STICK

    def prompt(self, table: Table) -> Message:
        return _("Safe to pull  [*] back")

    def items(self, table: Table) -> list[Item]:
        contents = _contents(table)
        items = [
            Item(_("Add puzzles"), partial(_add, table), words.found_count(contents)),
            Item(_("Make a backup"), partial(start_job, table, told.BackUp(table.lost))),
            Item(_("Restore a backup"), lambda: table.pages.open(Backups())),
            Item(_("PDFs to print"), lambda: table.pages.open(Pdfs())),
        ]
        # Translators: it writes a file that says why some puzzles were not added.
        report = Item(_("Report what was left out"), partial(start_job, table, told.WriteReport()))
        return [*items, report] if contents.report_due else items


def _add(table: Table) -> None:
    contents = _contents(table)
    if contents.puzzles or contents.unread_files or not contents.searched:
        start_job(table, told.AddPuzzles())
    elif contents.cut_short:
        text = _("It holds too many files. Put the puzzles in its folder {name}.", name=told.FOLDER)
        table.pages.open(Notice(_("No puzzles found"), text))
    else:
        text = _("Save them as text or a spreadsheet: 81 cells on a line, or 9 rows of 9.")
        table.pages.open(Notice(_("No puzzles found"), text))


class Backups(Menu, frozen=True):
    """Lists the backups on the stick, and then what the last restore replaced."""

    title = _("Restore a backup")

    def note(self, table: Table) -> Message:
        contents = _contents(table)
        if contents.backups:
            return Menu.note(self, table)
        return _("This stick holds no backup.") if contents.searched else _("Looking...")

    def items(self, table: Table) -> list[Item]:
        return [
            Item(
                _name(each),
                partial(_confirm, table, each),
                game_count(each.holdings.games),
                may_shorten=True,
            )
            for each in _contents(table).backups
        ]


def _name(backup: Backup) -> Message:
    # Translators: goes back to what the table held before the last restore; 14 letters.
    return short_name(backup.name) if backup.name else _("Undo a restore")


def _confirm(table: Table, backup: Backup) -> None:
    ask_to_restore(table, backup.holdings, partial(start_job, job=told.FetchBackup(backup)))


class Pdfs(Menu, frozen=True):
    """Chooses the puzzles and the paper for a PDF."""

    title = _("PDFs to print")
    paper: Paper = "a4"

    def items(self, table: Table) -> list[Item]:
        other = replace(self, paper="letter" if self.paper == "a4" else "a4")
        return [
            Item(_("The cards"), partial(start_job, table, told.WritePdf("cards", self.paper))),
            Item(_("The Codex"), partial(start_job, table, told.WritePdf("codex", self.paper))),
            Item(_("Fresh puzzles"), lambda: table.pages.open(FreshPdfs(self.paper))),
            Item(_("Paper"), lambda: table.pages.swap(other), PAPER_NAMES[self.paper]),
            Item(_("Other shapes"), lambda: table.pages.open(ShapePdfs(self.paper))),
        ]


class ShapePdfs(Menu, frozen=True):
    """Chooses the shape for a PDF of new puzzles. Paper shows any, whatever the build."""

    title = _("Other shapes")
    paper: Paper

    def items(self, table: Table) -> list[Item]:
        return [
            Item(shape.title, partial(table.pages.open, FreshPdfs(self.paper, name)))
            for name, shape in SHAPES.items()
            if name != CLASSIC.shape
        ]


class FreshPdfs(Menu, frozen=True):
    """Chooses the tier for a PDF of new puzzles."""

    paper: Paper
    shape: str = CLASSIC.shape

    def heading(self, table: Table) -> Message:
        return _("Fresh puzzles") if self.shape == CLASSIC.shape else SHAPES[self.shape].title

    def items(self, table: Table) -> list[Item]:
        jobs = {
            tier: told.WritePdf(tier, self.paper, self.shape) for tier in SHAPES[self.shape].tiers
        }
        return [Item(tier_name(tier), partial(start_job, table, job)) for tier, job in jobs.items()]


class Busy(Page, frozen=True):
    """It may be left, and the job goes on; but a restore is then called off."""

    def screen(self, table: Table, console: int) -> Screen:
        text = joined("\n", (words.added_so_far(table.stick.added), _("Leave the stick in.")))
        return NoticeScreen(title=words.job_title(table.stick.job), text=text, prompt=BACK)

    def key(self, table: Table, key: str, console: int) -> None:
        if key in "*D":
            close_stick(table)


class Outcome(Notice, frozen=True):
    """How a job ended. No later news covers it."""
