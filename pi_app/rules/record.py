"""Game records: the move log as text, and the verdict on one."""

import csv
import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from msgspec import Struct

from pi_app.errors import UserError
from pi_app.rules.game import Game
from pi_app.rules.handicaps import with_fair_start
from pi_app.rules.header import Header
from pi_app.rules.moves import TABLE, Action, Move, Refused
from pi_app.rules.notation import (
    move_text,
    read_choice,
    read_decimal,
    read_move,
    shown,
    to_ms,
    words_of,
)
from pi_app.rules.record_header import GEOMETRY_KEYS, KEYS, REQUIRED, geometry_of, header_lines
from pi_app.rules.referee import advance, apply, start
from pi_app.rules.scoring import scores
from pi_app.sudoku.grading import grade

_HEADER_LINE = re.compile(r"([^\W\d][^:]*):(.*)")
# No mode has a comma or semicolon in it, so one on that line is a spreadsheet's.
_SEPARATOR = re.compile(r'^[ "]*mode:[^#\n,;]*([,;])', re.IGNORECASE | re.MULTILINE)
_Headers = dict[str, tuple[int, list[str]]]  # each key's line number and words


class Record(Struct, frozen=True):
    header: Header
    moves: tuple[Move, ...]
    lines: tuple[int, ...]  # where each move stands in the text, from 1


class Verdict(Struct, frozen=True):
    game: Game
    refused: tuple[int, ...]  # line numbers
    reasons: tuple[str, ...] = ()  # one for each of those


def _fault(name: str, line: int, cause: object) -> UserError:
    return UserError(f"{name}:{line}: {cause}.")


def read_record(text: str, name: str) -> Record:
    """Reads a record's text. A bad line raises UserError, with `name` and the line's number."""
    headers: _Headers = {}
    moves: list[Move] = []
    lines: list[int] = []
    number, latest = 1, Decimal(0)
    sheet = _SEPARATOR.search(text)
    for number, line in enumerate(text.removesuffix("\n").split("\n"), 1):
        try:
            if sheet or line.startswith('"'):
                line = _joined_cells(line, sheet[1] if sheet else "\t")
            if match := _HEADER_LINE.fullmatch(line.strip()):
                if moves:
                    raise ValueError("a header stands among the moves: put it above the first")
                _note_header(headers, number, *match.groups())
            elif words := words_of(line):
                latest = _read_time(words[0], latest, first=not moves)
                moves.append(read_move(to_ms(latest), words[1:]))
                lines.append(number)
        except ValueError as cause:
            raise _fault(name, number, cause) from None
    header = _read_header(headers, name, lines[0] if lines else number)
    return Record(header, tuple(moves), tuple(lines))


def _joined_cells(row: str, separator: str) -> str:
    try:
        return " ".join(next(csv.reader([row], delimiter=separator)))
    except csv.Error:
        raise ValueError("the line is no spreadsheet row: save the record as plain text") from None


def _note_header(headers: _Headers, number: int, key: str, value: str) -> None:
    key = read_choice(key.strip(), "a header", KEYS)
    if key in headers:
        raise ValueError(f"{key} is already on line {headers[key][0]}: keep one of the two")
    headers[key] = (number, words_of(value))


def _read_time(word: str, latest: Decimal, first: bool) -> Decimal:
    if first and not any(letter.isdigit() for letter in word):
        raise ValueError(
            f"{shown(word)} starts neither a header nor a move: "
            "write KEY: VALUE or SECONDS SEAT ACTION, or start a comment with #"
        )
    time = read_decimal(word, "seconds")
    if time < latest:
        raise ValueError(f"{shown(word)} is earlier than the move before: put them in time order")
    return time


def _read_header(headers: _Headers, name: str, last_line: int) -> Header:
    fields: dict[str, Any] = {"rules": 1}  # records of the first version did not name it
    for word, key in KEYS.items():
        if word not in headers:
            if word in REQUIRED:
                raise _fault(name, last_line, f"the header has no {word}: add a '{word}:' line")
        elif "mode" not in fields or fields["mode"] in key.modes:
            line, words = headers[word]
            if not words:
                raise _fault(name, line, f"{word} has no value: write one after the colon")
            if fields["rules"] < key.since:
                cause = f"{word} needs newer rules: write 'rules: {key.since}' in the header"
                raise _fault(name, line, cause)
            try:
                fields[key.field] = key.read(words, fields)
            except ValueError as cause:
                raise _fault(name, line, cause) from None
    geometry = geometry_of(fields)
    if "tier" not in fields:
        fields["tier"] = grade(fields["puzzle"], geometry=geometry)
    others = {name: value for name, value in fields.items() if name not in GEOMETRY_KEYS}
    header = Header(geometry=geometry, **others)
    return with_fair_start(header) if header.fair_start and not header.head_start else header


def write_record(game: Game) -> str:
    """Returns the text of a record that leads to this game, at its present time."""
    moves = list(game.moves)
    if game.now > (moves[-1].at if moves else 0):
        moves.append(Move(game.now, TABLE, Action.WAIT))
    return "\n".join([*header_lines(game.header), "", *map(move_text, moves), ""])


def judge(record: Record) -> Verdict:
    """Plays a record's moves, and returns the game with the lines that were refused."""
    game = start(record.header)
    refused: dict[int, str] = {}
    for line, move in zip(record.lines, record.moves, strict=True):
        game = advance(game, move.at)
        try:
            game = apply(game, move)
        except Refused as reason:
            refused[line] = str(reason)
    return Verdict(game, tuple(refused), tuple(refused.values()))


def report(game: Game, refused: Sequence[int] = ()) -> dict[str, Any]:
    """Returns the object that `replay --json` prints."""
    text = game.header.geometry.text
    return {
        "end": game.outcome.end.value if game.outcome else None,
        "turn": game.turn.seat if game.turn else None,
        "grids": {str(seat): text(game.sheet(seat).digits) for seat in game.header.seats},
        "scores": {str(seat): points for seat, points in scores(game).items()},
        "winners": list(game.outcome.winners) if game.outcome else [],
        "refused": list(refused),
    }
