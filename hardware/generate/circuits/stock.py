"""The `panel` build, whose ready-made parts are joined by jumper leads and lever connectors.

It has the pins of `panel-hat`, but none of the HAT's series resistors, ESD diodes or electronic
fuse, and the panel carries its own capacitors. The Grove OLED is the one that needs no soldering
and no setting: it has a socket, is set for I2C at 0x3C, and takes an SSD1306's commands. The Grove
buzzer may be a magnetic sounder, and draws its current from the Pi's 3.3 V.

There are two adapters, because one would leave the Pi too little voltage after the cord and the
fuse, and a fault in the panel would cut the Pi's power. There is no bond wire, because a second
path between the grounds would carry LED current through the Pi.
"""

from msgspec.structs import replace

from hardware.generate import catalogue
from hardware.generate.catalogue import Part
from hardware.generate.circuits import blocks
from hardware.generate.circuits.pi import GROUND, SUPPLY, pi_and_keys
from hardware.generate.circuits.plugged import hub75_data, hub75_power
from hardware.generate.sheet import Point, Sheet, Symbol


def _grove(sheet: Sheet, part: Part, ref: str, at: Point) -> Symbol:
    """A module's Grove socket, with its supply and ground wired."""
    x, y = at
    socket = sheet.place(part, ref, at, above=2.5)
    sheet.rail(SUPPLY, socket[3], (x - 12, y + 1), (x - 12, y - 1))
    sheet.rail(GROUND, socket[4], (x - 4, y + 2), (x - 4, y + 3))
    return socket


def controls_sheet() -> Sheet:
    """Draws the Pi with its keypad, buttons, OLED and buzzer."""
    sheet = pi_and_keys(drives_leds=False)
    sheet.heading("OLED", (81, 8))
    oled = _grove(sheet, catalogue.GROVE_OLED, "J2", (97, 17))
    sheet.label(oled, 1, "SCL", "input")
    sheet.label(oled, 2, "SDA", "bidirectional")
    sheet.heading("Buzzer", (81, 27))
    buzzer = _grove(sheet, catalogue.GROVE_BUZZER, "J3", (97, 36))
    sheet.label(buzzer, 1, "BUZZER", "input")
    sheet.leave_open(buzzer)
    sheet.note(
        "A Grove lead's wires 1 to 4 are yellow,\nwhite, red and black. The buzzer's module\n"
        "has its own transistor and base resistor.",
        (81, 44),
    )
    return sheet


def grid_sheet() -> Sheet:
    """Draws the panel with its supply, fuse and driver."""
    sheet = Sheet("grid", "The HUB75 panel, its supply and its driver")
    sheet.heading("Power", (8, 8))
    adapter = catalogue.supply(3, 14)
    name = f"{adapter.name}. An in-line socket will do. It must have leads, 20 AWG or thicker"
    end = blocks.inlet(sheet, (12, 15), replace(adapter, name=name))
    sheet.wire(end, (48, 15))
    sheet.flag((40, 15))
    hub75_power(sheet, (52, 16))
    sheet.note(
        "Centre pin positive. Every joint is a lever connector.\n"
        "D1 shorts a reversed supply, so that F1 opens or the\n"
        "supply stops. It does not save the panel from 12 V.",
        (66, 13),
    )
    hub75_data(sheet)
    sheet.heading("Ground bond", (81, 30))
    blocks.bond(sheet, "W1", (89, 37), GROUND, "USB cable")
    sheet.note("The driver's USB cable is all that\njoins the two grounds. Add no wire.", (81, 42))
    return sheet
