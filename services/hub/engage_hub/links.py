"""The address that a phone can reach, and its QR."""

import io
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

import segno
from flask import request

from engage_chassis.runtime.config import config
from engage_hub.settings import settings


def origin() -> str:
    if public := config().public_url:
        return public
    asked = f"{request.headers.get('X-Forwarded-Proto', request.scheme)}://{request.host}"
    return (settings().lan_url or asked) if _is_this_machine(asked) else asked


def short_link(code: str) -> str:
    return f"{origin()}/j/{code}"


def qr(text: str, kind: Literal["svg", "png"]) -> bytes:
    picture = io.BytesIO()
    code = segno.make_qr(text, error="m")
    if kind == "svg":
        code.save(picture, kind="svg", scale=10, border=2, light="#fff", omitsize=True)
    else:
        code.save(picture, kind="png", scale=32, border=4)
    return picture.getvalue()


def _is_this_machine(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
