import pytest

import wortfeld
from conftest import rows
from corpora import conllu, written
from sentences import RULES, SCHEMES


@pytest.fixture(scope="module", params=SCHEMES)
def parsed(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("rules")
    (folder / "rules").write_text(written([rule.rows(request.param) for rule in RULES.values()]))
    wortfeld.build(folder / "rules", folder / "db", wortfeld.Options(repair=False, vectors=False))
    assert rows(folder / "db", "select scheme from sources") == [(request.param,)]
    return folder / "db"


@pytest.mark.parametrize("name", RULES)
def test_rule_in_every_scheme(parsed, name):
    number = list(RULES).index(name) + 1
    found = rows(parsed, "select w1, link, w2 from triples where sentence_id = ?", number)
    assert sorted(found) == RULES[name].expected()


@pytest.mark.parametrize(
    ("sentence", "restored"),
    [
        ("Ein/einen/ADV/2/svp tritt/treten/VVFIN/0/ROOT", "eintreten"),
        ("tritt/eintreten/VVFIN/0/ROOT ein/ein/PTKVZ/1/svp", "eintreten"),
        ("geht/gehen/VVFIN/0/ROOT auf/auf/PTKVZ/1/svp ab/ab/PTKVZ/1/svp", "abgehen"),
        ("stellt/ein#stellen/VVFIN/0/ROOT ein/ein/PTKVZ/1/svp", "einstellen"),
        ("denkt/denken|gedenken/VVFIN/0/ROOT nach/nach/APPR/1/svp", "nachdenken"),
        ("Kopf/Kopf/NN/0/ROOT ab/ab/PTKVZ/1/svp", "Kopf"),
    ],
)
def test_particle_joining(run, sentence, restored):
    query = "select restored_lemma from tokens where pos in ('VERB', 'NOUN')"
    assert rows(run.build(conllu(sentence)), query) == [(restored,)]


def test_every_conjunct_of_a_long_chain_fills_the_slot(run):
    nouns = [f"N{i}/N{i}/NN/{i - 1}/{'CJ' if i > 2 else 'OA'}" for i in range(2, 3002)]
    database = run.build(conllu(" ".join(["kauft/kaufen/VVFIN/0/--", *nouns])))
    assert rows(database, "select link, count(distinct w1) from triples group by 1") == [
        ("obj", 3000)
    ]
