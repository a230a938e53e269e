"""How a finished game counts in the ledger."""

from collections.abc import Iterable

from msgspec.structs import replace

from pi_app.contract.credit import counted_time, stars_earned, title_points
from pi_app.contract.memory import LATEST_TIMES, Ledger, Standing, player_name
from pi_app.rules.game import Game
from pi_app.rules.header import Header, Source
from pi_app.rules.knowing import is_small
from pi_app.rules.rounds import match_is_over, match_winners
from pi_app.rules.rulebook import rulebook_of
from pi_app.rules.scoring import result_of
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.tiers import Tier


def ledger_name(text: str) -> str:
    """Returns the name under which results are kept: "" for a guest or an impossible name."""
    try:
        return player_name(text)
    except ValueError:
        return ""


def named_seats(header: Header) -> dict[int, str]:
    """Returns the name in the standings of each seat that is neither a guest nor a computer."""
    people = (seat for seat in header.seats if not header.computer_level(seat))
    return {seat: name for seat in people if (name := ledger_name(header.name_of(seat)))}


def codex_solved_in(game: Game) -> frozenset[int]:
    """Returns the number of the Codex puzzle that a person solved in this game, if one did."""
    people = (seat for seat in game.header.seats if not game.header.computer_level(seat))
    solved = any(result_of(game, seat).solved for seat in people)
    return _codex_number(game.header) if solved else frozenset()


def credited(standing: Standing, game: Game, seat: int) -> Standing:
    """Returns the standing with that seat's part in a finished game counted."""
    header, result = game.header, result_of(game, seat)
    if not rulebook_of(header.mode).rated:
        return replace(
            standing,
            board_rounds=standing.board_rounds + 1,
            board_wins=standing.board_wins + result.won,
            board_best=max(standing.board_best, result.score),
            matches=standing.matches + match_is_over(game),
            match_wins=standing.match_wins + (seat in match_winners(game)),
        )
    if (time := counted_time(game, seat)) is not None:
        standing = _timed(standing, header.geometry.shape, header.tier, time)
    if is_small(header.geometry):
        return replace(standing, stars=standing.stars + stars_earned(game, seat))
    standing = replace(
        standing,
        total=standing.total + title_points(game, seat),
        games=standing.games + 1,
        hinted=standing.hinted + (result.hints > 0),
    )
    if not result.solved:
        return standing
    return replace(
        standing,
        solved=standing.solved + 1,
        flawless=standing.flawless + result.flawless,
        under_benchmark=standing.under_benchmark + result.under_benchmark,
        fewest_givens=min(result.givens, standing.fewest_givens or result.givens),
        codex_solved=standing.codex_solved | _codex_number(header),
    )


def _timed(standing: Standing, shape: str, tier: Tier, time: int) -> Standing:
    latest = (*standing.latest_times_of(shape, tier), time)[-LATEST_TIMES:]
    others = (each for each in standing.latest_times if each[:2] != (shape, tier))
    standing = replace(standing, latest_times=(*others, (shape, tier, latest)))
    best = standing.best_times_on(shape)
    best[tier] = min(time, best.get(tier, time))
    rising = tuple((each, best[each]) for each in Tier if each in best)
    if shape == CLASSIC.shape:
        return replace(standing, best_times=rising)
    elsewhere = (each for each in standing.shape_best_times if each[0] != shape)
    return replace(standing, shape_best_times=(*elsewhere, *((shape, *each) for each in rising)))


def ranked(ledger: Ledger, players: Iterable[Standing]) -> Ledger:
    """Returns the ledger with these players, in their order, and the title given."""
    order = sorted(players, key=lambda player: (-player.total, player.name.casefold()))
    holders = (player.name for player in order if 0 < player.total == order[0].total)
    return replace(ledger, players=tuple(order), title_holders=tuple(holders))


def _codex_number(header: Header) -> frozenset[int]:
    return frozenset({header.number} if header.source is Source.CODEX and header.number else ())
