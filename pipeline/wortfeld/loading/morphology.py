"""What lemma repair knows of German words: simplemma's dictionary, and regular inflection.

The SQL in sql/4_lemmas calls these functions once for each type, during a build only.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from wortfeld.runner import Runner

DIRECTIONS = "ab an auf aus bei durch ein her hin nach nieder über um unter vor weg zu"
OTHER_PARTICLES = """aneinander aufeinander aufrecht auseinander beiseite bereit bevor da dagegen
    dahinter dar davon dazwischen durcheinander einher empor entgegen entlang fehl fern fertig fest
    fort frei gegenüber gleich heim hoch inne kennen klar los mit nahe offen preis sicher stand
    statt still teil tot überein umher voll wahr weiter wider wieder wohl zurecht zurück zusammen
    zuvor"""
PARTICLES = frozenset(OTHER_PARTICLES.split()) | {
    deictic + direction
    for deictic in ("", "her", "hin", "vor", "da", "dar", "r", "dr")
    for direction in DIRECTIONS.split()
}
PREFIXES = ("be", "ent", "er", "ver", "zer", "miss")
ENDINGS = ("", "e", "t", "st", "et", "est", "en", "te", "ten", "test", "tet", "ete", "eten")


@cache
def dictionary() -> Mapping[str, str]:
    from simplemma.strategies import DefaultDictionaryFactory

    return DefaultDictionaryFactory().get_dictionary("de")


def splits(verb: str) -> Iterator[tuple[str, str]]:
    """Each way to take a particle off the front, the longest particle first."""
    for length in range(min(len(verb) - 3, 13), 1, -1):
        if verb[:length] in PARTICLES:
            yield verb[:length], verb[length:]


@lru_cache(maxsize=1 << 19)
def _is_listed_verb(word: str) -> bool:
    """The dictionary has no parts of speech, but only a verb has a second person."""
    stem = word[:-2] if word.endswith("en") else word[:-1]
    endings = ("st", "est", "t", "te")
    return word.endswith("n") and any(dictionary().get(stem + end) == word for end in endings)


def is_verb(word: str) -> bool:
    if not word.islower() or not word.endswith("n"):
        return False
    return _is_listed_verb(word) or any(_is_listed_verb(rest) for _, rest in splits(word))


def _simple_infinitives(form: str) -> Iterator[str]:
    """Guesses for a form without a particle, the likeliest first."""
    yield dictionary().get(form, "")
    stems = [form.removesuffix(ending) for ending in ENDINGS if form.endswith(ending)]
    if form.startswith("ge") and form.endswith(("t", "en")):
        stems = [stem[2:] for stem in stems[1:]] + stems
    for stem in stems:
        yield stem + "n" if stem.endswith(("el", "er")) else ""
        yield stem + "en"
    for prefix in PREFIXES:  # verloren, where the dictionary lists the adjective
        if form.startswith(prefix):
            rest = form.removeprefix(prefix)
            yield from (prefix + dictionary().get(base, "?") for base in (rest, "ge" + rest))


def infinitive_of(form: str, lemma: str) -> str | None:
    """The verb behind a lower-case form whose lemma is none, or None."""

    def guesses() -> Iterator[str]:
        if lemma.lower() != form:
            yield lemma.lower()  # Kam: Kommen
        yield dictionary().get(form, "")
        for particle, rest in splits(form):
            if rest.startswith("zu") and _is_listed_verb(rest[2:]):
                yield particle + rest[2:]
            yield from (particle + verb for verb in _simple_infinitives(rest) if _is_listed_verb(verb))
        yield from _simple_infinitives(form)

    form = form.rstrip("'’")
    return next(filter(is_verb, guesses()), None)


def base_noun(noun: str) -> str | None:
    """The noun of which this one is only a case or a plural: Strande, Häuser."""
    base = dictionary().get(noun)
    if not base or base == noun or not base[0].isupper():
        return None
    plain = str.maketrans("äöüÄÖÜ", "aouAOU")
    ending = noun.translate(plain).removeprefix(base.translate(plain))
    return base if ending in ("e", "es", "s", "n", "en", "ens", "er", "ern", "nen") else None


def spelling_evidence(word: str) -> int:
    """How many of a word's ß and ss stay before a vowel, as today's spelling has it: Füße, Flüsse."""
    return sum(
        any(word[: found.end()] + ending in dictionary() for ending in ("e", "es", "en"))
        for found in re.finditer("ß|ss", word)
    )


def register(db: Runner) -> None:
    functions: dict[str, tuple[Callable[..., Any], int, str]] = {
        "dictionary_lemma": (lambda word: dictionary().get(word), 1, "varchar"),
        "is_verb": (is_verb, 1, "boolean"),
        "infinitive_of": (infinitive_of, 2, "varchar"),
        "base_noun": (base_noun, 1, "varchar"),
        "spelling_evidence": (spelling_evidence, 1, "integer"),
    }
    for name, (function, arity, result) in functions.items():
        db.connection.create_function(
            name, function, ["varchar"] * arity, result, null_handling="special"  # type: ignore
        )
