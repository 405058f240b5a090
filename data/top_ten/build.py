"""Top 10's categories, each held against a second source. One that fails is recorded as left out."""

from data.tabular import rows, write_phrases
from data.top_ten import categories
from data.top_ten.ranking import Unsettled
from geoplay.atlas.maps import MAP_NAMES


def build() -> None:
    offered, left_out = [], []
    for table, make in (("top_ten/ranked", categories.ranked), ("top_ten/unranked", categories.unranked)):
        for row in rows(table):
            try:
                offered.append(make(row))
            except Unsettled as reason:
                print(f"  Leaving out {row['id']}: {reason}")
                left_out.append({"name": row["name"], "reason": str(reason)})
    offered.sort(key=lambda category: MAP_NAMES.index(category.map))
    built = {
        "categories": [vars(category) for category in offered],
        "about_spelling": [
            row["id"] for row in rows("top_ten/unranked") if row["among"].startswith(("name:", "capital:"))
        ],
        "left_out": left_out + rows("top_ten/left_out"),
    }
    write_phrases("top-ten.json", built)
