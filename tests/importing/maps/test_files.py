"""Every kind of file gives the same map, and one that cannot be used names the cause."""

import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
import shapely

from geoplay import Map, MapError
from geoplay.importing.maps import limits
from tests.importing.maps.layers import (
    GRID_BORDERS,
    NAMES,
    UTM,
    areas,
    borders,
    layer,
    names,
    noted,
    opened,
    squares,
)

pytestmark = pytest.mark.slow


def assert_is_the_grid(map: Map) -> None:
    assert borders(map) == GRID_BORDERS
    assert areas(map) == pytest.approx(dict.fromkeys(NAMES, 100), rel=0.01)


def zipped(folder: Path, *, without: tuple[str, ...] = (), inside: str = "") -> Path:
    with zipfile.ZipFile(folder / "upload.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for part in folder.glob("wards.*"):
            if part.suffix not in without:
                archive.write(part, inside + part.name)
                archive.writestr(f"__MACOSX/{inside}._{part.name}", b"\0\5\26\7")
    return folder / "upload.zip"


@pytest.mark.parametrize("suffix", ["geojson", "gpkg", "shp"])
@pytest.mark.parametrize("crs", [UTM, "EPSG:4326", "EPSG:3857", "EPSG:2154"])
def test_any_format_in_any_coordinate_system(tmp_path: Path, suffix: str, crs: str) -> None:
    layer().to_crs(crs).to_file(file := tmp_path / f"my_wards.{suffix}")
    map = opened(file)
    assert_is_the_grid(map)
    assert (map.title, map.notes, map.shipped) == ("My wards", (), False)


@pytest.mark.parametrize("inside", ["", "export/2024/", "../../"])
def test_a_zipped_shapefile_in_any_folder(tmp_path: Path, inside: str) -> None:
    layer().to_file(tmp_path / "wards.shp")
    assert_is_the_grid(opened(zipped(tmp_path, inside=inside)))


@pytest.mark.parametrize(("encoding", "is_guess"), [("cp1252", True), ("utf-8", False)])
def test_a_shapefile_that_states_no_encoding(tmp_path: Path, encoding: str, is_guess: bool) -> None:
    layer(["L’Œuf", *NAMES[1:]]).to_file(tmp_path / "wards.shp", encoding=encoding)
    map = Map.from_file(zipped(tmp_path, without=(".cpg",)))
    assert names(map) == [*NAMES[1:], "L’Œuf"]
    assert noted(map, "Windows-1252") == is_guess


def test_a_shapefile_s_stated_encoding_is_used(tmp_path: Path) -> None:
    layer(["Київ", "Львів"]).to_file(tmp_path / "wards.shp", encoding="cp1251")
    assert names(Map.from_file(zipped(tmp_path))) == ["Київ", "Львів"]


@pytest.mark.parametrize(("crs", "taken"), [(UTM, "metres"), ("EPSG:4326", "longitude and latitude")])
def test_a_shapefile_with_no_prj(tmp_path: Path, crs: str, taken: str) -> None:
    layer().to_crs(crs).to_file(tmp_path / "wards.shp")
    file = zipped(tmp_path, without=(".prj",))
    assert_is_the_grid(map := Map.from_file(file))
    assert noted(map, taken)
    assert Map.from_file(file, crs=crs).notes == ()


def test_a_missing_part_of_a_shapefile_is_named(tmp_path: Path) -> None:
    layer().to_file(tmp_path / "wards.shp")
    with pytest.raises(MapError, match=r"lacks its \.dbf"):
        Map.from_file(zipped(tmp_path, without=(".dbf",)))


def test_a_geopackage_s_only_polygons_are_taken_and_several_are_offered(tmp_path: Path) -> None:
    file = tmp_path / "town.gpkg"
    layer(shapes=shapely.centroid(squares())).to_file(file, layer="schools")
    layer().to_file(file, layer="wards")
    assert_is_the_grid(opened(file))
    layer(["East", "West"]).to_file(file, layer="halves")
    with pytest.raises(MapError, match="several layers") as caught:
        Map.from_file(file)
    assert sorted(caught.value.layers) == ["halves", "schools", "wards"]
    assert names(Map.from_file(file, layer="halves")) == ["East", "West"]


def topology(left: list[int]) -> str:
    halves = {"Left": left, "Right": [2, -1]}
    members = [{"type": "Polygon", "arcs": [arcs], "properties": {"name": n}} for n, arcs in halves.items()]
    return json.dumps(
        {
            "type": "Topology",
            "transform": {"scale": [0.1, 0.1], "translate": [10, 0]},
            "arcs": [[[1, 0], [0, 1]], [[1, 1], [-1, 0], [0, -1], [1, 0]], [[1, 0], [2, 0], [0, 1], [-2, 0]]],
            "objects": {"halves": {"type": "GeometryCollection", "geometries": members}},
        }
    )


def test_topojson(tmp_path: Path) -> None:
    (file := tmp_path / "halves.json").write_text(topology([0, 1]))
    map = Map.from_file(file)
    assert borders(map) == {("Left", "Right")}
    assert areas(map) == pytest.approx({"Left": 123.1, "Right": 246.2}, rel=0.01)


def test_a_topology_cannot_multiply_its_points_past_the_limit(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(limits, "MOST_VERTICES", 100)
    (file := tmp_path / "halves.json").write_text(topology([0, 1] * 50))
    with pytest.raises(MapError, match="more than 100 points"):
        Map.from_file(file)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_geojson_as_windows_saves_it(tmp_path: Path, encoding: str) -> None:
    (file := tmp_path / "wards.txt").write_text(layer().to_json(to_wgs84=True, ensure_ascii=False), encoding)
    assert_is_the_grid(opened(file))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.geojson", b"", "is empty"),
        ("a.geojson", b'{"type": "FeatureCollection", "features": [', "cut short"),
        ("a.geojson", b'{"type": "FeatureCollection", "features": []}', "no polygons"),
        ("a.geojson", b'{"type": "FeatureCollection", "features": [3]}', "not sound GeoJSON"),
        ("a.json", b'{"pupils": 30}', "not sound GeoJSON"),
        ("a.csv", b"name,area\nAshby,3\n", "not a kind of map"),
        ("a.zip", b"PK\3\4 and no more", "damaged"),
        ("a.gpkg", b"SQLite format 3\0" + bytes(200), "not a sound GeoPackage"),
        ("a.dbf", b"\3", "one part of a shapefile"),
    ],
)
def test_an_unusable_file_names_the_cause(tmp_path: Path, name: str, content: bytes, cause: str) -> None:
    (tmp_path / name).write_bytes(content)
    with pytest.raises(MapError, match=cause):
        opened(tmp_path / name)


