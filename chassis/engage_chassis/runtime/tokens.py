"""Read the two kinds of credential: a token that hub signed, and an event's API key."""

import base64
import hashlib
import hmac
import re
from functools import cache, lru_cache
from uuid import UUID

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import load_pem_public_key
from pydantic import TypeAdapter
from pydantic_core import from_json

from engage_chassis.contract.facts import KeyFact
from engage_chassis.contract.principals import Claims, Key, Participant, Principal
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import access, clock, db, directory, forgetting
from engage_chassis.runtime.config import config

ALGORITHM = "EdDSA"

_KEY = re.compile(r"ek_([0-9a-f]{32})_[\w-]+", re.ASCII)
_claims: TypeAdapter[Claims] = TypeAdapter(Claims)


@cache
def verify_key() -> Ed25519PublicKey:
    try:
        key = load_pem_public_key(config().verify_key.encode())
    except ValueError:
        key = None
    if not isinstance(key, Ed25519PublicKey):
        raise ValueError("ENGAGE_VERIFY_KEY: expected an Ed25519 public key in PEM form")
    return key


def key_text(key_id: UUID, secret: str) -> str:
    return f"ek_{key_id.hex}_{secret}"


def key_digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def identify(credential: str) -> Principal:
    if key := _KEY.fullmatch(credential):
        return _identify_key(UUID(key[1]), credential)
    claims, expires = _verified(credential)
    if expires is not None and expires * 1000 < clock.now_ms():
        raise Refused("invalid_token")
    access.check(claims)
    if isinstance(claims, Participant) and claims.epoch > access.epoch_of(claims.event_id):
        # The token has outrun the fact. Clearing later would take this person's play with it.
        with db.transaction() as tx:
            forgetting.clear(tx, claims.event_id, claims.epoch)
    return claims


# A phone that polls sends the same token every second.
@lru_cache(maxsize=4096)
def _verified(token: str) -> tuple[Claims, int | None]:
    """One key and one algorithm, so the header has no say. PyJWT takes twice as long."""
    signed, _, signature = token.rpartition(".")
    try:
        verify_key().verify(_decoded(signature), signed.encode())
        payload = from_json(_decoded(signed.partition(".")[2]))
        return _claims.validate_python(payload), payload.get("exp")
    except (InvalidSignature, ValueError) as error:
        raise Refused("invalid_token") from error


def _decoded(part: str) -> bytes:
    data = base64.urlsafe_b64decode(part + "==")
    if base64.urlsafe_b64encode(data).rstrip(b"=").decode() != part:
        raise ValueError("not base64url")
    return data


def _identify_key(key_id: UUID, text: str) -> Key:
    key = directory.find(KeyFact, key_id)
    if key is None or key.revoked or not hmac.compare_digest(key.digest, key_digest(text)):
        raise Refused("invalid_token")
    return Key(id=key.id, event_id=key.event_id, name=key.name)
