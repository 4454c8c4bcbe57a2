"""Which signed tokens no longer work.

Few are ever withdrawn, so each worker holds them all, and checking a token costs no query.
"""

from collections.abc import Callable
from uuid import UUID

from engage_chassis.contract.facts import AccessFact
from engage_chassis.contract.principals import Key, Principal
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import db, notices
from engage_chassis.runtime.db import Tx

_TOPIC = "access"

_withdrawn: dict[UUID, AccessFact] = {}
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


def check(principal: Principal) -> None:
    if _seen is None:
        _reload()
    fact = _withdrawn.get(principal.id)
    if fact is None or isinstance(principal, Key):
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
        rows = tx.all("SELECT fact, change FROM access WHERE change > :seen", seen=_seen or 0)
    _learn([AccessFact.model_validate(row.fact) for row in rows])
    _seen = max([_seen or 0, *(row.change for row in rows)])


def _learn(facts: list[AccessFact]) -> None:
    news = [f for f in facts if f.id not in _withdrawn or _withdrawn[f.id].version < f.version]
    _withdrawn.update({fact.id: fact for fact in news})
    if news:
        for listener in _listeners:
            listener()
