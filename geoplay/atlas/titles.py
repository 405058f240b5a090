"""The title of a shipped map in the current language: "Afrika: Flüsse"."""

import re

from geoplay.atlas.translated import name_language, translated
from geoplay.text import listed, screen_language, tr, trc
from geoplay.text.language import ENGLISH

_BETWEEN_TOPICS = re.compile(", | and ")


def shown_title(title: str) -> str:
    area, _, topics = title.partition(": ")
    area = translated(name_language()).areas.get(area, area)
    if not topics:
        return area
    if screen_language() != ENGLISH:
        known = _topics()
        topics = listed([known.get(topic, topic) for topic in _BETWEEN_TOPICS.split(topics)])
    # Translators: A map's title, such as "Africa: rivers".
    return tr("{area}: {topic}", area=area, topic=topics)


def _topics() -> dict[str, str]:
    return {
        # Translators: After the colon of a map's title. A physical map has rivers, mountains, seas and so on.
        "physical": trc("a map’s topic", "physical"),
        "capitals": trc("a map’s topic", "capitals"),
        "rivers": trc("a map’s topic", "rivers"),
        "lakes": trc("a map’s topic", "lakes"),
        "mountains": trc("a map’s topic", "mountains"),
        "deserts": trc("a map’s topic", "deserts"),
        "islands": trc("a map’s topic", "islands"),
        "seas": trc("a map’s topic", "seas"),
        "straits": trc("a map’s topic", "straits"),
        "peninsulas": trc("a map’s topic", "peninsulas"),
        "plains": trc("a map’s topic", "plains"),
        "plateaus": trc("a map’s topic", "plateaus"),
        "basins": trc("a map’s topic", "basins"),
    }
