"""`sudoku-table replay`: judges game records."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from pi_app.errors import UserError
from pi_app.rules.game import Game
from pi_app.rules.record import Verdict, judge, read_record, report
from pi_app.rules.rounds import match_is_over, match_winners, standings
from pi_app.rules.rulebook import rulebook_of
from pi_app.rules.scoring import itemise, score
from pi_app.sudoku.geometry import CLASSIC, Geometry
from pi_app.sudoku.grid import Grid
from pi_app.textfile import read_text

_LIMIT_MB = 2


def load_record(path: Path) -> Verdict:
    """Reads a record's file and judges it, or raises UserError."""
    return judge(read_record(read_text(path, _LIMIT_MB), str(path)))


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each file.")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@click.pass_context
def replay(context: click.Context, as_json: bool, files: tuple[Path, ...]) -> None:
    """Judge game records: the ending, the grids, the scores and any refused moves."""
    failed = False
    for path in files:
        try:
            verdict = load_record(path)
        except UserError as error:
            click.ClickException(str(error)).show()
            failed = True
            continue
        if as_json:
            click.echo(json.dumps(report(verdict.game, verdict.refused)))
        else:
            click.echo("\n".join(_account(click.format_filename(path), verdict)) + "\n")
    context.exit(1 if failed else 0)


def _account(name: str, verdict: Verdict) -> Iterator[str]:
    game, header = verdict.game, verdict.game.header
    minutes, seconds = divmod(game.now // 1000, 60)
    kind = header.tier if header.geometry == CLASSIC else f"{header.geometry.shape} {header.tier}"
    yield f"{name}: {header.mode}, {kind}, at {minutes}:{seconds:02}: {_state(game)}"
    yield ""
    if rulebook_of(header.mode).private_grids:
        width = len(next(_rows(header.geometry, header.puzzle))) + 6
        yield "  " + "".join(f"Seat {seat}".ljust(width) for seat in header.seats).rstrip()
    for rows in zip(*(_rows(header.geometry, sheet.digits) for sheet in game.sheets), strict=True):
        yield ("  " + "      ".join(rows)).rstrip()
    yield ""
    for seat in header.seats:
        items = ", ".join(f"{label.lower()}: {points}" for label, points in itemise(game, seat))
        yield f"  {_player(game, seat)} scores {score(game, seat)} ({items})"
    if header.rounds:
        totals = ", ".join(f"seat {seat} has {total}" for seat, total in standings(game).items())
        result = f"; {_who_wins(match_winners(game))} the match" if match_is_over(game) else ""
        yield f"  Round {header.round} of {header.rounds}: {totals}{result}"
    for line, reason in zip(verdict.refused, verdict.reasons, strict=True):
        yield f"  Line {line} is refused: {reason}"


def _state(game: Game) -> str:
    if game.outcome is None:
        return f"seat {game.turn.seat} to move" if game.turn else "still running"
    return f"{game.outcome.end}, {_who_wins(game.outcome.winners)}"


def _who_wins(winners: tuple[int, ...]) -> str:
    if len(winners) > 1:
        return f"seats {', '.join(map(str, winners[:-1]))} and {winners[-1]} win"
    return f"seat {winners[0]} wins" if winners else "nobody wins"


def _player(game: Game, seat: int) -> str:
    # A record may come from anyone: its names must not steer the terminal.
    name = "".join(filter(str.isprintable, game.header.name_of(seat)))
    return f"Seat {seat}, {name}," if name else f"Seat {seat}"


def _rows(geometry: Geometry, digits: Grid) -> Iterator[str]:
    height, width = geometry.kind.block
    for number, row in enumerate(geometry.rows):
        if number and not number % height:
            yield ""
        text = "".join(str(digits[cell] or ".") for cell in row)
        yield " ".join(text[first : first + width] for first in range(0, len(text), width))
