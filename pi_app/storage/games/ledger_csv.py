"""The ledger as CSV, in which a spreadsheet takes a name for nothing but text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from pi_app.contract.memory import Ledger, Standing
from pi_app.rules.header import TrialResult
from pi_app.storage.games.history import SeatLine
from pi_app.storage.games.players import TOTALS
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.tiers import Tier

# Formulas start with a sign, and numbers and dates ("007", "May 4", "R1") hold a digit.
_NOT_PLAIN = re.compile(r"\W|.*\d|(true|false)$", re.IGNORECASE)
_GAME_COLUMNS = (
    *("game", "date", "mode", "tier", "source", "number", "givens", "ending", "seconds"),
    *("seat", "name", "computer", "score", "won", "solved", "solved_seconds"),
    *("flawless", "under_benchmark", "errors", "hints"),
    *("shape", "practice", "match_total", "match_won"),
)
_OTHER_BESTS = tuple((shape, tier) for shape in SHAPES if shape != CLASSIC.shape for tier in Tier)


def games(history: Sequence[SeatLine]) -> bytes:
    """Returns a sheet with a row for each seat of each game."""
    return _sheet(_GAME_COLUMNS, map(_seat_row, history))


def players(ledger: Ledger) -> bytes:
    """Returns a sheet with a row for each player."""
    heads = (
        *("name", "title", *TOTALS, "codex_solved", *(f"best_{tier}_seconds" for tier in Tier)),
        *("matches", "match_wins", "stars"),
        *(f"best_{shape}_{tier}_seconds" for shape, tier in _OTHER_BESTS),
    )
    return _sheet(heads, (_player_row(player, ledger) for player in ledger.players))


def places(placed: Iterable[tuple[int, TrialResult]]) -> bytes:
    """Returns a sheet with a row for each attempt at a contest."""
    heads = ("place", "name", "solved", "solved_seconds", "errors", "right", "score")
    return _sheet(heads, (_place_row(place, go) for place, go in placed))


def _place_row(place: int, go: TrialResult) -> tuple[object, ...]:
    solved = int(go.solved_in is not None), _seconds(go.solved_in)
    return place, _as_text(go.name), *solved, go.errors, go.right, go.score


def _seat_row(line: SeatLine) -> tuple[object, ...]:
    return (
        *(line.game, line.date, line.mode, line.tier, line.source, line.number or None),
        *(line.givens, line.ending, _seconds(line.clock_ms)),
        *(line.seat, _as_text(line.name), line.computer, line.score, int(line.won)),
        *(int(line.solved_in is not None), _seconds(line.solved_in)),
        *(int(line.flawless), int(line.under_benchmark), line.errors, line.hints),
        *(line.shape, int(line.practice), line.match_total),
        None if line.match_won is None else int(line.match_won),
    )


def _player_row(player: Standing, ledger: Ledger) -> tuple[object, ...]:
    best = dict(player.best_times)
    return (
        _as_text(player.name),
        int(player.name in ledger.title_holders),
        *(getattr(player, total) for total in TOTALS),
        len(player.codex_solved),
        *(_seconds(best.get(tier)) for tier in Tier),
        *(player.matches, player.match_wins, player.stars + player.ladder_stars),
        *(_seconds(player.best_times_on(shape).get(tier)) for shape, tier in _OTHER_BESTS),
    )


def _as_text(name: str) -> str:
    """With an apostrophe before whatever a spreadsheet might work out.

    >>> [_as_text(name) for name in ("Ann", "=1+1", "007")]
    ['Ann', "'=1+1", "'007"]
    """
    # Where lists are parted by semicolons, a spreadsheet starts a new cell at each.
    return ";".join(f"'{part}" if _NOT_PLAIN.match(part) else part for part in name.split(";"))


def _seconds(ms: int | None) -> float | None:
    return None if ms is None else ms / 1000


def _sheet(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows((heads, *rows))
    sheet = text.getvalue()
    # Excel reads accents rightly only after a byte order mark.
    return sheet.encode("ascii" if sheet.isascii() else "utf-8-sig")
