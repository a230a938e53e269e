"""The list of games that wait, and each one's page."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pi_app.contract.effects import Sound
from pi_app.contract.memory import SavedGame, name_key
from pi_app.contract.scene import GridScene, NoticeScreen, Screen
from pi_app.rules.game import Game
from pi_app.rules.header import Header, Mode, Source
from pi_app.rules.trial import has_rivals, is_attempt
from pi_app.table.core.games import Sitting
from pi_app.table.core.looks import preview_scene, tiles_placed
from pi_app.table.core.menu import Confirm, Item, Menu
from pi_app.table.core.pages import Page
from pi_app.table.core.questions import LossQuestion
from pi_app.table.core.seating import shown_seats
from pi_app.table.core.state import Table
from pi_app.table.core.words import BACK, LINE_ROOM, clock_text, players_words, puzzle_name
from pi_app.table.game.pen_tasks import put_back
from pi_app.table.menus.set_up import SetUp, game_name
from pi_app.table.modes import table_mode
from pi_app.table.modes.shape_choice import cannot_show
from pi_app.table.play.page import Play
from pi_app.text.message import NOTHING, Message, _, joined, plain


def carry_on(table: Table, saved: SavedGame) -> None:
    """Lays an unfinished game on the table, and goes on with its play or its set-up.

    One that came from another build, in a shape that this one cannot show, goes on waiting.
    """
    if not table.build.can_show(shape := saved.game.header.geometry.kind):
        table.pages.open(cannot_show(shape))
        return
    if not table.games.is_unfinished or table.sitting.key != saved.key:
        table.games.put_aside()
        put_back(table, saved, wiped=True)
        table.games.save()
    sitting = table.sitting
    table.pages.go_home(Play() if sitting.set_up and sitting.inked else SetUp())


def _percent(game: Game) -> Message:
    placed = max(tiles_placed(game, seat) for seat in shown_seats(game.header))
    return plain(f"{100 * placed // len(game.header.geometry.blanks(game.header.puzzle))}%")


def described(game: Game) -> Message:
    """Returns three lines on a game: whose it is, what, and how far."""
    header = game.header
    done = _("{percent} filled", percent=_percent(game))
    how_far = joined(", ", (done, clock_text(game.now // 1000)))
    if header.rounds:
        which = _("Round {round} of {rounds}.", round=header.round, rounds=header.rounds)
        how_far = joined(" ", (which, _percent(game) if game.moves else NOTHING))
    return joined(
        "\n",
        (
            players_words(header, LINE_ROOM),
            joined(", ", (game_name(header), puzzle_name(header))),
            how_far,
        ),
    )


def _loss(game: Game) -> Message:
    """What is said of a game before it is discarded."""
    final = _("It counts as given up.") if is_attempt(game.header) else NOTHING
    return joined("\n", (described(game), final))


def before_another_game(table: Table, start: Callable[[Table], None]) -> None:
    """Says what becomes of the game on the table, and asks before one has to make room."""
    games = table.games
    is_left = games.is_unfinished and table.sitting.holds_play and _has_begun(table.sitting)
    if is_left and not games.is_full():
        text = joined("\n", (described(table.game), _("It is kept. Start another?")))
        table.pages.open(Confirm(_("A game is waiting"), text, partial(with_room, start=start)))
    else:
        with_room(table, start)


def with_room(table: Table, start: Callable[[Table], None]) -> None:
    """Starts another game, but first asks if the oldest one has to make room for it."""
    table.settings.choose(to_discard="")
    if not table.games.is_full():
        start(table)
        return
    oldest = table.games.waiting[-1]

    def agree(table: Table) -> None:
        table.settings.choose(to_discard=oldest.key)
        start(table)

    text = joined("\n", (_("Discard the oldest?"), _loss(oldest.game)))
    table.pages.open(LossQuestion(_("Too many games wait"), text, agree))


def own_games(table: Table, mode: Mode, names: Sequence[str]) -> Iterator[SavedGame]:
    """Yields the games of that mode that just these people have played in, the latest first."""
    wanted = sorted(map(name_key, names))
    for saved in table.games.unfinished():
        header = saved.game.header
        playing = sorted(name_key(header.name_of(seat)) for seat in shown_seats(header))
        is_begun = saved.game.moves or header.totals
        if (header.mode, playing) == (mode, wanted) and is_begun and not has_rivals(header):
            yield saved


def _partys_games(table: Table) -> Iterator[SavedGame]:
    names = [sitter.name for sitter in table.party.sitters if not sitter.level]
    return own_games(table, table.party.mode, names)


def puzzle_so_far(game: Game) -> Message:
    """Returns a game's puzzle, and how much of it is filled."""
    return joined(", ", (puzzle_name(game.header), _percent(game)))


