from data.places.facts import standing
from geoplay.atlas.places import Place


def test_places_too_close_to_call_share_their_ranks():
    people = {"a": 100, "b": 98, "c": 50}
    places = [Place(code, code, "country", population=count) for code, count in people.items()]
    assert [standing(place, places, "population") for place in places] == [(1, 2), (1, 2), (3, 3)]
