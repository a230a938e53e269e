"""The end of a game: what is kept, its results, and the way to the next game."""

import contextlib
import random
from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import SaveGame, Sound
from pi_app.contract.memory import SolutionShown
from pi_app.contract.scene import (
    WHITE,
    CellLook,
    Glow,
    GridScene,
    GridScreen,
    Ink,
    ListScreen,
    NoticeScreen,
    Screen,
)
from pi_app.contract.shows import Win
from pi_app.errors import UserError
from pi_app.rules import referee, trial
from pi_app.rules.game import End, Game
from pi_app.rules.header import Header, Source
from pi_app.rules.moves import Action
from pi_app.rules.record import judge, read_record, write_record
from pi_app.rules.rounds import match_is_over, next_round
from pi_app.rules.tiles import wrong_cells
from pi_app.table.core.entry import Entry
from pi_app.table.core.games import Sitting
from pi_app.table.core.looks import cells_of, game_looks, game_scene, light
from pi_app.table.core.menu import ROWS as ROWS_ON_A_SCREEN
from pi_app.table.core.pages import Page
from pi_app.table.core.party import Sitter
from pi_app.table.core.questions import LossQuestion
from pi_app.table.core.reading import Reading
from pi_app.table.core.seating import is_private, shown_seat
from pi_app.table.core.sheet_screens import filled, grid_screen
from pi_app.table.core.state import Table
from pi_app.table.core.words import BACK
from pi_app.table.game.pen_tasks import PenTask
from pi_app.table.menus.contests import open_contest
from pi_app.table.menus.join import Join, open_options
from pi_app.table.menus.options import deal
from pi_app.table.menus.playback import open_playback
from pi_app.table.menus.review import Review, ReviewPage, reviews
from pi_app.table.menus.set_up import lay_out
from pi_app.table.menus.terms import adapt_to, move_on_in_codex, recall_terms
from pi_app.table.modes import table_mode
from pi_app.text.message import Message, _, joined, ngettext


def open_results(table: Table) -> None:
    """Keeps what a finished game leaves behind, and shows its results."""
    game = table.game
    assert game.outcome is not None
    solved = game.outcome.end is End.SOLVED
    next_leg = trial.next_leg(game, random.Random(table.seed + len(game.header.trial_done)))
    if next_leg is not None:
        # So that a power cut between two goes does not end the trial.
        table.outbox.ask(
            SaveGame(
                table.outbox.next_serial(), next_leg_key(table), referee.start(next_leg), False
            )
        )
    elif solved and game.header.source is Source.CODEX:
        move_on_in_codex(table, game.header)
    if table_mode(game.header.mode).rematch(game) is not None:
        table.settings.choose(scoreboard=write_record(game))
    adapt_to(table, game)
    table.pads.interrupt_typing()
    table.pads.clear()
    table.pages.go_home(
        Results(next_leg, since=table.now, reviews=reviews(table)),
        *(page for page in table.pages if isinstance(page, PenTask)),
    )
    table.sound(Sound.WON if celebrated(game, 0) else Sound.OVER)


def recall_scoreboard(table: Table) -> tuple[Sitting, Page] | None:
    """The last round's, if the power went before anyone left it."""
    with contextlib.suppress(UserError):
        game = judge(read_record(table.choices.scoreboard, "the scoreboard")).game
        if game.outcome is not None:
            sitting = Sitting(key=table.games.new_key(), game=game, set_up=True, saved_at=game.now)
            return sitting, Results(None, len(result_screens(game)) - 1, recalled=True)
    return None


def result_screens(game: Game) -> list[Screen]:
    """Returns the screens of a finished game's results, in order."""
    return table_mode(game.header.mode).results(game)


def celebrated(game: Game, leaf: int) -> tuple[int, ...]:
    """Returns the seats that this one of those screens names as winners."""
    return table_mode(game.header.mode).celebrated(game, leaf)


def _match_goes_on(game: Game) -> bool:
    return bool(game.header.rounds) and not match_is_over(game)


def _has_totals(game: Game) -> bool:
    """Whether leaving would lose what rounds add up to: a match's, or a rematch's."""
    return _match_goes_on(game) if game.header.rounds else bool(game.header.totals)


