"""What a player alone is told after a solve: how the time compares, and where they stalled."""

from msgspec import Struct

from pi_app.contract.credit import counted_time
from pi_app.contract.effects import Sound
from pi_app.contract.scene import WHITE, CellLook, Glow, GridScene, Ink, NoticeScreen, Screen
from pi_app.rules.game import Game
from pi_app.rules.moves import Action
from pi_app.sudoku.grid import Grid, with_value
from pi_app.sudoku.logic import Placement, next_placement
from pi_app.sudoku.tiers import Technique
from pi_app.sudoku.words import technique_name
from pi_app.table.core.looks import DARK, game_scene, light
from pi_app.table.core.pages import Page
from pi_app.table.core.people import standing_of
from pi_app.table.core.state import Table
from pi_app.table.core.words import BACK, clock_text
from pi_app.table.modes.result_screens import clock_among
from pi_app.text.message import NOTHING, Message, _, joined
from pi_app.text.phrases import cell_words

_SHORTEST_STALL_MS = 20_000  # less than this is only the time that it takes to look and to type


def comparison(table: Table) -> Message:
    """Compares a named player's time with their earlier ones, before the ledger takes it in."""
    game = table.game
    header, seat = game.header, game.header.seats[0]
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


def longest_stall(game: Game) -> Stall | None:
    """Returns the longest stall of a game for one, unless none was long enough to speak of."""
    digits, since, longest = game.header.puzzle, 0, None
    for index, move in enumerate(game.moves):
        is_right = move.action is Action.PLACE and move.digit == game.solution[move.cell]
        if is_right and not digits[move.cell] and not game.was_lifted(index):
            if move.at - since >= (longest.ms + 1 if longest else _SHORTEST_STALL_MS):
                longest = Stall(move.at - since, digits)
            digits, since = with_value(digits, move.cell, move.digit), move.at
    return longest


def open_stall(table: Table, stall: Stall) -> None:
    """Shows the grid as it stood, and the easiest way on from there."""
    table.pages.open(StallPage(stall, next_placement(stall.digits, table.game.header.geometry)))


class StallPage(Page, frozen=True):
    is_about_the_game = True
    dims_after = 5 * 60_000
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
        header = table.game.header
        looks = [
            CellLook(digit, WHITE if given else header.seats[0], Ink.SOLID) if digit else DARK
            for digit, given in zip(self.stall.digits, header.puzzle, strict=True)
        ]
        if self.way_on:
            light(looks, (self.way_on.cell,), Glow.BRIGHT, header.seats[0])
        return game_scene(table, looks)

    def key(self, table: Table, key: str, console: int) -> None:
        if key == "B" and self.way_on:
            _drill(table, self.way_on.technique)
        elif key in "#*AD":
            table.pages.back()
        else:
            table.sound(Sound.REFUSED)


def _drill(table: Table, technique: Technique) -> None:
    from pi_app.table.learn import drills, slides  # the lessons would slow the start

    header = table.game.header
    slides.begin(table, drills.first_drill(table, technique, header.name_of(header.seats[0])))
