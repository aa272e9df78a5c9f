"""cardkit on JupyterHub. As it stands this is a trial on one computer: see the book's page "A whole school".

CARDKIT_USERS=ann,bo CARDKIT_PASSWORD=... jupyterhub -f jupyterhub_config.py
"""

import os
from pathlib import Path

c = get_config()  # noqa: F821 (JupyterHub provides it)

# A school must change these three: the address, who may log in, and how users are kept apart.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = os.environ["CARDKIT_PASSWORD"]
c.Authenticator.allowed_users = set(os.environ["CARDKIT_USERS"].replace(",", " ").split())

c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = str(Path.cwd() / "homes" / "{username}")

# Each server first copies the lessons that its user lacks. It never overwrites one.
START = """
cardkit lab "$HOME/cardkit-lessons" --copy-only && cd "$HOME/cardkit-lessons/$CARDKIT_LANG" &&
JUPYTERLAB_SETTINGS_DIR="$PWD/.jupyterlab" exec jupyterhub-singleuser "$@"
"""
c.Spawner.cmd = ["sh", "-c", START, "sh"]
c.Spawner.environment = {"CARDKIT_LANG": os.environ.get("CARDKIT_LANG", "en")}
c.Spawner.default_url = "/lab/tree/00-start.ipynb"
c.Spawner.http_timeout = 120  # a whole class logs in at once
c.Spawner.args = [
    "--MappingKernelManager.cull_idle_timeout=3600",
    # The school may have no way out to the internet.
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]
