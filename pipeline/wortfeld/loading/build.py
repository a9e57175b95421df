"""build and add: one way from files to a database, which starts empty or as a copy."""

from __future__ import annotations

import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from wortfeld import needs
from wortfeld.database import DEFAULT_PATH, Limits, connect, info, open_database
from wortfeld.errors import WortfeldError, log
from wortfeld.loading import layers, morphology, parsing
from wortfeld.loading.counting import Counted, count_shard
from wortfeld.loading.dialects import CONLL_U, LEIPZIG, TEXT, dialect_of
from wortfeld.loading.files import digest, find_files, stamp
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


Files = str | Path | Iterable[str | Path]


def build(
    corpus: Files,
    db: str | Path = DEFAULT_PATH,
    options: Options | None = None,
    *,
    force: bool = False,
    reuse: bool = False,
) -> None:
    """Loads files, folders or globs. With `reuse`, a database of just these files is kept."""
    target, files = Path(db), find_files(corpus)
    if target.exists() and not force:
        with open_database(target) as existing:  # says so if it is something else
            known = existing.rows("known_sources")
        if not reuse:
            raise WortfeldError(f"{target} exists. Replace it with --force, or use `wortfeld add`.")
        if not _are_unchanged(files, known):
            raise WortfeldError(
                f"{target} was built from other files, or they have changed since. "
                "Replace it with --force (make: FORCE=1), or name another database."
            )
        log.info("%s holds these files already.", target)
        return
    _load(files, target, options or Options(), adding=False)


def add(corpus: Files, db: str | Path = DEFAULT_PATH, options: Options | None = None) -> None:
    """Adds files. Lemmas are repaired if the database's were."""
    _load(find_files(corpus), Path(db), options or Options(), adding=True)


def parse(
    texts: Files, out: str | Path, limits: Limits | None = None, scheduler: str | None = None
) -> list[Path]:
    """Writes a CoNLL-U file for each plain text, and returns their paths."""
    own = Path(out).resolve()
    files = [
        file
        for file in find_files(texts)
        if not (file.resolve().parent == own and file.suffix == ".conllu")
    ]
    return parsing.parse(files, Path(out), limits or Limits(), scheduler)


def train(db: str | Path = DEFAULT_PATH, limits: Limits | None = None) -> None:
    """Trains the word vectors anew."""
    limits = limits or Limits()
    with (
        workspace(Path(db), limits, copy=True) as work,
        connect(work.database, limits, spill=work.scratch) as copy,
    ):
        needs.tags(copy)
        layers.forget_training(copy)
        _train(copy, limits)
        copy.connection.execute("checkpoint")
    log.info("%s has new word vectors.", db)


def _train(db: Runner, limits: Limits) -> None:
    from wortfeld.models import training  # imports SciPy, which a plain build can spare

    training.train(db, limits)


def _are_unchanged(files: list[Path], known: list[tuple[str, str, str]]) -> bool:
    named = {str(file.resolve()): file for file in files}
    return named.keys() == {path for path, _, _ in known} and all(
        stamp(named[path]) == stamped or digest(named[path]) == text
        for path, stamped, text in known
    )


def _load(files: list[Path], target: Path, options: Options, adding: bool) -> None:
    started = time.perf_counter()
    with (
        workspace(target, options.limits, copy=adding) as work,
        connect(work.database, options.limits, spill=work.scratch) as db,
    ):
        # Merging short row groups saves nothing, and leaves their old blocks in the file.
        db.connection.execute("set max_vacuum_tasks = 0")
        if not adding:
            layers.create(db, options.repair)
        known = db.rows("known_sources")
        _refuse_known(files, known)
        sources = [
            Source(number, path, dialect_of(path, options.lemma_column) or CONLL_U)
            for number, path in enumerate(files, len(known) + 1)
        ]
        _parse_texts(sources, target, options)
        with ThreadPoolExecutor(1) as meanwhile:
            if info(db)["repair"] == "true":
                meanwhile.submit(morphology.dictionary)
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
        folder = target.with_name(target.name + ".parsed")
        parses = parsing.parse(
            [text.path for text in texts], folder, options.limits, options.scheduler
        )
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
        rounds = size // (largest * pool.count) + 1  # so that all workers finish together
        shards = cut_shards(
            sources,
            lambda source: CONLL_U if source.parse else source.dialect,
            folder,
            max(size // (rounds * pool.count), largest // 4),
            options.skip_broken,
            advance,
        )
        work = partial(count_shard, megabytes=megabytes, skip_broken=options.skip_broken)
        for counted in pool.map(work, shards):
            for source, line, cause in counted.fatal:
                raise WortfeldError(f"{paths[source]}, line {line}: {cause}.")
            for source, line, cause in [] if options.skip_broken else counted.skipped:
                raise WortfeldError(
                    f"{paths[source]}, line {line}: {cause}. "
                    "--skip-broken leaves such sentences out."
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
