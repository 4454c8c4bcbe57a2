"""Argon2, kept off the worker's loop."""

import secrets
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from gevent.lock import BoundedSemaphore

from engage_chassis.runtime.background import off_loop

_hasher = PasswordHasher()
# Each hash takes 64 MB and a core.
_turns = BoundedSemaphore(2)
# People copy these from a terminal, so nothing looks like another letter or like punctuation.
_LEGIBLE = "abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789"


def generate() -> str:
    return "".join(secrets.choice(_LEGIBLE) for _ in range(18))


def hash_password(password: str) -> str:
    with _turns:
        return off_loop(lambda: _hasher.hash(password))


@cache
def _decoy() -> str:
    return hash_password(secrets.token_urlsafe())


def matches(password_hash: str | None, password: str) -> bool:
    """Takes as long without a hash, so that timing does not tell which accounts exist."""
    against = password_hash or _decoy()
    try:
        with _turns:
            return off_loop(lambda: _hasher.verify(against, password))
    except VerificationError:
        return False
