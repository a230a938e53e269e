"""Digits in 3x5 and 4x5 dots and as dice pips, for the LEDs and the OLED's small print."""

from typing import TypeAlias

Dots: TypeAlias = tuple[tuple[int, int], ...]  # (x, y)

NUMERAL_HEIGHT = 5

_NUMERALS = """
### .#. ### ### #.# ### ### ### ### ###
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
#.# .#. ### .## ### ### ### ..# ### ###
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#
### ### ### ### ..# ### ### ..# ### ###
"""
_LARGE_NUMERALS = """
.##. ..#. ###. ###. #..# #### .##. #### .##. .##.
#..# .##. ...# ...# #..# #... #... ...# #..# #..#
#..# ..#. .##. .##. #### ###. ###. ..#. .##. .###
#..# ..#. #... ...# ...# ...# #..# .#.. #..# ...#
.##. .### #### ###. ...# ###. .##. .#.. .##. .##.
"""
_PIPS = """
... ... ..# ..# #.# #.# #.# #.# ### ###
... .#. ... .#. ... .#. #.# ### #.# ###
... ... #.. #.. #.# #.# #.# #.# ### ###
"""


def read_sheet(sheet: str) -> tuple[Dots, ...]:
    """Returns the figures that stand side by side in a sheet, in which # is a dot."""
    rows = [line.split() for line in sheet.strip().splitlines()]
    return tuple(
        tuple((x, y) for y, row in enumerate(glyph) for x, dot in enumerate(row) if dot == "#")
        for glyph in zip(*rows, strict=True)
    )


NUMERALS = read_sheet(_NUMERALS)  # by digit, 0-9
LARGE_NUMERALS = read_sheet(_LARGE_NUMERALS)
PIPS = read_sheet(_PIPS)
