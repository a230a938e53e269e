"""The power budget as a page."""

from collections.abc import Callable

from hardware.generate import drop
from hardware.generate.budget import FUSE_OPENS, OVERLOAD, USABLE, WIRE_MA, Budget
from hardware.generate.markdown import page, table
from pi_app.render.power import HUB75_PANEL, NEOPIXELS

_ROWS: tuple[tuple[str, Callable[[Budget], float]], ...] = (
    ("Supply", lambda b: b.supply),
    ("Main fuse, F1", lambda b: b.main_fuse),
    (f"Limit: {USABLE:.0%} of the smaller. This is `grid.supply_limit_ma`", lambda b: b.limit),
    ("The HAT's electronic fuse acts at no less than", lambda b: b.electronic_fuse),
    ("All LEDs dark", lambda b: b.dark),
    ("Worst picture, after the limiter", lambda b: b.picture),
    ("One chain's fuse (F1, or F11-F19 for the panels)", lambda b: b.chain_fuse),
    ("Worst picture on one chain", lambda b: b.chain_picture),
    ("Corrupt data can ask of one chain", lambda b: b.corrupt / b.chains),
    ("Corrupt data can ask of them all", lambda b: b.corrupt),
    (f"Most that the supply is taken to give: {OVERLOAD:.0%}", lambda b: OVERLOAD * b.supply),
    (f"A chain's fuse must open by {FUSE_OPENS:.0%}", lambda b: FUSE_OPENS * b.chain_fuse),
)


def power_page(budgets: dict[str, Budget], drops: dict[str, drop.Drop]) -> str:
    """Returns power.md, with a column for each build."""
    rows = [
        (what, *(f"{figure(b) / 1000:.1f} A" if figure(b) else "-" for b in budgets.values()))
        for what, figure in _ROWS
    ]
    counts = ("LEDs", *(f"{b.chains} × {b.leds // b.chains}" for b in budgets.values()))
    return page(
        "Power budget",
        "Computed, not measured. Ratings come from the schematics, and currents from the limiter's "
        f"model (`pi_app/render/power.py`): {NEOPIXELS.dark_ma} mA a NeoPixel when dark, and "
        f"{NEOPIXELS.channel_ma} mA a colour at full duty; {HUB75_PANEL.dark_ma} and "
        f"{HUB75_PANEL.channel_ma} mA for a HUB75 pixel, averaged over the scan. The worst "
        "picture is the heaviest of a full board of each look that a cell can have, in white at "
        "full brightness, and the white self-test. The figure for one panel is taken before the "
        "limiter, which watches only the total.",
        "`touch` has the figures of `starter`, with or without the HAT, and `luminous-hat` those "
        "of `luminous`.",
        table(("", *budgets), [counts, *rows]),
        "[What each fault does](../docs/makers/hardware.md#faults), and which fuse covers it.",
        "## Voltage drop",
        "In the worst picture, at the farthest LED. The resistances are assumed, on the high side, "
        "and listed in `generate/drop.py`. Each wire is at the length that its picture allows, and "
        f"the adapter's cord is {drop.ADAPTER_METRES} m of 18 AWG, or of 16 AWG for 10 A. "
        "A WS2812B loses blue first as its supply falls, so white may look warm.",
        table(("", *drops), _drop_rows(list(drops.values()))),
        "## Wire",
        "Stranded copper, not copper-clad aluminium.",
        table(
            ("Gauge", "Taken to carry"),
            [(f"{awg} AWG", f"{ma // 1000} A") for awg, ma in WIRE_MA.items()],
        ),
    )


def _drop_rows(drops: list[drop.Drop]) -> list[tuple[str, ...]]:
    rows = {
        "The supply gives": [d.supply for d in drops],
        **{what: [-d.losses[what] for d in drops] for what in drops[0].losses},
        "**Left**": [d.left for d in drops],
        "The least that will do": [d.least for d in drops],
    }
    return [(what, *(f"{v:.2f} V" if v else "-" for v in volts)) for what, volts in rows.items()]
