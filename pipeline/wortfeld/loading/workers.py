"""Where shards are worked on: local threads or processes, or the workers of a Dask cluster."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from wortfeld import __version__
from wortfeld.errors import WortfeldError

Task = TypeVar("Task")
Result = TypeVar("Result")
CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Workers:
    executor: Executor
    count: int

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Results in order. Only a few tasks are drawn ahead, which bounds memory and disk."""
        running: deque[Future[Result]] = deque()
        try:
            for task in tasks:
                running.append(self.executor.submit(work, task))
                if len(running) > 2 * self.count:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        finally:
            for future in running:
                future.cancel()


@contextmanager
def workers(
    local: Callable[[int], Executor], count: int, scheduler: str | None, folder: Path
) -> Iterator[Workers]:
    if scheduler is None:
        try:
            with local(count) as executor:
                yield Workers(executor, count)
        except BrokenExecutor as error:
            raise WortfeldError("A worker process died. Try again with fewer --threads.") from error
        return
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise WortfeldError("--scheduler needs Dask: pip install distributed") from error
    try:
        client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise WortfeldError(f"The scheduler {scheduler} cannot be reached: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=6 * CONNECT_SECONDS)
            answers = client.run(_check_worker, folder)
        except (TimeoutError, ImportError) as error:
            raise WortfeldError(
                f"The scheduler {scheduler} has no worker with wortfeld installed: {error}"
            ) from error
        for worker, (version, sees_folder) in answers.items():
            if version != __version__:
                raise WortfeldError(f"Worker {worker} has wortfeld {version}, not {__version__}.")
            if not sees_folder:
                raise WortfeldError(
                    f"Worker {worker} cannot see {folder}. Name a shared folder with --temp "
                    "(build) or --out (parse)."
                )
        try:
            yield Workers(client.get_executor(pure=False), sum(client.nthreads().values()))
        except KilledWorker as error:
            raise WortfeldError(f"Workers keep dying on one shard: {error}") from error


def _check_worker(folder: Path) -> tuple[str, bool]:
    import wortfeld

    return wortfeld.__version__, folder.is_dir()
