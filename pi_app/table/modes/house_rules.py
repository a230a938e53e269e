"""The Board Game's house rules: for everyone, and for one seat."""

from functools import partial

from msgspec.structs import replace

from pi_app.rules.handicaps import short_round_cells, with_fair_start
from pi_app.rules.header import Header
from pi_app.rules.rounds import as_match
from pi_app.table.core.menu import Item, Menu, after
from pi_app.table.core.state import Table
from pi_app.table.core.words import in_seconds, yes_no
from pi_app.table.modes.shape_choice import chosen_shape
from pi_app.text.message import NOTHING, Message, _, pgettext, plain

TURN_SECONDS = (15, 30, 45, 60, 90, 120)
_POINTS = (1, 1.25, 1.5, 2)


class HouseRules(Menu, frozen=True):
    title = _("House rules")

    def items(self, table: Table) -> list[Item]:
        chosen = table.choices
        fails = chosen.failed_challenges
        return [
            Item(
                pgettext("length", "Turn"),
                lambda: table.settings.choose(
                    turn_seconds=after(chosen.turn_seconds, TURN_SECONDS)
                ),
                in_seconds(chosen.turn_seconds),
            ),
            Item(
                _("Failed challenges"),
                lambda: table.settings.choose(failed_challenges=after(fails, (1, 3, 5, None))),
                pgettext("how many", "any") if fails is None else plain(fails),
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
    return plain(f"×{points:g}")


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
        turn_ms=tuple(1000 * (sitter.turn_seconds or chosen.turn_seconds) for sitter in party),
        failed_challenges=chosen.failed_challenges,
        many_numbers=chosen.many_numbers,
        instant_referee=chosen.instant_referee,
        points=points if set(points) != {1} else (),
        helped=tuple(sitter.seat for sitter in party if sitter.helped),
        short_round=chosen.short_round,
    )
    header = with_fair_start(header) if chosen.fair_start else header
    return as_match(header) if chosen.match else header
