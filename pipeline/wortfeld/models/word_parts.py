"""Splits a rare word into commoner ones, whose vectors can stand in for its own."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from wortfeld.words import WITHOUT_UMLAUT

VERB_PREFIX = re.compile(
    r"(?:her|hin|vor|da|dar)?(?:ab|an|auf|aus|bei|durch|ein|her|hin|nach|über|um|unter|vor|weg|zu)"
    r"|be|ent|er|ver|zer|mit|los|fort|fest|hoch|nieder|weiter|wieder|zurück|zusammen|empor|entgegen"
)
# By part of speech: an ending, what it leaves, and that word's part of speech.
DERIVATIONS = {
    "NOUN": (
        *(("in", "", "NOUN"), ("in", "e", "NOUN")),  # Bäckerin, Botin
        *(("er", "en", "VERB"), ("erer", "ern", "VERB"), ("ler", "eln", "VERB")),  # Brauer
        *(("ung", "en", "VERB"), ("ung", "n", "VERB"), ("n", "n", "VERB")),  # Lieferung, Essen
        *(("chen", "", "NOUN"), ("chen", "e", "NOUN"), ("lein", "", "NOUN")),
        *(("heit", "", "ADJ"), ("keit", "", "ADJ"), ("ität", "", "ADJ"), ("e", "", "ADJ")),
        *(("ist", "", "NOUN"), ("ist", "e", "NOUN"), ("er", "", "NOUN"), ("ei", "", "NOUN")),
    ),
    "ADJ": (
        *(
            (ending, rest, "NOUN")
            for ending in ("isch", "lich", "ig", "haft")
            for rest in ("", "e")
        ),
        *(("bar", "en", "VERB"), ("d", "", "VERB"), ("t", "en", "VERB")),
    ),
}

Key = tuple[str, str]  # lemma, part of speech


class Part(NamedTuple):
    lemma: str
    pos: str
    weight: float


def _with_pos(stem: str, pos: str) -> Key:
    return (stem[:1].upper() + stem[1:] if pos in ("NOUN", "PROPN") else stem.lower()), pos


def _modifiers(stem: str) -> Iterator[Key]:
    """What a compound's first half may be, without its linking sound: Arbeits-, Schul-, Back-."""
    stem = stem.rstrip("-")
    for bare in dict.fromkeys(
        stem.removesuffix(link) for link in ("", "s", "es", "n", "en", "e", "er")
    ):
        if len(bare) > 2:
            yield _with_pos(bare, "NOUN")
    yield from (_with_pos(stem + "e", "NOUN"), _with_pos(stem + "en", "VERB"))
    yield from (_with_pos(stem, "ADJ"), _with_pos(stem, "PROPN"))


def analyses(lemma: str, pos: str) -> Iterator[tuple[list[Key], list[Key]]]:
    """Each guess at a word's make-up: what its head may be, and what its modifier."""
    if pos == "VERB":
        for cut in range(2, min(len(lemma) - 3, 12)):
            if VERB_PREFIX.fullmatch(lemma[:cut]):
                yield [(lemma[cut:], "VERB")], []
        return
    for ending, rest, base_pos in DERIVATIONS.get(pos, ()):
        if lemma.endswith(ending) and len(stem := lemma.removesuffix(ending)) > 2:
            stems = dict.fromkeys((stem, stem.translate(WITHOUT_UMLAUT)))
            yield [_with_pos(base + rest, base_pos) for base in stems], []
    for cut in range(3, min(len(lemma) - 2, 30)) if pos in DERIVATIONS else ():
        head = lemma[cut:]
        heads = [_with_pos(head, pos)]
        if pos == "NOUN" and head.endswith("erin"):
            heads.append(_with_pos(head[:-2], pos))
        yield heads, list(_modifiers(lemma[:cut]))


def parts_of(lemma: str, pos: str, frequency: Callable[[Key], int]) -> list[Part]:
    """The analysis with the most frequent and longest parts, all commoner than the word."""
    least = frequency((lemma, pos)) + 1
    best: tuple[float, list[Part]] = (0, [])
    for heads, modifiers in analyses(lemma, pos):
        head = max(heads, key=frequency)
        if frequency(head) < least:
            continue
        modifier = max(modifiers, key=frequency, default=head)
        if not modifiers:
            found = 10 + math.log(frequency(head)), [Part(*head, 1)]
        elif frequency(modifier) >= least:
            merit = math.log(frequency(head) * frequency(modifier)) / 2 + min(len(head[0]), 6)
            found = merit, [Part(*head, 0.55), Part(*modifier, 0.45)]
        elif least == 1 and len(head[0]) > 4:
            found = len(head[0]) / 100, [Part(*head, 1)]
        else:
            continue
        best = max(best, found)
    return best[1]
