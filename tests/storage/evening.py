"""An endless run of saves, and the check that a restart has lost none that was answered."""

from functools import cache

from pi_app.contract.effects import SaveGame
from pi_app.rules.header import Mode
from pi_app.rules.referee import start
from pi_app.rules.scoring import score
from tests.storage.desk import board_round, give_up, header, states


@cache
def _cycle():
    """A short round that is given up, then a solved Meditation."""
    short = board_round()[:12]
    return ((*short, give_up(short[-1])), tuple(states(start(header(Mode.MEDITATION)))))


def save_number(serial):
    first, second = _cycle()
    cycles, place = divmod(serial, len(first) + len(second))
    key = f"game-{2 * cycles + (place >= len(first))}"
    return SaveGame(serial, key, (first + second)[place])


def check(memory, answered):
    """Returns the serial of the save that the memory holds, which may be past the one answered."""
    assert (memory.notice, memory.not_saving) == ("", ""), f"the file did not open: {memory.notice}"
    first, second = _cycle()
    cycles, odd = divmod(memory.ledger.games, 2)
    serial = cycles * (len(first) + len(second)) + odd * len(first) - 1
    if memory.saved:
        serial += 1 + len(memory.saved.game.moves)
        sent = save_number(serial)
        assert (memory.saved.key, memory.saved.game) == (sent.key, sent.game), "a game changed"
    assert serial >= answered, "a solid move was lost"
    if memory.ledger.games:
        ann = memory.ledger.players[0]
        counted = (ann.board_rounds, ann.games, ann.total)
        points = min(cycles, 1) * score(second[-1], 1)  # the later ones are practice
        assert counted == (cycles + odd, cycles, points), "not exactly once"
    return serial
