"""A puzzle earns a player points once; matches, shapes and latest times are kept beside results."""

import json
import random
import shutil

import apsw
import pytest
from msgspec.structs import replace

from pi_app.contract.effects import (
    AddPlayer,
    BringBackPlayer,
    DropGame,
    KeepWaiting,
    RemovePlayer,
    RenamePlayer,
    SaveSetting,
)
from pi_app.contract.events import Saved, SaveFailed
from pi_app.contract.memory import PracticeFound, SavedGame, SolutionShown, renamed_game
from pi_app.rules import rounds
from pi_app.rules.header import Mode, Source
from pi_app.rules.knowing import fingerprints
from pi_app.rules.moves import Action
from pi_app.rules.record import read_record
from pi_app.rules.referee import advance, start
from pi_app.rules.scoring import score
from pi_app.storage.db import schema
from pi_app.storage.db.access import open_state
from pi_app.storage.db.database import Database
from pi_app.storage.db.second_copy import add_rows
from pi_app.storage.games.history import read_history
from pi_app.storage.games.ledger import read_ledger
from pi_app.storage.rescue.upkeep import repair
from pi_app.sudoku.collection import cards, codex
from pi_app.sudoku.disguise import disguise, disguised
from pi_app.sudoku.full_grids import lay_out
from pi_app.sudoku.generator import generate
from pi_app.sudoku.grid import with_value
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.tiers import Tier
from pi_app.table.game.correcting import carried_over
from tests.storage.desk import PUZZLE, Desk, act, finish, give_up, header, solved, trial_goes
from tests.storage.test_command import rows, run
from tests.storage.test_release_states import unpack
from tests.storage.test_saves import alter


def player(desk, name="Ann"):
    return next(each for each in desk.ledger().players if each.name == name)


def with_one_more_given(puzzle):
    cell = puzzle.index(0)
    return with_value(puzzle, cell, solutions(puzzle)[0][cell])


def is_practice(desk, **fields):
    events = desk.save(start(header(**fields)), f"look-{desk.serial}")
    return any(isinstance(event, PracticeFound) and event.practice for event in events)


def test_no_two_of_the_tables_puzzles_share_a_fingerprint_and_no_disguise_changes_it():
    rng, entries = random.Random(0), (*codex(), *cards())
    prints = [fingerprints(start(header(puzzle=entry.puzzle))) for entry in entries]
    assert len({each for both in prints for each in both}) == 2 * len(entries)
    for entry, (pattern, _) in zip(entries[::10], prints[::10], strict=True):
        assert fingerprints(start(header(puzzle=disguise(entry.puzzle, rng))))[0] == pattern


def test_fingerprints_are_stored_and_so_never_change():
    assert fingerprints(start(header())) == ("15f8c77a83a748", "0421af99e61349")


@pytest.mark.parametrize(
    "again", [PUZZLE, disguise(PUZZLE, random.Random(1)), with_one_more_given(PUZZLE)]
)
def test_the_same_puzzle_from_another_source_is_practice(tmp_path, again):
    with Desk(tmp_path) as desk:
        desk.save(solved(source=Source.CODEX, number=4), "first")
        assert PracticeFound("again", (1,)) in desk.save(start(header(puzzle=again)), "again")
        desk.save(solved(pace=10, puzzle=again), "again")
        desk.save(solved("Ben", puzzle=again), "new to him")
        ann = player(desk)
        assert (ann.total, ann.best_times, ann.games) == (1590, ((Tier.NOVICE, 51_000),), 2)
        assert player(desk, "Ben").total == 1590
    assert [row["practice"] for row in rows(run(tmp_path, "csv"))] == ["0", "1", "0"]
    assert "Ann 1590* (practice)" in run(tmp_path, "games")
    assert "practice: 1\n" in run(tmp_path, "record", "2")


def test_giving_up_without_a_look_leaves_the_puzzle_to_be_earned():
    with Desk(None) as desk:
        desk.save(give_up(start(header())), "first")
        desk.save(solved(), "second")
        assert player(desk).total == 1590


