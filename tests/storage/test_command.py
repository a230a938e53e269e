import csv
import io
import json

import pytest
from click.testing import CliRunner

from pi_app.cli import main
from pi_app.config import load
from pi_app.contract.effects import AddPlayer, KeepWaiting, SaveSetting
from pi_app.contract.events import Saved
from pi_app.contract.memory import SavedGame
from pi_app.rules.header import Mode, Source
from pi_app.rules.record import judge, read_record
from pi_app.rules.referee import advance, start
from pi_app.storage.db.access import open_state
from tests.storage.desk import Desk, board_round, give_up, header, recalled, solved, trial_goes
from tests.storage.test_saves import alter


def run(folder, *words, fails=False):
    result = CliRunner().invoke(
        main, ["ledger", *words, "--state", str(folder)], catch_exceptions=False
    )
    assert (result.exit_code != 0) == fails, result.output
    return result.output


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


@pytest.fixture
def desk(tmp_path):
    """A running daemon, with two games behind it and one in progress."""
    with Desk(tmp_path) as desk:
        desk.save(solved(source=Source.CODEX, number=4), "first")
        desk.save(
            give_up(start(header(Mode.BOARD, ("Ben", "", ""), computers=(0, 0, 2)))), "second"
        )
        desk.save(advance(board_round()[3], 9_500))
        yield desk


def test_an_empty_ledger_is_shown_without_making_anything(tmp_path):
    assert "No players yet" in run(tmp_path / "none")
    assert run(tmp_path, "games") == "No finished games yet.\n"
    assert rows(run(tmp_path, "csv")) == []
    assert list(tmp_path.iterdir()) == []


def test_the_standings(tmp_path, desk):
    lines = [line.split() for line in run(tmp_path).splitlines()]
    assert lines[2][-2:] == ["Enlightenment:", "Ann"]
    assert ["Ann", "1590", "1", "0", "1", "1", "1", "30", "1"] in lines
    assert ["Ann", "0:51"] in lines
    assert lines[-1] == ["Ben", "1", "0", "0", "0", "0"]
    shown = json.loads(run(tmp_path, "--json"))
    ann = shown["players"][0]
    assert (shown["games"], shown["title_holders"], shown["codex_solved"]) == (2, ["Ann"], [4])
    assert (ann["total"], ann["best_times"], ann["codex_solved"]) == (1590, {"novice": 51000}, [4])


def test_the_list_of_games(tmp_path, desk):
    _, first, second, running = run(tmp_path, "games").splitlines()
    assert " ".join(first.split()[3:]) == "meditation codex 4, novice solved 0:51 Ann 1590*"
    assert second.endswith("Ben 0, Green (guest) 0, Violet (computer) 0")
    assert running.startswith("running")
    last = json.loads(run(tmp_path, "games", "--last", "1", "--json"))
    assert (last["game"], [seat["computer"] for seat in last["seats"]]) == (2, [0, 0, 2])


def test_records_replay_to_the_games_they_came_from(tmp_path, desk):
    def replayed(game):
        return judge(read_record(run(tmp_path, "record", game), game)).game

    assert replayed("1") == solved(source=Source.CODEX, number=4)
    assert replayed("running") == advance(board_round()[3], 9_500)


@pytest.mark.parametrize("game", ["0", "3", "shelved-1", "latest", "9" * 30, "1; DROP TABLE game"])
def test_a_game_that_is_not_there_is_named(tmp_path, desk, game):
    assert "there is no game" in run(tmp_path, "record", game, fails=True)


def test_a_shelved_game_is_listed_and_exported(tmp_path):
    with Desk(tmp_path) as desk:
        desk.save(board_round()[3])
    record = run(tmp_path, "record", "running")
    with open_state(tmp_path, writing=True) as db, db.writing():
        db.run("UPDATE running SET checksum = 'other', seal = NULL")
    recalled(tmp_path)
    assert "shelved-1: left unfinished" in run(tmp_path, "games")
    assert run(tmp_path, "record", "shelved-1") == record


def test_csv_has_a_row_for_each_seat(tmp_path, desk):
    first, *others = rows(run(tmp_path, "csv"))
    assert [first[key] for key in ("name", "score", "solved_seconds")] == ["Ann", "1590", "51.0"]
    assert [(row["game"], row["seat"]) for row in others] == [("2", "1"), ("2", "2"), ("2", "3")]
    ann = rows(run(tmp_path, "csv", "--players"))[0]
    assert [ann[key] for key in ("title", "total", "best_novice_seconds")] == ["1", "1590", "51.0"]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=1+1", "+A1", "-2", "@SUM(A1)", "007", "May 4", "True")),
        *((name, name) for name in ('Jo, "J"', "O'Neil", "Zoë", "Trudy")),
        ("Al;=A1", "Al;'=A1"),
    ],
)
def test_a_name_stays_text_in_csv(tmp_path, name, cell):
    with Desk(tmp_path) as desk:
        desk.save(solved(name))
    for words in (["csv"], ["csv", "--players"]):
        sheet = run(tmp_path, *words)
        assert (rows(sheet)[0]["name"], sheet[0] == "\ufeff") == (cell, not name.isascii())


