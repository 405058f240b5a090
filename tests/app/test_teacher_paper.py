import pytest

from tests.app.kernel_page import KernelPage


@pytest.mark.parametrize(
    ("form", "has_bank", "has_names"),
    [
        ({"style": "numbered"}, False, False),
        ({"style": "blank", "bank": "on"}, True, False),
        ({"style": "labelled", "bank": "on"}, False, True),
    ],
)
def test_the_print_page_makes_the_style_that_is_chosen(form, has_bank, has_names):
    page = KernelPage("teacher-paper")
    page.do("sheet", map="south-america", **form)
    sheet = page.downloads[0]["text"]
    assert ('<ul class="bank"' in sheet, '<text class="name"' in sheet) == (has_bank, has_names)
