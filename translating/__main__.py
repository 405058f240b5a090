"""Update every catalogue, and start one for each language that is named."""

import sys

from babel import UnknownLocaleError
from babel.messages.pofile import PoFileError

from geoplay.text.catalogues import FOLDER
from translating import catalogues, extraction

FAULTS_SHOWN = 10


def main(new_languages: list[str]) -> int:
    if mistakes := extraction.mistakes():
        print("\n".join(mistakes))
    messages = extraction.messages()
    paths = {*FOLDER.glob("*.po"), *(FOLDER / f"{tag.replace('_', '-')}.po" for tag in new_languages)}
    is_sound = not mistakes
    for path in sorted(paths):
        try:
            catalogue = catalogues.updated(path, messages)
        except (PoFileError, UnknownLocaleError, ValueError) as problem:
            print(f"{path.name} is left as it was: {problem}. A language is named like cy, uk or pt-PT.")
            is_sound = False
            continue
        FOLDER.mkdir(exist_ok=True)
        path.write_bytes(catalogues.written(catalogue))
        faults = catalogues.faults(catalogue)
        print(f"{path.name}: {len(catalogue)} messages, {len(faults)} to do.")
        for fault in faults[:FAULTS_SHOWN]:
            print(f"  {fault}")
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    sys.exit(main(sys.argv[1:]))
