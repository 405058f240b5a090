"""A DataFrame or a Series as a sheet."""

from itertools import chain
from typing import TYPE_CHECKING

from geoplay.importing.lists.messages import ListError
from geoplay.importing.lists.sheet import Sheet, sheet_of

if TYPE_CHECKING:
    from pandas import DataFrame


def as_table(frame: "DataFrame", unnamed: str | int) -> "DataFrame":
    """Without its shapes. `unnamed` heads a Series that has no name."""
    if not hasattr(frame, "notna"):
        raise ListError(f"Give a pandas DataFrame or Series, not a {type(frame).__name__}.")
    table = frame.to_frame(frame.name or unnamed) if frame.ndim == 1 else frame
    return table.loc[:, [str(kind) != "geometry" for kind in table.dtypes]]


def as_sheet(table: "DataFrame", *, headed: bool = True) -> Sheet:
    """An index that is not just numbers becomes a column. The rows under the headings count from 1."""
    if table.index.dtype.kind not in "iu":
        table = table.reset_index(allow_duplicates=True)
    cells = table.astype(object).where(table.notna(), None).itertuples(index=False, name=None)
    headings = [" ".join(map(str, each)) if isinstance(each, tuple) else str(each) for each in table.columns]
    return sheet_of("", chain([headings if headed else []], cells), first_row=0)
