"""The page of the particle-verb study, and one for each pair."""

from __future__ import annotations

from contextlib import suppress
from itertools import zip_longest
from typing import Any

import pandas as pd

from wortfeld.errors import WortfeldError
from wortfeld.models import paper_particles
from wortfeld.models.paper_particles import BEST
from wortfeld.report import charts, published
from wortfeld.report.pages import Pages
from wortfeld.runner import Runner
from wortfeld.studies import statistics
from wortfeld.studies.particles import COLUMNS, Particles
from wortfeld.table import Table

OUTLIERS = 15
RESULT = ["covered", "rho", "p", "ci_low", "ci_high"]


def _as_in_paper(results: pd.DataFrame, lemmas: str) -> pd.DataFrame:
    """The paper reports content words with LMI only."""
    return results.query("lemmas == @lemmas and contexts == 'content' and weighting == 'lmi'")


def write(db: Runner, pages: Pages, study: Particles) -> dict[Any, Any]:
    """Returns the figures of the study's finding."""
    summary, comparisons = study.summary(), study.comparisons()
    against = comparisons[comparisons["other"] == BEST.name]
    finding = summary[summary["recommended"]].to_dict("records")[0] | {
        "against_paper": against.iloc[0] if len(against) else None
    }
    conditions = ("original", "restored") if study.has_joined else ("restored",)
    lines = {lemmas: _as_in_paper(summary, lemmas) for lemmas in conditions}
    windows = pd.concat(
        rows.assign(published=published.WINDOWS[lemmas]) for lemmas, rows in lines.items()
    )
    windows["stars"] = [
        statistics.stars(rho, p) or " " for rho, p in zip(windows["rho"], windows["p"], strict=True)
    ]
    ambiguity, figures = None, {}
    if study.has_ambiguity:
        split = study.by_ambiguity()
        for lemmas in conditions:
            rows = _as_in_paper(split, lemmas)
            groups = {"unambiguous": rows[~rows["ambiguous"]], "ambiguous": rows[rows["ambiguous"]]}
            figures[lemmas] = pages.chart(
                f"particles-ambiguity-{lemmas}", charts.rho_by_size(groups, {})
            )
        shown = pd.concat(
            [*(_as_in_paper(split, lemmas) for lemmas in conditions), split[split["size"].isna()]]
        )
        ambiguity = pages.table(
            "particles-ambiguity", shown[["model", "ambiguous", "pairs", *RESULT]]
        )
    predictions = None
    if study.verbs["rating"].isna().any():
        with suppress(WortfeldError):  # too few ratings to fit a line
            predictions = pages.table("particles-predictions", study.predictions())

    models = list(dict.fromkeys((study.recommended, BEST.name)))
    dimensions = _write_pairs(db, pages, study)
    links = [f"pairs/{place + 1}.html" for place in range(len(study.verbs))]
    verbs = study.verbs.assign(**{model: study.scores[model] for model in models})
    verbs["corpus_frequency"] = [word.frequency for word in study.words["particle_verb"]]
    outliers = {model: study.outliers(model).head(OUTLIERS) for model in models}
    ranked = study.outliers(BEST.name).sort_values("rating", kind="stable").index
    pages.download("particles-scores", study.details())
    pages.render(
        "particles.html",
        finding=finding,
        unknown=study.unknown,
        has_joined=study.has_joined,
        headline=pages.table(
            "particles-headline",
            summary[summary["model"].isin(models)][["model", "recommended", "pairs", *RESULT]],
        ),
        scatter=pages.chart(
            "particles-scatter", charts.scatter(study.scores[study.recommended], study.ratings)
        ),
        parse=pages.table("particles-parse", db.table("separated_example")),
        windows=pages.table(
            "particles-windows", windows[["lemmas", "size", *RESULT, "stars", "published"]]
        ),
        figure=pages.chart("particles-windows", charts.rho_by_size(lines, published.WINDOWS)),
        comparisons=pages.table("particles-comparisons", comparisons),
        ambiguity=ambiguity,
        ambiguity_figures=figures,
        bands=pages.table("particles-frequency", study.by_frequency()),
        published_bands=pages.table(
            "particles-published-bands", Table(["frequency", "rho"], list(published.BANDS.items()))
        ),
        dimensions=[dimensions[place] for place in dict.fromkeys([*ranked[:1], *ranked[-1:]])],
        outliers={
            model: pages.table(
                f"particles-outliers-{model}",
                rows,
                {"particle_verb": [links[i] for i in rows.index]},
            )
            for model, rows in outliers.items()
        },
        predictions=predictions,
        summary=pages.table("particles-summary", summary),
        verbs=pages.table("particles-verbs", verbs, {"particle_verb": links}),
    )
    return finding


def _write_pairs(db: Runner, pages: Pages, study: Particles) -> list[Any]:
    """Returns each pair's table of strongest dimensions."""
    found = paper_particles.strongest_dimensions(
        db, study.words["particle_verb"] + study.words["base_verb"]
    )
    contexts = found.groupby(["verb", "weighting"])["context"].agg(list).to_dict()
    tables = []
    for place, rating in enumerate(study.ratings):
        verb, base = (study.words[column][place] for column in COLUMNS)
        keys = [
            (word.lemma, weighting) for weighting in ("frequency", "lmi") for word in (base, verb)
        ]
        rows = [
            [rank, *row]
            for rank, row in enumerate(zip_longest(*(contexts.get(key, []) for key in keys)), 1)
        ]
        names = Table(
            ["rank", *(f"{lemma} ({weighting})" for lemma, weighting in keys)], []
        ).distinct_columns()
        tables.append(pages.table(f"pair-{place + 1}-dimensions", Table(names, rows)))
        scores = [
            (model, model == study.recommended, float(values[place]))
            for model, values in study.scores.items()
        ]
        pages.render(
            "pair.html",
            f"pairs/{place + 1}.html",
            place=place + 1,
            last=len(study.verbs),
            verb=verb,
            base=base,
            rating=float(rating),
            dimensions=tables[-1],
            scores=pages.table(
                f"pair-{place + 1}-scores",
                Table(
                    ["model", "recommended", "score"], sorted(scores, key=lambda row: not row[1])
                ),
            ),
        )
    return tables
