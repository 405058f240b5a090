"""Top 10's categories, each held against a second source. One that fails is recorded as left out."""

from dataclasses import asdict

from data.tabular import rows, write_json
from data.top_ten.ranking import Unsettled
from geoplay.atlas.maps import MAP_NAMES


def build() -> None:
    # Imported here, so that the checks of `ranking` can be tested without the `data` extra.
    from data.top_ten import categories

    offered, left_out = [], []
    for table, make in (("top_ten_ranked", categories.ranked), ("top_ten_unranked", categories.unranked)):
        for row in rows(table):
            try:
                offered.append(make(row))
            except Unsettled as reason:
                print(f"  Leaving out {row['id']}: {reason}")
                left_out.append({"name": row["name"], "reason": str(reason)})
    offered.sort(key=lambda category: MAP_NAMES.index(category.map))
    built = {
        "categories": [asdict(category) for category in offered],
        "left_out": left_out + rows("top_ten_left_out"),
    }
    write_json("top-ten.json", built, readable=True)
