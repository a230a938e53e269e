"""Sends each line of a file to the reader of its layout. A file may mix layouts."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from typing import NamedTuple

from pi_app.sudoku.formats.cells import untypeset, zeroed
from pi_app.sudoku.formats.findings import (
    Findings,
    Found,
    Problem,
    Reading,
    Shaped,
    Unreadable,
    adds_to,
)
from pi_app.sudoku.formats.grids import Grids
from pi_app.sudoku.formats.headings import as_regions, is_only_a_name
from pi_app.sudoku.formats.labels import split_labelled
from pi_app.sudoku.formats.lines import take_line, whole_puzzles
from pi_app.sudoku.formats.lists import split_lists, unfolded
from pi_app.sudoku.formats.rows import Kind, Row, classify
from pi_app.sudoku.formats.small import small_words, sound_small_puzzles, take_small_line
from pi_app.sudoku.formats.solo import split_ids

_MOST_LINES = 5_000_000
_LONGEST_LINE = 1_000_000
_HEAD = 100_000  # the characters from which the kind of file is told
_LONGEST_SMALL = 60  # characters; a longer word was meant for 81 cells
_LONGEST_ROW = 20  # cells, in a list
_BRACKETS_MEET = re.compile(r"[\]})][\s,]*[\[{(]")  # between two grids on one line
_PLAIN = re.compile(r"[0-9.]{81}")
_XML = re.compile(r"<(?:\w+:)?opensudoku\b|<!ENTITY", re.IGNORECASE)
_COMMENT = re.compile(r"""[\s"]*(?:#(?![0-9]|N/A|[A-Z/0]{3,5}[!?][",;\t])|//|%)""")  # not #REF!
_SECTION = re.compile(r"""[\s"]*\[ ?([A-Za-z]{1,30})[\w ]{0,30}\][\s",;]*(?:#.*)?""")


class Piece(NamedTuple):
    """Some of a file's text, cut anywhere. Only a line feed ends a line."""

    text: str
    sheet: str = ""  # its name, in a spreadsheet


def read_puzzles(text: str) -> Reading:
    """Finds the puzzles in a text, in any of the layouts.

    Raises Unreadable past a limit. Whether a puzzle can be solved is not judged here.

    >>> read_puzzles("Monday\\n" + "1" + "." * 80).puzzles[0].line
    2
    """
    return read_all([Piece(text.replace("\r\n", "\n").replace("\r", "\n"))])


def read_all(pieces: Iterable[Piece]) -> Reading:
    """Does what `read_puzzles` does, for a file that comes in pieces."""
    findings = Findings()
    for _ in _read(pieces, findings):
        pass
    return findings.reading()


def stream_puzzles(pieces: Iterable[Piece]) -> Iterator[Found | Problem]:
    """Yields each finding as soon as it is sure. Unreadable may be raised after some have come."""
    findings = Findings()
    try:
        for _ in _read(pieces, findings):
            yield from findings.take(more_to_come=True)
    except Unreadable:
        yield from findings.take()
        raise
    yield from findings.take()


def _read(pieces: Iterable[Piece], findings: Findings) -> Iterator[None]:
    """Pauses often, so that what has been found can be taken.

    No grid runs on into the next sheet, but a solution may stand on a later one.
    """
    for sheet, its_pieces in groupby(pieces, lambda piece: piece.sheet):
        findings.start_sheet(sheet)
        texts = (piece.text for piece in its_pieces)
        yield from _read_text(texts, findings) if sheet else _read_text_or_xml(texts, findings)


def _read_text_or_xml(pieces: Iterator[str], findings: Findings) -> Iterator[None]:
    head = ""
    while len(head) < _HEAD and (piece := next(pieces, None)) is not None:
        head += piece
    if _XML.search(head, 0, _HEAD):
        from pi_app.sudoku.formats.opensudoku import stream_xml

        return stream_xml(chain((head,), pieces), findings)
    return _read_text(chain((head,), pieces), findings)


def _read_text(pieces: Iterable[str], findings: Findings) -> Iterator[None]:
    grids = Grids(findings)
    for number, line in unfolded(_puzzle_lines(_lines(pieces))):
        if _PLAIN.fullmatch(line) and not as_regions(line):  # most lines of most large files
            grids.finish()
            findings.grid(number, line.replace(".", "0"))
        elif _COMMENT.match(line):
            findings.headings.read(number, line)
            grids.add(Row(number, Kind.GAP), "")
        elif is_only_a_name(line):
            findings.headings.read(number, line)
            grids.add(Row(number, Kind.TEXT), "title")
        elif (shaped := _split_shaped(line))[0]:
            grids.finish()
            _take_shaped(number, *shaped, findings)
        elif parts := split_lists(line):
            yield from _read_lists(number, parts, grids, findings)
        else:
            _read_line(number, line, grids, findings)
        yield
    grids.finish()


