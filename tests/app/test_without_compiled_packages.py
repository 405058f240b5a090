"""The site has no compiled package. This file, run as a script, plays with every one of them refused."""

import html
import re
import subprocess
import sys
from importlib.machinery import ExtensionFileLoader, PathFinder
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"


@pytest.mark.slow
def test_own_maps_worksheets_records_and_reports_need_no_compiled_package():
    command = [sys.executable, "-m", "tests.app.test_without_compiled_packages"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


class NothingCompiled:
    @staticmethod
    def find_spec(name, path, target=None):
        spec = PathFinder.find_spec(name, path)
        if spec and isinstance(spec.loader, ExtensionFileLoader) and name not in sys.stdlib_module_names:
            raise ModuleNotFoundError(f"{name} is compiled.", name=name)


def use_them_all():
    import geoplay
    from geoplay.site.runtime.stand_ins import stand_in

    stand_in()
    from tests.app.homework_pages import handed_in, on_site, paste, set_homework, to_copy

    teacher = on_site()
    library = teacher.app.session.library
    for sample in sorted(SAMPLES.glob("own-map-*.json")):
        map = geoplay.Map.from_json(sample.read_text(encoding="utf-8"))
        id = library.add_map(map)
        name = library.map(id).places[map.codes[0]].name
        assert geoplay.find(name, library.map(id)).code == map.codes[0]
        teacher.do("go", "teacher-paper")
        teacher.do("sheet", map=id)
        assert name in html.unescape(teacher.downloads[-1]["text"])
        teacher.do("go", "teacher-shelf")
        teacher.do("save_map", id)
        assert geoplay.Map.from_json(teacher.downloads[-1]["text"]).places == map.places
    teacher.do("narrow", map="africa", places="Egypt, Sudan, Libia", title="Week 3")
    assert "Week 3" in [item.title for item in library.items()]
    assert len(geoplay.worksheet("world").key) == 197

    link = set_homework(teacher, "top-ten", subject=next(iter(geoplay.top_ten_categories())))
    pupil = handed_in(link, "Zoë", "Russia", "Canda", "Chile")
    paste(teacher, to_copy(pupil))
    assert "Zoë" in teacher.text
    teacher.do("csv")
    assert "Zoë" in teacher.downloads[-1]["text"]

    pupil.do("go", "my-map")
    pupil.do("export")
    elsewhere = on_site()
    elsewhere.do("go", "my-map")
    elsewhere.upload("import", {"zoe.json": pupil.downloads[-1]["text"].encode()})
    assert re.search(r"Added \d+ answers? to Zoë’s record", elsewhere.text), elsewhere.text


if __name__ == "__main__":
    sys.meta_path.insert(0, NothingCompiled)
    with pytest.raises(ImportError):
        import shapely  # noqa: F401
    use_them_all()
