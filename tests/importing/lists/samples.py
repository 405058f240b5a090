"""Made-up tables."""

import csv
import io
import zipfile

import openpyxl

NAMES = [
    "Japan", "Spain", "Türkiye", "Peru", "Korea, Rep.", "Côte d'Ivoire", "Brazil", "Egypt, Arab Rep.",
    "Kenya", "France", "Chile", "Nepal",
]  # fmt: skip
TEN = ("JPN", "ESP", "TUR", "PER", "KOR", "CIV", "BRA", "EGY", "KEN", "FRA")
FIGURES = [1500000, 45000, 12345.5, 7000.75, 2500, 1234.5, 950.25, 640, 310.5, 88.1, 12.5, 3]
ROWS = sorted(map(list, zip(NAMES, FIGURES, strict=True)))
HEADING = ["Country", "Exports"]


def text(rows, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue()


def table(*more):
    return text([HEADING, *ROWS, *more])


def with_figures(figures):
    return text([HEADING, *zip(NAMES, figures, strict=True)], ";")


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets:
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def zipped(parts):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in parts.items():
            archive.writestr(name, contents)
    return out.getvalue()


def ods(rows, repeat=1):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    start = f'<table:table-row table:number-rows-repeated="{repeat}">'
    body = "".join(f"{start}{''.join(map(cell, row))}</table:table-row>" for row in rows)
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<office:spreadsheet><table:table table:name="A">{body}</table:table>'
            "</office:spreadsheet>",
        }
    )