def _read_line(number: int, line: str, grids: Grids, findings: Findings) -> None:
    words = whole_puzzles(line)
    is_large = any(len(word) > _LONGEST_SMALL and word in line for word in words)
    small = [] if is_large else small_words(line)
    if small and not any(word in line and word not in small for word in words):
        grids.finish()
        take_small_line(number, small, findings)
    elif words:
        grids.finish()
        take_line(number, line, words, findings)
        _take_small_beside(number, line, [], findings)
    else:
        findings.headings.read(number, line)
        grids.add(classify(number, line), line)


def _split_shaped(line: str) -> tuple[list[Shaped | str], str]:
    """Takes out the words that say their own shape: labelled puzzles, and Solo's game IDs."""
    if ":" not in line and "#" not in line:
        return [], line
    labelled, rest = split_labelled(line)
    ids, rest = split_ids(rest)
    return labelled + ids, rest


def _take_shaped(number: int, shaped: list[Shaped | str], rest: str, findings: Findings) -> None:
    """Beside them the line may have their cells again, their solutions, and other puzzles."""
    words = [zeroed(word) for word in (*whole_puzzles(rest), *small_words(rest))]
    for each in shaped:
        if isinstance(each, str):
            findings.problem(Problem(number, each))
        elif any("0" not in word and adds_to(each.digits, word) for word in words):
            findings.puzzle(number, *each, answered=True)
        else:
            findings.grid(number, *each)
    own = [each.digits for each in shaped if isinstance(each, Shaped)]
    others = [word for word in words if len(word) > _LONGEST_SMALL and word in zeroed(rest)]
    others = [word for word in others if "0" in word and word not in own]
    if others and len(own) == len(shaped):
        take_line(number, rest, others, findings)
    _take_small_beside(number, rest, own, findings)


def _take_small_beside(number: int, line: str, taken: list[str], findings: Findings) -> None:
    for digits in sound_small_puzzles(line):
        if digits not in taken:
            findings.puzzle(number, digits)


def _read_lists(
    number: int, parts: list[tuple[str, str]], grids: Grids, findings: Findings
) -> Iterator[None]:
    for before, cells in parts:
        if words := whole_puzzles(before):
            grids.finish()
            take_line(number, before, words, findings)
        else:
            findings.headings.read(number, before)
            if _BRACKETS_MEET.search(before):
                grids.add(Row(number, Kind.GAP), "")
        if len(cells) > _LONGEST_ROW:
            grids.finish()
            take_line(number, before, [cells], findings)
        elif cells:
            grids.add(Row(number, Kind.ROW, cells), cells)
        yield


def _lines(pieces: Iterable[str]) -> Iterator[str]:
    count, rest = 0, ""
    for piece in pieces:
        if (count := count + piece.count("\n")) > _MOST_LINES:
            raise Unreadable(f"is longer than the limit of {_MOST_LINES:,} lines. Split it.")
        *lines, rest = (rest + piece).split("\n")
        yield from lines
        if len(rest) > _LONGEST_LINE:
            break  # it will be refused
    yield rest


def _puzzle_lines(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Leaves out the sections of an .sdk file that hold a game in progress."""
    has_sections = skipping = False
    skipped = 0
    for number, raw in enumerate(lines, 1):
        if len(raw) > _LONGEST_LINE:
            raise Unreadable(
                f"line {number} is longer than the limit of {_LONGEST_LINE:,} characters. "
                "Put each puzzle on a line of its own."
            )
        line = untypeset(raw)
        if line.startswith(">"):  # quoted, in a mail or a forum
            line = line.lstrip("> ")
        if "[" in line and (section := _SECTION.fullmatch(line)):
            name = section[1].lower()
            has_sections |= name == "puzzle"
            skipping = name != "puzzle" and (has_sections or name in ("state", "colours"))
            skipped = 0
        elif not line.strip() or _COMMENT.match(line):
            skipping &= skipped < 9  # files may have been joined: another puzzle may follow
        else:
            skipped += 1
        if not skipping:
            yield number, line
