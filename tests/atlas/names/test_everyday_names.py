"""On a teacher's map, a place's everyday name counts wherever it is clear."""

import pytest

from geoplay import Map
from geoplay.atlas.names import Ambiguous, NotInPlay, find, read, suggest
from geoplay.atlas.names.spacing import respaced
from tests.atlas.names.test_own_maps import own_map

ITALY = ["Firenze", "Roma", "Genova", "Bolzano/Bozen", "Siena"]


def found(text, names):
    place = find(text, own_map(names))
    return place and place.name


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Bristol", "Bristol, City of"),
        ("Bristl", "Bristol, City of"),
        ("Glasgow", "Glasgow City"),
        ("Edinburgh", "City of Edinburgh"),
        ("Durham", "County Durham"),
        ("Orkney", "Orkney Islands"),
        ("Camden", "London Borough of Camden"),
        ("Bozen", "Bolzano/Bozen"),
        ("Alicante", "Alacant - Alicante"),
        ("Halle", "Halle (Saale), Stadt"),
        ("Stoke", "Stoke-on-Trent"),
        ("Frankfurt", "Frankfurt am Main"),
        ("Hove", "Brighton and Hove"),
        ("Newry", "Newry, Mourne and Down"),
        ("Forli", "Forlì-Cesena"),
        ("Reggio Emilia", "Reggio nell'Emilia"),
        ("Delhi", "NCTofDelhi"),
        ("Dundee", "DundeeCity"),
        ("Andaman & Nicobar Islands", "AndamanandNicobar"),
        ("Centro", "01 Centro"),
        ("Wick", "<b>Wick</b>&nbsp;"),
        ("Jeju", "Jeju-do"),
        ("Лианозово", "район Лианозово"),
        ("四川", "四川省"),
        ("新疆", "新疆维吾尔自治区"),
        ("内蒙古", "内蒙古自治区"),
        ("京都", "京都府"),
        ("서울", "서울특별시"),
        ("Mokpo", "목포시 (Mokpo)"),
        ("Rabat", "Rabat الرباط"),
        ("County Cork", "Cork"),
        ("四川省", "四川"),
    ],
)
def test_an_everyday_name_counts_ahead_of_any_namesake_elsewhere(text, name):
    assert found(text, [name, "Ashby", "Dunmore"]) == name


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Virginia", "West Virginia"),
        ("Mexico", "New Mexico"),
        ("Guinea", "Guinea-Bissau"),
        ("Mid", "Mid and East Antrim"),
        ("City", "Glasgow City"),
        ("Vale", "Vale of Glamorgan"),
        ("Powys", "Newtown (Powys)"),
        ("Kansas City", "Kansas"),
        ("Wick Borough", "Wick City"),
        ("省", "四川省"),
    ],
)
def test_a_word_of_a_name_is_not_the_name(text, name):
    assert found(text, [name, "Ashby", "Dunmore"]) is None


def test_a_whole_name_wins_over_a_short_one():
    assert found("York", ["York", "York County", "New York"]) == "York"
    assert found("Taipei", ["Taipei City", "New Taipei City"]) == "Taipei City"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Newcastle", ["Newcastle upon Tyne", "Newcastle-under-Lyme"]),
        ("Chiayi", ["Chiayi City", "Chiayi County"]),
        ("Norfolk", ["North Norfolk", "South Norfolk"]),
    ],
)
def test_a_short_name_of_two_places_asks_which(text, names):
    reading = read(text, own_map([*names, "Ashby"]))
    assert isinstance(reading, Ambiguous)
    assert sorted(place.name for place in reading.places) == names


def test_a_word_that_many_names_share_may_be_left_out():
    assert found("Wick", ["Hundred Wick", "Hundred Holme", "Hundred Ashby"]) == "Hundred Wick"
    names = ["Himachal Pradesh", "Madhya Pradesh", "Uttar Pradesh", "Goa", "Assam", "Bihar", "Kerala"]
    assert found("Himachal", names) == "Himachal Pradesh"


@pytest.mark.parametrize(
    ("text", "name", "names"),
    [
        ("Florence", "Firenze", ITALY),
        ("South Tyrol", "Bolzano/Bozen", ITALY),
        ("Liguria", None, ITALY),
        ("Sichuan", "四川省", ["四川省", "云南省"]),
        ("Hull", "Kingston upon Hull, City of", ["Kingston upon Hull, City of", "York"]),
        ("Moscow", "Москва", ["Москва", "Московская область", "Татарстан"]),
        ("Sachsen", None, ["Sachsen-Anhalt", "Thüringen", "Hessen"]),
        ("Rome", None, ["Roma", "Ashby", "Dunmore", "Wick"]),
    ],
)
def test_a_map_of_a_country_s_regions_borrows_their_other_names(text, name, names):
    assert found(text, names) == name


def test_a_borrowed_name_is_suggested_as_the_map_spells_it():
    assert suggest("flor", own_map(ITALY)) == ("Firenze",)


def test_a_saved_map_needs_no_aliases_for_any_of_this():
    text = own_map(["Glasgow City", "Fife"]).to_json()
    assert "aliases" not in text
    assert find("Glasgow", Map.from_json(text)).name == "Glasgow City"


@pytest.mark.parametrize(
    ("text", "spaced"),
    [
        ("UttarPradesh", "Uttar Pradesh"),
        ("JammuandKashmir", "Jammu and Kashmir"),
        ("Bristol,Cityof", "Bristol, City of"),
        ("NewcastleuponTyne", "Newcastle upon Tyne"),
        ("McLean", "McLean"),
        ("RiodeJaneiro", "RiodeJaneiro"),
        ("HighlandPark", "HighlandPark"),
    ],
)
def test_spaces_are_put_back_only_where_they_are_sure(text, spaced):
    assert respaced(text) == spaced


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Shetland", "Shetland is part of Scotland"),
        ("Orkney", "Orkney is part of Scotland"),
        ("Madura", "an island"),
        ("Charcot", "Charcot Island"),
        ("Kent", "a region in the United Kingdom"),
    ],
)
def test_a_known_region_or_island_does_not_get_another_place_s_line(text, words):
    reading = read(text)
    assert isinstance(reading, NotInPlay) and words in reading.line
