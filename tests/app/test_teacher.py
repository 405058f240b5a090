import io
import json
import re
import zipfile

import geopandas
import pytest

from geoplay import Drill, Map
from geoplay.app.pages import page_names
from geoplay.school.visitor import Visitor
from geoplay.store import Store
from tests.app.kernel_page import KernelPage

PUPIL = Visitor(source="pupil", teacher=False, teacher_code="K7QM-2XWD")
TEACHER_PAGES = [mode for mode in page_names() if mode.startswith("teacher")]
NASTY = "<img src=x>"


def squares(**columns):
    features = [
        {
            "type": "Feature",
            "properties": {column: values[at] for column, values in columns.items()},
            "geometry": {
                "type": "Polygon",
                "coordinates": [[[at, 0], [at + 1, 0], [at + 1, 1], [at, 1], [at, 0]]],
            },
        }
        for at in range(3)
    ]
    return json.dumps({"type": "FeatureCollection", "features": features}).encode()


def set_a_game(page, mode, **form):
    page.do("go", "teacher")
    page.do("mode", mode)
    page.do("set", **form)
    return re.search(r"\w{3}-\w{3}-\w{3}", page.text)[0]


@pytest.mark.parametrize("mode", TEACHER_PAGES)
def test_only_the_teachers_code_opens_a_teachers_page(mode):
    page = KernelPage(visitor=PUPIL, address=f"mode={mode}&teacher=guess")
    for act in ("csv", "set", "drill", "sheet"):
        page.do(act)
    page.do("unlock", code="")
    page.do("unlock", code="K7QM-2XWE")
    assert ("That isn’t the teacher’s code" in page.text, "Set a game" in page.text, page.downloads) == (
        True,
        False,
        [],
    )
    page.do("unlock", code="k7qm 2xwd")
    assert "Set a game" in page.text
    page.do("lock")
    page.do("go", mode)
    assert "Set a game" not in page.text


def test_with_no_teachers_code_nothing_opens_them():
    page = KernelPage("teacher", visitor=Visitor(teacher=False))
    page.do("unlock", code="")
    assert "teachers’ accounts only" in page.text


def test_a_game_is_set_played_reported_and_drilled_without_code():
    teacher = KernelPage()
    code = set_a_game(teacher, "top-ten", subject="largest-countries")
    pupil = KernelPage(store=teacher.store)
    pupil.do("go", "join")
    pupil.do("join", code=code, nickname="")
    assert "Type a nickname" in pupil.text
    pupil.do("join", code=code, nickname=NASTY)
    pupil.type("Russia", "Peru")
    pupil.give_up()
    teacher.do("go", "teacher-results")
    assert (
        f"1 of 1 finished Pupil Finished Score Right Missed Wrong guesses Date {NASTY} Yes 1 1 9 1"
        in teacher.text
    )
    assert NASTY not in teacher.html
    assert (teacher.paint.tones["CAN"], "PER" in teacher.paint.tones) == ("heat-2", False)
    assert '<span class="gp-heat" data-heat="2">Canada (1)' in teacher.html
    assert "Wrong guesses, and by how many pupils Peru (1)" in teacher.text
    teacher.do("csv")
    assert f"{NASTY},{code},top-ten,True,1" in teacher.downloads[0]["text"]
    missed = set(teacher.paint.tones)
    teacher.do("drill")
    pupil.do("go", "join")
    pupil.do("join", code=re.search(r"\w{3}-\w{3}-\w{3}", teacher.text)[0], nickname="Ana")
    assert {question.code for question in pupil.game.deal.questions} == missed


def test_a_pupil_has_one_go_and_play_again_is_no_part_of_it():
    page = KernelPage()
    code = set_a_game(page, "bingo", clock="off")
    for _ in range(2):
        page.do("go", "join")
        page.do("join", code=code, nickname="Ana")
        while not page.game.over:
            page.game.skip()
    page.do("again")
    assert (page.game.over, page.app.screen.setup.pace) == (False, None)
    assert len(page.store.tagged(f"class/{code}")) == 1


def test_result_files_are_added_on_the_dashboard_once_each():
    teacher = KernelPage()
    code = set_a_game(teacher, "top-ten", subject="largest-countries")
    away = KernelPage("join", store=Store("sqlite://"))
    away.do("join", code=code, nickname="Ana")
    away.give_up()
    away.do("hand_in")
    teacher.do("go", "teacher-results")
    for _ in range(2):
        teacher.upload("hand_in", {"a.json": away.downloads[0]["text"].encode(), "cat.png": b"\x89PNG"})
    assert "cat.png was left out" in teacher.text
    assert "1 of 1 finished" in teacher.text


@pytest.mark.slow
def test_an_uploaded_map_is_played_resumed_and_printed_with_its_names_as_text():
    page = KernelPage("teacher-shelf")
    page.upload("map", {"../../town.geojson": squares(name=[NASTY, "Riverside", "Harbour"])}, title="<b>Town")
    assert "“<b>Town”, with 3 places, is ready" in page.text
    assert any("<progress" in message for message in page.sent)
    (item,) = page.app.session.library.items()
    page.do("go", "geograb")
    assert "<b>Town" in page.text
    page.do("start", map=item.id)
    page.type(NASTY)
    page.app.session.library.unlist(item.id)
    again = page.reloaded()
    assert f"Red takes {NASTY}" in again.text
    again.do("go", "teacher-paper")
    again.do("sheet", map=item.id)
    assert "Riverside" in again.downloads[0]["text"]
    assert not any(NASTY in html for html in (page.html, again.html, again.downloads[0]["text"]))


