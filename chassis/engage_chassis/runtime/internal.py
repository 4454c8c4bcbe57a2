"""Calls between services, through the gateway's unpublished listener."""

from functools import cache

import urllib3
from pydantic import BaseModel

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime.config import config


@cache
def _pool() -> urllib3.PoolManager:
    retries = urllib3.Retry(total=1, redirect=False)
    return urllib3.PoolManager(maxsize=10, retries=retries, timeout=urllib3.Timeout(total=8))


def call(method: str, service: str, path: str, body: BaseModel | None = None) -> bytes | None:
    """The reply's JSON, or None when the service says that there is no such thing."""
    headers = {
        "Authorization": f"Bearer {config().service_token.get_secret_value()}",
        "Content-Type": "application/json",
    }
    try:
        reply = _pool().request(
            method,
            f"{config().internal_url}/internal/{service}{path}",
            body=body.model_dump_json().encode() if body else None,
            headers=headers,
        )
    except urllib3.exceptions.HTTPError as error:
        raise Refused("try_again") from error
    if reply.status == 404:
        return None
    if reply.status >= 300:
        raise Refused("try_again")
    return reply.data


def read_public(path: str, language: str = "en") -> bytes | None:
    """What any browser could fetch at `path`, or None if it cannot be had now."""
    try:
        headers = {"Accept-Language": language}
        reply = _pool().request("GET", config().internal_url + path, headers=headers)
    except urllib3.exceptions.HTTPError:
        return None
    return reply.data if reply.status == 200 else None


def is_healthy(service: str) -> bool:
    try:
        url = f"{config().internal_url}/api/v1/{service}/healthz"
        return _pool().request("GET", url, timeout=3).status == 200
    except urllib3.exceptions.HTTPError:
        return False
