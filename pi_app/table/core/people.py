"""What the table knows of one person, from the ledger and from their profile."""

from pi_app.contract.memory import Standing, name_key
from pi_app.table.core.state import Table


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
