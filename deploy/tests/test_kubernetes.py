"""The manifests, as kubectl's own Kustomize renders them. No cluster runs them here."""

import base64
import json
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from kubernetes_validate import ValidationError, validate

from engage_chassis.runtime import db
from engage_chassis.runtime.catalog import service_names
from engage_chassis.runtime.config import Config
from engage_hub.assets.store import StoreSettings
from engage_launcher import containers, downloads, servers
from engage_launcher.cli import engage

MANIFESTS = Path(__file__).resolve().parents[1] / "kubernetes"
KUBERNETES = "1.34"
OUTSIDE = {
    "ENGAGE_OWNER_DATABASE_URL": "postgres://owner:s%40fe@db.example.com:6432/games?sslmode=require",
    "ENGAGE_NATS_URL": "tls://engage:quiet@nats.example.com:4222",
    "ENGAGE_S3_ENDPOINT": "https://s3.example.com",
    "ENGAGE_S3_ACCESS_KEY": "access",
    "ENGAGE_S3_SECRET_KEY": "store-secret",
}


def render(folder):
    tools = downloads.from_conda("kubectl", (f"kubernetes-client {KUBERNETES}.*",), "kubectl")
    done = subprocess.run([tools / "bin/kubectl", "kustomize", folder], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    found = yaml.load_all(done.stdout, yaml.CSafeLoader)
    return {(each["kind"], each["metadata"]["name"]): each for each in found}


def edited(tmp_path, file, *changes):
    copy = shutil.copytree(MANIFESTS, tmp_path / "kubernetes")
    text = (copy / file).read_text()
    for before, after in changes:
        assert before in text
        text = text.replace(before, after)
    (copy / file).write_text(text)
    return render(copy)


def check(resources):
    for resource in resources:
        validate(resource, KUBERNETES, strict=True)


def pod(workload):
    return workload["spec"]["template"]["spec"]


def selected_by(rendered, selector):
    return [
        name
        for (kind, name), each in rendered.items()
        if kind in ("Deployment", "Job")
        and selector.items() <= each["spec"]["template"]["metadata"]["labels"].items()
    ]


def print_secrets(file, given=OUTSIDE):
    return CliRunner().invoke(engage, ["kubernetes-secrets", str(file)], env=given)


@pytest.fixture(scope="module")
def rendered():
    return render(MANIFESTS)


@pytest.fixture
def secrets(tmp_path):
    printed = json.loads(print_secrets(tmp_path / "keys.json").stdout)["items"]
    check(printed[:1])
    return {
        each["metadata"]["name"]: {k: base64.b64decode(v).decode() for k, v in each["data"].items()}
        for each in printed
    }


def test_everything_fits_the_kubernetes_schemas(rendered):
    check(rendered.values())

    assert "unnamed" not in json.dumps(list(rendered.values()))


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (("readinessProbe:", "readynessProbe:"), "readynessProbe"),
        (("containerPort: 8000", "containerPort: http"), "not of type 'integer'"),
    ],
)
def test_a_planted_fault_fails_that_check(tmp_path, fault, complaint):
    file = "service/service.yaml" if "Port" in fault[0] else "fleet/gateway.yaml"

    with pytest.raises(ValidationError, match=complaint):
        check(r for (kind, _), r in edited(tmp_path, file, fault).items() if kind == "Deployment")


def test_each_service_is_deployed_probed_scaled_and_found_by_the_gateway(rendered):
    gateway = CliRunner().invoke(engage, ["gateway-config"]).stdout

    for name in service_names():
        service = rendered["Service", name]["spec"]
        budget = rendered["PodDisruptionBudget", name]["spec"]["selector"]["matchLabels"]
        (container,) = pod(rendered["Deployment", name])["containers"]

        assert selected_by(rendered, service["selector"]) == selected_by(rendered, budget) == [name]
        assert rendered["HorizontalPodAutoscaler", name]["spec"]["scaleTargetRef"]["name"] == name
        assert container["args"] == ["serve", name]
        assert container["ports"][0]["containerPort"] == containers.SERVICE_PORT
        assert container["readinessProbe"]["httpGet"]["path"] == f"/api/v1/{name}/healthz"
        assert f"server {name}:{service['ports'][0]['port']} max_fails=0;" in gateway


