"""Take a backup: every schema at one instant, and the assets that it refers to."""

import json
from importlib.metadata import version
from zipfile import ZipFile

from engage_launcher import credentials
from engage_launcher.backups import archive, tables
from engage_launcher.backups.archive import Manifest
from engage_launcher.backups.installation import Installation
from engage_launcher.database import MIGRATION_LOCK
from engage_launcher.failure import Failure


def take(source: Installation, entries: ZipFile) -> Manifest:
    identity = {name: source.variable(name) for name in credentials.IDENTITY}
    entries.writestr(archive.IDENTITY, json.dumps(identity, indent=2))
    bucket = source.bucket()
    # The store has no snapshots. Copying it before the database's catches a file that is deleted
    # just after; copying what is new afterwards catches one that was uploaded just before.
    assets = bucket.copy_out(entries, besides=())
    with source.transaction() as (_, db):
        # The lock comes before the snapshot, which must not see half of an upgrade.
        db.execute("SELECT pg_advisory_lock_shared(%s)", [MIGRATION_LOCK])
        db.execute("COMMIT; BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        ((taken_at,),) = tables.rows(db, "SELECT now()")
        names = tables.schemas(db)
        if not names:
            raise Failure("That database holds no installation", "Check which one was named.")
        assets += bucket.copy_out(entries, besides=set(assets))
        schemas = {name: tables.copy_out(db, name, entries) for name in names}
    made_by = version("engage-hub")
    manifest = Manifest(version=made_by, taken_at=taken_at, schemas=schemas, assets=assets)
    entries.writestr(archive.MANIFEST, manifest.model_dump_json(indent=2))
    return manifest
