"""A whole puzzle on one line: 81 characters among other fields, or 81 fields."""

import re

from pi_app.sudoku.formats.cells import (
    EMPTY_FIELD,
    only_proper,
    sheet_cells,
    sheet_fields,
    stray_cause,
    strays,
    zeroed,
)
from pi_app.sudoku.formats.findings import PENCIL_MARKS, Findings, Problem, adds_to
from pi_app.sudoku.formats.headings import as_regions, mention_in
from pi_app.sudoku.formats.links import opened

_WORD = re.compile(r"""[^\s,;:|"'`=()\[\]{}<>/\\#]{20,}""")
_SPACING = re.compile(r"""[\s,;|"'()\[\]{}/]""")
_PLACED = re.compile(r"\+[1-9]")
_DIGIT = re.compile(r"[1-9]")
_ROUNDED = re.compile(r"(?<!\w)[1-9](?:[.,][0-9]+)?[eE]\+?0?(?:[67][0-9]|80)(?!\w)")
_EXPONENT = re.compile(r"[eE][+0-9]")  # far quicker to look for
_THOUSANDS = re.compile(r"[0-9]{1,3}(?:\.[0-9]{3})+")
_SPACED_STRING = re.compile(r"""(?<=["'])[1-9 ]{81}(?=["'])""")
_ESCAPED_ROWS = re.compile(r"""(?<=["'])(?:[^"'\\]{9}\\n){8}""")
_MARKS = re.compile(  # each cell's as a word, or in nine places
    r"(?=.*[1-9]{2} [1-9]{2})(?:[1-9]{1,9} ){80}[1-9]{1,9}"
    r"|(?:[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]){81}"
)
_COMMENT = re.compile(r"#|\s//")
PASTE_AS_TEXT = "Format the column as text, and paste the puzzles in again."
_PUZZLE_LENGTHS = range(36, 170)  # from a 6×6 grid to a puzzle run together with its solution
_FEWEST_FIELDS = 60  # more than any sheet of grids side by side


def whole_puzzles(line: str) -> list[str]:
    """Returns the parts of the line that are, or were meant for, 81 cells."""
    line = _unquoted(opened(line))
    before_comment = _COMMENT.split(line, maxsplit=1)[0]
    # A # may also be part of a name that stands before the puzzle.
    return _words(before_comment) or (_words(line) if before_comment != line else [])


def take_line(number: int, line: str, words: list[str], findings: Findings) -> None:
    """Takes what `whole_puzzles` found on a line as puzzles, solutions, regions or a problem."""
    named = mention_in(line)
    for word in words:
        if jigsaw := as_regions(word):
            named, words = jigsaw, [other for other in words if other != word]
            if not words:
                findings.headings.add(number, jigsaw)
    grids, damaged = [], []
    for word in words:
        if _is_grid(cells := zeroed(word)):
            grids.append(cells)
        else:
            damaged.append(word)
    puzzles = [digits for digits in grids if "0" in digits]
    if len(puzzles) == 2 and adds_to(puzzles[1], puzzles[0]):
        puzzles.reverse()  # the game in progress came first
    if puzzles:
        for place, digits in enumerate(puzzles):
            if not (place and findings.passes_as_progress(digits)):
                findings.puzzle(number, digits, named, answered=len(grids) > len(puzzles))
        # Beside a sound puzzle, a long number or a damaged solution does not matter.
        damaged = [word for word in damaged if len(word) > 60 and zeroed(word).count("0") > 9]
    elif len(grids) == 1 and not damaged:
        findings.grid(number, grids[0], named)
    elif not damaged and grids:
        findings.puzzle(number, grids[0], named, answered=True)
    if damaged:
        word = damaged[0]
        findings.problem(Problem(number, damage(word), doubtful=not _like_a_puzzle(word)))


