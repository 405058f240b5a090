"""A row of the tables made into a category, or refused."""

from data.line_ids import continent_in, note_id
from data.tabular import Disagreement, rows
from data.top_ten import groups, measures
from data.top_ten.ranking import TEN, Ranking, Unsettled, names, require_same
from geoplay.atlas.lines import line
from geoplay.atlas.place_phrases import capital_of
from geoplay.atlas.places import all_countries, all_states, place
from geoplay.atlas.top_ten_categories import TopTenCategory
from geoplay.atlas.top_ten_wording import rule

Row = dict[str, str]


def ranked(row: Row) -> TopTenCategory:
    measure, credit = measures.named(row["measure"]), _credit(row["measure"])
    running = _in_the_running(row)
    ranking = Ranking({code: measure.values[code] for code in running}, row["order"] == "most")
    ranking.require_gap(credit["gap"])
    for source, values in measure.second_sources.items():
        ranking.require_agreement(source, values)
    if unchecked := [code for code in ranking.order[TEN - 1 : TEN + 1] if not measure.is_checked(code)]:
        raise Disagreement(f"{row['id']}: top_ten/other_figures.csv needs a figure for {names(unchecked)}.")
    sources = [credit["source"], _group_credit(row)["source"] if row["among"] else ""]
    return TopTenCategory(
        id=row["id"],
        name=_line("list", row, "name"),
        rule=_rule(row),
        map=row["map"],
        ranked=True,
        answers=tuple(ranking.order[:TEN]),
        figures={code: measure.figure(code) for code in ranking.order},
        ranks=ranking.ranks,
        source="; ".join(dict.fromkeys(filter(None, sources))),
        year=credit["year"],
        excused=_excused(row),
        checked_against=credit["checked_against"],
    )


def unranked(row: Row) -> TopTenCategory:
    answers, credit = sorted(_in_the_running(row), key=lambda code: place(code).name), _group_credit(row)
    if len(answers) != TEN:
        raise Unsettled(f"The rule gives {len(answers)} answers.")
    check = "a model-labelled list of the ten"
    require_same(answers, check, row["expected"].split())
    return TopTenCategory(
        id=row["id"],
        name=_line("list", row, "name"),
        rule=_rule(row),
        map=row["map"],
        ranked=False,
        answers=tuple(answers),
        figures={code: _caption(row, code) for code in answers},
        ranks={},
        source=credit["source"],
        year=credit["year"],
        excused=_excused(row),
        checked_against="; ".join(filter(None, [credit["checked_against"], check])),
    )


def _in_the_running(row: Row) -> list[str]:
    codes = _on_map(row)
    if not row["among"]:
        return codes
    group = groups.named(row["among"])
    members = [code for code in codes if code in group.members]
    for source, theirs in group.second_sources.items():
        require_same(members, source, [code for code in codes if code in theirs])
    return members


def _on_map(row: Row) -> list[str]:
    name = row["map"]
    if name == "usa":
        return list(all_states())
    if name == "world":
        return list(all_countries())
    without = _continents(row)[name]["without"].split()
    return [code for code, one in all_countries().items() if name in one.continents and code not in without]


def _continent(row: Row) -> Row | None:
    """The ruling on where the continent ends, if the category depends on it."""
    # These say for themselves who is in the running, wherever the edge of the continent lies.
    self_contained = row["among"].startswith(("member:", "joined:", "borders:", "river:"))
    return None if self_contained else _continents(row).get(row["map"])


def _rule(row: Row) -> str:
    continent = _continent(row)
    return rule(_line("list-rule", row, "rule"), *([line(note_id(continent))] if continent else []))


def _line(kind: str, row: Row, column: str) -> str:
    return line(f"{kind}/{row['id']}", *continent_in(row, column))


def _excused(row: Row) -> tuple[str, ...]:
    continent = _continent(row)
    return tuple(continent["excused"].split()) if continent else ()


def _caption(row: Row, code: str) -> str:
    if row["among"].startswith("capital:"):
        return capital_of(code)
    return measures.named("state-area" if row["map"] == "usa" else "area").figure(code)


def _continents(category: Row) -> dict[str, Row]:
    """A ruling made for this one category replaces its continent's usual one."""
    rulings = rows("top_ten/continents")
    return {row["map"]: row for key in ("", category["id"]) for row in rulings if row["only_for"] == key}


def _credit(key: str) -> Row:
    return next(row for row in rows("top_ten/sources") if row["key"] == key)


def _group_credit(row: Row) -> Row:
    return _credit(row["among"].partition(":")[0])
