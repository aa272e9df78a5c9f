"""A real JupyterLab, started by `cardkit lab` and driven in Chromium."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
_NOTEBOOK = "jupyterapp.shell.currentWidget"
_KERNEL_IS_IDLE = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"

expect.set_options(timeout=30_000)


class Lab:
    def __init__(self, page, folder):
        self.page = page
        self.folder = folder
        self.outside_requests = []
        self.script_errors = []
        page.on("pageerror", lambda error: self.script_errors.append(error.stack or ""))
        page.route(lambda url: urlsplit(url).hostname not in ("127.0.0.1", None), self._refuse)

    def _refuse(self, route):
        self.outside_requests.append(route.request.url)
        route.abort()

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }", [name, arguments]
        )

    def wait_for_kernel(self):
        self.page.wait_for_function(_KERNEL_IS_IDLE, timeout=120_000)

    def open(self, name):
        self.command("docmanager:open", path=name)
        self.page.wait_for_function(f"name => {_NOTEBOOK}.context?.path === name", arg=name)
        self.wait_for_kernel()

    def open_scratch(self):
        cell = {
            "cell_type": "code",
            "id": "only",
            "metadata": {},
            "source": "",
            "outputs": [],
            "execution_count": None,
        }
        metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": metadata, "cells": [cell]}
        (self.folder / "scratch.ipynb").write_text(json.dumps(notebook))
        self.open("scratch.ipynb")
        self.page.evaluate("jupyterapp.shell.collapseLeft()")

    def run(self, code, width=1280):
        """Run code in the scratch notebook's one cell, and return its output."""
        self.page.set_viewport_size({"width": width, "height": 1500})
        self.page.evaluate(
            f"code => {_NOTEBOOK}.content.widgets[0].model.sharedModel.setSource(code)",
            f"import cardkit\n{code}",
        )
        self.command("notebook:run-all-cells")
        panel = self.page.evaluate(f"{_NOTEBOOK}.id")
        return self.page.locator(f'[id="{panel}"] .jp-OutputArea-output').last

    def show(self, code, width=1280):
        """Run code that ends in one of our widgets, and return the widget."""
        widget = self.run(code, width).locator(".cardkit-widget")
        expect(widget.locator(".cardkit-picture").first).to_be_attached()
        return widget


def press(widget, label):
    widget.get_by_role("button", name=label, exact=True).filter(visible=True).first.click()


def tap(widget, key):
    """Tap a target near its top left corner, which shows even where cards overlap."""
    widget.locator(f'[data-key="{key}"]').click(position={"x": 9, "y": 9})


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def running_lab(folder, language="en", python=sys.executable):
    port, token = free_port(), secrets.token_hex()
    command = [
        python,
        "-m",
        "cardkit",
        "lab",
        str(folder),
        "--lang",
        language,
        "--",
        "--no-browser",
        "--ip=127.0.0.1",
    ]
    command += [
        f"--port={port}",
        "--ServerApp.port_retries=0",
        "--LabApp.expose_app_in_browser=True",
        "--allow-root",
    ]
    private = {name: str(folder / name) for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR")}
    log = folder / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            command,
            cwd=folder,
            env=os.environ | private | {"JUPYTER_TOKEN": token},
            stdout=output,
            stderr=output,
        )
    try:
        deadline = time.monotonic() + 120
        while "is running at" not in log.read_text():
            assert server.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=CHROMIUM).new_page(has_touch=True)
            page.set_default_timeout(60_000)
            lab = Lab(page, folder / language)
            page.goto(f"http://127.0.0.1:{port}/?token={token}")
            lab.wait_for_kernel()
            yield lab
    finally:
        server.terminate()
        server.wait(60)
