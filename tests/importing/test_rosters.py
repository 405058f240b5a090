"""A roster reads as its pupils' names, however a school's system or a teacher wrote it."""

import random

import pytest
from openpyxl import Workbook

from geoplay.importing.lists import ListError
from geoplay.importing.rosters import read_pasted, read_roster

BOTH = ["Ana Silva", "Ben van Dijk"]
SHAPES = {
    "bare list": "Ana Silva\n\nBen van Dijk\n",
    "numbered": "1. Ana Silva\n2) Ben van Dijk",
    "bullets": "• Ana Silva\n- Ben van Dijk",
    "last, first": "Silva, Ana\nvan Dijk, Ben",
    "last, first, quoted": '"Silva, Ana"\n"van Dijk, Ben"',
    "last, first under a heading": "Name\nSilva, Ana\nvan Dijk, Ben",
    "a title and no heading": "Class 7B\nAna Silva\nBen van Dijk",
    "addresses": "Ana Silva <ana@school.example>; Ben van Dijk <ben@school.example>",
    "two cells": "Ana\tSilva\nBen\tvan Dijk",
    "no heading": "7B autumn\n17,Ana,Silva,F,2014-03-02\n18,Ben,van Dijk,M,2013-11-30",
    "no heading, whole names": "ana@school.example;Ana Silva;Mrs Ode\nben@school.example;Ben van Dijk;Mr Po",
    "spaces after commas": "First name, Last name\nAna, Silva\nBen, van Dijk",
    "Google Classroom": (
        "Last Name,First Name,Email Address,Rivers quiz\nDate,,,3 Sep\nPoints,,,100\n"
        "Silva,Ana,ana@school.example,80\nvan Dijk,Ben,ben@school.example,\nClass average,,,80"
    ),
    "Teams": (
        "Full Name,First Name,Last Name,Email Address,Role\nMia Ode,Mia,Ode,ode@school.example,Owner\n"
        "Ana Silva,Ana,Silva,a@school.example,Member\nBen van Dijk,Ben,van Dijk,b@school.example,Member"
    ),
    "SIMS": (
        "Class List Report\nTeacher: Mrs Ode\n\nSurname Forename,Gender,DOB,Reg Group\n"
        '"Silva, Ana",F,02/03/2014,7B\n"van Dijk, Ben",M,30/11/2013,7B\n\nTotal 2\nMales: 1'
    ),
    "a preferred name": "Legal Surname,Legal Forename,Preferred Forename\nSilva,Ana,\nvan Dijk,Benjamin,Ben",
    "PowerSchool": "Student_Number\tLastFirst\tGrade_Level\n1001\tSilva, Ana\t7\n1002\tvan Dijk, Ben\t7",
    "PowerSchool's tables": "[1]Last_Name,[1]First_Name\nSilva,Ana\nvan Dijk,Ben",
    "OneRoster": "sourcedId,role,givenName,familyName\n"
    "1,student,Ana,Silva\n2,teacher,Mia,Ode\n3,student,Ben,van Dijk",
    "Canvas": 'Student,ID\n    Points Possible,\n"Silva, Ana",1\n"van Dijk, Ben",2\n"Student, Test",3',
    "parents too": (
        "Parent First Name,Parent Last Name,Student First Name,Student Last Name,Student ID\n"
        "Rui,Silva,Ana,Silva,1\nEva,Silva,Ana,Silva,1\nJan,Bos,Ben,van Dijk,2"
    ),
    "a heading on each page": "Surname,Name\nSilva,Ana\nSurname,Name\nvan Dijk,Ben",
    "a whole name beside a surname": "Name,Surname\nAna Silva,Silva\nBen van Dijk,van Dijk",
    "German": "Nr.;Name;Vorname;Geburtsdatum\n1;Silva;Ana;02.03.2014\n2;van Dijk;Ben;30.11.2013",
    "French": "NOM;PRENOM\nSilva;Ana\nvan Dijk;Ben",
    "Spanish": "Primer apellido;Segundo apellido;Nombre del alumno\nSilva;;Ana\nvan;Dijk;Ben",
    "Dutch": "Achternaam;Tussenvoegsel;Roepnaam\nSilva;;Ana\nDijk;van;Ben",
    "Ukrainian": "Прізвище,Ім'я\nSilva,Ana\nvan Dijk,Ben",
    "Arabic": "اسم الطالب,العمر\nAna Silva,12\nBen van Dijk,12",
}


def names(roster):
    return [line.name for line in roster.lines]


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (path := tmp_path / "roster.csv").write_bytes(text.encode(encoding))
        return path

    return save


