"""Every name that other programs may rely on, in one place: `from pi_app import api`.

The table itself never imports this module. docs/developers/python-api.md describes the names.
"""

from pi_app.config.load import load_config, parse_config, preset
from pi_app.config.schema import Config
from pi_app.errors import UserError
from pi_app.rules.game import End, Game, Outcome
from pi_app.rules.header import RULES_VERSION, Header, Mode, Source
from pi_app.rules.moves import TABLE, Action, Move, Refused
from pi_app.rules.record import Record, Verdict, judge, read_record, report, write_record
from pi_app.rules.referee import advance, apply, start
from pi_app.rules.scoring import Result, result_of, scores
from pi_app.sudoku.assessment import Assessment, assess
from pi_app.sudoku.collection import Entry, cards, codex
from pi_app.sudoku.formats import Found, Problem, Reading, Unreadable, read_puzzles
from pi_app.sudoku.full_grids import lay_out
from pi_app.sudoku.generator import generate
from pi_app.sudoku.geometry import Geometry
from pi_app.sudoku.grading import grade
from pi_app.sudoku.grid import Grid, cell_name, grid_text, parse_cell, parse_grid
from pi_app.sudoku.hint import Hint, HintPage
from pi_app.sudoku.solver import solutions
from pi_app.sudoku.teacher import find_hint
from pi_app.sudoku.tiers import TIERS, Technique, Tier
from pi_app.textfile import read_text

__all__ = [
    "RULES_VERSION",
    "TABLE",
    "TIERS",
    "Action",
    "Assessment",
    "Config",
    "End",
    "Entry",
    "Found",
    "Game",
    "Geometry",
    "Grid",
    "Header",
    "Hint",
    "HintPage",
    "Mode",
    "Move",
    "Outcome",
    "Problem",
    "Reading",
    "Record",
    "Refused",
    "Result",
    "Source",
    "Technique",
    "Tier",
    "Unreadable",
    "UserError",
    "Verdict",
    "advance",
    "apply",
    "assess",
    "cards",
    "cell_name",
    "codex",
    "find_hint",
    "generate",
    "grade",
    "grid_text",
    "judge",
    "lay_out",
    "load_config",
    "parse_cell",
    "parse_config",
    "parse_grid",
    "preset",
    "read_puzzles",
    "read_record",
    "read_text",
    "report",
    "result_of",
    "scores",
    "solutions",
    "start",
    "write_record",
]
