"""Evaluates word vectors on rated pairs."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from wortfeld import needs
from wortfeld.errors import WortfeldError, listed, log
from wortfeld.models import ecu, vectors
from wortfeld.runner import Runner
from wortfeld.studies import statistics
from wortfeld.studies.sheets import Row, Sheet, as_number, clean, column_name, grids, table_below
from wortfeld.words import ADJECTIVE, NOUN, VERB, Word, resolve_forms

RECOMMENDED = "vectors"
NAMES = {
    "word1": ("word1", "word_1", "w1", "wort1", "wort_1"),
    "word2": ("word2", "word_2", "w2", "wort2", "wort_2"),
    "rating": ("rating", "score", "value", "similarity", "relatedness", "goldstandard", "mean"),
    "pos1": ("pos1", "pos_1"),
    "pos2": ("pos2", "pos_2"),
}
POS_BY_INITIAL = {"n": NOUN, "v": VERB, "a": ADJECTIVE}


def read_pairs(path: Path) -> Sheet:
    """Two words and a rating. Where no header names them, the cells tell which is which."""

    def is_pair(row: Row) -> bool:
        cells = [cell for cell in map(clean, row[1]) if cell]
        numbers = sum(as_number(cell) is not None for cell in cells)
        return numbers > 0 and sum(cell[0].isalpha() and ";" not in cell for cell in cells) > 1

    # Blanks are the last separator tried, so they win only where no other fits as many rows.
    rows = max(
        (rows for _, rows in grids(path)), key=lambda rows: sum(map(is_pair, rows)), default=[]
    )
    widths = [len(cells) for row, cells in rows if is_pair((row, cells))]
    if not widths:
        raise WortfeldError(f"{path}, line 1: no row has two words and a rating.")
    width = max(set(widths), key=widths.count)
    named = [
        i for i, (_, cells) in enumerate(rows) if set(map(column_name, cells)) & set(NAMES["word1"])
    ]
    start = (
        named[0] + 1
        if named
        else next(i for i, row in enumerate(rows) if is_pair(row) and len(row[1]) == width)
    )
    header = (
        rows[start - 1]
        if named or (start and len(rows[start - 1][1]) == width)
        else (0, [""] * width)
    )
    names = [column_name(cell) for cell in header[1]]
    columns = {
        key: names.index(name)
        for key, options in NAMES.items()
        for name in reversed(options)
        if name in names
    }
    sheet = table_below(path, header, rows[start:], columns)
    first = [clean(cell) for cell in sheet.rows[0][1]]
    numeric = [place for place, cell in enumerate(first) if as_number(cell) is not None]
    textual = [place for place, cell in enumerate(first) if cell and place not in numeric]
    if "rating" not in columns and len(numeric) != 1:
        raise sheet.fail(
            sheet.rows[0][0], 'the rating is not the only number: name its column "rating"'
        )
    sheet.columns = (
        dict(zip(("word1", "word2"), textual, strict=False))
        | dict(zip(["rating"], numeric, strict=False))
        | columns
    )
    sheet.words("word1"), sheet.words("word2"), sheet.numbers("rating")
    return sheet


@dataclass
class Similarity:
    pairs: pd.DataFrame
    scores: dict[str, np.ndarray]

    def summary(self) -> pd.DataFrame:
        ratings = self.pairs["rating"].to_numpy()
        rows = [
            (
                model,
                model == RECOMMENDED,
                int((~np.isnan(ratings)).sum()),
                *statistics.spearman(scores, ratings),
            )
            for model, scores in self.scores.items()
        ]
        columns = "model recommended pairs covered rho p ci_low ci_high"
        return pd.DataFrame(rows, columns=columns.split())

    def details(self) -> pd.DataFrame:
        frames = [
            self.pairs.assign(model=model, score=scores) for model, scores in self.scores.items()
        ]
        return pd.concat(frames, ignore_index=True)[["model", *self.pairs.columns, "score"]]


def _words(db: Runner, typed: list[str], marks: list[str]) -> list[Word]:
    """Each word in its given part of speech. Without one, a capital suggests a noun."""
    classes: tuple[tuple[str, ...], ...] = (NOUN, ("PROPN",), VERB, ADJECTIVE)
    found = {pos: resolve_forms(db, typed, pos) for pos in classes}
    words = []
    for text, mark in zip(typed, marks, strict=True):
        likely = [NOUN, ("PROPN",)] if text[0].isupper() else [ADJECTIVE, VERB]
        marked = POS_BY_INITIAL.get(mark[:1].lower(), likely[0])
        if marked not in likely or (marked != NOUN and mark):
            likely = [marked]
        best = max((found[pos][text] for pos in likely), key=lambda word: word.frequency)
        if not best.frequency:
            other = max((words[text] for words in found.values()), key=lambda word: word.frequency)
            guess = (
                Word(text, "VERB") if not mark and text.islower() and text.endswith("n") else best
            )
            best = other if other.frequency else guess
        words.append(best)
    return words


def run(db: Runner, sheet: Sheet) -> Similarity:
    needs.vectors(db)
    typed = sheet.words("word1") + sheet.words("word2")
    words = _words(db, typed, sheet.words("pos1", False) + sheet.words("pos2", False))
    half = len(words) // 2
    pairs = pd.DataFrame(
        {"word1": typed[:half], "word2": typed[half:], "rating": sheet.numbers("rating")}
    )
    members = [[ecu.Member(word, 1)] if word.id else [] for word in words[:half]]
    scores = {
        "triples_lmi": np.concatenate(ecu.cosines(db, members, [[word] for word in words[half:]]))
    }
    for model, back_off in (("vectors_without_parts", False), (RECOMMENDED, True)):
        found = vectors.find(db, words, back_off).vectors
        scores[model] = (found[:half] * found[half:]).sum(axis=1)
    rows = [row for row, _ in sheet.rows] * 2
    if lacking := [f"{typed[i]} (line {rows[i]})" for i in np.flatnonzero(np.isnan(found[:, 0]))]:
        log.warning("%s: no vector for %s.", sheet.path.name, listed(lacking, 50))
    return Similarity(pairs, {model: np.round(values, 10) for model, values in scores.items()})
