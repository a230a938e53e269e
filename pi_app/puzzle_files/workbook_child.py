"""The process that reads one spreadsheet from its standard input.

It writes pickles: (text, sheet's name) for each piece, and a string if it refuses the file.
If it fails in any other way, the file is damaged.
It imports little, since it is started for every spreadsheet on a stick.
"""

import io
import os
import pickle
import re
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from itertools import islice

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
)

from pi_app.puzzle_files.workbook_limits import (
    CPU_SECONDS,
    DAMAGED,
    MEMORY_MB,
    MOST_CELLS,
    SPLIT,
    TOO_DEMANDING,
    UNPACKED_MB,
)

_ROWS_A_PIECE = 100
_NARROWEST_GRID = 3  # columns with givens
_NARROWEST_LINE = 60  # the same, for a puzzle in 81 columns
_EXACT_BELOW = 1e15  # a spreadsheet keeps 15 digits
_FRAME = re.compile(r"[\s|]|[-+]{3,}")
_UNPACKS_TOO_LARGE = f"unpacks to more than the limit of {UNPACKED_MB} MB. {SPLIT}"
_TOO_MANY_CELLS = (
    f"spans more than the limit of {MOST_CELLS:,} cells, as when a cell lies far from the others. "
    f"{SPLIT}"
)


class _Refused(Exception):
    pass


def _cell_text(value: object) -> str:
    if isinstance(value, float):
        if abs(value) >= _EXACT_BELOW:
            return f"{value:.5E}"  # as the spreadsheet shows it, and never with made-up digits
        return f"{value:.15g}"
    if isinstance(value, CellError):
        return value.value
    text = str(value)
    if "\n" in text and len(cells := _FRAME.sub("", text)) == 81:
        return cells  # nine rows were pasted into one cell
    return " ".join(text.split())


def _margins(first_column: int, width: int) -> tuple[int, int]:
    """Returns how many empty columns on the left and on the right may belong to a puzzle."""
    if width >= _NARROWEST_LINE:
        missing = max(0, 81 - width)
        return min(first_column, missing), missing
    # With two empty columns on one side, a grid would have several solutions.
    return (min(first_column, 1), 1) if width >= _NARROWEST_GRID else (0, 0)


def _lines(sheet: CalamineSheet) -> Iterator[str]:
    """Yields a line for each row, from the first.

    The library leaves out the empty columns on either side and the empty rows below, although
    the edge of a puzzle may have no given.
    """
    assert sheet.start
    left, right = ("\t" * columns for columns in _margins(sheet.start[1], sheet.width))
    for row in sheet.iter_rows(preserve_errors=True):
        yield left + "\t".join(map(_cell_text, row)) + right + "\n"
    yield left + "\t" * (sheet.width - 1) + right + "\n"


def _cause(error: CalamineError) -> str:
    if isinstance(error, PasswordError):
        return "has a password. Save a copy without one."
    return _TOO_MANY_CELLS if "cell limit" in str(error).lower() else DAMAGED


def _why_unopened(content: bytes) -> str:
    # The library gives a reason only if a file's name tells it which format to expect.
    with tempfile.TemporaryDirectory() as folder:
        for name in ("book.xlsx", "book.xls", "book.ods"):
            with open(path := os.path.join(folder, name), "wb") as file:
                file.write(content)
            try:
                CalamineWorkbook.from_path(path).close()
            except CalamineError as error:
                if (cause := _cause(error)) != DAMAGED:
                    return cause
    return DAMAGED


def _opened(content: bytes) -> CalamineWorkbook:
    if content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as packed:
            if sum(part.file_size for part in packed.infolist()) > UNPACKED_MB * 1_000_000:
                raise _Refused(_UNPACKS_TOO_LARGE)
            # The library stops before a part's checksum, and would take wrong digits.
            if packed.testzip() is not None:
                raise _Refused(DAMAGED)
    try:
        return CalamineWorkbook.from_filelike(io.BytesIO(content))
    except CalamineError:
        raise _Refused(_why_unopened(content)) from None


def _pieces(book: CalamineWorkbook) -> Iterator[tuple[str, str]]:
    cells = characters = 0
    for number, about in enumerate(book.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_index(number, load_merged_cells=False)
        if sheet.end is None:
            continue
        if (cells := cells + (sheet.end[0] + 1) * sheet.width) > MOST_CELLS:
            raise _Refused(_TOO_MANY_CELLS)
        lines = _lines(sheet)
        while text := "".join(islice(lines, _ROWS_A_PIECE)):
            # Many cells may share one long text, which the file holds only once.
            if (characters := characters + len(text)) > UNPACKED_MB * 1_000_000:
                raise _Refused(_UNPACKS_TOO_LARGE)
            yield text, about.name
        del sheet  # before the next is loaded


def _messages() -> Iterator[tuple[str, str] | str]:
    try:
        yield from _pieces(_opened(sys.stdin.buffer.read()))
    except _Refused as refusal:
        yield str(refusal)
    except MemoryError:
        yield TOO_DEMANDING
    except CalamineError as error:
        yield _cause(error)


def _limit_this_process() -> None:
    if sys.platform == "linux":  # other systems lack these limits, or do not hold to them
        import resource

        for kind, most in (
            (resource.RLIMIT_AS, MEMORY_MB * 1_000_000),
            (resource.RLIMIT_CPU, CPU_SECONDS),
            (resource.RLIMIT_CORE, 0),
        ):
            ceiling = resource.getrlimit(kind)[1]
            most = most if ceiling == resource.RLIM_INFINITY else min(most, ceiling)
            resource.setrlimit(kind, (most, most))


def _main() -> None:
    # The library's own last words would only confuse. The parent explains the exit status.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    _limit_this_process()
    for message in _messages():
        pickle.dump(message, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _main()
