"""The daemon, plugged into virtual chips."""

import tempfile
from pathlib import Path

from pi_app.config.schema import Config
from pi_app.contract.events import GameResumed
from pi_app.contract.placement import Point
from pi_app.daemon import Daemon
from pi_app.errors import UserError
from pi_app.rules.game import Game
from pi_app.rules.moves import SEATS
from pi_app.runtime.virtual_time import VirtualTime
from pi_app.runtime.worker import monotonic_ms
from pi_app.service.power import power_off
from pi_app.sim import hands
from pi_app.sim.bench import Bench
from pi_app.table.core.seating import is_private, people


class _DaemonWithPens(Daemon):
    """Keeps the ink up with every step, since the table does not remember what is on the sheet."""

    ink = hands.CLEAN

    def step(self, now: int) -> int | None:
        due = super().step(now)
        if self.table.build.pens:
            self.ink = hands.ink_after(self.table, self.ink)
        return due


class Simulation:
    """On virtual time, drive it with `time.advance`. Otherwise give `workers` to RealTime.

    Four consoles lie ready, and the first `consoles` of them are plugged in. The last keywords
    go to the Bench.
    """

    def __init__(
        self,
        config: Config,
        *,
        state_dir: Path | None = None,
        consoles: int = 0,
        virtual: bool = True,
        seed: int | None = None,
        mpr121: bool = False,
        bounce: bool = True,
        wire_time: bool = False,
        board_time: bool = False,
        stick: Path | None = None,
    ) -> None:
        self.time = VirtualTime()
        clock = self.time.clock if virtual else monotonic_ms
        self.bench = Bench(
            config,
            clock,
            consoles,
            spare_consoles=len(SEATS) - consoles,
            mpr121=mpr121,
            bounce=bounce,
            wire_time=wire_time,
            board_time=board_time,
            stick=stick,
        )
        self._scratch = None
        if stick and not state_dir:  # the stick's process cannot reach a state that is in memory
            self._scratch = tempfile.TemporaryDirectory(prefix="sudoku-state-")
            state_dir = Path(self._scratch.name)
        self.daemon = _DaemonWithPens(
            config,
            self.bench.header,
            clock,
            state_dir=state_dir,
            power_off=power_off,
            virtual=virtual,
            seed=seed,
            stick_port=self.bench.stick.port if self.bench.stick else None,
        )
        # The chips come last, so that they outlive the drivers that darken them.
        self.workers = [*self.daemon.workers, *self.bench.workers]
        if virtual:
            self.time.workers += self.workers

    def plug_in_for(self, game: Game) -> None:
        """Plugs in the consoles that a Duel needs. Refuses a shape that the build cannot show."""
        if not self.daemon.table.build.can_show(shape := game.header.geometry.kind):
            raise UserError(f"This build's grid cannot show a {shape.name}. Use --build panel.")
        for seat in people(game.header) if is_private(game) else ():
            if not self.bench.parts()[f"console-{seat}"]:
                self.bench.plug(f"console-{seat}", True)

    def resume(self, game: Game) -> None:
        """Carries on with a game at once."""
        self.plug_in_for(game)
        self.daemon.post(GameResumed(game))

    def ink(self) -> tuple[tuple[int, int], ...]:
        """Returns each cell's digit on the write-on sheet, and whose pen wrote it."""
        return self.daemon.ink

    def keys_for(self, point: Point) -> str:
        """Returns the keys that would now choose the cell at a point, if any would."""
        return hands.keys_at(self.daemon.table, point)

    def close(self) -> None:
        """Switches the table off, and removes its temporary files."""
        self.time.close()
        self.bench.close()
        if self._scratch:
            self._scratch.cleanup()