def next_leg_key(table: Table) -> str:
    """Returns the key under which a time trial's next go is saved."""
    return f"{table.sitting.key}+"


class Results(Page, frozen=True):
    """A finished game's screens, one after another."""

    leads_to_a_game = True
    is_about_the_game = True
    dims_after = 5 * 60_000
    next_leg: Header | None
    leaf: int = 0
    recalled: bool = False  # at power-on, where the first menu's keys work too
    since: int | None = None  # when this leaf's celebration began, unless a key has ended it
    reviews: tuple[Review, ...] = ()

    def _last(self, table: Table) -> bool:
        return self.leaf == len(result_screens(table.game)) - 1

    def _offers_solution(self, table: Table) -> bool:
        """Not while others are still to play the puzzle, nor for a card, which comes again."""
        game = table.game
        unsolved = game.sheet(shown_seat(game)).digits != game.solution
        more_to_come = self.next_leg is not None or trial.is_attempt(game.header)
        return unsolved and table.rules.rated and not more_to_come

    def _offers_replay(self, table: Table) -> bool:
        laid = any(move.action is Action.PLACE for move in table.game.moves)
        return laid and table.has_grid and self.next_leg is None

    def screen(self, table: Table, console: int) -> Screen:
        game = table.game
        screen = result_screens(game)[self.leaf]
        if not self.leaf and self._offers_solution(table):
            prompt = _("[#] scores  [B] solution")
        elif not self.leaf and self._offers_replay(table):
            prompt = _("[#] scores  [0] replay")
        elif not self._last(table):
            prompt = _("[#] next") if self.leaf else _("[#] scores")
        elif _match_goes_on(game):
            prompt = _("[#] next round  [*] menu")
        elif self.next_leg is not None:
            prompt = _("[#] next player")
        elif trial.is_attempt(game.header):
            prompt = _("[#] standings  [*] menu")
        elif table_mode(game.header.mode).rematch(game) is not None:
            prompt = _("[#] rematch  [*] menu")
        else:
            prompt = _("[#] play again  [*] menu")
        if isinstance(screen, NoticeScreen) and not table.has_grid and (wrong := _wrong(table)):
            lines = (screen.title, ngettext("{n} wrong", "{n} wrong", len(wrong)))
            shown = grid_screen(table, shown_seat(game), Entry(), lines, prompt)
            return replace(shown, chosen=frozenset(wrong))
        if isinstance(screen, NoticeScreen) and not self.leaf and self.reviews:
            # Translators: one line. The key shows each player how their solve went.
            more = self.reviews[0].words() if table.rules.is_solo else _("[A] how it went")
            screen = replace(screen, text=joined("\n", (screen.text, more)))
        has_room = (
            isinstance(screen, ListScreen)
            and len(screen.rows) < ROWS_ON_A_SCREEN
            and not screen.note
        )
        if has_room and self._offers_replay(table):
            screen = replace(screen, note=_("[0] replay"))
        return replace(screen, prompt=prompt)

    def grid(self, table: Table) -> GridScene:
        game = table.game
        assert game.outcome is not None
        looks = game_looks(table)
        winners = celebrated(game, self.leaf)
        if self.leaf and not table.rules.rated:
            for seat in winners:
                light(looks, cells_of(game, seat), Glow.AREA, seat)
        light(looks, _wrong(table), Glow.ALARM)
        if not winners or self.since is None:
            last_move = table.sitting.flourish  # which may have ended the game a moment ago
            return replace(game_scene(table, looks), shows=(last_move,) if last_move else ())
        mode = table_mode(game.header.mode)
        names, scores = zip(*(mode.winner(game, self.leaf, seat) for seat in winners), strict=True)
        win = Win(since=self.since, seats=winners, names=names, score=scores[0])
        return replace(game_scene(table, looks, winners[0]), shows=(win,))

    def key(self, table: Table, key: str, console: int) -> None:
        """Any key ends the celebration, and then does what it would have done without one."""
        page = replace(self, since=None)
        table.pages.exchange(self, page)
        page._take(table, key, console)

    def _celebrate(self, table: Table, leaf: int) -> None:
        table.pages.exchange(self, replace(self, leaf=leaf, since=table.now))
        if celebrated(table.game, leaf):
            table.sound(Sound.WON)

    def _take(self, table: Table, key: str, console: int) -> None:
        if key == "#" and not self._last(table):
            self._celebrate(table, self.leaf + 1)
        elif key == "0" and self._offers_replay(table):
            open_playback(table, then=partial(self._celebrate, leaf=self.leaf))
        elif key == "B" and self._offers_solution(table):
            table.outbox.ask(SolutionShown(table.sitting.key, table.game))
            table.pages.open(Solution())
        elif key == "A" and self.reviews and table.rules.is_solo:
            self.reviews[0].open_stall(table)
        elif key == "A" and self.reviews:
            table.pages.open(ReviewPage(self.reviews))
        elif key == "*" and not self._last(table):
            table.pages.swap(replace(self, leaf=max(0, self.leaf - 1)))
        elif key in "#*D" and self.next_leg is not None:
            lay_out(table, self.next_leg, next_leg_key(table))
        elif key == "#" and trial.is_attempt(header := table.game.header):
            table.pages.go_home()
            open_contest(table, header.source, header.number, header.name_of(header.seats[0]))
        elif key == "#":
            play_again(table)
        elif key == "*" and table.slips.is_backing_out(console) and table.choices.scoreboard:
            pass  # a run of * from the rematch's set-up stops here, where the totals are
        elif key in "*D" and _has_totals(table.game):
            title = _("End the match?") if table.game.header.rounds else _("Stop playing?")
            loss = _("The totals are lost.\n[1] keeps them for later")
            text = joined("\n", (_("Each round still counts."), loss))
            table.pages.open(LossQuestion(title, text, _leave, instead=_keep_for_later))
        elif key in "*D":
            _leave(table)
        elif self.recalled and not _has_totals(table.game):
            _leave(table)
            table.page.key(table, key, console)

    def tap(self, table: Table, seat: int) -> None:
        if self.recalled and not _has_totals(table.game):
            _leave(table)
            table.page.tap(table, seat)


