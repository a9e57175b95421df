"""A page for each word: its sketch with examples, its neighbours and its particle family."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from wortfeld import family
from wortfeld.progress import progress
from wortfeld.report.pages import Pages, slug
from wortfeld.runner import Runner
from wortfeld.table import Table
from wortfeld.words import Word

BATCH = 200
PARTNERS = 12
COMMON = 500  # occurrences, from which on a partner seen once is mostly noise
PREPOSITIONS = 6  # cards for each direction; the download has all
SKETCH_COLUMNS = "link direction lemma pos frequency lmi log_dice pmi log_likelihood t_score"
# By link and the word's own slot, in the order of the page.
TITLES = {
    ("obj", 2): "Accusative objects",
    ("subj_tr", 2): "Subjects, with an object",
    ("subj_intr", 2): "Subjects, without an object",
    ("iobj", 2): "Dative objects",
    ("nmod", 2): "Adjectives",
    ("nmod", 1): "Describes",
    ("obj", 1): "Accusative object of",
    ("subj_tr", 1): "Subject of, with an object",
    ("subj_intr", 1): "Subject of, without an object",
    ("iobj", 1): "Dative object of",
    ("gen", 2): "Genitive attributes",
    ("gen", 1): "Genitive attribute of",
    ("comp", 2): "Verbs in its complement",
    ("comp", 1): "In the complement of",
    ("verb", 1): "As subject, acts on",
    ("verb", 2): "As object, is acted on by",
}

Record = dict[str, Any]


def plan(pages: Pages, words: Iterable[Word]) -> list[Word]:
    """Names the pages, so that the studies can link to them."""
    known = sorted(
        {word for word in words if word.frequency}, key=lambda word: (word.lemma.lower(), word.id)
    )
    pages.word_pages = {
        (word.lemma, word.pos): f"words/{slug(word.lemma, word.pos)}.html" for word in known
    }
    return known


def write(db: Runner, pages: Pages, words: Sequence[Word]) -> None:
    entries = [(word.lemma, word.pos, pages.word_link(word.lemma, word.pos)) for word in words]
    pages.files["words.js"] = f"const WORDS = {json.dumps(entries)};\n".encode()
    listing = Table(
        ["word", "pos", "frequency"], [(word.lemma, word.pos, word.frequency) for word in words]
    )
    pages.render(
        "words.html",
        words=pages.table("words", listing, {"word": [link for _, _, link in entries]}),
    )
    with progress(f"Writing {len(words):,} word pages", len(words)) as advance:
        for start in range(0, len(words), BATCH):
            _write_batch(db, pages, words[start : start + BATCH])
            advance(BATCH)


def _by(key: str, records: Iterable[Record]) -> dict[Any, list[Record]]:
    grouped = defaultdict(list)
    for record in records:
        grouped[record[key]].append(record)
    return grouped


def _cards(word: Word, partners: list[Record]) -> list[tuple[str, list[Record]]]:
    groups = defaultdict(list)
    for row in partners:
        if row["frequency"] > 1 or word.frequency < COMMON:
            groups[row["link"], row["slot"]].append(row)
    cards = [(title, groups[key]) for key, title in TITLES.items() if key in groups]
    for slot, title in ((1, "{word} {preposition} …"), (2, "… {preposition} {word}")):
        links = [link for link, own in groups if own == slot and link.startswith("prep:")]
        cards += [
            (
                title.format(word=word.lemma, preposition=link.removeprefix("prep:")),
                groups[link, slot],
            )
            for link in links[:PREPOSITIONS]
        ]
    return cards


def _write_batch(db: Runner, pages: Pages, words: Sequence[Word]) -> None:
    ids = [word.id for word in words]
    sketches = _by("word_id", db.table("page_sketches", ids=ids, most=PARTNERS).records())
    cards = {word: _cards(word, sketches[word.id]) for word in words}
    shown = [row for word in words for _, rows in cards[word] for row in rows]
    triples = [
        (row["word_id"], row["partner_id"])[:: 1 if row["slot"] == 1 else -1] for row in shown
    ]
    for example in db.table(
        "page_triple_examples",
        first=json.dumps([first for first, _ in triples]),
        links=json.dumps([row["link"] for row in shown]),
        second=json.dumps([second for _, second in triples]),
    ).records():
        shown[example["request"]]["example"] = example
    examples = _by("request", db.table("page_word_examples", ids=ids).records())
    neighbours = _by("word_id", db.table("page_neighbours", ids=ids, most=PARTNERS).records())
    families = _families(db, [word.lemma for word in words if word.pos == "VERB"])

    for word in words:
        name = f"word-{slug(word.lemma, word.pos)}"
        similar = neighbours[word.id]
        relatives = families.get(word.lemma, []) if word.pos == "VERB" else []
        pages.download(f"{name}-sketch", _columns(sketches[word.id], SKETCH_COLUMNS.split()))
        pages.download(
            f"{name}-examples", _columns(examples[word.id], ["sentence_id", "source", "text"])
        )
        pages.render(
            "word.html",
            pages.word_link(word.lemma, word.pos),
            word=word,
            name=name,
            cards=cards[word],
            examples=examples[word.id],
            neighbours=similar
            and pages.table(
                f"{name}-neighbours",
                _columns(similar, ["lemma", "score", "shared_contexts"]),
                {"lemma": [pages.word_link(row["lemma"], word.pos) for row in similar]},
            ),
            family=relatives
            and pages.table(
                f"{name}-family",
                _columns(relatives, ["particle_verb", "base_verb", "frequency", "score"]),
                {
                    key: [pages.word_link(row[key], "VERB") for row in relatives]
                    for key in ("particle_verb", "base_verb")
                },
            ),
        )


def _columns(records: list[Record], columns: list[str]) -> Table:
    return Table(columns, [[record[column] for column in columns] for record in records])


def _families(db: Runner, verbs: list[str]) -> dict[str, list[Record]]:
    """For a base verb its particle verbs, and for a particle verb those of its base."""
    by_base = _by("base_verb", family.members(db, verbs, with_siblings=True))
    by_member = {row["particle_verb"]: rows for _, rows in sorted(by_base.items()) for row in rows}
    return by_base | by_member
