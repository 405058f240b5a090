"""Writing a language's `.po` file: today's messages, with the translations that it already has."""

import re
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from geoplay.text.compiling import fault, forms, read
from translating.extraction import Found

HEADING = """\
# geoplay's screens in {language}.
#
# These translations are model-written, and no native speaker has checked them.
# To correct one, change its msgstr, keep each {{placeholder}} as it is, and start geoplay again.
# docs/developers/translating.md says how to check the file and send it in.
#"""
#: Headers that would change at every run, or that name nobody.
_NOISE = re.compile(
    rb'^"(Report-Msgid-Bugs-To|POT-Creation-Date|PO-Revision-Date|Last-Translator|Language-Team|Generated-By):.*\n',
    re.MULTILINE,
)


def updated(path: Path, messages: Iterable[Found]) -> Catalog:
    """The file need not exist. A translation whose English has gone is dropped."""
    locale = Locale.parse(path.stem, sep="-")
    old = read(path.read_bytes()) if path.exists() else None
    heading = old.header_comment if old is not None else HEADING.format(language=locale.english_name)
    catalogue = Catalog(locale, project="geoplay", version="1", header_comment=heading, fuzzy=False)
    if old is not None:
        catalogue.mime_headers = [("Plural-Forms", old.plural_forms)]
    for found in messages:
        id = (found.text, found.plural) if found.plural else found.text
        comments = [found.comment] if found.comment else []
        catalogue.add(id, None, [(found.file, 0)], auto_comments=comments, context=found.context or None)
    for message in catalogue:
        message.flags.clear()  # Babel takes "50% of" for a format of Python's.
        if message.id and old is not None and (known := old.get(message.id, message.context)):
            is_alike = known.pluralizable == message.pluralizable
            message.string = known.string if is_alike else None
            message.user_comments = known.user_comments
            if (
                is_alike
                and any(forms(known.string))
                and (known.fuzzy or forms(known.id) != forms(message.id))
            ):
                message.flags.add("fuzzy")
    return catalogue


def written(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_po(file, catalogue, width=0, include_lineno=False)
    return _NOISE.sub(b"", file.getvalue()).rstrip() + b"\n"


def faults(catalogue: Catalog) -> list[str]:
    found = ((message, fault(message, catalogue)) for message in catalogue if message.id)
    return [f"“{forms(message.id)[0]}”: {problem}" for message, problem in found if problem]


def contents(catalogue: Catalog) -> set[tuple[str, ...]]:
    """Its messages, however an editor has laid them out."""
    return {(message.context or "", *forms(message.id)) for message in catalogue if message.id}
