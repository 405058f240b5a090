"""Telling Voilà to use our page, whether it runs alone or inside a Jupyter server."""

import os
from pathlib import Path

from traitlets.config import Config

from geoplay.server.article import contents_of
from geoplay.server.notebooks import NOTEBOOK_ONLY
from geoplay.server.web import notices
from geoplay.server.web.assets import EXTENSIONS, assets_path, extension_folders

SHARE = Path(__file__).parent / "share"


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
    voila.resources = {
        "assets": assets_path(),
        "binder": bool(os.environ.get("BINDER_LAUNCH_HOST")),
        # English. Only `geoplay serve` renders each page itself, in its browser's language.
        "wording": notices.wording(),
    }
    # For Voilà alone: JupyterLab's own exports keep every cell.
    config.VoilaExporter.TagRemovePreprocessor.remove_cell_tags = {NOTEBOOK_ONLY}
    config.VoilaExporter.filters = {"contents": contents_of}
    # These prepare style sheets for code cells, which the page never shows.
    config.CSSHTMLHeaderPreprocessor.enabled = False
    config.HighlightMagicsPreprocessor.enabled = False
