"""A finished game, played back on the grid in a few seconds."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from pi_app.contract.scene import FRAME_MS, WHITE, Glow, GridScene, Ink, NoticeScreen, Screen
from pi_app.contract.shows import Turn
from pi_app.rules import referee
from pi_app.rules.game import Game
from pi_app.rules.moves import Action
from pi_app.sudoku.grid import CELLS
from pi_app.table.core.looks import game_scene, light, looks_of
from pi_app.table.core.pages import Page
from pi_app.table.core.state import Table
from pi_app.table.core.timers import Timer
from pi_app.table.core.words import BACK, clock_text
from pi_app.text.message import _

_STEP_MS = 2 * FRAME_MS  # so a cell that changes at every step flashes under three times a second
_MOST_STEPS = 36
_LINGER_MS = 700  # on the givens, and on the end


def open_playback(table: Table, then: Callable[[Table], None]) -> None:
    """Plays the game back. `then` follows if it is watched to its end."""
    game = table.game
    laid = [count for count, move in enumerate(game.moves, 1) if move.action is Action.PLACE]
    every = max(1, -(-len(laid) // _MOST_STEPS))
    stops = (*laid[every - 1 : -1 : every], len(game.moves))
    start = referee.start(game.header)
    table.pages.open(Playback(start, start, stops, table.now + _LINGER_MS, then))


class Playback(Page, frozen=True):
    """The moves are ruled on again a few at a time, so that a long game holds up no key."""

    is_about_the_game = True
    before: Game  # a step ago
    game: Game
    stops: tuple[int, ...]  # how many moves have been made after each step
    next_at: int
    then: Callable[[Table], None]
    step: int = 0

    def screen(self, table: Table, console: int) -> Screen:
        clock = clock_text(self.game.now // 1000)
        return NoticeScreen(title=_("Replay"), text=clock, prompt=BACK)

    def grid(self, table: Table) -> GridScene:
        """What is new glows, and the border drains as the replay goes."""
        looks, earlier = looks_of(self.game), looks_of(self.before)
        for cell in CELLS:
            if looks[cell].ink is not Ink.NONE and earlier[cell].ink is Ink.NONE:
                light(looks, (cell,), Glow.BRIGHT, looks[cell].colour)
        border = Turn(seat=WHITE, ms=1000 * self.step, length_ms=1000 * len(self.stops))
        return replace(game_scene(table, looks), shows=() if table.build.pens else (border,))

    def timers(self, table: Table) -> Iterable[Timer]:
        return [Timer(self.next_at, partial(self._go_on, table))]

    def _go_on(self, table: Table) -> None:
        if self.step == len(self.stops):
            table.pages.close(self)
            self.then(table)
            return
        game = self.game
        for move in table.game.moves[len(game.moves) : self.stops[self.step]]:
            game = referee.apply(game, move)
        wait = _LINGER_MS if self.step + 1 == len(self.stops) else _STEP_MS
        later = replace(
            self, before=self.game, game=game, next_at=table.now + wait, step=self.step + 1
        )
        table.pages.exchange(self, later)

    def key(self, table: Table, key: str, console: int) -> None:
        table.pages.close(self)
