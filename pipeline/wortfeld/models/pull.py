"""The recommended model for covert events: how hard this subject pulls toward an event, compared
with the subjects that the object usually has. docs/models.md explains each part."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from wortfeld.models import vectors
from wortfeld.models.vectors import WIDTH, unit
from wortfeld.runner import Runner
from wortfeld.words import Context, Word

NAME = "subject_pull"
WEIGHTS = {"scenes": 3.0, "selection": 0.26, "attested": 0.31, "topic": 1.9, "object": 0.1}
SHARPNESS = 6  # how fast a scene's weight falls as its object differs
PRIOR = 10  # the weight of a guess, in scenes


class Explained(NamedTuple):
    parts: dict[str, np.ndarray]  # each part's weighted value for each event
    backoff: list[list[str]]  # for each event: the words of the context and itself that had help
    sentences: list[list[int]]  # for each event: the scenes that support it most

    @property
    def backoff_text(self) -> str:
        return "; ".join(dict.fromkeys(note for notes in self.backoff for note in notes))

    @property
    def scores(self) -> np.ndarray:
        return np.round(np.sum(list(self.parts.values()), axis=0), 10)  # type: ignore[no-any-return]


@dataclass
class Scenes:
    """Attested subjects, events and objects, sorted by event."""

    columns: dict[str, np.ndarray]
    subjects: np.ndarray = field(init=False)  # places in `vectors`
    objects: np.ndarray = field(init=False)
    vectors: np.ndarray = field(init=False)

    def load(self, db: Runner) -> Scenes:
        both = np.stack([self.columns["subject_rank"], self.columns["object_rank"]])
        ranks, places = np.unique(both, return_inverse=True)
        self.subjects, self.objects = places.reshape(both.shape)
        self.vectors = vectors.by_rank(db, ranks)
        return self

    def of_event(self, event: Word, theme: Word) -> np.ndarray:
        rows = np.arange(
            *np.searchsorted(self.columns["event_id"], [event.id or 0, (event.id or 0) + 1])
        )
        is_own = self.columns["object_id"][rows] == theme.id
        return rows[self.columns["is_sampled"][rows] | is_own]  # type: ignore[no-any-return]

    def of_object(self, theme: Word) -> np.ndarray:
        return np.flatnonzero(self.columns["object_id"] == theme.id)


def _map(db: Runner, name: str) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    affine = vectors.parameter(db, f"{name} map").reshape(WIDTH + 1, WIDTH).astype(float)
    return affine[:-1], affine[-1], vectors.parameter(db, f"{name} mean").astype(float)


def likely_events(db: Runner, theme: Word, most: int) -> list[Word]:
    [vector] = vectors.find(db, [theme]).vectors
    slope, _, mean = _map(db, "object")
    direction = unit(slope @ (np.nan_to_num(vector) - mean)) + np.nan_to_num(vector)
    return [
        Word(*row)
        for row in db.rows(
            "likely_events", object=theme.id, direction=direction.tolist(), most=most
        )
    ]


def score(
    db: Runner, contexts: Sequence[Context], events: Sequence[Sequence[Word]]
) -> list[Explained]:
    pairs = [
        (context, event) for context, group in zip(contexts, events, strict=True) for event in group
    ]
    words = list(
        {word for context, event in pairs for word in (context.subject, context.object, event)}
    )
    found = vectors.find(db, words)
    vector = dict(zip(words, found.vectors, strict=True))
    verbs = [event.id for _, event in pairs]
    themes = [context.object.id for context, _ in pairs]
    agents = [context.subject.id for context, _ in pairs]
    as_subject = iter(
        db.arrays("attested_fit", nouns=agents, verbs=verbs, links=["subj_tr", "subj_intr"])["fit"]
    )
    as_object = iter(db.arrays("attested_fit", nouns=themes, verbs=verbs, links=["obj"])["fit"])
    scenes = Scenes(
        db.arrays("event_scenes", events=list(set(verbs)), objects=list(set(themes)))
    ).load(db)
    subject_slope, subject_offset, _ = _map(db, "subject")
    object_slope, object_offset, mean_object = _map(db, "object")
    agent_slope, agent_offset, mean_agent = _map(db, "agent")

    results = []
    for context, group in zip(contexts, events, strict=True):
        # An object without a vector is an average one, as long as there is a subject to go by.
        theme = vector.get(context.object, mean_object)
        theme = mean_object if context.subject.lemma and np.isnan(theme[0]) else theme
        own = scenes.vectors[scenes.subjects[scenes.of_object(context.object)]]
        guess = theme @ agent_slope + agent_offset + mean_agent
        usual = (own.sum(axis=0) + PRIOR * guess) / (len(own) + PRIOR)
        pull = (
            unit(vector[context.subject] - usual)
            if context.subject.lemma and group
            else np.zeros(WIDTH)
        )
        selected = subject_slope @ pull, subject_offset @ pull
        taken = object_slope @ (theme - mean_object), object_offset @ (theme - mean_object)
        values: dict[str, list[float]] = {name: [] for name in WEIGHTS}
        sentences = []
        for event in group:
            rows = scenes.of_event(event, context.object)
            subjects = scenes.vectors[scenes.subjects[rows]]
            weights = np.exp(
                SHARPNESS * (scenes.vectors[scenes.objects[rows]] @ theme.astype(np.float32))
            )
            typical = weights @ subjects - weights.sum() * mean_agent
            values["scenes"].append(typical @ pull / (np.linalg.norm(typical) + PRIOR))
            values["selection"].append(vector[event] @ selected[0] + selected[1])
            values["attested"].append(next(as_subject))
            values["topic"].append(vector[event] @ pull)
            # An event that does not suit the object loses much, and one that suits it gains little.
            suits = next(as_object) + vector[event] @ (taken[0] + 3 * theme) + taken[1]
            values["object"].append(np.log1p(suits) if suits > 0 else 2 * suits)
            support = weights * (subjects @ pull.astype(np.float32) if pull.any() else 1)
            best = np.argsort(-support, kind="stable")[:3]
            sentences.append(scenes.columns["sentence_id"][rows[best[support[best] > 1]]].tolist())
        backoff = [found.notes(context.subject, context.object, event) for event in group]
        parts = {name: WEIGHTS[name] * np.array(values[name], float) for name in WEIGHTS}
        results.append(Explained(parts, backoff, sentences))
    return results
