"""Issue the codes of events and rooms, and look one up for a stranger."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random, SystemRandom
from uuid import UUID

from engage_chassis.contract.codes import Target
from engage_chassis.contract.facts import EventFact
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import db
from engage_chassis.runtime.db import AnyRow, Tx
from engage_chassis.runtime.throttle import Throttle
from engage_hub import spelling
from engage_hub.entry.forms import Asking

# A whole venue shares one address, so a phone answers for its own mistakes first.
_PER_DEVICE = Throttle("code-device", burst=15, seconds=5)
_PER_ADDRESS = Throttle("code-address", burst=400, seconds=1 / 3)


@dataclass(frozen=True)
class Asker:
    address: str
    device: str | None


@dataclass(frozen=True)
class Door:
    code: str
    target: Target
    event: EventFact
    asking: Asking
    has_roster: bool


def issue(tx: Tx, event_id: UUID, target: Target, random: Random | None = None) -> str:
    while True:
        code = spelling.draw(random or SystemRandom(), spelling.CODE_LENGTH)
        if tx.run(
            """INSERT INTO codes (code, event_id, kind, target_id, game)
               VALUES (:code, :event_id, :kind, :id, :game) ON CONFLICT DO NOTHING""",
            code=code,
            event_id=event_id,
            **target.model_dump(),
        ):
            return code


def resolve(typed: str, asker: Asker) -> Door:
    """A guesser is refused right codes too, except those that the address already knows."""
    code = spelling.normalise(typed)
    with db.transaction() as tx:
        row = _look_up(tx, code, asker.address)
        if row is None:
            for throttle, who in _throttles(asker):
                throttle.spend(tx, who)
        elif not row.familiar:
            _introduce(tx, code, asker)
    if row is None:
        raise Refused("code_not_found", field="code")
    return _door(code, row)


def resolve_all(tx: Tx, asked: Sequence[tuple[str, Asker]]) -> list[Door | None]:
    """As `resolve`, once for each code and address. What it would refuse is None, uncounted."""
    pairs = [(spelling.normalise(typed), asker.address) for typed, asker in asked]
    askers = {pair: asker for pair, (_, asker) in zip(pairs, asked, strict=True)}
    doors: dict[tuple[str, str], Door] = {}
    # In one order everywhere, so that two replicas cannot deadlock.
    for code, address in sorted(askers):
        if row := _look_up(tx, code, address):
            with suppress(Refused):
                if not row.familiar:
                    _introduce(tx, code, askers[code, address])
                doors[code, address] = _door(code, row)
    return [doors.get(pair) for pair in pairs]


def _introduce(tx: Tx, code: str, asker: Asker) -> None:
    for throttle, who in _throttles(asker):
        throttle.check(tx, who)
    # A code whose event is being deleted is passed over, so that no group waits or fails for it.
    tx.run(
        """INSERT INTO familiar_codes
           SELECT code, md5(:address) FROM codes WHERE code = :code FOR KEY SHARE SKIP LOCKED
           ON CONFLICT DO NOTHING""",
        code=code,
        address=asker.address,
    )


def _look_up(tx: Tx, code: str, address: str) -> AnyRow | None:
    return tx.first(
        """SELECT events.*, kind AS target_kind, target_id, game, EXISTS (
               SELECT FROM familiar_codes
               WHERE code = :code AND address_digest = md5(:address)) AS familiar
           FROM codes JOIN events ON events.id = event_id WHERE codes.code = :code""",
        code=code,
        address=address,
    )


def _door(code: str, row: AnyRow) -> Door:
    target = Target(kind=row.target_kind, id=row.target_id, game=row.game)
    return Door(
        code, target, EventFact.model_validate(row), Asking.model_validate(row), row.has_roster
    )


def _throttles(asker: Asker) -> list[tuple[Throttle, str]]:
    own = [(_PER_DEVICE, f"{asker.address} {asker.device}")] if asker.device else []
    return [*own, (_PER_ADDRESS, asker.address)]
