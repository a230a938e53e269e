"""A contest's standings on a stick, for a spreadsheet and to print."""

from collections.abc import Iterator

from pi_app.contract.stick import StickEvent, WriteStandings, Written
from pi_app.paper.standings import standings
from pi_app.stick.port import Stick
from pi_app.stick.writing import new_place
from pi_app.storage.games import ledger_csv
from pi_app.synced_files import write_synced


def write_standings(stick: Stick, job: WriteStandings) -> Iterator[StickEvent | None]:
    """Writes the standings as CSV and as PDF, in a new folder."""
    contest = job.contest
    files = {
        "csv": ledger_csv.places(job.places),
        "pdf": standings(contest, job.places, job.paper),
    }
    yield None
    with new_place(stick, "standings") as folder:
        for suffix, content in files.items():
            write_synced(folder / f"{contest.source}-{contest.number}.{suffix}", content)
            yield None
    yield Written(folder.name)