def test_work_in_two_games_of_a_puzzle_leaves_neither_a_best_time():
    begun = act(start(header()), Action.MARK, 1, 2, 1)
    with Desk(None) as desk:
        desk.ask(AddPlayer("Ann"))
        desk.save(begun, "first")
        desk.ask(KeepWaiting(SavedGame("first", begun, True)))
        assert PracticeFound("second", (), (1,)) in desk.save(begun, "second")
        desk.save(finish(begun), "first")
        assert (player(desk).total, player(desk).best_times) == (1590, ())


def test_a_glance_leaves_the_best_time_to_be_set_and_a_long_look_does_not():
    with Desk(None) as desk:
        for name, ms in (("Ann", 5000), ("Ben", 60_000)):
            desk.save(give_up(advance(start(header(names=(name,))), ms)), f"{name} looks")
            desk.save(solved(name), f"{name} solves")
        assert player(desk).best_times and not player(desk, "Ben").best_times


def test_practice_is_announced_though_the_sd_card_takes_no_write(tmp_path, card):
    with Desk(tmp_path) as desk:
        desk.save(solved(), "first")
        card.refusal = apsw.FullError
        failed, found = desk.save(start(header()), "again")
        assert isinstance(failed, SaveFailed) and found == PracticeFound("again", (1,))
        card.refusal = None


def test_a_hint_counts_though_its_game_is_discarded():
    with Desk(None) as desk:
        assert desk.save(act(start(header()), Action.HINT), "first")[0] == Saved(1)
        desk.ask(DropGame())
        desk.save(solved(), "second")
        assert (player(desk).total, player(desk).best_times) == (0, ())


def test_a_card_whose_grid_was_filled_is_practice_in_classic_but_not_in_the_board_game():
    with Desk(None) as desk:
        desk.save(finish(start(header(Mode.BOARD, ("Ann", "Ben")))))
        assert is_practice(desk) and not is_practice(desk, mode=Mode.BOARD, names=("Ann", "Ben"))


def test_a_solution_shown_after_a_trial_is_known_to_all_who_had_a_go():
    last = trial_goes()[1].header
    with Desk(None) as desk:
        desk.save(solved(puzzle=codex()[0].puzzle), "so that Ann is a player")
        desk.ask(SolutionShown("last go", give_up(start(last))))
        assert is_practice(desk) and is_practice(desk, names=("Ben",))
        assert not is_practice(desk, names=("Cy",))


def nearly_solved(entry):
    """With 12 cells to fill, so that thousands of games take little time."""
    solution, empty = solutions(entry.puzzle)[0], [c for c in range(81) if not entry.puzzle[c]]
    return tuple(0 if cell in empty[::3][:12] else solution[cell] for cell in range(81))


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.slow) for n in range(4, 60))]
)
def test_no_order_of_replays_hints_peeks_renames_and_corrections_earns_points_twice(seed):
    """Against a model that knows each puzzle and person by a number, and not by its looks."""
    rng, puzzles = random.Random(seed), [nearly_solved(entry) for entry in codex()[:6]]
    names, totals, knows, games = ["Ann", "Ben"], [0, 0], {}, {}
    with Desk(None) as desk:
        for who, name in enumerate(names):
            desk.save(give_up(start(header(names=(name,)))), f"joins-{who}")
        for step in range(60):
            what = rng.choice(("new", "new", "hint", "solve", "solve", "peek", "rename", "correct"))
            if what == "new" or not games:
                who, which = rng.randrange(2), rng.randrange(len(puzzles))
                # Puzzles 0-2 come in disguise, and 3-5 are corrected.
                puzzle = disguise(puzzles[which], rng) if which < 3 else puzzles[which]
                source = rng.choice(list(Source))
                game = start(header(names=(names[who],), puzzle=puzzle, source=source))
                games[f"game-{step}"] = (who, which, game)
                continue
            key = rng.choice(sorted(games))
            who, which, game = games.pop(key)
            if what == "rename":
                old, names[who] = names[who], f"P{step}"
                desk.ask(RenamePlayer(old, names[who]))
                games[key] = (who, which, game)
                renames = {old.lower(): names[who]}
                games = {k: (w, p, renamed_game(g, renames)) for k, (w, p, g) in games.items()}
                continue
            if what == "correct" and which >= 3:
                corrected = rng.choice((puzzles[which], with_one_more_given(puzzles[which])))
                game = carried_over(game, replace(game.header, puzzle=corrected))
            game = {"hint": lambda g: act(g, Action.HINT), "solve": finish, "peek": give_up}.get(
                what, lambda g: g
            )(game)
            desk.save(game, key)
            if what == "peek":
                desk.ask(SolutionShown(key, game))
            if what == "solve" and (who, which) not in knows:
                totals[who] += score(game, 1)
            if what != "correct":
                knows[who, which] = True
            if not game.outcome:
                games[key] = (who, which, game)
                desk.ask(rng.choice((KeepWaiting(SavedGame(key, game, True)), DropGame())))
            assert [player(desk, name).total for name in names] == totals
    assert any(totals) or seed >= 4, "the quick seeds must earn something"


