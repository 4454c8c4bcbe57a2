"""What only hub is told."""

from functools import cache
from typing import Annotated

from pydantic import Field, SecretStr

from engage_chassis.runtime.config import Environment, Origin


class HubSettings(Environment):
    signing_key: SecretStr
    lan_url: Origin | None = None


class FirstAdmin(Environment):
    admin_email: Annotated[str, Field(pattern=r"^\s*[^@\s]+@[^@\s]+\s*$")] = "admin@engage.local"
    admin_password: SecretStr | None = None


@cache
def settings() -> HubSettings:
    return HubSettings.load()
