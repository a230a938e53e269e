"""A contest's page: its standings so far, and the way to an attempt."""

from collections.abc import Mapping
from functools import partial
from typing import Self

from msgspec.structs import replace

from pi_app.contract.contests import Attempts, AttemptsRead, ReadAttempts
from pi_app.contract.effects import ReadLedger, Sound
from pi_app.contract.events import Event
from pi_app.contract.scene import GridScene, ListScreen, Row, Screen
from pi_app.contract.stick import Paper, WriteStandings
from pi_app.rules.contests import Contest
from pi_app.sudoku.words import tier_name
from pi_app.table.contests.bars import bars
from pi_app.table.contests.doors import Doors
from pi_app.table.contests.entering import UNDER_WAY, WhoPlays
from pi_app.table.contests.entrants import Entrants, entrants
from pi_app.table.core.menu import ROWS, Item, Menu, Notice
from pi_app.table.core.pages import Page
from pi_app.table.core.people import known_names
from pi_app.table.core.state import Table
from pi_app.table.core.words import BACK, in_minutes, minutes_up, numbered_puzzle
from pi_app.table.modes.result_screens import go_words
from pi_app.table.stick.menu import PAPER_NAMES, open_stick, start_job
from pi_app.text.message import NOTHING, Message, _, joined, plain

TO_THE_STICK = _("Standings to a stick")
_PEOPLE = ROWS - 1  # on a leaf, which leaves a line for the note


class ContestPage(Page, frozen=True, kw_only=True):
    """The standings of a club's contest, or of an earlier day. Today's add to it."""

    leads_to_a_game = True
    dims_after = 5 * 60_000
    doors: Doors
    contest: Contest
    latest: str = ""  # whose attempt has just ended
    request: int = 0
    stored: Attempts | None = None  # None until storage has answered
    leaf: int = 0

    def asking(self, table: Table) -> Self:
        """Asks storage for the attempts, and returns the page as it waits for them."""
        request = table.outbox.next_serial()
        table.outbox.ask(ReadLedger())  # the command line may have added a name
        table.outbox.ask(ReadAttempts(request, self.contest.source, self.contest.number))
        return replace(self, request=request, stored=None, leaf=0)

    def hear(self, table: Table, event: Event) -> None:
        if not isinstance(event, AttemptsRead) or event.request != self.request:
            return
        if event.attempts is None:  # without them, somebody could have a second attempt
            table.pages.close(self)
            text = _("The save file cannot be read just now.")
            table.pages.open(Notice(_("No standings"), text))
            return
        page = replace(self, stored=event.attempts)
        names = [go.name for _place, go in page.entrants(table).places]
        leaf = names.index(self.latest) // _PEOPLE if self.latest in names else 0
        table.pages.exchange(self, replace(page, leaf=leaf))

    def entrants(self, table: Table) -> Entrants:
        """Returns the contest's people, of whom there are none until storage has answered."""
        return entrants(table, self.contest, self.stored or Attempts((), {}, {}))

    def notes(self, table: Table) -> list[Message]:
        """Returns the lines under the rows, the most needed first."""
        limit = self.contest.playing_ms
        timer = in_minutes(minutes_up(limit)) if limit else NOTHING
        terms = joined(", ", (timer, _("Tournament") if self.contest.tournament else NOTHING))
        return [terms] if terms else []

    def prompt(self, table: Table) -> Message:
        """Returns the bottom line."""
        return _("[#] play  [A] to a stick")

    def remarks(self, table: Table) -> Mapping[str, Message]:
        """Returns what stands beside each name, when the player is chosen."""
        return {}

    def _rows(self, table: Table) -> list[Row]:
        people = self.entrants(table)
        goes = [go for _place, go in people.places]
        return [
            *(
                Row(
                    plain(f"{place}. {go.name}"),
                    go_words(go, goes),
                    strong=go.name == self.latest,
                    may_shorten=True,
                )
                for place, go in people.places
            ),
            *(Row(plain(name), UNDER_WAY, may_shorten=True) for name in people.under_way),
        ]

    def _leaves(self, table: Table) -> int:
        people = self.entrants(table)
        return max(1, -(-(len(people.places) + len(people.under_way)) // _PEOPLE))

    def screen(self, table: Table, console: int) -> Screen:
        title = numbered_puzzle(self.contest.source, self.contest.number)
        corner, leaves = tier_name(self.contest.tier), self._leaves(table)
        if self.stored is None:
            return ListScreen(title=title, corner=corner, rows=(), prompt=BACK)
        rows = self._rows(table)[self.leaf * _PEOPLE :][:_PEOPLE]
        notes = self.notes(table)[: ROWS - len(rows)]
        if not rows:
            notes = [_("Nobody has played it yet."), _("One attempt each"), *notes]
        return ListScreen(
            title=title,
            corner=plain(f"[0] {self.leaf + 1}/{leaves}") if leaves > 1 else corner,
            rows=tuple(rows),
            note=joined("\n", notes),
            prompt=self.prompt(table),
        )

    def spoken(self, table: Table, console: int) -> tuple[Message, ...]:
        title, *rest = Page.spoken(self, table, console)
        return title, tier_name(self.contest.tier), *rest

    def instruction(self, table: Table, console: int) -> Message:
        return NOTHING if self.stored is None else self.prompt(table)

    def more_keys(self, table: Table, console: int) -> tuple[Message, ...]:
        return (_("[0] more"),) if self._leaves(table) > 1 else ()

    def grid(self, table: Table) -> GridScene:
        people = self.entrants(table)
        to_come = len(set(known_names(table)) - people.have_finished())
        return bars(self.contest, people, to_come, self.leaf * _PEOPLE)

    def key(self, table: Table, key: str, console: int) -> None:
        if key in "*D":
            table.pages.back()
        elif self.stored is None:
            table.sound(Sound.REFUSED)
        elif key == "0" and (leaves := self._leaves(table)) > 1:
            table.pages.swap(replace(self, leaf=(self.leaf + 1) % leaves))
        else:
            self.act(table, key)

    def act(self, table: Table, key: str) -> None:
        """Takes a key that neither leaves the page nor turns its leaf."""
        if key == "#":
            people, remarks = self.entrants(table), self.remarks(table)
            table.pages.open(WhoPlays(self.doors, self.contest, people, remarks))
        elif key == "A":
            self.offer_stick(table)
        else:
            table.sound(Sound.REFUSED)

    def offer_stick(self, table: Table) -> None:
        """Asks for the size of paper, or says why the standings cannot be written now."""
        if not (people := self.entrants(table)).places:
            table.pages.open(Notice(TO_THE_STICK, _("Nobody has played it yet.")))
        elif table.stick.contents is None:
            table.pages.open(Notice(TO_THE_STICK, _("Plug in a USB stick first.")))
        else:
            table.pages.open(PaperChoice(self.contest, people))


class PaperChoice(Menu, frozen=True):
    """Writes the standings to the stick, once the paper is chosen."""

    title = TO_THE_STICK
    contest: Contest
    entrants: Entrants

    def items(self, table: Table) -> list[Item]:
        return [
            Item(name, partial(self._write, table, paper)) for paper, name in PAPER_NAMES.items()
        ]

    def note(self, table: Table) -> Message:
        return _("A PDF to print, and a CSV file for a spreadsheet.")

    def _write(self, table: Table, paper: Paper) -> None:
        table.pages.close(self)
        if table.stick.contents is None or table.stick.job is not None:
            open_stick(table)  # which says that it has been pulled, or is busy
        else:
            start_job(table, WriteStandings(self.contest, self.entrants.places, paper))
