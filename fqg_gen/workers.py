"""Where tasks run: in this process, on this machine's cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from typing import Any, TypeVar

from fqg_gen.errors import FQGError, UsageError
from fqg_gen.extras import needs_extra
from fqg_gen.memory import collect_less

T = TypeVar("T")

# Enough to keep a cluster busy, and few enough for the results to take little memory.
_AHEAD = 256
# With fewer challenges than this, starting processes costs more than it saves.
_POOL_FROM = 40
_CONNECT_TIMEOUT = 10
_RESUME = "Run the command again to carry on."


def jobs_for(challenges: int) -> int | None:
    """How many processes are worth starting."""
    return 1 if challenges < _POOL_FROM else os.cpu_count()


@contextmanager
def open_executor(jobs: int | None, scheduler: str | None) -> Iterator[Executor | None]:
    """None stands for this process."""
    if scheduler:
        with _cluster(scheduler) as executor:
            yield executor
    elif jobs == 1:
        yield None
    else:
        # Not forked, since threads are asking the model by then.
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
        try:
            yield pool
        except BrokenExecutor:
            raise FQGError(f"A worker process died, perhaps out of memory. {_RESUME}") from None
        finally:
            pool.shutdown(cancel_futures=True)


def in_order(
    executor: Executor | None, task: Callable[..., T], calls: Iterable[tuple[Any, ...]]
) -> Iterator[T]:
    """Like `Executor.map`, which would submit every call at once."""
    if executor is None:
        yield from (task(*arguments) for arguments in calls)
        return
    running: deque[Future[T]] = deque()
    try:
        for arguments in calls:
            running.append(executor.submit(task, *arguments))
            if len(running) == _AHEAD:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        for future in running:
            future.cancel()


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
    collect_less()


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    with needs_extra("dask"):
        distributed = import_module("distributed")
    try:
        distributed.comm.get_address_host_port(address)  # A client would be slow to give up.
        client = distributed.Client(address, timeout=_CONNECT_TIMEOUT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_TIMEOUT)
        except TimeoutError:
            raise UsageError(f"The Dask scheduler at {address} has no workers.") from None
        try:
            yield client.get_executor(pure=False)
        except ModuleNotFoundError as error:
            raise UsageError(f"Install fqg-gen on the cluster as well: {error}.") from None
        except (distributed.KilledWorker, CancelledError) as error:
            raise FQGError(f"The Dask cluster lost a task ({error}). {_RESUME}") from None
