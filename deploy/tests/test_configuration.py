import os
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from engage_chassis.runtime.catalog import service_names
from engage_chassis.runtime.config import Config, Environment
from engage_hub.assets.store import StoreSettings
from engage_hub.settings import FirstAdmin
from engage_launcher import containers, credentials, database, entrance, variables
from engage_launcher.failure import Failure
from tests.support import certificates

ROOT = Path(__file__).resolve().parents[2]
NAME = r"ENGAGE_[A-Z0-9_]*[A-Z0-9](?!\w)"
TABLE = dict(
    re.findall(
        r"^\| `(ENGAGE_\S+)` \|[^|]+\| ([^|]+) \|",
        (ROOT / "docs/configuration.md").read_text(),
        re.MULTILINE,
    )
)


def declared():
    """Every field of every service's settings, by its variable."""
    for folder in ROOT.glob("services/*/engage_*"):
        import_module(f"{folder.name}.service")
    return {
        f"ENGAGE_{name.upper()}": field
        for settings in Environment.__subclasses__()
        for name, field in settings.model_fields.items()
    }


def named_in_source():
    patterns = (
        "chassis/engage_*/**/*.py",
        "services/*/engage_*/**/*.py",
        "deploy/engage_*/**/*.py",
    )
    files = {file for pattern in patterns for file in ROOT.glob(pattern)}
    files |= {ROOT / "compose.yaml", ROOT / "vite.config.ts", *ROOT.glob("deploy/**/*.yaml")}
    files.remove(ROOT / "deploy/engage_launcher/variables.py")
    return {name for file in files for name in re.findall(NAME, file.read_text())}


@pytest.fixture
def given(monkeypatch, tmp_path):
    """Set variables, over those of a hub that would start."""
    keys = credentials.load_or_create(tmp_path / "keys.json")

    def change(**values):
        for name, value in values.items():
            monkeypatch.setenv(name, value)

    change(**credentials.for_service("hub", keys, containers.ADDRESSES))
    change(**credentials.for_migration(service_names(), keys, containers.ADDRESSES))
    return change


def test_the_manual_s_table_and_the_code_have_the_same_variables():
    read = {*declared(), *named_in_source(), credentials.password_variable("<service>")}

    assert TABLE.keys() == set(variables.KNOWN) == read


def test_the_table_has_the_code_s_defaults(monkeypatch):
    monkeypatch.delenv("ENGAGE_MAX_REPLICAS", raising=False)
    defaults = {n: f.default for n, f in declared().items() if not f.is_required()}
    defaults["ENGAGE_MAX_REPLICAS"] = variables.max_replicas()

    for name, default in defaults.items():
        if default is not None:
            assert TABLE[name] == f"`{str(default).lower()}`"


@pytest.mark.parametrize(
    ("load", "name", "value"),
    [
        (Config.load, "ENGAGE_DATABASE_URL", "mysql://root:hidden@db/games"),
        (Config.load, "ENGAGE_NATS_URL", "http://engage:hidden@nats"),
        (Config.load, "ENGAGE_INTERNAL_URL", "gateway:8081"),
        (Config.load, "ENGAGE_SERVICE_TOKEN", "hidden"),
        (Config.load, "ENGAGE_PUBLIC_URL", "https://example.com/games"),
        (Config.load, "ENGAGE_LOG_LEVEL", "loud"),
        (Config.load, "ENGAGE_SECRETS_DIR", "/nowhere/at/all"),
        (StoreSettings.load, "ENGAGE_S3_ENDPOINT", "s3.example.com"),
        (StoreSettings.load, "ENGAGE_S3_BUCKET", "My Bucket"),
        (StoreSettings.load, "ENGAGE_S3_REGION", "eu west"),
        (FirstAdmin.load, "ENGAGE_ADMIN_EMAIL", "admin"),
        (entrance.load, "ENGAGE_PUBLIC_URL", 'https://example.com";'),
        (entrance.load, "ENGAGE_TRUSTED_PROXIES", "10.0.0.5,proxy"),
        (entrance.load, "ENGAGE_TLS_CERTIFICATE", "/nowhere/at/all.pem"),
        (variables.max_replicas, "ENGAGE_MAX_REPLICAS", "0"),
        (lambda: next(database.migrate_all()), "ENGAGE_OWNER_DATABASE_URL", "hidden"),
    ],
)
def test_a_bad_value_is_refused_by_name_and_no_secret_is_repeated(given, load, name, value):
    given(**{name: value})

    with pytest.raises((RuntimeError, Failure), match=name) as refusal:
        load()

    assert "hidden" not in str(refusal.value)


def test_a_certificate_needs_its_own_key(given, tmp_path):
    pair, other = certificates.issue(tmp_path / "one"), certificates.issue(tmp_path / "other")
    faults = {
        "": "ENGAGE_TLS_KEY is not set",
        other.key: "not the key of",
        other.certificate: "must be PEM",
    }

    for key, cause in faults.items():
        given(**pair.variables | {"ENGAGE_TLS_KEY": str(key)})
        with pytest.raises(Failure, match=cause):
            entrance.load()


def test_a_misspelt_variable_is_pointed_out():
    typed = {"ENGAGE_PUBLIC_ULR": "x", "ENGAGE_DATABASE_PASSWORD_HUB": "x"}
    command = [sys.executable, "-m", "engage_launcher", "gateway-config"]

    done = subprocess.run(command, env=os.environ | typed, capture_output=True, text=True)

    assert done.stderr == (
        "engage: ENGAGE_PUBLIC_ULR is not a setting. Did you mean ENGAGE_PUBLIC_URL?\n"
    )
