"""The Sprint Duel at the table."""

from msgspec.structs import replace

from pi_app.contract.scene import ListScreen, NoticeScreen, Row, ScholarScreen, Screen
from pi_app.rules.game import End, Game
from pi_app.table.core.clocks import clock_words
from pi_app.table.core.looks import tiles_placed
from pi_app.table.core.seating import is_private, is_racing, people
from pi_app.table.core.state import Table
from pi_app.table.core.words import out_of, puzzle_name, who
from pi_app.table.modes.classic import Classic
from pi_app.table.modes.result_screens import (
    clock_among,
    ending,
    itemised,
    scoreboard,
    winner_title,
)
from pi_app.text.message import Message, _, joined, ngettext, pgettext


class Duel(Classic):
    name = _("Sprint Duel")
    introduction = _("The same puzzle for all. The first to fill it with no error wins.")

    def register(self, table: Table, console: int, seat: int, prompt: Message) -> ScholarScreen:
        game, screen = table.game, super().register(table, console, seat, prompt)
        if is_private(game):
            return screen
        header = game.header
        most = max(
            tiles_placed(game, rival) for rival in filter(header.computer_level, header.seats)
        )
        rival = _(
            "rival {placed}/{empty}", placed=most, empty=len(header.geometry.blanks(header.puzzle))
        )
        return replace(screen, corner=rival)

    def onlooker_screen(self, game: Game, seat: int | None, prompt: Message) -> Screen | None:
        """A finished grid is the solution, so no screen shows it."""
        if seat is not None and is_racing(game, seat):
            return None
        title = self.name if seat is None else self.status(game, seat)
        if seat is not None and seat in game.finishers:
            text = _why_it_goes_on(game, seat)
            return NoticeScreen(title=title, corner=clock_words(game), text=text, prompt=prompt)
        return ListScreen(
            title=title, corner=clock_words(game), rows=race_rows(game), prompt=prompt
        )

    def status(self, game: Game, seat: int) -> Message:
        if is_racing(game, seat):
            return super().status(game, seat)
        return _("You are out") if game.sheet(seat).out else _("Finished!")

    def results(self, game: Game) -> list[Screen]:
        return [
            ending(game, _verdict(game), puzzle_name(game.header)),
            *(itemised(game, seat) for seat in people(game.header)),
            scoreboard(game),
        ]


def _why_it_goes_on(game: Game, seat: int) -> Message:
    if seat != game.finishers[0]:
        return _(
            "{name} finished first. Only a grid with no error beats that.",
            name=who(game.header, game.finishers[0]),
        )
    return ngettext(
        "You are first, with {n} error. Whoever finishes with none still beats you.",
        "You are first, with {n} errors. Whoever finishes with none still beats you.",
        game.sheet(seat).errors,
    )


def race_rows(game: Game) -> tuple[Row, ...]:
    """Returns a row for each seat, with its time or how far it has got."""
    header = game.header

    def standing(seat: int) -> Message:
        sheet = game.sheet(seat)
        if sheet.finished_at is not None:
            return clock_among(
                sheet.finished_at, filter(None, (s.finished_at for s in game.sheets))
            )
        if sheet.out:
            return pgettext("of the race", "out")
        return out_of(tiles_placed(game, seat), len(header.geometry.blanks(header.puzzle)))

    return tuple(Row(who(game.header, seat), standing(seat)) for seat in sorted(game.header.seats))


def _verdict(game: Game) -> Message:
    assert game.outcome is not None
    winners = game.outcome.winners
    verdict = winner_title([who(game.header, seat) for seat in winners])
    if game.finishers and game.finishers[0] not in winners:
        first = game.finishers[0]
        why = ngettext(
            "{name} finished first, but with {n} error.",
            "{name} finished first, but with {n} errors.",
            game.sheet(first).errors,
            name=who(game.header, first),
        )
        return joined("\n", (verdict, why))
    if not winners or game.outcome.end is End.SOLVED:
        return verdict
    finished = game.sheet(winners[0]).finished_at is not None
    return joined(
        "\n", (verdict, _("First to finish.") if finished else _("The most right tiles."))
    )


MODE = Duel()
