"""Names that were published without their spaces, as GADM's are: "NCTofDelhi"."""

import re

_LINK_AT_THE_END = re.compile(
    r"(?<=\w{3})(and|of|ofthe|andthe|upon|under|with|del|della|de|di|do|du|et|y|e)$"
)
# "Verde" and "Rutland" end as a link would, so only these are told without knowing the name.
_SURE_LINK = re.compile(r"(?<=\w{3})(?:(?:(?<=\w{4})(?<!l)and|(?<![oh])of)(?:the)?|upon)$")
_COMMA = re.compile(r",(?=[^\W\d])")
_INVERTED = re.compile(r",([A-Z][a-z]+)of$")


def spacings(text: str) -> list[str]:
    """The text, and the ways in which it may have been spaced."""
    chunks = _chunks(text)
    if chunks == [text]:
        return [text]
    return list(
        dict.fromkeys(
            [text, " ".join(chunks), _spaced(chunks, _SURE_LINK), _spaced(chunks, _LINK_AT_THE_END)]
        )
    )


def respaced(text: str) -> str:
    """The text with its spaces, or as it is where they are in doubt."""
    chunks = _chunks(text)
    if any(_LINK_AT_THE_END.search(chunk) and not _SURE_LINK.search(chunk) for chunk in chunks[:-1]):
        return text
    return _spaced(chunks, _SURE_LINK)


def _spaced(chunks: list[str], link: re.Pattern[str]) -> str:
    linked = [link.sub(lambda found: " " + found[0].replace("the", " the"), chunk) for chunk in chunks[:-1]]
    return " ".join(linked + chunks[-1:])


def _chunks(text: str) -> list[str]:
    """Cut before each capital that follows a small letter, except in McLean and DeKalb."""
    if " " in text.strip():
        return [text]
    text = _COMMA.sub(", ", _INVERTED.sub(r",\1 of", text))
    chunks, start = [], 0
    for at in range(1, len(text)):
        if text[at].isupper() and text[at - 1].islower() and text[start:at] not in ("Mc", "Mac", "De", "Du"):
            chunks.append(text[start:at])
            start = at
    return [*chunks, text[start:]]
