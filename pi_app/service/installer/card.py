"""The table's folder on the boot partition, which `sd-card` writes and the Pi reads.

systemd/first-boot.sh and systemd/card-report.sh use these names too.
"""

FOLDER = "sudoku-table"
ON_PI = f"/boot/firmware/{FOLDER}"

CONFIG = "config.toml"
SCRIPT = "first-boot.sh"
REPORT = "install.txt"
PROGRAM = "program"  # a folder of wheels: the table's own, and its libraries
OWN_WHEEL = "sudoku_table-*.whl"
BUNDLED = "pi_app/bundled"  # inside that wheel

NOT_PI_OS = (
    "this is not Raspberry Pi OS. On plain Debian the table's boot settings will not last, since "
    "a kernel update rewrites config.txt and cmdline.txt, and they may not turn SPI on at all. "
    "Use Raspberry Pi OS Lite (64-bit)."
)


def new_config(build: str) -> str:
    """Returns the text of a new config for the build, with comments for its reader."""
    return f"""\
# The table's settings. Edit them on any computer; they are read when the table is switched on.
# What is not set here comes from the build's preset. docs/makers/config.md lists every key.
build = "{build}"

# To use one of these, take the # from its line.
[grid]
# brightness = 60
# rotation = 180

[oled]
# chip = "sh1106"
# upside_down = true

[buzzer]
# sound = false
"""
