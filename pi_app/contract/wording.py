"""Changing every message of a screen at once."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from pi_app.sudoku.geometry import Geometry
from pi_app.text.message import Message

_Part = TypeVar("_Part")


def reworded(part: _Part, change: Callable[[Message], Message]) -> _Part:
    """Returns a screen, or any part of one, with each of its messages changed."""
    changed: _Part = _reworded(part, change)
    return changed


def _reworded(part: Any, change: Callable[[Message], Message]) -> Any:
    if isinstance(part, Message):
        return change(part) if part else part
    if isinstance(part, Geometry):  # it has no words, and a copy would lose its tables
        return part
    if isinstance(part, Struct):
        return replace(part, **{name: _reworded(v, change) for name, v in asdict(part).items()})
    if isinstance(part, tuple) and part and not isinstance(part[0], int):
        return tuple(_reworded(each, change) for each in part)
    return part
