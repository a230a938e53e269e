"""What the table knows of its people, from the ledger and from their profiles."""

from pi_app.contract.memory import Standing, name_key
from pi_app.rules.moves import SEATS
from pi_app.table.core.state import Table


def known_names(table: Table) -> list[str]:
    """Returns the players' names, in alphabetical order."""
    return sorted((player.name for player in table.ledger.players), key=name_key)


def usual_seat(table: Table, name: str) -> int:
    """Returns the seat at which a player last sat, or else the first."""
    names = table.choices.names
    return SEATS[names.index(name) if name and name in names else 0]


def standing_of(table: Table, name: str) -> Standing:
    """Returns a player's standing, which is empty for a guest or a newcomer."""
    same = (each for each in table.ledger.players if name_key(each.name) == name_key(name))
    return next(same, Standing(name=name))


def codex_solved_by(table: Table, name: str) -> frozenset[int]:
    """Returns the Codex puzzles that a player has solved. Guests share the whole table's."""
    return standing_of(table, name).codex_solved if name else table.ledger.codex_solved


def stars_of(table: Table, name: str) -> int:
    """Returns a named player's stars: the ladder's, and those of their games on small grids."""
    return standing_of(table, name).stars + table.settings.profile(name).climb.stars
