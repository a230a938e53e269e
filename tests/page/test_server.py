"""The server, on a loopback port of its own, before a table on the virtual clock."""

import base64
import http.client
import json
import re
import socket
import threading
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from pi_app.contract.events import ButtonDown, ButtonUp
from pi_app.errors import UserError
from pi_app.render.oled import draw
from pi_app.sim.page.server import PageServer
from tests.devices.rig import Rig
from tests.render.gallery import SCREENS

PATIENCE_S = 20
INK = ((7, 2),) + ((0, 0),) * 80
JUNK = [
    "",
    "{",
    "null",
    "[" * 1000,
    b"\xff\xfe",
    b'{"do": "plug", "part": "\xff", "plugged": true}',
    '{"do": "dance"}',
    '{"do": "key", "key": "12"}',
    '{"do": "key", "key": "1\\n"}',
    '{"do": "key", "key": ""}',
    '{"do": "cell", "cell": 81}',
    '{"do": "button", "seat": 0, "down": true}',
]


def serve(rig, port=0):
    return PageServer(rig.bench, rig.config, lambda: INK, port, keys_for=lambda cell: "")


@pytest.fixture
def rig():
    with closing(Rig()) as rig, closing(serve(rig)) as rig.page:
        rig.port = urlsplit(rig.page.url).port
        rig.asked = threading.Semaphore(0)
        rig.page.fingers.ring = rig.asked.release
        rig.time.workers.append(rig.page.fingers)
        rig.page.start()
        yield rig


def get(rig, path="/", **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", rig.port, timeout=PATIENCE_S)) as client:
        client.request("GET", path, headers=headers)
        response = client.getresponse()
        return response.status, response.read().decode()


def join(rig, **options):
    return connect(f"ws://127.0.0.1:{rig.port}/table", proxy=None, **options)


def news(page, name):
    while name not in (message := json.loads(page.recv(PATIENCE_S))):
        pass
    return message[name]


def play_out(rig):
    assert rig.asked.acquire(timeout=PATIENCE_S)
    rig.wait(500)


def test_the_page_and_all_that_it_loads_come_from_the_server(rig):
    waiting, loaded = ["index"], set()
    while waiting:
        name = waiting.pop()
        status, text = get(rig, "/" if name == "index" else f"/{name}")
        assert status == 200
        assert not re.search(r"https?://(?!www.w3.org/2000/svg)", text)
        loaded.add(name)
        waiting += set(re.findall(r'(?:src="|href="|from "\./)([^"]+)"', text)) - loaded
    assert {"table.css", "table.js", "draw.js"} < loaded


def test_it_listens_on_loopback_only(rig):
    assert rig.page._socket.getsockname() == ("127.0.0.1", rig.port)
    assert get(rig, Host=f"localhost:{rig.port}")[0] == 200


@pytest.mark.parametrize("host", ["table.example", "table.example:{}", "127.0.0.1:1", ""])
@pytest.mark.parametrize("path", ["/", "/table"])
def test_a_foreign_host_is_refused(rig, host, path):
    assert get(rig, path, Host=host.format(rig.port)) == (
        403,
        f"Open the table at {rig.page.url}\n",
    )


@pytest.mark.parametrize("origin", ["http://table.example", "null", "http://127.0.0.1:1"])
def test_a_foreign_origin_is_refused(rig, origin):
    with pytest.raises(InvalidStatus, match="403"), join(rig, origin=origin):
        pass


@pytest.mark.parametrize("path", ["/server.py", "/../server.py", "/static/table.js"])
def test_no_other_file_is_served(rig, path):
    assert get(rig, path)[0] == 404


def test_a_page_is_sent_everything_and_then_what_changes(rig):
    with join(rig, origin=rig.page.url.rstrip("/")) as page:
        first = json.loads(page.recv(PATIENCE_S))
        assert first["table"]["build"] == "starter"
        assert first["ink"][0] == [7, 2]
        rig.devices.show_screen(0, draw(SCREENS["menu"]))
        rig.wait(100)
        while base64.b64decode(news(page, "oled-0")["pixels"]) != draw(SCREENS["menu"]):
            pass
        rig.show(bytes([0, 115, 0]) + bytes(240))
        change = json.loads(page.recv(PATIENCE_S))
        assert change == {"leds": base64.b64encode(bytes([0, 255, 0]) + bytes(240)).decode()}


def test_every_note_and_word_reaches_the_page(rig):
    with join(rig) as page:
        news(page, "table")
        rig.devices.play(((440, 5), (660, 5)))
        rig.wait(100)
        heard = []
        while not heard or heard[-1]:
            heard += [hertz for _, hertz in news(page, "tones")]
        assert [hertz for hertz in heard if hertz] == [440, 660]
        rig.devices.speak("<b>Blue</b> wins")
        rig.devices.speak("Noch einmal?", False, "de")
        rig.wait(100)
        said = news(page, "speech")
        said += [] if said[1:] else news(page, "speech")
        assert [(each["text"], each["language"]) for each in said] == [
            ("<b>Blue</b> wins", "en"),
            ("Noch einmal?", "de"),
        ]


def test_junk_presses_nothing_and_the_page_carries_on(rig):
    with join(rig) as page:
        for junk in JUNK:
            page.send(junk)
        page.send('{"do": "key", "key": "#"}')
        play_out(rig)
        assert rig.typed() == "#"


def test_an_oversized_message_ends_only_its_own_connection(rig):
    with join(rig) as page, pytest.raises(ConnectionClosed):
        page.send("x" * 5000)
        news(page, "never")
    with join(rig) as page:
        assert news(page, "parts")["oled"] is True


def test_a_closed_page_releases_what_it_held(rig):
    with join(rig) as page:
        page.send('{"do": "button", "seat": 4, "down": true}')
        play_out(rig)
    play_out(rig)
    rig.wait(30_000)
    assert [type(event) for event in rig.events] == [ButtonDown, ButtonUp]


def test_closing_frees_the_port_though_a_browser_is_still_there(rig):
    with join(rig) as page, socket.create_connection(("127.0.0.1", rig.port)):
        news(page, "table")
        rig.page.close()
        with pytest.raises(ConnectionClosed):
            news(page, "never")
    with closing(serve(rig, rig.port)) as again:
        assert again.url == rig.page.url


def test_a_port_that_cannot_be_had_is_explained(rig):
    with pytest.raises(UserError, match=rf"port {rig.port}: address already in use.*--port"):
        serve(rig, rig.port)
    with pytest.raises(UserError, match="no such port"):
        serve(rig, 70_000)
