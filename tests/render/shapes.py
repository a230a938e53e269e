"""A puzzle of each shape, in the states that a player sees."""

from msgspec.structs import replace

from pi_app.contract.scene import CellLook, Glow, GridScene, GridScreen, Ink, digit_colour
from pi_app.render.layouts import LAYOUTS
from pi_app.sudoku.geometry import Geometry
from pi_app.table.core.entry import Aim, Entry
from pi_app.table.core.state import Build

_REGIONS = "112222333111122333115522333174552666774556666774458866744558999744888999774888999"
_SOLUTIONS = {
    Geometry("4x4"): "1234341223414123",
    Geometry("6x6"): "123456456123231564564231312645645312",
    Geometry("x"): (
        "293681745578234196416957238149326587862745319735198462657813924981472653324569871"
    ),
    Geometry("jigsaw", _REGIONS): (
        "783625491615497382934281576268574139521938647479316825142869753357142968896753214"
    ),
}
GEOMETRIES = {geometry.shape: geometry for geometry in _SOLUTIONS}
OFFERED = [  # each size of grid, with each shape that it offers
    (size, shape)
    for size, layout in LAYOUTS.items()
    for shape, geometry in GEOMETRIES.items()
    if Build(pens=layout.needs_pens, draws_lines=layout.draws_lines).can_show(geometry.kind)
]


def solution(geometry):
    return geometry.parse(_SOLUTIONS[geometry])


def looks(geometry):
    """Givens, two players' digits, and a few cells with pencil marks."""
    full, cells = solution(geometry), [CellLook()] * 81
    kinds = {cell: (n * n + n // 3) % 7 for n, cell in enumerate(geometry.cells)}
    digits = tuple(full[cell] if kinds.get(cell) in (0, 1, 5) else 0 for cell in range(81))
    for cell, kind in kinds.items():
        if digits[cell]:
            cells[cell] = CellLook(digits[cell], 1 + cell % 2 if kind == 5 else 0, Ink.SOLID)
        elif kind == 3:
            cells[cell] = CellLook(marks=geometry.legal_digits(digits, cell))
    return cells


def waiting(geometry):
    """No key has been pressed."""
    keys = Aim(geometry=geometry).labels(Entry())
    return GridScene(tuple(looks(geometry)), geometry=geometry, keys=keys)


def keyed(geometry):
    """A block has been chosen."""
    scene, block = waiting(geometry), geometry.blocks[min(4, geometry.size // 2 + 1)]
    cells = (
        replace(look, glow=Glow.AREA, glow_colour=2) if cell in block else look
        for cell, look in enumerate(scene.cells)
    )
    keys = Aim(geometry=geometry).labels(Entry(block))
    return replace(scene, cells=tuple(cells), keys=keys)


def for_a_child(geometry):
    """Each digit is pips in its own colour."""
    cells = (
        CellLook(look.digit, digit_colour(look.digit), Ink.SOLID) if look.digit else CellLook()
        for look in looks(geometry)
    )
    return GridScene(tuple(cells), geometry=geometry, pips=True)


def on_the_oled(scene, **more):
    cells = scene.cells
    return GridScreen(
        geometry=scene.geometry,
        digits=tuple(look.digit for look in cells),
        givens=frozenset(n for n, look in enumerate(cells) if look.digit and not look.colour),
        marks=tuple(look.marks for look in cells),
        area=frozenset(n for n, look in enumerate(cells) if look.glow is Glow.AREA),
        keys=scene.keys,
        **more,
    )
