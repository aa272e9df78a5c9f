"""The built site, served from a sub-path on loopback to a browser that may reach nothing else."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.browser.lab import CHROMIUM

SITE = Path(__file__).parents[2] / "book/_build/site"
_SUB_PATH = "/school/cards/"


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = "/" + path.removeprefix(_SUB_PATH) if path.startswith(_SUB_PATH) else "/not-ours"
        return super().translate_path(inside)

    def log_message(self, *details):
        pass


@contextmanager
def hosted(folder=SITE):
    """Gives the site's address, which ends in a slash."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{_SUB_PATH}"
        finally:
            server.shutdown()


@contextmanager
def browsing(width=1280, height=900):
    """A fresh browser context. Any request to another host is refused, and is a failure at the end."""
    outside = []

    def refuse(route):
        outside.append(route.request.url)
        route.abort()

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        context = browser.new_context(viewport={"width": width, "height": height}, has_touch=True)
        context.set_default_timeout(120_000)
        context.route(lambda url: urlsplit(url).hostname not in ("127.0.0.1", None), refuse)
        yield context
    assert outside == []
