"""A script: a workbook on its standard input, and the visible sheets' cells on its standard output.

It imports nothing of geoplay's, so that it starts at once.
"""

import io
import marshal
import sys
from contextlib import suppress

Cells = list[list[str | float]]


def limit_memory(most_bytes: int) -> None:
    """Only Linux holds to this. Elsewhere the parent's watch is all there is."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))


def visible_sheets(data: bytes, cells: int, characters: int) -> list[tuple[str, int, Cells]]:
    """Each with its name and the number of its first row. Raises MemoryError past either limit."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = []
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            cells -= sheet.height * sheet.width
            if cells < 0:
                raise MemoryError
            rows = [
                [each if isinstance(each, float) else _plain(each) for each in row]
                for row in sheet.to_python()
            ]
            characters -= sum(len(each) for row in rows for each in row if isinstance(each, str))
            if characters < 0:
                raise MemoryError
            sheets.append((about.name, (sheet.start or (0, 0))[0] + 1, rows))
    return sheets


def _plain(value: object) -> str | float:
    return float(value) if type(value) is int else str(value)


def main() -> None:
    most_bytes, cells, characters = map(int, sys.argv[1:])
    limit_memory(most_bytes)
    try:
        answer = marshal.dumps(visible_sheets(sys.stdin.buffer.read(), cells, characters))
    except MemoryError:
        return
    except BaseException as error:  # A panic in calamine is no Exception.
        answer = marshal.dumps(f"{type(error).__name__}: {error}")
    sys.stdout.buffer.write(answer)


if __name__ == "__main__":
    main()
