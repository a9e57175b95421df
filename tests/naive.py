"""The models' definitions, slow and obvious, to check the SQL against."""

import math
from collections import Counter, defaultdict

POS = {"NN": "NOUN", "ADJA": "ADJ", "$.": "PUNCT", "$,": "PUNCT"}


def lmi(triples):
    firsts, links, seconds = (Counter(triple[slot] for triple in triples) for slot in range(3))
    scores = {}
    for (w1, link, w2), observed in Counter(triples).items():
        expected = firsts[w1] * links[link] * seconds[w2] / len(triples) ** 2
        scores[w1, link, w2] = max(0, observed * math.log(observed / expected))
    return scores


def cosine(one, two):
    norms = math.hypot(*one.values()) * math.hypot(*two.values())
    return sum(value * two.get(key, 0) for key, value in one.items()) / norms if norms else None


def ecu(scores, cues, compose, word, size=20):
    """A cue is (word, link, whether the word is w1)."""
    vectors = defaultdict(dict)
    for (w1, link, w2), score in scores.items():
        if score > 0:
            vectors[w1][link, True, w2] = vectors[w2][link, False, w1] = score
    expected = [
        {other: score for (*key, other), score in vectors[cue].items() if key == wanted}
        for cue, *wanted in cues
    ]
    composed = {
        key: compose(own.get(key, 0) for own in expected) for one in expected for key in one
    }
    best = sorted(
        (key for key in composed if composed[key] > 0),
        key=lambda key: (-round(composed[key], 9), key),
    )
    if not all(expected) or not best:
        return None
    prototype = Counter()
    for member in best[:size]:
        prototype.update(vectors[member])
    return cosine(prototype, vectors[word]) or 0


def words(tokens, lemmas):
    """Each token as (lemma, part of speech), with OTHER for function words."""
    particles = {token.head: token.form for token in tokens if token.label == "SVP"}
    for place, token in enumerate(tokens, 1):
        is_verb = place in particles or (token.tag.startswith("VV") and token.lemma != "haben")
        particle = particles.get(place, "") if lemmas == "restored" else ""
        yield particle + token.lemma, "VERB" if is_verb else POS.get(token.tag, "OTHER")


def windows(sentences, size, lemmas, contexts):
    allowed = {"NOUN", "VERB", "ADJ"} | ({"OTHER"} if contexts == "all" else set())
    counts = Counter()
    for tokens in sentences:
        kept = [
            (place, word) for place, word in enumerate(words(tokens, lemmas)) if word[1] in allowed
        ]
        counts.update((one, two) for i, one in kept for j, two in kept if 0 < abs(i - j) <= size)
    return counts


def verb_vectors(counts, weighting):
    table = {pair: count for pair, count in counts.items() if pair[0][1] == "VERB"}
    targets, contexts, vectors = Counter(), Counter(), defaultdict(dict)
    for (target, context), count in table.items():
        targets[target] += count
        contexts[context] += count
    for (target, context), count in table.items():
        expected = targets[target] * contexts[context] / targets.total()
        vectors[target[0]][context] = (
            count if weighting == "frequency" else max(0, count * math.log(count / expected))
        )
    return vectors