def damage(word: str) -> str:
    """Says why something that was meant for 81 cells is not."""
    if _MARKS.fullmatch(word):
        return PENCIL_MARKS
    if _ROUNDED.fullmatch(word):
        cause = f"a spreadsheet has rounded the puzzle to {word}, and lost its digits."
        return f"{cause} {PASTE_AS_TEXT}"
    if stray := strays(zeroed(word)):
        return stray_cause(stray[0])
    count = f"the puzzle has {len(word)} cells, not 81."
    if word.isdigit() and word[0] != "0" and 60 < len(word) < 81:
        return f"{count} If a spreadsheet dropped its leading zeros: {PASTE_AS_TEXT.lower()}"
    return f"{count} Look for a {'missing' if len(word) < 81 else 'doubled'} digit or blank."


def _like_a_puzzle(word: str) -> bool:
    """Whether this is like a Sudoku, rather than an account's number or a dotted line."""
    if _ROUNDED.fullmatch(word):
        return not word.isalnum()  # 5E72 may be hexadecimal
    if _MARKS.fullmatch(word):
        return True
    has_blanks = 4 * zeroed(word).count("0") > len(word)
    return len(word) in _PUZZLE_LENGTHS and has_blanks and len(set(_DIGIT.findall(word))) > 5


def _unquoted(line: str) -> str:
    """A program's string may have spaces for blanks, or an escaped line feed after each row."""
    if '"' not in line and "'" not in line:
        return line
    line = _ESCAPED_ROWS.sub(lambda found: found[0].replace("\\n", ""), line)
    return _SPACED_STRING.sub(lambda found: found[0].replace(" ", "."), line)


def _is_grid(cells: str) -> bool:
    return len(cells) == 81 and cells.isascii() and cells.isdigit()


def _words(line: str) -> list[str]:
    rounded = _ROUNDED.findall(line) if _EXPONENT.search(line) else []
    if len(line) < 20:
        return rounded
    givens = map(_without_placed, _WORD.findall(line))
    words = [_as_typed(word) for word in givens if _is_mostly_cells(word)]
    if rounded or any(len(word) > 60 for word in words):
        return [word for word in words if not _ROUNDED.fullmatch(word)] + rounded
    if len(line) < _FEWEST_FIELDS:
        return words
    if _MARKS.fullmatch(marks := line.strip()):
        return [marks]
    return _one_cell_a_field(line) or _spaced_out(line) or words


def _without_placed(word: str) -> str:
    """HoDoKu writes + before a digit that the player has placed."""
    return _PLACED.sub(".", word) if "+" in word and len(word) > 72 else word


def _is_mostly_cells(word: str) -> bool:
    if not _DIGIT.search(word):  # a rule across the page, unless it is the empty grid
        return len(word) == 81 and word[0] in ".0" and not word.strip(".0")
    return 10 * len(strays(zeroed(word))) <= len(word)


def _as_typed(word: str) -> str:
    """Takes off what a spreadsheet adds to a number."""
    if len(word) > 90 and _THOUSANDS.fullmatch(word):
        return word.replace(".", "")
    return word[:81] if word[81:] in (".0", ".00") and word[:81].isdigit() else word


def _spaced_out(line: str) -> list[str]:
    word = _SPACING.sub("", line)
    return [word] if len(word) > 72 and "--+" not in word and _is_mostly_cells(word) else []


def _one_cell_a_field(line: str) -> list[str]:
    if sum(map(line.count, ",;\t|")) < _FEWEST_FIELDS - 1:  # as in prose, which is slow to split
        return []
    cells = sheet_cells(sheet_fields(line))
    if len(cells) < _FEWEST_FIELDS or len(_DIGIT.findall(cells)) <= len(strays(cells)):
        return []
    # Names and ratings may stand on either side.
    inner = max(re.split(r"[^0-9 ]", cells), key=len)
    if len(inner) < 81:
        return [cells.replace(EMPTY_FIELD, ".")]
    word = inner.replace(EMPTY_FIELD, ".")
    if len(word) == 162:
        return [word[:81], word[81:]]
    return [word if len(word) == 81 else only_proper(_windows(word)) or word]


def _windows(word: str) -> list[str]:
    """The cells may follow a few fields such as a one-digit number."""
    return [zeroed(word[start : start + 81]) for start in range(min(4, len(word) - 80))]
