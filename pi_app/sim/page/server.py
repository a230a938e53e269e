"""Serves the page on loopback, from a thread of its own."""

import asyncio
import contextlib
import logging
import os
import socket
import threading
from collections import deque
from collections.abc import Callable

import msgspec
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from pi_app.config.schema import Config
from pi_app.contract.placement import Point
from pi_app.errors import UserError
from pi_app.runtime.worker import monotonic_ms
from pi_app.sim.bench import Bench
from pi_app.sim.chips.voice import Said
from pi_app.sim.page.fingers import Fingers
from pi_app.sim.page.messages import read_message
from pi_app.sim.page.site import Site
from pi_app.sim.page.snapshot import InkSource, snapshot

_LOOPBACK = "127.0.0.1"
_LONGEST_MESSAGE = 1024
_FRAME_S = 0.016
_LOOK_AGAIN_S = 0.25  # ink changes with no chip to say so
_TONES_KEPT = 64
_UTTERANCES_KEPT = 16

# Browsers open spare connections and drop them, which the library reports with a traceback.
_UNHEARD = logging.Logger(__name__, logging.CRITICAL)


class _Viewer:
    def __init__(self) -> None:
        self.stale = asyncio.Event()
        self.tones: deque[tuple[int, int]] = deque(maxlen=_TONES_KEPT)  # (when, hertz or 0)
        self.speech: deque[Said] = deque(maxlen=_UTTERANCES_KEPT)


class PageServer:
    """Its `fingers` press the switches, and must be stepped with the table's workers."""

    def __init__(
        self,
        bench: Bench,
        config: Config,
        ink: InkSource,
        port: int,
        *,
        keys_for: Callable[[Point], str],
    ) -> None:
        self._socket = _listen(port)
        port = self._socket.getsockname()[1]
        self.url = f"http://{_LOOPBACK}:{port}/"
        self.fingers = Fingers(bench, config.grid.pressable, keys_for)
        self._bench, self._config, self._ink = bench, config, ink
        self._site = Site(port)
        self._viewers: set[_Viewer] = set()
        self._tone = 0
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="page", daemon=True)

    def start(self) -> None:
        """Starts to serve the page, on a thread of its own."""
        self._bench.on_change = self._changed
        self._bench.listeners.append(self._heard)
        self._thread.start()

    def close(self) -> None:
        """Stops serving it."""
        self._bench.on_change = None
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join()
        self._loop.close()
        self._socket.close()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        server = await serve(
            self._attend,
            sock=self._socket,
            process_request=lambda _, request: self._site.answer(request),
            compression=None,
            max_size=_LONGEST_MESSAGE,
            server_header=None,
            logger=_UNHEARD,
        )
        await self._closing.wait()
        server.close()
        # A browser's spare connection would be waited for until its handshake timed out.
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), _LOOK_AGAIN_S)

    async def _attend(self, connection: ServerConnection) -> None:
        viewer = _Viewer()
        self._viewers.add(viewer)
        try:
            async with asyncio.TaskGroup() as tasks:
                showing = tasks.create_task(self._show(connection, viewer))
                async for data in connection:
                    if message := read_message(data):
                        self.fingers.ask(viewer, message, monotonic_ms())
                showing.cancel()
        except* ConnectionClosed:
            pass
        except* Exception:
            logging.getLogger(__name__).exception("The page lost its connection")
        finally:
            self._viewers.remove(viewer)
            self.fingers.leave(viewer)

    async def _show(self, connection: ServerConnection, viewer: _Viewer) -> None:
        shown: dict[str, object] = {}
        while True:
            viewer.stale.clear()
            state = snapshot(self._bench, self._config, self._ink)
            news = {name: value for name, value in state.items() if shown.get(name) != value}
            if viewer.tones:
                news["tones"] = list(viewer.tones)
                viewer.tones.clear()
            if viewer.speech:
                news["speech"] = list(viewer.speech)
                viewer.speech.clear()
            if news:
                await connection.send(msgspec.json.encode(news).decode())
            shown = state
            await asyncio.sleep(_FRAME_S)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_AGAIN_S):
                    await viewer.stale.wait()

    def _changed(self) -> None:
        """On the thread of whichever chip changed."""
        if self._viewers:
            with contextlib.suppress(RuntimeError):  # the loop has just closed
                self._loop.call_soon_threadsafe(self._tell, monotonic_ms(), self._bench.tone())

    def _heard(self, said: Said) -> None:
        """On the thread that speaks."""
        with contextlib.suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._repeat, said)

    def _repeat(self, said: Said) -> None:
        for viewer in self._viewers:
            viewer.speech.append(said)
            viewer.stale.set()

    def _tell(self, at: int, tone: int) -> None:
        for viewer in self._viewers:
            if tone != self._tone:
                viewer.tones.append((at, tone))
            viewer.stale.set()
        self._tone = tone


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except (OSError, OverflowError) as error:
        number = getattr(error, "errno", None)
        cause = os.strerror(number).lower() if number else "there is no such port"
        raise UserError(
            f"The page cannot listen on port {port}: {cause}. Choose another with --port, "
            "or --port 0 for any free one."
        ) from None
