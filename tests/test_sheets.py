"""Study files as people save them."""

import io

import openpyxl
import pytest

from wortfeld import WortfeldError
from wortfeld.studies.pairs import read_pairs
from wortfeld.studies.particles import read_ratings

CLEAN = "particle_verb,base_verb,rating\naufessen,essen,4.5\nabsägen,sägen,3\numrühren,rühren,\n"
GERMAN = CLEAN.replace(",", ";").replace(".", ",")


def xlsx(*sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


CELLS = [
    ["Ratings"],
    [],
    ["particle_verb", "base_verb", "rating"],
    ["aufessen", "essen", 4.5],
    ["absägen", "sägen", 3],
    ["umrühren", "rühren"],
]
SAVED = {
    "German Excel": GERMAN.replace("\n", "\r\n").encode("cp1252"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "title and empty rows": "sep=;\nMy ratings, 2026;;\n;;\n"
    + GERMAN.replace("\nab", "\n;;\n\nab"),
    "case and padding": CLEAN.replace(
        "particle_verb,base_verb,rating", " Particle Verb ,BASE_VERB,Rating"
    )
    .replace(",e", ", e")
    .replace("n,", "n\xa0,"),
    "order and extra columns": 'rating,note,base_verb,particle_verb\n"4,5","a,\nb",essen,aufessen\n3,,sägen,absägen\nNA,,rühren,umrühren',
    "xlsx": xlsx([["notes"]], CELLS),
}


@pytest.mark.parametrize("way", SAVED)
def test_ways_to_save(run, way):
    verbs = read_ratings(run.file(SAVED[way]))[1].fillna(-1).to_numpy().tolist()
    assert verbs == [
        ["aufessen", "essen", 4.5],
        ["absägen", "sägen", 3],
        ["umrühren", "rühren", -1],
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("rating", "mean"), r"line 1: the header lacks the column\(s\) rating"),
        (CLEAN.replace("4.5", "4,5"), "line 2: 4 cells"),
        (CLEAN.replace("4.5", "04. Mai"), "line 2: .* not a number"),
        (CLEAN.replace(",sägen", ","), 'line 3: the column "base_verb" is empty'),
        (
            CLEAN.replace("aufessen,essen,4.5", 'aufessen,essen,"4.5'),
            "line 2: a quote is not closed",
        ),
        (CLEAN.replace("rating", "rating,Rating"), "two columns"),
        (CLEAN.split()[0], "no rows"),
        (xlsx(CELLS, CELLS), "each hold a table"),
        (b"PK\x03\x04 damaged", "not a readable xlsx"),
    ],
    ids=range(9),
)
def test_an_unclear_sheet_is_refused(run, content, message):
    with pytest.raises(WortfeldError, match=message):
        read_ratings(run.file(content))


def test_counts_with_thousands_and_labels(run):
    text = (
        "particle_verb;base_verb;rating;frequency;ambiguous\na;b;1,250;1.234;ja\nc;d;2;56;FALSE\n"
    )
    assert read_ratings(run.file(text))[1].to_numpy().tolist() == [
        ["a", "b", 1.25, True, 1234],
        ["c", "d", 2, False, 56],
    ]


@pytest.mark.parametrize(
    "text",
    [
        "#WORD1:WORD2:Value:POS1:POS2\nTür:Tor:3.5:n:n\nHaus:alt:1:n:a\n",
        "Tür\tTor\t3.5\nHaus\talt\t1\n",
        "Pairs of 2026\n\nlinks;rechts;Mittel\nTür;Tor;3,5\nHaus;alt;1\n",
        "id,Score,Word2,Word1\n1,3.5,Tor,Tür\n2,1,alt,Haus\n",
    ],
)
def test_pairs(run, text):
    sheet = read_pairs(run.file(text))
    assert (sheet.words("word1"), sheet.words("word2"), sheet.numbers("rating")) == (
        ["Tür", "Haus"],
        ["Tor", "alt"],
        [3.5, 1],
    )
