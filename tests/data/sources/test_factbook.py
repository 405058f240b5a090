import hashlib

import pytest

from data import factbook, wording
from data.facts import standing
from data.sources import Pin, SourceError, check_hash
from geoplay.atlas.places import Place


def test_a_download_must_have_the_pinned_hash(tmp_path):
    archive = tmp_path / "flags.tgz"
    pin = Pin("flags", "npm", "1.0", hashlib.sha256(b"pinned").hexdigest())
    archive.write_bytes(b"pinned")
    check_hash(pin, archive)
    archive.write_bytes(b"changed")
    with pytest.raises(SourceError, match=r"flags\.tgz has the hash"):
        check_hash(pin, archive)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("1.267 million sq km", 1_267_000),
        ("643,801 sq km ; 551,500 sq km", 643_801),
        ("0 km (landlocked)", 0),
    ],
)
def test_numbers_in_the_factbook(text, number):
    assert factbook.first_number(text) == number


@pytest.mark.parametrize(
    ("text", "peak"),
    [
        ("K2 (Mt. Godwin-Austen) 8,611 m", ("K2", 8611)),
        ("Mont Blanc 4,810", ("Mont Blanc", 4810)),
        ("unnamed elevation 2.8 km southeast of Nepen Diaka 648 m", ("", 648)),
        ("Aoraki 3,724 m; note - the height was 3,764 m until 1991", ("Aoraki", 3724)),
    ],
)
def test_peaks_in_the_factbook(text, peak):
    assert factbook.peak(text) == peak


def test_numbers_read_as_a_child_would_say_them():
    amounts = [0.44, 9_930, 999_000, 68_512_806, 1_407_181_209]
    assert list(map(wording.roughly, amounts)) == ["0.44", "9,900", "1 million", "69 million", "1.4 billion"]
    assert list(map(wording.ordinal, [2, 11, 21, 112])) == ["second", "11th", "21st", "112th"]


def test_a_list_stays_clear_when_a_name_holds_an_and():
    assert wording.listed(["Spain", "Italy", "Peru"]) == "Spain, Italy and Peru"
    assert wording.listed(["Chad", "Trinidad and Tobago"]) == "Chad, and Trinidad and Tobago"


def test_places_too_close_to_call_share_their_ranks():
    people = {"a": 100, "b": 98, "c": 50}
    places = [Place(code, code, "country", population=count) for code, count in people.items()]
    assert [standing(place, places, "population") for place in places] == [(1, 2), (1, 2), (3, 3)]
