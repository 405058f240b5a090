"""The differences from second sources that `state_cards/differences.csv` explains."""

from data.tabular import rows


def unexplained(found: set[tuple[str, str, str]]) -> list[str]:
    """A complaint for each (code, check, value) without a row, and for each row that is not needed."""
    explained = {
        (row["code"], row["check"], value)
        for row in rows("state_cards/differences")
        for value in row["values"].split(";")
    }
    return [
        f"{code} {check}: {value} {verdict}"
        for differences, verdict in (
            (found - explained, "differs from the second source."),
            (explained - found, "needs no row in state_cards/differences.csv."),
        )
        for code, check, value in sorted(differences)
    ]
