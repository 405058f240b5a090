import pytest

from geoplay.atlas.catalogue import catalogue
from geoplay.atlas.maps import Map, load_map
from geoplay.atlas.names import Ambiguous, Found, NotInPlay, Unknown, find, read, suggest, warm_up
from geoplay.atlas.places import Place

FEATURE_MAPS = [name for name, entry in catalogue().items() if not entry.has_borders]


def when_asked(text, map, code):
    reading = read(text, map)
    reading = reading.when_asked(code) if isinstance(reading, Ambiguous) else reading
    return reading.place.code if isinstance(reading, Found) else None


@pytest.mark.slow
def test_every_name_is_right_when_its_place_is_asked():
    for map in map_list():
        for place in map.places.values():
            assert find(place.name, map) == place or place.name == "Jerusalem", (map, place.name)
            for text in (place.the_name, place.name.upper(), *place.aliases):
                assert when_asked(text, map, place.code) == place.code, (map, text)


def map_list():
    return [load_map(name) for name in FEATURE_MAPS]


def test_a_river_may_have_the_word_before_it_or_after_it_or_not_at_all():
    for map in map_list():
        for place in (each for each in map.places.values() if each.kind == "river"):
            bare = place.name.removesuffix(" River")
            for text in (bare, f"the {bare}", f"River {bare}", f"the {bare} river", f"R. {bare}"):
                assert when_asked(text, map, place.code) == place.code, (map, text)


@pytest.mark.parametrize(
    ("map", "code", "texts"),
    [
        ("world-physical", "range-rocky", "Rockies|the Rocky Mountains|Rocky Mts.|rocky mountians|Rockys"),
        ("world-physical", "range-himalayas", "Himalaya Mountains|Himilayas|the Himalayan Mountains"),
        ("world-physical", "river-mississippi", "Missisipi|Misissippi Rivr|mississippiriver"),
        ("world-physical", "sea-mediterranean", "Mediteranean|the Med|Meditteranean see"),
        ("world-physical", "sea-pacific-ocean", "Pacific|pacific ocian|South Pacific"),
        ("africa-physical", "lake-victoria", "Victoria|Victoria Lake|Lake Victora|L. Victoria|lakevictoria"),
        ("africa-physical", "desert-sahara", "Sahara Desert|the sahara dessert|Sahra|Sarhara desert"),
        ("africa-physical", "river-nile", "Nile|River Nyle|Niel River"),
        ("africa-physical", "river-niger", "Niger"),
        ("africa-physical", "river-congo", "Congo|Zaire"),
        ("africa-physical", "lake-chad", "Chad"),
        ("africa-physical", "island-madagascar", "Madagascar|island of Madagascar"),
        ("africa-physical", "strait-gibraltar", "Gibraltar|Straits of Gibralter|straight of gibraltar"),
        ("asia-physical", "river-jordan", "Jordan"),
        ("asia-physical", "sea-japan", "Sea of Japan|Japan Sea"),
        ("asia-physical", "sea-persian-gulf", "Arabian Gulf|Persian Gulf"),
        ("north-america-physical", "river-colorado", "Colorado"),
        ("usa-physical", "sea-gulf-mexico", "Gulf of America|Golf of Mexico"),
        ("usa-physical", "lake-michigan", "Michigan"),
        ("usa-physical", "river-st-lawrence", "St Lawrence|Saint Lawrence River"),
        ("europe-capitals", "capital-lux", "Luxembourg|Luxembourg City|Luxemburg"),
        ("europe-capitals", "capital-ukr", "Kyiv|Kiev"),
        ("africa-capitals", "capital-syc", "Victoria"),
        ("africa-capitals", "capital-bfa", "Ouagadougou|Ougadougou"),
        ("world-capitals", "capital-usa", "Washington|Washington DC"),
        ("usa-capitals", "capital-mn", "St. Paul|saint paul"),
        ("usa-capitals", "capital-ut", "Salt Lake City|salt lake citty"),
        ("usa-capitals", "capital-sc", "Columbia"),
    ],
)
def test_the_ways_of_writing_one_name(map, code, texts):
    for text in texts.split("|"):
        assert getattr(find(text, map), "code", None) == code, text


@pytest.mark.parametrize(
    ("map", "text", "codes"),
    [
        ("asia-physical", "Arabian", ["desert-arabian", "peninsula-arabian", "sea-arabian"]),
        ("asia-physical", "Arabien", ["desert-arabian", "peninsula-arabian", "sea-arabian"]),
        ("asia-physical", "East Sea", ["sea-japan", "sea-south-china"]),
        ("usa-physical", "Colorado", ["plateau-colorado", "river-colorado"]),
        ("africa-physical", "Volta", ["lake-volta", "river-volta"]),
        ("world-seas", "Bering", ["sea-bering", "strait-bering"]),
    ],
)
def test_a_name_that_features_share_is_right_for_the_one_that_is_asked(map, text, codes):
    assert [when_asked(text, map, code) for code in codes] == codes
    assert isinstance(read(text, map).when_asked("river-ob"), Ambiguous)


@pytest.mark.parametrize(
    ("map", "text", "line"),
    [
        ("africa-physical", "Nigeria", "Nigeria is a country. Name a feature on this map."),
        ("asia-physical", "India", "India is a country. Name a feature on this map."),
        ("usa-physical", "Mexico", "Mexico is a country. Name a feature on this map."),
        ("usa-capitals", "Oklahoma", "Oklahoma is a US state. Name a capital on this map."),
        ("europe-capitals", "Frnace", "France is a country. Name a capital on this map."),
        ("usa-physical", "Red Sea", "The Red Sea isn’t on this map."),
        ("usa-physical", "Bering Strait", "The Bering Strait isn’t on this map."),
        ("africa-rivers", "Lake Volta", "Lake Volta isn’t on this map."),
        ("europe-capitals", "Lima", "Lima isn’t on this map."),
    ],
)
def test_what_is_not_on_the_map_gets_a_helpful_line(map, text, line):
    reading = read(text, map)
    assert isinstance(reading, NotInPlay)
    assert reading.line == line


@pytest.mark.parametrize("text", ["", "river", "the lake", "mountains", "of the", "Lake Nile", "x" * 500])
def test_a_kind_alone_or_the_wrong_kind_names_nothing(text):
    assert read(text, "africa-physical") == Unknown()


def test_features_leave_the_names_of_countries_alone():
    assert [find(text).code for text in ("Niger", "Jordan", "Luxembourg")] == ["NER", "JOR", "LUX"]


def test_features_are_suggested_by_name_and_alias():
    assert suggest("vic", "africa-physical") == ("Lake Victoria",)
    assert suggest("rockie", "usa-physical") == ("Rocky Mountains",)


def test_a_teachers_own_features_are_read_alike():
    names = {"1": "Severn", "2": "Loch Ness", "3": "Mount Snowdon (Wales)", "4": "Irish Sea"}
    places = [Place(code, name, "point") for code, name in names.items()]
    own = Map("own", "Ours", "place", places, load_map("europe").drawing)
    texts = ("the Severn River", "Lock Ness", "Lake Ness", "Snowdon", "Mt Snowden")
    assert [find(text, own).code for text in texts] == ["1", "2", "2", "3", "3"]
    assert find("Irish River", own) is None


def test_warming_up_changes_no_reading():
    assert list(warm_up("oceania-physical"))
    assert find("Tasmainia", "oceania-physical").name == "Tasmania"
