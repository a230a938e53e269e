"""How many milliseconds CircuitPython takes on a Pico. `make test-pico` holds these to account.

They are averages, with the collection of the heap spread over the work that fills it.
"""

BOOT = 3500
RESTART = 800  # of main.py, after an error

REFRESH = 13.5  # converting a panel's picture, and waiting for the scan to end
COUNT_BAND = 5.8  # adding up a sixteenth of a panel's picture
HALVE_BAND = 3.5
COLLECT = 9.0  # the heap, when the program asks for it
REGISTER_WRITE = 0.02


def read(count: int) -> float:
    """Returns the time to read so many bytes from USB, and to find the frames in them."""
    return 0.8 + 0.006 * count


def inflate(deflated: int, count: int) -> float:
    """Returns the time to inflate a paint into so many bytes, and to put them in the picture."""
    return 0.9 + 0.006 * deflated + 0.0022 * count


def chain(count: int) -> float:
    """Returns the time to add up so many bytes, and to send them to a chain of LEDs."""
    return 0.2 + 0.013 * count


def i2c(count: int) -> float:
    """Returns the time of one I2C transfer of so many bytes."""
    return 1.0 + 0.0225 * count
