from tests.app.kernel_page import KernelPage


def exploring(map, text):
    page = KernelPage("practice")
    page.do("explore", map)
    page.do("answer", text)
    return page


def test_a_features_card_has_its_kind_its_fact_and_its_countries():
    text = exploring("africa-physical", "River Nile").text
    assert all(words in text for words in ("River", "Khartoum and Cairo", "Uganda", "km long"))
    assert "neighbour" not in text


def test_a_name_that_another_capital_borrows_can_still_be_looked_up():
    assert exploring("asia-capitals", "jerusalem").paint.glow == "capital-isr"
