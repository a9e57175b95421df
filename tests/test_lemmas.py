import pytest

import wortfeld
from conftest import contents, rows
from corpora import conllu

CASES = [  # form, the parser's lemma, tag, the lemma after repair
    ("aufzutragen", "aufzutragen", "VVIZU", "auftragen"),
    ("aufgegessen", "aufgessen", "VVPP", "aufessen"),
    ("abgewaschen", "abgewaschen", "VVPP", "abwaschen"),
    ("lässt", "lässt", "VVFIN", "lassen"),
    ("riss", "riss", "VVFIN", "reißen"),
    ("murmelte", "murmelen", "VVFIN", "murmeln"),
    ("musste", "mussen", "VMFIN", "müssen"),
    ("fällt", "fällen", "VVFIN", "fällen"),
    ("hinzufügen", "hinzufügen", "VVINF", "hinzufügen"),
    ("quorkst", "quorksen", "VVFIN", "quorksen"),
    ("Lächeln", "lächeln", "NN", "Lächeln"),
    ("km", "km", "NN", "km"),
    ("Fluß", "Fluß", "NN", "Fluss"),
    ("Fluss", "Fluss", "NN", "Fluss"),
    ("Fuß", "Fuß", "NN", "Fuß"),
    ("Fuss", "Fuss", "NN", "Fuß"),
    ("Maße", "Maße", "NN", "Maße"),
    ("Masse", "Masse", "NN", "Masse"),
    ("Kuß", "Kuß", "NN", "Kuß"),
]
TEXT = conllu(*(f"{form}/{lemma}/{tag}/0/ROOT" for form, lemma, tag, _ in CASES))


@pytest.fixture(scope="module")
def repaired(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lemmas")
    (folder / "text").write_text(TEXT)
    wortfeld.build(folder / "text", folder / "db", wortfeld.Options(vectors=False))
    return folder / "db"


def test_repairs_are_made_and_listed(repaired):
    assert rows(repaired, "select source_lemma, lemma from tokens order by sentence_id") == [
        (c[1], c[3]) for c in CASES
    ]
    listed = rows(repaired, "select source_lemma, lemma, frequency from lemma_repairs order by all")
    assert listed == sorted((given, lemma, 1) for _, given, _, lemma in CASES if given != lemma)


def test_repair_can_be_turned_off(run):
    assert rows(run.build(TEXT), "select count(*) from tokens where lemma != source_lemma") == [
        (0,)
    ]


def test_an_inflected_noun_needs_the_corpus_and_its_gender(run):
    def noun(lemma, gender):
        return f"1\t{lemma}\t{lemma}\tNOUN\tNN\tGender={gender}\t0\tROOT\t_\t_\n\n"

    text = (
        (noun("Strand", "Masc") + noun("Fall", "Masc")) * 2
        + noun("Strande", "Masc")
        + noun("Falle", "Fem")
    )
    database = run.build(text, options=["--no-vectors"])
    assert rows(database, "select source_lemma, lemma from lemma_repairs") == [
        ("Strande", "Strand")
    ]


def test_typed_words_are_normalised_like_lemmas(run, repaired):
    sheet = run.file("verb,object\nlässt,Fluß\nAuftragen,Kuss\nauf#essen,fuß\nauftrgen,MASSE\n")
    found = run.json("score", sheet, "--db", repaired)
    assert [(row["verb_frequency"], row["object_frequency"]) for row in found] == [
        (1, 2),
        (1, 1),
        (1, 2),
        (0, 1),
    ]
    assert (
        'line 5: "auftrgen" is no VERB of the corpus. Nearest: auftragen'
        in run.ok("score", sheet, "--db", repaired).err
    )


def test_added_text_repairs_the_old_text_too(run):
    old = run.file(
        "# newdoc id = a\n" + conllu("alter/alt/ADJA/2/NK Fluß/Fluß/NN/0/-- Bonns/Bonn/NE/2/AG")
    )
    new = run.file("# newdoc id = b\n" + TEXT)
    grown = run.build(old, options=())
    run.ok("add", new, "--db", grown)
    relations = (
        "tokens",
        "sentences",
        "documents",
        "sources",
        "triple_lmi",
        "lemma_repairs",
        "stored_vectors",
    )
    assert contents(grown, relations) == contents(run.build(old, new, options=()), relations)
    assert ("gen:Fluss",) in rows(grown, "select link from triples")
    for again in (new, run.file(new.read_bytes().replace(b"\n", b"\r\n"))):
        assert "already in" in run.fails("add", again, "--db", grown)
