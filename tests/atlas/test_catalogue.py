import subprocess
import sys

import pytest

import geoplay
from geoplay.atlas.catalogue import catalogue
from geoplay.atlas.maps import MAP_NAMES, load_map, shipped_maps_with
from geoplay.atlas.places import place
from geoplay.learning.map_choice import map_for
from geoplay.pictures.svg import thumbnail
from geoplay.school.set_games import SetGame


def test_the_first_eight_maps_lead():
    assert geoplay.map_names()[:8] == MAP_NAMES


def test_each_entry_is_true_of_its_map():
    for name, entry in catalogue().items():
        map = load_map(name)
        assert (entry.count, entry.has_borders, map.shipped) == (len(map.codes), map.has_borders, True), name
        assert entry.continent in MAP_NAMES[:-1], name
        assert all(place(code).name == map.places[code].name for code in map.codes), name
        assert map in shipped_maps_with(map.codes[:1])
        assert thumbnail(name).startswith("<svg")


def test_a_misspelt_map_is_suggested():
    with pytest.raises(ValueError, match="Choose one of: germany"):
        load_map("germny")


def test_a_code_opens_only_its_own_map():
    script = (
        "from geoplay.atlas.places import place, places_on\n"
        "print(places_on.cache_info().currsize, place('DE-HE').name, places_on.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["0", "Hesse", "1"]


def test_every_map_has_a_code_of_its_own_that_works_on_another_computer():
    games = [SetGame("geograb", name, "easy", seed=1) for name in catalogue()]
    assert [SetGame.travelling(game.code) for game in games] == games


def test_progress_is_shown_on_the_country_whose_regions_were_played():
    assert map_for({"PL-12", "PL-14", "POL"}).name == "poland"
    assert map_for({"GE-TB"}).name == "georgia"
    assert map_for({"GA"}).name == "usa"