def test_a_missing_file_is_named(tmp_path: Path) -> None:
    with pytest.raises(MapError, match=r"no file called .*wards\.zip"):
        Map.from_file(tmp_path / "wards.zip")


@pytest.mark.parametrize("suffix", ["vrt", "geojson", "shp", "gpkg"])
def test_a_file_that_points_at_another_is_refused(tmp_path: Path, suffix: str) -> None:
    layer().to_file(other := tmp_path / "other.geojson")
    (file := tmp_path / f"upload.{suffix}").write_text(
        f'<OGRVRTDataSource><OGRVRTLayer name="other"><SrcDataSource>{other}</SrcDataSource>'
        "</OGRVRTLayer></OGRVRTDataSource>"
    )
    with pytest.raises(MapError, match="not a kind of map"):
        opened(file)


def test_a_geopackage_with_a_linked_table_is_refused(tmp_path: Path) -> None:
    layer().to_file(file := tmp_path / "town.gpkg")
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("PRAGMA writable_schema = ON")
        link = f"CREATE VIRTUAL TABLE linked USING VirtualOGR('{tmp_path / 'other.geojson'}')"
        database.execute("INSERT INTO sqlite_master VALUES ('table', 'linked', 'linked', 0, ?)", [link])
    with pytest.raises(MapError, match="links to other data"):
        Map.from_file(file)


def test_a_coordinate_system_that_names_a_file_is_refused(tmp_path: Path) -> None:
    layer().to_file(tmp_path / "wards.shp")
    (tmp_path / "wards.prj").write_text(f"+proj=longlat +ellps=GRS80 +nadgrids={tmp_path / 'other.gsb'}")
    with pytest.raises(MapError, match="refers to another file"):
        Map.from_file(tmp_path / "wards.shp")


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("MOST_BYTES", "MB, and the limit"),
        ("MOST_UNPACKED_BYTES", "unpacks to more"),
        ("MOST_FILES_IN_A_ZIP", "unpacks to more"),
        ("MOST_ROWS", "4 rows"),
        ("MOST_PLACES", "4 places"),
        ("MOST_VERTICES", "more than 3 points"),
    ],
)
def test_each_limit_refuses(tmp_path: Path, monkeypatch: pytest.MonkeyPatch, limit: str, cause: str) -> None:
    layer().to_file(tmp_path / "wards.shp")
    monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(MapError, match=cause):
        Map.from_file(zipped(tmp_path))
