"""Where votes may come from."""

from functools import cache
from hashlib import sha256
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

import maxminddb
from pydantic import FilePath

from engage_chassis.contract.plays import Play
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime.config import Environment
from engage_chassis.runtime.db import Tx
from engage_polls.settings import Restrictions

Address = IPv4Address | IPv6Address


class Geography(Environment):
    country_database: FilePath | None = None
    """An MMDB file, which the operator supplies."""


@cache
def country_database() -> maxminddb.Reader | None:
    file = Geography.load().country_database
    return maxminddb.open_database(file) if file else None


def check(tx: Tx, play: Play, rules: Restrictions, given: str) -> None:
    if rules == Restrictions():
        return
    address = _parsed(given)
    if rules.networks and not any(address in ip_network(each) for each in rules.networks):
        raise Refused("network_not_allowed")
    if rules.countries and _country_of(address) not in rules.countries:
        raise Refused("country_not_allowed")
    if rules.votes_per_address:
        _take_a_place(tx, play, address, rules.votes_per_address)


def _parsed(given: str) -> Address:
    try:
        address = ip_address(given)
    except ValueError:
        raise Refused("network_not_allowed") from None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _country_of(address: Address) -> str | None:
    database = country_database()
    if database is None:
        raise Refused("no_country_database")
    if address.version > database.metadata().ip_version:
        return None
    record: Any = database.get(address) or {}
    country = record.get("country")
    code = country.get("iso_code") if isinstance(country, dict) else record.get("country_code")
    return str(code) if code else None


def _take_a_place(tx: Tx, play: Play, address: Address, limit: int) -> None:
    """A play takes one place, however many questions it answers."""
    if tx.value("SELECT 1 FROM addresses WHERE play_id = :id", id=play.id):
        return
    # One subscriber has a whole /64 to choose from.
    line = ip_network((address, 64), strict=False) if address.version == 6 else address
    digest = sha256(f"{play.owner.activity_id} {line}".encode()).hexdigest()
    tx.lock(digest)
    if tx.value("SELECT count(*) FROM addresses WHERE digest = :digest", digest=digest) >= limit:
        raise Refused("address_has_voted")
    tx.run("INSERT INTO addresses VALUES (:id, :digest)", id=play.id, digest=digest)
