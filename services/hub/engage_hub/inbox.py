"""Take in what the other services tell hub."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from engage_chassis.contract.bulletins import ALL_BULLETINS, AuditEntry, Bulletin, Holding, Listing
from engage_chassis.runtime.consumer import Consumer, Message
from engage_chassis.runtime.db import Tx
from engage_hub import audit, listings
from engage_hub.assets import library

_bulletin: TypeAdapter[Bulletin] = TypeAdapter(Bulletin)


def start_reading() -> None:
    Consumer("hub-bulletins", ALL_BULLETINS, _store).start()


def _store(tx: Tx, messages: Sequence[Message]) -> None:
    bulletins = [_bulletin.validate_json(message.data) for message in messages]
    if entries := [each for each in bulletins if isinstance(each, AuditEntry)]:
        audit.store(tx, entries)
    if listed := [each for each in bulletins if isinstance(each, Listing)]:
        listings.store(tx, listed)
    for holding in (each for each in bulletins if isinstance(each, Holding)):
        library.note_holding(tx, holding)
