"""A service's settings, from `ENGAGE_*` variables or files of those names."""

import os
import re
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

Origin = Annotated[
    str, Field(pattern=r"^https?://[^/\s]+/?$"), AfterValidator(lambda url: url.rstrip("/"))
]


def _database_address(url: SecretStr) -> SecretStr:
    found = re.fullmatch(r"postgres(?:ql)?(?:\+psycopg2)?://(\S*/\S+)", url.get_secret_value())
    if not found:
        raise ValueError("expected postgresql://user:password@host/database")
    # Left to itself, SQLAlchemy would choose psycopg 3.
    return SecretStr(f"postgresql+psycopg2://{found[1]}")


def _nats_address(url: SecretStr) -> SecretStr:
    if not re.fullmatch(r"(nats|tls)://(\S+@)?([\w.-]+|\[[\w:]+\])(:\d+)?", url.get_secret_value()):
        raise ValueError("expected nats://user:password@host:4222, or the same with tls://")
    return url


class Environment(BaseSettings):
    """The base of the chassis's settings, and of any that a service adds."""

    model_config = SettingsConfigDict(env_prefix="ENGAGE_", env_ignore_empty=True, frozen=True)

    @classmethod
    def load(cls) -> Self:
        folder = os.environ.get("ENGAGE_SECRETS_DIR") or None
        if folder and not Path(folder).is_dir():
            raise RuntimeError(f"ENGAGE_SECRETS_DIR: {folder} is not a folder")
        try:
            return cls(_secrets_dir=folder)
        except ValidationError as error:
            faults = (f"ENGAGE_{str(e['loc'][0]).upper()}: {e['msg']}" for e in error.errors())
            # Not SystemExit: gunicorn would start the worker again for ever.
            raise RuntimeError("; ".join(faults)) from None


class Config(Environment):
    database_url: Annotated[SecretStr, AfterValidator(_database_address)]
    nats_url: Annotated[SecretStr, AfterValidator(_nats_address)]
    internal_url: Origin
    service_token: Annotated[SecretStr, Field(min_length=32)]
    verify_key: str
    public_url: Origin | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"


@cache
def config() -> Config:
    return Config.load()
