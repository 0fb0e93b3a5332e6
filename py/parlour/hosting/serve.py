"""Serving the built site to this computer only."""

import errno
import sys
import threading
import webbrowser
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import BaseRequestHandler, ThreadingTCPServer

from parlour.text import Refusal

# Fixed, because a browser keeps separate saves for each port.
PORT = 8808

# The system's own table may lack these or, on Windows, have them wrong.
CONTENT_TYPES = {
    ".css": "text/css",
    ".gzip": "application/gzip",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".toml": "application/toml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


class Server(ThreadingTCPServer):
    """Not an HTTPServer: that looks up this computer's name, which stalls some Macs for 30 s."""

    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # there, it would share a port that is taken
    request_queue_size = 64  # a page asks for all its files at once

    def __init__(self, port: int, handler: Callable[..., BaseRequestHandler]) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.origin = f"http://127.0.0.1:{self.server_address[1]}"

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab closed in mid-download
            print(f"A request failed: {sys.exception()}", file=sys.stderr)


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = CONTENT_TYPES

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        if code == HTTPStatus.NOT_FOUND:  # as on GitHub Pages; that page can mend some links
            page = Path(self.directory, "404.html").read_text("utf-8")
            self.error_message_format = page.replace("%", "%%")
        super().send_error(code, message, explain)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet."""


def serve(site: Path, port: int, open_browser: bool) -> None:
    """Serve until Ctrl-C."""
    try:
        server = Server(port, partial(_Handler, directory=site))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise Refusal(f"Can't serve on port {port}: {error.strerror}.") from None
        raise Refusal(
            f"Port {port} is taken, perhaps by another Parlour: stop that, or choose a --port "
            "(each port has its own saves)."
        ) from None
    with server:
        address = f"{server.origin}/"
        print(f"Parlour is at {address} (Ctrl-C stops it)", flush=True)
        if open_browser:
            # A text browser would not return until it closed, and it needs the server.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
