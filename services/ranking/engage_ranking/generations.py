"""Change the rules while play goes on: build the next generation's boards, then swap it in."""

import time
from contextlib import suppress
from typing import Any
from uuid import UUID

import gevent

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import background, db, notices
from engage_chassis.runtime.db import Tx
from engage_ranking import books, choosing, mirror, projection
from engage_ranking.books import Book
from engage_ranking.choices import Choice
from engage_ranking.scoring.rules import Rules, Scope

_CHORES = "ranking-chores"
_PATIENCE = 3
_LULL_SECONDS = 1
_LONGEST_BURST = 10
_BOARDS_BUILT_AHEAD = 8

_working: dict[UUID, "gevent.Greenlet[Any, bool]"] = {}


def start() -> None:
    notices.Watch(_CHORES, _find_chores, pace=0.1)
    background.every(1, _follow_writes)
    background.every(3600, _drop_idle_boards)


def follow(tx: Tx, book: Book) -> None:
    """After any change to a held book's settings, games or time zone."""
    rules = book.rules_for(book.settings)
    if rules != (book.next_rules or book.rules):
        order(tx, book, rules)


def order(tx: Tx, book: Book, rules: Rules) -> None:
    changes = "next_generation = next_generation + 1, next_rules = :rules"
    books.amend(tx, book.event.id, changes, rules=rules)
    if book.first_at is None:
        _swap(tx, book.event.id, book.next_generation + 1)
    notices.announce(tx, _CHORES)


def tidy_soon(tx: Tx, event_id: UUID) -> None:
    books.amend(tx, event_id, "tidy_at = now()")
    notices.announce(tx, _CHORES)


def hurry(event_id: UUID) -> None:
    """Wait a little, so that in a small event new rules show by the time they are confirmed."""
    _work_on(event_id).join(_PATIENCE)


def finish(event_id: UUID) -> None:
    """Wait until the rules that were last ordered are the ones in force."""
    while books.current(event_id).next_rules:
        if not _work_on(event_id).get():
            raise Refused("try_again")


def _find_chores() -> None:
    with db.transaction() as tx:
        rows = tx.all("SELECT event_id FROM books WHERE next_rules IS NOT NULL OR tidy_at <= now()")
    for row in rows:
        _work_on(row.event_id)


def _work_on(event_id: UUID) -> "gevent.Greenlet[Any, bool]":
    """Each event has its own greenlet, so that a large one keeps no other waiting."""

    def chores() -> None:
        try:
            while (book := books.current(event_id)).next_rules:
                _build(book, book.next_rules)
            _tidy(event_id)
        finally:
            del _working[event_id]

    if event_id not in _working:
        _working[event_id] = gevent.spawn(background.attempt, chores)
    return _working[event_id]


def _build(book: Book, rules: Rules) -> None:
    """The boards in use are built ahead. Any other is built when it is next asked for."""
    event_id, generation = book.event.id, book.next_generation
    with db.transaction() as tx:
        rows = tx.all(
            """SELECT scope FROM boards WHERE event_id = :id AND generation = :generation
                  AND projected_at > now() - interval '10 minutes'
               ORDER BY projected_at DESC LIMIT :most""",
            id=event_id,
            generation=book.generation,
            most=_BOARDS_BUILT_AHEAD,
        )
    scopes = {choosing.board(book, Choice()).scope, *(Scope.from_key(row.scope) for row in rows)}
    # Twice: the second pass takes in what was played during the first, so readers need not.
    for scope in [*scopes, *scopes]:
        book = books.current(event_id)
        if book.next_generation != generation or book.next_rules is None:
            return
        projection.catch_up(book.edition._replace(generation=generation, rules=rules), scope)
    with db.transaction() as tx:
        books.lock(tx, [event_id])
        _swap(tx, event_id, generation)


def _swap(tx: Tx, event_id: UUID, generation: int) -> None:
    """The old boards stay for a while, for whoever is in the middle of reading one."""
    tx.run(
        """UPDATE books SET generation = next_generation, rules = next_rules, next_rules = NULL,
                            setup = setup + 1, tidy_at = least(tidy_at, now() + interval '1 minute')
           WHERE event_id = :id AND next_generation = :generation AND next_rules IS NOT NULL""",
        id=event_id,
        generation=generation,
    )
    books.announce(tx, event_id)


def _tidy(event_id: UUID) -> None:
    with db.transaction() as tx:
        due = tx.value("SELECT tidy_at <= now() FROM books WHERE event_id = :id", id=event_id)
        book = books.read(tx, event_id) if due else None
    if book is None or book.next_rules:
        return
    projection.wait_for_those_under_way(event_id)
    with db.transaction() as tx:
        tx.run("SET LOCAL statement_timeout = 0")
        old = "DELETE FROM boards WHERE event_id = :id AND generation < :generation"
        tx.run(old, id=event_id, generation=book.generation)
        unpurged = tx.all(
            """SELECT scope FROM boards
               WHERE event_id = :id AND generation = :generation AND EXISTS (
                   SELECT FROM touches
                   WHERE event_id = :id AND touches.version > boards.version AND erasure)""",
            id=event_id,
            generation=book.generation,
        )
    for row in unpurged:
        projection.catch_up(book.edition, Scope.from_key(row.scope))
    with db.transaction() as tx:
        done = "UPDATE books SET tidy_at = NULL WHERE event_id = :id AND setup = :setup"
        tx.run(done, id=event_id, setup=book.setup)


def _follow_writes() -> None:
    """Keep each event's main board close to its ledger, even while nobody is looking.

    It waits for a lull, so that someone with many awards in a burst is scored once.
    """
    for event_id, (first, last) in list(books.written.items()):
        now = time.monotonic()
        if now - last < _LULL_SECONDS and now - first < _LONGEST_BURST:
            continue
        del books.written[event_id]
        with suppress(Refused):
            book = books.current(event_id)
            if book.first_at:
                mirror.keep_up(choosing.board(book, Choice()))


def _drop_idle_boards() -> None:
    """Those that have been behind for a day, since nobody asks for them."""
    with db.transaction() as tx:
        tx.run("SET LOCAL statement_timeout = 0")
        tx.run(
            """DELETE FROM boards WHERE id IN (
                   SELECT boards.id FROM boards JOIN books USING (event_id)
                   WHERE projected_at < now() - interval '1 day'
                     AND (boards.version < books.version OR boards.generation < books.generation)
                   FOR UPDATE OF boards SKIP LOCKED)"""
        )
