"""Telling Voilà to use our page, whether it runs alone or inside a Jupyter server."""

import os
from pathlib import Path

from traitlets.config import Config

from geoplay.server.web.assets import EXTENSIONS, assets_path, extension_folders

SHARE = Path(__file__).parent / "share"
#: A cell with this tag is neither run nor shown on a dashboard.
NOTEBOOK_ONLY = "notebook-only"


def use_our_template(config: Config) -> None:
    # Voilà looks for templates in Jupyter's data folders and nowhere else.
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [str(SHARE), os.environ.get("JUPYTER_PATH")]))
    voila = config.VoilaConfiguration
    voila.template = "geoplay"
    voila.allow_template_override = "NO"
    voila.allow_theme_override = "NO"
    voila.extension_allowlist = EXTENSIONS
    voila.extra_labextensions_path = extension_folders()
    voila.file_allowlist = []
    voila.resources = {"assets": assets_path(), "binder": bool(os.environ.get("BINDER_LAUNCH_HOST"))}
    config.TagRemovePreprocessor.remove_cell_tags = {NOTEBOOK_ONLY}
    # These prepare style sheets for code cells, which the page never shows.
    config.CSSHTMLHeaderPreprocessor.enabled = False
    config.HighlightMagicsPreprocessor.enabled = False
