import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzle.reading import names

PUPILS = ["Zoë Martin", "José O'Neil", "Ann Lee"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman"])
@pytest.mark.parametrize(
    "text",
    [
        "Zoë Martin\nJosé O'Neil\nAnn Lee",
        "1. Zoë\u00a0Martin \r2. José  O'Neil\r\r3. Ann Lee\r",
        "Class 4B\n\nZoë Martin\nJosé O'Neil\nAnn Lee\n",
        "Name\r\nZoë Martin\r\nJosé O'Neil\r\nAnn Lee\r\n",
        "Zoë\tMartin\nJosé\tO'Neil\nAnn\tLee",
        "Oak class,,\n1,Zoë,Martin\n2,José,O'Neil\n,,\n3,Ann,Lee",
        "sep=;\nSpring term;;\n;;\nSurname;First name;Class name\nMartin;Zoë;4B\nO'Neil;José;4B\nLee;Ann;4B",
        'Student ID,Pupil\'s name,Notes\n7,"Zoë Martin","likes; cats,\ndogs"\n8,José O\'Neil,\n9,Ann Lee,x',
        "\"Zoë Martin\nJosé O'Neil\nAnn Lee",
    ],
)
def test_a_list_however_it_was_saved(text, encoding):
    assert names.read(names.decode(text.encode(encoding))).names == PUPILS


def test_arabic_from_an_old_excel():
    assert names.read(names.decode("ليلى\nمحمد".encode("cp1256"))).names == ["ليلى", "محمد"]


def test_odd_names_stay_as_they_are():
    odd = ["Zoë", "ليلى", "O'Neil", "=1+1", "<b>Al</b>", "李", "Jo"]
    assert names.read("\n".join(odd)).names == odd
    assert names.read("=1+1\nAl\nBo").names == ["=1+1", "Al", "Bo"]


def test_whatever_is_left_out_is_reported():
    assert names.read("Year 4\nName\nAda\n27").skipped == ["Year 4", "Name", "27"]


def test_repeats_are_numbered():
    assert names.told_apart(["Sam", "Al", "sam"], ["Al"]) == (
        ["Sam", "Al (2)", "sam (2)"],
        ["Al", "sam"],
    )


@given(st.binary() | st.text('ab ,;\t"\n\r1name').map(str.encode))
def test_any_file_gives_tidy_names_or_none(data):
    found = names.read(names.decode(data) or "").names
    assert all(name and name == " ".join(name.split()) for name in found)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Élodie\nO’Neil\nD’Arcy", "cp1252"),
        ("Šimon\nMiloš", "cp1252"),
        ("Iñigo\nRenée", "mac_roman"),
        ("علي\nعمر", "cp1256"),
    ],
)
def test_old_code_pages(text, encoding):
    assert names.decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Ada, Ben, Cy, Dee", ["Ada", "Ben", "Cy", "Dee"]),
        ("Ada Smith\tSEN\nBen Jones\t\nCy Wu\tF", ["Ada Smith", "Ben Jones", "Cy Wu"]),
        ("S001,Ada,Smith\nS002,Ben,Jones", ["Ada Smith", "Ben Jones"]),
        ("Student #,Name\n1,Ada", ["Ada"]),
        ("Student,Name\nS01,Ada", ["Ada"]),
        ("Name\nSmith, John\nSmith, Amy", ["Smith, John", "Smith, Amy"]),
        ("Legal Surname,Preferred name\nLee,Ann", ["Ann Lee"]),
        ("Students:,28\nNo,Name\n1,Ada", ["Ada"]),
        ("Ann,Lee\nTom,Child", ["Ann Lee", "Tom Child"]),
        ("Class:,4B\nName,Notes\nAnn,", ["Ann"]),
        ("1 Ada\n2.Ben", ["Ada", "Ben"]),
    ],
)
def test_the_right_columns_are_found(text, found):
    assert names.read(text).names == found


def test_columns_left_out_without_a_header_are_reported():
    assert names.read("Ada, Ben, Cy\nDee, Eve, Flo").skipped == ["Cy Flo"]


def test_numbering_skips_numbers_in_use():
    assert names.told_apart(["Sam"], ["Sam", "Sam (2)"]) == (["Sam (3)"], ["Sam"])
