"""Which files each organisation has, and where they are used.

Objects are named by content, so two organisations may share one. `stored_files` lists every
object, from before it is written, and the sweep removes those that no library holds.
"""

from datetime import datetime
from uuid import UUID

from engage_chassis.contract.bulletins import Holding
from engage_chassis.contract.forms import Words
from engage_chassis.contract.media import MEDIA_PATH
from engage_chassis.contract.models import Language, View
from engage_chassis.contract.principals import Staff
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import background, db
from engage_chassis.runtime.db import AnyRow, Tx
from engage_hub import audit
from engage_hub.assets import store
from engage_hub.assets.formats import FORMATS, Kind, object_names
from engage_hub.assets.workshop import Prepared

_MOST_PLACES_NAMED = 5
_IN_BRAND = Words("la marca «{}»", "the brand “{}”")
_IN_ACTIVITY = Words("«{}» (evento «{}»)", "“{}” (event “{}”)")
_IN_BANK = Words("el banco de preguntas", "the question bank")
_ELSEWHERE = Words("otro evento", "another event")


class Asset(View):
    id: UUID
    organisation_id: UUID
    name: str
    kind: Kind
    link: str
    """Public, and never changes: it names the content."""
    size: int
    width: int | None
    height: int | None
    created_at: datetime


def _asset(row: AnyRow) -> Asset:
    link = f"{MEDIA_PATH}/{row.digest}.{row.extension}"
    return Asset(**row._asdict(), kind=FORMATS[row.extension].kind, link=link)


def of_organisation(tx: Tx, organisation_id: UUID, kind: Kind | None) -> list[Asset]:
    rows = tx.all(
        "SELECT * FROM assets WHERE organisation_id = :id ORDER BY created_at DESC, name",
        id=organisation_id,
    )
    return [asset for asset in map(_asset, rows) if kind in (None, asset.kind)]


def reserve(tx: Tx, file: Prepared) -> None:
    """Commit this before writing the objects: it keeps the sweep off them for a while."""
    tx.run(
        """INSERT INTO stored_files (digest, extension) VALUES (:digest, :extension)
           ON CONFLICT (digest) DO UPDATE SET reserved_at = now()""",
        digest=file.digest,
        extension=file.extension,
    )


def add(tx: Tx, staff: Staff, organisation_id: UUID, name: str, file: Prepared) -> Asset:
    """A file that the library already has stays as it is, under its present name."""
    row = tx.one(
        """INSERT INTO assets (organisation_id, member_id, name, digest, extension, size, width,
                               height)
           VALUES (:organisation_id, :member_id, :name, :digest, :extension, :size, :width, :height)
           ON CONFLICT (digest, organisation_id) DO UPDATE SET name = assets.name
           RETURNING *, xmax = 0 AS is_new""",
        organisation_id=organisation_id,
        member_id=staff.id,
        name=name,
        **file.model_dump(),
    )
    if row.is_new:
        audit.record(tx, staff, "asset.uploaded", row.id, name, organisation_id=organisation_id)
    return _asset(row)


def is_held(tx: Tx, digest: str) -> bool:
    return bool(tx.value("SELECT true FROM assets WHERE digest = :digest LIMIT 1", digest=digest))


def pin(tx: Tx, organisation_id: UUID, digest: str) -> bool:
    """Whether the library has this file. If so, it stays until the transaction ends."""
    found = tx.value(
        "SELECT true FROM assets WHERE digest = :digest AND organisation_id = :id FOR KEY SHARE",
        digest=digest,
        id=organisation_id,
    )
    return bool(found)


def note_holding(tx: Tx, holding: Holding) -> None:
    tx.run(
        """INSERT INTO holdings VALUES (:id, :version, CAST(:media AS text[]))
           ON CONFLICT (id) DO UPDATE SET (version, media) = (excluded.version, excluded.media)
           WHERE holdings.version < excluded.version""",
        id=holding.id,
        version=holding.version,
        media=list(holding.media),
    )


def _take(tx: Tx, staff: Staff, asset_id: UUID) -> AnyRow:
    row = tx.first("SELECT * FROM assets WHERE id = :id FOR UPDATE", id=asset_id)
    if row is None or not staff.belongs_to(row.organisation_id):
        raise Refused("asset_not_found")
    if staff.event_ids is not None and row.member_id != staff.id:
        raise Refused("forbidden")
    return row


def rename(tx: Tx, staff: Staff, asset_id: UUID, name: str) -> Asset:
    _take(tx, staff, asset_id)
    row = tx.one(
        "UPDATE assets SET name = :name WHERE id = :id RETURNING *", id=asset_id, name=name
    )
    audit.record(tx, staff, "asset.renamed", row.id, name, organisation_id=row.organisation_id)
    return _asset(row)


def delete(tx: Tx, staff: Staff, asset_id: UUID, language: Language) -> None:
    row = _take(tx, staff, asset_id)
    if places := _uses(tx, staff, row, language):
        more = f" (+{extra})" if (extra := len(places) - _MOST_PLACES_NAMED) > 0 else ""
        raise Refused("asset_in_use", places=", ".join(places[:_MOST_PLACES_NAMED]) + more)
    tx.run("DELETE FROM assets WHERE id = :id", id=row.id)
    audit.record(tx, staff, "asset.deleted", row.id, row.name, organisation_id=row.organisation_id)


def _uses(tx: Tx, staff: Staff, asset: AnyRow, language: Language) -> list[str]:
    wanted = {"digest": asset.digest, "id": asset.organisation_id}
    kits = tx.all(
        """SELECT name FROM brands
           WHERE organisation_id = :id AND strpos(CAST(brand AS text), :digest) > 0
           ORDER BY name""",
        **wanted,
    )
    activities = tx.all(
        """SELECT title, event_id, events.name FROM listings JOIN events ON events.id = event_id
           WHERE organisation_id = :id AND NOT deleted AND :digest = ANY(media) ORDER BY title""",
        **wanted,
    )
    places = [_IN_BRAND.say(language).format(kit.name) for kit in kits]
    for activity in activities:
        seen = staff.sees(asset.organisation_id, activity.event_id)
        wording = _IN_ACTIVITY if seen else _ELSEWHERE
        places.append(wording.say(language).format(activity.title, activity.name))
    # The bank is no organisation's, so any library's copy keeps its link working.
    if tx.value(
        """SELECT EXISTS (SELECT FROM holdings WHERE :digest = ANY(media)) AND NOT EXISTS (
               SELECT FROM assets WHERE digest = :digest AND organisation_id <> :id)""",
        **wanted,
    ):
        places.append(_IN_BANK.say(language))
    return list(dict.fromkeys(places))


def start_tidying() -> None:
    store.settings()
    background.every(15, _remove_orphans)


def _remove_orphans() -> None:
    with db.transaction() as tx:
        for row in tx.all(
            """SELECT * FROM stored_files
               WHERE reserved_at < now() - interval '10 minutes'
                   AND NOT EXISTS (SELECT FROM assets WHERE digest = stored_files.digest)
               LIMIT 200 FOR UPDATE SKIP LOCKED"""
        ):
            for name in object_names(row.digest, row.extension):
                store.remove(name)
            tx.run("DELETE FROM stored_files WHERE digest = :digest", digest=row.digest)
