"""Thematic fit of events and objects under any model: what `expect` ranks and `score` reports."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wortfeld import needs
from wortfeld.errors import WortfeldError, log
from wortfeld.models import ecu, paper_events, pull, vectors
from wortfeld.runner import Runner
from wortfeld.table import Table
from wortfeld.words import NO_WORD, NOUN, VERB, Context, Word, lacking, lemmatise, nearest

OBJECT_MODELS = {"so_product": True, "so_sum": False, "b_s": False}  # whether each multiplies
ECU_CANDIDATES = 200
PULL_CANDIDATES = 20  # attested with the object, and as many again by similarity


class Fit(NamedTuple):
    """For one context: each word's score, what it rests on instead of the words given, and the
    sentences that support it."""

    scores: np.ndarray
    notes: list[str]
    sentences: list[list[int]]


def _plain(scores: np.ndarray, note: str = "") -> Fit:
    return Fit(scores, [note] * len(scores), [[]] * len(scores))


def event_model(db: Runner, model: str | None) -> str:
    names = (*paper_events.MODELS, pull.NAME)
    if model is None:
        return needs.recommended(db, pull.NAME, "so_product")
    if model.lower() not in names:
        raise WortfeldError(f'"{model}" is no model of events. The models are {", ".join(names)}.')
    if model.lower() == pull.NAME:
        needs.vectors(db)
    return model.lower()


def event_fit(
    db: Runner, contexts: Sequence[Context], events: Sequence[Sequence[Word]], model: str, size: int
) -> list[Fit]:
    if model == pull.NAME:
        return [Fit(found.scores, list(map("; ".join, found.backoff)), found.sentences) for found in pull.score(db, contexts, events)]
    return [_plain(scores) for scores in paper_events.score(db, contexts, events, [model], size).values[model]]


def object_fit(
    db: Runner, contexts: Sequence[Context], objects: Sequence[Sequence[Word]], model: str | None, size: int
) -> list[Fit]:
    """Lenci's ECU. Unless a model is named, the product backs off to the sum, then to the verb."""
    if model is not None and model.lower() not in OBJECT_MODELS:
        raise WortfeldError(f'"{model}" is no model of objects. Choose from {", ".join(OBJECT_MODELS)}.')
    tried = [model.lower()] if model else list(OBJECT_MODELS)
    requests = [
        paper_events.object_request(context._replace(subject=NO_WORD) if name == "b_s" else context, OBJECT_MODELS[name])
        for context in contexts
        for name in tried
    ]
    found = ecu.prototypes(db, requests, size)
    steps = [
        next((step for step in range(len(tried)) if found[start + step]), 0)
        for start in range(0, len(found), len(tried))
    ]
    members = [found[place * len(tried) + step] for place, step in enumerate(steps)]
    notes = ("", "backed off to the sum: subject and verb share no object", "backed off to the verb alone")
    return [_plain(scores, notes[step]) for scores, step in zip(ecu.cosines(db, members, objects), steps, strict=True)]


def expect(
    db: Runner,
    subject: str | None,
    verb: str | None,
    theme: str | None,
    model: str | None = None,
    size: int = ecu.PROTOTYPE_SIZE,
    limit: int = 20,
    explain: bool = False,
) -> Table:
    """The likely events of an object or, without one, the likely objects of a verb."""
    needs.parse(db)
    if not theme and not verb:
        raise WortfeldError("Give --object for its covert events, or --verb for its objects.")
    given = zip((subject, verb, theme), (NOUN, VERB, NOUN), strict=True)
    context = Context(*(lemmatise(db, typed, pos) if typed else NO_WORD for typed, pos in given))
    if theme:
        model = event_model(db, model)
        words = _events(db, context, model, limit)
        [fit] = event_fit(db, [context], [words], model, size)
    else:
        _require(db, [context.subject, context.verb])
        words = _candidates(db, paper_events.object_request(context, True), NOUN, limit)
        [fit] = object_fit(db, [context], [words], model, size)
    # The papers' models give 0 where they have no evidence at all.
    scored = [i for i, score in enumerate(fit.scores) if not np.isnan(score) and (score or model == pull.NAME)]
    best = sorted(scored, key=lambda i: (-float(f"{fit.scores[i]:.10e}"), words[i].lemma))[:limit]
    if not best:
        log.warning("The model expects nothing here: the corpus has too little on these words.")
    rows = [[rank, words[i].lemma, float(fit.scores[i]), fit.notes[i] or None] for rank, i in enumerate(best, 1)]
    if not explain:
        return Table(["rank", "lemma", "score", "backoff"], rows)
    texts = dict(db.rows("sentence_texts", ids=[n for i in best for n in fit.sentences[i]]))
    evidence = [" | ".join(f"[{n}] {texts[n]}" for n in dict.fromkeys(fit.sentences[i])) or None for i in best]
    return Table(["rank", "lemma", "score", "backoff", "evidence"], [[*row, text] for row, text in zip(rows, evidence, strict=True)])


def _require(db: Runner, words: Sequence[Word]) -> None:
    for word in words:
        if word.lemma and not word.frequency:
            pos = VERB if word.pos == "VERB" else NOUN
            raise WortfeldError(lacking(word.lemma, pos, nearest(db, [word.lemma], pos)))


def _candidates(db: Runner, request: ecu.Request, pos: Sequence[str], limit: int) -> list[Word]:
    most = max(ECU_CANDIDATES, limit)
    return [Word(*row) for row in db.rows("ranking_candidates", pos=list(pos), most=most, **ecu.cue_columns(request.cues))]


def _events(db: Runner, context: Context, model: str, limit: int) -> list[Word]:
    if model == pull.NAME:
        nouns = [context.subject, context.object]
        found = vectors.find(db, nouns).vectors
        _require(db, [noun for noun, vector in zip(nouns, found, strict=True) if np.isnan(vector[0])])
        return pull.likely_events(db, context.object, max(PULL_CANDIDATES, limit))
    like = {"b_p": "b_s", "so_p": "so_sum", "sov_p": "sov_sum"}.get(model, model)
    for role in paper_events.SIMILARITY[like][0]:
        if model in paper_events.PROBABILISTIC and not getattr(context, role).lemma:
            raise WortfeldError(f"The model {model} needs --{role}.")
    request = paper_events.event_request(context, like)
    _require(db, [cue.word for cue in request.cues])
    return _candidates(db, request, VERB, limit)
