"""What a JupyterHub runs for each account: `python -m geoplay.server.hub`."""

import os
import sys
from contextlib import redirect_stdout
from io import StringIO

from geoplay.server.hub.dashboard import HubDashboard

if __name__ == "__main__":
    if "JUPYTERHUB_USER" not in os.environ:
        sys.exit("This is for JupyterHub to run. To play on this computer, use `geoplay serve`.")
    # What the dashboard prints is for a terminal, and names a teacher's code that opens nothing here.
    with redirect_stdout(StringIO()):
        HubDashboard().start()
