"""`Idempotency-Key`: a repeated write returns the first result and changes nothing.

The reply is stored in the write's own transaction. It may hold a token, so it is encrypted under
a key made from the request and a secret that the database never sees.
"""

import hashlib
import hmac
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from uuid import UUID

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from flask import Response, g, request
from gevent.lock import BoundedSemaphore
from pydantic_core import to_json

from engage_chassis.contract.principals import Grant, Key, Participant
from engage_chassis.runtime import auth, db
from engage_chassis.runtime.api import Policy
from engage_chassis.runtime.config import config
from engage_chassis.runtime.db import Tx

# With nothing else to tell two strangers apart, a key that one could guess is not honoured.
SHORTEST_ANONYMOUS_KEY = 16
_NONCE = 12
_ID = re.compile(rb"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_DASHES = re.compile(rb"-(?=(?:[0-9a-f]{4}-){3})")
# A route keeps its connection while it calls another service, which may be calling us in turn.
_turns = BoundedSemaphore(db.CONNECTIONS - 3)


@dataclass(frozen=True)
class Ticket:
    """One keyed request."""

    fingerprint: str
    secret: bytes
    caller_id: UUID | None
    event_id: UUID | None


def once(policy: Policy, respond: Callable[[], Response]) -> Response:
    ticket = ticket_of(policy) if policy.replay else None
    if ticket is None:
        return respond()
    with _turns, db.transaction() as tx:
        tx.lock(ticket.fingerprint, now=False)
        first = tx.first("SELECT status, body FROM replies WHERE id = :id", id=ticket.fingerprint)
        if first is not None:
            sealed = bytes(first.body)
            body = AESGCM(ticket.secret).decrypt(sealed[:_NONCE], sealed[_NONCE:], None)
            return Response(body, first.status, content_type="application/json")
        try:
            response = respond()
        except Exception as error:
            # What a refusal wrote on purpose, such as a failed guess, still commits.
            failure = error
        else:
            keep(tx, [(ticket, response.status_code, response.get_data())])
            return response
    raise failure


def hold_unanswered(tx: Tx, tickets: Sequence[Ticket]) -> set[str]:
    """For a route that commits in groups: the fingerprints that it alone may now answer."""
    if not tickets:
        return set()
    held = tx.try_locks([ticket.fingerprint for ticket in tickets])
    answered = tx.tuples("SELECT id FROM replies WHERE id = ANY(:ids)", ids=held)
    return set(held).difference(fingerprint for (fingerprint,) in answered)


def keep(tx: Tx, replies: Sequence[tuple[Ticket, int, bytes]]) -> None:
    """Each is a request with its reply's status and body."""
    if not replies:
        return
    tx.later(
        """INSERT INTO replies (id, status, body, event_id, mentions)
           SELECT id, status, decode(body, 'hex'), event_id, mentions
           FROM json_to_recordset(:rows)
               AS reply (id text, status smallint, body text, event_id uuid, mentions uuid[])""",
        rows=to_json([_row(*reply) for reply in replies]).decode(),
    )


def _row(ticket: Ticket, status: int, body: bytes) -> dict[str, object]:
    nonce = os.urandom(_NONCE)
    return {
        "id": ticket.fingerprint,
        "status": status,
        "body": (nonce + AESGCM(ticket.secret).encrypt(nonce, body, None)).hex(),
        # What clearing an event or erasing a person finds this reply by.
        "event_id": ticket.event_id,
        "mentions": [*filter(None, [ticket.caller_id]), *_ids_in(body)],
    }


def _ids_in(body: bytes) -> set[bytes]:
    """Looking for the dashes first is many times as fast."""
    starts = (max(0, dashes.start() - 8) for dashes in _DASHES.finditer(body))
    return {found[0] for start in starts if (found := _ID.match(body, start))}


def forget_old_replies() -> None:
    with db.transaction() as tx:
        tx.run("DELETE FROM replies WHERE created_at < now() - interval '24 hours'")


def ticket_of(policy: Policy) -> Ticket | None:
    key = request.headers.get("Idempotency-Key", "")
    anonymous = policy.audience == "anyone"
    if len(key) < (SHORTEST_ANONYMOUS_KEY if anonymous else 1):
        return None
    if anonymous:
        who = auth.credential() or ""
    else:
        caller = auth.caller()
        who = f"{caller.role if isinstance(caller, Grant) else caller.kind} {caller.id}"
    heading = "\n".join([who, key, request.method, request.full_path, ""]).encode()
    pepper = config().service_token.get_secret_value().encode()
    secret = hmac.digest(pepper, heading + request.get_data(), "sha256")
    known = g.get("caller")
    owner = (known.id, known.event_id) if isinstance(known, Participant | Key) else (None, None)
    return Ticket(hashlib.sha256(secret).hexdigest(), secret, *owner)
