"""The Board Game's house rules: for everyone, and for one seat."""

from functools import partial

from msgspec.structs import replace

from pi_app.rules.handicaps import short_round_cells, with_fair_start
from pi_app.rules.header import Header
from pi_app.rules.rounds import as_match
from pi_app.rules.turns import turn_length
from pi_app.table.core.menu import Item, Menu, after
from pi_app.table.core.party import SHORTEST_TURN, Sitter
from pi_app.table.core.settings import ChoiceChanges, Choices
from pi_app.table.core.state import Table
from pi_app.table.core.words import in_seconds, yes_no
from pi_app.table.modes.choosing import pick
from pi_app.table.modes.shape_choice import chosen_shape
from pi_app.text.message import NOTHING, Message, _, joined, pgettext, plain
from pi_app.text.phrases import decimal

_TURN_SECONDS = (SHORTEST_TURN, 30, 45, 60, 90, 120)
_POINTS = (1, 1.25, 1.5, 2)
_RULEBOOK = ChoiceChanges(
    turn_seconds=30,
    failed_challenges=3,
    many_numbers=False,
    instant_referee=False,
    match=False,
    short_round=False,
    fair_start=False,
)
_FAMILY = _RULEBOOK | ChoiceChanges(turn_seconds=60, failed_challenges=5, fair_start=True)
_QUICK = _RULEBOOK | ChoiceChanges(turn_seconds=SHORTEST_TURN, short_round=True, fair_start=True)
_PRESETS = (
    # Translators: these three are sets of house rules, each with what marks it out.
    (pgettext("house rules", "Rulebook"), _RULEBOOK, in_seconds(30)),
    (pgettext("house rules", "Family"), _FAMILY, _("60 s, fair start")),
    (pgettext("house rules", "Quick"), _QUICK, _("15 s, short round")),
)


def preset_name(chosen: Choices) -> Message:
    """Returns the name of the preset that these house rules match, or says that none does."""
    same = (name for name, rules, _words in _PRESETS if replace(chosen, **rules) == chosen)
    return next(same, pgettext("house rules", "Our own"))


class Presets(Menu, frozen=True):
    """Sets all seven house rules with one key, or leads to them one by one."""

    title = _("House rules")

    def items(self, table: Table) -> list[Item]:
        return [
            *(Item(name, partial(pick, table, **rules), words) for name, rules, words in _PRESETS),
            Item(_("Rule by rule"), lambda: table.pages.swap(HouseRules())),
        ]


def failed_words(allowed: int | None) -> Message:
    """Returns how many challenges a seat may fail."""
    return pgettext("how many", "any") if allowed is None else plain(allowed)


def turn_words(seconds: int) -> Message:
    """Returns a turn's length, where 0 is untimed."""
    return in_seconds(seconds) if seconds else _("untimed")


def turn_item(table: Table, sitter: Sitter) -> Item:
    """Returns the row that steps through one seat's turn lengths. A person's may be untimed."""
    everyones = table.choices.turn_seconds
    seconds = sitter.turn_seconds(everyones)
    lengths = sorted({*_TURN_SECONDS, 2 * everyones})
    longer = [each for each in lengths if 0 < seconds < each]
    if seconds and not longer and not sitter.level:
        changed = replace(sitter, untimed=True, extra_seconds=0)
    else:
        changed = replace(sitter, untimed=False, extra_seconds=(longer or lengths)[0] - everyones)
    return Item(pgettext("length", "Turn"), partial(table.party.sit, changed), turn_words(seconds))


