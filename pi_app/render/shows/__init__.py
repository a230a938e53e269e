"""How each kind of show is drawn. A drawing is a function of a `Layer` and the show."""

from collections.abc import Callable
from typing import Any

from pi_app.contract import shows
from pi_app.contract.scene import Show
from pi_app.render.shows.large_print import draw_large_box, draw_large_text
from pi_app.render.shows.layer import Layer
from pi_app.render.shows.moves import draw_hold, draw_sweep, draw_verdict
from pi_app.render.shows.stars import draw_stars
from pi_app.render.shows.turn import draw_turn
from pi_app.render.shows.welcome import draw_welcome
from pi_app.render.shows.win import draw_win

DRAWINGS: dict[type[Show], Callable[[Layer, Any], None]] = {
    shows.Turn: draw_turn,
    shows.Hold: draw_hold,
    shows.Verdict: draw_verdict,
    shows.Sweep: draw_sweep,
    shows.Win: draw_win,
    shows.Stars: draw_stars,
    shows.Welcome: draw_welcome,
    shows.LargeText: draw_large_text,
    shows.LargeBox: draw_large_box,
}
