"""Ask the fleet's own programs whether they are ready."""

import socket
from http.client import HTTPException
from urllib.request import ProxyHandler, build_opener

from engage_launcher.network import LOOPBACK

# The operator's HTTP proxy is for downloads; the fleet's own addresses are never behind it.
direct = build_opener(ProxyHandler({}))


def answers(url: str) -> bool:
    try:
        with direct.open(url, timeout=5):
            return True
    except (OSError, HTTPException):
        return False


def greets(port: int, greeting: bytes) -> bool:
    try:
        with socket.create_connection((LOOPBACK, port), timeout=5) as connection:
            return connection.recv(4096).startswith(greeting)
    except OSError:
        return False
