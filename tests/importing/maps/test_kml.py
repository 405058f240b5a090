"""KML and KMZ, in the shapes that Google My Maps, Google Earth and GDAL give them."""

import zipfile

import pytest

from geoplay import Map, MapError, find
from tests.importing.maps.layers import NAMES, areas, borders, layer, names, noted, opened
from tests.importing.maps.test_files import assert_is_the_grid, zipped

PIN = "<Placemark><name>School</name><Point><coordinates>10.05,0.05,0</coordinates></Point></Placemark>"


def ring(west, south=0.0, side=0.1):
    corners = [(0, 0), (side, 0), (side, side), (0, side), (0, 0)]
    points = "\n   ".join(f"{west + x:.3f},{south + y:.3f},0" for x, y in corners)
    return f"<LinearRing><tessellate>1</tessellate><coordinates>\n {points}\n</coordinates></LinearRing>"


def polygon(west, hole=""):
    return f"<Polygon><outerBoundaryIs>{ring(west)}</outerBoundaryIs>{hole}</Polygon>"


def placemark(name, shape, data=""):
    return f"<Placemark><name>{name}</name><styleUrl>#poly</styleUrl>{data}{shape}</Placemark>"


def folder(name, *placemarks):
    return f"<Folder><name>{name}</name>{''.join(placemarks)}</Folder>"


def document(*parts, encoding="UTF-8"):
    return (
        f'<?xml version="1.0" encoding="{encoding}"?>\n<kml xmlns="http://www.opengis.net/kml/2.2">'
        f"<Document><name>Our town</name>{''.join(parts)}</Document></kml>"
    )


PARK, MARKET = placemark("Park", polygon(10)), placemark("Café &amp; Market", polygon(10.1))
TOWN = document(folder("Untitled layer", PARK, MARKET, PIN))


@pytest.fixture
def read(tmp_path):
    def read(content, **choices):
        (file := tmp_path / "town.kml").write_bytes(content.encode() if isinstance(content, str) else content)
        return opened(file, **choices)

    return read


@pytest.mark.slow
def test_a_kmz_from_my_maps_gives_its_areas_and_leaves_out_its_pins(tmp_path):
    with zipfile.ZipFile(file := tmp_path / "Our town.kmz", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("doc.kml", TOWN)
        archive.writestr("images/icon-1.png", b"\x89PNG")
    map = Map.from_file(file)
    assert (map.title, borders(map)) == ("Our town", {("Café & Market", "Park")})
    assert areas(map)["Park"] == pytest.approx(123.1, rel=0.01)
    assert noted(map, "points, lines or empty shapes: 1 row")


def test_kml_as_gdal_writes_it(tmp_path):
    layer(name_en=["Alpha", "Bravo", "Delta", "Echo"]).to_file(file := tmp_path / "wards.kml", driver="KML")
    assert_is_the_grid(map := opened(file))
    assert find("Bravo", map).name == NAMES[1]


def test_a_shapefile_is_preferred_to_its_copy_in_kml(tmp_path):
    layer().to_file(tmp_path / "wards.shp")
    (tmp_path / "wards.kml").write_text(TOWN, "utf-8")
    assert_is_the_grid(opened(zipped(tmp_path)))


@pytest.mark.parametrize(
    "content",
    [
        TOWN.encode("utf-16"),
        ("\r\n" + TOWN).encode("utf-8-sig"),
        TOWN.encode("cp1252"),
        TOWN.replace("UTF-8", "ISO-8859-1").encode(),
        TOWN.replace(",", ", "),
        TOWN.replace(",0\n", "\n"),
        TOWN.replace("<tessellate>1</tessellate>", "<gx:drawOrder>1</gx:drawOrder>"),
        TOWN.replace("Café &amp; Market", "<![CDATA[Café & Market]]>"),
        TOWN.replace("Polygon>", "kml:Polygon>"),
        document('<Schema name="Ward" parent="Placemark"/>', (PARK + MARKET).replace("Placemark", "Ward")),
        document(folder("One", PARK), folder("Two", MARKET)),
        document(PARK, placemark("Café &amp; Market", ring(10.1))),
    ],
)
def test_any_way_of_writing_it_gives_the_same_map(read, content):
    assert borders(read(content)) == {("Café & Market", "Park")}


def test_a_stated_encoding_is_used(read):
    text = document(placemark("서울", polygon(10)), placemark("부산", polygon(10.1)), encoding="EUC-KR")
    assert names(read(text.encode("euc-kr"))) == ["부산", "서울"]


def test_holes_and_several_pieces(read):
    holed = polygon(10, f"<innerBoundaryIs>{ring(10.02, 0.02, 0.05)}</innerBoundaryIs>")
    isles = f"<MultiGeometry>{polygon(10.1)}{polygon(10.25)}</MultiGeometry>"
    map = read(document(placemark("Ring", holed), placemark("Isles", isles)))
    assert areas(map) == pytest.approx({"Ring": 92.3, "Isles": 246.2}, rel=0.01)


def test_names_may_be_in_the_data(read):
    data = '<ExtendedData><Data name="ward"><value>{}</value></Data></ExtendedData>'.format
    text = document(placemark("", polygon(10), data("Wick")), placemark("", polygon(10.1), data("Holme")))
    assert names(read(text)) == ["Holme", "Wick"]


def test_folders_side_by_side_are_one_map_and_stacked_ones_are_offered(read):
    def two(west):
        return folder("Zones", placemark("Red", polygon(west)), placemark("Blue", polygon(west + 0.1)))

    assert len(read(document(folder("Wards", PARK, MARKET), two(10.2))).codes) == 4
    stacked = document(folder("Wards", PARK, MARKET), two(10.02), folder("Pins", PIN))
    with pytest.raises(MapError, match="several layers") as caught:
        read(stacked)
    assert caught.value.layers == ("Wards", "Zones", "Pins")
    assert names(read(stacked, layer="Zones")) == ["Blue", "Red"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TOWN[:-30], "cut short"),
        (document(PIN), "at least two named places"),
        (document("<NetworkLink><Link><href>other.kml</href></Link></NetworkLink>"), "only links to a map"),
        (TOWN.replace("10.000,0.000", "ten,0", 1), "outline of Park"),
        (TOWN.replace("<kml", '<!DOCTYPE kml [<!ENTITY a "aaaa">]><kml'), "defines text of its own"),
        (TOWN.replace("<kml", '<!DOCTYPE kml [<!ENTITY a SYSTEM "other.txt">]><kml'), "links to other data"),
        (document("<Folder>" * 300, "</Folder>" * 300), "too many folders"),
    ],
)
def test_unusable_kml_names_the_cause(read, content, cause):
    with pytest.raises(MapError, match=cause):
        read(content)