@pytest.mark.parametrize("text", SHAPES.values(), ids=SHAPES)
def test_every_shape_gives_the_same_names_pasted_or_saved(text, saved):
    assert names(read_pasted(text)) == BOTH
    for encoding in ("utf-8-sig", "utf-16"):
        assert names(read_roster(saved(text.replace("\n", "\r\n"), encoding))) == BOTH


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Ana, Ben, Cy", ["Ana", "Ben", "Cy"]),
        ("Ana,Ben,Cy", ["Ana", "Ben", "Cy"]),
        ("A\nB", ["A", "B"]),
        ("Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"]),
        ("Lee, Sam", ["Sam Lee"]),
        ("DUPONT Marie\nLE GOFF Yann\nAJ Smith", ["Marie DUPONT", "Yann LE GOFF", "AJ Smith"]),
        ("King, Martin, Jr.\nLee, Sam\nCher", ["Martin King Jr.", "Sam Lee", "Cher"]),
        ("Page Turner\nSam Lee\nSam Lee", ["Page Turner", "Sam Lee", "Sam Lee"]),
        ("Surname,Forename\nPage,Ana\nCount,Ben", ["Ana Page", "Ben Count"]),
        ("Ana Silva 02/03/2014\nBen ben@school.example", ["Ana Silva", "Ben"]),
        ("Name,ID\nSam Lee,1\nSam Lee,2", ["Sam Lee", "Sam Lee"]),
        ("Ana\nNimi\nElev\nBen", ["Ana", "Nimi", "Elev", "Ben"]),
        ("王小明\n李华", ["王小明", "李华"]),
    ],
)
def test_names_as_people_type_them(text, wanted):
    assert names(read_pasted(text)) == wanted


@pytest.mark.parametrize(
    ("encoding", "wanted"),
    [
        ("cp1252", ["Zoë Müller", "José Núñez", "Søren Åberg"]),
        ("mac_roman", ["Zoë Müller", "José Núñez"]),
        ("cp1250", ["Łukasz Wójcik", "Jiří Dvořák"]),
        ("cp1251", ["Іван Шевченко", "Ольга Коваль"]),
        ("cp1254", ["Ayşe Yılmaz", "Çağla Öztürk"]),
    ],
)
def test_an_old_encoding_is_told_by_its_names_and_owned_up_to(encoding, wanted, saved):
    roster = read_roster(saved("\n".join(wanted), encoding))
    assert (names(roster), roster.notes) == (wanted, ("The file is not in UTF-8, so check any accents.",))


def test_it_says_what_was_used_and_what_was_left_out():
    roster = read_pasted(SHAPES["Teams"])
    assert roster.notes == ("The names are from “First Name” and “Last Name”.", "Left out: “Mia Ode”.")
    assert "school.example" not in repr(roster)


def test_classes_come_from_a_column_or_from_the_sheets_of_a_workbook(tmp_path):
    roster = read_pasted("Name,Class\nAna,7B\nBen,7a\nCy,7b")
    assert (roster.groups, names(roster.only("7B"))) == (["7B", "7a"], ["Ana", "Cy"])
    book = Workbook()
    book.active.append(["Exported on Monday"])
    for title, row in (("7A", ["Silva", "Ana"]), ("7B", ["van Dijk", "Ben"])):
        sheet = book.create_sheet(title)
        for cells in ([f"Register of {title}"], [], ["Surname", "Forename"], row):
            sheet.append(cells)
    book.save(tmp_path / "year.xlsx")
    roster = read_roster(tmp_path / "year.xlsx")
    assert (roster.groups, names(roster)) == (["7A", "7B"], BOTH)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "no names"),
        ("Surname,Forename\n", "no names"),
        ("a@school.example\nb@school.example", "no names"),
        ("1,2\n3,4", "no names"),
        ("%PDF-1.7", "not a table"),
        ("Ana\n" * 5001, "too long"),
    ],
    ids=range(6),
)
def test_what_holds_no_class_is_refused_with_the_reason(text, why, saved):
    with pytest.raises(ListError, match=why):
        read_roster(saved(text))


def test_any_text_is_read_or_refused():
    dice = random.Random(1)
    pieces = [
        "Name",
        "Surname",
        "Class",
        "Ana",
        "LEE",
        "Total",
        "7",
        "@",
        '"',
        ",",
        ", ",
        ";",
        "\t",
        "\n",
        "\n",
        " ",
    ]
    for _ in range(1500):
        try:
            roster = read_pasted("".join(dice.choices(pieces, k=dice.randrange(14))))
        except ListError:
            continue
        assert all(any(map(str.isalpha, name)) for name in names(roster))
