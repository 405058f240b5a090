"""A box that owns its widgets."""

from __future__ import annotations

from collections.abc import Iterator

import ipywidgets


class OwningBox(ipywidgets.Box):  # type: ignore[misc]
    """Closes all that it holds. ipywidgets keeps even a layout or a style alive until that is closed."""

    def close(self) -> None:
        parts = list(_parts(self))
        super().close()
        for part in parts:
            part.close()


def _parts(widget: ipywidgets.Widget) -> Iterator[ipywidgets.Widget]:
    for value in widget.trait_values(sync=True).values():
        for part in value if isinstance(value, tuple | list) else [value]:
            if isinstance(part, ipywidgets.Widget):
                yield part
                if not isinstance(part, OwningBox):  # That one knows which of its parts are a user's.
                    yield from _parts(part)
