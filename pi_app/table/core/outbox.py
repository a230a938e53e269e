"""What the table has asked of the world since the daemon last looked."""

from pi_app.contract.effects import Effect


class Outbox:
    """Collects effects, and numbers requests so that a stale answer can be dropped."""

    def __init__(self) -> None:
        self.effects: list[Effect] = []
        self.serial = 0

    def ask(self, effect: Effect) -> None:
        """Adds an effect, which the daemon carries out when this update is over."""
        self.effects.append(effect)

    def next_serial(self) -> int:
        """Returns a number that no earlier save or request has."""
        self.serial += 1
        return self.serial

    def take(self) -> list[Effect]:
        """Returns the effects, and empties the box."""
        effects, self.effects = self.effects, []
        return effects
