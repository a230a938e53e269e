"""Meditation at the table. A time trial is played as one for each seat."""

from pi_app.contract.scene import ListScreen, Row, Screen
from pi_app.rules import trial
from pi_app.rules.game import Game
from pi_app.rules.header import Header
from pi_app.table.core.words import clock_text, seat_name
from pi_app.table.modes.classic import Classic, committed, summary
from pi_app.table.modes.result_screens import go_words, itemised, winner_title
from pi_app.text.message import NOTHING, Message, _, joined


class Meditation(Classic):
    name = _("Meditation")
    introduction = _("Fill the grid at your own pace.")

    def introduce(self, header: Header) -> Message:
        timed = _("Fill the grid before the timer runs out.")
        return joined("\n", (timed if header.playing_ms else self.introduction, committed(header)))

    def results(self, game: Game) -> list[Screen]:
        screens = [summary(game), itemised(game, game.header.seats[0])]
        return [*screens, _trial_board(game)] if trial.is_trial(game.header) else screens

    def celebrated(self, game: Game, leaf: int) -> tuple[int, ...]:
        last_go = game.header.trial_done and not game.header.trial_next
        if last_go and leaf == len(self.results(game)) - 1:
            return trial.winners(trial.results(game))
        return super().celebrated(game, leaf)

    def winner(self, game: Game, leaf: int, seat: int) -> tuple[Message, Message]:
        if not leaf:
            return super().winner(game, leaf, seat)
        go = next(go for go in trial.results(game) if go.seat == seat)
        time = NOTHING if go.solved_in is None else clock_text(go.solved_in // 1000)
        return seat_name(seat, go.name), time


def _trial_board(game: Game) -> Screen:
    goes = trial.results(game)
    winners = () if game.header.trial_next else trial.winners(goes)
    names = {go.seat: seat_name(go.seat, go.name) for go in goes}
    rows = (
        Row(names[go.seat], go_words(go, goes), strong=go.seat in winners, may_shorten=True)
        for go in goes
    )
    title = winner_title([names[seat] for seat in winners]) if winners else _("Time trial so far")
    return ListScreen(title=title, rows=tuple(rows))


MODE = Meditation()
