"""A shape's laws in words, made from its data."""

from pi_app.sudoku.geometry import CLASSIC, Cells, Geometry
from pi_app.text.message import Message, _

Law = tuple[Cells, Message]  # one unit that shows it, and its sentence


def laws(geometry: Geometry) -> list[Law]:
    """Returns a law for each kind of unit, the most special last."""
    last = geometry.size
    return [
        # Translators: a law, in 42 characters.
        (geometry.rows[last // 2], _("Each row has 1 to {last}, once each.", last=last)),
        # Translators: a law, in 42 characters.
        (geometry.columns[last // 2], _("Each column has 1 to {last}, once each.", last=last)),
        _box_law(geometry),
        *_extra_laws(geometry),
    ]


def unusual_laws(geometry: Geometry) -> list[Law]:
    """Returns the laws that someone who knows only the classic grid has to be told."""
    return _extra_laws(geometry) or ([] if geometry == CLASSIC else [_box_law(geometry)])


def _box_law(geometry: Geometry) -> Law:
    last = geometry.size
    if geometry.kind.irregular:
        # Translators: a law, in 42 characters.
        return geometry.boxes[last // 2], _("Each region has 1 to {last}, once each.", last=last)
    # Translators: a law, in 42 characters.
    return geometry.boxes[last // 2], _("Each box has 1 to {last}, once each.", last=last)


def _extra_laws(geometry: Geometry) -> list[Law]:
    """Of the extra units, two stand for all."""
    return [
        # Translators: a law, in 42 characters.
        (unit.cells, _("{unit} has 1 to {last} too.", unit=unit.title, last=geometry.size))
        for unit in geometry.kind.extra_units[:2]
    ]
