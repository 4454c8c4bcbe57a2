"""`Idempotency-Key`: a repeated write returns the first result and changes nothing.

The reply is stored in the write's own transaction. It may hold a token, so it is encrypted under
a key made from the request and a secret that the database never sees.
"""

import hashlib
import hmac
import os
import re
from collections.abc import Callable
from uuid import UUID

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from flask import Response, g, request
from gevent.lock import BoundedSemaphore

from engage_chassis.contract.principals import Grant, Key, Participant
from engage_chassis.runtime import auth, db
from engage_chassis.runtime.api import Policy
from engage_chassis.runtime.config import config

# With nothing else to tell two strangers apart, a key that one could guess is not honoured.
SHORTEST_ANONYMOUS_KEY = 16
_NONCE = 12
_ID = re.compile(rb"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
# A route keeps its connection while it calls another service, which may be calling us in turn.
_turns = BoundedSemaphore(db.CONNECTIONS - 3)


def once(policy: Policy, respond: Callable[[], Response]) -> Response:
    secret = _secret(policy) if policy.replay else None
    if secret is None:
        return respond()
    fingerprint, cipher = hashlib.sha256(secret).hexdigest(), AESGCM(secret)
    with _turns, db.transaction() as tx:
        tx.lock(fingerprint, now=False)
        first = tx.first("SELECT status, body FROM replies WHERE id = :id", id=fingerprint)
        if first is not None:
            sealed = bytes(first.body)
            body = cipher.decrypt(sealed[:_NONCE], sealed[_NONCE:], None)
            return Response(body, first.status, content_type="application/json")
        try:
            response = respond()
        except Exception as error:
            # What a refusal wrote on purpose, such as a failed guess, still commits.
            failure = error
        else:
            nonce = os.urandom(_NONCE)
            tx.later(
                """INSERT INTO replies (id, status, body, event_id, mentions)
                   VALUES (:id, :status, :body, :event_id, :mentions)""",
                **_about(response),
                id=fingerprint,
                status=response.status_code,
                body=nonce + cipher.encrypt(nonce, response.get_data(), None),
            )
            return response
    raise failure


def _about(response: Response) -> dict[str, object]:
    """What clearing an event or erasing a person finds this reply by."""
    named = {UUID(each.decode()) for each in _ID.findall(response.get_data())}
    caller = g.get("caller")
    if isinstance(caller, Participant | Key):
        return {"event_id": caller.event_id, "mentions": [caller.id, *named]}
    return {"event_id": None, "mentions": list(named)}


def forget_old_replies() -> None:
    with db.transaction() as tx:
        tx.run("DELETE FROM replies WHERE created_at < now() - interval '24 hours'")


def _secret(policy: Policy) -> bytes | None:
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
    return hmac.digest(pepper, heading + request.get_data(), "sha256")
