"""Sums up what each input file gave, and says once what is wrong with it or missing."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from typing import Any

from wortfeld.errors import WortfeldError, listed, log
from wortfeld.loading.counting import Counted
from wortfeld.loading.files import stamp
from wortfeld.loading.shards import Source
from wortfeld.runner import Runner

COUNTS = ("sentences", "tokens", "without_lemma", "without_tag")


def record_sources(db: Runner, sources: list[Source], shards: list[Counted]) -> None:
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    labels: dict[int, list[dict[str, Any]]] = defaultdict(list)
    for shard in shards:
        for row in shard.sources:
            counts[row["source_id"]].update({name: row[name] for name in COUNTS})
        for row in shard.labels:
            labels[row["source_id"]].append(row)
    unknown: Counter[str] = Counter()
    rows = []
    for source in sources:
        own = counts[source.source_id]
        scheme, strange = _scheme(source, own, labels[source.source_id])
        unknown += strange
        rows.append(
            {name: own[name] for name in COUNTS}
            | {"source_id": source.source_id, "path": _printable(str(source.path.resolve()))}
            | {"format": source.dialect.name, "scheme": scheme, "unknown_labels": strange.total()}
            | {"stamp": stamp(source.path), "digest": source.digest}
        )
    skipped = [fault for shard in shards for fault in shard.skipped]
    skipped += [
        (source.source_id, source.truncated_at, "the archive is truncated: the rest is lost")
        for source in sources
        if source.truncated_at
    ]
    _report(sources, rows, unknown, skipped)
    db.run("merge_sources", sources=json.dumps(rows), skipped=json.dumps(skipped))


def _printable(path: str) -> str:
    return path.encode(errors="backslashreplace").decode()


def _scheme(
    source: Source, counts: Counter[str], labels: list[dict[str, Any]]
) -> tuple[str | None, Counter[str]]:
    """A file's scheme and its unknown labels."""
    known: Counter[str] = Counter()
    unknown: Counter[str] = Counter()
    for row in labels:
        if row["is_known"]:
            known[row["scheme"]] += row["frequency"]
        else:
            unknown[row["label"]] += row["frequency"]
    names = listed([label for label, _ in unknown.most_common()], 15)
    if unknown.total() > known.total():
        if 2 * counts["without_tag"] < counts["tokens"]:
            raise WortfeldError(
                f"{source.path}: most dependency labels are unknown: {names}. "
                "wortfeld reads TIGER, UD and Hamburg labels."
            )
        return None, unknown
    if not known:
        return None, unknown
    scheme, own = known.most_common(1)[0]
    foreign = sum(row["frequency"] for row in labels if row["is_foreign"]) + known.total() - own
    if foreign > max(own / 20, 5):
        raise WortfeldError(
            f"{source.path}: the file mixes {scheme} labels with another scheme's"
            f"{f' ({names})' if names else ''}. Give each scheme a file of its own."
        )
    return scheme, unknown


def _report(
    sources: list[Source],
    rows: list[dict[str, Any]],
    unknown: Counter[str],
    skipped: list[tuple[int, int, str]],
) -> None:
    paths = {source.source_id: str(source.path) for source in sources}

    def files(chosen: list[dict[str, Any]]) -> str:
        return listed([paths[row["source_id"]] for row in chosen], 3)

    if skipped:
        places = [f"\n  {paths[source]}, line {line}: {cause}" for source, line, cause in skipped]
        log.warning(
            "Skipped %s broken sentence(s); the relation skipped_sentences lists all:%s",
            f"{len(skipped):,}",
            "".join(places[:20]),
        )
    if not any(row["tokens"] for row in rows):
        raise WortfeldError(f"{files(rows)}: the corpus is empty, with no sentence to load.")
    gaps = {
        "without_lemma": "have no lemma, so their form stands in",
        "without_tag": "have no known part-of-speech tag, and count as X",
        "unknown_labels": "have an unknown dependency label and give no triple ("
        + listed([f"{label} {count:,}" for label, count in unknown.most_common()])
        + ")",
    }
    for column, consequence in gaps.items():
        if chosen := [row for row in rows if row[column]]:
            total = sum(row[column] for row in chosen)
            log.warning("%s token(s) %s: %s.", f"{total:,}", consequence, files(chosen))
    if unparsed := [row for row in rows if row["tokens"] and not row["scheme"]]:
        log.warning("No parse, so no triples and no joined particles: %s.", files(unparsed))
    if empty := [row for row in rows if not row["tokens"]]:
        log.warning("No sentences: %s.", files(empty))
    copies = Counter(row["digest"] for row in rows if row["tokens"])
    if alike := [row for row in rows if copies[row["digest"]] > 1]:
        log.warning("Files with the same text are each counted: %s.", files(alike))
    if guessed := [str(s.path) for s in sources if s.dialect.boundary == "punctuation"]:
        log.warning("No sentence marks, so sentences end at the tag $.: %s.", listed(guessed, 3))
