"""Every link and picture in the docs leads somewhere, as GitHub would follow it."""

import re
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), ROOT / "data" / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
PICTURES = sorted(ROOT.glob("docs/pictures/*.webp"))


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text("utf-8"), flags=re.S | re.M)


def links(page):
    found = re.findall(r'(?:\]\(|\b(?:src|href)=")([^)"\s]+)', re.sub(r"`[^`\n]*`", "", prose(page)))
    return [link for link in found if not re.match(r"[a-z]+:", link)]


def anchors(page):
    text = prose(page)
    headings = (re.sub(r"\]\([^)]*\)", "", heading) for heading in re.findall(r"^#+ (.+)", text, re.M))
    slugs = Counter(re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings)
    repeats = {f"{slug}-{n}" for slug, times in slugs.items() for n in range(1, times)}
    return {*slugs, *repeats, *re.findall(r'<a id="([^"]+)"', text)}


def target(page, link):
    return (page.parent / (link.partition("#")[0] or page.name)).resolve()


def broken_links(page):
    def leads_somewhere(link):
        file, anchor = target(page, link), link.partition("#")[2]
        return file.exists() and (not anchor or anchor in anchors(file))

    return [link for link in links(page) if not leads_somewhere(link)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_files_and_their_headings(page):
    assert broken_links(page) == []


def test_a_missing_file_picture_or_heading_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A week's `places`\n```\n# Comment\n```\n[a](#a-weeks-places) [b](page.md#comment) [c](gone.md)\n"
        '![d](gone.webp) <img src="lost.webp"> [e](https://example.org/)'
    )
    assert broken_links(page) == ["page.md#comment", "gone.md", "gone.webp", "lost.webp"]


def test_the_readme_leads_to_every_page():
    readme = ROOT / "README.md"
    listed = {target(readme, link) for link in links(readme)}
    assert [page for page in ROOT.glob("docs/**/*.md") if page.resolve() not in listed] == []


def test_every_picture_is_shown_and_together_they_are_small():
    shown = {target(page, link) for page in PAGES for link in links(page)}
    assert [picture for picture in PICTURES if picture.resolve() not in shown] == []
    assert 0 < sum(picture.stat().st_size for picture in PICTURES) < 1_000_000