@pytest.mark.slow
def test_when_the_column_of_names_is_in_doubt_the_teacher_picks_it():
    page = KernelPage("teacher-shelf")
    page.upload("map", {"town.geojson": squares(one=["Ash", "Birch", "Cedar"], two=["Oak", "Pine", "Yew"])})
    assert "Use one Use two" in page.text
    page.do("column", 1)
    library = page.app.session.library
    assert {place.name for place in library.map(library.items()[0].id).places.values()} == {
        "Oak",
        "Pine",
        "Yew",
    }


def test_this_weeks_places_and_own_lists_are_offered_in_their_games():
    page = KernelPage("teacher-shelf")
    page.do("narrow", map="africa", places="Kenya, Ugandaa\nTanzania", title="Week 3")
    names = ["Peru", "Chad", "Mali", "Iran", "Iraq", "Cuba", "Fiji", "Laos", "Oman", "Togo"]
    page.upload("top_ten", {"four.csv": "\n".join(names).encode()}, title="Four letters")
    page.upload("bingo", {"b.csv": "\n".join(["We studied it", *names]).encode()}, title="Our term")
    ids = {item.kind: item.id for item in page.app.session.library.items()}
    page.do("go", "practice")
    page.do("explore", ids["map"])
    assert page.paint.map.codes == ("KEN", "TZA", "UGA")
    page.do("go", "top-ten")
    assert "Four letters" in page.text
    page.do("start", ids["top-ten"])
    page.type("Fiji")
    assert "FJI" in page.reloaded().game.boxes
    page.do("go", "bingo")
    page.do("start", squares=ids["bingo"])
    page.do("close")
    while not page.game.over:
        page.do("skip")
    page.do("again")
    assert "We studied it" in page.text


@pytest.mark.parametrize(
    ("act", "content", "message"),
    [
        ("map", b"hello", "GeoJSON"),
        ("top_ten", b"Peru\nBlorpland", "Blorpland"),
        ("map", b"0" * 50_000_001, "limit is 50 MB"),
    ],
    ids=["no map", "unknown name", "too large"],
)
def test_a_bad_file_is_explained(act, content, message):
    page = KernelPage("teacher-shelf")
    page.upload(act, {"file.csv": content})
    assert message in page.app.screen.problem
    assert page.app.session.library.items() == []


@pytest.mark.slow
def test_of_several_layers_the_teacher_picks_one_and_then_its_column():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr("wards.geojson", squares(one=["Ash", "Birch", "Cedar"], two=["Oak", "Pine", "Yew"]))
        files.writestr("parks.geojson", squares(name=["North Park", "Mid Park", "South Park"]))
    page = KernelPage("teacher-shelf")
    page.upload("map", {"town.zip": archive.getvalue()}, title="Town")
    page.do("column", re.findall(r"Use (\w+)", page.text).index("wards"))
    page.do("column", 0)
    assert "“Town”, with 3 places, is ready" in page.text


def test_a_namesakes_bare_name_is_right_in_a_drill():
    rows = json.loads(squares(name=["Newtown", "Wick", "Newtown"]))
    map = Map.from_frame(geopandas.GeoDataFrame.from_features(rows, crs=4326))
    code = next(code for code, place in map.places.items() if place.name.startswith("Newtown"))
    drill = Drill(map, [("name", code)])
    drill.answer("Newtown")
    assert drill.score("player") == 1


def test_this_weeks_places_are_read_as_people_list_them_and_named_for_the_day():
    page = KernelPage("teacher-shelf")
    places = "Trinidad and Tobago, Cuba, Haiti and Jamaica"
    page.say({"act": "narrow", "today": "2027-03-08", "form": {"map": "north-america", "places": places}})
    assert "“North America, 8 March”, with 4 countries" in page.text
    page.do("narrow", map="africa", places="Kenya, France")
    assert "France is not on the map of Africa." in page.text
    page.do("narrow", map="africa", places="Kenya")
    assert "at least two places" in page.text


def test_the_code_stays_on_the_board_through_a_reload_and_comes_back_from_the_results():
    page = KernelPage()
    code = set_a_game(page, "geograb", subject="asia", option="easy")
    assert f"Asia, against the easy computer Press Join with a code , and type {code}" in page.reloaded().text
    assert "Teacher’s code" in KernelPage(store=page.store, address=page.address, visitor=PUPIL).text
    page.do("go", "teacher-results")
    assert f"GeoGrab: Asia, against the easy computer ({code})" in page.text
    page.do("code")
    assert f"and type {code}" in page.text


def test_a_title_taken_from_a_files_name_keeps_its_punctuation():
    page = KernelPage("teacher-shelf")
    names = b"Ghana\nKenya\nEgypt\nMali\nChad\nTogo\nBenin\nLibya\nGabon\nAngola"
    page.upload("top_ten", {"This term’s ten, east & west.csv": names})
    assert "“This term’s ten, east & west” is ready" in page.text
