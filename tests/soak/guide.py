"""Someone who knows the menus, and finds the way from wherever the toddlers left the table."""

from functools import partial

from pi_app.table.asking import TWICE_MS
from pi_app.table.core.givens import Givens
from pi_app.table.core.menu import ROWS, Menu
from pi_app.table.core.questions import LossQuestion, Vote
from pi_app.table.core.slips import QUIET_MS
from pi_app.table.game.pen_tasks import PenTask, StillWriting
from pi_app.table.ladder.leaving import Leaving
from pi_app.table.menus.home import Home
from pi_app.table.menus.results import Results
from pi_app.table.menus.self_test import SwitchTest
from pi_app.table.play.pause import Pause, PauseVote
from pi_app.table.showing import screen_scene
from tests.soak.toddlers import Toddlers


class Guide(Toddlers):
    @property
    def table(self):
        return self.f.table

    def on(self, kind):
        return isinstance(self.table.page, kind)

    def wait(self, ms):
        self.f.sim.time.advance(ms)

    def tap(self, seat):
        self.press(partial(self.f.bench.button, seat))

    def hold(self, seat):
        self.press(partial(self.f.bench.button, seat), 1000)

    def agree(self):
        self.wait(QUIET_MS)
        self.keys("#")

    def until(self, done, step, most=100):
        for _ in range(most):
            if done():
                return
            step()
        pages = [type(page).__name__ for page in self.table.pages.stack]
        raise AssertionError(f"stuck in {pages}: {screen_scene(self.table, 0)}")

    def wait_for(self, kind):
        self.until(partial(self.on, kind), partial(self.wait, 100), 600)

    def pick(self, choice):
        """A menu's item, by its English or its place."""
        assert self.on(Menu), self.table.page
        labels = [item.label for item in self.table.page.items(self.table)]
        leaf, row = divmod(choice if isinstance(choice, int) else labels.index(choice), ROWS)
        leaves = -(-len(labels) // ROWS)
        self.keys("0" * ((leaf - self.table.page.leaf) % leaves) + str(row + 1))

    def go_home(self):
        """Puts every part back but the stick, and leaves nothing that is still to be told."""
        for part, plugged in self.f.bench.parts().items():
            if plugged == (part == "stick"):
                self.f.bench.plug(part, not plugged)
        self.until(lambda: not self.table.lost, partial(self.wait, 500))
        self.press(partial(self.f.bench.key, "D"), 100)  # long enough for a sleeping keypad
        self.until(self._rests_at_home, self._back_out)

    def _rests_at_home(self):
        if self.on(Home):
            self.wait(3000)  # for the stick's news to come up, and count as seen
        return self.on(Home)

    def _back_out(self):
        # Another keypad's question goes by itself. With speech on, two quick Ds ask for the keys.
        self.wait(TWICE_MS if self.table.choices.speech else 200)
        page = self.table.page
        if self.table.slips.is_unread(0):
            self.wait(QUIET_MS)
        elif isinstance(page, Pause):
            self.pick("Leave it for now")
        elif isinstance(page, PauseVote):
            for seat in set(page.voters(self.table)) - page.agreed:
                self.tap(seat)
        elif isinstance(page, StillWriting):
            self.tap(page.seat)
        elif isinstance(page, PenTask | Leaving):
            self.keys("#")
        elif isinstance(page, Vote | SwitchTest):
            self.keys("*")
        elif isinstance(page, LossQuestion) and isinstance(
            self.table.pages.stack[-2], Results | Givens
        ):
            self.keys("#")  # yes, leave
        else:
            self.keys("D", getattr(page, "console", 0))
