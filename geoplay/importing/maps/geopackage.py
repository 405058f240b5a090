"""Reading a GeoPackage. It is a database, so only its plain tables are let through to GDAL."""

import re
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pyogrio
from geopandas import GeoDataFrame

from geoplay.atlas.maps import MapError
from geoplay.importing.maps import limits
from geoplay.importing.maps.globe import stated_crs
from geoplay.importing.maps.layer import Layer
from geoplay.text import tr

MAGIC = b"SQLite format 3\0"

_NO_AREA = re.compile("POINT|LINESTRING|CURVE$", re.IGNORECASE)
_SPATIAL_INDEX = re.compile(r'CREATE VIRTUAL TABLE ("[^"]+"|\w+) USING rtree ?\([\w, "]+\)', re.IGNORECASE)


def layers(copy: Path) -> dict[str, Layer]:
    """`copy` is changed: views, triggers and virtual tables, which can reach other files, are taken out."""
    try:
        with closing(sqlite3.connect(copy, isolation_level=None)) as database:
            _keep_plain_tables(database)
        with closing(sqlite3.connect(copy)) as database:
            tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
            for row in database.execute("SELECT * FROM gpkg_spatial_ref_sys"):
                stated_crs(" ".join(map(str, row)))
            listed = database.execute("SELECT table_name, geometry_type_name FROM gpkg_geometry_columns")
            kinds = {name: str(kind) for name, kind in listed if name in tables}
    except sqlite3.Error as error:
        raise MapError(tr("The file is a database, but not a sound GeoPackage. Export it again.")) from error
    return {
        name: Layer(partial(_read, copy, name), not _NO_AREA.search(kind)) for name, kind in kinds.items()
    }


def _keep_plain_tables(database: sqlite3.Connection) -> None:
    entries = database.execute("SELECT type, name, sql FROM sqlite_master").fetchall()
    for kind, name, sql in entries:
        words = " ".join(str(sql).split())
        if kind in ("view", "trigger"):
            database.execute(f'DROP {kind} IF EXISTS "{str(name).replace(chr(34), chr(34) * 2)}"')
        elif (
            sql
            and not re.match("CREATE (TABLE|(UNIQUE )?INDEX) ", words)
            and not _SPATIAL_INDEX.fullmatch(words)
        ):
            raise MapError(
                tr("The GeoPackage has a table that links to other data. Export the layer by itself.")
            )


def _read(path: Path, layer: str) -> GeoDataFrame:
    limits.check_rows(pyogrio.read_info(path, layer=layer, force_feature_count=True)["features"])
    return pyogrio.read_dataframe(
        path, layer=layer, force_2d=True, on_invalid="fix", max_features=limits.MOST_ROWS + 1
    )