def _keep_for_later(table: Table) -> None:
    """The totals wait as the next round."""
    deal(table, next_round(table.game), for_later=True)


def _leave(table: Table) -> None:
    table.settings.choose(scoreboard="")
    table.pages.go_home()


def _wrong(table: Table) -> tuple[int, ...]:
    game = table.game
    return () if is_private(game) else tuple(wrong_cells(game, shown_seat(game)))


def play_again(table: Table) -> None:
    """Deals a rematch, or goes back to the options with the same players."""
    game = table.game
    header = game.header
    if (rematch := table_mode(header.mode).rematch(game)) is not None:
        deal(table, rematch)
        return
    party = [
        Sitter(seat, level=level)
        if (level := header.computer_level(seat))
        else table.party.person(seat, header.name_of(seat), None)
        for seat in header.seats
    ]
    party += [table.party.person(go.seat, go.name, None) for go in header.trial_done]
    table.party.gather(trial.chosen_mode(header), party)
    table.pages.go_home(Join())
    recall_terms(table)
    open_options(table)


class Solution(Page, frozen=True):
    """The solution of a game that ended without it."""

    dims_after = 5 * 60_000

    def screen(self, table: Table, console: int) -> Screen:
        game = table.game
        givens = filled(game.header.puzzle)
        return GridScreen(
            digits=game.solution,
            givens=givens,
            lines=(_("The solution"),),
            prompt=BACK,
            geometry=game.header.geometry,
        )

    def spoken(self, table: Table, console: int) -> tuple[Message, ...]:
        reading = Reading(digits=table.game.solution, geometry=table.game.header.geometry)
        return (*Page.spoken(self, table, console), *reading.rows())

    def grid(self, table: Table) -> GridScene:
        """What was missing or wrong is faint."""
        game = table.game
        sheet = game.sheet(shown_seat(game))
        looks = [
            CellLook(digit, owner, Ink.SOLID) if digit == had else CellLook(digit, WHITE, Ink.FAINT)
            for digit, had, owner in zip(game.solution, sheet.digits, sheet.owners, strict=True)
        ]
        return game_scene(table, looks)

    def key(self, table: Table, key: str, console: int) -> None:
        if key in "#*BD":
            table.pages.back()
