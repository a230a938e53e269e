"""What a frame draws from the LED supply: the one model behind brightness, limiter and budget."""

from typing import NamedTuple

DARK_MA = 1  # a NeoPixel's own chip, lit or not
CHANNEL_MA = 17  # one colour at full duty, on the hungriest WS2812Bs


class CurrentModel(NamedTuple):
    """One kind of LED: what it draws while dark, and for each colour at full duty."""

    dark_ma: float
    channel_ma: float

    def draw_ma(self, frame: bytes) -> float:
        """The worst-case current of a frame of three PWM bytes an LED, in any order."""
        return len(frame) // 3 * self.dark_ma + sum(frame) * self.channel_ma / 255

    def steps_allowed(self, leds: int, limit_ma: int) -> int:
        """The greatest sum of PWM values that fits a supply, once the dark current is paid."""
        return max(0, int((limit_ma - leds * self.dark_ma) * 255 // self.channel_ma))

    def limit(self, frame: bytes, limit_ma: int) -> bytes:
        """The frame itself if it fits the supply, or else dimmed evenly until it does."""
        steps = sum(frame.translate(None, b"\0"))  # most of a panel is dark
        allowed = self.steps_allowed(len(frame) // 3, limit_ma)
        if steps <= allowed:
            return frame
        return frame.translate(bytes(value * allowed // steps for value in range(256)))


NEOPIXELS = CurrentModel(DARK_MA, CHANNEL_MA)
# A 64x64 panel lights two rows at a time, through sinks of up to 20 mA: 8 A if all is white.
HUB75_PANEL = CurrentModel(dark_ma=0.075, channel_ma=20 / 32)
