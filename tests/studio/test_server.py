"""Starting the studio, and whom it answers."""

import os
import socket
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
from support import run

import deckkit
from deckkit.studio import server


def test_the_command_prints_an_address_that_serves_the_page(deck):
    command = [sys.executable, "-m", "deckkit", "studio", str(deck), "--port", "0", "--no-browser"]
    env = os.environ | {"PYTHONPATH": str(Path(deckkit.__file__).parent.parent)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            address = process.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
                assert b"deckkit studio" in page.read()
        finally:
            process.terminate()


def test_a_port_that_is_taken_is_explained_or_avoided(deck, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("studio", deck, "--port", port, "--no-browser")
        assert result.exit_code == 2
        assert f"cannot listen on port {port}" in result.stderr
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server.listen([deck / "deck.yaml"], None) as listening:
            host, other = listening.socket.getsockname()
    assert host == "127.0.0.1"
    assert other != port


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:8352"}, 200),
        ({"Host": "elsewhere.invalid:8352"}, 403),
        ({"Host": "127.0.0.1:1"}, 403),
        ({"Origin": "http://elsewhere.invalid"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_only_its_own_page_may_read(studio, headers, status):
    assert studio.send("deck", headers=headers).status_code == status


@pytest.mark.parametrize("headers", [{}, {"Origin": "http://127.0.0.1:1"}])
def test_only_its_own_page_may_write(studio, deck, headers):
    assert studio.send("languages", {"tag": "de"}, headers).status_code == 403
    assert not (deck / "lang/de").exists()
    for path in ("/api/starters", "/api/uploads", "languages/pl/remove"):
        assert studio.send(path, {}, headers).status_code == 403


@pytest.mark.parametrize(
    "path", ["/static/../server.py", "/static/%2e%2e/server.py", "/deck.yaml", "/fonts/x.ttf"]
)
def test_it_serves_only_its_own_files(studio, path):
    assert studio.send(path).status_code == 404


def test_its_fonts_and_scripts_are_its_own(studio):
    assert studio.send("/fonts/cinzel.ttf").data[:4] == b"\0\1\0\0"
    assert studio.send("/static/js/main.js").mimetype == "text/javascript"
    assert "default-src 'self'" in studio.send("/").headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("languages", {"tag": "../up"}),
        ("languages", {"tag": "pl"}),
        ("languages", []),
        ("copy", {"name": "mine"}),
        ("draft", {"part": "cards", "key": "gone", "texts": {}, "width": 9}),
        ("draft", {"part": "cards", "key": "tea", "texts": {"text": "\x07"}, "width": 9}),
        ("entries", {"part": "cards", "key": "tea", "changes": {"text": 3}}),
    ],
)
def test_a_senseless_request_is_explained(studio, path, body):
    response = studio.send(path, body)
    assert response.status_code == 400
    assert response.json["message"]
