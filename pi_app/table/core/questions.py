"""The question that is asked before anything is lost: answered with #, or by everyone's tap."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.contract.scene import NoticeScreen, Screen, SeatsScreen, SeatTag
from pi_app.table.core.pages import Page
from pi_app.table.core.seating import people
from pi_app.table.core.state import Table
from pi_app.table.core.timers import Timer
from pi_app.table.core.words import YES_OR_NO, in_seconds, seconds_up, who
from pi_app.text.message import Message, _, plain

VOTE_MS = 10_000


class Question(Page, frozen=True):
    """Says what will be lost. It takes no yes until it has been read, and any other key is no."""

    must_be_read = True
    ignores_first_taps = True
    title: Message
    text: Message

    def means_no(self, key: str) -> bool:
        return True

    def key(self, table: Table, key: str, console: int) -> None:
        table.pages.close(self)


class LossQuestion(Question, frozen=True):
    """A question whose yes is #."""

    act: Callable[[Table], None]
    instead: Callable[[Table], None] | None = None  # on key 1: a way on that loses nothing

    def screen(self, table: Table, console: int) -> Screen:
        return NoticeScreen(title=self.title, text=self.text, prompt=YES_OR_NO)

    def means_no(self, key: str) -> bool:
        return key != "#"

    def key(self, table: Table, key: str, console: int) -> None:
        table.pages.close(self)
        if key == "#":
            self.act(table)
        elif key == "1" and self.instead is not None:
            self.instead(table)


class Vote(Question, frozen=True, kw_only=True):
    """A question to which only taps agree. Computer seats go along with the people."""

    outlasts_a_move = True
    act: Callable[[Table], None]
    until: int
    agreed: frozenset[int] = frozenset()

    def voters(self, table: Table) -> tuple[int, ...]:
        """Returns the seats that must all tap."""
        return people(table.game.header)

    def screen(self, table: Table, console: int) -> Screen:
        header = table.game.header
        return SeatsScreen(
            title=self.title,
            corner=in_seconds(seconds_up(self.until - table.now)),
            note=self.text,
            seats=tuple(
                SeatTag(seat, who(header, seat), _("yes") if yes else plain("?"), yes)
                for seat in sorted(self.voters(table))
                for yes in [seat in self.agreed]
            ),
            prompt=_("Tap to agree  [*] no"),
        )

    def timers(self, table: Table) -> Iterable[Timer]:
        return [Timer(self.until, partial(table.pages.close, self))]

    def changes_at(self, table: Table) -> int:
        return table.now + (self.until - table.now - 1) % 1000 + 1

    def tap(self, table: Table, seat: int) -> None:
        agreed = self.agreed | {seat}
        if agreed >= set(self.voters(table)):
            table.pages.close(self)
            self.act(table)
        elif seat in self.voters(table):
            table.pages.swap(replace(self, agreed=agreed))
            table.sound(Sound.JOINED)
