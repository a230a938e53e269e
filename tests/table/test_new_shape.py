"""A shape that the table has never heard of plays there, given its one file."""

from pi_app.rules.game import End
from pi_app.rules.header import Mode
from pi_app.table.showing import grid_scene
from tests.sudoku.test_shapes import windoku  # noqa: F401
from tests.table.shaped import choose_shape, deal, finish, open_options


def test_a_windoku_is_offered_dealt_and_played(family):
    f = family("luminous")
    open_options(f, Mode.BOARD)
    choose_shape(f, "windoku")
    f.keys("33")  # the quick rules, with their short round
    deal(f)
    f.expect("Windoku")
    f.set_up(1)
    assert len(grid_scene(f.table).geometry.tinted) == 36
    finish(f)
    assert f.game.outcome.end is End.FILLED
    for window in f.game.header.geometry.kind.extra_units:
        assert len({f.game.sheet(1).digits[cell] for cell in window.cells}) == 9
