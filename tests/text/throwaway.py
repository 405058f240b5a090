"""A catalogue that lasts for one test, in place of the shipped ones."""

from contextlib import contextmanager
from unittest.mock import patch

from geoplay.text import catalogues as loading
from translating import catalogues


@contextmanager
def install(folder, language, entries):
    path = folder / f"{language}.po"
    path.unlink(missing_ok=True)
    path.write_bytes(catalogues.written(catalogues.updated(path, [])) + f"\n{entries}\n".encode())
    with patch.object(loading, "FOLDER", folder), patch("platformdirs.user_cache_path", return_value=folder):
        _forget()
        try:
            yield path
        finally:
            _forget()


def _forget():
    loading.screen_languages.cache_clear()
    loading._translations.cache_clear()
