"""What only hub is told."""

from functools import cache

from pydantic import SecretStr

from engage_chassis.runtime.config import Environment, Origin


class HubSettings(Environment):
    signing_key: SecretStr
    lan_url: Origin | None = None


class FirstAdmin(Environment):
    admin_email: str = "admin@engage.local"
    admin_password: SecretStr | None = None


@cache
def settings() -> HubSettings:
    return HubSettings.load()
