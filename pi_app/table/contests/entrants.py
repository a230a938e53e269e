"""Who has had their attempt at a contest, and who is in the middle of it."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from pi_app.contract.contests import Attempts
from pi_app.contract.memory import SavedGame, is_removed, name_key, renames_between
from pi_app.rules.contests import Contest
from pi_app.rules.header import TrialResult
from pi_app.rules.trial import placed
from pi_app.table.core.state import Table


class Entrants(Struct, frozen=True):
    """A contest's people, under the names by which the table now calls them."""

    places: tuple[tuple[int, TrialResult], ...]  # the best first
    under_way: Mapping[str, SavedGame]
    played: Mapping[str, frozenset[int]]  # the numbers at which each has begun an attempt
    begun: int  # attempts at this contest, those of removed players too

    def have_finished(self) -> set[str]:
        """Returns the names of those whose attempt is over."""
        return {go.name for _place, go in self.places}


def entrants(table: Table, contest: Contest, stored: Attempts) -> Entrants:
    """Joins the finished attempts to those that the table still holds."""
    # The command line may have renamed someone, and the table not have followed yet.
    renames = renames_between(stored.roster, table.roster)

    def known_as(name: str) -> str:
        return renames.get(name_key(name), name)

    goes = [replace(go, name=known_as(go.name)) for go in stored.goes]
    played = {known_as(name): numbers for name, numbers in stored.played.items()}
    under_way, begun = {}, len(goes)
    for saved in table.games.begun_attempts():
        header, name = saved.game.header, "".join(saved.game.header.names)
        if header.source is contest.source:
            played[name] = played.get(name, frozenset()) | {header.number}
        if contest.has(header):
            begun += 1
            if name and all(go.name != name for go in goes):
                under_way[name] = saved
    present = [go for go in goes if go.name and not is_removed(go.name)]
    return Entrants(tuple(placed(present)), under_way, played, begun)
