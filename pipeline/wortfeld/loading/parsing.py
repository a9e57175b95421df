"""parse: plain German text to CoNLL-U, in parts that survive an interruption."""

from __future__ import annotations

import multiprocessing
import os
import re
import shutil
import signal
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from multiprocessing.connection import wait
from pathlib import Path

import xxhash

from wortfeld.database import Limits
from wortfeld.errors import WortfeldError, log
from wortfeld.loading.annotating import MODEL, Passage, conllu_lines, require_spacy
from wortfeld.loading.dialects import LEIPZIG, TEXT, dialect_of
from wortfeld.loading.files import Text, digest
from wortfeld.loading.workers import workers
from wortfeld.progress import progress

PART = 100_000  # characters that one task parses
PASSAGE = 3_000  # characters, after which the parser gets a new start at the next sentence end
MEGABYTES_PER_WORKER = 800
SENTENCE_END = re.compile(r"(?<=\w{4}[.!?]) (?=[A-ZÄÖÜ„»\"])")


@dataclass(frozen=True)
class Job:
    text: Path
    target: Path
    header: str  # the first lines of the target, by which a later run knows it

    @property
    def parts(self) -> Path:
        return self.target.with_name(f".{self.target.name}.parts")


@dataclass(frozen=True)
class Part:
    passages: list[Passage]
    path: Path


def parse(texts: list[Path], folder: Path, limits: Limits, scheduler: str | None) -> list[Path]:
    """One CoNLL-U file for each text. Finished files and parts are not parsed again."""
    for text in texts:
        if (dialect := dialect_of(text, lemma_column=2)) not in (None, TEXT, LEIPZIG):
            raise WortfeldError(f"{text} is {dialect.name}, not plain text. Give it to `build`.")
    taken: set[Path] = set()
    jobs = [_job(text, folder.absolute(), taken) for text in texts]
    if open_jobs := [job for job in jobs if not _starts_with(job.target, job.header)]:
        if scheduler is None:
            require_spacy()
        folder.mkdir(parents=True, exist_ok=True)
        _run(open_jobs, folder.absolute(), limits, scheduler)
    log.info("%s holds the parse of %s file(s).", folder, f"{len(jobs):,}")
    return [job.target for job in jobs]


def _job(text: Path, folder: Path, taken: set[Path]) -> Job:
    """Names the target after its text, unless something else has that name."""
    origin = xxhash.xxh3_64_hexdigest(bytes(text.resolve()))
    mark = f"# global.parsed_by = wortfeld {origin}"
    stem = re.sub(r"(\.txt)?(\.(gz|bz2|xz|zst))?$", "", text.name)
    for target in (folder / f"{stem}.conllu", folder / f"{stem}-{origin}.conllu"):
        folded = target.with_name(target.name.lower())
        if folded not in taken and (not target.exists() or _starts_with(target, mark)):
            taken.add(folded)
            name = " ".join(text.name.encode(errors="replace").decode().split())
            return Job(text, target, f"{mark} {MODEL} {digest(text)}\n# newdoc id = {name}\n")
    raise WortfeldError(f"{target} exists, and wortfeld did not write it. Choose another --out.")


def _starts_with(path: Path, text: str) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(text.encode())) == text.encode()


def _run(jobs: list[Job], folder: Path, limits: Limits, scheduler: str | None) -> None:
    paths: dict[Job, list[Path]] = {job: [] for job in jobs}
    size = sum(job.text.stat().st_size for job in jobs)
    count = max(1, min(limits.cores, limits.megabytes // MEGABYTES_PER_WORKER))
    with (
        workers(_processes, count, scheduler, folder) as pool,
        progress(f"Parsing {len(jobs):,} text file(s)", size) as advance,
    ):

        def open_parts() -> Iterator[Part]:
            for job in jobs:
                job.parts.mkdir(exist_ok=True)
                for passages in _batches(_passages(job.text)):
                    # Named by content, so that no part of an older text can be mistaken for it.
                    path = job.parts / xxhash.xxh3_128_hexdigest(repr(passages).encode())
                    paths[job].append(path)
                    if not path.exists():
                        yield Part(passages, path)
                    advance(sum(len(text) for _, text in passages))

        for _ in pool.map(parse_part, open_parts()):
            pass
    for job in jobs:
        with (job.parts / "whole").open("wb") as whole:
            whole.write(job.header.encode())
            whole.writelines(path.read_bytes() for path in paths[job])
        (job.parts / "whole").replace(job.target)
        shutil.rmtree(job.parts)


def _passages(path: Path) -> Iterator[Passage]:
    """Paragraphs with their white space evened out. Only a blank line ends one."""
    is_leipzig = dialect_of(path) == LEIPZIG
    paragraph = ""
    with closing(Text(path).blocks()) as blocks:
        for line in (line for block in blocks for line in block.decode().split("\n")[:-1]):
            if is_leipzig:
                number, _, sentence = line.partition("\t") if "\t" in line else ("", "", line)
                yield " ".join(number.split()), " ".join(sentence.split())
            elif line.strip():
                paragraph = " ".join([paragraph, *line.split()]).lstrip()
                while cut := _cut(paragraph):
                    yield None, paragraph[:cut]
                    paragraph = paragraph[cut:].lstrip()
            else:
                yield None, paragraph
                paragraph = ""
    yield None, paragraph


def _cut(paragraph: str) -> int:
    if end := SENTENCE_END.search(paragraph, PASSAGE, 5 * PASSAGE):
        return end.start()
    if len(paragraph) <= 5 * PASSAGE:
        return 0
    return paragraph.rfind(" ", PASSAGE, 5 * PASSAGE) + 1 or 5 * PASSAGE


def _batches(passages: Iterable[Passage]) -> Iterator[list[Passage]]:
    batch: list[Passage] = []
    size = 0
    for name, text in passages:
        if text:
            batch.append((name, text.strip()))
            size += len(text)
        if size >= PART:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _processes(count: int) -> Executor:
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _follow_parent)


def _follow_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and ends with it."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            wait([parent.sentinel])
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def parse_part(part: Part) -> None:
    partial = part.path.with_suffix(f".{os.urandom(6).hex()}")
    partial.write_bytes("".join(line + "\n" for line in conllu_lines(part.passages)).encode())
    partial.replace(part.path)
