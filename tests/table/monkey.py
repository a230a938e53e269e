"""Random presses and waits, put straight to the table, with its workers' answers."""

import random

from pi_app.contract import effects, events
from pi_app.contract.contests import Attempts, AttemptsRead, ReadAttempts
from pi_app.contract.memory import Memory
from pi_app.rules.header import Source
from pi_app.sudoku.collection import cards
from pi_app.sudoku.full_grids import lay_out
from pi_app.sudoku.generator import generate
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.tiers import Tier
from pi_app.table.core.settings import Choices
from pi_app.table.core.state import Build
from pi_app.table.menus.home import Home
from pi_app.table.menus.options import Options
from pi_app.table.modes.shape_choice import remember_shape
from pi_app.table.power_on import switch_on
from pi_app.table.update import next_wake, update
from pi_app.thinker.jobs import work
from tests.family import cell_keys

PARTS = ("oled", "grid", "cells", "console-1", "console-2", "console-3", "console-4")


class Monkey:
    """Given a shape, it makes that the choice of every game, on a build that shows it."""

    def __init__(self, seed, shape=None):
        self.rng = rng = random.Random(seed)
        self.shape = shape
        build = Build(
            pens=rng.random() < 0.5,
            draws_lines=shape is not None and shape.irregular,
            pressable=rng.random() < 0.5,
            facings=tuple(rng.choices(range(4), k=4)),
        )
        choices = Choices(speech=rng.random() < 0.3, entry="box-cell")
        self.now = 0
        self.table = switch_on(build, choices, Memory(), run="run", seed=seed, now=0)
        self.answers, self.asked = [], []
        for seat in range(1, rng.choice((1, 1, 3, 5))):
            self.send(events.PartFound(f"console-{seat}"))

    def send(self, event):
        asked = update(self.table, event, self.now)
        if (wake := next_wake(self.table)) is not None and wake <= self.now:
            asked += update(self.table, events.Tick(), self.now)
        self.asked += asked
        self.answers += filter(None, map(self._answer, asked))
        wake = next_wake(self.table)
        assert wake is None or wake > self.now  # or the daemon would never sleep

    def _answer(self, effect):
        match effect:
            case effects.SaveGame(serial):
                return events.Saved(serial)
            case effects.DrawPuzzle(request, shape=shape) if shape != CLASSIC.shape:
                geometry = lay_out(shape, self.rng)
                puzzle = generate(Tier.NOVICE, self.rng, geometry)
                return events.PuzzleDrawn(request, puzzle, Tier.NOVICE, Source.FRESH, 0, geometry)
            case effects.DrawPuzzle(request):
                card = self.rng.choice(cards())
                return events.PuzzleDrawn(request, card.puzzle, card.tier, Source.CARD, card.number)
            case ReadAttempts(request):
                return AttemptsRead(request, Attempts((), {}, {}))
            case effects.CheckPuzzle() | effects.FindHint() | effects.Think():
                return work(effect)

    def keys(self, keys, console=0):
        for key in keys:
            self.now += 100
            self.send(events.KeyPressed(key, self.now, console))

    def button(self, seat, ms=80):
        self.send(events.ButtonDown(seat, self.now))
        self.now += ms
        self.send(events.ButtonUp(seat, self.now))

    def wait(self, ms):
        self.now += ms
        self.send(events.Tick())

    def catch_up(self):
        while self.answers:
            self.send(self.answers.pop(0))

    def act(self):
        self.asked.clear()
        rng, table = self.rng, self.table
        console = rng.choice((0, *table.pads.consoles))
        roll = rng.random()
        if self.shape and isinstance(table.page, Options):
            remember_shape(table, self.shape)
            table.settings.choose(source=Source.OWN if roll < 0.05 else Source.FRESH)
        if isinstance(table.page, Home) and roll < 0.7:
            self.keys(rng.choice("1123345"))
        elif table.page.must_be_read and roll < 0.5:
            self.wait(1000)
        elif roll < 0.35:
            self.keys(rng.choice(events.KEYS), console)
        elif roll < 0.55:
            self.keys("#", console)
        elif roll < 0.7:
            self.button(rng.randint(1, 4), rng.choice((80, 80, 80, 900, 1600)))
        elif roll < 0.75:
            self.send(events.CellPressed(rng.randrange(81), self.now - rng.randrange(400)))
        elif roll < 0.82:
            self.wait(rng.choice((300, 1000, 1000, 9000, 9000, 31_000, 31_000, 1_000_000)))
        elif roll < 0.83:
            part = rng.choice(PARTS)
            self.send(events.PartFound(part) if part in table.lost else events.PartLost(part))
        elif table.being_played:
            geometry = table.game.header.geometry
            cell = rng.choice(geometry.cells)
            self.keys(f"{cell_keys(cell, geometry)}{table.game.solution[cell]}#", console)
        if rng.random() < 0.7:
            self.catch_up()
