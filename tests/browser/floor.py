"""What the oldest browsers that we support cannot do.

too_new.json is made from the data.json of npm's @mdn/browser-compat-data (CC0):
`python -m tests.browser.floor PATH/data.json`.
"""

import json
import re
import sys
from math import inf
from pathlib import Path

FLOOR = {"safari_ios": 16, "chrome": 105, "firefox": 121}
TABLE = Path(__file__).with_name("too_new.json")


def too_new(kind):
    return set(" ".join(json.loads(TABLE.read_text("utf-8"))[kind].values()).split())


def since(feature, browser):
    """The first version with any use of it, which may have been a partial one."""
    ways = feature["__compat"]["support"].get(browser, [])
    versions = [
        str(way["version_added"]).lstrip("≤")
        for way in (ways if isinstance(ways, list) else [ways])
        if not way.keys() & {"flags", "prefix", "alternative_name"}
        and ("version_removed" not in way or "partial_implementation" in way)
        and "have any effect" not in str(way.get("notes"))
    ]
    return min((float(version) for version in versions if re.fullmatch(r"[\d.]+", version)), default=inf)


def is_old(feature):
    return all(since(feature, browser) <= version for browser, version in FLOOR.items())


def is_new(feature):
    """What Chromium lacks needs no list: the browser tests would fail on it."""
    return not is_old(feature) and since(feature, "chrome") < inf


def features(tree):
    return {name: feature for name, feature in tree.items() if "__compat" in feature}


def descendants(tree):
    for name, feature in features(tree).items():
        yield name, feature
        yield from descendants(feature)


def script_features(data):
    interfaces = features(data["api"]) | features(data["javascript"]["builtins"])
    members = [
        (owner, name, feature)
        for owner, interface in interfaces.items()
        if is_old(interface)
        for name, feature in features(interface).items()
        if "_" not in name.removesuffix("_static") and name != owner and name.isidentifier()
    ]
    old, new = (
        {name.removesuffix("_static") for _, name, feature in members if test(feature)}
        for test in (is_old, is_new)
    )
    return {
        "globals": [name for name, interface in interfaces.items() if is_new(interface)],
        "members": [f"{owner}.{name}" for owner, name, feature in members if is_new(feature)],
        "methods": new - old,
    }


def style_features(css):
    properties = features(css["properties"])
    types = list(descendants(css["types"]))
    old_types = {name for name, feature in types if is_old(feature)}
    return {
        "properties": [name for name, feature in properties.items() if is_new(feature)],
        "values": [
            f"{property}:{word}"
            for property, tree in properties.items()
            if is_old(tree)
            for name, feature in descendants(tree)
            if is_new(feature)
            for word in (name.split("_") if name == "safe_unsafe" else [name])
            if "_" not in word
        ],
        "types": [name for name, type in types if is_new(type) and name not in old_types and "_" not in name],
        "selectors": [name for name, feature in features(css["selectors"]).items() if is_new(feature)],
        "at-rules": [name for name, feature in features(css["at-rules"]).items() if is_new(feature)],
    }


def by_initial(names):
    """A line to a letter, which keeps the file short."""
    lines = {}
    for name in sorted(set(names)):
        lines.setdefault(name[0], []).append(name)
    return {initial: " ".join(line) for initial, line in lines.items()}


if __name__ == "__main__":
    data = json.loads(Path(sys.argv[1]).read_text("utf-8"))
    found = script_features(data) | style_features(data["css"])
    table = {"source": f"@mdn/browser-compat-data {data['__meta']['version']}"}
    table |= {kind: by_initial(names) for kind, names in found.items()}
    TABLE.write_text(json.dumps(table, indent=1) + "\n", "utf-8")
