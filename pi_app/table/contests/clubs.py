"""The clubs' contests: the list of them, and setting one up."""

from functools import partial

from msgspec.structs import replace

from pi_app.contract.contests import AttemptsRead, ReadAttempts
from pi_app.contract.effects import DrawPuzzle
from pi_app.contract.events import Event, NoPuzzle, PuzzleDrawn
from pi_app.rules.contests import Contest
from pi_app.rules.header import Source
from pi_app.sudoku.tiers import TIERS, Tier
from pi_app.sudoku.words import tier_name
from pi_app.table.contests.doors import CLUB_CONTESTS, Doors
from pi_app.table.contests.standings import ContestPage
from pi_app.table.core.menu import Item, Menu, Notice, Waiting, after
from pi_app.table.core.state import Table
from pi_app.table.core.words import numbered_puzzle, yes_no
from pi_app.table.modes.choosing import playing_time_item
from pi_app.text.message import NOTHING, Message, _

_MINUTES = (0, 10, 15, 20, 30, 45, 60, 90)  # 0 is no limit
_NEW = _("A new contest")


def open_club(table: Table, doors: Doors, number: int = 0, latest: str = "") -> None:
    """Opens the list of contests, and over it the standings of that one, if there is one."""
    table.pages.open(Clubs(doors))
    for contest in table.choices.contests:
        if contest.number == number:
            _open(table, doors, contest, latest)


def _open(table: Table, doors: Doors, contest: Contest, latest: str = "") -> None:
    table.pages.open(ContestPage(doors=doors, contest=contest, latest=latest).asking(table))


class Clubs(Menu, frozen=True):
    """Offers a new contest, and lists those that have been set up, the latest first."""

    title = CLUB_CONTESTS
    doors: Doors

    def items(self, table: Table) -> list[Item]:
        contests = (
            Item(
                numbered_puzzle(contest.source, contest.number),
                partial(_open, table, self.doors, contest),
                tier_name(contest.tier),
            )
            for contest in reversed(table.choices.contests)
        )
        return [Item(_NEW, lambda: table.pages.open(NewContest(self.doors))), *contests]

    def note(self, table: Table) -> Message:
        if table.choices.contests:
            return NOTHING
        return _("One puzzle. Everyone has one attempt, whenever they have time.")


class NewContest(Menu, frozen=True):
    """Agrees a contest's terms, which then hold for every attempt."""

    title = _NEW
    onward = _("done")
    doors: Doors
    tier: Tier = Tier.NOVICE
    minutes: int = 0
    tournament: bool = False

    def items(self, table: Table) -> list[Item]:
        def change(**terms: object) -> None:
            table.pages.swap(replace(self, **terms))

        return [
            Item(_("Tier"), partial(change, tier=after(self.tier, TIERS)), tier_name(self.tier)),
            playing_time_item(self.minutes, partial(change, minutes=after(self.minutes, _MINUTES))),
            Item(
                _("Tournament"),
                partial(change, tournament=not self.tournament),
                yes_no(self.tournament),
            ),
        ]

    def go_on(self, table: Table) -> None:
        request = table.outbox.next_serial()
        table.outbox.ask(ReadAttempts(request, Source.CONTEST, 0))
        table.outbox.ask(DrawPuzzle(request, Source.FRESH, self.tier))
        table.pages.open(_Drawing(_("Finding a puzzle..."), request, self))


class _Drawing(Waiting, frozen=True):
    """Waits for the contest's puzzle. Storage first says which numbers have been played."""

    terms: NewContest
    highest_played: int = 0  # a rescue may have kept a contest's games, and lost the contest

    def hear(self, table: Table, event: Event) -> None:
        match event:
            case AttemptsRead(self.request, attempts) if attempts:
                highest = max(map(max, attempts.played.values()), default=0)
                table.pages.exchange(self, replace(self, highest_played=highest))
            case NoPuzzle(self.request, reason):
                table.pages.close(self)
                table.pages.open(Notice(_("No puzzle"), reason))
            case PuzzleDrawn(self.request):
                self._set_up(table, event)

    def _set_up(self, table: Table, drawn: PuzzleDrawn) -> None:
        terms, earlier = self.terms, table.choices.contests
        number = max([self.highest_played, *(contest.number for contest in earlier)]) + 1
        limit = terms.minutes * 60_000 or None
        contest = Contest(Source.CONTEST, number, drawn.tier, drawn.puzzle, limit, terms.tournament)
        table.settings.choose(contests=(*earlier, contest))
        table.pages.close_all(_Drawing, NewContest)
        _open(table, terms.doors, contest)
