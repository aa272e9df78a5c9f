"""The built site, served by nginx from a sub-path on loopback to a browser that may reach nothing else."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.browser.lab import CHROMIUM

SITE = Path(__file__).parents[2] / "book/_build/site"
NGINX = shutil.which("nginx", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
_SUB_PATH = "/school/cards/"
# The types are those of Debian's nginx as installed, which knows fewer endings than Python's server.
_SETTINGS = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
  include /etc/nginx/mime.types; default_type application/octet-stream;
  log_format sent '$status $request_filename'; access_log {log};
  client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
  uwsgi_temp_path uwsgi; scgi_temp_path scgi;
  server {{ listen 127.0.0.1:{port}; location {path} {{ alias "{folder}/"; }} }}
}}
"""


@contextmanager
def hosted(folder=SITE, log=None):
    """Gives the site's address, which ends in a slash. Each reply's status and file go into `log`."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with TemporaryDirectory() as scratch:
        Path(scratch, "nginx.conf").write_text(
            _SETTINGS.format(port=port, path=_SUB_PATH, folder=folder, log=f"{log} sent" if log else "off")
        )
        with subprocess.Popen([NGINX, "-p", scratch, "-c", "nginx.conf", "-e", "stderr"]) as server:
            try:
                while not Path(scratch, "nginx.pid").exists():  # it is written once the port is open
                    assert server.poll() is None
                    time.sleep(0.02)
                yield f"http://127.0.0.1:{port}{_SUB_PATH}"
            finally:
                server.terminate()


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
