import pytest

from data.sources import factbook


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
