"""Which shape of grid the next game has. Each player has their own, for each mode."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from pi_app.rules.header import Mode
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.shape import Shape
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.tiers import Tier
from pi_app.table.core.menu import Item, Menu, Notice
from pi_app.table.core.state import Table
from pi_app.text.message import _, pgettext

CARD_TIERS = (Tier.NOVICE, Tier.APPRENTICE)


def offered_shapes(table: Table) -> tuple[str, ...]:
    """Returns the names of the shapes that this build shows clearly, in the order of the menu."""
    return tuple(name for name, shape in SHAPES.items() if table.build.can_show(shape))


def cannot_show(shape: Shape) -> Notice:
    """Returns the notice for a puzzle of a shape that this build does not offer."""
    return Notice(shape.title, _("This table's grid cannot show that shape."))


def chosen_shape(table: Table) -> Shape:
    """Returns the party's shape for its mode."""
    return shape_of(table, table.party.mode, table.party.owner)


def shape_of(table: Table, mode: Mode, owner: str) -> Shape:
    """Returns that player's shape for a mode, or the classic one if this table lacks that."""
    name = table.settings.profile(owner).shapes.get(mode, CLASSIC.shape)
    return SHAPES[name] if name in offered_shapes(table) else CLASSIC.kind


def remember_shape(table: Table, shape: Shape) -> None:
    """Makes it the party's shape for its mode."""
    if shape != chosen_shape(table):
        profile = table.settings.profile(table.party.owner)
        shapes = {**profile.shapes, table.party.mode.value: shape.name}
        table.settings.set_profile(table.party.owner, replace(profile, shapes=shapes))


def tier_within(shape: Shape, tier: Tier) -> Tier:
    """Returns the tier if the shape reaches it, or else the nearest one that it does."""
    order = list(Tier)
    return min(shape.tiers, key=lambda each: abs(order.index(each) - order.index(tier)))


def keyed_geometry(shape: Shape) -> Geometry:
    """Returns the geometry in which a puzzle is keyed in. Regions cannot be keyed."""
    return CLASSIC if shape.irregular else Geometry(shape.name)


class ShapeChoice(Menu, frozen=True):
    """Lists the shapes that this build can show."""

    title = pgettext("of the grid", "Shape")
    then: Callable[[Table, Shape], None]

    def items(self, table: Table) -> list[Item]:
        shapes = (SHAPES[name] for name in offered_shapes(table))
        return [Item(shape.title, partial(self.then, table, shape)) for shape in shapes]
