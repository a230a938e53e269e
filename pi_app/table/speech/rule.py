"""After every event the table says what is new, in this order.

1. What has changed on the grid.
2. Any message that has come up.
3. Those of the page's lines that were not there before, with a changed value first.
4. What to press, until the listener has followed that a few times.

A refusal comes last instead, and a key that changes nothing is answered with what to press.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from pi_app.contract.effects import Speak
from pi_app.contract.events import MAIN
from pi_app.contract.scene import Glow, ListScreen, Row, Screen
from pi_app.table.core.ear import Ear, Heard
from pi_app.table.core.keypads import Flash
from pi_app.table.core.screen_words import row_words
from pi_app.table.core.seating import aim, is_private, with_keys
from pi_app.table.core.state import Table
from pi_app.table.core.words import HOW_TO_ASK
from pi_app.table.faults import alert
from pi_app.table.idle import is_asleep
from pi_app.table.languages import language_code
from pi_app.table.listener import is_brief, listener, voice_of
from pi_app.table.showing import passing_prompt
from pi_app.table.speech.changes import changes
from pi_app.text.message import NOTHING, Message, joined, lines_of
from pi_app.text.speaking import names_a_cell, without_numbers

_FADES_AFTER = 3  # uses, or in the brief manner one


def speak_news(table: Table) -> None:
    """Says whatever the event has brought, at the keypad that was last used."""
    ear = table.ear
    if table.choices.speech and not is_asleep(table):
        _follow_the_turn(table)
        _count_uses(ear)
        console = table.pads.last_used
        screen = table.pages.facing(console).screen(table, console)
        now = _as_it_stands(table, console, screen)
        for words in _everything(now, screen) if ear.asked else _news(table, now, screen):
            if words:
                table.say(words)
        ear.heard = now
    else:
        ear.heard = Heard()
    _give_voice(table)
    ear.pressed = ear.keyed = ear.refused = ear.asked = False


def _follow_the_turn(table: Table) -> None:
    """A new turn is the mover's to hear of, wherever the last key was pressed."""
    before, sitting = table.ear.heard.game, table.games.current
    turn = sitting.game.turn if sitting else None
    if before and before.turn and turn and turn.count != before.turn.count:
        table.pads.last_used = table.pads.of_seat(turn.seat)


def _count_uses(ear: Ear) -> None:
    heard = ear.heard
    if ear.asked:
        ear.uses[heard.listener, HOW_TO_ASK] = _FADES_AFTER
    elif ear.pressed and not ear.refused:
        ear.uses.update((heard.listener, keys) for keys in (heard.instruction, *heard.more_keys))


def _as_it_stands(table: Table, console: int, screen: Screen) -> Heard:
    page, sitting = table.pages.facing(console), table.games.current
    depth = len(table.pages.stack)
    below = (*table.ear.heard.values, *({},) * depth)[: depth - 1]
    flashes = (table.pads[each].flash for each in (MAIN, *sorted(table.pads.consoles)))
    spoken = (*page.spoken(table, console), page.aside(console) or alert(table))
    title = _list_title(screen)
    return Heard(
        place=(type(page), depth, language_code(table), without_numbers(title)),
        listener=listener(table),
        lines=tuple(line for words in spoken for line in lines_of(words)),
        instruction=page.instruction(table, console),
        more_keys=page.more_keys(table, console),
        values=(*below, {(title, row.label): row.value for row in _rows(screen)}),
        flashes=tuple(filter(None, flashes)),
        sitting=sitting.key if sitting else "",
        game=sitting.game if sitting else None,
    )


def _list_title(screen: Screen) -> Message:
    """A list with another title is another list, as when each player's score has its turn."""
    return screen.title if isinstance(screen, ListScreen) else NOTHING


def _rows(screen: Screen) -> tuple[Row, ...]:
    return screen.rows if isinstance(screen, ListScreen) else ()


def _everything(now: Heard, screen: Screen) -> list[Message]:
    """The answer to "what can I press?". A list's keys are its rows."""
    keys = _sentences((now.instruction, *now.more_keys))
    return [keys, _sentences((*now.lines, getattr(screen, "corner", NOTHING)))]