def test_no_pod_is_root_and_only_the_gateway_s_public_port_leaves_the_cluster(rendered):
    pods = [pod(each) for (kind, _), each in rendered.items() if kind in ("Deployment", "Job")]
    services = [each["spec"] for (kind, _), each in rendered.items() if kind == "Service"]
    (settings,) = (name for kind, name in rendered if kind == "ConfigMap")

    for each in pods:
        assert each["securityContext"]["runAsNonRoot"]
        for container in (*each["containers"], *each.get("initContainers", ())):
            assert container["securityContext"]["readOnlyRootFilesystem"]
            assert container["image"].startswith("registry.example.com/")
            assert all(e["configMapRef"]["name"] == settings for e in container.get("envFrom", ()))
    (public,) = (each for each in services if "type" in each)
    assert selected_by(rendered, public["selector"]) == ["gateway"]
    assert [port["targetPort"] for port in public["ports"]] == ["public"]


def test_autoscalers_stop_where_a_role_s_connections_would_run_out(tmp_path):
    rendered = edited(tmp_path, "kustomization.yaml", ("MAX_REPLICAS=6", "MAX_REPLICAS=11"))

    for name in service_names():
        most = rendered["HorizontalPodAutoscaler", name]["spec"]["maxReplicas"]
        surge = rendered["Deployment", name]["spec"]["strategy"]["rollingUpdate"]["maxSurge"]
        assert (most + surge) * db.CONNECTIONS == servers.connection_limit(11)


@pytest.mark.parametrize(
    ("option", "changed"),
    [
        ("https", {("Service", "public"), ("Deployment", "gateway")}),
        ("ingress", {("Service", "public"), ("Ingress", "public")}),
    ],
)
def test_each_way_to_https_fits_the_schemas(tmp_path, rendered, option, changed):
    chosen = ("components: []", f"components: [options/{option}]")

    with_it = edited(tmp_path, "kustomization.yaml", chosen)

    assert {key for key, each in with_it.items() if each != rendered.get(key)} == changed
    check(with_it[key] for key in changed)


def test_each_pod_mounts_a_secret_that_points_at_the_outside_servers(
    rendered, secrets, monkeypatch
):
    for name in (*service_names(), "migrate"):
        workload = rendered["Job" if name == "migrate" else "Deployment", name]
        assert pod(workload)["volumes"][0]["secret"]["secretName"] == name
    for name, value in secrets["hub"].items():
        monkeypatch.setenv(name, value)
    password = secrets["migrate"]["ENGAGE_DATABASE_PASSWORD_HUB"]
    port = rendered["Service", "gateway"]["spec"]["ports"][0]["port"]

    assert Config.load().database_url.get_secret_value() == (
        f"postgresql+psycopg2://engage_hub:{password}@db.example.com:6432/games?sslmode=require"
    )
    assert Config.load().nats_url.get_secret_value() == OUTSIDE["ENGAGE_NATS_URL"]
    assert Config.load().internal_url == f"http://gateway:{port}"
    assert StoreSettings.load().s3_endpoint == OUTSIDE["ENGAGE_S3_ENDPOINT"]
    for private in ("s%40fe", "store-secret", "PRIVATE KEY", password):
        assert private not in str(secrets["ranking"])


def test_the_secrets_stay_the_same_and_need_every_outside_server(tmp_path):
    file = tmp_path / "keys.json"

    assert print_secrets(file).stdout == print_secrets(file).stdout != ""
    for name in OUTSIDE:
        assert f"{name} is not set" in str(print_secrets(file, OUTSIDE | {name: None}).exception)
