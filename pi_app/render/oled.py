"""Screens as OLED pictures."""

from msgspec.structs import replace

from pi_app.contract.scene import (
    BoxScreen,
    GridScreen,
    ListScreen,
    NoticeScreen,
    PatternScreen,
    PictureScreen,
    ScholarScreen,
    Screen,
    SeatsScreen,
    TurnScreen,
)
from pi_app.render.bitmap import HEIGHT, STRIDE, WIDTH, frame, to_bytes
from pi_app.render.canvas import PITCH, Canvas, room_beside
from pi_app.render.grid_screens import draw_box, draw_grid
from pi_app.render.picture_screens import draw_picture
from pi_app.render.text import width
from pi_app.render.text_screens import (
    draw_list,
    draw_notice,
    draw_scholar,
    draw_seats,
    draw_turn,
    surround,
)
from pi_app.render.wording import in_words
from pi_app.text.language import ENGLISH, Language
from pi_app.text.message import NOTHING, Message, _

_THIS_WAY_UP = _("↑ This way up ↑")
_FRAME_ADVICE = _("A thin frame should\ntouch all four edges")


def draw(screen: Screen, shift: int = 0, language: Language = ENGLISH) -> bytes:
    """1,024 bytes, as PIL's mode "1" holds 128x64. A shift of 1 moves it a pixel to the right."""
    nudge = 0 if isinstance(screen, PatternScreen) else shift % 2
    return to_bytes(_compose(screen, language).bits << nudge)


def overflows(screen: Screen, language: Language = ENGLISH) -> list[str]:
    """Each text that had to be cut to fit, players' names in seat tags aside."""
    return _compose(screen, language).cut


def _compose(screen: Screen, language: Language) -> Canvas:
    canvas, screen = Canvas(), in_words(screen, language)
    match screen:
        case GridScreen():
            draw_grid(canvas, screen)
            return canvas
        case BoxScreen():
            draw_box(canvas, screen)
            return canvas
        case PatternScreen():
            _draw_pattern(canvas, screen, language)
            return canvas
        case PictureScreen():
            draw_picture(canvas, screen)
            surround(canvas, replace(screen, prompt=NOTHING))
            return canvas
        case TurnScreen():
            draw_turn(canvas, screen)
            screen = replace(screen, corner=_if_room(screen.corner, screen.title))
        case ScholarScreen():
            draw_scholar(canvas, screen, language)
            screen = replace(screen, corner=_if_room(screen.corner, screen.title))
        case ListScreen():
            draw_list(canvas, screen)
        case NoticeScreen():
            draw_notice(canvas, screen)
            screen = replace(screen, corner=screen.corner or _if_room(screen.clock, screen.title))
        case SeatsScreen():
            draw_seats(canvas, screen)
        case _:
            surround(canvas, screen)
            return canvas
    surround(canvas, screen, screen.title, screen.corner)
    return canvas


def _if_room(corner: Message, title: Message) -> Message:
    """For a corner that matters less than the title, which may hold a long name."""
    return corner if width(title) <= room_beside(corner, WIDTH) else NOTHING


def _draw_pattern(canvas: Canvas, screen: PatternScreen, language: Language) -> None:
    canvas.put(frame(STRIDE, HEIGHT), 0, 0)
    top, advice = in_words((_THIS_WAY_UP, _FRAME_ADVICE), language)
    rows = (screen.alert or top, "", *canvas.first(advice.splitlines(), 2, WIDTH - 3))
    for index, row in enumerate(rows):
        canvas.centred_text(row, 2, 5 + PITCH * index, WIDTH - 3)
    canvas.centred_text(screen.prompt, 2, 52, WIDTH - 3)
