import json


def write_wards(folder):
    """Three squares in a row."""
    features = [
        {
            "type": "Feature",
            "properties": {"name": name},
            "geometry": {
                "type": "Polygon",
                "coordinates": [[[x, 50], [x + 1, 50], [x + 1, 51], [x, 51], [x, 50]]],
            },
        }
        for x, name in enumerate(["Westfield", "Midtown", "Eastbrook"])
    ]
    path = folder / "Wards.geojson"
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    return path
