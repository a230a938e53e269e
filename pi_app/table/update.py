"""How an event changes the table, and when the table next needs one."""

from collections.abc import Iterator
from operator import attrgetter

from pi_app.contract import events as on
from pi_app.contract.contests import DateChanged
from pi_app.contract.effects import Effect, SaveSetting
from pi_app.contract.memory import PracticeFound, StorageNotice
from pi_app.contract.stick import StickEvent
from pi_app.contract.usb import KeypadOffered, KeypadTypedOn, UsbChanged
from pi_app.table import asking, faults, idle, presses
from pi_app.table.contests.dates import follow_date, take_date
from pi_app.table.core.games import Sitting
from pi_app.table.core.menu import Notice
from pi_app.table.core.restoring import Restoring
from pi_app.table.core.seating import is_inked
from pi_app.table.core.state import Table
from pi_app.table.core.timers import Timer
from pi_app.table.game import computers, moving
from pi_app.table.game.pen_tasks import note_ink, open_pen_task
from pi_app.table.languages import offer_speech
from pi_app.table.menus.key_in import keep_draft
from pi_app.table.menus.options import Options
from pi_app.table.menus.results import open_results
from pi_app.table.menus.terms import keep_terms
from pi_app.table.play.hints import find_hint_again, take_hint
from pi_app.table.play.page import Play
from pi_app.table.power_on import CONSOLE_SETTING, recall_memory
from pi_app.table.renaming import follow_ledger
from pi_app.table.showing import redraws
from pi_app.table.speech.rule import speak_news
from pi_app.table.stick import offer
from pi_app.table.stick_news import choose_added, hear_stick, restored
from pi_app.table.usb.keypads import change_keypads, leave_to_typist, offer_keypad
from pi_app.table.usb.overlay import change_overlay
from pi_app.text.message import _


class _PassingNotice(Notice, frozen=True):
    """Storage's next notice takes its place."""


def update(table: Table, event: on.Event, now: int) -> list[Effect]:
    """Changes the table for an event that arrives at `now`, and returns what it asks for."""
    if isinstance(event, on.Press):
        asking.hurry_d(table, event)
        # A press counts from when it was made, though never from before what has been ruled on.
        _pass_time(table, min(event.at, now))
        presses.take_press(table, event)
    else:
        _pass_time(table, now)
        _take_news(table, event)
    _settle(table)
    _keep(table)
    speak_news(table)
    return table.outbox.take()


def next_wake(table: Table) -> int | None:
    """Returns when the table next acts or looks different by itself, which may be at once."""
    return min((*(timer.at for timer in _timers(table)), *redraws(table)), default=None)


def _timers(table: Table) -> Iterator[Timer]:
    """The one list of what will happen by itself. Of two at one time, the first goes first."""
    yield from moving.timers(table)
    for page in table.pages:
        yield from page.timers(table)
    yield from table.pads.timers()
    yield from computers.timers(table)
    yield from presses.timers(table)
    yield from asking.timers(table)
    yield from idle.timers(table)
    yield from offer.timers(table)
    yield from table.games.timers()


def _pass_time(table: Table, until: int) -> None:
    """Goes from one timer to the next, since each may change the others or stop the clocks."""
    until = max(until, table.now)
    while due := [timer for timer in _timers(table) if timer.at <= until]:
        at, action = min(due, key=attrgetter("at"))
        page = table.page
        if at > table.now:
            _move_clock(table, at)  # which may end the turn, and with it this timer
        else:
            action()
        _settle(table)
        if table.page is not page:
            table.slips.note_page_gone()
    _move_clock(table, until)


def _move_clock(table: Table, to: int) -> None:
    table.clock.now = to
    moving.run_clock(table)


def _settle(table: Table) -> None:
    """Does what follows from the game and the pages as they now stand."""
    if table.games.current is None:
        return
    if not table.games.is_unfinished and any(isinstance(page, Play) for page in table.pages):
        table.clock.idle_since = table.now
        open_results(table)
    faults.pause_if_short_of_consoles(table)
    sitting = table.sitting
    if sitting.cells_to_ink and isinstance(table.page, Play) and is_inked(table):
        open_pen_task(table, _("Pens out"))
    if sitting.hint is not None and not sitting.hint.request:
        find_hint_again(table, sitting.hint.page)
    moving.start_or_stop_clock(table)
    computers.consult(table)
    computers.hurry(table)


def _keep(table: Table) -> None:
    """Saves whatever else a power cut must not lose."""
    follow_ledger(table)
    table.games.save_notes()
    table.games.make_room(table.choices.to_discard)
    note_ink(table)
    keep_draft(table)
    choose_added(table)
    if isinstance(table.page, Options):
        keep_terms(table)


def _take_news(table: Table, event: on.Event) -> None:
    match event:
        case on.Saved(serial):
            table.games.saved(serial)
        case on.SaveFailed(_, reason):
            table.games.save_failed(reason)
        case PracticeFound():
            table.games.take_practice(event)
        case StorageNotice(text, is_passing):
            table.pages.close_all(_PassingNotice)
            table.pages.open((_PassingNotice if is_passing else Notice)(_("Please note"), text))
        case on.GamesRecalled(games):
            table.games.recall_waiting(games)
        case on.Restored(memory):
            waits = [page for page in table.pages if isinstance(page, Restoring)]
            recall_memory(table, memory, wiped=True)
            follow_date(table, jumped=True)
            # A notice, as of a damaged backup, must not lie under news that all is well.
            restored(table, None if memory.notice or not waits else waits[0])
        case DateChanged():
            take_date(table, event)
        case on.LedgerChanged():
            table.next_ledger = event
        case on.PartLost(part, fix):
            faults.part_lost(table, part, fix)
        case on.PartFound(part):
            faults.part_found(table, part)
        case on.SpeakerFound():
            offer_speech(table)
        case on.ConsoleSeated(uid, seat):
            table.outbox.ask(SaveSetting(CONSOLE_SETTING + uid, str(seat)))
        case UsbChanged():
            change_keypads(table, event)
            change_overlay(table, event.overlay)
        case KeypadOffered(keypad):
            idle.wake(table)
            offer_keypad(table, keypad)
        case KeypadTypedOn(keypad):
            leave_to_typist(table, keypad)
        case on.HintReady():
            take_hint(table, event)
        case on.MoveChosen():
            computers.take_answer(table, event)
        case on.GameResumed(game):
            table.games.put_aside()
            table.games.current = Sitting(key=table.games.new_key(), game=game, set_up=True)
            table.games.save()
            table.slips.begin_turn()
            table.pages.go_home(Play())
            table.clock.idle_since = table.now
        case on.ShutDownRefused():
            text = _("Only a table installed as a service can shut its Pi down.")
            table.pages.go_home(Notice(_("Cannot shut down"), text))
        case on.Stopping():
            table.games.save_clock()
        case on.Tick():
            pass
        case _ if isinstance(event, StickEvent):
            hear_stick(table, event)
        case _:  # an answer, for whichever page asked
            for page in table.pages:
                page.hear(table, event)
