"""The pause, which hides the digits, and its menu."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from pi_app.contract.events import MAIN
from pi_app.contract.scene import GridScene, NoticeScreen, Screen
from pi_app.rules.moves import TABLE, Action
from pi_app.rules.trial import is_attempt, may_hint
from pi_app.table.core.looks import game_scene, hidden_looks
from pi_app.table.core.menu import Item, Menu
from pi_app.table.core.questions import VOTE_MS, Question, Vote
from pi_app.table.core.seating import is_private, is_racing, people, seat_at
from pi_app.table.core.state import Table
from pi_app.table.core.timers import Timer
from pi_app.table.core.words import players_words, who
from pi_app.table.game.correcting import may_correct
from pi_app.table.game.moving import make_move
from pi_app.table.play.correction import open_correction
from pi_app.table.play.page import Play
from pi_app.table.play.tools import Tools
from pi_app.table.play.typing import has_typed
from pi_app.table.settings import SettingsMenu
from pi_app.text.message import NOTHING, Message, _, ngettext

# What everyone may agree to, as a menu's row and as a question.
_MOTIONS = {
    Action.REWIND: (_("Rewind"), _("Rewind?")),
    Action.RESTART: (_("Restart"), _("Restart?")),
    Action.GIVE_UP: (_("Give up"), _("Give up?")),
}


class Pause(Menu, frozen=True):
    why: Message = _("Paused")

    def heading(self, table: Table) -> Message:
        return self.why

    def prompt(self, table: Table) -> Message:
        return _("[#] carry on: {players}", players=players_words(table.game.header))

    def items(self, table: Table) -> list[Item]:
        # Alone, starting again needs no vote, and is among the tools.
        motions = (Action.GIVE_UP,) if table.rules.is_solo else filter(table.rules.allows, _MOTIONS)
        items = [Item(_MOTIONS[action][0], partial(_propose, table, action)) for action in motions]
        if table.rules.allows(Action.RESIGN):
            items.append(Item(_("Resign"), lambda: table.pages.open(_resign_question(table))))
        items += [
            Item(_("Settings"), lambda: table.pages.open(SettingsMenu())),
            Item(_("Leave it for now"), table.pages.go_home),
        ]
        if table.rules.is_solo and Tools().items(table):
            tools = _("Tools: check, redo…") if may_hint(table.game) else _("Tools")
            items.append(Item(tools, lambda: table.pages.open(Tools())))
        if may_correct(table.game):
            items.append(Item(_("Correct the puzzle"), partial(open_correction, table)))
        return items

    def go_on(self, table: Table) -> None:
        table.pages.back()

    def grid(self, table: Table) -> GridScene:
        return game_scene(table, hidden_looks(table))


def _propose(table: Table, action: Action) -> None:
    table.pages.open(
        Vote(
            title=_MOTIONS[action][1],
            text=_effect(table, action),
            act=partial(_carry_out, seat=TABLE, action=action),
            until=table.now + VOTE_MS,
        )
    )


def _effect(table: Table, action: Action) -> Message:
    """How much a rewind wipes would tell which number is wrong."""
    if action is Action.REWIND:
        return _("Wipes from the first mistake")
    if action is Action.RESTART:
        return ngettext("Wipes {n} number", "Wipes all {n} numbers", len(table.game.numbers))
    return _("There is no second attempt") if is_attempt(table.game.header) else _("Ends the game")


def _carry_out(table: Table, seat: int, action: Action) -> None:
    """Leaves the pause, unless the rules refuse."""
    paused = table.pages.stack
    if isinstance(table.page, Pause):
        table.pages.back()
    if not make_move(table, table.pads.of_seat(seat), seat, action):
        table.pages.restack(paused)


class Resign(Question, frozen=True, kw_only=True):
    """One duellist's own decision, so one tap carries it."""

    outlasts_a_move = True
    until: int
    asker: int | None  # the keypad that asked, while the others race on

    def covers(self, console: int) -> bool:
        return self.asker in (None, console)

    def runs_clock(self) -> bool:
        return self.asker is not None

    def timers(self, table: Table) -> Iterable[Timer]:
        return [Timer(self.until, partial(table.pages.close, self))]

    def screen(self, table: Table, console: int) -> Screen:
        return NoticeScreen(title=self.title, text=self.text, prompt=_("Tap to resign  [*] no"))

    def tap(self, table: Table, seat: int) -> None:
        if self.asker is not None and seat != seat_at(table, self.asker):
            Play().tap(table, seat)
        elif seat in people(table.game.header):
            table.pages.close(self)
            _carry_out(table, seat, Action.RESIGN)


def _resign_question(table: Table, asker: int | None = None) -> Resign:
    text = _("Whoever taps is out. The others race on.")
    if asker is not None and (seat := seat_at(table, asker)):
        name = who(table.game.header, seat)
        text = _("If {name} taps, that seat is out. The others race on.", name=name)
    return Resign(
        _("Resign?"),
        text,
        until=table.now + VOTE_MS,
        asker=asker,
    )


class PauseVote(Vote, frozen=True, kw_only=True):
    """A pause in a Duel needs everyone who is still racing, and they race on meanwhile."""

    must_be_read = False  # a pause loses nothing
    ignores_first_taps = False
    outlasts_a_move = False
    asker: int

    def voters(self, table: Table) -> tuple[int, ...]:
        return tuple(seat for seat in people(table.game.header) if is_racing(table.game, seat))

    def covers(self, console: int) -> bool:
        return console == self.asker

    def aside(self, console: int) -> Message:
        return NOTHING if console in (self.asker, *self.agreed) else _("Tap to pause")

    def runs_clock(self) -> bool:
        return True

    def screen(self, table: Table, console: int) -> Screen:
        racer = seat_at(table, console)
        prompt = _("All tap  [0] resign  [*] no") if racer else _("All tap  [*] no")
        return replace(Vote.screen(self, table, console), prompt=prompt)

    def tap(self, table: Table, seat: int) -> None:
        if has_typed(table, seat) and table.pads.of_seat(seat) != self.asker:
            Play().tap(table, seat)
        else:
            Vote.tap(self, table, seat)

    def key(self, table: Table, key: str, console: int) -> None:
        if key == "0" and seat_at(table, console):
            table.pages.back()
            table.pages.open(_resign_question(table, console))
        elif key != "D":  # which may be a second press of the D that asked
            Vote.key(self, table, key, console)


def ask_for_pause(table: Table, console: int) -> None:
    """Pauses, or in a Duel between people asks the others to agree to it."""
    if not is_private(table.game):
        table.pages.open(Pause())
    elif not isinstance(table.page, PauseVote | Resign):
        table.pages.open(
            PauseVote(
                title=_("Pause?"),
                text=NOTHING,
                act=lambda table: table.pages.open(Pause()),
                until=table.now + VOTE_MS,
                asker=console,
            )
        )
    # Pressing D at one's own console is agreeing.
    if console != MAIN and isinstance(table.page, PauseVote) and seat_at(table, console):
        Vote.tap(table.page, table, console)
