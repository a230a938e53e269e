"""What a player is told after a solve: how the time compares, and where they stalled."""

from msgspec import Struct

from pi_app.contract.credit import counted_time
from pi_app.contract.effects import Sound
from pi_app.contract.scene import CellLook, Glow, GridScene, Ink, NoticeScreen, Screen
from pi_app.rules.game import Game
from pi_app.rules.moves import Action
from pi_app.sudoku.grid import Grid, with_value
from pi_app.sudoku.logic import Placement, next_placement
from pi_app.sudoku.tiers import Technique
from pi_app.sudoku.words import technique_name
from pi_app.table.core.looks import DARK, game_looks, game_scene, light
from pi_app.table.core.pages import Page
from pi_app.table.core.people import standing_of
from pi_app.table.core.seating import is_private, people
from pi_app.table.core.state import Table
from pi_app.table.core.words import BACK, NEXT_OR_BACK, clock_text, who
from pi_app.table.modes.result_screens import clock_among
from pi_app.text.message import NOTHING, Message, _, joined
from pi_app.text.phrases import cell_words

_SHORTEST_STALL_MS = 20_000  # less than this is only the time that it takes to look and to type


def _comparison(table: Table, seat: int) -> Message:
    game, header = table.game, table.game.header
    if (time := counted_time(game, seat)) is None or not header.name_of(seat):
        return NOTHING
    standing, shape = standing_of(table, header.name_of(seat)), header.geometry.shape
    best = standing.best_times_on(shape).get(header.tier)
    if best is None:
        return _("Your first at this tier")
    if time < best:
        record = _("Personal best! Was {time}", time=clock_among(best, (time,)))
    else:
        record = _("Your best is {time}", time=clock_among(best, (time,)))
    latest = standing.latest_times_of(shape, header.tier)
    beaten = sum(time < each for each in latest)
    recent = _("Beats {beaten} of your last {count}", beaten=beaten, count=len(latest))
    return joined("\n", (record, recent if latest[1:] else NOTHING))


class Stall(Struct, frozen=True):
    """A stretch of a game in which no cell got its right digit for the first time."""

    ms: int
    digits: Grid  # the givens, and the right digits that had been found by then


def longest_stall(game: Game, seat: int) -> Stall | None:
    """Returns the longest stall on that seat's grid, unless none was long enough to speak of."""
    digits, since, longest = game.header.puzzle, 0, None
    for index, move in enumerate(game.moves):
        is_own = move.action is Action.PLACE and (move.seat == seat or len(game.sheets) == 1)
        is_right = is_own and move.digit == game.solution[move.cell]
        if is_right and not digits[move.cell] and not game.was_lifted(index):
            if move.at - since >= (longest.ms + 1 if longest else _SHORTEST_STALL_MS):
                longest = Stall(move.at - since, digits)
            digits, since = with_value(digits, move.cell, move.digit), move.at
    return longest


class Review(Struct, frozen=True):
    """What one person is told of their solve."""

    seat: int
    compared: Message  # how the time stands beside their earlier ones
    stall: Stall | None

    def words(self) -> Message:
        """Returns the comparison, and the key that shows the stall."""
        return joined("\n", (self.compared, _("[A] your longest stall") if self.stall else NOTHING))

    def open_stall(self, table: Table) -> None:
        """Shows the grid as it stood, and the easiest way on from there."""
        if self.stall:
            way_on = next_placement(self.stall.digits, table.game.header.geometry)
            table.pages.open(StallPage(self.seat, self.stall, way_on))


def reviews(table: Table) -> tuple[Review, ...]:
    """Returns a review for each person who solved the puzzle and has something to be told.

    It must be asked before the ledger takes the game in. A stall shows part of the solution, so
    there is none in front of a rival who may still earn the puzzle.
    """
    game = table.game
    is_watched = is_private(game) or game.header.trial_next
    solvers = (seat for seat in people(game.header) if game.sheet(seat).finished_at is not None)
    found = (
        Review(seat, _comparison(table, seat), None if is_watched else longest_stall(game, seat))
        for seat in solvers
    )
    return tuple(review for review in found if review.words())


class ReviewPage(Page, frozen=True):
    """Shows the reviews of a game for several, one after another."""

    is_about_the_game = True
    dims_after = 5 * 60_000
    reviews: tuple[Review, ...]

    def screen(self, table: Table, console: int) -> Screen:
        game, review = table.game, self.reviews[0]
        return NoticeScreen(
            title=who(game.header, review.seat),
            corner=clock_text((game.sheet(review.seat).finished_at or 0) // 1000),
            text=review.words(),
            prompt=NEXT_OR_BACK,
        )

    def grid(self, table: Table) -> GridScene:
        return game_scene(table, game_looks(table))

    def key(self, table: Table, key: str, console: int) -> None:
        if key == "A" and self.reviews[0].stall:
            self.reviews[0].open_stall(table)
        elif key == "#" and self.reviews[1:]:
            table.pages.swap(ReviewPage(self.reviews[1:]))
        elif key in "#*D":
            table.pages.back()
        else:
            table.sound(Sound.REFUSED)


class StallPage(Page, frozen=True):
    """Shows a stall's grid, and names the technique that led on from it."""

    is_about_the_game = True
    dims_after = 5 * 60_000
    seat: int
    stall: Stall
    way_on: Placement | None  # None in a puzzle that is beyond every technique

    def screen(self, table: Table, console: int) -> Screen:
        text, prompt = _("No technique that the table knows leads on from there."), BACK
        if way := self.way_on:
            lines = (
                joined(" ", (_("It needed:"), technique_name(way.technique))),
                _("to find the {digit} in {cell}", digit=way.digit, cell=cell_words(way.cell)),
            )
            text, prompt = joined("\n", lines), _("[B] drill it  [*] back")
        time = clock_text(self.stall.ms // 1000)
        return NoticeScreen(title=_("Longest stall"), corner=time, text=text, prompt=prompt)

    def grid(self, table: Table) -> GridScene:
        owners = table.game.sheet(self.seat).owners
        looks = [
            CellLook(digit, owner, Ink.SOLID) if digit else DARK
            for digit, owner in zip(self.stall.digits, owners, strict=True)
        ]
        if self.way_on:
            light(looks, (self.way_on.cell,), Glow.BRIGHT, self.seat)
        return game_scene(table, looks)

    def key(self, table: Table, key: str, console: int) -> None:
        if key == "B" and self.way_on:
            _drill(table, self.way_on.technique, table.game.header.name_of(self.seat))
        elif key in "#*AD":
            table.pages.back()
        else:
            table.sound(Sound.REFUSED)


def _drill(table: Table, technique: Technique, name: str) -> None:
    from pi_app.table.learn import drills, slides  # the lessons would slow the start

    slides.begin(table, drills.first_drill(table, technique, name))
