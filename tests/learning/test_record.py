from pathlib import Path

import pytest

from geoplay.engine.answers import Answer, Skill
from geoplay.learning.record import MAX_BYTES, RecordError, read_record, write_record

SAMPLE = Path(__file__).with_name("record-v1.json").read_text(encoding="ascii")


def test_version_1_is_read_and_written():
    record = read_record(SAMPLE.encode())
    assert (record.nickname, len(record.answers)) == ("Zoë", 3)
    assert record.answers[0] == Answer("SVN", Skill.NAME, False, "SVK", "geograb", 1790000000.25)
    assert write_record(record) == SAMPLE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_that_windows_saved_again_reads_the_same(encoding):
    saved = SAMPLE.replace("\n", "\r\n").replace("\\u00eb", "ë").encode(encoding)
    assert read_record(saved) == read_record(SAMPLE.encode())


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 2', "newer geoplay"),
        ('"version": 1', '"version": "1"', "no version number"),
        ("geoplay-record", "shopping", "isn’t a geoplay record"),
        ("]}", "", "cut short"),
        ('"answers"', '"others"', "answers are missing"),
        ('"flag"', '"juggling"', "answer 2 can’t be read"),
        ('"flag"', "[]", "answer 2 can’t be read"),
        ("false", '"false"', "answer 1 can’t be read"),
        ('"SVK"', "7", "answer 1 can’t be read"),
        ('"OH"', '"\\ud800"', "answer 3 can’t be read"),
        ("1790086400.0", "NaN", "answer 3 can’t be read"),
        ("1790086400.0", "1e18", "answer 3 can’t be read"),
    ],
)
def test_a_changed_file_is_refused_with_the_cause(old, new, message):
    with pytest.raises(RecordError, match=message):
        read_record(SAMPLE.replace(old, new).encode())


@pytest.mark.parametrize("content", [b"", b"[]", b"\x89PNG\r\n\x1a\n\xff", b"[" * 100_000], ids=range(4))
def test_another_kind_of_file_is_refused(content):
    with pytest.raises(RecordError, match="isn’t a geoplay record"):
        read_record(content)


def test_an_oversized_file_is_refused():
    with pytest.raises(RecordError, match="limit is 20 MB"):
        read_record(SAMPLE.encode().ljust(MAX_BYTES + 1))
