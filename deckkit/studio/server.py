"""The studio's web server. It listens on loopback only, and refuses requests from other sites."""

import mimetypes
import socket
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from flask import Flask, Response, abort, redirect, render_template, request
from werkzeug.exceptions import HTTPException, InternalServerError
from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server
from werkzeug.wrappers import Response as BaseResponse

from deckkit.editing.editable_file import Conflict
from deckkit.problems import DeckError, Fault, UsageError, WriteError
from deckkit.studio import responses, routes
from deckkit.studio.responses import Json
from deckkit.studio.state import Studio
from deckkit.text import bundled

HOST = "127.0.0.1"
USUAL_PORT = 8352

_LARGEST_REQUEST = 2_000_000  # Bytes.
_NO_MEMORY = (
    "The studio ran out of memory. Close other programs, or do less at once: "
    "one PDF instead of the kit, fewer cards, or smaller pictures."
)
_OUR_FAULT = "This is a fault in deckkit. The terminal that runs the studio has the details."
_FONTS = {
    "garamond": ("EB Garamond", 400, False),
    "garamond-italic": ("EB Garamond", 400, True),
    "cinzel": ("Cinzel", 400, False),
    "fira": ("Fira Sans", 400, False),
    "fira-medium": ("Fira Sans", 500, False),
}
# On Windows, Python reads MIME types from the registry, which may call a script text/plain.
_MIME_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def create_app(decks: Sequence[Path], port: int, home: Path | None = None) -> Flask:
    app = Flask(__name__, template_folder="page")
    app.config["MAX_CONTENT_LENGTH"] = _LARGEST_REQUEST
    app.json.sort_keys = False  # type: ignore[attr-defined]
    studio = app.extensions["studio"] = Studio(home or Path.cwd())
    for file in decks:
        studio.open(file)
    studio.open_home()
    for suffix, mime_type in _MIME_TYPES.items():
        mimetypes.add_type(mime_type, suffix)
    app.register_blueprint(routes.api)
    hosts = {name if port == 80 else f"{name}:{port}" for name in (HOST, "localhost")}

    @app.before_request
    def refuse_other_sites() -> None:
        # Checking Host stops DNS rebinding, and checking the origin stops cross-site requests.
        host = request.headers.get("Host", "")
        if host not in hosts:
            abort(403, f"The studio answers only at {HOST}:{port}.")
        own, is_reading = f"http://{host}", request.method in ("GET", "HEAD")
        site = request.headers.get("Sec-Fetch-Site", "none")
        is_foreign = site not in ("none", "same-origin") and request.path != "/"
        if is_foreign or request.headers.get("Origin", own if is_reading else "") != own:
            abort(403, "The studio answers only its own page.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    @app.get("/")
    def page() -> str:
        return render_template("index.html")

    @app.get("/fonts/<name>.ttf")
    def font(name: str) -> Response:
        typeface = bundled.typeface(*_FONTS[name]) if name in _FONTS else None
        data = (typeface or abort(404)).face.blob.data
        return Response(data, mimetype="font/ttf", headers={"Cache-Control": "max-age=86400"})

    @app.errorhandler(404)
    def unknown_address(error: HTTPException) -> BaseResponse | tuple[Json, int]:
        """Show a view to someone who typed an address: the one that it names, or the first."""
        if request.headers.get("Sec-Fetch-Mode") != "navigate":
            return error_response(error)
        return redirect("/#" + urlencode({"view": request.path.strip("/")}))

    def error_response(error: Exception) -> tuple[Json, int]:
        if isinstance(error, MemoryError | InternalServerError):
            return {"message": _NO_MEMORY if isinstance(error, MemoryError) else _OUR_FAULT}, 500
        if isinstance(error, HTTPException):
            return {"message": error.description}, error.code or 500
        if isinstance(error, DeckError | Fault):
            found = error.problems if isinstance(error, DeckError) else [error.problem]
            deck = (request.view_args or {}).get("deck")
            return responses.refusal(found, deck.folder if deck else studio.home), 422
        return {"message": str(error)}, 409 if isinstance(error, Conflict) else 400

    for kind in (HTTPException, DeckError, Fault, UsageError, WriteError, Conflict, MemoryError):
        app.register_error_handler(kind, error_response)
    return app


class _QuietHandler(WSGIRequestHandler):
    disable_nagle_algorithm = True

    def log_request(self, *_: Any, **__: Any) -> None:
        """Log nothing: a line for each thumbnail would scroll the studio's address away."""


def listen(decks: Sequence[Path], port: int | None, home: Path | None = None) -> BaseWSGIServer:
    """Return a server on `port`, or by default on the usual port or else any free one."""
    try:
        listener = socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(decks, 0, home)
        raise UsageError(
            f"cannot listen on port {port}: it is in use, or reserved. "
            "Choose another, or leave --port out."
        ) from error
    with listener:
        port = listener.getsockname()[1]
        app = create_app(decks, port, home)
        return make_server(
            HOST, port, app, True, request_handler=_QuietHandler, fd=listener.fileno()
        )
