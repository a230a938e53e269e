import errno
import io
import json
import os

import pytest
from click.testing import CliRunner

from pi_app.cli import main
from pi_app.sudoku.collection import cards, codex
from pi_app.sudoku.grading import grade
from pi_app.sudoku.grid import grid_text, parse_grid
from pi_app.sudoku.solver import solutions
from tests.sudoku.samples import BEYOND, IMPOSSIBLE

MASTER = grid_text(codex()[60].puzzle)
SOLVED = grid_text(solutions(codex()[60].puzzle)[0])
CLASHING = "55" + "." * 79


def run(*arguments):
    return CliRunner().invoke(main, ["puzzles", *map(str, arguments)], catch_exceptions=False)


def saved(tmp_path, *lines):
    path = tmp_path / "puzzles.txt"
    path.write_text("\n".join(lines))
    return path


def test_check_prints_an_object_for_each_puzzle(tmp_path):
    path = saved(tmp_path, MASTER.replace(".", "0"), "." * 81, CLASHING, grid_text(BEYOND))
    result = run("check", "--json", path)
    assert result.exit_code == 0
    master, empty, clashing, beyond = map(json.loads, result.stdout.splitlines())
    assert master.pop("techniques")[-1] == "pointing"
    classic = {"shape": "9x9", "regions": None}
    solved = {"solutions": 1, "solution": SOLVED, "tier": "master"}
    assert master == {"puzzle": MASTER, **solved, **classic}
    nothing = {"solution": None, "tier": None, "techniques": [], **classic}
    assert empty == {"puzzle": "." * 81, "solutions": 2, **nothing}
    assert clashing == {"puzzle": CLASHING, "solutions": 0, **nothing}
    assert (beyond["solutions"], beyond["tier"]) == (1, "beyond")


def test_check_says_in_words_what_is_wrong(tmp_path):
    result = run("check", saved(tmp_path, MASTER, "." * 81, CLASHING, grid_text(IMPOSSIBLE)))
    master, *faults = result.stdout.splitlines()
    assert master.startswith(f"{MASTER} one solution {SOLVED} master (cross-hatching, ")
    assert [line[82:] for line in faults] == [
        "several solutions: a given may be missing",
        "no solution: the 5s in r1c1 and r1c2 clash",
        "no solution: a given may be wrong",
    ]


def test_check_goes_on_after_a_missing_file(tmp_path):
    result = run("check", tmp_path / "gone.txt", saved(tmp_path, MASTER))
    assert result.exit_code == 1
    assert "gone.txt: cannot be read" in result.stderr
    assert result.stdout.startswith(MASTER)


def test_check_goes_on_after_a_file_that_it_may_not_read(tmp_path, monkeypatch):
    private, real_open = tmp_path / "private.txt", io.FileIO
    private.touch()

    def refusing_open(path):
        if path == private:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real_open(path)

    # A file's mode would not stop root.
    monkeypatch.setattr(os, "access", lambda path, mode: str(path) != str(private))
    monkeypatch.setattr(io, "FileIO", refusing_open)
    result = run("check", private, saved(tmp_path, MASTER))
    assert result.exit_code == 1
    assert "private.txt: cannot be read (Permission denied)" in result.stderr
    assert result.stdout.startswith(MASTER)


def test_check_names_a_short_line_and_checks_the_others(tmp_path):
    result = run("check", "--json", saved(tmp_path, MASTER, MASTER[:80], MASTER))
    assert result.exit_code == 1
    assert "puzzles.txt, line 2: " in result.stderr
    assert len(result.stdout.splitlines()) == 2


def test_explain_takes_a_number_a_puzzle_or_a_file(tmp_path):
    sources = (61, MASTER, MASTER.replace(".", "x"), saved(tmp_path, MASTER))
    outputs = [run("explain", source).stdout.splitlines() for source in sources]
    assert outputs[0][0].startswith("Codex 61: master, ")
    assert all(output[1:] == outputs[0][1:] for output in outputs)
    assert outputs[0][-1] == f"Solution: {SOLVED}"
    assert sum(
        " fits only in " in line or "is left for" in line for line in outputs[0]
    ) == MASTER.count(".")
    assert any(line.strip().startswith("Remove ") for line in outputs[0])


def test_explain_names_a_file_whose_name_is_not_utf_8(tmp_path):
    path = saved(tmp_path, MASTER).rename(tmp_path / "r\udce4tsel.txt")
    assert "r\ufffdtsel.txt, line 1: master" in run("explain", path).stdout


def test_explain_goes_on_past_what_it_cannot_read():
    result = run("explain", "gone.txt", 101, 1)
    assert result.exit_code == 1
    assert "gone.txt: cannot be read" in result.stderr and "no puzzle 101" in result.stderr
    assert result.stdout.startswith("Codex 1: ")


def test_explain_admits_where_logic_ends():
    assert "No technique that the table knows" in run("explain", grid_text(BEYOND)).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["explain", 101], "from 1 to 100"),
        (["explain", 0], "from 1 to 100"),
        (["explain", MASTER[:80]], "this has 80"),
        (["explain", MASTER * 9], "this has 729"),
        (["explain", "?" + MASTER[1:]], "'?' is not a digit"),
        (["explain", CLASHING], "r1c1 and r1c2 clash"),
        (["explain", "." * 81], "several solutions"),
        (["explain", "gone.txt"], "gone.txt: cannot be read"),
        (["generate", "--tier", "beyond"], "'grandmaster'"),
        (["generate", "--tier", "novice", "--count", 0], "--count"),
        (["list", "decks"], "'codex'"),
        (["rebuild", f"{__file__}/below"], "Choose another folder"),
    ],
)
def test_mistakes_are_named(arguments, message):
    result = run(*arguments)
    assert result.exit_code != 0
    assert message in result.stderr
    assert not result.stdout


def test_generate_repeats_with_a_seed_and_not_without():
    def generated(*options):
        return run("generate", "--tier", "Journeyman", "--count", 2, *options).stdout.splitlines()

    seeded = generated("--seed", 0)
    assert [grade(parse_grid(line)) for line in seeded] == ["journeyman"] * 2
    assert generated("--seed", 0) == seeded
    assert len({*seeded, *generated("--seed", "word"), *generated(), *generated()}) == 8


@pytest.mark.parametrize(("name", "entries"), [("cards", cards()), ("codex", codex())])
def test_a_list_can_be_checked(tmp_path, name, entries):
    lines = run("list", name).stdout.splitlines()
    assert [line.split() for line in lines] == [
        [grid_text(entry.puzzle), str(entry.number), entry.tier] for entry in entries
    ]
    checked = run("check", "--json", saved(tmp_path, *lines[::10])).stdout.splitlines()
    assert [json.loads(line)["tier"] for line in checked] == [entry.tier for entry in entries[::10]]
