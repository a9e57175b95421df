"""The 40 window models of Bott & Schulte im Walde (2014). SQL computes every cosine."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
import pandas as pd

from wortfeld.progress import progress
from wortfeld.runner import Runner
from wortfeld.words import Word

SIZES = (1, 2, 5, 10, 20)
DIMENSIONS_SHOWN = 15


class Setting(NamedTuple):
    size: int
    lemmas: str
    contexts: str
    weighting: str

    @property
    def name(self) -> str:
        return f"window{self.size}_{self.lemmas}_{self.contexts}_{self.weighting}"


SETTINGS = [
    Setting(*factors)
    for factors in product(
        SIZES, ("original", "restored"), ("all", "content"), ("frequency", "lmi")
    )
]
BEST = Setting(5, "restored", "content", "lmi")  # in the paper


def count_windows(db: Runner, verbs: Sequence[Word], sizes: Sequence[int] = SIZES) -> None:
    """Prepares the connection for `cosines` and `strongest_dimensions`."""
    db.scratch("study_contexts", verbs=list({verb.lemma for verb in verbs}), sizes=list(sizes))


def cosines(
    db: Runner, verbs: Sequence[Word], bases: Sequence[Word], settings: Sequence[Setting] = SETTINGS
) -> dict[str, np.ndarray]:
    scores = {setting.name: np.full(len(verbs), np.nan) for setting in settings}
    tables = list(dict.fromkeys(setting[:3] for setting in settings))
    with progress("Comparing window vectors", 2 * len(tables)) as advance:
        count_windows(db, [*verbs, *bases], SIZES[: SIZES.index(max(settings).size) + 1])
        advance(len(tables))
        for size, lemmas, contexts in tables:
            found = db.frame(
                "window_cosines",
                particle_verbs=[verb.id for verb in verbs],
                base_verbs=[base.id for base in bases],
                step=SIZES.index(size) + 1,
                lemmas=lemmas,
                contexts=contexts,
            )
            for setting in settings:
                if setting[:3] == (size, lemmas, contexts):
                    scores[setting.name][found["place"]] = found[setting.weighting]
            advance(1)
    return scores


def strongest_dimensions(db: Runner, verbs: Sequence[Word]) -> pd.DataFrame:
    lemmas = list({verb.lemma for verb in verbs})
    step = SIZES.index(BEST.size) + 1
    return db.frame("strongest_dimensions", verbs=lemmas, step=step, most=DIMENSIONS_SHOWN)
