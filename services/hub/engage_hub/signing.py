"""Sign the tokens that every service verifies."""

from datetime import timedelta
from functools import cache

import jwt
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from engage_chassis.contract.principals import Claims, Staff
from engage_chassis.runtime import clock, tokens
from engage_hub.settings import settings

STAFF_TOKEN_LIFE = timedelta(hours=12)


@cache
def _key() -> Ed25519PrivateKey:
    try:
        key = load_pem_private_key(settings().signing_key.get_secret_value().encode(), None)
    except ValueError:
        key = None
    if not isinstance(key, Ed25519PrivateKey) or key.public_key() != tokens.verify_key():
        raise ValueError("ENGAGE_SIGNING_KEY: expected the PEM private half of ENGAGE_VERIFY_KEY")
    return key


def check_key() -> None:
    _key()


def sign(claims: Claims) -> str:
    """Only a staff token expires. The others last as long as their event."""
    payload = claims.model_dump(mode="json")
    if isinstance(claims, Staff):
        payload["exp"] = clock.now() + STAFF_TOKEN_LIFE
    return jwt.encode(payload, _key(), tokens.ALGORITHM)
