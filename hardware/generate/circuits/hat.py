"""The HAT itself. What plugs into it is in plugged.py.

Each line that leaves the board has an ESD diode, which a spark from a finger meets first, and a
resistor, which holds a short to 7 mA. C10 has a low ESR, because a HUB75 panel draws its current a
row at a time. The ground plane is the star point.

U2's pins and clamp are from its datasheet, and its current limit and rise from that of its sister,
the TPS25924.
"""

from msgspec import Struct
from msgspec.structs import replace

from hardware.generate.circuits import blocks
from hardware.generate.circuits.pi import CONTROL_NETS, SUPPLY, buzzer, label_gpios
from hardware.generate.hat import parts
from hardware.generate.hat.parts import ceramic, resistor
from hardware.generate.sheet import Label, Point, Sheet

_RAW, _FUSED, _LEDS, _OLED_SUPPLY = "+5V_USB", "+5V_IN", "+5V_LED", "+3V3_OLED"


class Line(Struct, frozen=True):
    """A signal that leaves the board: series resistor R`number`, ESD diode D`number`, socket."""

    number: int
    net: str
    socket: str
    pin: int
    ohms: str = "470"


LINES = (
    *(Line(40 + pin, net, "J3", pin) for pin, net in enumerate(blocks.KEY_NETS, 1)),
    *(Line(50 + seat, f"SEAT{seat}", f"J{4 + seat}", 1) for seat in (1, 2, 3, 4)),
    # Any more, and the OLED could not pull SDA low against the Pi's 1.8k.
    Line(61, "SCL", "J4", 3, "33"),
    Line(62, "SDA", "J4", 4, "33"),
    Line(63, "PICO_DATA", "J9", 1),
)


def header_sheet() -> Sheet:
    """Draws the sheet that holds the HAT's socket for the Pi."""
    sheet = Sheet("pi", "The Pi's header and the piezo")
    sheet.heading("Raspberry Pi", (27, 8))
    pi = sheet.place(parts.HEADER, "A1", (40, 28), above=11.5)
    label_gpios(sheet, pi, CONTROL_NETS | {10: "LED_DATA"})
    sheet.rail(SUPPLY, pi[1], (57, 20), (57, 18))
    sheet.rail("GND", pi[6], (40, 40))
    sheet.leave_open(pi)
    sheet.note(
        "The Pi runs from its own supply: its 5 V pins are open.\n"
        "Keys and buttons use the Pi's own pull-ups;\nSDA and SCL have 1.8k pull-ups on the Pi.\n"
        "There is no ID EEPROM: the config names the pins.",
        (27, 45),
    )
    buzzer(sheet, parts.PIEZO, resistor, "GND")
    return sheet


