"""How seating and handicaps move the wins in the Board Game, between computers.

`python -m tests.players.fairness` prints them. docs/players/rules.md gives the main figures.
"""

import random
from statistics import mean

from msgspec.structs import replace

from pi_app.players.adapting import next_strength
from pi_app.rules.handicaps import short_round, with_fair_start
from pi_app.rules.header import ADAPTS, FIRST_STRENGTH, RULES_VERSION, Header, Mode
from pi_app.rules.referee import start
from pi_app.rules.turns import starting_with
from pi_app.sudoku.collection import cards
from pi_app.sudoku.geometry import CLASSIC
from tests.players.rounds import play_out

EASY, MEDIUM, HARD = 1, 2, 3
ROUNDS = 400


def one_round(seed, levels, *, rotate=False, fair=False, short=False, **options):
    """The seed also chooses the card, and with `rotate` the seat that starts."""
    card, seats = cards()[seed % len(cards())], tuple(range(1, len(levels) + 1))
    header = Header(
        mode=Mode.BOARD,
        rules=RULES_VERSION,
        seats=seats,
        puzzle=short_round(card.puzzle, random.Random(seed), len(seats), CLASSIC)
        if short
        else card.puzzle,
        tier=card.tier,
        computers=levels,
        **options,
    )
    header = starting_with(header, seats[seed % len(seats)] if rotate else 1)
    return play_out(start(with_fair_start(header) if fair else header), seed)


def share_won(game, seat):
    """A tie is split between its winners."""
    winners = game.outcome.winners
    return (seat in winners) / max(1, len(winners))


def percent_won(levels, rounds=ROUNDS, **options):
    """For each seat."""
    games = [one_round(seed, levels, **options) for seed in range(rounds)]
    return [100 * mean(share_won(game, seat + 1) for game in games) for seat in range(len(levels))]


def adapting_to(level, rounds=ROUNDS):
    """Seat 1, at that level, stands in for a person. Each round's strength and its share won."""
    strength = FIRST_STRENGTH
    for seed in range(rounds):
        game = one_round(seed, (level, ADAPTS), rotate=True, strength=strength)
        yield strength, share_won(game, 1)
        levels = tuple(ADAPTS * (seat == 2) for seat in game.header.seats)
        with_a_person = replace(game, header=replace(game.header, computers=levels))
        strength = next_strength(strength, with_a_person)


def _row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def _percents(shares):
    return ", ".join(f"{share:.0f}" for share in shares)


def _print_tables():
    _row("Players", "No house rule", "Fair start", "Short round", "Both")
    rules = [{"fair": fair, "short": short} for short in (False, True) for fair in (False, True)]
    for players in (2, 3, 4):
        _row(players, *(_percents(percent_won((MEDIUM,) * players, **each)) for each in rules))
    factors = (1, 1.25, 1.5, 2)
    _row("Level 1 against", *factors)
    for rivals in (1, 2):
        for short in (False, True):
            levels, options = (EASY, *[MEDIUM] * rivals), {"rotate": True, "short": short}
            won = (percent_won(levels, points=(f, *[1] * rivals), **options)[0] for f in factors)
            _row(f"{rivals} of level 2{', short round' * short}", *(f"{w:.0f}" for w in won))
    _row("Against the level that adapts", "Wins", "Mean strength", "Strength after five rounds")
    for level in (EASY, MEDIUM, HARD):
        strengths, won = zip(*adapting_to(level), strict=True)
        _row(f"Level {level}", f"{100 * mean(won):.0f}", f"{mean(strengths):.0f}", strengths[5])


if __name__ == "__main__":
    _print_tables()
