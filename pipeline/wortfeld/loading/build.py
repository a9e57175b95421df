"""build and add: one way from files to a database, which starts empty or as a copy."""

from __future__ import annotations

import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from wortfeld import needs
from wortfeld.database import Limits, connect, open_database
from wortfeld.errors import WortfeldError, log
from wortfeld.loading import layers
from wortfeld.loading.counting import Counted, count_shard
from wortfeld.loading.dialects import CONLL_U, LEIPZIG, TEXT, dialect_of
from wortfeld.loading.files import Text, digest, find_files, stamp
from wortfeld.loading.shards import Source, cut_shards
from wortfeld.loading.sources import record_sources
from wortfeld.loading.workers import workers
from wortfeld.loading.workspace import workspace
from wortfeld.progress import progress
from wortfeld.runner import Runner

MAX_SHARD = 56 << 20  # bytes: about a million tokens
MEGABYTES_PER_WORKER = 900


@dataclass(frozen=True)
class Options:
    repair: bool = True
    vectors: bool = True
    skip_broken: bool = False
    lemma_column: int | None = None
    scheduler: str | None = None
    limits: Limits = field(default_factory=Limits)


def build(corpus: Iterable[str | Path], target: Path, options: Options, force: bool = False) -> None:
    if target.exists() and not force:
        open_database(target).connection.close()  # says so if it is something else
        raise WortfeldError(f"{target} exists. Replace it with --force, or use `wortfeld add`.")
    _load(find_files(corpus), target, options, adding=False)


def add(corpus: Iterable[str | Path], target: Path, options: Options) -> None:
    _load(find_files(corpus), target, options, adding=True)


def retrain(target: Path, limits: Limits) -> None:
    with (
        workspace(target, limits, copy=True) as work,
        connect(work.database, limits, spill=work.scratch) as db,
    ):
        needs.tags(db)
        layers.forget_training(db)
        _train(db, limits)
        db.connection.execute("checkpoint")
    log.info("%s has new word vectors.", target)


def _train(db: Runner, limits: Limits) -> None:
    from wortfeld.models.training import train  # imports SciPy, which a plain build can spare

    train(db, limits)


def is_built_from(target: Path, corpus: Iterable[str | Path]) -> bool:
    """Whether the database holds just these files, as they are now."""
    with open_database(target) as db:
        known = {path: rest for path, *rest in db.rows("known_sources")}
    files = {str(path.resolve()): path for path in find_files(corpus)}
    return files.keys() == known.keys() and all(
        stamp(path) == known[name][0] or digest(path) == known[name][1]
        for name, path in files.items()
    )


def _load(files: list[Path], target: Path, options: Options, adding: bool) -> None:
    started = time.perf_counter()
    with (
        workspace(target, options.limits, copy=adding) as work,
        connect(work.database, options.limits, spill=work.scratch) as db,
    ):
        if not adding:
            layers.create(db, options.repair)
        known = db.rows("known_sources")
        _refuse_known(files, known)
        sources = [
            Source(number, path, dialect_of(path, options.lemma_column) or CONLL_U)
            for number, path in enumerate(files, len(known) + 1)
        ]
        _parse_texts(sources, target, options)
        shards = _count(sources, work.scratch, options)
        record_sources(db, sources, shards)
        with progress("Merging and counting", len(shards) * 1.5) as advance:
            layers.merge(db, shards, advance)
            layers.lemmatise(db)
            advance(len(shards) / 4)
            layers.count(db)
        if options.vectors:
            _train(db, options.limits)
        db.connection.execute("checkpoint")
        summary = _summary(db)
    log.info("%s holds %s (%.1f s).", target, summary, time.perf_counter() - started)


def _refuse_known(files: list[Path], known: list[tuple[str, str, str]]) -> None:
    paths = {path for path, _, _ in known}
    texts = {text: path for path, _, text in known}
    for file in files if known else []:
        if str(file.resolve()) in paths:
            raise WortfeldError(f"{file} is already in the database. Nothing was added.")
        if twin := texts.get(digest(file)):
            raise WortfeldError(f"{file} is already in the database, as {twin}. Nothing was added.")


def _parse_texts(sources: list[Source], target: Path, options: Options) -> None:
    if texts := [source for source in sources if source.dialect in (TEXT, LEIPZIG)]:
        from wortfeld.loading.parsing import parse

        folder = target.with_name(target.name + ".parsed")
        parses = parse([text.path for text in texts], folder, options.limits, options.scheduler)
        for text, parsed in zip(texts, parses, strict=True):
            text.parse, text.digest = parsed, digest(text.path)


def _count(sources: list[Source], folder: Path, options: Options) -> list[Counted]:
    limits = options.limits
    size = sum((source.parse or source.path).stat().st_size for source in sources)
    threads = max(1, min(limits.cores, limits.megabytes // MEGABYTES_PER_WORKER))
    megabytes = limits.megabytes // threads
    paths = {source.source_id: source.parse or source.path for source in sources}
    results = []
    with (
        workers(ThreadPoolExecutor, threads, options.scheduler, folder) as pool,
        progress(f"Reading {len(sources):,} file(s)", size) as advance,
    ):
        largest = MAX_SHARD * min(megabytes, MEGABYTES_PER_WORKER) // MEGABYTES_PER_WORKER
        shards = cut_shards(
            sources,
            lambda source: CONLL_U if source.parse else source.dialect,
            folder,
            min(max(size // pool.count, largest // 4), largest),
            options.skip_broken,
            advance,
        )
        work = partial(count_shard, megabytes=megabytes, skip_broken=options.skip_broken)
        for counted in pool.map(work, shards):
            for source, line, cause in counted.fatal:
                raise WortfeldError(f"{paths[source]}, line {line}: {cause}.")
            for source, line, cause in [] if options.skip_broken else counted.skipped:
                raise WortfeldError(
                    f"{paths[source]}, line {line}: {cause}. --skip-broken leaves such sentences out."
                )
            counted.shard.file("txt").unlink()
            results.append(counted)
    return results


def _summary(db: Runner) -> str:
    facts = db.table("corpus_summary").records()[0]
    return (
        "{files:,} file(s), {sentences:,} sentences, {tokens:,} tokens and {triples:,} triples; "
        "{repaired:,} lemmas were repaired"
    ).format(**facts)
