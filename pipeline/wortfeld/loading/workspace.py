"""A folder beside the database in which its successor is built, so that no run can harm it."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from wortfeld.database import Limits, open_database
from wortfeld.errors import WortfeldError


@dataclass(frozen=True)
class Workspace:
    database: Path  # becomes the target at the end
    scratch: Path  # shards and DuckDB's spill files


def _log_of(database: Path) -> Path:
    return database.with_name(database.name + ".wal")


@contextmanager
def workspace(target: Path, limits: Limits, copy: bool) -> Iterator[Workspace]:
    """Replaces the target if the block succeeds. With `copy`, the work starts from its content."""
    with ExitStack() as cleanup:
        reading = cleanup.enter_context(ExitStack())
        if copy or target.exists():
            reading.enter_context(open_database(target, limits))  # keeps writers out
        target = target.resolve()
        folder = target.with_name(f".{target.name}.building")
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / "lock", timeout=0)
        try:
            lock.acquire()
        except Timeout as error:
            raise WortfeldError(f"Another wortfeld is writing {target}. Wait for it.") from error
        cleanup.callback(shutil.rmtree, folder, ignore_errors=True)
        cleanup.callback(lock.release)
        _clear(folder)
        cleanup.callback(_clear, folder)

        (limits.temp or folder).mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(prefix="wortfeld-shards-", dir=limits.temp or folder))
        (folder / "scratch").write_bytes(bytes(scratch.resolve()))
        database = folder / "new.duckdb"
        if copy:
            shutil.copy(target, database)
            if _log_of(target).exists():
                shutil.copy(_log_of(target), _log_of(database))
        yield Workspace(database, scratch.resolve())
        reading.close()
        database.replace(target)
        _log_of(target).unlink(missing_ok=True)


def _clear(folder: Path) -> None:
    """Removes what a run left, here and in its folder for temporary files."""
    note = folder / "scratch"
    if note.exists():
        scratch = Path(note.read_text(encoding="utf-8", errors="surrogateescape"))
        if scratch.name.startswith("wortfeld-shards-"):
            shutil.rmtree(scratch, ignore_errors=True)
    for name in ("scratch", "new.duckdb", "new.duckdb.wal"):
        (folder / name).unlink(missing_ok=True)
