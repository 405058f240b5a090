"""Whatever a file holds, each of our parsers gives a map or a `MapError`.

They run in this process, where a stray exception is not turned into a refusal.
"""

import io
import json
import os
import random
import re
import zipfile

import pytest

from geoplay import GeoGrab, Map, MapError, Quiz
from geoplay.atlas.names import read
from tests.importing.maps.layers import layer, opened
from tests.importing.maps.test_files import topology
from tests.importing.maps.test_kml import MARKET, PARK, PIN, document, folder, placemark, polygon, ring

pytestmark = pytest.mark.slow

TRIES = int(os.environ.get("GEOPLAY_TRIES", 150))
ODD_VALUES = [
    None,
    True,
    0,
    -1,
    7,
    1e308,
    1e-320,
    10**30,
    float("nan"),
    "",
    "Polygon",
    "\ud800",
    [],
    [[]],
    [0],
    {},
]
ODD_TOKENS = [
    b"",
    b"-1",
    b"1e999",
    b"nan",
    b"0",
    b"181",
    b"\xff",
    b"\0",
    b"name",
    b"Polygon",
    b"Folder",
    b"Placemark",
]


def with_bytes_changed(content, dice):
    at, other = sorted(dice.randrange(len(content)) for _ in range(2))
    match dice.randrange(5):
        case 0:
            return content[:at]
        case 1:
            return content[:at] + content[other:]
        case 2:
            return content[: dice.randrange(20)] + dice.randbytes(dice.randrange(200))
        case 3:
            return content[:at] + dice.choice([b"\0", b"\xff", b"\x7f"]) * 4 + content[at + 4 :]
    changed = bytearray(content)
    for _ in range(dice.randint(1, 4)):
        changed[dice.randrange(len(content))] = dice.randrange(256)
    return bytes(changed)


def with_a_value_changed(content, dice):
    def slots(value):
        for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
            yield value, key
            yield from slots(value[key])

    every = list(slots(parsed := json.loads(content)))
    (holder, key), (other, other_key) = dice.choices(every, k=2)
    holder[key] = dice.choice([*ODD_VALUES, json.loads(json.dumps(other[other_key]))])
    return json.dumps(parsed).encode()


def with_a_tag_or_word_changed(content, dice):
    word = dice.choice(list(re.finditer(rb"[\w.]+", content)))
    if dice.random() < 0.5:
        return content[: word.start()] + dice.choice(ODD_TOKENS) + content[word.end() :]
    tag = dice.choice(re.findall(rb"<(\w+)>", content))
    return content.replace(tag + b">", dice.choice(re.findall(rb"<(\w+)>", content)) + b">")


def packed(members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


GEOJSON = layer(name_en=list("wxyz")).to_json(to_wgs84=True).encode()
DATA = '<ExtendedData><Data name="name_en"><value>Lake</value></Data></ExtendedData>'
HOLED = placemark(
    "Pond", polygon(10.2, f"<innerBoundaryIs>{ring(10.22, 0.02, 0.05)}</innerBoundaryIs>"), DATA
)
KML = document(folder("One", PARK, MARKET), folder("Two", HOLED, PIN)).encode()


def assert_maps_or_refusals(file, make):
    outcomes = set()
    for seed in range(TRIES):
        file.write_bytes(make(random.Random(seed)))
        try:
            outcomes.add(type(opened(file)))
        except MapError:
            outcomes.add(MapError)
        except Exception as error:
            raise AssertionError(f"Seed {seed}") from error
    assert outcomes == {Map, MapError}


@pytest.mark.parametrize(
    ("content", "changes"),
    [
        pytest.param(GEOJSON, [with_bytes_changed, with_a_value_changed], id="GeoJSON"),
        pytest.param(topology([0, 1]).encode(), [with_bytes_changed, with_a_value_changed], id="TopoJSON"),
        pytest.param(KML, [with_bytes_changed, with_a_tag_or_word_changed], id="KML"),
        pytest.param(packed({"doc.kml": KML, "a.png": b"x" * 50}), [with_bytes_changed], id="zip"),
    ],
)
def test_any_bytes_give_a_map_or_a_map_error(tmp_path, content, changes):
    assert_maps_or_refusals(tmp_path / "upload", lambda dice: dice.choice(changes)(content, dice))


def test_any_shapefile_gives_a_map_or_a_map_error(tmp_path):
    layer().to_file(tmp_path / "wards.shp")
    parts = {file.name: file.read_bytes() for file in sorted(tmp_path.iterdir())}

    def make(dice):
        name = dice.choice(list(parts))
        return packed(parts | {name: with_bytes_changed(parts[name], dice)})

    assert_maps_or_refusals(tmp_path / "upload.zip", make)


def test_any_geopackage_gives_a_map_or_a_map_error(tmp_path):
    layer().to_file(file := tmp_path / "wards.gpkg")
    content = file.read_bytes()
    # Most of a database is empty, and a change there shows nothing.
    filled = [at for at, byte in enumerate(content) if byte]

    def make(dice):
        changed = bytearray(content)
        for at in dice.sample(filled, 3):
            changed[at] = dice.randrange(256)
        return changed

    assert_maps_or_refusals(file, make)


def test_any_saved_map_is_refused_or_can_be_played():
    saved, refused = Map.from_frame(layer(name_en=list("wxyz"))).to_json().encode(), 0
    for seed in range(4 * TRIES):
        dice = random.Random(seed)
        text = dice.choice([with_bytes_changed, with_a_value_changed])(saved, dice).decode("latin-1")
        try:
            map = Map.from_json(text)
        except MapError:
            refused += 1
            continue
        read("Ashby", map), (GeoGrab if map.has_borders else Quiz)(map), map._repr_svg_()
    assert 0 < refused < 4 * TRIES