def test_what_a_player_knows_survives_a_removal_and_a_renaming():
    with Desk(None) as desk:
        desk.save(solved())
        desk.ask(RemovePlayer("Ann"), BringBackPlayer(1))
        assert is_practice(desk)
        desk.ask(RenamePlayer("Ann", "Anna"))
        assert is_practice(desk, names=("Anna",))


def test_a_trial_stays_one_game_if_a_player_is_brought_back_between_its_goes():
    first, second = trial_goes()
    with Desk(None) as desk:
        desk.ask(AddPlayer("Ann"), RemovePlayer("Ann"))
        desk.save(renamed_game(first, {"ann": "[1]"}), "first")
        desk.ask(BringBackPlayer(1))
        desk.save(second, "second")
        assert desk.ledger().games == 1


def match_rounds():
    first = finish(start(rounds.as_match(header(Mode.BOARD, ("Ann", "Ben")))))
    return first, finish(start(replace(rounds.next_round(first), puzzle=cards()[0].puzzle)))


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    """A folder with a match, a solve, its replay and a look at a solution."""
    folder = tmp_path_factory.mktemp("evening")
    again = {"puzzle": codex()[0].puzzle}
    with Desk(folder) as desk:
        for key, game in enumerate((*match_rounds(), solved(**again), solved(pace=9, **again))):
            desk.save(game, str(key))
        desk.save(give_up(act(start(header(puzzle=codex()[2].puzzle)), Action.FILL_MARKS)), "try")
        desk.ask(SolutionShown("look", give_up(start(header(puzzle=codex()[1].puzzle)))))
    return folder


def test_a_finished_match_is_in_the_ledger_its_json_and_its_csv(evening):
    totals = rounds.standings(match_rounds()[1])
    (winner, most), (loser, least) = ((("Ann", "Ben")[s - 1], n) for s, n in totals.items())
    assert most > least
    assert f"Game 2          {winner} {most}*, {loser} {least}" in run(evening)
    assert f"(match {most}*)" in run(evening, "games")
    shown = json.loads(run(evening, "--json"))
    wins = {winner: 1, loser: 0}
    assert {each["name"]: each["match_wins"] for each in shown["players"]} == wins
    assert [seat["total"] for seat in shown["latest_matches"][0]["seats"]] == [most, least]
    sheet = rows(run(evening, "csv", "--players"))
    assert {row["name"]: int(row["match_wins"]) for row in sheet} == wins
    by_seat = [row["match_total"] for row in rows(run(evening, "csv"))]
    assert by_seat == ["", "", str(totals[1]), str(totals[2]), "", "", ""]


def everything(folder):
    with open_state(folder, writing=False) as db:
        return read_ledger(db), read_history(db), db.run("SELECT * FROM known")


def test_a_backup_and_the_second_copy_each_hold_all_of_it(evening, tmp_path):
    run(evening, "backup", str(tmp_path / "backup.db"))
    run(tmp_path / "restored", "restore", str(tmp_path / "backup.db"))
    damaged = shutil.copytree(evening, tmp_path / "damaged")
    (damaged / "table.db").write_bytes(b"spoiled" * 999)
    repair(damaged)
    assert everything(tmp_path / "restored") == everything(damaged) == everything(evening)