class HouseRules(Menu, frozen=True):
    title = _("House rules")

    def items(self, table: Table) -> list[Item]:
        chosen = table.choices
        fails = chosen.failed_challenges
        return [
            Item(
                pgettext("length", "Turn"),
                lambda: table.settings.choose(
                    turn_seconds=after(chosen.turn_seconds, _TURN_SECONDS)
                ),
                in_seconds(chosen.turn_seconds),
            ),
            Item(
                _("Failed challenges"),
                lambda: table.settings.choose(failed_challenges=after(fails, (1, 3, 5, None))),
                failed_words(fails),
            ),
            Item(
                _("Numbers a turn"),
                lambda: table.settings.choose(many_numbers=not chosen.many_numbers),
                _("many") if chosen.many_numbers else _("one"),
            ),
            Item(
                _("Instant referee"),
                lambda: table.settings.choose(instant_referee=not chosen.instant_referee),
                yes_no(chosen.instant_referee),
            ),
            Item(
                _("Match: all start once"),
                lambda: table.settings.choose(match=not chosen.match),
                yes_no(chosen.match),
            ),
            Item(
                _("Short round"),
                partial(_toggle_short_round, table),
                yes_no(chosen.short_round),
            ),
            Item(
                # Translators: a head start for each later seat.
                _("Fair start"),
                lambda: table.settings.choose(fair_start=not chosen.fair_start),
                yes_no(chosen.fair_start),
            ),
        ]

    def note(self, table: Table) -> Message:
        """The two rules whose names do not explain them are on the leaf that has room for it."""
        cells = short_round_cells(len(table.party.sitters), chosen_shape(table).size)
        # Translators: explains "Short round" and "Fair start", in three lines.
        words = _(
            "Short: only {cells} cells.\nFair: later players start with a few points.", cells=cells
        )
        return words if self._leaf(self.items(table))[1] else NOTHING


def _toggle_short_round(table: Table) -> None:
    """Without Fair start, the first seat wins three short rounds in four."""
    short = not table.choices.short_round
    table.settings.choose(short_round=short, fair_start=short or table.choices.fair_start)


def times(points: float) -> Message:
    """Returns a multiplier such as ×1.5."""
    whole, _point, fraction = f"{points:g}".partition(".")
    return joined("", ("×", decimal(whole, fraction)))


class Handicap(Menu, frozen=True):
    title = _("Handicap")
    seat: int

    def items(self, table: Table) -> list[Item]:
        sitter = next(sitter for sitter in table.party.sitters if sitter.seat == self.seat)
        more = replace(sitter, points=after(sitter.points, _POINTS))
        other = replace(sitter, helped=not sitter.helped)
        return [
            Item(_("Points"), partial(table.party.sit, more), times(sitter.points)),
            Item(_("Helper"), partial(table.party.sit, other), yes_no(sitter.helped)),
        ]

    def note(self, table: Table) -> Message:
        return _("With the helper, [B] lights a box to look in.")


def with_house_rules(table: Table, header: Header) -> Header:
    """Returns the header with the house rules, and each seat's handicap."""
    chosen, party = table.choices, table.party.sitters
    points = tuple(sitter.points for sitter in party)
    header = replace(
        header,
        turn_ms=tuple(1000 * sitter.turn_seconds(chosen.turn_seconds) for sitter in party),
        failed_challenges=chosen.failed_challenges,
        many_numbers=chosen.many_numbers,
        instant_referee=chosen.instant_referee,
        points=points if set(points) != {1} else (),
        helped=tuple(sitter.seat for sitter in party if sitter.helped),
        short_round=chosen.short_round,
    )
    header = with_fair_start(header) if chosen.fair_start else header
    return as_match(header) if chosen.match else header


def _house_turn_seconds(table: Table, header: Header) -> int:
    """A header has only each seat's own turn, and the house rule may have changed since."""
    without_extras = {
        length // 1000 - table.settings.profile(header.name_of(seat)).extra_seconds
        for seat in header.seats
        if (length := turn_length(header, seat))
    }
    today = table.choices.turn_seconds
    return today if today in without_extras else min(without_extras, default=today)


def sitter_in(table: Table, header: Header, seat: int) -> Sitter:
    """Returns the person at that seat of a Board Game, with the handicap that it gives them."""
    length = turn_length(header, seat)
    return Sitter(
        seat,
        header.name_of(seat),
        extra_seconds=length // 1000 - _house_turn_seconds(table, header) if length else 0,
        untimed=not length,
        points=header.points_of(seat),
        helped=seat in header.helped,
    )


def with_handicap_of(table: Table, header: Header, sitter: Sitter) -> Header:
    """Returns the header with that person's turn, points and helper at their seat."""
    turns = {seat: turn_length(header, seat) or 0 for seat in header.seats}
    turns[sitter.seat] = 1000 * sitter.turn_seconds(_house_turn_seconds(table, header))
    points = {seat: header.points_of(seat) for seat in header.seats} | {sitter.seat: sitter.points}
    others = tuple(seat for seat in header.helped if seat != sitter.seat)
    return replace(
        header,
        turn_ms=tuple(turns.values()),
        points=tuple(points.values()) if set(points.values()) != {1} else (),
        helped=(*others, sitter.seat) if sitter.helped else others,
    )
