"""Checking a `.po` file's entries, and compiling those that are sound."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from gettext import c2py
from io import BytesIO
from string import Formatter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog, Message

NUMBER = "{n}"


def read(source: bytes) -> Catalog:
    from babel.messages.pofile import read_po

    text = source.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    return read_po(BytesIO(text), ignore_obsolete=True, abort_invalid=True)


def compiled(source: bytes) -> bytes:
    """A `.mo` file. An entry with a fault is left out, and so is shown in English."""
    from babel.messages.mofile import write_mo

    catalogue, file = read(source), BytesIO()
    for message in [message for message in catalogue if message.id and fault(message, catalogue)]:
        catalogue.delete(message.id, message.context)
    catalogue.fuzzy, catalogue.charset = False, "utf-8"
    # Babel would write the time of day, and each build of the site would be a new download.
    catalogue.creation_date = catalogue.revision_date = datetime(2000, 1, 1, tzinfo=UTC)
    write_mo(file, catalogue)
    return file.getvalue()


def placeholders(text: str) -> set[str]:
    """Each as it is written, such as "{name}". Raises ValueError for a brace that is not closed."""
    return {
        f"{{{name}{'!' + conversion if conversion else ''}{':' + spec if spec else ''}}}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def forms(text: str | Sequence[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def fault(message: Message, catalogue: Catalog) -> str:
    """What is wrong with an entry's translation, if anything is."""
    translations = forms(message.string)
    if not any(translations):
        return "It is not translated."
    if message.fuzzy:
        return "It is marked fuzzy."
    wanted = catalogue.num_plurals if message.pluralizable else 1
    if len(translations) != wanted or not all(map(str.strip, translations)):
        return f"It needs {wanted} forms, and has {sum(map(bool, translations))}."
    try:
        return _placeholder_fault(forms(message.id), translations, catalogue.plural_expr)
    except ValueError:
        return "It has a brace without its partner."


def _placeholder_fault(english: list[str], translations: list[str], plural_rule: str) -> str:
    first, last = placeholders(english[0]), placeholders(english[-1])
    is_plural = len(english) > 1
    allowed = first | last | ({NUMBER} if is_plural else set())
    for form, text in enumerate(translations):
        required, found = first & last, placeholders(text)
        if is_plural:
            # A form for just one or two can say so in words. Ukrainian's first is for 21 as well.
            needs_number = NUMBER in last and _is_for_many(c2py(plural_rule), form)
            required = (required - {NUMBER}) | ({NUMBER} if needs_number else set())
        if found - allowed:
            return f"The English has no {', '.join(sorted(found - allowed))}."
        if required - found:
            return f"“{text}” lacks {', '.join(sorted(required - found))}."
    return ""


def _is_for_many(form_of: Callable[[int], int], form: int) -> bool:
    return any(form_of(number) == form for number in range(3, 125))
