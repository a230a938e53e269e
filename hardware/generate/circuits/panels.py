"""The luminous build's power switch, level shifters and nine fused panels.

Q1 switches the positive side, so the grounds stay joined. It is calculated to rise at about 2.7 V
a millisecond, which draws about 3.5 A into the capacitors, and to be fully on within the 50 ms
that the firmware waits. It turns off in about 0.3 s. At the limit of 8 A it loses about 0.8 W, and
each of a pair of AOD4185s in its place about 0.3 W.

The 470 ohms in each data line damp ringing, and hold to 11 mA the current into a panel whose fuse
has opened or whose ground has come loose.
"""

from hardware.generate import catalogue
from hardware.generate.catalogue import ceramic, fuse, resistor
from hardware.generate.circuits import blocks
from hardware.generate.sheet import Sheet

_SWITCHED, _LOGIC = "+5V_LED", "+5V_LOGIC"


def switch_sheet() -> Sheet:
    """Draws the supply and the power switch of the nine panels."""
    sheet = Sheet("power", "LED supply and power switch")
    sheet.heading("LED supply", (8, 8))
    fused = blocks.inlet(sheet, (12, 16), catalogue.supply(10, 32))
    blocks.power_light(sheet, "R10", "D2", (fused), "Supply on")
    sheet.heading("Power switch", (46, 8))
    # Lying down with the source at the left and the gate below.
    switch = sheet.place(catalogue.POWER_SWITCH, "Q1", (60, 17), turn=90, mirror=True, above=3)
    sheet.wire(fused, switch[3])
    sheet.rail(_SWITCHED, switch[2], (90, 16), (90, 15))
    for part, ref, x in (
        (resistor("100k"), "R11", 47),
        (ceramic("2.2u"), "C11", 53),
        (ceramic("220n"), "C12", 66),
    ):
        symbol = sheet.place(part, ref, (x, 20))
        sheet.wire((x, 16), symbol[1])
        sheet.wire(symbol[2], (x, 24))
    sheet.wire((47, 24), (66, 24))
    blocks.hang(sheet, catalogue.BULK, "C10", (74, 16))
    blocks.power_light(sheet, "R15", "D3", (82, 16), "LEDs on")
    logic = sheet.in_line(fuse(1), "F2", (95, 16))
    sheet.wire((90, 16), logic[1])
    sheet.rail(_LOGIC, logic[2], (104, 16), (104, 15))
    sheet.flag((70, 16))
    sheet.flag((99, 16))

    gate = sheet.place(resistor("4.7k"), "R12", (60, 28))
    npn = sheet.place(catalogue.NPN, "Q2", (59, 34), beside=2.5)
    base = sheet.in_line(resistor("4.7k"), "R13", (52, 34))
    sheet.wire(switch[1], (60, 24), gate[1])
    sheet.wire(gate[2], npn[3])
    sheet.rail("GND", npn[1], (60, 38))
    sheet.arrive("LED_POWER", (42, 34))
    sheet.wire((42, 34), base[1])
    sheet.wire(base[2], npn[2])
    blocks.hang(sheet, resistor(blocks.PULL_DOWN), "R14", (44, 34))
    sheet.note(
        "Centre pin positive. From the socket through F1 and\nQ1 to the fuse block, and back, "
        "all wire is 14 AWG.\nSolder it to Q1's legs: board tracks cannot carry 10 A.\n\n"
        "GND is the star point, the fuse block's negative bus:\neach ground wire ends there.\n\n"
        "D1 shorts a reversed supply, so that F1 opens or the\nsupply stops. "
        "It does not save the LEDs from 12 V.",
        (8, 46),
    )
    sheet.note(
        "R14 and R11 keep Q1 off until the firmware drives LED_POWER high.\n"
        "C12 and R12 slow the rise, to limit the inrush into C10 and the panels.\n"
        "C11 keeps Q1 off at the moment when the supply is plugged in.\n"
        "Q1's tab is live, at +5V_LED: insulate it from its heat sink.",
        (55, 46),
    )
    return sheet


def panels_sheet() -> Sheet:
    """Draws the nine panels, with their fuses and shifters."""
    sheet = Sheet("panels", "Level shifters and the nine panels", paper="A3")
    sheet.heading("One chain and one fuse for each box, as the board is seen", (8, 8))
    for index in range(9):
        x, y = 17 + 50 * (index % 3), 23 + 18 * (index // 3)
        data = blocks.data_line(sheet, index, (x, y), f"LED_DATA{index + 1}")
        panel = blocks.chain(sheet, catalogue.PANEL, f"J{11 + index}", data, f"Box {index + 1}")
        guard = sheet.in_line(fuse(2), f"F{11 + index}", (x + 21, y - 6))
        sheet.rail(_SWITCHED, guard[1], (x + 17, y - 6), (x + 17, y - 7))
        sheet.wire(guard[2], (x + 24.5, y - 6), (x + 24.5, y - 1), panel[1])
    sheet.heading("Shifters' supplies and spare buffers", (8, 70))
    for chip in range(3):
        blocks.shifter_supply(sheet, chip, (13 + 23 * chip, 82), _LOGIC)
        blocks.spare_buffer(sheet, 9 + chip, (90 + 13 * chip, 81))
    sheet.note(
        "J11-J19: 5 V, DIN, GND. Run each panel's three wires together, in 20 AWG.\n"
        "Insulate its other leads: no panel is wired to another.\n\n"
        "The shifters are switched with the panels, so they never drive a dark rail.\n"
        "If a panel's fuse opens, its 470 ohm resistor holds the data current to 11 mA.\n"
        "AHCT inputs have no diode to VCC: the Pico cannot feed the rail through them.",
        (8, 95),
    )
    return sheet
