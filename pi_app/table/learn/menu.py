"""The menu of lessons, with one player's ticks."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from pi_app.sudoku.tiers import Technique
from pi_app.sudoku.words import technique_name
from pi_app.table.core.menu import Item, Menu
from pi_app.table.core.pages import Page
from pi_app.table.core.state import Table
from pi_app.table.core.words import out_of
from pi_app.table.languages import OnePlayers
from pi_app.table.learn.first_lessons import board_game_lesson, rule_lesson
from pi_app.table.learn.slides import begin
from pi_app.table.learn.techniques import technique_lesson
from pi_app.table.learn.ticks import BOARD_GAME, RULE, TICK, has_tick, suggestion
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
    begin(table, technique_lesson(technique, learner))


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
            Item(_("How to play"), lambda: begin(table, rule_lesson(learner)), tick(RULE)),
            Item(
                _("Board Game"),
                lambda: begin(table, board_game_lesson(learner)),
                tick(BOARD_GAME),
            ),
            Item(_("Techniques"), lambda: table.pages.open(Techniques(learner)), ticks),
            Item(_("Player"), lambda: table.pages.open(renamed), plain(learner) or _("A guest")),
        ]
        if technique := suggestion(profile):
            suggested = partial(_open_lesson, table, technique, learner)
            # Translators: the lesson that the table suggests, in 6 characters.
            items.append(Item(pgettext("lesson", "Next"), suggested, technique_name(technique)))
        return items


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
