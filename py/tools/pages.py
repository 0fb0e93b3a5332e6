"""A stand-in for GitHub Pages on this computer: a sub-path, gzip, ETags and max-age=600."""

import gzip
import re
import threading
import zlib
from collections.abc import Callable
from functools import cache
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import urlsplit

from parlour.hosting.serve import CONTENT_TYPES, Server


class Pages(Server):
    """Serves each of `sites` under its name. Assigning to `sites` publishes a release."""

    def __init__(self, **sites: Path) -> None:
        super().__init__(0, _Handler)
        self.sites = sites
        self.sent: list[tuple[str, int]] = []  # the name and size of each body sent
        self.before_sending: Callable[[str], object] = lambda name: None  # may wait
        self.redirects = False  # from x.html to x, as Cloudflare Pages does
        self.stopped = False
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        self.stopped = True
        self.shutdown()
        self.server_close()


@cache
def _compress(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class _Handler(BaseHTTPRequestHandler):
    server: Pages

    def do_GET(self) -> None:
        site, _, name = re.sub("/+", "/", urlsplit(self.path).path)[1:].partition("/")
        self.server.before_sending(name)
        path = self._find(site, name)
        if self.server.stopped:
            return  # a connection that the browser had opened ahead of time
        if path is None and (lost := self._find(site, "404.html")):
            self._send(name, lost, status=404)
        elif path is None:
            # A browser asks for this unbidden, and logs an error if it is missing.
            self.send_error(204 if site == "favicon.ico" else 404)
        elif self.server.redirects and name.endswith(".html"):
            self.send_response(308)
            self.send_header("Location", re.sub(r"(index)?\.html", "", self.path, count=1))
            self.end_headers()
        else:
            self._send(name, path)

    def _find(self, site: str, name: str) -> Path | None:
        if site not in self.server.sites or ".." in name:
            return None
        paths = (self.server.sites[site] / file for file in (name, f"{name or 'index'}.html"))
        return next(filter(Path.is_file, paths), None)

    def _send(self, name: str, path: Path, status: int = 200) -> None:
        content = path.read_bytes()
        tag = f'"{zlib.crc32(content)}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(304 if unchanged else status)
        self.send_header("Cache-Control", "max-age=600" if status == 200 else "no-store")
        self.send_header("ETag", tag)
        if unchanged:
            self.end_headers()
            return
        if path.suffix not in (".gzip", ".zip", ".png", ".woff2"):
            content = _compress(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", CONTENT_TYPES.get(path.suffix, "text/plain"))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.server.sent.append((name, len(content)))
        self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet."""