@pytest.mark.parametrize("table", ["player", "player_more", "known"])
def test_what_both_files_have_lost_is_worked_out_from_the_records(evening, tmp_path, table):
    damaged = shutil.copytree(evening, tmp_path / "damaged")
    for name in ("table.db", "table.db-copy"):
        alter(damaged, f"UPDATE {table} SET seal = 1", name)
    assert "standings" in repair(damaged)
    *results, known = everything(evening)
    lost = "look" if table == "known" else None  # no record tells of a look at a solution
    assert everything(damaged) == (*results, [row for row in known if row[3] != lost])


def test_the_upgrade_finds_the_matches_and_known_puzzles_of_version_2(evening):
    old = Database()
    schema.create(old, 2)
    with open_state(evening, writing=False) as db:
        for table, columns in schema.model(2).tables.items():
            names = ", ".join(column.name for column in columns)
            add_rows(old, table, db.run(f"SELECT {names} FROM {table}"))
    schema.upgrade(old)
    ledger, _, known = everything(evening)
    upgraded = read_ledger(old)
    assert upgraded.latest_matches == ledger.latest_matches
    assert [replace(each, latest_times=()) for each in upgraded.players] == [
        replace(each, latest_times=()) for each in ledger.players
    ]
    assert old.run("SELECT * FROM known") == [row for row in known if row[3] != "look"]
    old.close()


@pytest.mark.parametrize("version", [1, 2])
def test_a_puzzle_that_was_solved_with_a_release_is_practice_now(tmp_path, version):
    folder, seen = unpack(tmp_path, "board", version)
    played = read_record(seen["records"][0], "1").header
    assert (played.mode, played.names) == (Mode.MEDITATION, ("Ann",))
    with Desk(folder) as desk:
        ann = player(desk)
        assert ann.total == 3180
        assert ann.latest_times_of("9x9", Tier.NOVICE) == (700,)  # and not her Relay's
        assert is_practice(desk, puzzle=played.puzzle)
        assert not is_practice(desk, puzzle=codex()[50].puzzle)


def test_only_the_last_ten_times_of_a_tier_are_kept():
    with Desk(None) as desk:
        for pace, entry in enumerate(codex()[:12], 1):
            desk.save(solved(pace=pace, puzzle=nearly_solved(entry)), str(pace))
        assert player(desk).latest_times_of("9x9", Tier.NOVICE) == tuple(range(36, 145, 12))


def on_shape(name, seed=0):
    rng = random.Random(seed)
    geometry = lay_out(name, rng)
    return {"geometry": geometry, "puzzle": generate(Tier.NOVICE, rng, geometry)}


def test_each_shape_has_its_own_best_times_and_small_grids_earn_only_stars(tmp_path):
    games = {name: solved(**on_shape(name)) for name in ("4x4", "6x6", "x", "jigsaw")}
    with Desk(tmp_path) as desk:
        for key, game in (*games.items(), ("again", solved(pace=1, **on_shape("4x4")))):
            desk.save(game, key)
        desk.ask(SaveSetting("player:ann", json.dumps({"climb": {"stars": 5}})))
    (ann,) = json.loads(run(tmp_path, "--json"))["players"]
    assert ann["shape_best_times"] == {name: {"novice": g.now} for name, g in games.items()}
    assert (ann["best_times"], ann["games"], ann["solved"], ann["stars"]) == ({}, 2, 2, 2 + 5)
    assert ann["total"] == score(games["x"], 1) + score(games["jigsaw"], 1)
    assert ann["fewest_givens"] > 16
    (row,) = rows(run(tmp_path, "csv", "--players"))
    assert (row["best_novice_seconds"], row["stars"]) == ("", "7")
    assert float(row["best_4x4_novice_seconds"]) == games["4x4"].now / 1000
    assert [line["shape"] for line in rows(run(tmp_path, "csv"))] == [*games, "4x4"]
    assert "Best times, jigsaw" in run(tmp_path)


@pytest.mark.parametrize("name", ["x", "jigsaw"])
def test_a_puzzle_of_another_shape_is_known_in_disguise(name):
    own = on_shape(name)
    puzzle, geometry = disguised(own["puzzle"], own["geometry"], random.Random(3))
    with Desk(None) as desk:
        desk.save(solved(**own))
        assert puzzle != own["puzzle"] and is_practice(desk, puzzle=puzzle, geometry=geometry)
        assert not is_practice(desk, **on_shape(name, seed=1))
