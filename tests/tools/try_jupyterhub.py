"""Start book/jupyterhub_config.py on loopback, and have two users each play a move in Chromium.

It is not part of CI. It needs cardkit, jupyterhub and playwright in this Python, and configurable-http-proxy
on the PATH:

    python -m tests.tools.try_jupyterhub [en|zh]
"""

import os
import secrets
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from cardkit.ui.lessons import FIRST_LESSON, lessons
from tests.browser.lab import CHROMIUM, Lab, free_port

CONFIG = Path(__file__).parents[2] / "book/jupyterhub_config.py"
MOVES = {"ann": "C3", "bo": "D4"}
# All that the trial changes: free ports, and a handle on JupyterLab for the browser's script.
TRIAL = """
load_subconfig({config!r})
c.JupyterHub.bind_url = {address!r}
c.JupyterHub.hub_bind_url = {hub!r}
c.ConfigurableHTTPProxy.api_url = {api!r}
c.Spawner.args += ["--LabApp.expose_app_in_browser=True", "--allow-root"]
"""


@contextmanager
def running_hub(folder, password, language):
    address, hub, api = (f"http://127.0.0.1:{free_port()}" for _ in range(3))
    (folder / "trial.py").write_text(TRIAL.format(config=str(CONFIG), address=address, hub=hub, api=api))
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "CARDKIT_USERS": ",".join(MOVES),
        "CARDKIT_PASSWORD": password,
        "CARDKIT_LANG": language,
    }
    log = folder / "hub.log"
    with log.open("w") as output:
        command = [sys.executable, "-m", "jupyterhub", "-f", "trial.py"]
        server = subprocess.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 120
        while "JupyterHub is now running" not in log.read_text():
            assert server.poll() is None
            assert time.monotonic() < deadline
            time.sleep(0.2)
        yield address
    except Exception:
        print(log.read_text()[-5000:], file=sys.stderr)
        raise
    finally:
        server.terminate()
        with suppress(subprocess.TimeoutExpired):
            server.wait(60)
        server.kill()  # the hub can linger after it has stopped its servers and its proxy


def log_in(browser, address, user, password):
    page = browser.new_context().new_page()
    page.set_default_timeout(120_000)
    page.goto(address)
    page.locator("#username_input").fill(user)
    page.locator("#password_input").fill(password)
    page.locator("#login_submit").click()
    return page


def main(language="en"):
    password = secrets.token_hex()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, logs = Path(scratch), {}
        with running_hub(folder, password, language) as address:
            browser = playwright.chromium.launch(executable_path=CHROMIUM)
            for user, given in ("ann", "not the password"), ("stranger", password):
                expect(log_in(browser, address, user, given).locator(".login_error")).to_be_visible()
            print("A wrong password and an unlisted name were refused.")
            for user, move in MOVES.items():
                own = folder / "homes" / user / "cardkit-lessons" / language
                lab = Lab(log_in(browser, address, user, password), own)
                lab.wait_for_kernel()
                assert lab.page.evaluate("jupyterapp.shell.currentWidget.context.path") == FIRST_LESSON
                assert sorted(path.name for path in own.glob("*.ipynb")) == [name for name, _ in lessons()]
                expect(lab.page.locator("#jp-MainMenu")).to_contain_text(
                    "运行" if language == "zh" else "Run"
                )
                lab.open_scratch()
                table = lab.show('cardkit.game("go", size=5).table(people=[0, 1])')
                table.locator(f'[data-key="{move}"]').click()
                logs[user] = table.locator(".cardkit-log")
                expect(logs[user]).to_contain_text(move)
                assert lab.outside_requests == []
                print(f"{user} got the lessons, and played: {logs[user].inner_text().splitlines()[-1]}")
            expect(logs["ann"]).not_to_contain_text(MOVES["bo"])
            expect(logs["bo"]).not_to_contain_text(MOVES["ann"])
            print("Neither table shows the other's move.")
            browser.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
