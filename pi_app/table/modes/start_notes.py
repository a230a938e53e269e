"""What the start screen says beside a game's introduction: practice, laws, rules, handicaps."""

from collections.abc import Iterator

from pi_app.contract.credit import in_practice, sets_times
from pi_app.rules.header import Header
from pi_app.rules.rulebook import rulebook_of
from pi_app.sudoku.laws import unusual_laws
from pi_app.table.core.settings import Choices
from pi_app.table.core.words import in_seconds, who
from pi_app.table.modes.house_rules import times, turn_words
from pi_app.text.message import NOTHING, Message, _, joined, ngettext, pgettext

_LINES = 4  # of a page
_HANDICAP_LINES = 2  # that a long name and its handicap may take


def start_pages(header: Header, introduction: Message) -> list[Message]:
    """Returns the texts that take turns on the start screen, the most pressing first."""
    shape = joined("\n", (law for _cells, law in unusual_laws(header.geometry)))
    if rulebook_of(header.mode).rated:
        notes = (_practice_note(header), _second_try_note(header), shape)
        return [*filter(None, notes), introduction]
    rules = [*filter(None, [shape]), *_in_pages(header)]
    return [introduction, *rules] if header.totals else [*rules, introduction]


def _practice_note(header: Header) -> Message:
    if not (seats := in_practice(header)):
        return NOTHING
    if seats[1:]:
        return _("Practice for those who know this puzzle: no points or best time.")
    name = who(header, seats[0])
    return _("Practice: {name} knows this puzzle. No points or best time.", name=name)


def _second_try_note(header: Header) -> Message:
    seats = [seat for seat in header.seats if seat in header.second_try]
    if not seats or not sets_times(header):
        return NOTHING
    if seats[1:]:
        return _("No best time for those who have begun this puzzle before.")
    return _("{name} has begun this puzzle before: no best time.", name=who(header, seats[0]))


def _in_pages(header: Header) -> Iterator[Message]:
    page: list[Message] = []
    room = _LINES
    handicaps = [(each, _HANDICAP_LINES) for each in _handicaps(header)]
    for words, lines in (*handicaps, *((each, 1) for each in _house_rules(header) if each)):
        if lines > room:
            yield joined("\n", page)
            page, room = [], _LINES
        page.append(words)
        room -= lines
    if page:
        yield joined("\n", page)


def _common_turn_ms(header: Header) -> int:
    """The shortest, so that every other is shown as someone's own."""
    return min(filter(None, header.turn_ms), default=1000 * Choices().turn_seconds)


def _handicaps(header: Header) -> Iterator[Message]:
    turns = dict(zip(header.seats, header.turn_ms, strict=False))
    common = _common_turn_ms(header)
    for seat in sorted(header.seats):
        turn, points = turns.get(seat, common), header.points_of(seat)
        own = (
            times(points) if points != 1 else NOTHING,
            _("helper") if seat in header.helped else NOTHING,
            turn_words(turn // 1000) if turn != common else NOTHING,
        )
        if any(own):
            yield joined(": ", (who(header, seat), joined(", ", own)))


def _house_rules(header: Header) -> Iterator[Message]:
    usual, seconds = Choices(), _common_turn_ms(header) // 1000
    if seconds != usual.turn_seconds:
        yield joined(" ", (pgettext("length", "Turn"), in_seconds(seconds)))
    if (allowed := header.failed_challenges) is None:
        yield _("Unlimited challenges")
    elif allowed != usual.failed_challenges:
        yield ngettext("{n} challenge may fail", "{n} challenges may fail", allowed)
    if header.many_numbers:
        yield joined(" ", (_("Numbers a turn"), _("many")))
    if header.instant_referee:
        yield _("Instant referee")
    if header.rounds and not header.totals:
        yield _("Match: all start once")
    if header.short_round:
        yield _("Short round")
    if header.fair_start:
        yield _("Fair start")
