"""The shapes. Each file here gives one, as its `SHAPE`."""

from importlib import import_module
from pkgutil import iter_modules

from pi_app.sudoku.shape import Shape


def find_shapes() -> dict[str, Shape]:
    """Returns the shape of each file in this package by its name, in the order of the menus."""
    found = [import_module(f"{__name__}.{file.name}").SHAPE for file in iter_modules(__path__)]
    return {shape.name: shape for shape in sorted(found, key=lambda s: (s.place, s.name))}


SHAPES = find_shapes()
