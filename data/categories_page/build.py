"""`docs/categories.md`, written from the built categories. It needs no downloads and takes a second."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from data.tabular import rows
from geoplay.atlas.bingo_categories import BingoCategory, bingo_categories
from geoplay.atlas.places import place
from geoplay.atlas.shipped import read_json
from geoplay.atlas.top_ten_categories import TopTenCategory, top_ten_categories

PAGE = Path(__file__).parents[2] / "docs" / "categories.md"
_INTRODUCTION = Path(__file__).with_name("introduction.md")
_RUNNERS_UP = 2


def build() -> None:
    PAGE.write_bytes(page().encode())


def page() -> str:
    introduction = _INTRODUCTION.read_text(encoding="utf-8").strip()
    return "\n\n".join([introduction, *_contents(), *_bingo(), *_top_ten(), *_left_out(), *_doubts()]) + "\n"


def _contents() -> Iterator[str]:
    groups: dict[str, Iterable[BingoCategory | TopTenCategory]] = {"Bingo": bingo_categories().values()}
    groups |= {f"Top 10: {title}": categories for title, categories in _by_map().items()}
    yield "## Contents"
    yield "\n".join(
        f"- **{title}:** " + " · ".join(f"[{one.name}](#{_anchor(one)})" for one in categories)
        for title, categories in groups.items()
    )


def _bingo() -> Iterator[str]:
    yield "## Bingo"
    for category in bingo_categories().values():
        yield from _heading(category)
        yield category.meaning
        names = [place(code).name for code in _by_name(category.members)]
        yield f"**Fits ({len(names)}):** {', '.join(names)}."
        if category.arguable:
            cases = [(place(code).name, category.reasons[code]) for code in _by_name(category.arguable)]
            yield _table(("Arguable, and accepted", "Why"), cases)
        yield _credit(category.source, category.checked_against)


def _top_ten() -> Iterator[str]:
    for title, categories in _by_map().items():
        yield f"## Top 10: {title}"
        for category in categories:
            yield from _heading(category)
            yield category.rule
            yield from _answers(category)
            yield _credit(f"{category.source}, {category.year}", category.checked_against)


def _answers(category: TopTenCategory) -> Iterator[str]:
    answers = [(place(code).name, category.figures[code]) for code in category.answers]
    if not category.ranked:
        yield _table(("Answer", "Figure"), answers)
        return
    ranks = [str(category.ranks[code]) for code in category.answers]
    yield _table(
        ("Rank", "Answer", "Figure"), [(r, *answer) for r, answer in zip(ranks, answers, strict=True)]
    )
    behind = [code for code in category.ranks if code not in category.answers][:_RUNNERS_UP]
    yield "Next: " + "; ".join(f"{place(code).name}, {category.figures[code]}" for code in behind) + "."


def _left_out() -> Iterator[str]:
    yield "## Left out of Top 10"
    left_out = read_json("top-ten.json")["left_out"]
    yield _table(("Category", "Why"), [(row["name"], row["reason"]) for row in left_out])


def _doubts() -> Iterator[str]:
    figures = {"area_km2": "Area", "population": "Population", "highest_point": "Highest point"}
    yield "## Figures in doubt"
    yield "Each reason is about the World Factbook's figure. Areas are in km²."
    doubts = [
        (place(row["code"]).name, figures[row["field"]], row["reason"])
        for row in rows("places/doubts")
        if row["field"] in figures
    ]
    yield _table(("Country", "Figure", "Why"), sorted(doubts))


def _by_map() -> dict[str, list[TopTenCategory]]:
    categories = top_ten_categories().values()
    return {row["title"]: [one for one in categories if one.map == row["name"]] for row in rows("maps/maps")}


def _heading(category: BingoCategory | TopTenCategory) -> Iterator[str]:
    yield f'<a id="{_anchor(category)}"></a>'
    yield f"### {category.name} (`{category.id}`)"


def _anchor(category: BingoCategory | TopTenCategory) -> str:
    return f"{'bingo' if isinstance(category, BingoCategory) else 'top-ten'}-{category.id}"


def _credit(source: str, checked_against: str) -> str:
    return f"Source: {source.removesuffix('.')}. Checked against: {checked_against.removesuffix('.')}."


def _by_name(codes: Iterable[str]) -> list[str]:
    return sorted(codes, key=lambda code: place(code).name)


def _table(headings: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (headings, ["---"] * len(headings), *lines))