def own_game_items(table: Table) -> list[Item]:
    """Returns the options' row that carries on with the party's own game, if they have one."""
    own = next(_partys_games(table), None)
    if own is None:
        return []
    return [Item(_("Carry on"), partial(carry_on, table, own), puzzle_so_far(own.game), True)]


def before_a_blank_grid(table: Table, header: Header, start: Callable[[Table], None]) -> None:
    """Offers the party their own game of the Codex puzzle that they have chosen, if one waits."""
    chosen = table_mode(header.mode).source(table.choices), table.choices.codex_number
    for saved in _partys_games(table):
        own = saved.game.header
        if own.source is Source.CODEX and (own.source, own.number) == chosen:
            table.pages.open(OwnGame(saved, start))
            return
    before_another_game(table, start)


class OwnGame(Page, frozen=True):
    """Asks whether to carry on with a puzzle, or to begin it again beside the game that waits."""

    saved: SavedGame
    start: Callable[[Table], None]

    def screen(self, table: Table, console: int) -> Screen:
        return NoticeScreen(
            title=_("Your game is waiting"),
            text=joined("\n", (described(self.saved.game), _("[1] a blank grid"))),
            prompt=_("[#] carry on  [*] back"),
        )

    def grid(self, table: Table) -> GridScene:
        return preview_scene(table, self.saved.game)

    def key(self, table: Table, key: str, console: int) -> None:
        if key == "#":
            carry_on(table, self.saved)
        elif key in "1*D":
            table.pages.back()
            if key == "1":
                with_room(table, self.start)
        else:
            table.sound(Sound.REFUSED)


def _has_begun(sitting: Sitting) -> bool:
    return sitting.set_up or bool(sitting.game.header.trial_done)


def game_item(saved: SavedGame, act: Callable[[], None]) -> Item:
    """Returns a game's row in a list: whose it is, what, and how far."""
    header = saved.game.header
    how_far = joined(" ", (game_name(header), _percent(saved.game)))
    if header.rounds:
        how_far = _("Round {round} of {rounds}", round=header.round, rounds=header.rounds)
    return Item(players_words(header), act, how_far, may_shorten=True)


class WaitingGames(Menu, frozen=True):
    """Lists the unfinished games."""

    title = _("Games that wait")

    def items(self, table: Table) -> list[Item]:
        return [
            game_item(saved, partial(table.pages.open, WaitingGame(saved)))
            for saved in table.games.unfinished()
        ]

    def prompt(self, table: Table) -> Message:
        rows = len(self._leaf(self.items(table))[0])
        keys = f"[1-{rows}]" if rows > 1 else "[1]"
        return _("{keys} look  [#] the latest", keys=keys)

    def grid(self, table: Table) -> GridScene:
        return preview_scene(table, table.games.unfinished()[0].game)

    def go_on(self, table: Table) -> None:
        carry_on(table, table.games.unfinished()[0])


class WaitingGame(Page, frozen=True):
    """Shows one unfinished game, to carry on with or to discard."""

    saved: SavedGame

    def screen(self, table: Table, console: int) -> Screen:
        can_go_on = table.build.can_show(self.saved.game.header.geometry.kind)
        return NoticeScreen(
            title=_("A game is waiting") if can_go_on else _("Not for this grid"),
            text=joined("\n", (described(self.saved.game), _("[0] discards it"))),
            prompt=_("[#] carry on  [*] back") if can_go_on else BACK,
        )

    def grid(self, table: Table) -> GridScene:
        return preview_scene(table, self.saved.game)

    def key(self, table: Table, key: str, console: int) -> None:
        if key == "#":
            carry_on(table, self.saved)
        elif key == "0":
            table.pages.open(LossQuestion(_("Discard it?"), _loss(self.saved.game), self._discard))
        elif key in "*D":
            table.pages.back()
        else:
            table.sound(Sound.REFUSED)

    def _discard(self, table: Table) -> None:
        table.games.discard(self.saved.key)
        table.pages.go_home(*([WaitingGames()] if table.games.unfinished() else []))
