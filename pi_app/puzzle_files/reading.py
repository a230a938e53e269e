"""Opens a file of puzzles as text or as a spreadsheet, whichever its content shows it to be."""

import os
from collections.abc import Generator
from pathlib import Path

from pi_app.errors import UserError
from pi_app.puzzle_files.workbook import is_workbook, workbook_pieces
from pi_app.sudoku.formats import LIMIT_MB, Piece, Unreadable
from pi_app.textfile import read_pieces

NO_PUZZLE = (
    "holds no puzzle. Write each as a line of 81 cells or as 9 rows of 9, with 0 or . for a blank. "
    "A 4x4 or 6x6 is written in the same way."
)


def file_pieces(path: Path, limit_mb: int = LIMIT_MB) -> Generator[Piece, None, None]:
    """Yields the file's text a little at a time, and raises Unreadable for any fault of the file.

    `limit_mb` is for a text file. A spreadsheet has limits of its own.
    """
    try:
        # A pipe can be read only once, so it is taken for text.
        if os.path.isfile(path) and is_workbook(path):
            yield from workbook_pieces(path)
        else:
            for text in read_pieces(path, limit_mb):
                yield Piece(text)
    except OSError as error:
        raise Unreadable(cannot_be_read(error)) from error
    except UserError as error:
        if isinstance(error.__cause__, OSError):
            raise Unreadable(cannot_be_read(error.__cause__)) from error
        raise Unreadable(str(error).removeprefix(f"{path}: ")) from error


def cannot_be_read(error: OSError) -> str:
    """Says why the system could not read a file or folder, and what to do about it."""
    if isinstance(error, FileNotFoundError | IsADirectoryError | NotADirectoryError):
        fix = "Check the path"
    elif isinstance(error, PermissionError):
        fix = "Let everyone read it"
    else:
        fix = "Copy it again"
    return f"cannot be read ({error.strerror}). {fix}."
