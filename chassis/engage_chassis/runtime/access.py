"""Which signed tokens no longer work.

Few are ever withdrawn, so each worker holds them all, and checking a token costs no query.
"""

from collections.abc import Callable, Sequence
from uuid import UUID

from engage_chassis.contract.facts import AccessFact
from engage_chassis.contract.principals import Grant, Key, Participant, Principal
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import db, notices
from engage_chassis.runtime.db import Tx

_TOPIC = "access"

_withdrawn: dict[UUID, AccessFact] = {}
_epochs: dict[UUID, int] = {}
_erased: set[UUID] = set()
_seen: int | None = None
_listeners: list[Callable[[], None]] = []


def store(tx: Tx, fact: AccessFact) -> None:
    # One writer at a time, so that `change` numbers commit in order and no reader skips one.
    tx.lock(_TOPIC)
    tx.run(
        """INSERT INTO access (id, fact) VALUES (:id, :fact)
           ON CONFLICT (id) DO UPDATE SET fact = excluded.fact, change = excluded.change
           WHERE access.fact->'version' < excluded.fact->'version'""",
        id=fact.id,
        fact=fact,
    )
    # The worker that withdrew a token must refuse it on the very next request.
    tx.after_commit(lambda: _learn([fact]))
    notices.announce(tx, _TOPIC)


def end_epochs_before(tx: Tx, event_id: UUID, epoch: int) -> None:
    tx.lock(_TOPIC)
    tx.run("DELETE FROM access WHERE fact->>'event_id' = :id", id=str(event_id))
    tx.run(
        """INSERT INTO epochs VALUES (:id, :epoch) ON CONFLICT (event_id)
           DO UPDATE SET epoch = excluded.epoch, change = excluded.change""",
        id=event_id,
        epoch=epoch,
    )
    tx.after_commit(lambda: _learn(epochs=[(event_id, epoch)]))
    notices.announce(tx, _TOPIC)


def end_for_good(tx: Tx, event_id: UUID, participant_id: UUID) -> None:
    tx.lock(_TOPIC)
    tx.run("DELETE FROM access WHERE id = :id", id=participant_id)
    tx.run("INSERT INTO erased_participants VALUES (:who, :id)", who=participant_id, id=event_id)
    tx.after_commit(lambda: _learn(erased=[participant_id]))
    notices.announce(tx, _TOPIC)


def epoch_of(event_id: UUID) -> int:
    """As far as this worker has heard."""
    return _epochs.get(event_id, 1)


def check(principal: Principal) -> None:
    if _seen is None:
        _reload()
    if isinstance(principal, Participant):
        if principal.id in _erased:
            raise Refused("participant_erased")
        if principal.epoch < epoch_of(principal.event_id):
            raise Refused("event_cleared")
    if isinstance(principal, Grant) and principal.role == "stage":
        renewed = _withdrawn.get(principal.event_id)
        if renewed and principal.generation < renewed.generation:
            raise Refused("stage_link_replaced")
    fact = _withdrawn.get(principal.id)
    if fact is None or isinstance(principal, Key):
        return
    if isinstance(principal, Participant) and fact.epoch < principal.epoch:
        return
    if fact.refusal:
        raise Refused(fact.refusal)
    if principal.generation < fact.generation:
        raise Refused("token_replaced")


def watch(on_change: Callable[[], None]) -> None:
    _listeners.append(on_change)
    notices.Watch(_TOPIC, _reload).wake()


def _reload() -> None:
    global _seen
    with db.transaction() as tx:
        rows = tx.all(
            """SELECT change, id, fact, CAST(NULL AS integer) AS epoch FROM access
               WHERE change > :seen
               UNION ALL SELECT change, event_id, NULL, epoch FROM epochs WHERE change > :seen
               UNION ALL SELECT change, id, NULL, NULL FROM erased_participants
               WHERE change > :seen""",
            seen=_seen or 0,
        )
    _learn(
        facts=[AccessFact.model_validate(row.fact) for row in rows if row.fact],
        epochs=[(row.id, row.epoch) for row in rows if row.epoch],
        erased=[row.id for row in rows if not (row.fact or row.epoch)],
    )
    _seen = max([_seen or 0, *(row.change for row in rows)])


def _age(fact: AccessFact) -> tuple[int, int]:
    """Someone who comes back after a clearing starts again at version 1."""
    return fact.epoch, fact.version


def _learn(
    facts: Sequence[AccessFact] = (),
    epochs: Sequence[tuple[UUID, int]] = (),
    erased: Sequence[UUID] = (),
) -> None:
    news = [f for f in facts if f.id not in _withdrawn or _age(_withdrawn[f.id]) < _age(f)]
    _withdrawn.update({fact.id: fact for fact in news})
    _epochs.update({event_id: max(epoch, epoch_of(event_id)) for event_id, epoch in epochs})
    _erased.update(erased)
    if news or epochs or erased:
        for listener in _listeners:
            listener()
