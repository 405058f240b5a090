"""Results as texts, through all that mail and school platforms do to them."""

import csv
import html
import io
import json
import quopri
import textwrap
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from geoplay.engine.answers import Answer, Skill
from geoplay.learning.result_texts import FORMAT, read_texts, text_of
from geoplay.learning.results import Result
from geoplay.school.gradebook import read_files

SAMPLES = Path(__file__).parents[1] / "samples"
ZOE = Result(
    "g019b56e1c2a05f0c2a9e41d37b68/player",
    "G0D-3T8-K1N",
    "Zoë",
    "drill",
    1,
    True,
    (
        Answer("SVK", Skill.NAME, False, "SVN", "drill", 1798168000),
        *(Answer("own-1f", skill, True, None, "drill", 1798168000) for skill in Skill),
    ),
    {"SVK": "Slovakia", "SVN": "Slovenia", "own-1f": "Mill Lane"},
    "Drill: Europe",
)
BEN = replace(ZOE, id="g2/player", pupil="Ben O'Neil")


def exported(text):
    csv.writer(file := io.StringIO()).writerows([["Name", "Answer"], ["zoe@school.example", text, "12:01"]])
    return file.getvalue()


def wrapped(text, width, lead=""):
    return "\r\n".join(lead + line for line in textwrap.wrap(text, width))


def test_the_first_versions_text_is_still_read():
    assert read_texts((SAMPLES / "result-text-1.txt").read_text("utf-8")) == ([ZOE], [])


@pytest.mark.parametrize(
    "carry",
    [
        lambda text: f"Hi Miss — here’s mine: “{text}”…Sent from my phone",
        lambda text: wrapped(text, 7, "> > "),
        lambda text: wrapped(text, 40).replace("\r\n", "\u00ad–\n"),
        lambda text: html.escape(wrapped(text, 30, "> ")).replace("\r\n", "<br />"),
        lambda text: quopri.encodestring(wrapped(text, 90).encode()).decode(),
        lambda text: json.dumps({"answer": wrapped(text, 50)}),
        lambda text: f"Subject: {text.splitlines()[0]}\n\n{text}\n\nOn Monday Zoë wrote:\n> {text}",
        lambda text: text.splitlines()[1],
        exported,
    ],
)
def test_texts_are_found_among_anything(carry):
    assert read_texts(carry(text_of(ZOE)) + carry(text_of(BEN))) == ([ZOE, BEN], [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_platforms_export_is_read_as_a_file(encoding):
    content = exported(f"{text_of(ZOE)}\n{text_of(BEN)[:-1]}!").encode(encoding)
    results, (problem,) = read_files([("7B.csv", content)])
    assert (results, problem.partition(" was")[0]) == ([ZOE], "7B.csv: The text from Ben O'Neil")


def test_any_cut_or_changed_letter_is_named_and_the_rest_count():
    lead, block = text_of(ZOE).splitlines()
    for at, letter in enumerate(block):
        for spoilt in (block[:at], block[:at] + "xy"[letter == "x"] + block[at + 1 :]):
            assert read_texts(f"{lead}\n{spoilt}\n{text_of(BEN)}") == (
                [BEN],
                ["The text from Zoë was left out. It is cut short or altered. Ask for it again."],
            )


def test_a_spoilt_text_with_no_name_is_told_by_its_place():
    _, (problem,) = read_texts(f"{text_of(ZOE)} {text_of(BEN).splitlines()[1][:-5]}")
    assert problem.startswith("Text 2, which has no name and follows Zoë’s, was left out.")


def test_the_name_before_a_block_does_not_change_whose_it_is():
    assert read_texts(text_of(ZOE).replace("Zoë", "Ben")) == ([ZOE], [])


def test_a_forged_text_is_checked_as_a_file_is():
    (values,) = FORMAT.find(text_of(ZOE))
    for at in range(len(values)):
        for odd in (None, -1, [[]], {"0": 1}, "\0"):
            results, problems = read_texts(FORMAT.write([*values[:at], odd, *values[at + 1 :]]))
            assert (results, len(problems)) == ([], 1), (at, odd)


@pytest.mark.parametrize(
    ("plain", "version", "why"),
    [
        (b" " * 9_000_000, 1, "too large"),
        (b"[" * 50_000, 1, "altered"),
        (b'"\\ud800"', 1, "altered"),
        (b"1", 2, "newer"),
    ],
    ids=["bomb", "deep", "half a character", "newer"],
)
def test_a_block_with_a_right_checksum_is_refused_with_its_cause(plain, version, why):
    results, (problem,) = read_texts(FORMAT.sealed(zlib.compress(plain, wbits=-15), version))
    assert (results, why in problem) == ([], True)
