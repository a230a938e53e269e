"""`sudoku-table sim`: the same daemon, on virtual chips."""

import contextlib
import json
import threading
import webbrowser
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

import click

from pi_app.cli.replay import load_record
from pi_app.cli.serving import log_to_stderr, serve
from pi_app.config.load import load_config, preset
from pi_app.config.schema import BUILDS, Config
from pi_app.errors import UserError
from pi_app.rules.record import Verdict, report
from pi_app.sim.chips.clocks import parse_time
from pi_app.sim.film import Film
from pi_app.sim.picture import table_picture
from pi_app.sim.script import WARM_UP_MS, Line, check_script, play_line, read_script
from pi_app.sim.simulation import Simulation
from pi_app.storage.db.lock import is_held
from pi_app.storage.location import own_state_dir

_FILE = click.Path(path_type=Path)
_NO_GAME: dict[str, object] = {
    "end": None,
    "turn": None,
    "grids": {},
    "scores": {},
    "winners": [],
    "refused": [],
}


@click.command()
@click.option("--build", type=click.Choice(BUILDS), help="Which table. Default: panel.")
@click.option("--config", "config_path", type=_FILE, help="A config file to try out.")
@click.option(
    "--state",
    type=_FILE,
    help="Keep games in this folder. Default: your own state folder; with --script, none.",
)
@click.option("--throwaway", is_flag=True, help="Start with no games or names, and keep none.")
@click.option("--from", "record", type=_FILE, help="Carry on with this record's game at once.")
@click.option("--consoles", type=click.IntRange(0, 4), default=0, help="Consoles plugged in.")
@click.option("--seed", type=int, help="Fix the deck and the computers. A script's default is 0.")
@click.option("--headless", is_flag=True, help="Run with no page.")
@click.option("--port", type=int, default=0, help="The page's port. Default: any that is free.")
@click.option("--no-browser", is_flag=True, help="Print the page's address, and do not open it.")
@click.option("--script", type=_FILE, help="Play these presses on virtual time, with no page.")
@click.option(
    "--json", "as_json", is_flag=True, help="After the script, print the game, pixels and speech."
)
@click.option("--png", type=_FILE, help="After the script, save a picture of the table.")
@click.option("--gif", type=_FILE, help="Save the whole script as an animated picture.")
@click.option(
    "--stick",
    type=click.Path(path_type=Path, exists=True, file_okay=False),
    help="A folder that can be plugged in as a USB stick.",
)
@click.option(
    "--date",
    type=parse_time,
    metavar="DATE",
    help="Give the table a clock chip, set to a date such as 2027-01-04. Default: it has none.",
)
def sim(
    build: str | None,
    config_path: Path | None,
    state: Path | None,
    throwaway: bool,
    record: Path | None,
    consoles: int,
    seed: int | None,
    headless: bool,
    port: int,
    no_browser: bool,
    script: Path | None,
    as_json: bool,
    png: Path | None,
    gif: Path | None,
    stick: Path | None,
    date: datetime | None,
) -> None:
    """Play on a simulated table, in a browser or from a script."""
    if script is None and (as_json or png or gif):
        raise click.UsageError("--json, --png and --gif show a script: add --script FILE.")
    folder = _folder(state, throwaway, scripted=script is not None)
    config = load_config(config_path, build) if config_path else preset(build or "panel")
    verdict = load_record(record) if record else None
    lines = read_script(script) if script else None
    if lines is None:
        log_to_stderr()
    elif seed is None:
        seed = 0
    table = Simulation(
        config,
        state_dir=folder,
        consoles=consoles,
        virtual=lines is not None,
        seed=seed,
        board_time=lines is None or gif is not None,
        stick=stick,
    )
    if date is not None:
        table.bench.clocks.set(date, "chip")
    with contextlib.closing(table):
        if lines is not None:
            speech: list[str] = []
            table.bench.listeners.append(lambda said: speech.append(said.text))
            _play_script(table, lines, verdict, gif)
            _show_end(table, verdict, speech, as_json, png)
            return
        if verdict is not None:
            table.resume(verdict.game)
        if headless:
            serve(table.workers)
        else:
            _serve_page(table, config, port, folder, open_browser=not no_browser)


def _folder(given: Path | None, throwaway: bool, scripted: bool) -> Path | None:
    """Where the games are kept, if anywhere."""
    if given and throwaway:
        raise click.UsageError("--state keeps games, and --throwaway keeps none: leave one out.")
    if throwaway or (scripted and not given):
        return None
    folder = given or own_state_dir()
    if is_held(folder):
        raise UserError(
            f"{folder}: another table is using this folder. Stop that one, or start this one "
            "with --throwaway, which keeps nothing, or with --state and another folder."
        )
    return folder


def _play_script(
    table: Simulation, lines: list[Line], verdict: Verdict | None, gif: Path | None
) -> None:
    check_script(lines, table)
    if verdict is not None:
        table.plug_in_for(verdict.game)
    table.time.advance(WARM_UP_MS)
    if verdict is not None:
        table.resume(verdict.game)
        table.time.settle()
    with _filming(table, gif) if gif else contextlib.nullcontext():
        for line in lines:
            play_line(line, table)


@contextlib.contextmanager
def _filming(table: Simulation, path: Path) -> Iterator[None]:
    with _writing(path), path.open("wb") as file:
        film = Film(file, table.bench, table.ink, table.time.clock)
        table.time.workers.append(film)
        try:
            yield
        finally:
            table.time.workers.remove(film)
            film.close()


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"{path}: cannot be written ({error.strerror}). Check the path.") from None


def _show_end(
    table: Simulation, verdict: Verdict | None, speech: list[str], as_json: bool, png: Path | None
) -> None:
    match, bench = table.daemon.table.games.current, table.bench
    if png is not None:
        with _writing(png):
            table_picture(bench, table.ink()).save(png, "PNG")
    if as_json:
        same = verdict and match and verdict.game.header == match.game.header
        game = (
            report(match.game, verdict.refused if verdict and same else ()) if match else _NO_GAME
        )
        leds = [[bytes(colour).hex() for colour in row] for row in bench.leds()]
        consoles = {seat: bench.oled(seat) for seat in sorted(table.daemon.table.pads.consoles)}
        outputs = {"leds": leds, "oled": bench.oled(), "consoles": consoles, "speech": speech}
        click.echo(json.dumps({**game, **outputs}))


def _serve_page(
    table: Simulation, config: Config, port: int, folder: Path | None, open_browser: bool
) -> None:
    from pi_app.sim.page.server import PageServer  # its library takes 30 ms to import

    page = PageServer(table.bench, config, table.ink, port, keys_for=table.keys_for)
    with contextlib.closing(page):
        page.start()
        click.echo(f"The table is at {page.url} (Ctrl-C stops it)")
        if folder is None:
            click.echo("This is a throwaway table: its games and names are lost when it stops.")
        else:
            click.echo(f"Games and names are kept in {click.format_filename(folder)}")
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
        serve([page.fingers, *table.workers])