def _news(table: Table, now: Heard, screen: Screen) -> list[Message]:
    ear = table.ear
    fresh = [new for new in now.flashes if all(new is not old for old in ear.heard.flashes)]
    messages = [words for flash in fresh for words in _flash_words(table, flash)]
    changed = [words for words in _changes(table, now, fresh) if words not in messages]
    lines = _new_lines(ear, now, screen)
    if any(_is_refusal(ear, flash) for flash in fresh):
        return [_sentences((*changed, *lines)), _sentences(messages)]
    has_news = changed or messages or lines or Speak in map(type, table.outbox.effects)
    is_prompted = has_news or ear.pressed or now.place != ear.heard.place
    keys = _unfaded_keys(table, now) if is_prompted else []
    if _needs_an_answer(table) and not has_news and not any(keys):
        wait = passing_prompt(table, table.pads.last_used)
        keys = [wait or now.instruction, HOW_TO_ASK if ear.refused and not wait else NOTHING]
    return [_sentences((*changed, *messages)), _sentences((*lines, *keys))]


def _needs_an_answer(table: Table) -> bool:
    """Every key does, but for a * that only steps back in the brief manner."""
    steps_back = table.slips.is_backing_out(table.pads.last_used) and is_brief(table)
    return table.ear.refused or (table.ear.keyed and not steps_back)


def _is_refusal(ear: Ear, flash: Flash) -> bool:
    is_clash = bool(flash.cells) and flash.glow is Glow.ALARM and not flash.is_verdict
    return ear.refused or is_clash


def _flash_words(table: Table, flash: Flash) -> tuple[Message, ...]:
    secret = table.games.is_unfinished and is_private(table.game) and names_a_cell(flash.text)
    return (flash.title,) if secret else (flash.title, flash.text)


def _changes(table: Table, now: Heard, flashes: list[Flash]) -> Iterable[Message]:
    before, game = table.ear.heard.game, now.game
    if before is None or game is None or now.sitting != table.ear.heard.sitting:
        return ()
    if before.sheets is game.sheets or before.header != game.header:
        return ()
    told = frozenset(cell for flash in flashes if names_a_cell(flash.text) for cell in flash.cells)
    return changes(
        before, game, told, aim(table, table.pads.last_used) if is_brief(table) else None
    )


def _new_lines(ear: Ear, now: Heard, screen: Screen) -> list[Message]:
    heard = ear.heard
    if now.place != heard.place:
        lines = list(now.lines)
    else:
        lines = [line for line in now.lines if line not in heard.lines]
        if lines and not ear.pressed:  # a clock or a count that runs by itself is said only once
            known = [without_numbers(line) for line in heard.lines]
            lines = [line for line in lines if without_numbers(line) not in known]
    # The page's own rows, as they were before this key or before a page was opened over it.
    was = heard.values[len(now.values) - 1] if len(heard.values) >= len(now.values) else {}
    for row in _rows(screen):
        before = was.get((_list_title(screen), row.label), row.value)
        if before != row.value and row_words(row) in lines:
            lines.remove(row_words(row))
            lines.insert(0, joined(", ", (row.value, row.label)))
    return [line for line in lines if line]


def _unfaded_keys(table: Table, now: Heard) -> list[Message]:
    ear, brief = table.ear, is_brief(table)
    if now.place != ear.heard.place:
        keys = [now.instruction, *now.more_keys, HOW_TO_ASK if now.more_keys else NOTHING]
    else:
        keys = [] if brief or now.instruction == ear.heard.instruction else [now.instruction]
    if table.pages.facing(table.pads.last_used).must_be_read:
        return keys
    return [each for each in keys if ear.uses[now.listener, each] < (1 if brief else _FADES_AFTER)]


def _sentences(parts: Iterable[Message]) -> Message:
    """Joins them, and says none twice."""
    return joined(". ", dict.fromkeys(parts))


def _give_voice(table: Table) -> None:
    """Only a press cuts speech short: what happens by itself waits its turn."""
    effects, cuts_in = table.outbox.effects, table.ear.pressed
    for place, effect in enumerate(effects):
        if isinstance(effect, Speak):
            text = with_keys(table, table.pads.last_used)(effect.text)
            voice = voice_of(table, listener(table))
            effects[place] = replace(effect, text=text, interrupt=cuts_in, voice=voice)
            cuts_in = False
