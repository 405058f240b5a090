"""The process that makes one file's map. `supervision` starts it, and reads its reports as JSON lines."""

import faulthandler
import json
import pickle
import sys
import time
from pathlib import Path

from geoplay.atlas.maps import MapError
from geoplay.importing.maps import limits
from geoplay.importing.maps.notes import shown_note
from geoplay.text import speaking


def main(order: Path, log: Path) -> None:
    def report(*words: object) -> None:
        with log.open("ab") as file:
            file.write(json.dumps(words).encode() + b"\n")

    try:
        path, request, stated, language = pickle.loads(order.read_bytes())
        vars(limits).update(stated)
        # This timer needs no Python to run, so it ends the process even if the supervisor is gone.
        faulthandler.dump_traceback_later(limits.LONGEST_WAIT_S + 5, exit=True)
        from geoplay.importing.maps.making import map_of_file

        report("started", time.process_time())
        with speaking(language):
            made = map_of_file(
                path,
                request,
                lambda step, done: report("progress", step, done),
                lambda points: report("points", points),
            )
            report("map", made.to_json(), [shown_note(note) for note in made.notes])
    except (MapError, ImportError) as error:
        report("refused", pickle.dumps(error).hex())


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
