"""A screen of each kind, at its fullest and at its plainest."""

from msgspec.structs import replace

from pi_app.contract.scene import (
    BoxScreen,
    GridScreen,
    ListScreen,
    NoticeScreen,
    PatternScreen,
    Row,
    ScholarScreen,
    SeatsScreen,
    SeatTag,
    TurnScreen,
)
from pi_app.sudoku.geometry import CLASSIC
from pi_app.sudoku.grid import CELLS

SOLUTION = tuple((3 * (cell // 9) + cell // 27 + cell) * 4 % 9 + 1 for cell in CELLS)
GIVENS = frozenset(cell for cell in CELLS if cell * cell % 11 in (1, 5))
DIGITS = tuple(SOLUTION[cell] if cell in GIVENS or cell % 5 == 0 else 0 for cell in CELLS)
MARKS = tuple(0 if DIGITS[cell] else CLASSIC.legal_digits(DIGITS, cell) for cell in CELLS)

_SCORES = (
    SeatTag(1, "Blue", "42"),
    SeatTag(2, "Green", "7", strong=True),
    SeatTag(3, "Violet", "108"),
    SeatTag(4, "Red", "-5"),
)
_TURN = TurnScreen(
    title="Green's turn",
    corner="24:10",
    clock="27",
    sand=90,
    scores=_SCORES,
    digit=6,
    caption="r4c7",
    prompt="[#] write  [*] back",
)
_GRID = GridScreen(
    digits=DIGITS, givens=GIVENS, lines=("Sprint Duel", "12:41"), prompt="Box [1-9]  [B] hint"
)
_MODES = ("Board Game", "Meditation", "Sprint Duel", "Relay", "Ledger and settings")

SCREENS = {
    "menu": ListScreen(
        title="Sudoku Table",
        corner="1/2",
        rows=tuple(Row(mode, key=str(key)) for key, mode in enumerate(_MODES, 1)),
        prompt="Choose [1-5]  [#] more",
    ),
    "settings": ListScreen(
        title="Settings",
        rows=(
            Row("Brightness", "80%", "6"),
            Row("Sound", "on", "7", strong=True),
            Row("Digits", "pips", "8"),
            Row("Speech", "off", "0"),
        ),
        prompt="[A] [B] [C] [D] [9] [*] [#]",
    ),
    "seats": SeatsScreen(
        title="Who is playing?",
        seats=(
            SeatTag(1, "Zoë", "in", strong=True),
            SeatTag(2, "Green"),
            SeatTag(3, "Violet", "computer", strong=True),
            SeatTag(4, "Red"),
        ),
        prompt="Tap your button, then [#]",
    ),
    "turn": _TURN,
    "turn-late": replace(
        _TURN,
        clock="4",
        sand=13,
        digit=0,
        caption="",
        scores=(SeatTag(1, "Wolfgang Amadeus", "12", strong=True), _SCORES[3]),
        prompt="Box [1-9], or tap to pass",
    ),
    "turn-cell": replace(_TURN, digit=0, prompt="Digit [1-9]  [*] back"),
    "turn-long": replace(_TURN, clock="2:41", sand=50, digit=9, alert="Not being saved"),
    "notice": NoticeScreen(
        title="Challenge!",
        text="Violet doubts the 7 in r4c7.\nIt is wrong: wipe it off the sheet, and Violet moves.",
        prompt="[#] when it is wiped",
    ),
    "set-up": NoticeScreen(
        title="Write the givens",
        corner="5/9",
        big="5",
        text="Write a black 5 in each of the 4 lit cells",
        prompt="[#] next  [*] back",
    ),
    "codex": NoticeScreen(title="Codex", big="100", text="Grandmaster", prompt="[#] play"),
    "scholar": ScholarScreen(
        title="Meditation",
        corner="Codex 38",
        clock="1:08:53",
        errors=2,
        hints=1,
        log=("r4c7 9", "r1c2 erase", "r8c8 3"),
        prompt="Box [1-9]  [B] hint  [D] menu",
    ),
    "relay": ScholarScreen(
        title="Red's turn", clock="2:30", sand=83, errors=0, hints=0, log=("r4c7 9",)
    ),
    "grid": _GRID,
    "grid-marks": replace(
        _GRID,
        marks=MARKS,
        area=frozenset(CLASSIC.boxes[4]),
        chosen=frozenset({40}),
        alert="Not being saved",
    ),
    "grid-hint": replace(
        _GRID,
        area=frozenset(CLASSIC.rows[8] + CLASSIC.boxes[0]),
        chosen=frozenset({1, 75}),
        lines=("Hidden pair", "in box 1:", "only 2 cells", "take 4 or 7"),
        prompt="[B] more  [#] thanks  [*] back",
    ),
    "box": BoxScreen(
        digits=(5, 0, 0, 0, 0, 8, 0, 3, 0),
        marks=(0, 0b1011, 0x1FF, 0b101000000, 0b100101010, 0, 0, 0, 1),
        chosen=4,
        lines=("Pencil marks", "r5c5"),
        prompt="[1-9] toggle  [#] done",
    ),
    "pattern": PatternScreen(prompt="[#] it does  [*] it does not"),
}
