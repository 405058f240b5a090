import csv
from dataclasses import replace
from pathlib import Path

from geoplay import MAP_NAMES, TopTen, top_ten_categories
from geoplay.atlas.places import place
from geoplay.modes.top_ten.play import to_share
from tests.app.kernel_page import KernelPage


def started(category="largest-countries"):
    page = KernelPage("top-ten")
    page.do("start", category)
    return page


def test_the_picker_offers_every_category():
    page = KernelPage("top-ten")
    offered = ""
    for name in MAP_NAMES:
        page.do("group", name)
        offered += page.text
    assert all(category.name in offered for category in top_ten_categories().values())
    page.do("surprise")
    assert page.game.category.name in page.text


def test_unfound_answers_stay_in_the_kernel():
    page = started()
    page.type("Russia", "Peru")
    page.do("study", 1)
    assert not any("Canada" in message for message in page.sent)
    assert (page.paint.tones, page.paint.glow) == ({"RUS": "right", "PER": "wrong"}, None)


def test_suggestions_come_from_all_countries_whatever_the_map():
    page = started(next(id for id, category in top_ten_categories().items() if category.map == "oceania"))
    assert "Austria" in page.app.screen.suggestions("Aus")


def test_rule_5_a_win_after_a_slip_has_its_own_kind_words():
    perfect, won = started(), started()
    won.type("Peru")
    for page in (perfect, won):
        page.type(*(place(code).name for code in page.game.category.answers))
    assert "Perfect 10!" in perfect.text
    assert "All ten!" in won.text
    assert "Perfect" not in won.text


def test_rule_6_a_wrong_guess_hears_its_rank_and_the_end_shows_figures_source_and_year():
    page = started()
    category = page.game.category
    page.type("DR Congo")
    assert f"is number 11 ({category.figures['COD']})" in page.text
    page.do("give_up")
    assert all(f"{place(code).name} {category.figures[code]}" in page.text for code in category.answers)
    assert f"{category.source}, {category.year}" in page.text
    assert {page.paint.tones[code] for code in category.answers} == {"missed"}


def test_the_daily_result_names_neither_category_nor_answers():
    page = KernelPage("top-ten")
    page.say({"act": "daily", "today": "2031-01-02"})
    page.type(place(page.game.category.answers[1]).name)
    page.do("give_up")
    result = to_share(page.game.view(), page.app.screen.setup)
    assert result == ["geoplay Top 10 2031-01-02", "⬜🟩" + "⬜" * 8, "1/10 · ❤️❤️❤️"]


def test_names_typed_faster_than_the_replies_all_count():
    page = started()
    step = page.step
    for name in ("Russia", "Canada", "Peru", "Peru"):
        page.do("answer", name, step=step)
    assert (page.game.boxes[:2], page.game.lives) == (["RUS", "CAN"], 2)


def test_a_list_about_names_gets_no_suggestions():
    with (Path(__file__).parents[3] / "data/top_ten/unranked.csv").open(encoding="utf-8") as table:
        about_names = {row["id"] for row in csv.DictReader(table) if row["among"].startswith("name:")}
    assert about_names == {id for id, category in top_ten_categories().items() if category.is_about_names}
    assert started("two-word-states").app.screen.suggestions("new") == ()
    assert "New Zealand" in started().app.screen.suggestions("new")


def test_a_player_is_told_each_source_and_not_how_it_was_taken_down():
    assert not any("model" in category.credit for category in top_ten_categories().values())
    assert "Source: Usual English names" in (text := started("two-word-states").text)
    assert "model-labelled" not in text


def test_a_tied_rank_is_called_joint():
    shipped = top_ten_categories()["largest-countries"]
    page = KernelPage(
        TopTen(replace(shipped, figures={}, ranks={**shipped.ranks, "USA": 2, "PER": 12, "TCD": 12}))
    )
    page.type("USA")
    assert "The United States is joint number 2." in page.text
    assert "2 United States joint" in page.text
    page.type("Peru")
    assert "Peru (joint 12)" in page.text
    page.type("Russia")
    assert "Russia is number 1." in page.text
