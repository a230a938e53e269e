"""Today's puzzle: the standing contest, with its streaks, and moving on to the next day."""

from collections.abc import Iterable, Mapping
from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.rules.contests import Contest
from pi_app.rules.days import Days
from pi_app.rules.header import Source
from pi_app.sudoku.daily import daily, number_of, weekday
from pi_app.table.contests.clubs import Clubs
from pi_app.table.contests.doors import Doors
from pi_app.table.contests.entering import WhoPlays
from pi_app.table.contests.standings import TO_THE_STICK, ContestPage
from pi_app.table.core.menu import ROWS, Confirm, Item, Menu, Notice, NumberPad
from pi_app.table.core.people import known_names
from pi_app.table.core.questions import LossQuestion
from pi_app.table.core.state import Table
from pi_app.table.core.timers import Timer
from pi_app.table.core.words import numbered_puzzle
from pi_app.text.message import NOTHING, Message, _, joined, ngettext, plain

_WEEKDAYS = (
    *(_("Monday"), _("Tuesday"), _("Wednesday"), _("Thursday")),
    *(_("Friday"), _("Saturday"), _("Sunday")),
)
_HIGHEST_NUMBER = 99_999
_NAMES_SHOWN = 2


def open_day(table: Table, doors: Doors, number: int = 0, latest: str = "") -> None:
    """Opens today's puzzle. The standings of another day, if one is given, lie over it."""
    today = _days(table).today
    table.pages.open(Today(doors=doors, contest=_contest(today), latest=latest).asking(table))
    if number not in (0, today):
        page = ContestPage(doors=doors, contest=_contest(number), latest=latest)
        table.pages.open(page.asking(table))


def _days(table: Table) -> Days:
    """The first day is the date's, or else number 1."""
    if (days := table.choices.days) is None:
        first = 1 if table.date is None else number_of(table.date)
        days = Days(((first, first),), by_date=table.date is not None)
        table.settings.choose(days=days)
    return days


def _contest(number: int) -> Contest:
    entry = daily(number)
    return Contest(Source.DAILY, number, entry.tier, entry.puzzle)


def _in_days(streak: int) -> Message:
    return ngettext("{n} day", "{n} days", streak)


class Today(ContestPage, frozen=True, kw_only=True):
    """Today's standings. When the day changes, it shows the new one's."""

    def timers(self, table: Table) -> Iterable[Timer]:
        is_over = _days(table).today != self.contest.number
        return [Timer(table.now, partial(self._catch_up, table))] if is_over else []

    def _catch_up(self, table: Table) -> None:
        stack, above = table.pages.stack, table.pages.stack.index(self) + 1
        if stack[above:] and isinstance(stack[above], WhoPlays):  # for the day that is over
            notices = (page for page in stack[above:] if isinstance(page, Notice))
            table.pages.restack((*stack[:above], *notices))
        page = replace(self, contest=_contest(_days(table).today), latest="")
        table.pages.exchange(self, page.asking(table))

    def streaks(self, table: Table, days: Days) -> dict[str, int]:
        """Returns everyone's streak over those days, the longest first."""
        played = self.entrants(table).played
        streaks = {name: days.streak(played.get(name, frozenset())) for name in known_names(table)}
        return dict(sorted(streaks.items(), key=lambda each: -each[1]))

    def remarks(self, table: Table) -> Mapping[str, Message]:
        return {name: _in_days(n) for name, n in self.streaks(table, _days(table)).items() if n}

    def notes(self, table: Table) -> list[Message]:
        day = _("[B] moves on a day")
        if table.date is not None:
            day = _WEEKDAYS[weekday(self.contest.number)]
        played = self.entrants(table).played.get(self.latest, frozenset())
        if not self.latest or (streak := _days(table).streak(played)) < 2:
            return [day]
        return [ngettext("{n} day in a row!", "{n} days in a row!", streak), day]

    def prompt(self, table: Table) -> Message:
        return _("[#] play  [A] more")

    def act(self, table: Table, key: str) -> None:
        if key == "A":
            table.pages.open(DayMenu())
        elif key == "B" and table.date is None:
            self._ask_to_move_on(table)
        elif key == "B":
            table.refuse(table.pads.last_used, _("The next puzzle comes at midnight."))
        else:
            ContestPage.act(self, table, key)

    def _ask_to_move_on(self, table: Table) -> None:
        days = _days(table)
        tomorrow = days.next_day(by_date=False)
        kept = self.streaks(table, tomorrow)
        losers = [name for name, streak in self.streaks(table, days).items() if kept[name] < streak]
        title, move_on = _("Is it a new day?"), partial(self.change_day, days=tomorrow)
        if losers:
            more = plain(f"+{len(losers) - _NAMES_SHOWN}") if losers[_NAMES_SHOWN:] else NOTHING
            names = joined(" ", (joined(", ", losers[:_NAMES_SHOWN]), more))
            text = _("Not played today: {names}. Moving on ends their streak.", names=names)
            table.pages.open(LossQuestion(title, text, move_on))
        else:
            text = _("The table does not know the date, so you move the puzzle on.")
            table.pages.open(Confirm(title, text, move_on))

    def change_day(self, table: Table, days: Days) -> None:
        """Takes the household's word for the day, unless the date has come meanwhile."""
        if table.date is None:
            table.settings.choose(days=days)
            table.sound(Sound.JOINED)


def _today(table: Table) -> Today:
    return next(page for page in table.pages if isinstance(page, Today))


class DayMenu(Menu, frozen=True):
    """What else there is to today's puzzle."""

    title = _("Today's puzzle")

    def items(self, table: Table) -> list[Item]:
        today = _today(table)
        streaks = Streaks(today.streaks(table, _days(table)))
        before = max(1, today.contest.number - 1)
        items = [
            Item(Streaks.title, partial(table.pages.open, streaks)),
            Item(Clubs.title, lambda: table.pages.open(Clubs(today.doors))),
            Item(TO_THE_STICK, partial(today.offer_stick, table)),
        ]
        if before < today.contest.number:
            name = numbered_puzzle(Source.DAILY, before)
            items.append(Item(_("The day before"), partial(self._open, table, before), name))
        if table.date is None:
            text = _("It is the same puzzle on every table. No streak is lost.")
            pad = NumberPad(_("Go to a number"), text, _HIGHEST_NUMBER, self._go_to)
            items.append(Item(pad.title, partial(table.pages.open, pad)))
        return items

    def _open(self, table: Table, number: int) -> None:
        """It can still be played, since a clock that skips one day looks just like a night."""
        table.pages.open(
            ContestPage(doors=_today(table).doors, contest=_contest(number)).asking(table)
        )

    def _go_to(self, table: Table, number: int) -> None:
        table.pages.close(self)
        if number != (days := _days(table)).today:
            _today(table).change_day(table, days.jumped_to(number, by_date=False))


class Streaks(Menu, frozen=True):
    """Lists the days in a row on which each person has played."""

    title = _("Streaks")
    streaks: Mapping[str, int]

    def items(self, table: Table) -> list[Item]:
        return [Item(plain(name), None, _in_days(n)) for name, n in self.streaks.items() if n]

    def note(self, table: Table) -> Message:
        lines = (
            NOTHING if (rows := self.items(table)) else _("Play each day to build a streak."),
            # Translators: yesterday's puzzle can be played today. One line.
            _("Yesterday's is still open.") if _days(table).today > 1 else NOTHING,
        )
        return joined("\n", lines) if len(rows) < ROWS else NOTHING