def sockets_sheet() -> Sheet:
    """Draws the HAT's sockets for the controls, with what guards them."""
    sheet = Sheet("sockets", "Sockets, series resistors and ESD diodes", paper="A3")
    sheet.heading("Each line that leaves the board", (8, 8))
    for index, line in enumerate(LINES):
        x, y = 17 + 37 * (index // 4), 16 + 12 * (index % 4)
        series = sheet.in_line(resistor(line.ohms), f"R{line.number}", (x + 3, y))
        sheet.labels.append(Label(line.net, (x, y), True, "bidirectional"))
        sheet.wire((x, y), series[1])
        sheet.wire(series[2], (x + 11, y))
        blocks.hang(sheet, parts.ESD_CLAMP, f"D{line.number}", (x + 8, y), turn=270)
        sheet.labels.append(Label(f"{line.net}_PLUG", (x + 11, y), False, "bidirectional"))

    sheet.heading("Sockets", (8, 66))
    _socket(sheet, "J3", 8, "Keypad", (22, 78))
    for seat in (1, 2, 3, 4):
        _socket(sheet, f"J{4 + seat}", 2, f"Seat {seat}", (25 + 19 * seat, 76))
    _socket(sheet, "J9", 2, "Pico", (124, 76))

    oled = sheet.place(parts.socket(4), "J4", (52, 94), value="OLED socket", turn=180, mirror=True)
    sheet.rail("GND", oled[1], (48, 95), (48, 96))
    sheet.label(oled, 3, "SCL_PLUG", "bidirectional")
    sheet.label(oled, 4, "SDA_PLUG", "bidirectional")
    guard = sheet.in_line(parts.RESETTING_FUSE, "F3", (20, 94))
    sheet.rail(SUPPLY, guard[1], (15, 94), (15, 93))
    sheet.wire(guard[2], oled[2])
    sheet.rail(_OLED_SUPPLY, (27, 94), (27, 93))
    sheet.flag((37, 94))
    blocks.hang(sheet, ceramic("10u"), "C1", (32, 94))
    sheet.note("F3 keeps a pinched OLED lead from burning.", (64, 93))
    return sheet


def _socket(sheet: Sheet, ref: str, ways: int, name: str, at: Point) -> None:
    x, y = at
    symbol = sheet.place(parts.socket(ways), ref, at, value=f"{name} socket", above=ways / 2 + 0.5)
    for line in (line for line in LINES if line.socket == ref):
        sheet.label(symbol, line.pin, f"{line.net}_PLUG", "bidirectional")
    if ways == 2:
        sheet.rail("GND", symbol[2], (x - 3, y + 1), (x - 3, y + 2))


def leds_sheet() -> Sheet:
    """Draws the HAT's LED supply, shifter and terminals."""
    sheet = Sheet("leds", "LED supply and level shifter", paper="A3")
    _inlet(sheet)
    _electronic_fuse(sheet)
    sheet.heading("Level shifter and LED terminals", (8, 52))
    for index, (net, name) in enumerate((("LED_DATA", "A, Pi"), ("PICO_DATA", "B, Pico"))):
        x, y = 18 + 55 * index, 62
        data = blocks.data_line(sheet, index, (x, y), net, parts.SHIFTER, resistor)
        screws = blocks.chain(sheet, parts.TERMINAL, f"J{31 + index}", data, f"LEDs {name}")
        sheet.rail(_LEDS, screws[1], (x + 24.5, y - 1), (x + 24.5, y - 2))
    sheet.heading("Shifter's supply and spare buffers", (8, 74))
    blocks.shifter_supply(sheet, 0, (14, 86), _LEDS, parts.SHIFTER, ceramic)
    for index in (2, 3):
        blocks.spare_buffer(sheet, index, (18 + 13 * index, 85), parts.SHIFTER)
    sheet.note(
        "U1 is powered with the LEDs, so it never drives a dark chain.\n"
        "AHCT inputs have no diode to VCC: nothing feeds the LEDs through U1.",
        (73, 82),
    )
    return sheet


def _inlet(sheet: Sheet) -> None:
    sheet.heading("USB-C inlet", (8, 8))
    usb = sheet.place(parts.USB_C, "J10", (16, 24), above=8)
    tips = {number: tip for number, (tip, _) in usb.pins().items()}
    fuse = sheet.in_line(parts.FUSE, "F1", (42, 18))
    sheet.wire(tips["A4"], fuse[1])
    sheet.rail(_RAW, (27, 18), (27, 17))
    sheet.flag((34, 18))
    for ref, pin, x in (("R3", "A5", 33), ("R4", "B5", 27)):
        top = (x, tips[pin][1])
        sheet.wire(tips[pin], top)
        blocks.hang(sheet, resistor("5.1k"), ref, top)
    sheet.wire(tips["S1"], (13, 34), (16, 34))
    sheet.rail("GND", tips["A1"], (16, 35))
    sheet.leave_open(usb)
    sheet.wire(fuse[2], (82, 18))
    sheet.rail(_FUSED, (49, 18), (49, 17))
    sheet.flag((57, 18))
    blocks.hang(sheet, parts.SURGE_CLAMP, "D1", (49, 18), turn=270)
    blocks.hang(sheet, ceramic("1u"), "C2", (60, 18))
    sheet.note(
        "R3 and R4 ask a USB-C supply for 5 V, and for no more.\n"
        "D1 keeps a surge under U2's 20 V. F1 opens if D1 or U2 fails short.",
        (8, 41),
    )


def _electronic_fuse(sheet: Sheet) -> None:
    sheet.heading("Electronic fuse", (70, 8))
    chip = sheet.place(parts.ELECTRONIC_FUSE, "U2", (82, 25))
    sheet.symbols[-1] = replace(chip, ref_at=(83, 20), value_at=(83, 21))
    sheet.wire((82, 18), chip[3])
    sheet.rail("GND", chip[11], (82, 29))
    upper = sheet.place(resistor("10k"), "R5", (70, 21))
    sheet.wire((70, 18), upper[1])
    sheet.wire(upper[2], (70, 25), chip[2])
    blocks.hang(sheet, resistor("5.1k"), "R6", (70, 25))
    sheet.wire(chip[1], (89, 26))
    blocks.hang(sheet, ceramic("2.2n"), "C3", (89, 26))
    sheet.wire(chip[10], (96, 25))
    blocks.hang(sheet, resistor("82.5k"), "R7", (96, 25))
    sheet.rail(_LEDS, chip[6], (122, 24), (122, 23))
    blocks.hang(sheet, parts.BULK, "C10", (105, 24))
    blocks.power_light(sheet, "R10", "D2", (114, 24), "LEDs on", parts.POWER_LIGHT, resistor)
    sheet.note(
        "R7 sets the limit: 0.7 A + 30 mA for each kilohm = 3.2 A, within 15%.\n"
        "C3 sets the rise to 0.5 V a millisecond. R5 and R6 keep EN under 7 V.\n"
        "U2 holds its output to about 6.1 V, and switches off while it is too hot.",
        (70, 41),
    )
