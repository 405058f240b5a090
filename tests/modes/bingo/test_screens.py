from datetime import date

import pytest

from geoplay import Bingo
from geoplay.atlas.places import place
from geoplay.modes.bingo.play import to_share
from tests.app.kernel_page import KernelPage
from tests.modes.bingo.test_rules import misfit


def started():
    page = KernelPage(Bingo(1))
    page.do("close")
    page.do("shown")
    return page


def test_rule_4_the_board_is_read_first_and_the_first_country_comes_on_start():
    page = KernelPage(Bingo(1))
    page.clock.advance(60)
    page.do("place", 3)
    assert page.game.squares[3].meaning in page.text
    assert (page.game.events, page.paint.glow) == ([], None)
    assert f"Flag of {place(page.game.country).the_name}" not in page.html
    page.do("close")
    assert page.paint.glow == page.game.country


def test_a_countrys_time_starts_when_it_is_on_screen():
    page = started()
    page.do("skip")
    page.clock.advance(30)
    page.do("shown")
    page.clock.advance(7.9)
    assert len(page.game.events) == 1
    page.clock.advance(0.2)
    assert len(page.game.events) == 2


def test_a_click_meant_for_a_country_whose_time_ran_out_never_lands_on_the_next():
    page = started()
    pressed_at = page.step
    page.clock.advance(8.3)
    assert page.paint.glow is None
    page.do("place", 0)  # Begun after the page had heard that time was up.
    during_the_pause = page.step
    page.clock.advance(1)
    page.do("place", 0, step=pressed_at)  # Begun before, and slow to arrive.
    page.do("place", 0, step=during_the_pause)
    assert (len(page.game.events), page.paint.glow) == (1, page.game.country)


def test_rule_8_a_wrong_square_is_explained_without_stopping_the_game():
    page = started()
    code, index = page.game.country, misfit(page.game)
    page.do("place", index)
    assert page.game.squares[index].reasons[code] in page.text
    assert page.paint.glow == page.game.country


@pytest.mark.parametrize(
    ("clock", "skips", "note"), [("normal", 1, ""), ("slow", 0, "slow clock"), ("off", 0, "clock off")]
)
def test_rule_9_the_clock_can_be_slowed_or_turned_off_and_the_result_says_so(clock, skips, note):
    page = KernelPage("bingo")
    page.do("start", clock=clock)
    page.do("close")
    page.do("shown")
    page.clock.advance(15)
    assert len(page.game.events) == skips
    while not page.game.over:
        page.do("skip")
    assert to_share(page.game.view(), page.app.screen.setup)[-1].endswith(note or "❤️")
    assert (f"{note}." in page.text.partition("ran out.")[2][:30]) == bool(note)


def test_the_countries_to_come_never_reach_the_page():
    page = started()
    for _ in range(5):
        page.do("skip")
    meanings = " ".join(f"{square.name} {square.meaning}" for square in page.game.squares)
    hidden = [name for code in page.game.queue if (name := place(code).name) not in meanings]
    assert len(hidden) > 10
    assert not any(
        f">{name}<" in message or f'{name}\\"' in message for name in hidden for message in page.sent
    )


def test_rule_7_the_review_shows_a_way_to_win_and_what_each_country_fitted():
    page = started()
    while not page.game.over:
        page.do("skip")
    game = page.game
    page.do("way")
    assert all(
        f"Flag of {place(code).the_name}" in page.html.replace("&#39;", "'") for code in game.deal.winning_way
    )
    code = game.deal.winning_way[0]
    assert page.paint.tones[code] == "missed"
    page.do("study", game.deal.countries.index(code))
    assert (page.html.count("gp-fits"), page.paint.glow) == (len(game.fits(code)), code)
    page.do("place", 0)
    assert game.squares[0].reasons[code] in page.text


def test_the_daily_puzzle_follows_the_players_date_and_its_result_spoils_nothing():
    page = KernelPage("bingo")
    page.say({"act": "daily", "today": "2031-01-02"})
    game = page.game
    assert game.queue == Bingo.daily(date(2031, 1, 2)).queue
    while not game.over:
        game.skip()
    assert to_share(game.view(), page.app.screen.setup) == [
        "geoplay Bingo 2031-01-02",
        *["⬜" * 4] * 4,
        "0/16 · ❤️❤️❤️",
    ]


def test_the_way_to_win_shows_no_wrong_square_and_says_why_each_country_fits():
    page = started()
    game = page.game
    while not game.over:
        page.do("place", misfit(game))
    assert 'gp-wrong"' in page.html
    page.do("way")
    assert 'gp-wrong"' not in page.html
    assert "Not quite" not in page.text
    page.do("place", 5)
    assert game.squares[5].reasons[game.deal.winning_way[5]] in page.text
