"""Choosing a Codex puzzle from a map of those that the player has solved.

A hundred puzzles do not fit on 81 lights, so the map shows one tier: four rows of five puzzles,
under a row with a light for each tier. Dark cells part them, so that they can be counted.
"""

from msgspec.structs import replace

from pi_app.contract.effects import Sound
from pi_app.contract.scene import WHITE, CellLook, Glow, GridScene, Ink, NoticeScreen, Screen
from pi_app.rules.header import Source
from pi_app.sudoku.grid import CELLS
from pi_app.sudoku.tiers import TIERS
from pi_app.sudoku.words import tier_name
from pi_app.table.core.looks import DARK, light
from pi_app.table.core.pages import Page
from pi_app.table.core.people import codex_solved_by
from pi_app.table.core.settings import CODEX_SIZE
from pi_app.table.core.state import Table
from pi_app.table.core.words import out_of
from pi_app.table.modes.choosing import pick
from pi_app.text.message import Message, _, joined, plain

_IN_A_TIER = CODEX_SIZE // len(TIERS)
_TIER_CELLS = tuple(range(0, 9, 2))
_PUZZLE_CELLS = tuple(9 * row + column for row in range(2, 9, 2) for column in _TIER_CELLS)


def codex_tier(number: int) -> range:
    """Returns the numbers of the Codex puzzles in this one's tier."""
    first = number - (number - 1) % _IN_A_TIER
    return range(first, first + _IN_A_TIER)


def solved_by_party(table: Table) -> frozenset[int]:
    """Returns the Codex puzzles that any named player at the table has solved, or else anyone."""
    names = [sitter.name for sitter in table.party.sitters if sitter.name] or [""]
    return frozenset().union(*(codex_solved_by(table, name) for name in names))


class CodexMap(Page, frozen=True):
    """A solved puzzle is bright and in the player's colour, and any other is faint and white."""

    number: int
    is_typed: bool = False  # a further digit adds to it

    def screen(self, table: Table, console: int) -> Screen:
        solved, tier = solved_by_party(table), codex_tier(self.number)
        lines = (
            _("Solved") if self.number in solved else _("Not solved"),
            _("Tier: {count}", count=out_of(len(solved.intersection(tier)), len(tier))),
            # Translators: these keys move on the map. Two lines of 14 letters.
            _("[A][B] step"),
            _("[C] next tier"),
        )
        return NoticeScreen(
            title=_("Codex"),
            corner=tier_name(TIERS[tier.start // _IN_A_TIER]),
            big=plain(self.number),
            text=joined("\n", lines),
            prompt=self._prompt(),
        )

    def _prompt(self) -> Message:
        return _("[#] OK  [*] back") if self.is_typed else _("Type a number  [#] OK")

    def grid(self, table: Table) -> GridScene:
        solved, shown = solved_by_party(table), codex_tier(self.number)
        colour = next((sitter.seat for sitter in table.party.sitters if not sitter.level), WHITE)
        looks = [DARK] * len(CELLS)

        def mark(cell: int, digit: int, is_solved: bool) -> None:
            faint = CellLook(digit, WHITE, Ink.FAINT)
            looks[cell] = CellLook(digit, colour, Ink.SOLID) if is_solved else faint

        for place, cell in enumerate(_TIER_CELLS):
            tier = codex_tier(1 + place * _IN_A_TIER)
            mark(cell, place + 1, solved.issuperset(tier))
            if tier == shown:
                looks[cell + 9] = CellLook(0, colour, Ink.FAINT)  # it points down at its puzzles
        for number, cell in zip(shown, _PUZZLE_CELLS, strict=True):
            mark(cell, 0, number in solved)
            if number == self.number and table.beat:
                looks[cell] = DARK
                light(looks, (cell,), Glow.BRIGHT)
        return GridScene(tuple(looks))

    def pulses(self, table: Table) -> bool:
        return True

    def press(self, table: Table, cell: int) -> None:
        if cell in _TIER_CELLS:
            self._go_to_tier(table, 1 + _TIER_CELLS.index(cell) * _IN_A_TIER)
        elif cell in _PUZZLE_CELLS:
            table.pages.swap(CodexMap(codex_tier(self.number)[_PUZZLE_CELLS.index(cell)]))

    def key(self, table: Table, key: str, console: int) -> None:
        typed = self.number if self.is_typed else 0
        if key.isdigit() and 0 < (number := 10 * typed + int(key)) <= CODEX_SIZE:
            table.pages.swap(CodexMap(number, is_typed=True))
        elif key in "AB":
            table.pages.swap(CodexMap((self.number - 2 * (key == "A")) % CODEX_SIZE + 1))
        elif key == "C":
            self._go_to_tier(table, codex_tier(self.number).stop % CODEX_SIZE)
        elif key == "*" and typed > 9:
            table.pages.swap(replace(self, number=typed // 10))
        elif key == "*" and typed:
            table.pages.swap(CodexMap(table.choices.codex_number))
        elif key in "*D":
            table.pages.back()
        elif key == "#":
            pick(table, source=Source.CODEX, codex_number=self.number)
        else:
            table.sound(Sound.REFUSED)

    def _go_to_tier(self, table: Table, first: int) -> None:
        solved = solved_by_party(table)
        table.pages.swap(CodexMap(next((n for n in codex_tier(first) if n not in solved), first)))
