"""The ledger as tables for a terminal, and as JSON objects."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec.structs import asdict

from pi_app.contract.memory import Ledger, MatchSeat, Standing
from pi_app.contract.scene import SEAT_NAMES
from pi_app.rules.trial import chosen_mode
from pi_app.storage.games.history import SeatLine
from pi_app.storage.games.saves import Save, replayed
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.shapes import SHAPES
from pi_app.sudoku.tiers import Tier

_TITLE = "Master of the Grand Hall of Enlightenment"
_RATINGS = ("Solved", "Flawless", "In time", "Fewest givens")
_OF_THE_GAME = (
    *("game", "date", "mode", "tier", "source", "number", "givens", "ending", "clock_ms"),
    "shape",
)


def standings(ledger: Ledger, folder: str) -> Iterator[str]:
    """Yields the lines of the standings."""
    yield f"The ledger in {folder}"
    yield (
        f"Games: {ledger.games}   Codex puzzles solved: {len(ledger.codex_solved)}   "
        f"Imported puzzles: {ledger.imports}"
    )
    yield f"{_TITLE}: {', '.join(ledger.title_holders) or 'nobody yet'}"
    if not ledger.players:
        yield "\nNo players yet. Add one at the table, or with `sudoku-table ledger add NAME`."
    yield from _table(
        ("Classic", "Total", "Games", "Hinted", *_RATINGS, "Codex"),
        map(_classic_row, ledger.players),
    )
    for shape in SHAPES:
        yield from _best_times(ledger, shape)
    stars = ((player.name, player.stars + player.ladder_stars) for player in ledger.players)
    yield from _table(("Small grids", "Stars"), (row for row in stars if row[1]))
    boarders = sorted(ledger.players, key=lambda player: -player.board_wins)
    yield from _table(
        ("Board Game", "Rounds", "Wins", "Best score", "Matches", "Match wins"),
        (
            (p.name, p.board_rounds, p.board_wins, p.board_best, p.matches, p.match_wins)
            for p in boarders
            if p.board_rounds
        ),
    )
    yield from _table(
        ("Latest matches", "Totals (* won)"),
        ((f"Game {m.game}", ", ".join(map(_match_seat, m.seats))) for m in ledger.latest_matches),
        words=(0, 1),
    )


def _best_times(ledger: Ledger, shape: str) -> Iterator[str]:
    timed = {p.name: best for p in ledger.players if (best := p.best_times_on(shape))}
    tiers = [tier for tier in Tier if any(tier in best for best in timed.values())]
    title = "Best times" if shape == CLASSIC.shape else f"Best times, {shape}"
    yield from _table(
        (title, *(tier.capitalize() for tier in tiers)),
        ((name, *(_clock(best.get(tier)) for tier in tiers)) for name, best in timed.items()),
    )


def standings_object(ledger: Ledger) -> dict[str, object]:
    """Returns the standings for JSON."""
    return asdict(ledger) | {
        "players": list(map(_player_object, ledger.players)),
        "codex_solved": sorted(ledger.codex_solved),
        "latest_matches": [
            {"game": match.game, "seats": list(map(asdict, match.seats))}
            for match in ledger.latest_matches
        ],
    }


def _player_object(player: Standing) -> dict[str, object]:
    figures = asdict(player)
    del figures["latest_times"], figures["ladder_stars"]
    return figures | {
        "best_times": dict(player.best_times),
        "codex_solved": sorted(player.codex_solved),
        "stars": player.stars + player.ladder_stars,
        "shape_best_times": {s: player.best_times_on(s) for s, _, _ in player.shape_best_times},
    }


def games(history: Sequence[SeatLine]) -> Iterator[str]:
    """Yields the lines of a table of finished games."""
    rows = [
        (
            *(game.game, game.date, game.mode, _puzzle(game), game.ending, _clock(game.clock_ms)),
            ", ".join(map(_seat, seats)),
        )
        for game, seats in _by_game(history)
    ]
    heads = ("Game", "Date", "Mode", "Puzzle", "End", "Time", "Scores (* won)")
    yield from list(_table(heads, rows, words=(1, 2, 3, 4, 6)))[1:] or ["No finished games yet."]


def unfinished(saves: dict[str, Save]) -> Iterator[str]:
    """Yields a line for each unfinished game, given by the name that `ledger record` takes."""
    for name, save in saves.items():
        if (saved := replayed(save)) is None:
            yield f"{name}: a game that no longer adds up."
            continue
        game, header = saved.game, saved.game.header
        puzzle = f"{header.source} {header.number}, {header.tier}" if header.number else header.tier
        seats = [(go.seat, go.name, 0) for go in header.trial_done]
        seats += [(s, header.name_of(s), header.computer_level(s)) for s in header.seats]
        seats += [(seat, player, 0) for seat, player in header.trial_next]
        who = ", ".join(_who(*seat) for seat in seats)
        moves = f"{len(game.moves)} move{'s' * (len(game.moves) != 1)}"
        yield f"{name}: {chosen_mode(header)}, {puzzle}, {moves} in {_clock(game.now)}: {who}"


def shelved_games(shelved: dict[int, str]) -> Iterator[str]:
    """Yields a line for each shelved game."""
    for number, reason in shelved.items():
        yield f"shelved-{number}: left unfinished, since {reason}."


def game_objects(history: Sequence[SeatLine]) -> Iterator[dict[str, object]]:
    """Yields each finished game for JSON."""
    for game, seats in _by_game(history):
        parts = [{k: v for k, v in asdict(seat).items() if k not in _OF_THE_GAME} for seat in seats]
        yield {key: getattr(game, key) for key in _OF_THE_GAME} | {"seats": parts}


def _by_game(history: Sequence[SeatLine]) -> Iterator[tuple[SeatLine, list[SeatLine]]]:
    for _, lines in groupby(history, key=lambda line: line.game):
        seats = list(lines)
        yield seats[0], seats


def _classic_row(player: Standing) -> tuple[object, ...]:
    ratings = (player.solved, player.flawless, player.under_benchmark, player.fewest_givens or "-")
    played = (player.total, player.games, player.hinted)
    return (player.name, *played, *ratings, len(player.codex_solved))


def _puzzle(game: SeatLine) -> str:
    kind = game.tier if game.shape == CLASSIC.shape else f"{game.shape} {game.tier}"
    return f"{game.source} {game.number}, {kind}" if game.number else kind


def _seat(line: SeatLine) -> str:
    text = f"{_who(line.seat, line.name, line.computer)} {line.score}{'*' * line.won}"
    if line.match_total is not None:
        return f"{text} (match {line.match_total}{'*' * bool(line.match_won)})"
    return f"{text} (practice)" if line.practice else text


def _match_seat(seat: MatchSeat) -> str:
    return f"{_who(seat.seat, seat.name, seat.computer)} {seat.total}{'*' * seat.won}"


def _who(seat: int, name: str, computer: int) -> str:
    return name or f"{SEAT_NAMES.get(seat, '')} ({'computer' if computer else 'guest'})"


def _clock(ms: int | None) -> str:
    if ms is None:
        return "-"
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def _table(
    heads: Sequence[str], rows: Iterable[Sequence[object]], words: Sequence[int] = (0,)
) -> Iterator[str]:
    """A blank line and the table, or nothing without rows. Columns of `words` align left."""
    cells = [list(map(str, row)) for row in (heads, *rows)]
    if len(cells) == 1:
        return
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    yield ""
    for row in cells:
        padded = (
            cell.ljust(widths[column]) if column in words else cell.rjust(widths[column])
            for column, cell in enumerate(row)
        )
        yield "  ".join(padded).rstrip()
