"""A family that slips plays whole matches, and what the slips cost it is counted.

    python -m tests.table.clumsy_family BUILD ROUNDS

Each person is a generator that yields how long until they next act, so their presses overlap. They
see only what the screen and the grid show. They type a move without looking up, at their own pace,
and then look at what came of it. A menu or a question stops them once it has been up for a second.
"""

import heapq
import itertools
import random
import sys
from collections import Counter

from pi_app.config.load import preset
from pi_app.contract import events
from pi_app.contract.memory import Memory
from pi_app.rules.header import Mode
from pi_app.rules.moves import Action
from pi_app.sudoku.grid import CELLS, NO_CELL
from pi_app.table.core.entry import Aim, Entry
from pi_app.table.core.settings import Choices
from pi_app.table.core.state import Build
from pi_app.table.power_on import switch_on
from pi_app.table.showing import screen_scene
from tests.table.monkey import Monkey

FOREIGN = "numbers scored for someone who did not key them"
PASSED = "turns passed that their player meant to play"
LOST = "rounds or matches lost for good"
COSTS = (FOREIGN, PASSED, LOST)

# A late 6 in the first menu opens the children's ladder, whose way out is "Leaving".
GO_ON_WITH_HASH = ("PenTask", "Pause", "Home", "Results", "SetUp", "WaitingGames", "Leaving")

# How often each slip is made
DOUBLED = 0.04  # of presses
SLOW_TAP = 0.15  # of taps
LATE = 0.12  # of turns: the move is begun around the time-out, and up to 3 s after it
EARLY = 0.12  # of turns: the next player starts before the mover has tapped
BOTH_TAP = 0.1  # of passes: the next player taps too
STRAY_D = 0.02  # of moves
NO_GLANCE = 0.3  # of turns: typing starts with no look at the screen
STRAY_STAR = 0.2  # of scoreboards


