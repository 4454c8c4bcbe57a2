"""`bin/record-release`: keep this version's contract, and a backup of its demo event."""

import hashlib
import shutil
import tempfile
import tomllib
from pathlib import Path
from zipfile import ZipFile

import click
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from engage_launcher import credentials
from tests.compatibility import demo, releases
from tests.compatibility.names import promised_names
from tests.compatibility.releases import Release
from tests.support.api import Client, connect
from tests.support.databases import pooled_sql
from tests.support.fleet import Fleet, engage

LOGIN = {"email": "throw-away@example.com", "password": "throw-away password, published"}
WARNING = """A THROW-AWAY TEST FIXTURE. Its signing key, service token and password are public.
Anybody could act as the SuperAdmin of an installation that it was restored into.
"""


@click.command()
@click.option("--replace", is_flag=True, help="Retake this version's files, if it has them.")
@click.option("--into", default=releases.FOLDER, type=Path, help="In place of tests/releases.")
def record(replace, into):
    """Record the version in pyproject.toml. No other version's files are ever touched."""
    version = tomllib.loads((releases.ROOT / "pyproject.toml").read_text())["project"]["version"]
    folder = into / version
    if folder.exists() and not replace:
        raise click.ClickException(
            f"{version} is already recorded. Raise the version in pyproject.toml, "
            "or give --replace if it has not been released."
        )
    # Made aside, so that a failure leaves what was there.
    with tempfile.TemporaryDirectory() as scratch:
        take(Release(Path(scratch)))
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        for entry in Path(scratch).iterdir():
            shutil.move(entry, folder)
    click.echo(f"Recorded {folder}")


def take(release):
    release.names.write_text("".join(f"{name}\n" for name in promised_names()))
    admin_login = {f"ENGAGE_ADMIN_{part.upper()}": value for part, value in LOGIN.items()}
    fleet = Fleet(env=admin_login, demo=True)
    fleet.data.mkdir(mode=0o700)
    credentials.adopt(fleet.data / credentials.FILE, public_identity())
    with fleet, connect(fleet.url) as http, pooled_sql(fleet) as sql:
        admin = Client(http, Client(http).post("/hub/login", LOGIN)["token"])
        for name in fleet.services:
            releases.write(release.openapi(name), admin.get(f"/{name}/openapi.json"))
        made = demo.fill(admin, sql)
        fleet.wait_delivered()
        points = demo.points(admin, made["event_id"])
        scoring = {game for games in points.values() for game in games if games[game]}
        assert scoring >= made["activities"].keys(), f"Only {scoring} gave points. Run it again."
        files = {each: demo.exported(admin, each) for each in demo.export_addresses(admin, made)}
        done = engage("backup", release.backup, "--data", fleet.data)
        assert done.returncode == 0, done.stderr.decode()
    with ZipFile(release.backup, "a") as entries:
        entries.comment = WARNING.encode()
        entries.writestr("THROW-AWAY.txt", WARNING)
    release.backup.chmod(0o644)
    known = {"warning": WARNING, "login": LOGIN, **made, "points": points, "exports": files}
    releases.write(release.demo, known)


def public_identity():
    """Derived from a sentence, so that the backup holds nothing that was ever a secret."""
    key = Ed25519PrivateKey.from_private_bytes(hashlib.sha256(b"A throw-away key.").digest())
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
    return {
        "ENGAGE_SIGNING_KEY": private.decode(),
        "ENGAGE_VERIFY_KEY": public.decode(),
        "ENGAGE_SERVICE_TOKEN": "throw-away-service-token-published-with-the-tests",
    }


if __name__ == "__main__":
    record(prog_name="bin/record-release")
