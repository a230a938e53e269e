"""Bringing back a discarded game, a removed player, or an earlier state of the whole table."""

from functools import partial

from msgspec.structs import replace

from pi_app.contract.effects import BringBackPlayer, ReadWaysBack, Sound
from pi_app.contract.events import Event, WaysBackRead
from pi_app.contract.memory import EarlierState, SavedGame, Standing, name_key
from pi_app.contract.scene import GridScene, NoticeScreen, Screen
from pi_app.table.core.looks import preview_scene
from pi_app.table.core.menu import Confirm, Item, Menu, Notice
from pi_app.table.core.pages import Page
from pi_app.table.core.restoring import ask_to_restore, game_count, start_restore
from pi_app.table.core.state import Table
from pi_app.table.menus.names import Players
from pi_app.table.menus.waiting import WaitingGame, WaitingGames, described, game_item
from pi_app.text.message import NOTHING, Message, _, joined, ngettext, plain

# Translators: a menu's title and its item: undoes a discard, a removal or a restore.
BRING_BACK = _("Bring back")
_BRING_IT_BACK = _("Bring it back?")
_NAMES_ROOM = 28  # letters, on two lines


def open_ways_back(table: Table) -> None:
    """Opens the menu, and asks storage what there is to bring back."""
    table.outbox.ask(ReadWaysBack())
    table.pages.open(WaysBack())


class WaysBack(Menu, frozen=True):
    """The three kinds of thing that can be brought back, and how many there are of each."""

    title = BRING_BACK
    found: WaysBackRead | None = None  # None until storage has answered

    def hear(self, table: Table, event: Event) -> None:
        if isinstance(event, WaysBackRead):
            table.pages.exchange(self, replace(self, found=event))

    def items(self, table: Table) -> list[Item]:
        if (found := self.found) is None:
            return []
        lists = (
            (DiscardedGames(found.discarded), len(found.discarded)),
            (RemovedPlayers(found.removed), len(found.removed)),
            (EarlierStates(found.states), len(found.states)),
        )
        return [Item(page.title, partial(table.pages.open, page), plain(n)) for page, n in lists]

    def note(self, table: Table) -> Message:
        return NOTHING if self.found else _("Looking...")


class DiscardedGames(Menu, frozen=True):
    """The games that were discarded last."""

    title = _("Discarded games")
    games: tuple[SavedGame, ...]

    def items(self, table: Table) -> list[Item]:
        return [game_item(each, partial(_offer_game, table, each)) for each in self.games]

    def note(self, table: Table) -> Message:
        return NOTHING if self.games else _("No game has been discarded.")


def _offer_game(table: Table, saved: SavedGame) -> None:
    def bring_back(table: Table) -> None:
        table.games.bring_back(saved)
        table.pages.go_home(WaitingGames(), WaitingGame(saved))
        table.sound(Sound.JOINED)

    if table.games.is_full():
        table.pages.open(Notice(_("Too many games wait"), _("Finish or discard one first.")))
    else:
        table.pages.open(GameOffer(_BRING_IT_BACK, described(saved.game), bring_back, saved))


class GameOffer(Confirm, frozen=True):
    """Shows a discarded game on the grid while it asks."""

    saved: SavedGame

    def grid(self, table: Table) -> GridScene:
        return preview_scene(table, self.saved.game)


class RemovedPlayers(Menu, frozen=True):
    """The players who have been removed."""

    title = _("Removed names")
    players: tuple[tuple[int, Standing], ...]

    def items(self, table: Table) -> list[Item]:
        return [
            Item(
                plain(standing.name),
                partial(_offer_player, table, number, standing.name),
                game_count(standing.games + standing.board_rounds),
                may_shorten=True,
            )
            for number, standing in self.players
        ]

    def note(self, table: Table) -> Message:
        return NOTHING if self.players else _("No name has been removed.")


def _offer_player(table: Table, number: int, name: str) -> None:
    def bring_back(table: Table) -> None:
        table.outbox.ask(BringBackPlayer(number))
        table.pages.go_home(Players())
        table.sound(Sound.JOINED)

    lines = [plain(name), _("With all points and settings.")]
    if name_key(name) in (name_key(player.name) for player in table.ledger.players):
        lines.append(_("The name is taken, so it gets a number."))
    table.pages.open(Confirm(_BRING_IT_BACK, joined("\n", lines), bring_back))


class EarlierStates(Menu, frozen=True):
    """What each restore replaced, the table's own copies, and what each upgrade started from."""

    title = _("Earlier states")
    states: tuple[EarlierState, ...]

    def items(self, table: Table) -> list[Item]:
        return [
            Item(
                _state_name(state),
                partial(table.pages.open, StateOffer(state)),
                game_count(state.holdings.games),
            )
            for state in self.states
        ]

    def note(self, table: Table) -> Message:
        return NOTHING if self.states else _("None yet. The table keeps one after a day's play.")


def _state_name(state: EarlierState) -> Message:
    # Translators: these three name an earlier state of the table, in 12 letters with the number.
    replaced = _("Replaced {number}", number=state.number)
    others = {"earlier": _("Copy {number}", number=state.number), "upgraded": _("Old version")}
    return others.get(state.kind, replaced)


class StateOffer(Page, frozen=True):
    """Describes an earlier state by its games, waiting games and players."""

    state: EarlierState

    def screen(self, table: Table, console: int) -> Screen:
        held = self.state.holdings
        origin = {
            "replaced": _("From before a restore"),
            "earlier": _("Kept by the table"),
            "upgraded": _("From before an upgrade"),
        }
        waiting = ngettext("{n} waiting game", "{n} waiting games", held.waiting)
        lines = (origin[self.state.kind], game_count(held.games), waiting, _names(held.players))
        return NoticeScreen(
            title=_state_name(self.state),
            text=joined("\n", lines),
            prompt=_("[#] restore  [*] back"),
        )

    def key(self, table: Table, key: str, console: int) -> None:
        if key == "#":
            act = partial(start_restore, path=self.state.path, from_stick=False)
            ask_to_restore(table, self.state.holdings, act)
        elif key in "*D":
            table.pages.back()
        else:
            table.sound(Sound.REFUSED)


def _names(players: tuple[str, ...]) -> Message:
    """As many as fit, and then how many more there are."""
    shown = sorted(players, key=name_key)
    while len(", ".join(shown)) > _NAMES_ROOM - 4 * (len(shown) < len(players)):
        shown.pop()
    more = f" +{len(players) - len(shown)}" if len(shown) < len(players) else ""
    return plain(", ".join(shown) + more) if players else _("No players")