def test_players_are_added_beside_the_daemon(tmp_path, desk):
    assert run(tmp_path, "add", "Cy", "ann") == "Cy is a player now.\nann is a player already.\n"
    assert "at most 10" in run(tmp_path, "add", "Di", "Bartholomew", fails=True)
    assert [player.name for player in desk.ledger().players] == ["Ann", "Ben", "Cy"]
    assert desk.save(board_round()[4]) == [Saved(4)]


def test_a_renamed_player_keeps_every_result_and_the_game_in_progress(tmp_path, desk):
    assert "already" in run(tmp_path, "rename", "Ann", "BEN", fails=True)
    assert "No player" in run(tmp_path, "rename", "Cy", "Di", fails=True)
    run(tmp_path, "rename", "ann", "Annie")
    run(tmp_path, "rename", "annie", "ANNIE")
    annie, _ = desk.save(board_round()[-1])[1].ledger.players
    assert (annie.name, annie.total, annie.board_rounds) == ("ANNIE", 1590, 1)
    assert "ANNIE 1590" in run(tmp_path, "games")


def test_a_backup_made_beside_the_daemon_can_be_restored(tmp_path, desk, tmp_path_factory):
    restored = tmp_path_factory.mktemp("restored")
    run(tmp_path, "backup", str(restored / "table.db"))
    assert "File exists" in run(tmp_path, "backup", str(restored / "table.db"), fails=True)
    memory = recalled(restored)
    assert (memory.ledger, memory.saved.game.now, memory.notice) == (desk.ledger(), 9_500, "")
    assert "nothing is kept" in run(tmp_path / "none", "backup", str(restored / "b"), fails=True)


def test_damage_is_reported_and_only_repair_moves_the_file(tmp_path):
    with Desk(tmp_path) as desk:
        desk.save(solved())
        assert "Another table is running" in run(tmp_path, "repair", fails=True)
    assert "is sound" in run(tmp_path, "repair")
    alter(tmp_path, "UPDATE result SET score = 'noise'")
    assert "ledger repair" in run(tmp_path, "games", fails=True)
    assert not (tmp_path / "damaged-1").exists()
    assert "All in it was rescued." in run(tmp_path, "repair")
    assert "Ann 1590*" in run(tmp_path, "games")
    assert recalled(tmp_path).ledger.title_holders == ("Ann",)


def test_a_newer_file_is_refused(tmp_path):
    with open_state(tmp_path, writing=True) as db:
        db.run("PRAGMA user_version = 99")
    for words in ([], ["add", "Al"], ["repair"]):
        assert "too new (version 99" in run(tmp_path, *words, fails=True)


def test_the_state_is_the_configs_unless_one_is_given(tmp_path, desk, monkeypatch):
    config = tmp_path / "config.toml"
    config.write_text(f"state_dir = '{tmp_path}'")
    monkeypatch.setattr(load, "SYSTEM_CONFIG", config)
    assert "Ann 1590" in CliRunner().invoke(main, ["ledger", "games"]).output
    config.write_text("nonsense")
    assert "--state DIR" in CliRunner().invoke(main, ["ledger", "games"]).output
    before = CliRunner().invoke(main, ["ledger", "--state", str(tmp_path), "games"])
    assert "Ann 1590" in before.output


def test_a_file_that_only_seems_newer_is_rescued_when_the_user_says_so(tmp_path):
    run(tmp_path, "add", "Al")
    assert "is sound" in run(tmp_path, "repair", "--even-if-newer")
    with open_state(tmp_path, writing=True) as db:
        db.run("PRAGMA user_version = 257")
    assert "--even-if-newer" in run(tmp_path, "repair", fails=True)
    assert "damaged-1" in run(tmp_path, "repair", "--even-if-newer")
    assert [player.name for player in recalled(tmp_path).ledger.players] == ["Al"]


def test_an_emptied_file_is_not_shown_as_an_empty_ledger(tmp_path):
    run(tmp_path, "add", "Al")
    (tmp_path / "table.db").write_bytes(b"")
    assert "damaged" in run(tmp_path, fails=True)
    assert "damaged-1" in run(tmp_path, "repair")


def test_waiting_games_are_listed_and_exported(tmp_path, desk):
    second_go = start(trial_goes()[1].header)
    parked = {"key": board_round()[3], "trial": second_go, "round": board_round()[1]}
    desk.ask(*(KeepWaiting(SavedGame(key, game, True)) for key, game in parked.items()))
    assert run(tmp_path, "games").splitlines()[3:] == [
        "running: board, card 3, novice, 3 moves in 0:09: Ann, Ben",
        "waiting-3: board, card 3, novice, 1 move in 0:01: Ann, Ben",
        "waiting-2: duel, novice, 0 moves in 0:00: Ann, Ben",
    ]
    assert judge(read_record(run(tmp_path, "record", "Waiting-2"), "2")).game == second_go
    assert "there is no game" in run(tmp_path, "record", "waiting-9", fails=True)


def test_a_renamed_player_keeps_their_profile(tmp_path):
    with Desk(tmp_path) as desk:
        desk.ask(AddPlayer("Ann"), SaveSetting("player:ann", '{"codex_number":7}'))
    run(tmp_path, "rename", "Ann", "Annie")
    assert recalled(tmp_path).settings == {"player:annie": '{"codex_number":7}'}
