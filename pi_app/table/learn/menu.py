"""The menu of lessons, with one player's ticks."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.shape import Shape
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.tiers import Technique
from pi_app.sudoku.words import technique_name
from pi_app.table.core.menu import Item, Menu
from pi_app.table.core.pages import Page
from pi_app.table.core.state import Table
from pi_app.table.core.words import out_of
from pi_app.table.languages import OnePlayers
from pi_app.table.learn.board_game import board_game_lesson
from pi_app.table.learn.shapes import shape_lesson
from pi_app.table.learn.slides import begin
from pi_app.table.learn.techniques import technique_lesson
from pi_app.table.learn.ticks import BOARD_GAME, TICK, has_tick, shape_lesson_name, suggestion
from pi_app.text.message import NOTHING, Message, _, pgettext, plain

# Makes the page that asks for a player's name, and hands it on.
AskName: TypeAlias = Callable[[Callable[[Table, str], None]], Page]


def open_learn(table: Table, ask_name: AskName) -> None:
    """Opens the lessons. If the table knows some names, it first asks whose ticks they are."""
    if table.ledger.players:
        table.pages.open(ask_name(lambda table, name: table.pages.open(Learn(ask_name, name))))
    else:
        table.pages.open(Learn(ask_name, ""))


def _tick(table: Table, learner: str, lesson: str) -> Message:
    return TICK if has_tick(table.settings.profile(learner), lesson) else NOTHING


def _open_lesson(table: Table, technique: Technique, learner: str) -> None:
    begin(table, technique_lesson(table, technique, learner))


def _other_shapes(table: Table) -> list[Shape]:
    return [each for each in SHAPES.values() if each != CLASSIC.kind and table.build.can_show(each)]


def _shape_item(table: Table, shape: Shape, learner: str, label: Message) -> Item:
    tick = _tick(table, learner, shape_lesson_name(shape))
    return Item(label, lambda: begin(table, shape_lesson(table, shape, learner)), tick)


class Learn(Menu, OnePlayers, frozen=True):
    title = _("Learn")
    ask_name: AskName
    learner: str

    def player(self, table: Table) -> str:
        return self.learner

    def items(self, table: Table) -> list[Item]:
        learner, profile = self.learner, table.settings.profile(self.learner)
        tick = partial(_tick, table, learner)
        ticks = out_of(sum(has_tick(profile, each) for each in Technique), len(Technique))
        renamed = self.ask_name(lambda table, name: table.pages.swap(replace(self, learner=name)))
        items = [
            _shape_item(table, CLASSIC.kind, learner, _("How to play")),
            Item(
                _("Board Game"),
                lambda: begin(table, board_game_lesson(table, learner)),
                tick(BOARD_GAME),
            ),
            Item(_("Techniques"), lambda: table.pages.open(Techniques(learner)), ticks),
            Item(_("Player"), lambda: table.pages.open(renamed), plain(learner) or _("A guest")),
        ]
        if technique := suggestion(profile):
            suggested = partial(_open_lesson, table, technique, learner)
            # Translators: the lesson that the table suggests, in 6 characters.
            items.append(Item(pgettext("lesson", "Next"), suggested, technique_name(technique)))
        shapes = _other_shapes(table)
        ticks = out_of(sum(has_tick(profile, shape_lesson_name(s)) for s in shapes), len(shapes))
        return [*items, Item(_("Shapes"), lambda: table.pages.open(Shapes(learner)), ticks)]


class Shapes(Menu, frozen=True):
    title = _("Shapes")
    learner: str

    def items(self, table: Table) -> list[Item]:
        return [_shape_item(table, each, self.learner, each.title) for each in _other_shapes(table)]


class Techniques(Menu, frozen=True):
    title = _("Techniques")
    learner: str

    def items(self, table: Table) -> list[Item]:
        return [
            Item(
                technique_name(each),
                partial(_open_lesson, table, each, self.learner),
                _tick(table, self.learner, each),
            )
            for each in Technique
        ]
