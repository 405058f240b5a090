"""Numbers as they are shown."""

from geoplay.text import decimal, percent, speaking


def test_a_half_is_rounded_up_as_at_school():
    assert [percent(mark) for mark in (92.5, 0.5, 100 * 29 / 200, 92.49)] == ["93%", "1%", "15%", "92%"]
    assert [decimal(mark, 2) for mark in (0.125, 2.675, 1234)] == ["0.13", "2.68", "1,234"]


def test_each_language_has_its_own_marks():
    with speaking("de"):
        assert (decimal(1234.5), percent(85)) == ("1.234,5", "85\xa0%")
