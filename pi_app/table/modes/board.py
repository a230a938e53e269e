"""The Board Game at the table."""

from functools import partial

from msgspec.structs import replace

from pi_app.contract.scene import ListScreen, Row, Screen, SeatTag, TurnScreen
from pi_app.rules.game import End, Game
from pi_app.rules.header import Header
from pi_app.rules.rounds import match_winners, next_round, standings
from pi_app.rules.scoring import scores
from pi_app.rules.tiles import wrong_cells
from pi_app.rules.turns import running_turn
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import NO_CELL
from pi_app.sudoku.shape import Shape
from pi_app.sudoku.words import tier_name
from pi_app.table.core.clocks import clock_of
from pi_app.table.core.menu import Item, after
from pi_app.table.core.party import Sitter
from pi_app.table.core.seating import shown_seat
from pi_app.table.core.state import Table
from pi_app.table.core.words import in_minutes, in_seconds, minutes_up, seconds_up, turn_of, who
from pi_app.table.modes.choosing import PlayingTime, playing_time_item
from pi_app.table.modes.house_rules import (
    Handicap,
    Presets,
    preset_name,
    times,
    turn_item,
    with_house_rules,
)
from pi_app.table.modes.result_screens import ending, scoreboard
from pi_app.table.modes.shape_choice import (
    CARD_TIERS,
    ShapeChoice,
    chosen_shape,
    remember_shape,
    tier_within,
)
from pi_app.table.modes.table_mode import TableMode
from pi_app.text.message import NOTHING, Message, _, joined, ngettext, pgettext, plain
from pi_app.text.phrases import cell_words


class Board(TableMode):
    name = _("Board Game")
    introduction = _(
        "A right number scores its value. Hold your button to challenge a wrong one.\n"
        "Who taps now goes first."
    )
    timers = (10, 20, 30)

    def options(self, table: Table) -> list[Item]:
        chosen = table.choices
        shape = chosen_shape(table)
        return [
            playing_time_item(
                chosen.board_minutes,
                lambda: table.pages.open(PlayingTime("board_minutes", self.timers)),
            ),
            _level_item(table, shape),
            Item(_("House rules"), lambda: table.pages.open(Presets()), preset_name(chosen)),
            Item(_("Puzzle"), lambda: table.pages.open(ShapeChoice(_take_shape)), shape.title),
        ]

    def seat_options(self, table: Table, sitter: Sitter) -> list[Item]:
        return [turn_item(table, sitter)]

    def handicap(self, table: Table, sitter: Sitter) -> list[Item]:
        given = (
            times(sitter.points) if sitter.points != 1 else NOTHING,
            _("helper") if sitter.helped else NOTHING,
        )
        menu = Handicap(sitter.seat)
        return [
            Item(
                menu.title,
                partial(table.pages.open, menu),
                joined(", ", given) or pgettext("handicap", "none"),
            )
        ]

    def agree(self, table: Table, header: Header) -> Header:
        timed = replace(header, playing_ms=table.choices.board_minutes * 60_000 or None)
        return with_house_rules(table, timed)

    def screen(self, table: Table, console: int, prompt: Message) -> Screen:
        game, entry = table.game, table.pads[console].entry
        header, mover = game.header, running_turn(game).seat
        clock, sand = clock_of(game)
        digit, cell = max(entry.digit, 0), entry.cell
        if not entry.begun and game.numbers:
            digit, cell = game.numbers[-1].digit, game.numbers[-1].cell
        points = scores(game)
        return TurnScreen(
            title=turn_of(header, mover),
            corner=_playing_time_left(game),
            clock=clock,
            sand=sand,
            scores=tuple(
                SeatTag(seat, who(header, seat), plain(points[seat]), seat == mover)
                for seat in sorted(header.seats)
            ),
            digit=digit,
            caption=NOTHING if cell == NO_CELL else cell_words(cell),
            prompt=prompt,
        )

    def results(self, game: Game) -> list[Screen]:
        assert game.outcome is not None
        stalled = game.outcome.end is End.STALEMATE
        why = _("Three empty turns each.") if stalled else NOTHING
        screens = [ending(game, joined("\n", (why, _reveal(game)))), scoreboard(game)]
        return [*screens, _match_board(game)] if game.header.rounds else screens

    def celebrated(self, game: Game, leaf: int) -> tuple[int, ...]:
        assert game.outcome is not None
        return ((), game.outcome.winners, match_winners(game))[leaf]

    def winner(self, game: Game, leaf: int, seat: int) -> tuple[Message, Message]:
        points = standings(game) if leaf == 2 else scores(game)
        return who(game.header, seat), plain(points[seat])

    def rematch(self, game: Game) -> Header:
        return next_round(game)


def _level_item(table: Table, shape: Shape) -> Item:
    """The cards are classic grids. Another shape has fresh puzzles, of the cards' tiers."""
    label, level = _("Cards") if shape == CLASSIC.kind else _("Tier"), table.choices.card_level
    tiers = [tier for tier in CARD_TIERS if tier in shape.tiers]
    if len(tiers) < 2:
        return Item(label, None, tier_name(tier_within(shape, CARD_TIERS[0])))
    return Item(
        label,
        lambda: table.settings.choose(card_level=after(level, (*tiers, None))),
        tier_name(level) if level else pgettext("cards", "Any"),
    )


def _take_shape(table: Table, shape: Shape) -> None:
    remember_shape(table, shape)
    table.pages.back()


def _match_board(game: Game) -> Screen:
    header, winners = game.header, match_winners(game)
    title = _("After round {round} of {rounds}", round=header.round, rounds=header.rounds)
    if len(winners) == 1:
        title = _("Match: {name} wins!", name=who(header, winners[0]))
    elif winners:
        title = _("The match is tied!")
    rows = (
        Row(who(header, s), plain(total), strong=s in winners)
        for s, total in standings(game).items()
    )
    return ListScreen(title=title, rows=tuple(rows))


def _playing_time_left(game: Game) -> Message:
    if game.header.playing_ms is None:
        return NOTHING
    left = game.header.playing_ms - game.now
    return in_minutes(minutes_up(left)) if left > 60_000 else in_seconds(seconds_up(left))


def _reveal(game: Game) -> Message:
    if wrong := len(wrong_cells(game, shown_seat(game))):
        return ngettext(
            "{n} number is wrong. It is marked, and counts nothing.",
            "{n} numbers are wrong. They are marked, and count nothing.",
            wrong,
        )
    return _("Every number is right.") if game.numbers else _("No number was written.")


MODE = Board()
