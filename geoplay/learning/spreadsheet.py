"""CSV and Excel files in which no text can become a formula."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Sequence
from datetime import date
from html import escape

# Wherever a spreadsheet might begin a cell: one set up for semicolons or tabs splits text there too.
_FORMULA_START = re.compile(r"""(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")

_NOT_IN_A_NAME = re.compile(r"[\[\]:*?/\\]")
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
#: Excel reads "_x0041_" as "A", unless its first underscore is spelt that way too.
_ESCAPE_LIKE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")

_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN, _LINKS = f"{_SCHEMAS}/spreadsheetml/2006/main", f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
EXCEL_TYPE = f"{_TYPE}.sheet"
#: The numbers of the styles below. Text is marked as quoted, so that it stays text when its cell is edited.
_TEXT, _HEADING, _DATE = 1, 2, 3
_STYLES = (
    f'<styleSheet xmlns="{_MAIN}"><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>'
    '<font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill>'
    '<patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>'
    '<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="4">'
    '<xf xfId="0"/><xf xfId="0" quotePrefix="1"/><xf xfId="0" fontId="1" applyFont="1" quotePrefix="1"/>'
    '<xf xfId="0" numFmtId="14" applyNumberFormat="1"/></cellXfs><cellStyles count="1">'
    '<cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>'
)

Rows = Sequence[Sequence[object]]


def safe_csv(rows: Iterable[Sequence[object]]) -> str:
    """It begins with a byte-order mark, without which Excel misreads accents."""
    out = io.StringIO()
    csv.writer(out).writerows(
        [_FORMULA_START.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return "\ufeff" + out.getvalue()


def workbook(sheets: Sequence[tuple[str, Rows]]) -> bytes:
    """An .xlsx file of named sheets. A cell is text, a number, a date or ``None``."""
    numbers = range(1, len(sheets) + 1)
    paths = [f"worksheets/sheet{number}.xml" for number in numbers]
    kinds = {"workbook.xml": "sheet.main", "styles.xml": "styles"} | dict.fromkeys(paths, "worksheet")
    names = "".join(
        f'<sheet name="{_xml(_NOT_IN_A_NAME.sub(" ", name)[:31])}" sheetId="{number}" r:id="r{number}"/>'
        for number, (name, _) in zip(numbers, sheets, strict=True)
    )
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        + "".join(
            f'<Override PartName="/xl/{at}" ContentType="{_TYPE}.{of}+xml"/>' for at, of in kinds.items()
        )
        + "</Types>",
        "_rels/.rels": _links([("officeDocument", "xl/workbook.xml")]),
        "xl/workbook.xml": f'<workbook xmlns="{_MAIN}" xmlns:r="{_LINKS}">'
        f"<sheets>{names}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": _links(
            [*(("worksheet", at) for at in paths), ("styles", "styles.xml")]
        ),
        "xl/styles.xml": _STYLES,
    } | {f"xl/{path}": _sheet(rows) for path, (_, rows) in zip(paths, sheets, strict=True)}
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as file:
        for path, xml in parts.items():
            file.writestr(path, f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n{xml}')
    return out.getvalue()


def _links(targets: Sequence[tuple[str, str]]) -> str:
    links = "".join(
        f'<Relationship Id="r{number}" Type="{_LINKS}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets, 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{links}</Relationships>'


def _sheet(rows: Rows) -> str:
    """Its first row and column stay in view."""
    widths = (min(max(len(str(cell)) for cell in column), 40) for column in zip(*rows, strict=True))
    columns = "".join(
        f'<col min="{at}" max="{at}" width="{width + 3}" customWidth="1"/>'
        for at, width in enumerate(widths, 1)
    )
    lines = "".join(
        f'<row r="{number}">{"".join(_cell(at, number, cell) for at, cell in enumerate(row))}</row>'
        for number, row in enumerate(rows, 1)
    )
    pane = '<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>'
    return (
        f'<worksheet xmlns="{_MAIN}"><sheetViews><sheetView workbookViewId="0">{pane}</sheetView>'
        f"</sheetViews><cols>{columns}</cols><sheetData>{lines}</sheetData></worksheet>"
    )


def _cell(column: int, row: int, value: object) -> str:
    at = f'r="{_letters(column)}{row}"'
    if value is None:
        return ""
    if isinstance(value, date):
        return f'<c {at} s="{_DATE}"><v>{(value - date(1899, 12, 30)).days}</v></c>'
    if isinstance(value, int | float):
        return f"<c {at}><v>{value}</v></c>"
    text = f'<is><t xml:space="preserve">{_xml(str(value))}</t></is>'
    return f'<c {at} s="{_HEADING if row == 1 else _TEXT}" t="inlineStr">{text}</c>'


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _xml(text: str) -> str:
    return escape(_ESCAPE_LIKE.sub("_x005F_", _NOT_XML.sub("", text)))
