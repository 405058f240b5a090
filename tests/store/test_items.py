import hashlib
from pathlib import Path

from geoplay import Map
from geoplay.engine.mode import Subject
from geoplay.importing.maps.saving import to_json
from geoplay.store import items
from tests.importing.maps.layers import layer

LOCATED = Map.from_json((Path(__file__).parents[1] / "samples" / "own-map-1-located.json").read_text())
AS_FIRST_SAVED = to_json(LOCATED, located=False)


def test_a_maps_id_is_the_same_whether_or_not_it_says_where_it_lies(store):
    digest = hashlib.sha256(f"{LOCATED.title}/{AS_FIRST_SAVED}".encode()).hexdigest()
    assert "panels" not in AS_FIRST_SAVED
    assert items.add_map(store, LOCATED, listed=True) == f"own-{digest[:16]}"


def test_a_map_that_is_made_again_tells_its_old_row_where_it_lies(store):
    id = items.add(store, Subject.MAP, LOCATED.title, AS_FIRST_SAVED, listed=True)
    old = items.map_of(store, id)
    assert items.add_map(store, LOCATED, listed=True) == items.add_map(store, old, listed=False) == id
    assert [item.id for item in items.listed_items(store)] == [id]
    assert items.map_of(store, id).place_at(10.2, 150.2) == LOCATED.place_at(10.2, 150.2) is not None


def test_a_maps_name_does_not_depend_on_its_panels():
    assert "Panel" not in repr(Map.from_frame(layer()).drawing)
