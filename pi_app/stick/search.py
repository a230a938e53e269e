"""Walks over a stick, and finds its puzzle files and its backups."""

import os
import re
from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from msgspec import Struct

from pi_app.contract.stick import FOLDER, Backup
from pi_app.puzzle_files.reading import cannot_be_read
from pi_app.stick.port import Stick, StickError
from pi_app.stick.restoring import recognise_backup
from pi_app.stick.sifting import PuzzleFile, UnreadFile, is_named_for_table, is_worth_opening, sift
from pi_app.storage.supply.importing import readable_name
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.tiers import TIERS
from pi_app.text.message import _

_MOST_ENTRIES = 200_000  # files and folders
_MOST_FOUND = 20_000  # files that are meant for the table
_MOST_OPENED_IN_VAIN = 5000
_QUICK_ENTRIES = 500  # passed over by name, between two pauses
_SYSTEM_FOLDERS = ("System Volume Information", "$RECYCLE.BIN", "lost+found")
_HIDDEN = (".", "~$")  # the second is Excel's note that a file is open
_OWN_BACKUP = re.compile(r"backup-\d+", re.IGNORECASE)
_OWN_FILE = re.compile(
    rf"left-out-\d+\.txt|(cards|codex|(({'|'.join(SHAPES)})-)?({'|'.join(TIERS)}))-\d+\.pdf",
    re.IGNORECASE,
)
_MOVE_THEM = f"Put the puzzles in the stick's folder {FOLDER}, which is searched first."


class LimitReached(Struct, frozen=True):
    """Some files were not looked at."""

    explanation: str


def search(stick: Stick) -> Iterator[PuzzleFile | UnreadFile | Backup | LimitReached | None]:
    """Yields all on the stick that is meant for the table. None is only a pause."""
    found = in_vain = 0
    for count, entry in enumerate(_entries(stick)):
        if count == _MOST_ENTRIES:
            limit = f"The search stopped at the limit of {_MOST_ENTRIES:,} files and folders."
            yield LimitReached(f"{limit} {_MOVE_THEM}")
            break
        if count % _QUICK_ENTRIES == 0:
            yield None
        if not isinstance(entry, Path):
            yield from [entry] if entry else []
        elif entry.suffix.lower() == ".db":
            yield recognise_backup(stick, entry)
        elif found > _MOST_FOUND:
            continue
        elif is_named_for_table(entry) or (
            is_worth_opening(entry) and in_vain <= _MOST_OPENED_IN_VAIN
        ):
            file = sift(entry)
            found += file is not None
            in_vain += file is None
            if found > _MOST_FOUND:
                yield _too_many_found(stick, entry)
            elif file is None and in_vain > _MOST_OPENED_IN_VAIN:
                yield _too_many_in_vain(stick, entry)
            else:
                yield file
    stick.check()


def name_on(stick: Stick, path: Path) -> str:
    """Returns a file's path from the top of the stick, as printable text."""
    return readable_name(str(path.relative_to(stick.files)))


def _too_many_found(stick: Stick, first_left: Path) -> LimitReached:
    return LimitReached(
        f"The table takes {_MOST_FOUND:,} files at a time, and stopped before "
        f"{name_on(stick, first_left)}. Take the files before it off the stick."
    )


def _too_many_in_vain(stick: Stick, last: Path) -> LimitReached:
    return LimitReached(
        f"More than {_MOST_OPENED_IN_VAIN:,} files held no puzzle. After {name_on(stick, last)}, "
        f'only files with a name such as "sudoku" were opened. {_MOVE_THEM}'
    )


def _entries(stick: Stick) -> Iterator[Path | UnreadFile | None]:
    """Yields each plain file, and None for any other entry. No link is followed.

    All of the table's own folder comes first. Then come the top folder and those below it.
    """
    if not os.access(stick.files, os.R_OK | os.X_OK):
        stick.check()
        raise StickError(_("The table may not read this stick. Format it as FAT or exFAT."))
    top = _listing(stick.files)
    # FAT takes names that differ only in case for the same.
    own = [entry for entry in top if entry.name.casefold() == FOLDER.casefold()]
    yield from _below(stick, own)
    yield from _below(stick, [entry for entry in top if entry not in own])


def _below(stick: Stick, entries: list[os.DirEntry[str]]) -> Iterator[Path | UnreadFile | None]:
    folders: deque[Path] = deque()
    yield from (_sorted_out(entry, folders) for entry in entries)
    while folders:
        folder = folders.popleft()
        try:
            entries = _listing(folder)
        except OSError as error:
            stick.check()
            yield UnreadFile(folder, cannot_be_read(error))
        else:
            yield from (_sorted_out(entry, folders) for entry in entries)


def _listing(folder: Path) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as listing:
        return sorted(islice(listing, _MOST_ENTRIES + 1), key=lambda entry: entry.name)


def _sorted_out(entry: os.DirEntry[str], folders: deque[Path]) -> Path | None:
    """Returns a file to look at, or puts a folder in the queue."""
    path = Path(entry.path)
    if entry.name.startswith(_HIDDEN) or entry.name in _SYSTEM_FOLDERS:
        return None
    if not entry.is_dir(follow_symlinks=False):
        is_file = entry.is_file(follow_symlinks=False)
        return path if is_file and not _OWN_FILE.fullmatch(entry.name) else None
    if path.parent.name.casefold() == FOLDER.casefold() and _OWN_BACKUP.fullmatch(entry.name):
        copy = path / "table.db"
        return copy if not copy.is_symlink() and copy.is_file() else None
    folders.append(path)
    return None
