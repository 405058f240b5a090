import math
import re
from html import unescape
from html.parser import HTMLParser
from itertools import combinations

import pytest
import shapely

import geoplay
from geoplay import load_map, worksheet
from geoplay.atlas.drawing import Drawing, Shape
from geoplay.pictures.paper_map import PaperMap

NASTY = '</svg><script>alert("x")</script>&'


class Document(HTMLParser):
    """Its tags, and the numbers on each of its maps."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.maps, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        if tag == "svg":
            self.maps.append([])

    def handle_data(self, data):
        self.text += data
        if data.isdigit() and self.tags[-1][0] == "text":
            at = self.tags[-1][1]
            self.maps[-1].append((int(data), float(at["x"]), float(at["y"]), float(at["font-size"])))


def squares(count, name="Place"):
    side = math.ceil(math.sqrt(count))
    step = 340 / side
    places, shapes = [], []
    for n in range(count):
        x, y = n % side * step - 170, n // side * step - 170
        ring = ((x, y), (x + step, y), (x + step, y + step), (x, y + step), (x, y))
        places.append(geoplay.Place(f"p{n}", f"{name} {n}", "region"))
        shapes.append(Shape(f"p{n}", ((ring,),), (x + step / 2, y + step / 2), step))
    return geoplay.Map("own", name, name, places, Drawing((-170, -170, 170, 170), tuple(shapes)))


@pytest.mark.slow
@pytest.mark.parametrize("name", geoplay.MAP_NAMES)
def test_every_place_has_one_legible_number_that_touches_no_other(name):
    sheet = geoplay.worksheet(name)
    assert sorted(sheet.key.values()) == sorted(
        place.name for place in geoplay.load_map(name).places.values()
    )
    maps = Document(sheet.html).maps
    assert sorted(label[0] for labels in maps for label in labels) == list(sheet.key)
    for labels in maps:
        assert min(size for *_, size in labels) >= 2.5
        for (n, x, y, size), (m, a, b, other) in combinations(labels, 2):
            reach = 0.28 * (size * len(str(n)) + other * len(str(m)))
            assert abs(x - a) > reach or abs(y - b) > 0.72 * max(size, other)


def test_a_number_is_in_its_place_or_led_to_it():
    europe = geoplay.load_map("europe")
    xmin, _, xmax, ymax = europe.drawing.bounds
    shapes = {shape.code: shape for shape in europe.drawing.shapes}
    labels = PaperMap(europe.drawing, europe.codes, 186).labels
    for label in labels:
        x, y = (each * (xmax - xmin) / 186 for each in label.dot or label.centre)
        land = [
            shapely.Polygon(outer, holes) for outer, *holes in shapes[europe.codes[label.number - 1]].polygons
        ]
        assert shapely.distance(land, shapely.Point(xmin + x, ymax - y)).min() < 0.1
    led = {europe.codes[label.number - 1] for label in labels if label.dot}
    assert "VAT" in led
    assert "FRA" not in led


def test_the_key_matches_the_numbers_on_the_map():
    sheet = geoplay.worksheet(squares(9))
    by_position = sorted(Document(sheet.html).maps[0], key=lambda label: (-label[2], label[1]))
    assert [sheet.key[label[0]] for label in by_position] == [f"Place {n}" for n in range(9)]


def test_the_order_gives_nothing_away_and_follows_the_seed():
    names = list(geoplay.worksheet("usa").key.values())
    assert sum(a == b for a, b in zip(names, sorted(names), strict=True)) < 5
    assert list(geoplay.worksheet("usa").key.values()) == names
    assert list(geoplay.worksheet("usa", seed=1).key.values()) != names


@pytest.mark.parametrize("numbered", [True, False])
def test_names_are_only_in_the_key_and_a_blank_map_has_its_numbers_there_too(numbered):
    pupils, key = geoplay.worksheet("south-america", numbered).html.split('class="sheet answers"')
    assert "Peru" not in pupils
    assert "Peru" in key
    assert ("<text" in pupils, "<text" in key) == (numbered, not numbered)


def test_a_teachers_names_are_text_and_nothing_is_fetched():
    sheet = geoplay.worksheet(squares(3, NASTY))
    page = Document(sheet.html)
    assert f"{NASTY} 2" in page.text
    assert not [tag for tag, at in page.tags if tag in ("script", "link") or {"src", "href"} & set(at)]
    ((tag, frame),) = Document(sheet._repr_html_()).tags
    assert (tag, frame["srcdoc"], frame["title"]) == ("iframe", sheet.html, NASTY)


def test_too_many_places_give_a_blank_map_that_says_so():
    assert len(geoplay.worksheet(squares(400)).key) == 400
    sheet = geoplay.worksheet(squares(3000))
    assert sheet.key == {}
    assert "3,000 places are too many" in sheet.notes[0]
    assert sheet.notes[0] in unescape(sheet.html)
    assert Document(sheet.html).maps == [[]]


def test_a_worksheet_is_saved_as_html(tmp_path):
    sheet = geoplay.worksheet(squares(3), title="Año 5")
    assert "<h1>Año 5</h1>" in sheet.save(tmp_path / "a.html").read_text(encoding="utf-8")
    with pytest.raises(ValueError, match="For a PDF"):
        sheet.save(tmp_path / "a.pdf")


@pytest.mark.parametrize("numbered", [True, False])
def test_a_word_bank_has_every_name_once_in_an_order_that_gives_nothing_away(numbered):
    sheet = worksheet("south-america", numbered, word_bank=True)
    for_pupils = sheet.html.partition('class="sheet answers"')[0]
    assert (
        re.findall("<li><bdi>(.*?)</bdi>", for_pupils) == sorted(sheet.key.values()) != [*sheet.key.values()]
    )
    assert sheet.key == worksheet("south-america", numbered).key


@pytest.mark.parametrize(
    "name", ["europe", "africa-capitals", "japan", pytest.param("world", marks=pytest.mark.slow)]
)
def test_a_study_sheet_names_every_place_on_the_map_or_in_its_key(name):
    sheet = worksheet(name, labelled=True)
    written = unescape("".join(re.findall('<text class="name".*?>(.*?)</text>', sheet.html))).replace(" ", "")
    unwritten = [
        place.name for place in load_map(name).places.values() if place.name not in sheet.key.values()
    ]
    assert len(written) == len("".join(unwritten).replace(" ", ""))
    assert all(each.replace(" ", "") in written for each in unwritten)
    assert bool(sheet.key) == (name == "world")
    assert 'class="lines"' not in sheet.html


def test_no_name_on_a_study_sheet_touches_another():
    africa = load_map("africa")
    names = [place.name for place in africa.places.values()]
    labels = PaperMap(africa.drawing, africa.codes, 186, names=names).labels
    assert all(label.name for label in labels)
    assert not any(one.clashes(other) for one, other in combinations(labels, 2))


def test_a_teachers_names_stay_text_in_a_word_bank_and_on_a_study_sheet():
    own = squares(4, name="<i>")
    assert "<i>" not in worksheet(own, word_bank=True).html + worksheet(own, labelled=True).html
    with pytest.raises(ValueError, match="no word bank"):
        worksheet(own, word_bank=True, labelled=True)
