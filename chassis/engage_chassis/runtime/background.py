"""Work that a worker does beside its requests."""

from collections.abc import Callable
from typing import TypeVar

import gevent
import structlog

from engage_chassis.contract.refusals import Refused

T = TypeVar("T")
U = TypeVar("U")

_HIGHEST_PRIORITY = 2

log = structlog.get_logger()


def attempt(job: Callable[[], object]) -> bool:
    """Run a job that will be tried again, so its failure is only logged."""
    name = getattr(job, "__qualname__", repr(job))
    try:
        job()
    except Refused as refusal:
        log.debug("job_refused", job=name, code=refusal.code)
    except Exception:
        log.exception("job_failed", job=name)
    else:
        return True
    return False


def every(seconds: float, job: Callable[[], object]) -> None:
    """Run `job` now, and again that long after each run ends."""

    def repeat() -> None:
        while True:
            gevent.sleep(seconds if attempt(job) else min(max(seconds, 0.5), 5))

    gevent.spawn(repeat)


def off_loop(work: Callable[[], T]) -> T:
    """Do CPU-bound work in a real thread, so that it stalls none of the worker's players."""

    outcome: tuple[T] | Exception = gevent.get_hub().threadpool.apply(_guarded, (work,))
    return _unwrapped(outcome)


def breathe() -> None:
    """In a long computation: let every socket that is ready be served, and wait for nothing."""
    gevent.idle(_HIGHEST_PRIORITY)


def beside(waiting: Callable[[], T], work: Callable[[], U]) -> tuple[T, U]:
    """Do `work` while `waiting` waits, as for a query. Both have ended when this returns."""
    waiter = gevent.spawn(_guarded, waiting)
    try:
        gevent.sleep(0)
        done = work()
    finally:
        waiter.join()
    return _unwrapped(waiter.get()), done


def _guarded(work: Callable[[], T]) -> tuple[T] | Exception:
    """gevent would print a refusal's traceback as if it were a crash."""
    try:
        return (work(),)
    except Exception as error:
        return error


def _unwrapped(outcome: tuple[T] | Exception) -> T:
    if isinstance(outcome, Exception):
        raise outcome
    return outcome[0]
