"""The Docker command line, aimed at a Compose project of the tests' own."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROJECT = "engage-hub-test"
# Without an empty env file, a developer's own .env would set the port and the certificate.
COMPOSE = ("compose", "--progress=quiet", f"--project-name={PROJECT}", "--env-file=/dev/null")


def docker(*arguments, text=True, given=b""):
    done = subprocess.run(
        ["docker", *arguments], cwd=ROOT, input=given, capture_output=True, timeout=600
    )
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout.decode() if text else done.stdout


def compose(*arguments, **options):
    return docker(*COMPOSE, *arguments, **options)


def up(*options):
    compose("up", "--detach", "--no-build", *options)


def containers(service=None):
    """Those that are running."""
    running = docker("ps", "--quiet", f"--filter=label=com.docker.compose.project={PROJECT}")
    found = json.loads(docker("inspect", *running.split()))
    found = [container for container in found if service in (None, service_of(container))]
    return sorted(found, key=lambda container: container["Name"])


def service_of(container):
    return container["Config"]["Labels"]["com.docker.compose.service"]


def address_of(container):
    (network,) = container["NetworkSettings"]["Networks"].values()
    return network["IPAddress"]
