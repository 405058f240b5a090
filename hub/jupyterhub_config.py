"""geoplay for a school: `jupyterhub -f hub/jupyterhub_config.py`.

docs/developers/school.md says how to set it up.
"""

import os
import sys
from pathlib import Path

c = get_config()  # noqa: F821


def names(variable: str) -> set[str]:
    """Account names with spaces or commas between them. The hub keeps them in lower case."""
    return set(os.environ.get(variable, "").lower().replace(",", " ").split())


TEACHERS = names("GEOPLAY_TEACHERS")
PUPILS = names("GEOPLAY_PUPILS")
DATABASE = os.environ.get("GEOPLAY_DB", "")
if not DATABASE.startswith(("postgresql://", "postgres://")):
    sys.exit("Set GEOPLAY_DB to the school's database, such as postgresql://geoplay:PASSWORD@host/geoplay.")
NOTEBOOKS = os.environ.get("GEOPLAY_NOTEBOOKS", "")
if NOTEBOOKS and not Path(NOTEBOOKS).is_dir():
    sys.exit(f"GEOPLAY_NOTEBOOKS names {NOTEBOOKS}, which is not a folder.")

# Who may sign in. By default they do so with this machine's own accounts.
c.Authenticator.allowed_users = TEACHERS | PUPILS
c.Authenticator.allow_existing_users = False

# This machine only. Put a web server with HTTPS in front, and give its address as GEOPLAY_PUBLIC_URL.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
c.JupyterHub.public_url = os.environ.get("GEOPLAY_PUBLIC_URL", "")

# Everybody's server is the dashboard, which runs no code of theirs. -I keeps their files off its path.
c.Spawner.cmd = [sys.executable, "-I", "-m", "geoplay.server.hub"]
c.Spawner.environment = {
    "GEOPLAY_DB": DATABASE,
    "GEOPLAY_NOTEBOOKS": NOTEBOOKS and str(Path(NOTEBOOKS).resolve()),
    "GEOPLAY_IDLE_MINUTES": os.environ.get("GEOPLAY_IDLE_MINUTES", ""),
    "GEOPLAY_IS_TEACHER": lambda spawner: "1" if spawner.user.name in TEACHERS else "",
}
# A whole class starts at once.
c.Spawner.http_timeout = 120
# A server stops when it has been left alone. Coming back starts it again.
c.JupyterHub.implicit_spawn_seconds = 1

# Unlike the hub's default, this lets nobody make an API token.
c.JupyterHub.load_roles = [
    {
        "name": "user",
        "scopes": ["access:servers!user", "servers!user", "read:users!user", "users:activity!user"],
    }
]
