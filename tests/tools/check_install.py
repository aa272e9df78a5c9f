"""Check an installed copy from outside the checkout: python -m tests.tools.check_install VENV/bin/python"""

import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.lab import running_lab, tap

VERDICT = """
import cardkit
assert "site-packages" in cardkit.__file__, cardkit.__file__
assert cardkit.game("保皇").referee("settle", emperor=0, guard=2, out=[0, 1, 3, 2]).result.scores == (3, -2, 3, -2, -2)
"""

if __name__ == "__main__":
    python = sys.argv[1]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([python, "-c", VERDICT], cwd=folder, check=True)
        with running_lab(Path(folder), python=python) as lab:
            lab.open_scratch()
            table = lab.show(f"{VERDICT}\ncardkit.game('go', size=9).table()")
            tap(table, "E5")
            expect(table).to_contain_text("2. White")
            assert lab.outside_requests == []
    print(f"{python}: the lab, a table and a verdict work")
