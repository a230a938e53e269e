"""The screens with a title above and the prompt below: lists, notices, seats and timers."""

from pi_app.contract.scene import (
    ListScreen,
    NoticeScreen,
    ScholarScreen,
    Screen,
    SeatsScreen,
    SeatTag,
    TurnScreen,
)
from pi_app.render.bitmap import WIDTH, block, dotted, frame
from pi_app.render.canvas import PITCH, Canvas, room_beside
from pi_app.render.hourglass import endless, hourglass
from pi_app.render.text import balance, shorten, width
from pi_app.render.wording import in_words
from pi_app.text.language import Language
from pi_app.text.message import _

_TOP = 10  # of the body, between the two rules
_BODY = 43
_ROWS = 5
_PROMPT = 56
_DIGIT_WIDE = 19
# Translators: labels of about seven letters.
_SCHOLAR_LABELS = (_("Errors"), _("Hints"), _("Moves"))


def surround(canvas: Canvas, screen: Screen, title: str = "", corner: str = "") -> None:
    """Draws the title, or an alert in its place, and the prompt."""
    if screen.alert:
        alert = f"! {screen.alert}"
        corner = corner if width(alert) <= room_beside(corner, WIDTH - 4) else ""
        canvas.pair(alert, corner, 2, 1, WIDTH - 4)
        canvas.invert(0, 0, WIDTH, PITCH)
    elif title or corner:
        canvas.pair(title, corner, 0, 0, WIDTH)
        canvas.put(block(WIDTH, 1), 0, _TOP - 2)
    if screen.prompt:
        canvas.put(dotted(WIDTH), 0, _PROMPT - 2)
        canvas.centred_text(screen.prompt, 0, _PROMPT, WIDTH)


def draw_list(canvas: Canvas, screen: ListScreen) -> None:
    """Draws the rows, and the note under them."""
    rows = screen.rows[:_ROWS]
    canvas.cut += [row.label for row in screen.rows[_ROWS:]]
    note = canvas.first(balance(screen.note, WIDTH), _ROWS - len(rows), WIDTH)
    pitch, top = (PITCH, _TOP) if len(rows) + len(note) == _ROWS else (PITCH + 1, _TOP + 3)
    for index, line in enumerate(note, len(rows)):
        canvas.centred_text(line, 0, top + pitch * index, WIDTH)
    indent = max((width(f"[{row.key}]") + 4 for row in rows if row.key), default=2)
    for index, row in enumerate(rows):
        y = top + pitch * index
        if row.key:
            canvas.text(f"[{row.key}]", 0, y, WIDTH)
        room = WIDTH - indent - 2
        label = shorten(row.label, room_beside(row.value, room)) if row.may_shorten else row.label
        canvas.pair(label, row.value, indent, y, room)
        if row.strong:
            canvas.invert(indent - 2, y - 1, WIDTH - indent + 2, PITCH)


def draw_notice(canvas: Canvas, screen: NoticeScreen) -> None:
    """Draws the text, beside its big number if it has one."""
    x = 0
    if screen.big:
        big = canvas.big(screen.big, 46, _BODY)
        x = big.width + 8
        canvas.centre(big, 0, _TOP, x - 4 if screen.text else WIDTH, _BODY)
    room = WIDTH - x
    rows = canvas.first(balance(screen.text, room), _ROWS, room)
    pitch = PITCH if len(rows) == _ROWS else PITCH + 1
    top = _TOP + (_BODY - pitch * (len(rows) - 1) - 7) // 2
    write = canvas.text if screen.big else canvas.centred_text
    for index, row in enumerate(rows):
        write(row, x, top + pitch * index, room)


def draw_seats(canvas: Canvas, screen: SeatsScreen) -> None:
    """Draws a line for each seat, with a dot that is filled once it has answered."""
    body = _BODY - PITCH * bool(screen.note)
    for y, tag in _seat_rows(canvas, screen.seats, body):
        canvas.put(block(7, 7, 3) if tag.strong else frame(7, 7, 3), 1, y)
        _tag(canvas, tag, 11, y, WIDTH - 11)
    canvas.centred_text(screen.note, 0, _TOP + body + 2, WIDTH)


def draw_turn(canvas: Canvas, screen: TurnScreen) -> None:
    """The scores stand between the countdown and the digit, or the two read as one number."""
    wanted = max((width(tag.name) + width(tag.value) + 7 for tag in screen.scores), default=0)
    wide = min(max(wanted, 50), 72)  # the countdown shrinks for a long name
    digit_x = WIDTH - _DIGIT_WIDE
    scores_x = digit_x - 3 - wide
    room = scores_x - 16
    if screen.sand is None:
        canvas.centre(endless(), 0, _TOP, scores_x, _BODY)
    else:
        canvas.centre(hourglass(screen.sand), 0, _TOP, 13, _BODY)
        canvas.centre(canvas.big(screen.clock, room, _BODY), 15, _TOP, room, _BODY)
    for y, tag in _seat_rows(canvas, screen.scores):
        _tag(canvas, tag, scores_x, y, wide)
    if screen.digit or screen.caption:  # an empty frame is a cell that waits for its digit
        canvas.put(frame(_DIGIT_WIDE, 31, 1), digit_x, _TOP + 2)
    if screen.digit:
        canvas.centre(canvas.big(str(screen.digit), 13, 25), digit_x, _TOP + 2, _DIGIT_WIDE, 31)
    canvas.centred_text(screen.caption, digit_x, _TOP + 35, _DIGIT_WIDE)


def draw_scholar(canvas: Canvas, screen: ScholarScreen, language: Language) -> None:
    """Draws the clock, the counts of errors and hints, and the latest moves."""
    errors, hints, moves = in_words(_SCHOLAR_LABELS, language)
    x, divide = 0, 80
    if screen.sand is not None:
        canvas.centre(hourglass(screen.sand), 0, _TOP, 13, _BODY)
        x = 17
    room = divide - 4 - x
    canvas.centre(canvas.big(screen.clock, room, 22), x, _TOP + 1, room, 22)
    margin = x + (room - 52) // 2
    canvas.pair(errors, str(screen.errors), margin, _TOP + 26, 52)
    if screen.hints is not None:
        canvas.pair(hints, str(screen.hints), margin, _TOP + 35, 52)
    canvas.put(block(1, _BODY - 2), divide, _TOP + 1)
    for index, entry in enumerate((moves, *screen.log[-3:])):
        canvas.text(entry, divide + 4, _TOP + 2 + 10 * index + bool(index), WIDTH - divide - 4)


def _seat_rows(
    canvas: Canvas, tags: tuple[SeatTag, ...], body: int = _BODY
) -> list[tuple[int, SeatTag]]:
    canvas.cut += [tag.name for tag in tags[4:]]
    tags = tags[:4]
    pitch = 12 if len(tags) < 4 else 10 if body == _BODY else PITCH
    top = _TOP + (body - pitch * (len(tags) - 1) - 7) // 2
    return [(top + pitch * index, tag) for index, tag in enumerate(tags)]


def _tag(canvas: Canvas, tag: SeatTag, x: int, y: int, wide: int) -> None:
    # A name is its owner's choice, so a long one is shortened without complaint.
    name = shorten(tag.name, room_beside(tag.value, wide - 4))
    canvas.pair(name, tag.value, x + 2, y, wide - 4)
    if tag.strong:
        canvas.invert(x, y - 1, wide, PITCH + 1)