class Evening(Monkey):
    """One match, from the first menu to its last round."""

    def __init__(self, build, seed, counts):
        self.rng, self.counts, self.now = random.Random(seed), counts, 0
        self.table = switch_on(build, Choices(match=True), Memory(), run="run", seed=seed, now=0)
        self.answers, self.asked = [], []
        self.against_computer = self.rng.random() < 0.25
        self.people = range(1, 2 if self.against_computer else self.rng.randint(2, 4) + 1)
        self.agenda, self.order, self.over = [], itertools.count(), False
        self.busy = set()  # the seats that are in the middle of something
        self.meant = {}  # by seat: the cell and digit, or PASS
        self.hands = {}  # who pressed the keys of what is typed
        self.foreign = set()  # the numbers that stand, and are not their owner's
        self.last_key_by, self.last_press, self.page_since = {}, 0, 0
        self.turn = self.last_game = None
        self.turn_since = 0

    def play(self):
        self.keys("1" + "".join(f"{seat}#" for seat in self.people))
        self.keys("A" * self.against_computer + "##")
        self.catch_up()
        self.begin(self.host())
        while not self.over:
            self.now, _, person = heapq.heappop(self.agenda)
            assert self.now < 10 * 3_600_000, (self.where(), screen_scene(self.table, 0))
            self.happen(events.Tick())
            if (seconds := next(person, None)) is not None:
                self.begin(person, seconds)

    def begin(self, person, seconds=0):
        heapq.heappush(self.agenda, (self.now + round(1000 * seconds), next(self.order), person))

    def chance(self, odds):
        return self.rng.random() < odds

    # What can be seen

    def where(self):
        return type(self.table.page).__name__

    def entry(self):
        return self.table.pads[0].entry

    def prompt(self):
        return screen_scene(self.table, 0).prompt

    def is_running(self, turn):
        now = self.last_game.turn
        return now is not None and (now.count, now.seat) == (turn.count, turn.seat)

    def written_in(self, turn):
        return next((n for n in self.last_game.numbers if n.turn == turn.count), None)

    # Counting

    def happen(self, event, by=None):
        page, entry = self.where(), self.entry()
        self.asked.clear()
        self.send(event)
        self.catch_up()
        if self.where() != page:
            self.page_since = self.now
        if (typed := self.entry()) != entry and isinstance(event, events.KeyPressed):
            part = "digit" if typed.digit > 0 else "cell" if typed.cell != NO_CELL else "box"
            if event.key.isdigit():
                self.hands[part] = by
        before, game = self.last_game, self.table.game
        self.last_game = game
        if before is not None and before.header == game.header:
            self.count_costs(before, game)
        turn = game.turn and (game.header.round, game.turn.count, game.turn.seat)
        if turn and turn != self.turn and self.where() == "Play":
            self.turn = turn
            self.counts["turns"] += 1
            if game.turn.seat in self.people:
                self.begin(self.take_turn(game.turn))

    def count_costs(self, before, game):
        moves = game.moves[len(before.moves) :]
        for move in moves:
            self.counts[f"{move.action} moves"] += 1
            if move.action in (Action.GIVE_UP, Action.REWIND, Action.RESTART):
                self.counts[LOST] += 1
            elif move.seat not in self.people:
                continue
            elif move.action is Action.PLACE:
                own_keys = set(self.hands.values()) == {move.seat}
                if not own_keys and self.meant.get(move.seat) != (move.cell, move.digit):
                    self.foreign.add((move.cell, move.at))
            elif move.action is Action.PASS and len(moves) == 1 and not before.turn.written:
                self.counts[PASSED] += self.meant.get(move.seat) is not Action.PASS
        if before.turn and not self.is_running(before.turn):
            self.counts[FOREIGN] += sum((n.cell, n.at) in self.foreign for n in game.numbers)
            self.counts["time-outs"] += not moves
            self.counts["rounds"] += game.outcome is not None
            self.foreign.clear()
            self.turn_since = self.now
            self.meant.pop(before.turn.seat, None)

    # Fingers

    def press(self, seat, key):
        for _ in range(1 + self.chance(DOUBLED)):
            self.last_key_by[seat] = self.last_press = self.now
            self.happen(events.KeyPressed(key, self.now), seat)
            yield self.rng.uniform(0.1, 0.25)

    def hold(self, seat, seconds):
        self.happen(events.ButtonDown(seat, self.now))
        yield seconds
        self.last_press = self.now
        self.happen(events.ButtonUp(seat, self.now))

    def tap(self, seat):
        yield from self.hold(seat, self.rng.uniform(0.3, 1.4) if self.chance(SLOW_TAP) else 0.08)
        if self.chance(DOUBLED):
            yield self.rng.uniform(0.1, 0.3)
            yield from self.hold(seat, 0.08)

    def glance(self):
        return self.rng.uniform(0.4, 1.5)

    def has_noticed_a_menu(self):
        return self.where() != "Play" and self.now - self.page_since >= 1000

    def type_move(self, seat):
        """Any pace from 0.1 to 3 s a key, ending in # or in a tap."""
        game, began = self.last_game, self.now
        cell = self.rng.choice([c for c in CELLS if not game.sheets[0].digits[c]] or [0])
        digit = self.rng.randint(1, 9) if self.chance(0.1) else game.solution[cell]
        self.meant[seat] = cell, digit
        keys = "{}{}{}".format(*Aim(self.table.choices.by_rows).keys(cell), digit)
        pace = 0.1 * 30 ** self.rng.random()
        for key in "D" * self.chance(STRAY_D) + keys:
            yield from self.press(seat, key)
            yield pace - 0.1
            if self.has_noticed_a_menu():
                return
        # With another hand on the keypad, they look before they end the move.
        crowded = any(at > began - 3000 for who, at in self.last_key_by.items() if who != seat)
        if crowded and (self.entry().cell, self.entry().digit) != (cell, digit):
            return
        yield from self.tap(seat) if self.chance(0.25) else self.press(seat, "#")

    # People

    def take_turn(self, turn):
        seat = turn.seat
        yield self.glance()
        while seat in self.busy:
            yield 0.5
        self.busy.add(seat)
        yield from self.play_turn(turn)
        self.busy.discard(seat)

    def play_turn(self, turn):
        seat, looks = turn.seat, not self.chance(NO_GLANCE)
        thinking = self.rng.uniform(22, 30) if self.chance(LATE) else self.rng.uniform(0, 8)
        passes = self.chance(0.06)
        while self.is_running(turn):
            number = self.written_in(turn)
            if self.where() != "Play":
                pass
            elif looks and self.prompt().startswith(("Tap your button to begin", "Keys only")):
                yield from self.tap(seat)
            elif number and (number.cell, number.digit) != self.meant.get(seat):
                yield from self.take_back(seat, turn)
            elif looks and not number and self.entry() != Entry():
                yield from self.press(seat, "*")
            elif number or (passes and not thinking):
                yield from self.end_turn(seat, number)
            elif thinking:
                undisturbed = yield from self.think(turn, thinking)
                thinking = 0
                too_late = not self.is_running(turn) and self.now - self.turn_since > 3000
                if too_late or not undisturbed or (self.is_running(turn) and looks):
                    continue
                if not passes:
                    yield from self.type_move(seat)
                looks = True
            else:
                yield from self.type_move(seat)
            yield self.glance()

    def think(self, turn, seconds):
        """Their eyes are on the grid, so a number that someone else writes there stops them."""
        while seconds > 0 and not self.written_in(turn):
            yield min(seconds, 2)
            seconds -= 2
        return not self.written_in(turn)

    def take_back(self, seat, turn):
        """They try * until it is clear that the table will not let them."""
        for _ in range(3):
            yield from self.press(seat, "*")
            yield 1.2
            if not self.written_in(turn) or not self.is_running(turn):
                return
        number = self.written_in(turn)
        if "undo" not in self.prompt() and self.where() == "Play":
            self.meant[seat] = number.cell, number.digit

    def end_turn(self, seat, number):
        seats = self.last_game.header.seats
        following = seats[(seats.index(seat) + 1) % len(seats)]
        if number is None:
            self.meant[seat] = Action.PASS
        elif number.digit != self.last_game.solution[number.cell]:
            for other in set(self.people) - {seat}:
                if self.chance(0.4):
                    self.begin(self.aside(other, self.challenge(other, number)), self.glance())
        if following in self.people and number and self.chance(EARLY):
            self.begin(self.aside(following, self.type_move(following)))
            yield self.rng.uniform(0.1, 3)
        elif following in self.people and self.chance(BOTH_TAP):
            self.begin(self.aside(following, self.tap(following)), self.rng.uniform(0, 1))
        if self.where() == "Play":
            yield from self.tap(seat)

    def challenge(self, seat, number):
        if self.where() == "Play" and self.last_game.numbers[-1:] == (number,):
            yield from self.hold(seat, self.rng.uniform(1.6, 2.2))

    def aside(self, seat, doing):
        if seat not in self.busy:
            self.busy.add(seat)
            yield from doing
            self.busy.discard(seat)

    def host(self):
        """Whoever is nearest deals with whatever is not the game, by its bottom line."""
        while True:
            yield 1
            if self.where() == "Play" or self.now - max(self.page_since, self.last_press) < 1200:
                continue
            where, seat, game = self.where(), self.rng.choice(self.people), self.last_game
            if game.outcome and game.header.round == game.header.rounds:
                break
            if where == "Home" and game.outcome:
                self.counts[LOST] += 1
                break
            if game.header.mode is not Mode.BOARD:  # stray keys have set another game up
                yield from self.press(seat, "*")
            elif where == "StillWriting":
                yield from self.tap(self.table.page.seat)
            elif self.prompt().startswith("Tap your") or (where == "PenTask" and self.chance(0.5)):
                yield from self.tap(seat)
            elif "next round" in self.prompt() and self.chance(STRAY_STAR):
                yield from self.press(seat, "*")
                yield self.rng.uniform(0, 0.6)
                yield from self.press(seat, "#")
            elif where in GO_ON_WITH_HASH:
                yield from self.press(seat, "#")
                if self.where() == "Play" and self.chance(BOTH_TAP):
                    mover = self.last_game.turn.seat
                    self.begin(self.tap(mover), self.rng.uniform(0, 1))
            else:
                yield from self.press(seat, "*")
        self.over = True


def play_rounds(build, rounds):
    """Returns the counts of at least that many rounds."""
    counts = Counter(dict.fromkeys(COSTS, 0))
    hardware = Build(pens=preset(build).grid.layout.needs_pens)
    for seed in itertools.count():
        if counts["rounds"] >= rounds:
            return counts
        Evening(hardware, seed, counts).play()


if __name__ == "__main__":
    counted = play_rounds(sys.argv[1], int(sys.argv[2]))
    for name, count in counted.items():
        print(f"{count:8} {name}")
    sys.exit(any(counted[cost] for cost in COSTS))
