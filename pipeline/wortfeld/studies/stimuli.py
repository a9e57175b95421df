"""score: a user's own stimuli, with their thematic fit and the frequencies to control for."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from wortfeld import fit, needs
from wortfeld.errors import log
from wortfeld.runner import Runner
from wortfeld.studies import statistics
from wortfeld.studies.sheets import Sheet, read_sheet
from wortfeld.table import Table
from wortfeld.words import NOUN, VERB, Context, resolve_columns

COLUMNS = {"subject": NOUN, "verb": VERB, "object": NOUN, "event": VERB}


def read_stimuli(path: Path) -> Sheet:
    return read_sheet(path, ["verb", "object"], ["subject", "event", "rating"])


@dataclass
class Scored:
    table: pd.DataFrame
    correlation: statistics.Correlation | None


def run(db: Runner, sheet: Sheet, model: str | None, size: int) -> Scored:
    needs.parse(db)
    ratings = np.array(sheet.numbers("rating"))
    words, _ = resolve_columns(db, sheet, dict(COLUMNS), optional=("subject", "event"))
    contexts = list(map(Context, words["subject"], words["verb"], words["object"]))
    fits: dict[int, fit.Fit] = {}
    if rows := [row for row, event in enumerate(words["event"]) if event.lemma]:
        events = [[words["event"][row]] for row in rows]
        found = fit.event_fit(
            db, [contexts[row] for row in rows], events, fit.chosen_model(db, model, "events"), size
        )
        fits |= dict(zip(rows, found, strict=True))
    if rows := [row for row in range(len(contexts)) if row not in fits]:
        if fits:
            log.warning(
                "Rows without an event score their object, on another scale than the others."
            )
        objects = [[words["object"][row]] for row in rows]
        found = fit.object_fit(
            db,
            [contexts[row] for row in rows],
            objects,
            fit.chosen_model(db, model, "objects"),
            size,
        )
        fits |= dict(zip(rows, found, strict=True))

    scores = np.array([fits[row].scores[0] for row in range(len(contexts))])
    added: dict[str, object] = {"score": scores}
    for column in (column for column in COLUMNS if column in sheet):
        added[f"{column}_frequency"] = pd.array(
            [word.frequency if word.lemma else None for word in words[column]], dtype="Int64"
        )
    together = db.arrays(
        "stimulus_counts",
        subjects=[word.id for word in words["subject"]],
        objects=[word.id for word in words["object"]],
        verbs=[
            (event if event.lemma else verb).id
            for event, verb in zip(words["event"], words["verb"], strict=True)
        ],
    )
    head = "event" if "event" in sheet else "verb"
    for column in (column for column in ("subject", "object") if column in sheet):
        added[f"{column}_{head}_frequency"] = together[f"as_{column}"]
    added["note"] = [
        _note(
            [
                words[column][row].lemma
                for column in COLUMNS
                if words[column][row].lemma and not words[column][row].frequency
            ],
            fits[row],
        )
        for row in range(len(contexts))
    ]

    # The file's own columns come back as they were, but for nameless empty ones.
    kept = [
        i
        for i, name in enumerate(sheet.header)
        if name.strip() or any(cells[i] for _, cells in sheet.rows)
    ]
    own = pd.DataFrame([[cells[i] for i in kept] for _, cells in sheet.rows])
    table = pd.concat([own, pd.DataFrame(added)], axis=1)
    table.columns = pd.Index(
        Table([*(sheet.header[i].strip() for i in kept), *added], []).distinct_columns()
    )
    correlation = statistics.spearman(scores, ratings) if "rating" in sheet else None
    if correlation:
        log.warning(
            "Score and rating: n = %d, rho = %.3f, p = %.3g, 95%% interval %.3f to %.3f.",
            *correlation,
        )
    return Scored(table, correlation)


def _note(unknown: list[str], found: fit.Fit) -> str | None:
    notes = [f"unknown: {', '.join(unknown)}"] if unknown else []
    notes += filter(None, found.notes)
    if np.isnan(found.scores[0]) and not unknown:
        notes.append("no score: the corpus has too little on these words")
    return "; ".join(notes) or None
