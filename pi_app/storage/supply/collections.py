"""The imports by file, shape and tier: how many there are, and which comes next."""

from collections import Counter
from collections.abc import Sequence

from pi_app.contract.imports import Collection, ImportPick, TierCount
from pi_app.storage.db.database import Database
from pi_app.sudoku.tiers import Tier

# By a person, in any game.
_SOLVED = (
    "SELECT game.number FROM game JOIN result ON result.game = game.id"
    " WHERE source = 'import' AND solved_in IS NOT NULL AND NOT computer"
)
_COUNT = (
    "SELECT collection, tier, shape, count(*), min(number) FROM imported WHERE {} GROUP BY 1, 2, 3"
)
_IS_SOUND = "tier != ''"  # a puzzle lost to damage keeps its number


def read_collections(db: Database, shapes: Sequence[str]) -> tuple[Collection, ...]:
    """Counts each collection's puzzles of these shapes, and returns the latest collection first."""
    rows = [row for row in db.run(_COUNT.format(_IS_SOUND)) if row[2] in shapes]
    rows.sort(key=lambda row: row[-1])
    puzzles = Counter({(name, tier, shape): count for name, tier, shape, count, _ in rows})
    solved_rows = db.run(_COUNT.format(f"number IN ({_SOLVED})"))
    solved = Counter({(name, tier, shape): count for name, tier, shape, count, _ in solved_rows})
    return tuple(
        Collection(
            str(name),
            tuple(
                TierCount(tier, puzzles[name, tier, shape], solved[name, tier, shape], shape)
                for shape in shapes
                for tier in Tier
                if puzzles[name, tier, shape]
            ),
        )
        for name in reversed(dict.fromkeys(row[0] for row in rows))
    )


def next_import(
    db: Database, pick: ImportPick | None, shapes: Sequence[str], after: int
) -> int | None:
    """Returns the number of the next puzzle of these shapes, going round to the start, or None.

    With a `pick`, solved puzzles are passed over for as long as any other is left.
    """
    wanted = (
        f"{_IS_SOUND} AND collection = ifnull(?1, collection) AND tier = ifnull(?2, tier)"
        " AND instr(?3, ' ' || shape || ' ')"
    )
    only = pick or ImportPick()
    names = " ".join(shape for shape in shapes if only.shape in (None, shape))
    values = (only.collection, only.tier, f" {names} ")
    for condition in (f"{wanted} AND number NOT IN ({_SOLVED})", wanted) if pick else (wanted,):
        query = f"SELECT number FROM imported WHERE {condition} AND number > ?4 ORDER BY 1 LIMIT 1"
        for start in (after, 0):
            if number := db.value(query, *values, start):
                return int(number)
    return None
