import sqlite3

import pytest

from benchmarks.big_state import fill
from pi_app.rules.header import Source
from pi_app.storage.db.access import open_state
from pi_app.storage.games.history import read_history
from tests.storage.desk import Desk, solved


@pytest.mark.slow
def test_sqlite_does_no_more_work_for_a_big_state(tmp_path, monkeypatch):
    """Counts the steps of SQLite's virtual machine, which a scan would multiply."""
    connect = sqlite3.connect
    steps = []

    def counting(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_progress_handler(lambda: steps.append(1), 1)
        return connection

    def work(games, imports):
        folder = tmp_path / str(games)
        fill(folder, games, imports)
        with Desk(folder) as desk:  # the first write also clears the import's list of changes
            desk.draw(Source.CARD)
            desk.draw(Source.CARD)
        steps.clear()
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting)
            with Desk(folder) as desk:
                ledger = desk.ledger()
                assert (ledger.games, ledger.imports) == (games, imports)
                assert len(desk.memory.saved.game.moves) == 40
                desk.draw(Source.IMPORT, number=imports)
                desk.save(solved())
        with open_state(folder, writing=False) as db:
            seats = sum(player.games + player.board_rounds for player in ledger.players)
            assert len(read_history(db)) == seats + 1
        return len(steps)

    assert work(1050, 5000) <= 1.05 * work(200, 1)  # the Codex is solved in both
