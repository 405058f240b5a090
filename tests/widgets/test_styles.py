"""The style sheets are served as one, so a class that two of them define is styled by both."""

import re
from collections import defaultdict
from pathlib import Path

import geoplay


def test_no_class_is_defined_by_two_style_sheets():
    homes = defaultdict(set)
    for sheet in Path(geoplay.__file__).parent.rglob("*.css"):
        for name in re.findall(r"^(?:\.gp-root )?\.(gp-[\w-]+) *\{", sheet.read_text("utf-8"), re.MULTILINE):
            homes[name].add(sheet.name)
    assert homes["gp-marks"] == {"map.css"}
    assert {name: sheets for name, sheets in homes.items() if len(sheets) > 1} == {}
