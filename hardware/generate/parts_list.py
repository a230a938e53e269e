"""A build's parts list, from its netlist."""

from collections import defaultdict
from collections.abc import Sequence

from hardware.generate.catalogue import PI
from hardware.generate.fittings import SHEETS, fittings, sheet_size
from hardware.generate.guide.slicing import kept_times
from hardware.generate.harness import cables_of
from hardware.generate.hat.order import BATCH
from hardware.generate.joints import METHOD, joints
from hardware.generate.markdown import page, table
from hardware.generate.netlist import Component, Netlist
from hardware.generate.pieces import PIECES, Piece, links
from hardware.generate.sundries import EXTRAS, SUNDRIES

_INK = (
    "**Write only with dry-wipe pens.** Permanent markers and ordinary felt-tips can spoil the "
    "write-on surface for good."
)


LEAST_LINE = 2  # US dollars: small parts are sold only in packs


def _priced(count: int, each: float) -> float:
    return max(count * each, LEAST_LINE)


def _with_prices(heads: tuple[str, ...], rows: Sequence[tuple[object, ...]]) -> str:
    return table((*heads, "Estimate"), [(*row[:-1], f"${row[-1]:.2f}") for row in rows])


def parts_page(name: str, netlist: Netlist, hats_price: int) -> str:
    """Returns a build's parts list as Markdown, priced for one table."""
    groups: dict[str, list[Component]] = defaultdict(list)
    for part in netlist.components.values():
        if "Part" in part.fields and not part.on_hat:
            groups[part.fields["Part"]].append(part)
    wired = [
        (len(parts), what, _refs(parts), _priced(len(parts), float(parts[0].fields["Price"])))
        for what, parts in groups.items()
    ]
    if netlist.has_hat:
        hats = (
            "[The HAT](../../docs/makers/hardware.md#the-hat), assembled: "
            "the smallest order. One is used"
        )
        wired[:0] = [(1, PI.name, "A1", PI.price or 0), (BATCH, hats, "", hats_price)]
    others = [(n, what, _priced(n, each)) for n, what, each in (*SUNDRIES[name], *fittings(name))]
    by_hand = joints(netlist, cables_of(name))
    counted = ", ".join(f"{count} {what}" for what, count in by_hand.items())
    total = sum(row[-1] for row in wired) + sum(row[-1] for row in others)
    printed = [
        (piece.count, links(piece, "../printable"), piece.what, _takes(piece))
        for piece in PIECES
        if name in piece.builds
    ]
    pitches = {chain.fields["Pitch"] for chain in netlist.chains()}
    extras = ["## Optional", "The total leaves these out.", _with_prices(("Count", "Part"), EXTRAS)]
    return page(
        f"Parts: {name}",
        f"About ${round(total)} for one. Every price is an estimate in US dollars for the whole "
        "line, not a quotation. Smallest orders are counted: whole packs, whole spools, and at "
        f"least ${LEAST_LINE} a line. Tools, tax and the shops' postage are not.",
        f"{sum(by_hand.values())} joints by hand{counted and ': '}{counted}. {METHOD}",
        *(f"LED pitch: {pitch} mm. The pieces to print or cut fit no other." for pitch in pitches),
        "## On the schematic",
        _with_prices(("Count", "Part", "References"), wired),
        "## Also needed",
        _with_prices(("Count", "Part"), others),
        *([_INK] if any("Dry-wipe pen" in what for _, what, _ in others) else []),
        "## To print or cut",
        table(("Copies", "File", "What it is", "Each takes"), printed),
        *(extras if netlist.chains() else []),
    )


def _takes(piece: Piece) -> str:
    """The hours of a print, or the sheet that a template is cut from."""
    if sheet := SHEETS.get(piece.file):
        return f"{sheet.material}, {sheet_size(piece.file)}"
    printing = kept_times().get(piece.file)
    return f"{printing.hours:.1f} h" if printing else ""


def _refs(parts: list[Component]) -> str:
    refs = [part.ref for part in parts]
    return f"{refs[0]} to {refs[-1]}" if len(refs) > 20 else ", ".join(refs)
