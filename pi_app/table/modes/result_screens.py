"""The screens from which the modes make up their results."""

from collections.abc import Iterable
from math import isclose

from pi_app.contract.credit import in_practice, stars_earned, title_points
from pi_app.contract.scene import ListScreen, NoticeScreen, Row, Screen
from pi_app.rules.board import right_sum
from pi_app.rules.game import End, Game
from pi_app.rules.header import TrialResult
from pi_app.rules.knowing import is_small
from pi_app.rules.rulebook import rules_of
from pi_app.rules.scoring import itemise, score, scores
from pi_app.table.core.words import clock_text, error_count, who
from pi_app.table.modes.house_rules import times
from pi_app.text.message import NOTHING, Message, _, joined, ngettext, plain, said_as
from pi_app.text.phrases import decimal

_ENDS = {
    End.FILLED: _("The grid is full"),
    End.STALEMATE: _("Nobody can go on"),
    End.TIME: _("Time is up"),
    End.GIVEN_UP: _("Given up"),
    End.SOLVED: _("Solved!"),
    End.DEADLOCK: _("Deadlock"),
}


def ending(game: Game, text: Message, corner: Message = NOTHING) -> Screen:
    """Returns the first screen of the results, whose title says why the game ended."""
    assert game.outcome is not None
    return NoticeScreen(title=_ENDS[game.outcome.end], corner=corner, text=text)


def clock_among(ms: int, others: Iterable[int]) -> Message:
    """Returns a time, with as many decimals as tell it from every other that differs.

    >>> [clock_among(61_250, others) for others in ([62_000], [61_900], [61_280], [61_250])]
    ['1:01', '1:01.2', '1:01.25', '1:01']
    """
    rivals = set(others) - {ms}
    for decimals, unit in enumerate((1000, 100, 10, 1)):
        if all(other // unit != ms // unit for other in rivals):
            fraction = f"{ms % 1000:03}"[:decimals]
            break
    return decimal(clock_text(ms // 1000), fraction)


def _working(game: Game, seat: int) -> Message:
    """Shows how a Board Game's score came from its numbers: 28×1.5+4=46, or 31×1.5≈46."""
    header, points, numbers = game.header, score(game, seat), right_sum(game, seat)
    factor, head_start = header.points_of(seat), header.head_start_of(seat)
    steps = joined("", (times(factor) if factor != 1 else "", f"+{head_start}" * bool(head_start)))
    if not steps:
        return plain(points)
    working = joined("", (plain(numbers), steps))
    if isclose(numbers * factor + head_start, points):
        return joined("=", (working, plain(points)))
    said = _("{working} is {points}, rounded down", working=working, points=points)
    return said_as(joined("≈", (working, plain(points))), said)


def go_words(go: TrialResult, goes: Iterable[TrialResult]) -> Message:
    """Returns how one of those goes ended: its time or its right tiles, and any errors."""
    result = ngettext("{n} right", "{n} right", go.right)
    if go.solved_in is not None:
        times = (other.solved_in for other in goes if other.solved_in is not None)
        result = clock_among(go.solved_in, times)
    return joined(", ", (result, error_count(go.errors) if go.errors else NOTHING))


def winner_title(names: list[Message]) -> Message:
    """Returns a title that names the winner, a tie, or nobody."""
    if names[1:]:
        return _("A tie!")
    return _("{name} wins!", name=names[0]) if names else _("Nobody wins")


def scoreboard(game: Game) -> Screen:
    """Returns every seat's score, winners first, with the totals of any earlier rounds."""
    assert game.outcome is not None
    header, winners, points = game.header, game.outcome.winners, scores(game)
    earlier = dict(zip(header.seats, header.totals, strict=False))
    ranked = sorted(header.seats, key=lambda seat: (seat not in winners, -points[seat], seat))

    def value(seat: int) -> Message:
        in_all = f" ({earlier[seat] + points[seat]})" if earlier else ""
        return joined("", (_working(game, seat), in_all))

    title = winner_title([who(header, seat) for seat in winners])
    if (earlier or header.rounds) and len(winners) == 1:
        title = _("{name} wins the round", name=who(header, winners[0]))
    return ListScreen(
        title=title,
        note=_("(All rounds in brackets)") if earlier else NOTHING,
        rows=tuple(
            Row(who(header, seat), value(seat), strong=seat in winners, may_shorten=True)
            for seat in ranked
        ),
    )


def itemised(game: Game, seat: int, title: Message | None = None) -> Screen:
    """Returns the screen that shows how a seat's score was made."""
    lines = itemise(game, seat)
    total = Row(_("Total"), plain(sum(points for _label, points in lines)), strong=True)
    rows = (Row(label, plain(f"{points:+}" if points else 0)) for label, points in lines)
    title = title or _("{name}'s score", name=who(game.header, seat))
    return ListScreen(title=title, rows=(*rows, total, *_to_the_ledger(game, seat)))


def _to_the_ledger(game: Game, seat: int) -> tuple[Row, ...]:
    """Guests are not ranked. A team's score is each named member's."""
    named = game.header.name_of(seat) if rules_of(game).private_grids else any(game.header.names)
    if not named:
        return ()
    if is_small(game.header.geometry):
        return (Row(_("Stars"), plain(f"{stars_earned(game, seat):+}")),)
    if len(game.sheets) < 2 and in_practice(game.header):
        return _to_a_team_in_practice(game)
    return (_gain(game, seat),)


def _to_a_team_in_practice(game: Game) -> tuple[Row, ...]:
    """Those of a team to whom the puzzle was new still get its points."""
    header = game.header
    fresh = [seat for seat in header.seats if header.name_of(seat) and seat not in header.practice]
    if not fresh:
        return (_gain(game, in_practice(header)[0]),)
    label = _("Ledger: {players}", players=joined(", ", (who(header, seat) for seat in fresh)))
    return (Row(label, plain(title_points(game, fresh[0])), may_shorten=True),)


def _gain(game: Game, seat: int) -> Row:
    label = _("Hinted: ledger gets") if game.sheet(seat).hints else _("The ledger gets")
    if seat in game.header.practice:
        label = _("Practice: ledger gets")
    return Row(label, plain(title_points(game, seat)))
