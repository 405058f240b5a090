"""The shipped catalogues are whole, and one that is not does no harm."""

import json
import re

import pytest

from geoplay.school.languages import nearest, offered
from geoplay.text import catalogues as loading
from geoplay.text import speaking, tr, trc, trn
from geoplay.text.compiling import compiled, read
from tests.app.kernel_page import KernelPage
from tests.text.throwaway import install
from translating import catalogues, extraction
from translating.extraction import Found


@pytest.fixture(scope="module")
def messages():
    return extraction.messages()


@pytest.fixture(scope="module")
def shipped():
    return {path: read(path.read_bytes()) for path in loading.FOLDER.glob("*.po")}


def test_every_message_is_a_literal_that_is_given_its_values():
    assert extraction.mistakes() == []


def test_no_message_has_two_plurals_or_is_used_with_and_without_one(messages):
    plurals = {}
    for found in messages:
        plurals.setdefault((found.context, found.text), set()).add(found.plural)
    assert {key: kinds for key, kinds in plurals.items() if len(kinds) > 1} == {}


def test_no_catalogue_is_stale(messages, shipped):
    """Run `python3 run.py messages`."""
    for path, catalogue in shipped.items():
        assert catalogues.contents(catalogue) == catalogues.contents(catalogues.updated(path, messages)), path


def test_every_message_is_soundly_translated_in_every_catalogue(shipped):
    assert [(path.name, fault) for path, one in shipped.items() for fault in catalogues.faults(one)] == []


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ('msgstr ""', "not translated"),
        ('msgstr "Це {nom}"', "has no {nom}"),
        ('msgstr "Це {name.__class__}"', "has no {name.__class__}"),
        ('msgstr "Це"', "lacks {name}"),
        ('msgstr "Це {name"', "brace"),
    ],
)
def test_a_faulty_entry_is_reported_and_shown_in_english(entry, fault, tmp_path):
    with install(tmp_path, "uk", f'msgid "It is {{name}}"\n{entry}\n\nmsgid "Home"\nmsgstr "Дім"') as path:
        assert fault in catalogues.faults(read(path.read_bytes()))[0]
        with speaking("uk"):
            assert (tr("It is {name}", name="A"), tr("Home")) == ("It is A", "Дім")


@pytest.mark.parametrize(
    ("forms", "fault", "shown"),
    [
        (["{n} кіт", "{n} коти", "{n} котів"], "", ["21 кіт", "3 коти", "1\xa0000 котів"]),
        (["{n} кіт", "{n} коти"], "needs 3 forms", ["21 cats", "3 cats", "1\xa0000 cats"]),
        (["один кіт", "{n} коти", "{n} котів"], "lacks {n}", ["21 cats", "3 cats", "1\xa0000 cats"]),
    ],
)
def test_a_plural_follows_the_languages_own_rule(forms, fault, shown, tmp_path):
    entry = "".join(f'\nmsgstr[{at}] "{form}"' for at, form in enumerate(forms))
    with (
        install(tmp_path, "uk", f'msgid "{{n}} cat"\nmsgid_plural "{{n}} cats"{entry}') as path,
        speaking("uk"),
    ):
        assert [fault in found for found in catalogues.faults(read(path.read_bytes()))] == [True] * bool(
            fault
        )
        assert [trn("{n} cat", "{n} cats", n) for n in (21, 3, 1000)] == shown


@pytest.mark.parametrize("entries", ['#, fuzzy\nmsgid "Home"\nmsgstr "Start"', 'msgid "Home"\nmsgstr[ "\0'])
def test_a_fuzzy_entry_or_a_broken_file_gives_english(entries, tmp_path):
    with install(tmp_path, "de", entries), speaking("de"):
        assert tr("Home") == "Home"


def test_a_file_saved_on_windows_is_read_and_so_is_a_correction(tmp_path):
    for word in ("Weiter", "Passen"):
        with (
            install(tmp_path, "de", f'msgctxt "turn"\nmsgid "Pass"\nmsgstr "{word}"') as path,
            speaking("de"),
        ):
            path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
            assert trc("turn", "Pass") == word


def test_a_compiled_catalogue_does_not_hold_the_day_that_it_was_compiled():
    content = compiled(b'msgid "Home"\nmsgstr "Start"')
    assert re.findall(rb"Date: (\S+)", content) == [b"2000-01-01"] * 2


def test_one_po_file_adds_a_language_that_has_no_names(tmp_path):
    with install(tmp_path, "cy", 'msgid "My map"\nmsgstr "Fy map"'):
        assert [(one.own_name, one.has_screens) for one in offered() if one.tag == "cy"] == [
            ("Cymraeg", True)
        ]
        page = KernelPage(language=nearest("cy-GB"))
        assert "Fy map" in page.text
        page.do("go", "geograb")
        page.do("start")
        assert "Poland" in page.app.screen.suggestions("Pol")


def test_messages_are_found_in_python_templates_and_data(tmp_path):
    (tmp_path / "a.py").write_text(
        '# Translators: a pet.\ntrn("{n} cat", "{n} cats", 2)\ntr(f"{x}")\ntr("{y}")'
    )
    (tmp_path / "b.html").write_text('{# Translators: a turn. #}{{ trc("verb", "Pass") }}{{ tr("a" ~ x) }}')
    (tmp_path / "c.messages.json").write_text(json.dumps(["Nile", {"text": "Sea", "comment": "Salt."}]))
    assert [(m.text, m.plural, m.context, m.comment) for m in extraction.messages(tmp_path)] == [
        ("{n} cat", "{n} cats", "", "a pet."),
        ("{y}", "", "", ""),
        ("Pass", "", "verb", "a turn."),
        ("Nile", "", "", ""),
        ("Sea", "", "", "Salt."),
    ]
    assert [mistake.split("/")[-1] for mistake in extraction.mistakes(tmp_path)] == [
        "a.py:3: The message is not a literal.",
        "a.py:4: No value is given for y.",
        "b.html:1: The message is not a literal.",
    ]


def test_an_update_keeps_translations_and_says_who_wrote_them(tmp_path):
    path = tmp_path / "ar.po"
    first = catalogues.updated(path, [Found("Home", file="a.py", line=7), Found("Gone", file="a.py")])
    first["Home"].string = "الرئيسية"
    path.write_bytes(catalogues.written(first))
    text = catalogues.written(catalogues.updated(path, [Found("Home", file="b.py", line=9)])).decode()
    assert text.endswith('#: b.py\nmsgid "Home"\nmsgstr "الرئيسية"\n')
    assert ("model-written" in text, "nplurals=6" in text, "Gone" in text) == (True, True, False)
