"""The eight covert-event models of Zarcone, Utt & Padó (2012)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from wortfeld.models import ecu
from wortfeld.runner import Runner
from wortfeld.words import Context, Word

PROBABILISTIC = ("b_p", "sov_p", "so_p")
COUNTS = ("f_event", "f_subject", "f_object", "f_verb")
# The cues of each model, and whether it multiplies their expectations.
SIMILARITY = {
    "b_s": (("object",), False),
    "sov_sum": (("subject", "object", "verb"), False),
    "sov_product": (("subject", "object", "verb"), True),
    "so_sum": (("subject", "object"), False),
    "so_product": (("subject", "object"), True),
}
MODELS = (*PROBABILISTIC, *SIMILARITY)
LINKS = {"subject": ("subj_tr", 1), "object": ("obj", 1), "verb": ("comp", 2)}


@dataclass
class Scores:
    """By model or count, then by context: a value for each of its events, NaN for none."""

    values: dict[str, list[np.ndarray]] = field(default_factory=dict)
    prototypes: dict[str, list[list[ecu.Member]]] = field(default_factory=dict)


def event_request(context: Context, model: str) -> ecu.Request:
    roles, is_product = SIMILARITY[model]
    given = [role for role in roles if getattr(context, role).lemma]
    return ecu.Request(
        tuple(ecu.Cue(getattr(context, role), *LINKS[role]) for role in given), is_product
    )


def score(
    db: Runner,
    contexts: Sequence[Context],
    events: Sequence[Sequence[Word]],
    models: Sequence[str] = MODELS,
    size: int = ecu.PROTOTYPE_SIZE,
) -> Scores:
    scores = Scores()
    if set(models) & set(PROBABILISTIC):
        scores.values |= _probabilities(db, contexts, events)
    if similarity := [model for model in models if model in SIMILARITY]:
        requests = [event_request(context, model) for context in contexts for model in similarity]
        members = ecu.prototypes(db, requests, size)
        cosines = ecu.cosines(db, members, [group for group in events for _ in similarity])
        for place, model in enumerate(similarity):
            scores.values[model] = cosines[place :: len(similarity)]
            scores.prototypes[model] = members[place :: len(similarity)]
    return scores


def _probabilities(
    db: Runner, contexts: Sequence[Context], events: Sequence[Sequence[Word]]
) -> dict[str, list[np.ndarray]]:
    pairs = [
        (context, event) for context, group in zip(contexts, events, strict=True) for event in group
    ]
    found = db.arrays(
        "event_scores",
        subjects=[context.subject.id for context, _ in pairs],
        verbs=[context.verb.id for context, _ in pairs],
        objects=[context.object.id for context, _ in pairs],
        events=[event.id for _, event in pairs],
    )
    ends = np.cumsum([len(group) for group in events])[:-1]
    values = {}
    for name in PROBABILISTIC + COUNTS:
        column = np.full(len(pairs), np.nan)
        column[found["place"]] = found[name]
        values[name] = np.split(column, ends)
    return values
