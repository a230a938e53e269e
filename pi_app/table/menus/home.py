"""The first menu, and the one behind it."""

from functools import partial

from pi_app.contract.effects import ReadLedger, ShutDown, Sound
from pi_app.contract.scene import GridScene
from pi_app.contract.shows import Welcome
from pi_app.rules.header import Mode, Source
from pi_app.rules.rulebook import rulebook_of
from pi_app.table.contests.doors import CLUB_CONTESTS
from pi_app.table.core.menu import Confirm, Item, Menu, Notice
from pi_app.table.core.party import QUICK_MODE
from pi_app.table.core.questions import LossQuestion
from pi_app.table.core.state import Table
from pi_app.table.core.words import players_words
from pi_app.table.languages import Languages
from pi_app.table.menus.contests import open_contest
from pi_app.table.menus.join import open_join
from pi_app.table.menus.ledger import Standings
from pi_app.table.menus.names import NameChoice, Players
from pi_app.table.menus.next_puzzle import open_next_puzzles
from pi_app.table.menus.self_test import SelfTest
from pi_app.table.menus.waiting import WaitingGames, carry_on
from pi_app.table.menus.way_back import BRING_BACK, open_ways_back
from pi_app.table.modes import table_mode
from pi_app.table.settings import SettingsMenu
from pi_app.table.stick.menu import open_stick
from pi_app.table.stick.words import STICK
from pi_app.table.voice_menu import toggle_speech
from pi_app.text.catalogues import language_codes, own_words
from pi_app.text.message import Message, _, ngettext

_GAMES_BEFORE_MORE = 4  # so that key 5 keeps its meaning when a mode is added
_LINE_MS = 3000


def _game_item(table: Table, mode: Mode) -> Item:
    rules = rulebook_of(mode)
    party = _("for {least} to {most}", least=rules.seats[0], most=rules.seats[-1])
    return Item(
        table_mode(mode).name,
        partial(open_join, table, mode),
        _("alone") if rules.is_solo else party,
    )


def _bottom_lines(table: Table) -> list[Message]:
    """In turn, the keys that no row shows. The first line is the one on which it comes to rest."""
    games = table.games.unfinished()
    lines = [_("[6] kids  [7] today's puzzle"), _("[A] speech  [B] learn")]
    if table.ledger.games or games:
        lines.append(_("[8] your next puzzle"))
    if games[1:]:
        return [ngettext("[#] {n} game waits", "[#] {n} games wait", len(games)), *lines]
    if games:
        return [_("[#] carry on: {players}", players=players_words(games[0].game.header)), *lines]
    return lines


def _is_watched(table: Table) -> bool:
    return table.now - table.clock.idle_since < Home.dims_after


def _beat(table: Table) -> int:
    return (table.now - table.clock.idle_since) // _LINE_MS if _is_watched(table) else 0


class Home(Menu, frozen=True):
    title = _("Sudoku Table")

    def items(self, table: Table) -> list[Item]:
        games = [_game_item(table, mode) for mode in Mode]
        more = Item(_("Ledger, settings, off"), lambda: table.pages.open(More()))
        return [*games[:_GAMES_BEFORE_MORE], more, *games[_GAMES_BEFORE_MORE:]]

    def prompt(self, table: Table) -> Message:
        lines = _bottom_lines(table)
        codes = () if table.choices.language_chosen else language_codes()
        beat, count = _beat(table), len(lines) + len(codes)
        turn = beat % count
        if table.games.unfinished():  # no row shows them, so their line is every second one
            turn = 1 + beat // 2 % (count - 1) if beat % 2 else 0
        return lines[turn] if turn < len(lines) else own_words(codes[turn - len(lines)]).invitation

    def changes_at(self, table: Table) -> int | None:
        return (
            table.clock.idle_since + (_beat(table) + 1) * _LINE_MS if _is_watched(table) else None
        )

    def instruction(self, table: Table, console: int) -> Message:
        return _bottom_lines(table)[0]

    def more_keys(self, table: Table, console: int) -> tuple[Message, ...]:
        return (*_bottom_lines(table)[1:], _("[C] language"))

    def grid(self, table: Table) -> GridScene:
        return GridScene(shows=(Welcome(since=0),))

    def go_on(self, table: Table) -> None:
        games = table.games.unfinished()
        if games[1:]:
            table.pages.open(WaitingGames())
        elif games:
            carry_on(table, games[0])
        else:
            table.sound(Sound.REFUSED)

    def key(self, table: Table, key: str, console: int) -> None:
        # One key, always in the same place, for someone who cannot see the menu.
        if key == "A":
            toggle_speech(table)
        elif key == "C":
            table.pages.open(Languages())
        elif key == "B":
            _open_learn(table)
        elif key == "6":
            _open_ladder(table)
        elif key == "7":
            open_contest(table, Source.DAILY)
        elif key == "8":
            open_next_puzzles(table)
        else:
            Menu.key(self, table, key, console)

    def tap(self, table: Table, seat: int) -> None:
        open_join(table, QUICK_MODE)
        table.page.tap(table, seat)


class More(Menu, frozen=True):
    """The menu behind key 5 of the first menu."""

    title = _("Sudoku Table")

    def items(self, table: Table) -> list[Item]:
        return [
            Item(_("Ledger"), partial(_open_ledger, table)),
            Item(_("Settings"), lambda: table.pages.open(SettingsMenu())),
            Item(_("Self-test"), lambda: table.pages.open(SelfTest())),
            Item(_("Shut down"), partial(_ask_to_shut_down, table)),
            Item(STICK, partial(open_stick, table)),
            Item(_("Rename or remove a name"), partial(_open_players, table)),
            Item(BRING_BACK, partial(open_ways_back, table)),
            Item(CLUB_CONTESTS, partial(open_contest, table, Source.CONTEST)),
            Item(_("Children's ladder"), partial(_open_children, table)),
        ]


def _open_learn(table: Table) -> None:
    from pi_app.table.learn.menu import open_learn  # the lessons would slow the start by 30 ms

    open_learn(table, NameChoice)


def _open_ladder(table: Table) -> None:
    from pi_app.table.ladder.way_in import WhichColour  # as with the lessons

    table.pages.open(WhichColour())


def _open_children(table: Table) -> None:
    from pi_app.table.ladder.grown_ups import Children

    table.outbox.ask(ReadLedger())
    table.pages.open(Children(NameChoice))


def _open_ledger(table: Table) -> None:
    table.outbox.ask(ReadLedger())
    table.pages.open(Standings())


def _open_players(table: Table) -> None:
    table.outbox.ask(ReadLedger())
    table.pages.open(Players())


def _ask_to_shut_down(table: Table) -> None:
    title = _("Shut down?")
    if reason := table.games.not_saving:
        text = _("{reason}. What is not saved will be lost.", reason=reason)
        table.pages.open(LossQuestion(title, text, _shut_down))
    else:
        text = _("Switch off and on at the wall to start it again.")
        table.pages.open(Confirm(title, text, _shut_down))


def _shut_down(table: Table) -> None:
    table.outbox.ask(ShutDown())
    table.pages.go_home(
        Notice(_("Shutting down"), _("When the table goes dark, count to ten and switch off."))
    )
