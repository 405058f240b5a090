from itertools import islice

from geoplay.atlas.maps import Map
from geoplay.atlas.names import find, own, suggest, warm_up
from geoplay.atlas.places import Place


def tuscany(wards=0):
    names = ["Firenze", "Siena", "Pisa", "Lucca", *(f"Ward {number}" for number in range(wards))]
    return Map(
        "own", "Own", "place", [Place(f"p{at}", name, "region") for at, name in enumerate(names)], None
    )


def test_names_are_read_rightly_wherever_warming_is_left_off_and_when_it_goes_on():
    for done in range(len(list(warm_up(tuscany())))):
        map = tuscany()
        steps = warm_up(map)
        list(islice(steps, done))
        assert find("Florense", map).name == "Firenze"
        list(steps)
        assert suggest("flo", map) == ("Firenze",)


def test_a_warmed_map_is_not_indexed_again(monkeypatch):
    map = tuscany()
    list(warm_up(map))
    monkeypatch.delattr(own, "_indexed")
    assert find("Sienna", map).name == "Siena"


def test_a_larger_map_takes_more_steps():
    assert len(list(warm_up(tuscany(1000)))) > len(list(warm_up(tuscany()))) + 100
