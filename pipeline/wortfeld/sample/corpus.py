"""Writes the sample corpus: each scene of scenes.toml, told in several kinds of sentence."""

from __future__ import annotations

import random
import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import Any, NamedTuple

# A sentence's parts in order, each as name:label:head. A noun phrase's name ends in its case.
PATTERNS = (
    "subject.nom:sb:finite finite:root: object.acc:oa:finite particle:svp:finite",
    "at:mo:finite place.dat:nk:at finite:root: subject.nom:sb:finite "
    "object.acc:oa:finite particle:svp:finite",
    "subject.nom:sb:hat hat:root: object.acc:oa:participle at:mo:participle "
    "place.dat:nk:at participle:oc:hat",
    "object.nom:sb:wird wird:root: von:sbp:participle subject.dat:nk:von participle:oc:wird",
    "subject.nom:sb:phase phase:root: ,:punct:phase object.acc:oa:infinitive "
    "zu:pm:infinitive infinitive:oc:phase",
    "subject.nom:sb:hat hat:root: object.acc:oa:participle other.gen:ag:object participle:oc:hat",
    "subject.nom:sb:zeigt zeigt:root: other.dat:da:zeigt object.acc:oa:zeigt",
    "subject.nom:sb:wartet wartet:root: at:mo:wartet place.dat:nk:at",
)
FIXED = {
    "hat": ("hat", "haben", "VAFIN"),
    "wird": ("wird", "werden", "VAFIN"),
    "zeigt": ("zeigt", "zeigen", "VVFIN"),
    "wartet": ("wartet", "warten", "VVFIN"),
    "von": ("von", "von", "APPR"),
    ",": (",", ",", "$,"),
    ".": (".", ".", "$."),
}
PHASES = (
    ("beginnt", "beginnen", "VVFIN"),
    ("versucht", "versuchen", "VVFIN"),
    ("vergisst", "vergessen", "VVFIN"),
)
ARTICLES = {
    "der": {"nom": "der", "acc": "den", "dat": "dem", "gen": "des"},
    "die": {"nom": "die", "acc": "die", "dat": "der", "gen": "der"},
    "das": {"nom": "das", "acc": "das", "dat": "dem", "gen": "des"},
}
TELLINGS = (6, 30)  # of each scene, at least and at most


class Token(NamedTuple):
    form: str
    lemma: str
    tag: str
    case: str = ""


def _noun_phrase(entry: str, case: str, adjective: str | None) -> list[Token]:
    gender, noun = entry.split()
    article = ARTICLES[gender][case]
    tokens = [Token(article, "der", "ART", case)]
    if adjective:
        ending = "e" if case == "nom" or article in ("die", "das") else "en"
        tokens.append(Token(adjective + ending, adjective, "ADJA", case))
    return [*tokens, Token(noun + "s" * (article == "des"), noun, "NN", case)]


def _verb_forms(entry: str, verbs: dict[str, list[str]]) -> dict[str, list[Token]]:
    particle, _, base = entry.rpartition("|")
    present, participle = verbs[base]
    whole = particle + base
    return {
        "finite": [Token(present, base, "VVFIN")],
        "particle": [Token(particle, particle, "PTKVZ")] * bool(particle),
        "participle": [Token(particle + participle, whole, "VVPP")],
        "zu": [] if particle else [Token("zu", "zu", "PTKZU")],
        "infinitive": [
            Token(f"{particle}zu{base}", whole, "VVIZU") if particle else Token(base, base, "VVINF")
        ],
    }


def _sentence(pattern: str, words: dict[str, list[Token]]) -> Iterator[str]:
    """CoNLL-U lines. The last token of a part is its head."""
    parts = [part.split(":") for part in pattern.split()]
    parts.append([".", "punct", next(name for name, label, _ in parts if label == "root")])
    heads, end = {"": 0}, 0
    for name, _, _ in parts:
        end += len(words[name])
        heads[name.split(".")[0] or name] = end
    place = 0
    for name, label, head in parts:
        own = heads[name.split(".")[0] or name]
        for token in words[name]:
            place += 1
            form = token.form[0].upper() + token.form[1:] if place == 1 else token.form
            features = f"Case={token.case.capitalize()}" if token.case else "_"
            attached = f"{heads[head]}\t{label}" if place == own else f"{own}\tnk"
            yield f"{place}\t{form}\t{token.lemma}\t_\t{token.tag}\t{features}\t{attached}\t_\t_\n"


def _tell(
    scene: str, topic: dict[str, Any], verbs: dict[str, list[str]], chance: random.Random
) -> str:
    subject, verb, theme, adjective = scene.split(", ")
    people = sorted({other.split(", ")[0] for other in topic["scenes"]} - {subject})
    preposition, place = chance.choice(topic["places"]).split(maxsplit=1)
    words = {name: [Token(*token)] for name, token in FIXED.items()} | _verb_forms(verb, verbs)
    words |= {
        "phase": [Token(*chance.choice(PHASES))],
        "at": [Token(preposition, preposition, "APPR")],
    }
    described = adjective if chance.random() < 0.5 else None
    for case in ARTICLES["der"]:
        for role, entry in (
            ("subject", subject),
            ("other", chance.choice(people)),
            ("place", place),
        ):
            words[f"{role}.{case}"] = _noun_phrase(entry, case, None)
        words[f"object.{case}"] = _noun_phrase(theme, case, described)
    [pattern] = chance.choices(PATTERNS, weights=(4, 4, 4, 2, 4, 2, 1, 1))
    return "".join(_sentence(pattern, words)) + "\n"


def conllu() -> str:
    world = tomllib.loads((files("wortfeld.sample") / "scenes.toml").read_text(encoding="utf-8"))
    chance = random.Random(0)
    text = []
    for name, topic in world["topics"].items():
        scenes = [scene for scene in topic["scenes"] for _ in range(chance.randint(*TELLINGS))]
        chance.shuffle(scenes)
        text.append(f"# newdoc id = {name}\n# year = {topic['year']}\n")
        text += [_tell(scene, topic, world["verbs"], chance) for scene in scenes]
    return "".join(text)
